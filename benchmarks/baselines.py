"""The other ways to grade: a shell loop and check50. Both take two students at a time, and only play."""

import os
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from shlex import quote

from grader.grading.options import Options
from grader.intake import read_one
from grader.languages.java.jdk import find_jdk
from grader.languages.java.outline import outline
from grader.languages.registry import find_entries

GAMES = 20
MOVES = "L" * 12
"""For Treasure Hunt, one to a line."""
AT_A_TIME = 2
_SPUN = 124
_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def tool(name: str) -> str:
    """Of the JDK that the grader uses."""
    return str(find_jdk(Options().jdk).tool(name))


def _commands(student: Path, classes: Path) -> tuple[str, str]:
    """How to compile this student's program, and how to run it."""
    sources = read_one(student).sources
    entry = next(entry for entry in find_entries(sources) if entry.runnable)
    if entry.language == "python":
        return "true", f"{quote(sys.executable)} -B {quote(entry.path)}"
    declared = outline(sources[entry.path])
    return (
        f"{quote(tool('javac'))} -d {quote(str(classes))} {' '.join(map(quote, entry.reach))}",
        f"{quote(tool('java'))} -cp {quote(str(classes))} {quote(declared.qualified(declared.mains[0].type))}",
    )


def _timed(students: Sequence[Path], work: Path, grade: Callable[[Path, str, str], bool]) -> dict[Path, float]:
    """Each student's share of the clock, for those that `grade` got through."""

    def timed(job: tuple[Path, str, str]) -> float | None:
        started = time.perf_counter()
        return (time.perf_counter() - started) / AT_A_TIME if grade(*job) else None

    jobs = [(student, *_commands(student, work / "classes" / student.name)) for student in students]
    with ThreadPoolExecutor(AT_A_TIME) as pool:
        return {student: took for student, took in zip(students, pool.map(timed, jobs), strict=True) if took}


def shell_loop(
    students: Sequence[Path], work: Path, typed: Sequence[str] = MOVES, args: Sequence[str] = ()
) -> dict[Path, float]:
    """One that spins when its input runs out is ended and left out, since it would flatter the comparison."""

    def grade(student: Path, compile_: str, play: str) -> bool:
        game = f"printf '%s\\n' {' '.join(typed)} | {play} {' '.join(args)}; [ $? -lt 128 ] || exit {_SPUN}"
        script = f"ulimit -t 5; {compile_} && for game in $(seq {GAMES}); do {game}; done"
        return subprocess.run(["bash", "-c", script], cwd=student, **_QUIET, check=False).returncode != _SPUN

    return _timed(students, work, grade)


def check50(students: Sequence[Path], work: Path) -> dict[Path, float]:
    programs = work / "check50" / "bin"
    venv.create(programs.parent, with_pip=True)
    subprocess.run([programs / "pip", "install", "check50"], capture_output=True, check=True)

    def grade(student: Path, compile_: str, play: str) -> bool:
        command = [
            programs / "check50",
            "--dev",
            "--log-level",
            "error",
            "-o",
            "json",
            "--",
            Path(__file__).parent / "check50_checks",
        ]
        settings = {"COMPILE": compile_, "PLAY": play, "GAMES": str(GAMES), "MOVES": MOVES}
        done = subprocess.run(
            command, cwd=student, env=os.environ | settings, capture_output=True, text=True, check=False
        )
        if '"passed": true' not in done.stdout:
            raise SystemExit(f"check50 did not play {student}:\n{done.stdout}{done.stderr}")
        return True

    return _timed(students, work, grade)
