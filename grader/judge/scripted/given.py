"""The random values that a scenario asks for: the draws that are likely to give them, and whether a game shows them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from grader.judge.chance import Draws, draw_for, listed
from grader.judge.reading import NUMBER, Value, numbers_in
from grader.judge.scripted.miss import Miss, when
from grader.judge.scripted.phrases import Phrase
from grader.play.game import Game
from grader.spec.model import Chance

Wanted = tuple[str, Value]


class Sighting(NamedTuple):
    value: Value
    at: int


class Astray(NamedTuple):
    """The first value that a game shows otherwise than it is given."""

    miss: Miss
    wanted: Wanted
    shown: Value


class Given:
    def __init__(self, given: Mapping[str, Any], chances: Mapping[str, Chance]) -> None:
        self._chances = chances
        self.lists: dict[str, list[Value]] = {
            name: [each if isinstance(chances[name].values, range) else str(each) for each in _as_list(values)]
            for name, values in given.items()
        }
        self.wanted = in_drawing_order(self.lists)
        self.most_values = max((len(chances[name].values) for name in given), default=0)

    def orders(self) -> Iterator[list[Wanted]]:
        """The usual orders of drawing: in turns or list by list, and with the names either way round."""
        for names in (list(self.lists), list(reversed(self.lists))):
            yield in_drawing_order({name: self.lists[name] for name in names})
            yield [(name, value) for name in names for value in self.lists[name]]

    def draws_for(self, order: Sequence[Wanted], recipes: Mapping[Wanted, float]) -> Draws:
        """Unless the program is known to do otherwise, the lowest draw gives the lowest value."""
        return tuple(recipes.get((name, value), self._usual_draw(name, value)) for name, value in order)

    def shown_in(self, game: Game) -> tuple[int, Astray | None]:
        """How many values the game shows as they are given, and the first that it shows otherwise."""
        agreed, strays = 0, []
        for name, values in self.lists.items():
            shown = sightings(name, self._chances[name], game)
            for index, (value, seen) in enumerate(zip(values, shown, strict=False)):
                if seen.value != value:
                    strays.append(Astray(_astray(name, value, shown[: index + 1], game), (name, value), seen.value))
                    break
                agreed += 1
        return agreed, min(strays, key=lambda astray: astray.miss.at, default=None)

    def _usual_draw(self, name: str, value: Value) -> float:
        values: Sequence[Value] = self._chances[name].values
        return draw_for(values.index(value), len(values))


def in_drawing_order(lists: Mapping[str, Sequence[Value]]) -> list[Wanted]:
    """Several lists take turns.

    >>> [value for _, value in in_drawing_order({"mine": [3, 4], "yours": [5, 1]})]
    [3, 5, 4, 1]
    """
    named = ([(name, value) for value in values] for name, values in lists.items())
    return [pair for pair in chain.from_iterable(zip_longest(*named)) if pair]


def allowed(values: Sequence[int | str]) -> str:
    return f"from {values[0]} to {values[-1]}" if isinstance(values, range) else listed(values)


def sightings(name: str, chance: Chance, game: Game) -> list[Sighting]:
    """Each time that the game tells what it drew."""
    if not chance.shown:
        return []
    phrase, spelt = _shown_phrase(name, chance)
    seen, start = [], 0
    while (found := phrase.find(game.output, start)) and found.end() > start:
        start = found.end()
        for hole, text, at in phrase.captures(found):
            if hole == name and spelt:
                seen.append(Sighting(spelt.get(text.lower(), text), at))
            elif hole == name:
                (number,) = numbers_in(text)
                seen.append(Sighting(int(number) if number.is_integer() else number, at))
    return seen


@lru_cache(maxsize=64)
def _shown_phrase(name: str, chance: Chance) -> tuple[Phrase, dict[str, int | str]]:
    if isinstance(chance.values, range):
        return Phrase(chance.shown, {name: NUMBER.pattern}), {}
    spelt = {str(value).lower(): value for value in chance.values}
    choices = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))
    return Phrase(chance.shown, {name: rf"(?<!\w)(?:{choices})(?!\w)"}), spelt


def _as_list(values: Any) -> list[Any]:
    return values if isinstance(values, list) else [values]


def _astray(name: str, wanted: Value, shown: list[Sighting], game: Game) -> Miss:
    *earlier, seen = shown
    turn = sum(read.at <= seen.at for read in game.reads)
    drawn = [draw.at for draw in game.draws if draw.at <= seen.at]
    if not drawn:
        problem = f"{when(game, turn)}, the {name} is {seen.value}, and nothing was drawn for it."
        return Miss("not-random", f"The {name} is not random", problem, turn, seen.at)
    if earlier and earlier[-1].value == seen.value and len(drawn) < len(shown) and drawn[-1] <= earlier[-1].at:
        problem = f"{when(game, turn)}, the {name} is {seen.value} again, and nothing was drawn since the last one."
        return Miss("not-redrawn", f"The {name} is not drawn afresh", problem, turn, seen.at)
    problem = f"No draws make the {name} {wanted} at the end of the game below. There it is {seen.value}."
    gap = 0 if isinstance(wanted, str) or isinstance(seen.value, str) else abs(wanted - seen.value)
    return Miss("range-short", f"The {name} cannot be {wanted}", problem, turn, seen.at, gap=gap)
