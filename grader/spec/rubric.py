"""Turning a spec's `checks` into checks and their scenarios."""

from collections.abc import Iterator, Mapping
from typing import Any

from grader.spec.model import Check, Scenario
from grader.spec.schema import SCENARIO_KEYS
from grader.spec.shapes import Fields
from grader.spec.variant import check_placeholders
from grader.spec.wording import TYPED, fill


def refuse_repeated_ids(checks: tuple[Fields, ...]) -> None:
    seen: dict[str, Fields] = {}
    for check in checks:
        if (first := seen.setdefault(check["id"], check)) is not check:
            raise check.place.error(
                f"There is already a check `{check['id']}` on line {first.place.line}. "
                "Rename one, or list both games under one check's `scenarios`."
            )


def make_check(fields: Fields, settings: Mapping[str, Any]) -> Check:
    if "points" not in fields:
        raise fields.place.error(f"The check `{fields['id']}` lacks `points`. Add them, even if they are 0.")
    check_placeholders(fields, "rule", list(settings))
    return Check(
        id=fields["id"],
        title=fill(fields.get("title", fields["id"]), settings),
        points=fields["points"],
        rule=fill(fields.get("rule", ""), settings).strip(),
        bonus=fields.get("bonus", False),
    )


def make_scenarios(check: Fields) -> Iterator[Scenario]:
    shared = Fields(check.place).take(check, SCENARIO_KEYS)
    if "scenarios" in check:
        for key in ("inputs", "transcript"):
            if key in check:
                raise check.at(key).error(f"This check has `scenarios` too. Move `{key}` into that list.")
    for own in check.get("scenarios", [shared] if shared else []):
        game = Fields(own.place).take(shared).take(own)
        yield Scenario(
            check=check["id"],
            given=dict(game.get("given", {})),
            inputs=_inputs(game),
            transcript=game.get("transcript", ""),
        )


def _inputs(game: Fields) -> tuple[str, ...]:
    if "transcript" not in game:
        inputs: tuple[str, ...] = game.get("inputs", ())
        if any("\n" in line or "\r" in line for line in inputs):
            raise game.at("inputs").error("An input holds a line break. Make each line an item of the list.")
        return inputs
    place = game.at("transcript")
    if "inputs" in game:
        raise game.at("inputs").error("A transcript gives its own inputs, between « and ». Remove `inputs`.")
    if not game["transcript"].strip():
        raise place.error("The transcript is empty. Indent its lines further than the word `transcript`.")
    for number, line in enumerate(game["transcript"].split("\n"), place.line + 1):
        marks = [mark for mark in line if mark in "«»"]
        if marks and (marks != ["«", "»"] or not line.rstrip().endswith("»")):
            raise place._replace(line=number).error(
                "Typed text stands between one « and one » at the end of its line, as in `Your move: «L»`."
            )
    return tuple(TYPED.findall(game["transcript"]))
