"""Builds the Java helper from its source on first use, and keeps it in the user's cache."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from grader.errors import NotGraded
from grader.languages.cache import cache_folder
from grader.languages.java.jdk import Jdk

_SOURCES = sorted((Path(__file__).parent / "helper").glob("*.java"))
JAR = "helper.jar"
_DIGEST = "helper.sha256"


@cache
def helper_folder(jdk: Jdk) -> Path:
    key = hashlib.sha256(f"{jdk.home} {jdk.version}".encode(errors="replace"))
    for source in _SOURCES:
        key.update(source.read_bytes())
    folder = cache_folder() / f"java-{jdk.major}-{key.hexdigest()[:16]}"
    if not _is_whole(folder):
        _build(jdk, folder)
    return folder


def tool_environment() -> dict[str, str]:
    """For a JDK tool that runs only our own code."""
    environment = {name: value for name, value in os.environ.items() if "JAVA" not in name and name != "CLASSPATH"}
    return environment | {"LC_ALL": "C.UTF-8"}  # or it cannot find its own folder under an accented name


def _is_whole(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / _DIGEST).read_bytes() == _digest_of_jar(folder)
    return False


def _digest_of_jar(folder: Path) -> bytes:
    return hashlib.sha256((folder / JAR).read_bytes()).digest()


def _build(jdk: Jdk, folder: Path) -> None:
    import shutil
    import subprocess
    import tempfile
    import zipfile

    with tempfile.TemporaryDirectory(dir=folder.parent) as work:
        # Relative paths, because a JVM can't read every absolute one in every locale.
        names = [Path(shutil.copy(source, work)).name for source in _SOURCES]
        command = [
            str(jdk.tool("javac")),
            "-J-XX:TieredStopAtLevel=1",
            "-XDstringConcat=inline",
            "-nowarn",
            "-d",
            ".",
        ]
        built = subprocess.run([*command, *names], cwd=work, env=tool_environment(), capture_output=True, check=False)
        if built.returncode:
            said = (built.stderr or built.stdout).decode(errors="replace").strip()[-1000:]
            raise NotGraded(f"The JDK in {jdk.home} could not build the grader's helper: {said}")
        draft = Path(work, "draft")
        draft.mkdir()
        with zipfile.ZipFile(draft / JAR, "w") as jar:
            for compiled in sorted(Path(work).rglob("*.class")):
                jar.write(compiled, compiled.relative_to(work).as_posix())
        (draft / _DIGEST).write_bytes(_digest_of_jar(draft))
        if folder.exists() and not _is_whole(folder):
            shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):  # another process got there first
            draft.rename(folder)
