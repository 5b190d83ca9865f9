"""Adding a recorded game to a spec's file, with the author's comments and layout left as they are."""

import json
import re
from dataclasses import dataclass
from typing import Any

from grader.decoding import encoding_of
from grader.errors import UserError
from grader.files import write_whole
from grader.grading.exercise import load_exercise
from grader.spec.document import compose, read_text
from grader.spec.load import is_builtin, is_common_finding
from grader.spec.model import Scenario, Spec
from grader.spec.rewriting import child
from grader.spec.shapes import Name


@dataclass(frozen=True)
class NewCheck:
    id: str
    title: str
    points: float
    match: str


def refuse_unwritable(spec: Spec, check: NewCheck) -> None:
    """Find out before the game, so that none is played in vain."""
    if is_builtin(spec.path):
        raise UserError(f"{spec.name} is built in. Record into a variant: `grade-kit new NAME --from {spec.name}`.")
    if not re.fullmatch(Name.PATTERN, check.id) or not 0 <= check.points <= 10_000:
        raise UserError("A check needs an id of small letters, digits and hyphens, and from 0 to 10000 points.")
    is_new = all(check.id != each.id for each in spec.checks)
    if is_new and check.id in spec.findings and not is_common_finding(check.id):
        raise UserError(f"`{check.id}` is the name of a finding. Give the check another id.")
    _with_game(read_text(spec.path), spec, check, Scenario(check.id))


def add_game(spec: Spec, check: NewCheck, game: Scenario) -> Spec:
    """Write the game into the spec, and return the spec as it now is."""
    before = spec.path.read_bytes()
    encoding = encoding_of(before)
    old = before.decode(encoding)
    text = _with_game(read_text(spec.path), spec, check, game).replace("\n", "\r\n" if "\r\n" in old else "\n")
    write_whole(spec.path, ("\ufeff" * old.startswith("\ufeff") + text).encode(encoding))
    try:
        return load_exercise(spec.path).spec
    except UserError as error:
        write_whole(spec.path, before)
        raise UserError(f"The game does not fit in the spec, which is unchanged. With it: {error}") from error


def _with_game(text: str, spec: Spec, check: NewCheck, game: Scenario) -> str:
    text = text if text.endswith("\n") else text + "\n"
    top = compose(text)
    checks = child(top, "checks")
    if _is_inline(top) or (checks and _is_inline(checks)):
        raise UserError(f"{spec.path}: write `checks` with a `- ` before each check, so that one can be added.")
    if any(each.id == check.id for each in spec.checks):
        own = next((item for item in checks.value if child(item, "id").value == check.id), None) if checks else None
        scenarios = child(own, "scenarios") if own else None
        if not scenarios or _is_inline(scenarios) or not scenarios.value:
            raise UserError(
                f"{spec.path} has a check `{check.id}` already, with no list of `scenarios` to add to. "
                "Choose another id, or delete that check."
            )
        return _appended(text, scenarios, _game_lines(game))
    lines = [
        f"id: {check.id}",
        f"title: {_scalar(check.title)}",
        f"points: {check.points:g}",
        f"match: {check.match}",
        "scenarios:",
        *_item(_game_lines(game), 2),
    ]
    if checks is None:
        return "\n".join([text, "checks:", *_item(lines, 2), ""])
    return _appended(text, checks, lines)


def _is_inline(node: Any) -> bool:
    return bool(node.flow_style)


def _appended(text: str, items: Any, lines: list[str]) -> str:
    rows = text.split("\n")
    first = items.value[0].start_mark.line
    dash = next(row for row in reversed(rows[: first + 1]) if row.lstrip().startswith("-")).index("-")
    end = min(items.end_mark.line, len(rows) - 1)
    # Blank lines, and comments further out than the items, belong to what follows.
    while not rows[end - 1].strip() or "#" in rows[end - 1][: dash + 1]:
        end -= 1
    return "\n".join([*rows[:end], *[""] * lines[0].startswith("id:"), *_item(lines, dash), *rows[end:]])


def _item(lines: list[str], indent: int) -> list[str]:
    return [" " * indent + ("  " if index else "- ") + line if line else "" for index, line in enumerate(lines)]


def _game_lines(game: Scenario) -> list[str]:
    lines = []
    if game.given:
        lines.append(f"given: {{{', '.join(f'{name}: {_scalar(value)}' for name, value in game.given.items())}}}")
    if game.draws:
        lines.append(f"draws: [{', '.join(f'{draw:.12f}'.rstrip('0') for draw in game.draws)}]")
    if not game.transcript.replace("\n", "").replace("\t", "").isprintable():
        return [*lines, f"transcript: {_scalar(game.transcript)}"]
    header = "transcript: |2" if game.transcript[:1].isspace() else "transcript: |"
    return [*lines, header, *(f"  {line}" if line else "" for line in game.transcript.split("\n")[:-1])]


def _scalar(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_scalar, value))}]"
    if isinstance(value, str) and re.fullmatch(r"(?!(?i:true|false)$)[^\W\d]([\w -]*\w)?", value):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)
