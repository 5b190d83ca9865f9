"""The parts of a spec that only the YAML judge reads, and the mistakes that they can hold."""

import re
from collections.abc import Iterable, Mapping

from grader.spec.model import Chance, Scenario
from grader.spec.rubric import games_of
from grader.spec.shapes import Fields, suggest
from grader.spec.variant import check_placeholders
from grader.spec.wording import PLACEHOLDER

_AS_LISTED = "Write it as it stands under `one_of`, in quotes."


def make_chances(spec: Fields) -> dict[str, Chance]:
    return {name: _chance(name, fields) for name, fields in spec.get("random", {}).items()}


def _chance(name: str, fields: Fields) -> Chance:
    if not PLACEHOLDER.fullmatch(f"{{{name}}}"):
        raise fields.place.error(f"`{name}` cannot stand between braces. Use letters, digits and underscores.")
    if ("between" in fields) == ("one_of" in fields):
        raise fields.place.error(f"Give `{name}` either `between: [1, 6]` or `one_of: [heads, tails]`.")
    shown = fields.get("shown", "")
    if "shown" in fields and (f"{{{name}}}" not in shown or not re.search(r"\w", PLACEHOLDER.sub("", shown))):
        raise fields.at("shown").error(f"`shown` needs some words and `{{{name}}}`, as in `It was {{{name}}}`.")
    if "one_of" in fields:
        if not 1 < len(set(fields["one_of"])) == len(fields["one_of"]):
            raise fields.at("one_of").error("`one_of` needs two or more words. List each one once.")
        return Chance(fields["one_of"], shown)
    ends = fields["between"]
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise fields.at("between").error("`between` takes the lowest number and then the highest: [1, 6].")
    return Chance(range(ends[0], ends[1] + 1), shown)


def watched_names(named: Iterable[str], scenarios: Iterable[Scenario]) -> tuple[str, ...]:
    """A function that a step calls for may be spelt in Java's way or in Python's."""
    names = list(named)
    for name in (step.text for scenario in scenarios for step in scenario.steps if step.kind == "call"):
        camel = re.sub(r"(?<=\w)_([a-z])", lambda found: found[1].upper(), name)
        names += [name, camel, re.sub(r"(?<=[a-z0-9])([A-Z])", r"_\1", name).lower()]
    return tuple(dict.fromkeys(names))


def check_script(check: Fields, chances: Mapping[str, Chance], settings: list[str]) -> None:
    """Refuse a check that no program could pass, or that none could fail."""
    games = games_of(check)
    if "varies" in check:
        _check_varies(check, games, chances)
    elif not games and "agree" not in check:
        raise check.place.error(
            f"Nothing judges the check `{check['id']}`. Give it a `transcript`, `steps`, `varies` or `agree`."
        )
    if "agree" in check and games:
        raise check.at("agree").error("A check with `agree` has no games of its own. Move them to another check.")
    for key in check.get("agree", ()):
        check_placeholders(check["agree"], key, [*chances, *settings])
    for game in games:
        _check_given(game, chances)
        if "steps" in game:
            _check_steps(game, [*game.get("given", ()), *settings])
        elif "transcript" in game:
            _check_transcript(game, [*chances, *settings])
        elif "varies" not in check:
            raise game.place.error("This game expects nothing. Write it as a `transcript`, or as `steps`.")


def _check_varies(check: Fields, games: list[Fields], chances: Mapping[str, Chance]) -> None:
    name, place = check["varies"], check.at("varies")
    if name not in chances:
        raise place.error(f"There is no `{name}` under `random`. {suggest(name, chances)}")
    if not chances[name].shown:
        raise place.error(f"The grader cannot see what `{name}` was. Give it a `shown` under `random`.")
    if "agree" in check or any(game.keys() - {"inputs"} for game in games):
        raise place.error("A check with `varies` takes only `inputs`. Move the rest to another check.")


def _check_transcript(game: Fields, names: list[str]) -> None:
    if name := next((name for name in PLACEHOLDER.findall(game["transcript"]) if name in names), None):
        raise game.at("transcript").error(
            f"A transcript is taken as it is, so `{{{name}}}` is not filled in. Write the value, or use `steps`."
        )
    match = game.get("match", "sample")
    if game.get("tolerance") and match in ("sample", "exact"):
        raise game.at("tolerance").error("A transcript takes a `tolerance` with `match: loose` or `numbers`.")
    if match == "numbers" and not re.search(r"\d", re.sub("«.*»", "", game["transcript"])):
        raise game.at("match").error("This transcript prints no numbers. Use `match: loose`.")


def _check_given(game: Fields, chances: Mapping[str, Chance]) -> None:
    if "given" in game and "draws" in game:
        raise game.at("draws").error("A game has either `given` or `draws`. Remove one of them.")
    for name, wanted in game.get("given", {}).items():
        place = game["given"].at(name)
        if name not in chances:
            raise place.error(
                f"There is no `{name}` under `random`. "
                + (suggest(name, chances) if chances else "Declare it there, or use `grade-kit record`.")
            )
        values = chances[name].values
        for value in wanted if isinstance(wanted, list) else [wanted]:
            if isinstance(values, range) and (type(value) is not int or value not in values):
                raise place.error(
                    f"`{name}` cannot be `{value}`. Give a whole number from {values[0]} to {values[-1]}."
                )
            if not isinstance(values, range) and str(value) not in values:
                advice = suggest(str(value), map(str, values)) if isinstance(value, str) else _AS_LISTED
                raise place.error(f"`{name}` cannot be `{value}`. {advice}")


def _check_steps(game: Fields, known: list[str]) -> None:
    if all("type" in step for step in game["steps"]):
        raise game.at("steps").error("These steps expect nothing. Add one such as `- says: You win`.")
    for step in game["steps"]:
        for key in ("says", "never"):
            if key in step and not re.search(r"\w", step[key]):
                raise step.place.error(f"`{key}` ignores punctuation, so it needs a word. Use `line` or `regex`.")
        if "says" in step:
            known += PLACEHOLDER.findall(step["says"])
        for key in step:
            check_placeholders(step, key, known)
        if "regex" in step:
            try:
                known += re.compile(PLACEHOLDER.sub("x", step["regex"])).groupindex
            except (re.error, OverflowError, RecursionError) as error:
                raise step.place.error(f"This is not a regular expression: {error}. Correct it.") from error
        if "number" in step and not re.fullmatch(r"-?\d*\.?\d+|\{\w+\}", step["number"]):
            raise step.place.error("`number` takes one like 3.14, or a `{name}` in quotes.")
        if "call" in step and not step["call"].isidentifier():
            raise step.place.error("`call` takes a function's bare name. Put its arguments under `with`.")
