"""The command line of a JVM that starts quickly and behaves alike on every machine."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from grader.languages.java.helper_jar import JAR, helper_folder, tool_environment
from grader.languages.java.jdk import Jdk
from grader.play.command import Command
from grader.spec.model import Limits

_FLAGS = (
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:+DisableAttachMechanism",
    "-XX:-UseContainerSupport",
    "-XX:ArchiveRelocationMode=0",
    "-Djava.awt.headless=true",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Duser.name=student",
)


def jvm_command(
    jdk: Jdk, main: str, flags: list[str], scratch: Path, cwd: Path, limits: Limits, sandbox: bool
) -> Command:
    helper = helper_folder(jdk)
    return Command(
        argv=[
            str(jdk.tool("java")),
            *_FLAGS,
            *flags,
            *_class_archive(jdk, main),
            f"-Xmx{limits.memory_mb}m",
            f"-Djava.io.tmpdir={_readable(scratch, cwd)}",
            f"-Duser.home={_readable(scratch, cwd)}",
            *("-cp", _readable(helper / JAR, cwd), f"playgrade.host.{main}"),
        ],
        scratch=scratch,
        cwd=cwd,
        readable=[*_files_of(jdk), helper],
        env={"MALLOC_ARENA_MAX": "2"},
        limits=limits,
        sandbox=sandbox,
    )


@cache
def _class_archive(jdk: Jdk, main: str) -> list[str]:
    """The flags for an archive of the classes that `main` loads. It is empty where the JVM cannot make one."""
    helper = helper_folder(jdk)
    archive = helper / f"{main}.jsa"
    if not archive.exists():
        import subprocess
        import tempfile

        with suppress(OSError, subprocess.TimeoutExpired), tempfile.TemporaryDirectory(dir=helper) as work:
            rehearsal = ("-cp", str(helper / JAR), "playgrade.host.Rehearsal", main)
            command = [str(jdk.tool("java")), *_FLAGS, "-Xmx256m", "-XX:ArchiveClassesAtExit=draft", *rehearsal]
            done = subprocess.run(
                command, cwd=work, env=tool_environment(), capture_output=True, timeout=300, check=False
            )
            if done.returncode in (0, 1):  # one that was interrupted is tried again next time
                Path(work, "draft").touch()
                Path(work, "draft").replace(archive)
    return [f"-XX:SharedArchiveFile={archive}"] if archive.exists() and archive.stat().st_size else []


@cache
def _files_of(jdk: Jdk) -> list[Path]:
    """A Linux distribution's JDK links to its settings in /etc, and conda's uses the libraries beside it."""
    places = [jdk.home / "conf", jdk.home / "lib", jdk.home / "lib" / "security"]
    inside = [
        os.path.join(folder, name)
        for place in places
        for folder, _, names in os.walk(place)
        for name in names
        if name != "src.zip"
    ]
    beside = [jdk.home.parent] if jdk.home.parent.name == "lib" else []
    return [jdk.home, *beside, *places, *(Path(path) for path in inside if os.path.islink(path))]


def _readable(path: Path, cwd: Path) -> str:
    """java.exe reads its arguments in the system's code page, which may lack a letter of the user's name."""
    if sys.platform == "win32" and not str(path).isascii():
        with suppress(ValueError):  # on another drive
            return os.path.relpath(path, cwd)
    return str(path)
