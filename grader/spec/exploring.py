"""The keys of a spec whose checks come from a solution, and the rubric that they and those checks make."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.errors import UserError
from grader.languages.registry import NAMES
from grader.spec.model import UNSETTLED, Check, Exploring, Spec
from grader.spec.shapes import Fields, suggest

_KEYS = ("out_of", "args", "inputs")
CHANGEABLE = ("title", "points", "rule", "hint", "bonus", "hidden", "required")
_NAMELESS = ("solution", "solutions", "reference", "answer", "main", "src", *NAMES)
_SHARE = {"runs": 0.1, "wording": 0.2}
"""Of all the points. The other checks of the solution share what is left."""


def take_exploring(spec: Fields, solution: Path | None) -> Exploring | None:
    """Takes the changes to the solution's checks out of `checks`, which keeps the author's own."""
    is_bare = solution is not None
    solution = solution or spec.get("solution")
    for name, ruling in spec.get("allow", {}).items():
        if not isinstance(ruling, int | float):
            raise spec["allow"].at(name).error(f"`{name}` takes `true` if it is allowed, and `false` if it is not.")
    if solution is None and "explored" not in spec:
        for name in (name for name in spec.get("allow", ()) if name != UNSETTLED):
            raise spec["allow"].at(name).error(f"With no `solution`, only `{UNSETTLED}` can be ruled on. Remove this.")
        for key in (key for key in _KEYS if key in spec):
            raise spec.at(key).error(f"`{key}` is for a spec with a `solution`. Name one, or remove this.")
        return None
    if "replace" in spec:
        raise spec.at("replace").error("`replace` cannot reword a solution. Reword a copy, and name that.")
    if solution and "name" not in spec:
        words = _words_for(solution)
        spec["name"] = "-".join(word.lower() for word in words if word.isascii())[:60] or "exercise"
        spec.setdefault("title", " ".join(words).title() or "Exercise")
    written = spec.get("checks", ())
    is_change = [not check.get("by_hand") and check.keys() <= {"id", "added", *CHANGEABLE} for check in written]
    if "referee" in spec:
        is_change = [change and "title" not in check for check, change in zip(written, is_change, strict=True)]
    spec["checks"] = tuple(check for check, change in zip(written, is_change, strict=True) if not change)
    return Exploring(
        path=solution,
        out_of=spec.get("out_of", 10),
        args=spec.get("args", ()),
        inputs=spec.get("inputs", ()),
        changes={
            check["id"]: (check.place, {key: check[key] for key in CHANGEABLE if key in check})
            for check, change in zip(written, is_change, strict=True)
            if change
        },
        drops_hidden="unchecked_points" in spec,
        is_bare=is_bare,
    )


def _words_for(solution: Path) -> list[str]:
    path = solution.resolve()
    name = next((part for part in (path.stem, *reversed(path.parent.parts)) if part.lower() not in _NAMELESS), "")
    return re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+", name)


def with_checks(spec: Spec, found: Sequence[Check]) -> Spec:
    """The spec with the checks that were found in its solution. Those with no points of their own share the rest."""
    assert spec.exploring
    ids = [check.id for check in found]
    for name, (place, _) in spec.exploring.changes.items():
        if name not in ids:
            raise place.error(f"The solution has no check `{name}` to change. {suggest(name, ids)}")
    for check in (check for check in spec.checks if check.id in ids):
        raise UserError(f"{spec.path}: the solution has a check `{check.id}` already. Give yours another id.")
    changes = {name: keys for name, (_, keys) in spec.exploring.changes.items()}
    points = {name: share * spec.exploring.out_of for name, share in _SHARE.items() if name in ids}
    points |= {name: keys["points"] for name, keys in changes.items() if "points" in keys}
    taken = sum(worth for name, worth in points.items() if not changes.get(name, {}).get("bonus"))
    left = round(spec.exploring.out_of - spec.max_score - spec.unchecked_points - taken, 6)
    sharing = [name for name in ids if name not in points]
    if sharing and left <= 0:
        raise UserError(
            f"{spec.path}: the checks use up all {spec.exploring.out_of:g} points, and none is left for "
            f"{', '.join(sharing)}. Raise the total with `out_of:`, or lower a check's."
        )
    points |= zip(sharing, _shares(left, len(sharing)), strict=True)
    checks = [replace(check, **{**changes.get(check.id, {}), "points": points[check.id]}) for check in found]
    exploring = replace(spec.exploring, has_its_checks=True)
    if exploring.drops_hidden:  # only now, so that the others have the points that they have in `grade`
        lacking = sum(check.points for check in checks if check.hidden and not check.bonus)
        spec = replace(spec, unchecked_points=round(spec.unchecked_points + lacking, 6))
        checks = [check for check in checks if not check.hidden]
    return replace(spec, checks=(*checks, *spec.checks), exploring=exploring)


def _shares(points: float, count: int) -> list[float]:
    """As even as can be in round numbers. The first checks get the larger shares."""
    if not count:
        return []
    unit = next((unit for unit in (0.5, 0.25, 0.1) if points / unit >= 2 * count), 0.01)
    each, spare = divmod(int(points / unit + 1e-9), count)
    shares = [round((each + (index < spare)) * unit, 6) for index in range(count)]
    return [round(points - sum(shares[1:]), 6), *shares[1:]]
