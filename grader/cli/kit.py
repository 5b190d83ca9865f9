"""The `grade-kit` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from grader.cli import kit_author, kit_export, kit_review, similar
from grader.cli.common import add_jdk_option, new_parser, run_command
from grader.languages.registry import SUFFIXES

_EXAMPLES = """\
examples:
  grade-kit list
  grade-kit start treasure-hunt --language java
  grade-kit doctor
  grade-kit similar submissions/ --against last-year/
  grade-kit export student treasure-hunt handout/
  grade-kit new guess-the-number --solution guess.py
  grade-kit review reports/

exit status: 0 fine; 1 found a problem; 2 wrong call
"""


def main(argv: Sequence[str] | None = None) -> int:
    parser = new_parser("grade-kit", "Start, hand out, write and verify exercises.", _EXAMPLES)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    commands.add_parser("list", help="list the built-in exercises").set_defaults(run=_list)

    start = commands.add_parser("start", help="copy an exercise's handout and starter files")
    start.add_argument("name", nargs="?", metavar="EXERCISE", help="a built-in exercise, or a spec's path")
    start.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="default: a folder named after it")
    start.add_argument("--exercise", metavar="NAME|PATH", help="the same as EXERCISE")
    start.add_argument("--language", choices=list(SUFFIXES), help="default: the starters of every language")
    start.set_defaults(run=_start)

    kit_author.add_commands(commands)
    kit_export.add_commands(commands)
    kit_review.add_command(commands)
    similar.add_command(commands)

    doctor = commands.add_parser("doctor", help="try out what grading needs on this machine")
    add_jdk_option(doctor)
    doctor.set_defaults(run=_doctor)

    arguments = parser.parse_args(argv)
    return run_command("grade-kit", lambda: arguments.run(arguments))


def _list(arguments: argparse.Namespace) -> int:
    from grader.spec.load import builtin_names, load_spec

    for spec in map(load_spec, builtin_names()):
        bonus = sum(check.points for check in spec.checks if check.bonus)
        print(f"{spec.name:<16}{spec.title:<16}{spec.max_score:g} points" + (f" + {bonus:g} bonus" if bonus else ""))
    return 0


def _start(arguments: argparse.Namespace) -> int:
    from grader.errors import UserError
    from grader.grading.exercise import load_exercise
    from grader.kit.template import start

    if arguments.exercise and arguments.name and not arguments.folder:
        arguments.name, arguments.folder = None, Path(arguments.name)
    if not (name := arguments.exercise or arguments.name):
        raise UserError("Name the exercise to start. `grade-kit list` shows the built-in ones.")
    spec = load_exercise(name).spec
    folder = arguments.folder or Path(spec.name)
    for path in start(spec, arguments.language, folder):
        print(path)
    print(f"\nRead {folder / 'README.md'}. To check your program, run check-mine in that folder.")
    return 0


def _doctor(arguments: argparse.Namespace) -> int:
    from grader.grading.doctor import examine

    observations = examine(arguments.jdk)
    for observation in observations:
        print(f"{observation.state:<9}{observation.subject:<10}{observation.detail}")
    return int(any(observation.state == "problem" for observation in observations))
