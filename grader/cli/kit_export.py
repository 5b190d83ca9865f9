"""`grade-kit export`."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.cli.common import say
from grader.errors import UserError
from grader.languages.registry import SUFFIXES
from grader.pass_mark import PassMark
from grader.report.text import plain

if TYPE_CHECKING:
    from grader.spec.model import Spec

_EXAMPLES = """\
examples:
  grade-kit export student treasure-hunt handout/ --language java
  grade-kit export github treasure-hunt lab4/ --pass-mark 70%
  grade-kit export gradescope my-exercise/ upload/
  grade-kit export classroom50 treasure-hunt cs101/autograders/lab4/
"""
_Export = Callable[["Spec", Path, argparse.Namespace], None]


def add_commands(subparsers: Any) -> None:
    export = subparsers.add_parser(
        "export",
        help="pack an exercise for students, GitHub, Gradescope or Classroom 50",
        description="Pack an exercise together with the grader. Only the gradescope export ever holds a solution.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    targets = export.add_subparsers(title="targets", metavar="TARGET", required=True)
    student = _add_target(targets, "student", "what a class is handed: handout, starters, spec and grader", _student)
    github = _add_target(targets, "github", "a student repository whose pull requests are graded", _github)
    _add_target(targets, "gradescope", "an autograder.zip for Gradescope", _gradescope)
    _add_target(targets, "classroom50", "an assignment's autograder folder for Classroom 50", _classroom50)
    for parser in (student, github):
        parser.add_argument("--language", choices=list(SUFFIXES), help="default: the starters of every language")
    github.add_argument("--pass-mark", default="100%", metavar="POINTS|N%", help="the score that turns the check green")


def _add_target(targets: Any, name: str, summary: str, export: _Export) -> Any:
    parser = targets.add_parser(
        name,
        help=summary,
        description=f"Write {summary}.",
        epilog="example:\n" + next(line for line in _EXAMPLES.splitlines() if f" {name} " in line),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    exercise = parser.add_argument("name", metavar="EXERCISE", help="a built-in exercise, or a spec's path")
    folder = parser.add_argument("folder", metavar="DIR", help="where to write it; no file there is overwritten")
    exercise.required = folder.required = False  # nargs="?" would refuse an option between the two
    parser.add_argument("--exercise", metavar="NAME|PATH", help="the same as EXERCISE")
    parser.set_defaults(run=lambda arguments: _run(name, export, arguments))
    return parser


def _run(target: str, export: _Export, arguments: argparse.Namespace) -> int:
    from grader.grading.exercise import load_exercise
    from grader.kit.solutions import refuse_folder
    from grader.spec.hidden import hidden_checks, hidden_points

    given = [word for word in (arguments.exercise, arguments.name, arguments.folder) if word]
    if len(given) != 2:
        raise UserError(f"Name one exercise and one folder: grade-kit export {target} treasure-hunt {target}/")
    spec, folder = load_exercise(given[0]).spec, Path(given[1])
    if target != "gradescope":  # there, only the zip is uploaded
        refuse_folder(spec, folder)
    export(spec, folder, arguments)
    if spec.solution and target == "gradescope":
        say("The zip holds your solution, so keep it from students.")
    elif spec.exploring:
        say(
            "Students can read this export, so it holds recorded games and not your solution. "
            "It may miss a mistake that `grade` finds: for the final score, run that on the work."
        )
    if hidden := hidden_checks(spec):
        worth = f"({', '.join(hidden)}: {hidden_points(spec.checks):g} of {spec.max_score:g} points)"
        if target == "gradescope":
            say(f"The zip holds the hidden checks {worth}, so keep it from students.")
        else:
            say(f"This export does not hold the hidden checks {worth}. For the whole score, run `grade` on the work.")
    return 0


def _write(files: dict[str, bytes], folder: Path, next_step: str) -> None:
    from grader.export.packing import write_files

    for path in write_files(files, folder):
        print(plain(str(path)))
    say(f"\n{next_step}")


def _student(spec: "Spec", folder: Path, arguments: argparse.Namespace) -> None:
    from grader.export.bundles import for_students

    next_step = f"Zip {folder}, hidden files included, and hand it out. Students begin with INSTALL.md."
    _write(for_students(spec, arguments.language), folder, next_step)


def _github(spec: "Spec", folder: Path, arguments: argparse.Namespace) -> None:
    from grader.export.bundles import for_github

    next_step = f"Commit all of {folder} to a new repository, for students to fork or to use as a template."
    _write(for_github(spec, arguments.language, PassMark.parse(arguments.pass_mark)), folder, next_step)


def _gradescope(spec: "Spec", folder: Path, arguments: argparse.Namespace) -> None:
    from grader.export.bundles import for_gradescope

    path = folder if folder.suffix.lower() == ".zip" else folder / "autograder.zip"
    by_hand = sum(check.points for check in spec.checks if check.by_hand and not check.bonus)
    next_step = (
        f"Upload it under Configure Autograder, and make the autograder worth {spec.max_score - by_hand:g} points."
    )
    if by_hand:
        next_step += f" Enable manual grading for the other {by_hand:g}."
    _write({path.name: for_gradescope(spec)}, path.parent, next_step)


def _classroom50(spec: "Spec", folder: Path, arguments: argparse.Namespace) -> None:
    from grader.export.bundles import for_classroom50
    from grader.export.classroom50 import scale_for

    scale = scale_for([check for check in spec.checks if not check.hidden])
    next_step = (
        "Commit these files to CLASSROOM/autograders/ASSIGNMENT/ in your classroom50 repository. "
        f"Scores there are whole numbers, so one point is recorded as {scale}."
    )
    _write(for_classroom50(spec), folder, next_step)
