"""Takes the hidden checks out of the copy of a spec that students receive."""

import json
from collections.abc import Collection, Iterable
from typing import Any

import yaml

from grader.errors import UserError
from grader.spec.document import compose, plain, read_text
from grader.spec.load import is_builtin, load_spec
from grader.spec.model import Check, Spec

_NO_FOLDING = 10**6


def hidden_checks(spec: Spec) -> list[str]:
    return [check.id for check in spec.checks if check.hidden]


def hidden_points(checks: Iterable[Check]) -> float:
    return round(sum(check.points for check in checks if check.hidden and not check.bonus), 6)


def refuse_games_in_code(spec: Spec) -> None:
    """Students receive the referee, and no game can be taken out of that."""
    for check in spec.checks if spec.referee.endswith(".py") else ():
        is_the_referees = not (check.scripted or check.source or check.calls or check.by_hand)
        if check.hidden and is_the_referees and check.id != "runs" and not spec.scenarios_of(check.id):
            raise UserError(
                f"The hidden check `{check.id}` has its games in {spec.referee}, which students would receive. "
                f"Write them under the check's `scenarios` in {spec.path}, or take `hidden` off it."
            )


def spec_text_without_hidden(text: str, spec: Spec, is_top: bool) -> str:
    """One of the spec's files. It loses its comments too, since any of them may tell a game."""
    top = compose(text)
    hidden = hidden_checks(spec)
    # What the spec says of a solution's check holds no game, and the copy needs it to share out the points.
    found = spec.exploring.changes if spec.exploring else {}
    written = [check for check in spec.checks if check.hidden and check.id not in found]
    if checks := _child(top, "checks"):
        checks.value = [each for each in checks.value if _child(each, "id").value not in {gone.id for gone in written}]
    _drop(_child(top, "findings"), hidden)
    _drop(_child(top, "settings"), _settings_of_hidden_checks(spec))
    if is_top:
        # A built-in exercise brings its checks along, so the copy has to name those that it must not judge.
        stubs = _node([{"id": name, "hidden": True} for name in hidden if name in _builtin_checks(spec)])
        stubs.value[:0] = checks.value if checks else []
        _drop(top, ("checks", "unchecked_points"))
        top.value += [(_node("checks"), stubs), *_node({"unchecked_points": hidden_points(written)}).value]
    return yaml.serialize(top, Dumper=yaml.BaseDumper, allow_unicode=True, width=_NO_FOLDING)


def games_text_without_hidden(text: str, spec: Spec) -> str:
    """The recorded games beside one of the spec's files. Those of a check that is gone may be a hidden one's."""
    recorded, shown = json.loads(text), {check.id for check in spec.checks if not check.hidden}
    recorded["checks"] = {name: games for name, games in recorded["checks"].items() if name in shown}
    return json.dumps(recorded, ensure_ascii=False, indent=1) + "\n"


def _builtin_checks(spec: Spec) -> list[str]:
    return [check.id for path in spec.lineage if is_builtin(path) for check in load_spec(path).checks]


def _settings_of_hidden_checks(spec: Spec) -> list[str]:
    """Those that nothing else uses."""
    hidden, secret, shown = hidden_checks(spec), "", ""
    for path in spec.lineage:
        top = plain(read_text(path))
        if is_builtin(path):
            shown += "".join(f"{{{name}}}" for name in top.get("settings", ()))
        checks = top.pop("checks", ())
        secret += repr([check for check in checks if check["id"] in hidden])
        shown += repr([top, *(check for check in checks if check["id"] not in hidden)])
    code = "".join(read_text(path) for path in spec.files if path.suffix == ".py")
    return [
        name for name in spec.settings if f"{{{name}}}" in secret and f"{{{name}}}" not in shown and name not in code
    ]


def _child(mapping: Any, key: str) -> Any:
    return next((value for name, value in mapping.value if name.value == key), None)


def _drop(mapping: Any, keys: Collection[str]) -> None:
    if mapping:
        mapping.value = [(name, value) for name, value in mapping.value if name.value not in keys]


def _node(value: object) -> Any:
    return compose(yaml.safe_dump(value, sort_keys=False))
