"""Measures every figure of docs/performance.md, side by side."""

import argparse
import platform
import statistics
import tempfile
from pathlib import Path

from benchmarks import baselines, classes, games, measure, stages
from grader.grading.options import Options
from grader.grading.workers import usable_cores
from grader.languages.registry import language

EXERCISES = ("treasure-hunt", "maze-robot", "mouse-island")
REFERENCES = classes.ROOT / "reference"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def whole_class(work: Path, arguments: argparse.Namespace) -> None:
    size, programs = arguments.students, classes.java_treasure_hunts()
    submissions = classes.make_class(work / "class", size, programs)
    sample = sorted(submissions.iterdir())[: len(programs)]
    seconds, megabytes = measure.grade(submissions, work / "reports")
    row(f"grade, {size} students from {len(programs)} programs", f"{seconds:.1f} s", f"{megabytes:.0f} MB")
    classes.change(sample[0], "changed")
    again, _ = measure.grade(submissions, work / "reports")
    row("rerun with one changed", f"{again:.2f} s", f"{seconds / again:.0f}x faster")
    looped = baselines.shell_loop(sample, work)
    for name, times in (("shell loop", looped), ("check50", baselines.check50(list(looped), work))):
        each = statistics.mean(times.values())
        row(
            f"{name}, {len(times)} programs", f"{each:.2f} s a student", f"grade is {each * size / seconds:.1f}x faster"
        )
    if "scale" in arguments.parts:
        scale(submissions, classes.make_class(work / "large", 10 * size, programs), work)


def scale(small: Path, large: Path, work: Path) -> None:
    """The small class goes before and after the large one, since a machine's speed drifts in that time."""
    before, _ = measure.grade(small, work / "before")
    seconds, megabytes = measure.grade(large, work / "large-reports")
    after, _ = measure.grade(small, work / "after")
    times = f"{2 * seconds / (before + after):.1f}x the time of {before:.0f} s before and {after:.0f} s after"
    row("grade, ten times the students", f"{seconds:.0f} s", times, f"{megabytes:.0f} MB")


def check_mine(work: Path) -> None:
    for exercise in EXERCISES:
        java, python = (REFERENCES / exercise / name for name in ("java", "python"))
        commands = [[measure.installed("check-mine"), folder] for folder in (java, python)]
        javac, *ours = measure.medians([[baselines.tool("javac"), "-d", work, *java.glob("*.java")], *commands], 11)
        row(
            f"check-mine, {exercise}",
            f"javac {javac:.2f} s",
            *(f"{name} {s:.2f} s, {s / javac:.2f}x" for name, s in zip(("Java", "Python"), ours, strict=True)),
        )


def where_time_goes() -> None:
    for exercise in EXERCISES:
        for name in ("java", "python"):
            _, spent = stages.profile(REFERENCES / exercise / name, exercise, 21)
            parts = zip(("clock", "referee", "host", "compiler"), spent, strict=True)
            row(f"{exercise}, {name}", *(f"{part} {seconds * 1000:.0f} ms" for part, seconds in parts))


def slowest_mazes(more: list[Path]) -> None:
    correct = [folder for folder, label in classes.labelled("maze-robot").items() if not label["fails"]]
    timed = [(stages.profile(folder, "maze-robot", 1), folder.name) for folder in (*correct, *more)]
    seconds, name = max((spent[0], name) for (result, spent), name in timed if result.has_full_marks)
    row("slowest correct maze", f"{seconds:.2f} s", name)


def given_class(submissions: Path, work: Path) -> None:
    students = sorted(path for path in submissions.iterdir() if path.is_dir())
    seconds, _ = measure.grade(submissions, work / "given-reports")
    loop = statistics.mean(baselines.shell_loop(students, work).values()) * len(students)
    row(
        f"{len(students)} students",
        f"grade {seconds:.1f} s",
        f"shell loop {loop:.1f} s",
        f"{loop / seconds:.1f}x faster",
    )


def marking(work: Path, size: int) -> None:
    from benchmarks import review  # only this part needs a browser

    for action, timings in review.timings(work / "course", size).items():
        times, cpu = zip(*timings, strict=True)
        slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
        figures = (
            f"median {statistics.median(times):.0f} ms",
            f"95% within {slow:.0f} ms",
            f"worst {max(times):.0f} ms",
        )
        row(
            f"review, {size} students: {action}",
            *figures,
            f"CPU: median {statistics.median(cpu):.0f} ms, worst {max(cpu):.0f} ms",
        )


def main() -> None:
    parts = ["check-mine", "stages", "games", "mazes", "class", "scale", "review"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", dest="parts", nargs="+", choices=parts, default=parts, help="default: all")
    parser.add_argument("--students", type=int, default=500, help="the class's size; `scale` takes ten times as many")
    parser.add_argument(
        "--class", dest="given", type=Path, help="time only this Treasure Hunt class and the shell loop"
    )
    parser.add_argument("--mazes", type=Path, help="a further class for `mazes`")
    arguments = parser.parse_args()
    print(f"{platform.platform(terse=True)}, {usable_cores()} cores, Python {platform.python_version()},", end=" ")
    print(language("java").runtime(Options().jdk))
    # The Java helper is built once for each machine, so that is not part of any figure.
    measure.medians([[measure.installed("check-mine"), REFERENCES / "treasure-hunt" / "java"]], 1)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        if arguments.given:
            given_class(arguments.given, work)
            return
        if "check-mine" in arguments.parts:
            check_mine(work)
        if "stages" in arguments.parts:
            where_time_goes()
        if "games" in arguments.parts:
            for way in games.WAYS:
                row(f"one Python game, {way}", "grader {:.0f} µs, host {:.0f} µs".format(*games.microseconds(way)))
        if "mazes" in arguments.parts:
            slowest_mazes(sorted(arguments.mazes.iterdir()) if arguments.mazes else [])
        if {"class", "scale"} & set(arguments.parts):
            whole_class(work, arguments)
        if "review" in arguments.parts:
            marking(work, arguments.students)


if __name__ == "__main__":
    main()
