"""Measures the figures of docs/performance.md, each side by side with what it is compared to."""

import argparse
import platform
import statistics
import tempfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from benchmarks import baselines, by_solution, classes, games, measure, stages
from benchmarks.measure import Cost, row
from grader.grading.options import Options
from grader.grading.workers import usable_cores
from grader.languages.registry import language

EXERCISES = ("treasure-hunt", "maze-robot", "mouse-island")
REFERENCES = classes.ROOT / "reference"


class Bench:
    """One run. Its parts share the Treasure Hunt class, and the time that `grade` took for it."""

    def __init__(self, work: Path, arguments: argparse.Namespace) -> None:
        self._work, self._size, self._rounds = work, arguments.students, arguments.rounds
        self._exercises, self._examples = (
            [name for name in names if name in arguments.exercises] for names in (EXERCISES, by_solution.EXAMPLES)
        )
        self._most_programs = arguments.programs or self._size

    def check_mine(self) -> None:
        """check-mine on each built-in exercise, beside one cold javac"""
        for exercise in self._exercises:
            java, python = (REFERENCES / exercise / name for name in ("java", "python"))
            compiling = [baselines.tool("javac"), "-d", self._work, *java.glob("*.java")]
            checking = [[measure.installed("check-mine"), folder] for folder in (java, python)]
            javac, *ours = measure.medians([compiling, *checking], self._rounds)
            row(
                f"check-mine, {exercise}",
                f"javac {javac:.2f} s",
                *(f"{name} {s:.2f} s, {s / javac:.2f}x" for name, s in zip(("Java", "Python"), ours, strict=True)),
            )

    def exploring(self) -> None:
        """a solution's first use, and its second"""
        for name in self._examples:
            by_solution.exploring(name, self._work)

    def by_solution(self) -> None:
        """a fifth as many Java programs graded by --solution, beside the shell loop"""
        for name in self._examples:
            by_solution.whole_class(name, self._work, max(self._size // 5, 1), self._most_programs)

    def whole_class(self) -> None:
        """Java Treasure Hunts beside the shell loop, and again with one changed"""
        self._beside("shell loop", self._looped)
        classes.change(next(self._class.iterdir()), "changed")
        again, _ = measure.grade(self._class, self._work / "reports")
        row("again, with one changed", again, self._cost.times(again))

    def scale(self) -> None:
        """ten times the students"""
        before = self._cost
        large = classes.make_class(self._work / "large", 10 * self._size, list(self._looped))
        cost, megabytes = measure.grade(large, self._work / "large-reports")
        row(f"grade, {10 * self._size} students", cost, f"{megabytes:.0f} MB", cost.times(before))

    def check50(self) -> None:
        """the same class beside check50, which is installed from the package index"""
        self._beside("check50", baselines.check50(list(self._looped), self._work))

    def stages(self) -> None:
        """where one model answer's time goes"""
        for exercise in self._exercises:
            for name in ("java", "python"):
                spent = stages.profile(REFERENCES / exercise / name, exercise, self._rounds)
                parts = zip(("clock", "referee", "host", "compiler"), spent, strict=True)
                row(f"{exercise}, {name}", *(f"{part} {seconds * 1000:.0f} ms" for part, seconds in parts))

    def games(self) -> None:
        """what one short Python game costs"""
        for way in games.WAYS:
            row(f"one Python game, {way}", "grader {:.0f} µs, host {:.0f} µs".format(*games.microseconds(way)))

    def review(self) -> None:
        """the review page in Chromium"""
        from benchmarks import review  # the one part that needs the development tools

        for action, timings in review.timings(self._work / "course", self._size).items():
            times, cpu = zip(*timings, strict=True)
            row(
                f"review, {self._size} students: {action}",
                f"median {statistics.median(times):.0f} ms",
                f"95% within {statistics.quantiles(times, n=20, method='inclusive')[-1]:.0f} ms",
                f"worst {max(times):.0f} ms",
                f"CPU: median {statistics.median(cpu):.0f} ms, worst {max(cpu):.0f} ms",
            )

    @cached_property
    def _looped(self) -> dict[Path, Cost]:
        return baselines.shell_loop(classes.java_treasure_hunts()[: self._most_programs], self._work)

    @cached_property
    def _class(self) -> Path:
        """Of the programs that the shell loop got through."""
        return classes.make_class(self._work / "class", self._size, list(self._looped))

    @cached_property
    def _cost(self) -> Cost:
        cost, megabytes = measure.grade(self._class, self._work / "reports")
        row(f"grade, {self._size} students from {len(self._looped)} programs", cost, f"{megabytes:.0f} MB")
        return cost

    def _beside(self, name: str, costs: dict[Path, Cost]) -> None:
        whole = measure.for_a_class(costs.values(), self._size)
        row(name, whole, whole.times(self._cost))


USUAL: dict[str, Callable[[Bench], None]] = {
    "check-mine": Bench.check_mine,
    "exploring": Bench.exploring,
    "solution": Bench.by_solution,
    "class": Bench.whole_class,
    "scale": Bench.scale,
}
ON_REQUEST = {"check50": Bench.check50, "stages": Bench.stages, "games": Bench.games, "review": Bench.review}
PARTS = USUAL | ON_REQUEST


def _arguments() -> argparse.Namespace:
    listings = (
        "\n".join([title, *(f"  {name:12}{part.__doc__}" for name, part in parts.items())])
        for title, parts in (("parts that run by default:", USUAL), ("further parts:", ON_REQUEST))
    )
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="\n\n".join(listings),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    names = [*EXERCISES, *by_solution.EXAMPLES]
    parser.add_argument("--only", nargs="+", choices=PARTS, default=USUAL, metavar="PART")
    parser.add_argument("--students", type=int, default=500, metavar="N", help="the class's size (default: 500)")
    parser.add_argument("--programs", type=int, metavar="N", help="how many programs a class repeats (default: all)")
    parser.add_argument("--rounds", type=int, default=7, metavar="N", help="runs behind each median (default: 7)")
    parser.add_argument(
        "--exercises", nargs="+", choices=names, default=names, metavar="NAME", help=f"any of {', '.join(names)}"
    )
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    print(f"{platform.platform(terse=True)}, {usable_cores()} cores, Python {platform.python_version()},", end=" ")
    print(language("java").runtime(Options().jdk))
    # The Java helper is built once for each machine, so that is not part of any figure.
    measure.cost_of([measure.installed("check-mine"), REFERENCES / "treasure-hunt" / "java"])
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments)
        for part in arguments.only:
            PARTS[part](bench)


if __name__ == "__main__":
    main()
