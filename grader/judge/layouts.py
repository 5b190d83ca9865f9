"""Guesses at which of a game's draws decide which of its steps, for `leading`.

A program that takes two draws for each step may take them in pairs, or as two lists:

>>> steps = [(0.1, 0.2), (0.3, 0.4)]
>>> Regular(2).draws(steps, limit=2), Regular(2, in_lists=True).draws(steps, limit=2)
((0.1, 0.2, 0.3, 0.4), (0.1, 0.3, 0.2, 0.4))
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Protocol

from grader.play.game import Game

Block = tuple[float, ...]
"""The draws of one step."""

_MOST_DRAWS = 4000
_WIDEST = 100


class Run(Protocol):
    """A game of steps, as a referee has read it."""

    @property
    def game(self) -> Game: ...

    @property
    def limit(self) -> int:
        """The most steps that it was asked for."""

    @property
    def step_ends(self) -> Sequence[int]:
        """How much had been printed by the end of each step."""


class Layout(Protocol):
    def blocks(self, run: Run) -> list[Block]:
        """The draws of each step of a run, as far as they can be told."""

    def draws(self, blocks: Sequence[Block], limit: int) -> tuple[float, ...]:
        """The script that gives each step its block."""


@dataclass(frozen=True)
class Regular:
    """Every step takes `width` draws, whether as it goes or all in advance."""

    width: int
    lead: tuple[float, ...] = ()
    """Draws that come first and decide no step."""
    in_lists: bool = False
    """First one draw for every step, then the next one for every step."""
    backwards: bool = False
    surplus: int = 0
    """How many more steps than the limit are drawn in advance."""

    def blocks(self, run: Run) -> list[Block]:
        values = run.game.drawn(min(len(run.game.draws), _MOST_DRAWS))
        places = (self._places(step, run.limit) for step in range(len(run.step_ends)))
        return [tuple(values[at] for at in each) for each in places if min(each) >= 0 and max(each) < len(values)]

    def draws(self, blocks: Sequence[Block], limit: int) -> tuple[float, ...]:
        if self.in_lists or self.backwards:
            blocks = [*blocks, *[blocks[-1]] * (limit + 1)][: limit + self.surplus]
        script = [*self.lead, *[0.5] * (self.width * len(blocks))]
        for step, block in enumerate(blocks):
            for at, value in zip(self._places(step, limit), block, strict=True):
                script[at] = value
        return tuple(script)

    def _places(self, step: int, limit: int) -> list[int]:
        length = limit + self.surplus
        step = length - 1 - step if self.backwards else step
        along, across = (1, length) if self.in_lists else (self.width, 1)
        return [len(self.lead) + step * along + part * across for part in range(self.width)]


class AsPrinted:
    """A step's draws are those since the step before it was printed, however many: it may draw again."""

    def blocks(self, run: Run) -> list[Block]:
        places = [draw.at for draw in run.game.draws[:_MOST_DRAWS]]
        cuts = [0, *(bisect_left(places, end) for end in run.step_ends)]
        values = run.game.drawn(cuts[-1])
        return [values[start:end] for start, end in pairwise(cuts)]

    def draws(self, blocks: Sequence[Block], limit: int) -> tuple[float, ...]:
        return tuple(value for block in blocks for value in block)


class OneByOne(AsPrinted):
    """For a program that both draws again and prints late: only a run of one step shows a step's draws."""

    def blocks(self, run: Run) -> list[Block]:
        return [run.game.drawn()] if len(run.step_ends) == 1 else []


def likely_layouts(probes: Sequence[Run]) -> Iterator[Layout]:
    """The commonest first."""
    longest = max(run.limit for run in probes)
    long = [len(run.game.draws) for run in probes if run.limit == longest]
    short = [len(run.game.draws) for run in probes if run.limit < longest]
    width = round(fmean(long) - fmean(short))
    width = width if 0 < width <= _WIDEST else 1
    spare = max(long) - width * longest
    yield Regular(width)
    yield AsPrinted()
    for lead in range(1, min(spare, 4) + 1):
        yield Regular(width, probes[0].game.drawn(lead))
    surplus = spare // width if abs(spare) == width else 0
    yield Regular(width, backwards=True, surplus=surplus)
    if width > 1:
        yield Regular(width, in_lists=True, surplus=surplus)
    yield from (Regular(other) for other in (1, 2, 3) if other != width)
