"""The `check-mine` command. It is run after every edit, so what only a flag needs is imported by that flag."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from grader.cli.common import add_grading_options, new_parser, options_from, run_command, say
from grader.errors import NotGraded, UserError
from grader.grading.options import DEFAULT_SEED
from grader.grading.own_work import OwnWork, own_folder
from grader.pass_mark import PassMark
from grader.report import github
from grader.report.terminal import print_result
from grader.result import Result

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
    try:
        pass_mark = PassMark.parse(arguments.pass_mark)
        if arguments.watch:
            from grader.cli.watch import watch

            _find(arguments)
            return watch(own_folder(arguments.path), lambda: _check(arguments, pass_mark))
        if arguments.replay or arguments.play:
            from grader.cli.by_hand import play, show_replay

            work, options = _find(arguments), options_from(arguments)
            with github.guarded_log():
                return (
                    play(work, arguments.given, options)
                    if arguments.play
                    else show_replay(work, arguments.replay, options)
                )
        return _check(arguments, pass_mark)
    except (UserError, NotGraded) as error:
        github.publish_problem(str(error))
        raise


def _find(arguments: argparse.Namespace) -> OwnWork:
    return OwnWork.find(arguments.path, arguments.exercise)


def _check(arguments: argparse.Namespace, pass_mark: PassMark) -> int:
    work = _find(arguments)
    results = work.grade(options_from(arguments))
    passed = all(map(pass_mark.is_met, results))
    with github.guarded_log():
        if work.handed_out:
            print(f"Using the spec in {work.handed_out.name}.")
        for result in results:
            print_result(result)
        _write_files(results, arguments)
    github.publish(results, work.path, passed)
    return 2 if any(result.score is None for result in results) else int(not passed)


def _write_files(results: list[Result], arguments: argparse.Namespace) -> None:
    if arguments.junit:
        from grader.files import write_whole
        from grader.report.junit import to_junit

        write_whole(arguments.junit, to_junit(results))
    if arguments.out or arguments.open:
        from grader.languages.cache import cache_folder
        from grader.report.folder import page_name, write_class_files, write_student_page

        out = arguments.out or cache_folder() / "feedback"
        write_class_files(out, results)
        for result in results:
            write_student_page(out, result)
            say(f"Feedback page: {out / page_name(result)}")
            if arguments.open:
                _open(out / page_name(result))
        arguments.out, arguments.open = out, False  # when watching, the page is rewritten but not opened again


def _open(page: Path) -> None:
    import webbrowser

    if not webbrowser.open(page.resolve().as_uri()):
        say("No browser could be started. Open the page yourself.")
