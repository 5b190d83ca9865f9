"""Finds the newest JDK on the machine, by its files where they tell."""

import glob
import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.errors import NotGraded

OLDEST = 11
_EXE = ".exe" if sys.platform == "win32" else ""
_INSTALL_FOLDERS = (
    "/usr/lib/jvm/*",
    "/usr/lib64/jvm/*",
    "/usr/java/*",
    "/opt/java/*",
    "/opt/*jdk*",
    "/Library/Java/JavaVirtualMachines/*/Contents/Home",
    "/opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "/usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "/Applications/*.app/Contents/jbr/Contents/Home",
    "~/Library/Java/JavaVirtualMachines/*/Contents/Home",
    "~/.jdks/*",
    "~/.sdkman/candidates/java/*",
    "~/.asdf/installs/java/*",
    "~/.local/share/mise/installs/java/*",
    "~/.p2/pool/plugins/org.eclipse.justj.*/jre",
    "~/scoop/apps/*jdk*/current",
    "$ProgramFiles/*/*jdk*",
    "$ProgramFiles/Zulu/*",
    "$ProgramFiles/JetBrains/*/jbr",
    "$LOCALAPPDATA/Programs/*/*jdk*",
    "$CONDA_PREFIX/lib/jvm",
    "$CONDA_PREFIX/Library/lib/jvm",
)
_INSTALL_LINES = {
    "win32": "winget install EclipseAdoptium.Temurin.25.JDK",
    "darwin": "brew install --cask temurin",
}


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: str

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", self.version.removeprefix("1.")))) or (0,)

    @property
    def major(self) -> int:
        return self.numbers[0]

    def tool(self, name: str) -> Path:
        return self.home / "bin" / f"{name}{_EXE}"


def install_line() -> str:
    return _INSTALL_LINES.get(sys.platform, "sudo apt install default-jdk-headless")


def way_to_newest() -> str:
    """A Linux distribution's own JDK may be the very one that is too old."""
    if sys.platform in _INSTALL_LINES:
        return f"Install one with: {install_line()}"
    return "Download the latest JDK from https://adoptium.net and unpack it in ~/.jdks, where it will be found."


@cache
def find_jdk(wanted: str = "") -> Jdk:
    """`wanted` is a JDK's folder or a major version; with none, the newest is taken."""
    named = wanted and not wanted.isdigit()
    runtimes = _runtimes([Path(wanted), Path(wanted, "Contents", "Home")] if named else list(_homes()))
    if wanted.isdigit():
        runtimes = [runtime for runtime in runtimes if runtime.major == int(wanted)]
    with_compiler = [runtime for runtime in runtimes if runtime.tool("javac").is_file()]
    newest = max(with_compiler, key=lambda jdk: jdk.numbers, default=None)
    if newest and newest.major >= OLDEST:
        return newest
    if newest:
        problem = f"the JDK in {newest.home} is version {newest.version}, and {OLDEST} or later is needed"
    elif runtimes:
        problem = f"the Java in {runtimes[0].home} is only a runtime, with no compiler (javac)"
    elif wanted:
        problem = f"there is no JDK in {wanted}" if named else f"no JDK {wanted} was found"
    else:
        problem = "no JDK was found"
    raise NotGraded(f"Java programs cannot be graded: {problem}. Install a JDK with: {install_line()}")


def _homes() -> Iterator[Path]:
    if home := os.environ.get("JAVA_HOME", "").strip('"'):
        yield from (Path(home), Path(home).parent)  # it is often set to bin by mistake
    for name in ("javac", "java"):
        if found := shutil.which(name):
            yield Path(found).resolve().parent.parent
    for pattern in _INSTALL_FOLDERS:
        yield from map(Path, sorted(glob.glob(os.path.expandvars(os.path.expanduser(pattern)))))


def _runtimes(homes: list[Path]) -> list[Jdk]:
    found = (Jdk(home.resolve(), version) for home in dict.fromkeys(homes) if (version := _version_in(home)))
    return [jdk for jdk in found if jdk.tool("java").is_file()]


def _version_in(home: Path) -> str:
    """The stub `java` that macOS ships has neither a `release` file nor modules, and must not be started."""
    try:
        said = (home / "release").read_text(encoding="utf-8", errors="replace")
    except OSError:
        said = _asked_version(home) if os.path.isfile(home / "lib" / "modules") else ""
    found = re.search(r'^(?:JAVA_VERSION=|\w+ version )"([^"]+)"', said, re.MULTILINE)
    return found[1] if found else ""


def _asked_version(home: Path) -> str:
    """Some builds, such as conda-forge's JDK 11, leave the `release` file out."""
    import subprocess

    try:
        done = subprocess.run([Jdk(home, "").tool("java"), "-version"], capture_output=True, timeout=60, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stderr.decode(errors="replace")
