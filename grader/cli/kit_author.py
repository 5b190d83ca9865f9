"""`grade-kit new`, `record` and `verify`."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.cli.common import parse_given, positive, say
from grader.errors import UserError

if TYPE_CHECKING:
    from grader.authoring.verify import Evidence

_REFERENCE_HELP = "a solution, a folder with one for each language, or a checkout of playgrade"
_DEFAULT_RULINGS = Path("reports/playgrade.yaml")


def add_commands(subparsers: Any) -> None:
    new = subparsers.add_parser("new", help="make an exercise of your own", description="Make a working exercise.")
    new.add_argument("name", type=Path, metavar="NAME", help="its name and new folder, such as guess-the-number")
    origin = new.add_mutually_exclusive_group()
    origin.add_argument("--solution", type=Path, metavar="PATH", help="make it from your program, or its folder")
    origin.add_argument("--from", dest="base", metavar="EXERCISE", help="make it a variant of this built-in one")
    new.add_argument("--reference", type=Path, metavar="PATH", help=f"with --from: {_REFERENCE_HELP}")
    new.set_defaults(run=_new)

    record = subparsers.add_parser(
        "record",
        help="play the reference, and add the game to the spec",
        description="Play the reference, and write the game into the spec. End the input to stop early.",
    )
    what = record.add_mutually_exclusive_group(required=True)
    what.add_argument("check", nargs="?", metavar="CHECK", help="the id of a new check, or of one to add to")
    what.add_argument("--refresh", action="store_true", help="record the games of the `agree` checks instead")
    record.add_argument("--exercise", default=".", metavar="PATH", help="the spec or its folder (default: here)")
    record.add_argument(
        "--given", action="append", default=[], metavar="NAME=VALUE", help="what to draw, such as die=6,2"
    )
    record.add_argument("--title", help="a new check's title")
    record.add_argument("--points", type=float, help="a new check's points (default: 1)")
    record.add_argument(
        "--match",
        choices=("sample", "exact", "loose", "numbers"),
        help="how closely a new check's games must be followed (default: sample)",
    )
    record.add_argument("--seed", type=int, metavar="S", help="picks the other draws (default: at random)")
    record.add_argument("--reference", type=Path, metavar="PATH", help=_REFERENCE_HELP)
    record.set_defaults(run=_record)

    verify = subparsers.add_parser(
        "verify",
        help="show whether a spec can be trusted",
        description="Check the handout; grade the starters, the references and faulty changes to them.",
    )
    verify.add_argument(
        "--exercise",
        action="append",
        metavar="NAME|PATH",
        help="may be repeated (default: the spec in this folder)",
    )
    verify.add_argument("--reference", type=Path, metavar="PATH", help=_REFERENCE_HELP)
    verify.add_argument(
        "--seeds", type=positive, default=10, metavar="N", help="seeds for each reference (default: 10)"
    )
    verify.add_argument(
        "--changes",
        type=int,
        metavar="N",
        help="the most faulty changes to try in each language (default: all)",
    )
    verify.add_argument("--jobs", type=positive, metavar="N", help="processes to use (default: one a core)")
    verify.set_defaults(run=_verify)


def _say(text: str = "", end: str = "\n") -> None:
    from grader.report.text import plain

    print("\n".join(map(plain, text.split("\n"))), end=end, flush=True)


def _new(arguments: argparse.Namespace) -> int:
    from grader.authoring.new import new_exercise

    files, notes = new_exercise(arguments.name, arguments.base, arguments.reference, arguments.solution)
    _say("\n".join([*map(str, files), "", *notes]))
    if arguments.solution and _DEFAULT_RULINGS.is_file():
        _say(f"If the rulings in {_DEFAULT_RULINGS} are on this exercise, copy them into its spec.")
    _say(f"Edit playgrade.yaml. Then, in {arguments.name}, run `grade-kit verify`.")
    return 0


def _record(arguments: argparse.Namespace) -> int:
    from grader.authoring.editing import NewCheck, add_game, refuse_unwritable
    from grader.authoring.record import play_by_hand, record_agreements, running
    from grader.authoring.references import no_reference, references_of
    from grader.grading.exercise import load_exercise
    from grader.spec.recorded import games_path

    exercise = load_exercise(arguments.exercise)
    spec = exercise.spec
    if not arguments.refresh:
        title = arguments.title or arguments.check.replace("-", " ").capitalize()
        points = 1 if arguments.points is None else arguments.points
        check = NewCheck(arguments.check, title, points, arguments.match or "sample")
        refuse_unwritable(spec, check)
    given = dict(map(parse_given, arguments.given))
    if len(given) < len(arguments.given):
        raise UserError("--given names the same value twice. List its draws in order, as in --given die=6,2.")
    references = references_of(spec, arguments.reference)
    if not references:
        raise UserError(no_reference(spec))
    with running(references[-1], exercise) as program:
        if arguments.refresh:
            count = record_agreements(program, spec)
            _say(f"Recorded {count} games of {references[-1].path} in {games_path(spec.path)}.")
            return 0
        seed = int.from_bytes(os.urandom(3), "big") if arguments.seed is None else arguments.seed
        say(f"Playing {references[-1].path}. End the input to stop early.")
        game = play_by_hand(program, exercise, given, seed, lambda text: _say(text, end=""), _typed_line)
    spec = add_game(spec, check, game)
    _say(f"\nAdded this game to `{check.id}` in {spec.path}. The exercise is worth {spec.max_score:g} points.")
    kept = next(each for each in spec.checks if each.id == check.id)
    asked = (arguments.title, arguments.points, arguments.match)
    had = (kept.title, kept.points, spec.scenarios_of(check.id)[-1].match)
    if any(new not in (None, old) for new, old in zip(asked, had, strict=True)):
        _say("The check was there already, so it keeps its title, points and match. Change those in the file.")
    return 0


def _typed_line() -> str | None:
    if not (line := sys.stdin.readline()):
        return None
    line = line.rstrip("\r\n")
    if not sys.stdin.isatty():
        _say(line)
    return line


def _verify(arguments: argparse.Namespace) -> int:
    from grader.authoring.verify import Effort, verify
    from grader.grading.exercise import load_exercise
    from grader.grading.workers import usable_cores

    if (arguments.changes or 0) < 0:
        raise UserError("--changes must be 0 or more.")
    effort, status = Effort(arguments.seeds, arguments.changes, arguments.jobs or usable_cores()), 0
    for exercise in [load_exercise(name) for name in arguments.exercise or ["."]]:
        _say(f"{exercise.spec.title} ({exercise.spec.path})")
        for evidence in verify(exercise, arguments.reference, effort):
            _print_evidence(evidence)
            status |= not evidence.holds
        _say()
    return status


def _print_evidence(evidence: "Evidence") -> None:
    _say(f"  {'ok  ' if evidence.holds else 'FAIL'}  {evidence.claim}")
    lines = list(evidence.details)
    for change in evidence.survivors:
        lines += ["", f"@@ {change.file}, line {change.line}: {change.kind} @@"]
        lines += [f"-{line}" for line in change.before.split("\n")]
        lines += [*(f"+{line}" for line in change.after.split("\n")), f"label: {change.label}"]
    for line in lines:
        _say(f"        {line}".rstrip())
