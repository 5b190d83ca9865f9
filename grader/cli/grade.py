"""The `grade` command."""

import argparse
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from grader.cli.common import add_grading_options, new_parser, options_from, positive, run_command, say
from grader.cli.progress import progress_bar
from grader.cli.similar import add_against_option, look_for_copies
from grader.errors import UserError
from grader.gradebook.out_folder import OVERRIDES_FILE
from grader.gradebook.table import maximum
from grader.grading.class_run import AnotherAssignment, ClassRun
from grader.grading.request import Request
from grader.grading.workers import usable_cores
from grader.play.confinement import sandbox_warning
from grader.report.terminal import print_class_table
from grader.report.text import plain
from grader.similar.look import earlier_terms

_EXAMPLES = """\
examples:
  grade submissions/
  grade submissions/ --exercise treasure-hunt --out week4/
  grade submissions/ --solution Guess.java
  grade submissions.zip --roster gradebook.csv --column "Lab 4"
  grade submissions.zip --due "2026-03-02 23:59" --late "10%/day"

exit status: 0 done, whatever the scores; 2 wrong call or spec; 3 some are not graded
"""


def main(argv: Sequence[str] | None = None) -> int:
    parser = new_parser("grade", "Grade a class, and write its reports.", _EXAMPLES)
    parser.add_argument(
        "submissions",
        type=Path,
        metavar="SUBMISSIONS",
        help="a learning platform's download, or a folder with one folder, archive or source file per student",
    )
    add_grading_options(parser)
    parser.add_argument("--out", type=Path, default=Path("reports"), metavar="DIR", help="default: reports/")
    parser.add_argument("--regrade", action="store_true", help="DIR is this assignment's, whatever it looks like")
    parser.add_argument("--jobs", type=positive, metavar="N", help="students at a time (default: one per core)")
    add_against_option(parser)
    book = parser.add_argument_group("gradebook")
    book.add_argument("--roster", type=Path, metavar="CSV", help="the gradebook's export, or a list of students")
    book.add_argument("--column", metavar="NAME", help="the roster's column to fill in (default: found by its title)")
    book.add_argument("--out-of", type=_points, metavar="POINTS", help="scale that column (default: to its maximum)")
    book.add_argument("--overrides", type=Path, metavar="CSV", help=f"your decisions (default: DIR/{OVERRIDES_FILE})")
    book.add_argument("--due", default="", metavar="TIME", help='the deadline, such as "2026-03-02 23:59"')
    book.add_argument("--late", default="", metavar="RATE", help="for each day or hour begun: 10%%/day, or 0.5/hour")
    typed = sys.argv[1:] if argv is None else argv
    arguments = parser.parse_args(typed)
    return run_command("grade", lambda: _grade(arguments, typed))


def _points(text: str) -> float:
    if not (points := maximum(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return points


def _grade(arguments: argparse.Namespace, typed: Sequence[str]) -> int:
    request = Request(
        submissions=arguments.submissions,
        out=arguments.out,
        exercise=arguments.exercise,
        solution=arguments.solution,
        options=options_from(arguments),
        roster=arguments.roster,
        column=arguments.column,
        out_of=arguments.out_of,
        overrides=arguments.overrides,
        due=arguments.due,
        late=arguments.late,
    )
    earlier = earlier_terms(arguments.against, [request.submissions, request.out])
    try:
        run = ClassRun(request, arguments.regrade)
    except AnotherAssignment as doubt:
        raise UserError(f"{doubt}\n{_ways_out(request, doubt.free_folder, typed)}") from doubt
    for remark in filter(None, (*run.remarks, sandbox_warning(request.options.sandbox))):
        say(remark)
    if run.choice.named and run.choice.named.summary:
        print(*map(plain, run.choice.named.summary), "", sep="\n", flush=True)
    jobs = arguments.jobs or usable_cores()
    with progress_bar("Grading", len(run.book.handins)) as step:
        results = [run.book.finished(result) for result in run.grade(jobs, step)]
        # Every file is written before anything is printed, in case nobody reads to the end.
        alike = look_for_copies(run, results, earlier)
        paragraphs = [*run.report(results, jobs), *filter(None, [alike])]
    print_class_table(results)
    for lines in paragraphs:
        print("", *map(plain, lines), sep="\n")
    print(f"Reports: {request.out / 'index.html'}")
    return 3 if any(result.status == "not-graded" for result in results) else 0


def _ways_out(request: Request, free_folder: Path, typed: Sequence[str]) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    fresh = _without("--out", typed)
    if request.overrides and request.overrides.resolve().parent == request.out.resolve():
        fresh = _without("--overrides", fresh)
    return (
        f"Give a new assignment a folder of its own:\n  {join(['grade', *fresh, '--out', str(free_folder)])}\n"
        "If it is the same assignment, add --regrade: the results are then replaced, and the overrides apply."
    )


def _without(option: str, typed: Sequence[str]) -> list[str]:
    pairs = zip(("", *typed), typed, strict=False)
    return [word for before, word in pairs if option not in (before, word.partition("=")[0])]
