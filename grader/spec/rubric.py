"""Turning a spec's `checks` into checks and their scenarios."""

from grader.spec.model import Agreement, Check, DueCall, Scenario, SourceRule, Step
from grader.spec.schema import SCENARIO_KEYS
from grader.spec.shapes import Fields
from grader.spec.variant import check_placeholders
from grader.spec.wording import TYPED, fill

_SCRIPTED_KEYS = ("match", "steps", "draws", "varies", "agree")


def refuse_repeated_ids(checks: tuple[Fields, ...]) -> None:
    seen: dict[str, Fields] = {}
    for check in checks:
        if (first := seen.setdefault(check["id"], check)) is not check:
            raise check.place.error(
                f"There is already a check `{check['id']}` on line {first.place.line}. "
                "Rename one, or list both games under one check's `scenarios`."
            )


def make_check(fields: Fields, spec: Fields, finding: str) -> Check:
    if "points" not in fields:
        raise fields.place.error(f"The check `{fields['id']}` lacks `points`. Add them, even if they are 0.")
    settings = spec.get("settings", {})
    for key in ("title", "rule", "hint"):
        check_placeholders(fields, key, list(settings))
    return Check(
        id=fields["id"],
        title=fill(fields.get("title", fields["id"]), settings),
        points=fields["points"],
        rule=fill(fields.get("rule", ""), settings).strip(),
        bonus=fields.get("bonus", False),
        scripted=is_scripted(fields, spec),
        varies=fields.get("varies", ""),
        agree=Agreement(**fields["agree"]) if "agree" in fields else None,
        by_hand=fields.get("by_hand", False),
        hidden=fields.get("hidden", False),
        required=fields.get("required", False),
        source=SourceRule(**fields["source"]) if "source" in fields else None,
        hint=fill(fields.get("hint", ""), settings).strip(),
        calls=tuple(map(_due_call, fields.get("calls", ()))),
        finding=finding,
    )


def _due_call(call: Fields) -> DueCall:
    if not call["call"].isidentifier():
        raise call.place.error("`call` takes a function's bare name. Put its arguments under `with`.")
    if ("returns" in call) == ("raises" in call):
        raise call.place.error("Say what is due of this call, with either `returns` or `raises`.")
    return DueCall(
        name=call["call"],
        args=call.get("with", ()),
        inputs=call.get("inputs", ()),
        returns=call.get("returns"),
        raises=call.get("raises", ""),
        scored=call.get("scored", True),
    )


def is_scripted(check: Fields, spec: Fields) -> bool:
    asks = any(key in game for game in (check, *check.get("scenarios", ())) for key in _SCRIPTED_KEYS)
    if not asks and (check.get("by_hand") or "source" in check or "calls" in check) and not games_of(check):
        return False
    return asks or (check["id"] != "runs" and ("referee" not in spec or check.get("added", False)))


def games_of(check: Fields) -> list[Fields]:
    """Each scenario's keys, over those that the check sets for them all."""
    shared = Fields(check.place).take(check, SCENARIO_KEYS)
    if "scenarios" not in check:
        return [shared] if shared.keys() - {"match", "tolerance"} else []
    for key in ("inputs", "transcript", "steps"):
        if key in check:
            raise check.at(key).error(f"This check has `scenarios` too. Move `{key}` into that list.")
    return [Fields(own.place).take(shared).take(own) for own in check["scenarios"]]


def make_scenario(check: str, game: Fields) -> Scenario:
    return Scenario(
        check=check,
        given=dict(game.get("given", {})),
        inputs=_inputs(game),
        transcript=game.get("transcript", ""),
        steps=tuple(map(_step, game.get("steps", ()))),
        draws=game.get("draws", ()),
        match=game.get("match", "sample"),
        tolerance=game.get("tolerance", 0),
    )


def _step(step: Fields) -> Step:
    kinds = [key for key in step if key not in ("with", "returns")]
    if len(kinds) != 1 or (kinds != ["call"] and len(step) > 1):
        raise step.place.error(
            "A step does one thing, and only `call` takes `with` and `returns`. Start each step with `- `."
        )
    kind = kinds[0]
    if kind == "ends":
        return Step(kind, details=dict(step))
    if kind in ("type", "line") and "\n" in step[kind]:
        raise step.place.error(f"`{kind}` takes one line. Make each line a step of its own.")
    return Step(kind, step[kind], {key: value for key, value in step.items() if key != kind})


def _inputs(game: Fields) -> tuple[str, ...]:
    if "steps" in game and (rival := next((key for key in ("inputs", "transcript") if key in game), None)):
        raise game.at(rival).error(f"A game has either `steps` or `{rival}`. Remove one of them.")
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
