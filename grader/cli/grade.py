"""The `grade` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from grader.cli.common import add_grading_options, new_parser, options_from, positive, run_command, say
from grader.cli.progress import progress_bar
from grader.gradebook.book import Gradebook
from grader.gradebook.changes import LastRun
from grader.gradebook.out_folder import OVERRIDES_FILE, check_apart, standing_overrides
from grader.gradebook.table import maximum
from grader.grading.choice import Choice
from grader.grading.whole_class import grade_class
from grader.grading.workers import usable_cores
from grader.intake import read_class
from grader.play.confinement import sandbox_warning
from grader.report.terminal import print_class_table
from grader.report.text import plain

_EXAMPLES = """\
examples:
  grade submissions/
  grade submissions/ --exercise treasure-hunt --out week4/
  grade submissions.zip --roster gradebook.csv --column "Lab 4"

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
    parser.add_argument("--jobs", type=positive, metavar="N", help="students at a time (default: one per core)")
    book = parser.add_argument_group("gradebook")
    book.add_argument("--roster", type=Path, metavar="CSV", help="the gradebook's export, or a list of students")
    book.add_argument("--column", metavar="NAME", help="the roster's column to fill in (default: found by its title)")
    book.add_argument("--out-of", type=_points, metavar="POINTS", help="scale that column (default: to its maximum)")
    book.add_argument("--overrides", type=Path, metavar="CSV", help=f"your decisions (default: DIR/{OVERRIDES_FILE})")
    arguments = parser.parse_args(argv)
    return run_command("grade", lambda: _grade(arguments))


def _points(text: str) -> float:
    if not (points := maximum(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return points


def _grade(arguments: argparse.Namespace) -> int:
    out, choice, options = arguments.out, Choice.of(arguments.exercise), options_from(arguments)
    check_apart(out, arguments.submissions, arguments.roster, arguments.overrides)
    download = read_class(arguments.submissions, ignore=[*filter(None, (out, arguments.roster, arguments.overrides))])
    book = Gradebook(
        download,
        [choice.named.spec] if choice.named else choice.builtins,
        roster=arguments.roster,
        overrides=arguments.overrides or standing_overrides(out, download),
        column=arguments.column,
        out_of=arguments.out_of,
    )
    last_run = LastRun(out)
    for remark in filter(None, (*book.introduction(), sandbox_warning(options.sandbox))):
        say(remark)
    with progress_bar("Grading", len(book.handins)) as step:
        jobs = arguments.jobs or usable_cores()
        results = grade_class(book.handins, choice, options, out, jobs, amend=book.finished, on_graded=step)
    # Every file is written before anything is printed, in case nobody reads to the end.
    paragraphs = last_run.compared_with(results), book.hand_back(out, results)
    print_class_table(results)
    for lines in filter(None, paragraphs):
        print("", *map(plain, lines), sep="\n")
    print(f"Reports: {out / 'index.html'}")
    return 3 if any(result.status == "not-graded" for result in results) else 0
