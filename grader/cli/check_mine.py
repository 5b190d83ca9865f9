"""The `check-mine` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from grader.cli.common import add_grading_options, new_parser, options_from, run_command, say
from grader.grading.own_work import OwnWork
from grader.report.terminal import print_result


def main(argv: Sequence[str] | None = None) -> int:
    parser = new_parser("check-mine", "Check your own program, as your instructor will.", "")
    parser.add_argument("path", nargs="?", type=Path, metavar="PATH")
    add_grading_options(parser)
    arguments = parser.parse_args(argv)
    return run_command("check-mine", lambda: _check(arguments))


def _check(arguments: argparse.Namespace) -> int:
    work = OwnWork.find(arguments.path, arguments.exercise)
    if work.handed_out:
        say(f"Using the spec in {work.handed_out}.")
    results = work.grade(options_from(arguments))
    for result in results:
        print_result(result)
    return 2 if any(r.score is None for r in results) else int(any((r.score or 0) < r.max_score for r in results))
