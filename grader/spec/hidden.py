"""Takes the hidden checks out of the copy of a spec that students receive."""

import json
from collections.abc import Collection, Iterable

from grader.errors import UserError
from grader.spec.document import compose, plain, read_text
from grader.spec.exploring import CHANGEABLE
from grader.spec.load import is_builtin, load_spec
from grader.spec.model import Check, Spec, is_referee_file
from grader.spec.rewriting import child, drop, node_of, text_of


def hidden_checks(spec: Spec) -> list[str]:
    return [check.id for check in spec.checks if check.hidden]


def hidden_points(checks: Iterable[Check]) -> float:
    return round(sum(check.points for check in checks if check.hidden and not check.bonus), 6)


def refuse_games_in_code(spec: Spec) -> None:
    """Students receive the referee, and no game can be taken out of that."""
    for check in spec.checks if is_referee_file(spec.referee) else ():
        is_the_referees = not (check.scripted or check.source or check.calls or check.by_hand)
        if check.hidden and is_the_referees and check.id != "runs" and not spec.scenarios_of(check.id):
            raise UserError(
                f"The hidden check `{check.id}` has its games in {spec.referee}, which students would receive. "
                f"Write them under the check's `scenarios` in {spec.path}, or take `hidden` off it."
            )


def spec_text_without_hidden(text: str, spec: Spec, is_top: bool, found: Collection[str] = ()) -> str:
    """One of the spec's files. It loses its comments too, since any of them may tell a game.

    `found` are the checks that the copy's recorded games make. They are written out, since it has fewer games to
    work out their points and titles from.
    """
    top = compose(text)
    hidden = hidden_checks(spec)
    if checks := child(top, "checks"):
        checks.value = [each for each in checks.value if child(each, "id").value not in (*hidden, *found)]
    drop(child(top, "findings"), hidden)
    drop(child(top, "settings"), _settings_of_hidden_checks(spec))
    if is_top:
        # A built-in exercise brings its checks along, so the copy has to name those that it must not judge.
        stubs = [{"id": name, "hidden": True} for name in hidden if name in _builtin_checks(spec)]
        added = node_of([*stubs, *(_written_out(check, spec) for check in spec.checks if check.id in found)])
        added.value[:0] = checks.value if checks else []
        lacking = hidden_points(check for check in spec.checks if check.id not in found)
        drop(top, ("checks", "unchecked_points"))
        top.value += [(node_of("checks"), added), *node_of({"unchecked_points": lacking}).value]
    return text_of(top)


def _written_out(check: Check, spec: Spec) -> dict[str, object]:
    """Beside a referee, a check with a title would be taken for the referee's."""
    keys = {key: getattr(check, key) for key in CHANGEABLE if key != "title" or not spec.referee}
    return {"id": check.id, "points": check.points} | {key: value for key, value in keys.items() if value}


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
