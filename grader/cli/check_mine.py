"""The `check-mine` command. It is run after every edit, so what only a flag needs is imported by that flag."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from grader.cli.common import add_grading_options, new_parser, options_from, run_command
from grader.cli.own_files import OwnFiles
from grader.errors import NotGraded, UserError
from grader.grading.options import DEFAULT_SEED
from grader.grading.own_work import OwnWork, own_folder
from grader.grading.run_folder import run_folder
from grader.pass_mark import PassMark
from grader.report import github
from grader.report.terminal import print_result

_EXAMPLES = """\
examples:
  check-mine                            check the program in this folder
  check-mine --watch --open             check on every save, and open the feedback page
  check-mine --replay lose              show the whole game that failed the check `lose`
  check-mine --play --given chest=2,3   play it yourself, with the chest there
  check-mine --pass-mark 70% --junit junit.xml

exit status: 0 full marks (or the pass mark); 1 points lost; 2 nothing to grade, or could not run
"""


def main(argv: Sequence[str] | None = None) -> int:
    parser = new_parser("check-mine", "Check your own program, as your instructor will.", _EXAMPLES)
    parser.add_argument("path", nargs="?", type=Path, metavar="PATH", help="a folder, zip or file (default: here)")
    add_grading_options(parser)
    parser.set_defaults(seed=None)
    parser.add_argument("--out", type=Path, metavar="DIR", help="also write the feedback page and results.json there")
    parser.add_argument("--open", action="store_true", help="open the feedback page in a browser")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the checks as JUnit XML")
    parser.add_argument("--pass-mark", default="100%", metavar="POINTS|N%", help="the score that gives exit status 0")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--watch", action="store_true", help="check again whenever a file is saved")
    mode.add_argument("--replay", metavar="CHECK", help="show the game that failed a check")
    mode.add_argument("--play", action="store_true", help="play your program yourself")
    parser.add_argument("--given", action="append", default=[], metavar="NAME=VALUE", help="with --play: what to draw")
    arguments = parser.parse_args(argv)
    if arguments.given and not arguments.play:
        parser.error("--given goes with --play")
    if arguments.seed is None:
        arguments.seed = int.from_bytes(os.urandom(2), "big") if arguments.play else DEFAULT_SEED
    return run_command("check-mine", lambda: _run(arguments))


def _run(arguments: argparse.Namespace) -> int:
    files = OwnFiles(arguments.out, arguments.junit, arguments.open)
    try:
        with run_folder():
            if arguments.replay or arguments.play:
                return _show_one_game(arguments)
            if arguments.watch:
                from grader.cli.watch import watch

                PassMark.parse(arguments.pass_mark)
                _find(arguments)
                return watch(own_folder(arguments.path), lambda: _check(arguments, files))
            return _check(arguments, files)
    except (UserError, NotGraded) as error:
        github.publish_problem(str(error))
        raise


def _find(arguments: argparse.Namespace) -> OwnWork:
    return OwnWork.find(arguments.path, arguments.exercise, arguments.solution, options_from(arguments))


def _show_one_game(arguments: argparse.Namespace) -> int:
    from grader.cli.by_hand import play, show_replay

    work, options = _find(arguments), options_from(arguments)
    with github.guarded_log():
        return play(work, arguments.given, options) if arguments.play else show_replay(work, arguments.replay, options)


def _check(arguments: argparse.Namespace, files: OwnFiles) -> int:
    with files.checking():
        pass_mark, work = PassMark.parse(arguments.pass_mark), _find(arguments)
        results = work.grade(options_from(arguments))
    passed = all(map(pass_mark.is_met, results))
    with github.guarded_log():
        if work.remark:
            print(work.remark)
        for result in results:
            print_result(result)
        files.write(results)
    github.publish(results, work.path, passed)
    return 2 if any(result.score is None for result in results) else int(not passed)
