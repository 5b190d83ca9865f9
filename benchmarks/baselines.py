"""The other ways to grade: a shell loop and check50. Both take two students at a time, and only play."""

import os
import subprocess
import sys
import venv
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from shlex import quote

from benchmarks.measure import Cost, run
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


def _timed(students: Sequence[Path], work: Path, grade: Callable[[Path, str, str], Cost | None]) -> dict[Path, Cost]:
    """With each student's share of the clock, for those that `grade` got through."""
    jobs = [(student, *_commands(student, work / "classes" / student.name)) for student in students]
    with ThreadPoolExecutor(AT_A_TIME) as pool:
        costs = zip(students, pool.map(lambda job: grade(*job), jobs), strict=True)
        return {student: cost._replace(clock=cost.clock / AT_A_TIME) for student, cost in costs if cost}


def shell_loop(
    students: Sequence[Path], work: Path, typed: Sequence[str] = MOVES, args: Sequence[str] = ()
) -> dict[Path, Cost]:
    """One that spins when its input runs out is ended and left out, since it would flatter the comparison."""

    def grade(student: Path, compile_: str, play: str) -> Cost | None:
        game = f"printf '%s\\n' {' '.join(typed)} | {play} {' '.join(args)}; [ $? -lt 128 ] || exit {_SPUN}"
        script = f"ulimit -t 5; {compile_} && for game in $(seq {GAMES}); do {game}; done"
        status, cost = run(["bash", "-c", script], cwd=student)
        return None if status == _SPUN else cost

    return _timed(students, work, grade)


def check50(students: Sequence[Path], work: Path) -> dict[Path, Cost]:
    programs = work / "check50" / "bin"
    venv.create(programs.parent, with_pip=True)
    subprocess.run([programs / "pip", "install", "check50"], capture_output=True, check=True)

    def grade(student: Path, compile_: str, play: str) -> Cost | None:
        report = work / "check50" / f"{student.name}.json"
        command = [
            programs / "check50",
            "--output-file",
            report,
            "--dev",
            "--log-level",
            "error",
            "-o",
            "json",
            "--",
            Path(__file__).parent / "check50_checks",
        ]
        settings = {"COMPILE": compile_, "PLAY": play, "GAMES": str(GAMES), "MOVES": MOVES}
        _, cost = run(command, cwd=student, env=os.environ | settings)
        if not report.is_file() or '"passed": true' not in report.read_text(encoding="utf-8"):
            raise SystemExit(f"check50 did not play {student}.")
        return cost

    return _timed(students, work, grade)
