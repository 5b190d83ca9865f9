"""Laying a variant over the spec that it extends."""

import re
from collections.abc import Callable
from typing import Any

from grader.spec.shapes import Fields, suggest
from grader.spec.wording import PLACEHOLDER, reword

_SCRIPTS = ("inputs", "transcript", "steps", "scenarios")
_WORDED_KEYS = ("title", "rule", "hint", "inputs", "transcript", "given", "steps", "agree", "recorded")
_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "a map",
}


def lay_over(base: Fields, variant: Fields) -> Fields:
    """Change `base` as `variant` says, and return it."""
    if replacements := variant.get("replace"):
        _check_replacements(replacements)
        _reword_all(base, lambda text: reword(text, replacements))
    if "referee" not in variant:
        _check_settings(base, variant)
        _check_findings(base, variant)
    is_solved = any(key in spec for spec in (base, variant) for key in ("solution", "explored"))
    for key, value in variant.items():
        if key == "checks":
            base[key] = _checks(base.get(key, ()), value, "referee" not in variant, is_solved)
        elif key == "findings":
            base[key] = overlay_findings(base.get(key, Fields(value.place)), value)
        elif isinstance(value, Fields) and key in base:
            base[key].take(value)
        else:
            base.take(variant, [key])
    return base


def overlay_findings(base: Fields, changes: Fields) -> Fields:
    """A copy, since every spec shares the common findings and a variant rewords its own in place."""
    merged = Fields(base.place)
    for name, finding in (*base.items(), *changes.items()):
        merged[name] = Fields(finding.place).take(merged.get(name, finding)).take(finding)
    return merged


def _checks(
    inherited: tuple[Fields, ...], changes: tuple[Fields, ...], same_referee: bool, is_solved: bool
) -> tuple[Fields, ...]:
    checks = {check["id"]: check for check in inherited}
    for change in changes:
        if (check := checks.get(change["id"])) is None:
            if "title" not in change and not is_solved:  # a solution's checks are not known yet
                raise change.place.error(
                    f"There is no check `{change['id']}` to change, and a new one needs a `title`. "
                    + suggest(change["id"], checks)
                )
            # An inherited referee has never heard of this check.
            checks[change["id"]] = change
            change["added"] = same_referee
            continue
        if any(key in change for key in _SCRIPTS):
            for key in (*_SCRIPTS, "draws"):
                check.pop(key, None)
        if "agree" in change:
            check.pop("recorded", None)
        check.take(change)
    return tuple(checks.values())


def _check_replacements(replacements: Fields) -> None:
    """Caught later, these mistakes would be reported at a line of the inherited spec."""
    for old, new in replacements.items():
        place = replacements.at(old)
        if re.findall("[«»\n]", old) != re.findall("[«»\n]", new):
            raise place.error("The new words must keep the old ones' «, » and line breaks, and add none.")
        check_placeholders(replacements, old, PLACEHOLDER.findall(old))


def _reword_all(spec: Fields, change: Callable[[str], str]) -> None:
    def deep(value: Any) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, list | tuple):
            return type(value)(map(deep, value))
        if isinstance(value, dict):
            value.update({key: deep(item) for key, item in value.items()})
        return value

    for key in ("settings", "findings", "spellings", "random"):
        deep(spec.get(key))
    if "title" in spec:
        spec["title"] = change(spec["title"])
    if "words" in spec.get("recognise", {}):
        words = spec["recognise"]["words"]
        spec["recognise"]["words"] = tuple(dict.fromkeys((*words, *deep(words))))
    for check in spec.get("checks", ()):
        for game in (check, *check.get("scenarios", ())):
            game.update({key: deep(game[key]) for key in _WORDED_KEYS if key in game})


def _check_settings(base: Fields, variant: Fields) -> None:
    inherited = base.get("settings", {})
    for name, value in variant.get("settings", {}).items():
        place = variant["settings"].at(name)
        if name not in inherited:
            if f"{{{name}}}" not in repr(variant):
                raise place.error(f"Nothing uses a setting named `{name}`. {suggest(name, inherited)}")
        elif wanted := _other_kind(inherited[name], value):
            raise place.error(
                f"`{name}` must be {wanted}, like the `{_as_yaml(inherited[name])}` that it replaces."
                + (" Put the text in quotes." if wanted.endswith("text") else "")
            )


def _other_kind(old: Any, new: Any) -> str:
    """The kind of value that `new` should have been, if it is not."""
    if type(old) is not type(new):
        return "" if (type(old), type(new)) == (float, int) else _KINDS[type(old)]
    if isinstance(old, list) and len({type(item) for item in old}) == 1:
        return next((f"a list with each item {kind}" for item in new if (kind := _other_kind(old[0], item))), "")
    return ""


def _as_yaml(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _check_findings(base: Fields, variant: Fields) -> None:
    """The referee is the same, so it reports the same findings, with the same values."""
    inherited = base.get("findings", {})
    settings = [*base.get("settings", {}), *variant.get("settings", {})]
    named = {check["id"] for spec in (base, variant) for check in spec.get("checks", ())}
    named = (named - set(inherited)) | {f"{name}-check" for name in named & set(inherited)}
    for name, finding in variant.get("findings", {}).items():
        if name in named:
            continue
        if name not in inherited:
            raise finding.place.error(f"There is no finding `{name}` to reword. {suggest(name, inherited)}")
        known = [*PLACEHOLDER.findall(" ".join(map(str, inherited[name].values()))), *settings]
        for key in finding:
            check_placeholders(finding, key, known)


def check_placeholders(fields: Fields, key: str, known: list[str]) -> None:
    for name in PLACEHOLDER.findall(str(fields.get(key, ""))):
        if name not in known:
            raise fields.at(key).error(f"`{{{name}}}` stands for nothing here. {suggest(name, dict.fromkeys(known))}")
