"""Grading by `--solution` alone: exploring the solution, and then a class of Java programs beside the shell loop."""

import shutil
import uuid
from pathlib import Path
from typing import NamedTuple

from benchmarks import baselines, classes, measure
from benchmarks.measure import row


class Example(NamedTuple):
    solution: str
    typed: str = ""
    """The lines that the shell loop pipes in, parted by spaces."""
    args: str = ""


EXAMPLES = {
    "high-low": Example("HighLow.java", typed="50 25 75 12 37 62 87"),
    "random-walker": Example("RandomWalker.java", args="5"),
    "level-guess": Example("game.py", typed="5 1 2 3 4 5"),
    "sum-quiz": Example("professor.py", typed="1" + " 9" * 30),
}


def exploring(name: str, work: Path) -> None:
    """Each time is of a whole `check-mine`, which also grades the solution against itself."""
    solution = Path(shutil.copy(_solution_of(name), work))
    with solution.open("a", encoding="utf-8") as source:  # so that the cache has nothing on it
        source.write(f"{'#' if solution.suffix == '.py' else '//'} {uuid.uuid4()}\n")
    first, again = (measure.cost_of(_check_itself(solution)) for _ in range(2))
    row(f"exploring {name}", f"first {first}", f"cached {again}")


def whole_class(name: str, work: Path, size: int, most_programs: int) -> None:
    example, solution = EXAMPLES[name], _solution_of(name)
    looped = baselines.shell_loop(
        classes.java_answers_to(name)[: min(size, most_programs)], work, example.typed.split(), example.args.split()
    )
    submissions = classes.make_class(work / name, size, list(looped))
    measure.cost_of(_check_itself(solution))  # exploring has its own figure
    cost, megabytes = measure.grade(submissions, work / f"{name}-reports", "--solution", solution)
    loop = measure.for_a_class(looped.values(), size)
    row(
        f"--solution, {name}, {size} students from {len(looped)} programs",
        cost,
        f"{megabytes:.0f} MB",
        f"shell loop {loop}",
        loop.times(cost),
    )


def _solution_of(name: str) -> Path:
    return classes.ROOT / "examples" / "exercises" / name / EXAMPLES[name].solution


def _check_itself(solution: Path) -> list[object]:
    return [measure.installed("check-mine"), solution, "--solution", solution]
