"""The `grade` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from grader.cli.common import add_grading_options, new_parser, options_from, positive, run_command, say
from grader.cli.progress import progress_bar
from grader.grading.choice import Choice
from grader.grading.whole_class import grade_class
from grader.grading.workers import usable_cores
from grader.intake import read_class
from grader.play.confinement import sandbox_warning
from grader.report.terminal import print_class_table

_EXAMPLES = """\
examples:
  grade submissions/
  grade submissions/ --exercise treasure-hunt --out week4/

exit status: 0 done, whatever the scores; 2 wrong call or spec; 3 some are not graded
"""


def main(argv: Sequence[str] | None = None) -> int:
    parser = new_parser("grade", "Grade a class, and write its reports.", _EXAMPLES)
    parser.add_argument("submissions", type=Path, metavar="SUBMISSIONS", help="one folder or file per student")
    add_grading_options(parser)
    parser.add_argument("--out", type=Path, default=Path("reports"), metavar="DIR", help="default: reports/")
    parser.add_argument("--jobs", type=positive, metavar="N", help="students at a time (default: one per core)")
    arguments = parser.parse_args(argv)
    return run_command("grade", lambda: _grade(arguments))


def _grade(arguments: argparse.Namespace) -> int:
    choice, options = Choice.of(arguments.exercise), options_from(arguments)
    download = read_class(arguments.submissions)
    for remark in filter(None, (*download.notes, sandbox_warning(options.sandbox))):
        say(remark)
    with progress_bar("Grading", len(download.handins)) as step:
        jobs = arguments.jobs or usable_cores()
        results = grade_class(download.handins, choice, options, arguments.out, jobs, on_graded=step)
    print_class_table(results)
    print(f"Reports: {arguments.out / 'index.html'}")
    return 3 if any(result.status == "not-graded" for result in results) else 0
