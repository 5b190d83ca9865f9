"""The things that steering can turn: one draw, or one place in a shuffled list.

A shuffle's draws each move two items, so none of them decides the top card. A knob for a place puts any item there
and leaves the others alone:

>>> from grader.judge.knobs import draws_for_order, order_after
>>> order_after(draws_for_order([2, 0, 1]))
[2, 0, 1]
"""

from collections.abc import Sequence
from typing import NamedTuple

from grader.plan import HIGHEST_DRAW, LOWEST_DRAW
from grader.play.game import Game

Draws = tuple[float, ...]

MOST_LISTED = 2000
_MOST_KNOBS = 120
_SMALL_DECK = 6
_OFF_CENTRE = 0.4871
"""A draw of exactly a quarter or a half falls between the branches of programs that are right in every real game."""


def cell(outcome: int, outcomes: int) -> float:
    """A draw that makes `nextInt(outcomes)` give `outcome`."""
    return (outcome + _OFF_CENTRE) / outcomes


class Knob(NamedTuple):
    index: int  # type: ignore[assignment]
    """Which draw; or the first draw of a shuffle."""
    outcomes: int
    deck: bool = False
    place: int = 0

    @property
    def is_listed(self) -> bool:
        return 0 < self.outcomes <= MOST_LISTED

    def size(self, values: int) -> int:
        return self.outcomes if self.is_listed else min(2 * values + 1, MOST_LISTED)

    def settings(self, values: int) -> list[float]:
        """Every outcome, or an even spread of fractions with both ends."""
        size = self.size(values)
        spread = [cell(outcome, size) for outcome in range(size)]
        return spread if self.is_listed else [LOWEST_DRAW, HIGHEST_DRAW, *spread]

    def cells(self, values: int) -> list[float]:
        """One setting for each value that it is likely to have."""
        size = self.outcomes if self.is_listed else values
        return [cell(outcome, size) for outcome in range(size)]

    def probes(self, script: Draws, hints: Sequence[float], thorough: bool) -> list[float]:
        if self.deck:
            order = order_after(script[self.index : self.index + self.outcomes - 1])
            return [cell(order[self.outcomes // 2 - shift], self.outcomes) for shift in (0, 1)]
        now = script[self.index]
        return [*hints, 1 - now, (now + 0.382) % 1, *([LOWEST_DRAW, HIGHEST_DRAW] * thorough)]

    def nudges(self, script: Draws, values: int) -> list[float]:
        step = 1 / (self.outcomes if self.is_listed else values)
        near = [script[self.index] - step, script[self.index] + step]
        return [LOWEST_DRAW, HIGHEST_DRAW, *(draw for draw in near if 0 < draw < 1)]

    def strides(self, script: Draws) -> list[float]:
        """Ever smaller steps to either side, which close in on a number that rises or falls with the draw."""
        steps = (sign / 2**power for power in range(1, 13 if self.is_listed else 20) for sign in (1, -1))
        return [min(max(script[self.index] + step, LOWEST_DRAW), HIGHEST_DRAW) for step in steps]

    def set(self, script: Draws, draw: float) -> Draws:
        if self.deck:
            end = self.index + self.outcomes - 1
            order = order_after(script[self.index : end])
            other = order.index(int(draw * self.outcomes))
            if other == self.place:
                return script
            order[self.place], order[other] = order[other], order[self.place]
            return (*script[: self.index], *draws_for_order(order), *script[end:])
        if self.is_listed:
            if int(draw * self.outcomes) == int(script[self.index] * self.outcomes):
                return script
            draw = cell(int(draw * self.outcomes), self.outcomes)
        return (*script[: self.index], draw, *script[self.index + 1 :])


def order_after(draws: Sequence[float]) -> list[int]:
    """Where the items of a list stand after the shuffle of either language, which is Fisher and Yates's."""
    order = list(range(len(draws) + 1))
    for last, draw in zip(range(len(draws), 0, -1), draws, strict=True):
        other = int(draw * (last + 1))
        order[last], order[other] = order[other], order[last]
    return order


def draws_for_order(wanted: Sequence[int]) -> Draws:
    order, draws = list(range(len(wanted))), []
    for last in range(len(wanted) - 1, 0, -1):
        other = order.index(wanted[last])
        order[last], order[other] = order[other], order[last]
        draws.append(cell(other, last + 1))
    return tuple(draws)


def shuffles(outcomes: Sequence[int]) -> list[tuple[int, int]]:
    """The first draw and the number of items of each shuffle, known by outcomes that count down to 2."""
    found, index = [], 0
    while index < len(outcomes):
        size = outcomes[index]
        counts_down = 2 < size <= MOST_LISTED and outcomes[index + 1 : index + 2] == [size - 1]
        if counts_down and outcomes[index : index + size - 1] == list(range(size, 1, -1)):
            if outcomes[index + size - 1 : index + size] != [1]:  # that is a sample, whose draws each pick one item
                found.append((index, size))
            index += size - 1
        else:
            index += 1
    return found


def knobs_of(game: Game, upto: int, last_turned: Knob | None) -> list[Knob]:
    """Those that were drawn by this point of the output, the likeliest to matter there first."""
    draws = [draw for draw in game.draws if draw.at <= upto]
    decks = shuffles([draw.outcomes for draw in draws])
    dealt = {index for first, size in decks if size > _SMALL_DECK for index in range(first, first + size - 1)}
    knobs = [Knob(index, draw.outcomes) for index, draw in enumerate(draws) if index not in dealt]
    knobs += [Knob(first, size, True, place) for first, size in decks for place in range(size)]

    def likelihood(knob: Knob) -> tuple[int, int, int]:
        if not knob.deck:
            is_next = not last_turned or knob.index > last_turned.index
            return -draws[knob.index].at, not is_next, knob.index if is_next else -knob.index
        if last_turned and last_turned.deck and last_turned.index == knob.index:
            return -draws[knob.index].at, 0, abs(knob.place - last_turned.place)
        return -draws[knob.index].at, 0, min(knob.place, knob.outcomes - 1 - knob.place)

    likeliest = sorted((knob for knob in knobs if knob.outcomes != 1), key=likelihood)
    # The first draws are often a secret that matters all through the game.
    return likeliest[:_MOST_KNOBS] + [knob for knob in likeliest[_MOST_KNOBS:] if knob.index < 2 and not knob.deck]
