"""What the look for copies adds to `grade`, and how it grows. Times are processor seconds."""

import argparse
import resource
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks import classes, measure
from grader.intake import read_class
from grader.report.record import read_results
from grader.similar import look
from grader.similar.files import write_files
from grader.similar.work import Work
from grader.spec.load import load_spec
from grader.spec.model import Spec
from tests.similar.honest import honest_programs


def timed(title: str, works: Sequence[Work], spec: Spec | None, out: Path) -> None:
    started = time.process_time()
    comparison = look.compare(works, spec)
    write_files(out, [comparison], has_class_page=False)
    flagged = sum(pair.flagged for pair in comparison.pairs)
    print(f"| {title} | {len(works):,} | {time.process_time() - started:.2f} s | {flagged:,} flagged |", flush=True)


def share_of_grade(submissions: Path, out: Path) -> None:
    """Only processes that were waited for are counted, so the share is an upper bound."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([measure.installed("grade"), submissions, "--out", out], stdout=subprocess.DEVNULL, check=True)
    whole = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    results, handins = read_results(out / "results.json"), read_class(submissions).handins
    started = time.process_time()
    for exercise, works in look.among_results(results, handins, lambda student: ()).items():
        write_files(out, [look.compare(works, load_spec(exercise))], has_class_page=True)
    own = time.process_time() - started
    print(f"| grade | {len(results):,} | {whole:.1f} s | of which the look for copies {own:.2f} s, {own / whole:.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.similar.scale", description=__doc__)
    parser.add_argument("--students", type=int, default=500, help="and ten times as many")
    parser.add_argument("--only", choices=["growth", "grade"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, caves = Path(scratch), classes.java_treasure_hunts()
        for size in (arguments.students, 10 * arguments.students) if arguments.only != "grade" else ():
            honest = [Work(str(at), {"a.py": text}) for at, text in enumerate(honest_programs(size))]
            timed("short programs, each made alone", honest, None, folder / "out")
            copies = look.works_of(read_class(classes.make_class(folder / str(size), size, caves)).handins)
            timed(f"copies of {len(caves)} Treasure Hunts", copies, load_spec("treasure-hunt"), folder / "out")
        if arguments.only != "growth":
            share_of_grade(classes.make_class(folder / "class", arguments.students, caves), folder / "reports")


if __name__ == "__main__":
    main()
