"""What a program's draws can produce, found by playing it across the whole range of draws."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from grader.api import HIGHEST_DRAW, LOWEST_DRAW, Chance, End, Game, Plan, Program, draw_for
from grader.exercises.scripted.words import sightings

MOST_LISTED = 200
"""With more values than this, only the ends of the range are looked for."""
_FORCED = 8
_BATCH = 100
Value = int | float | str


@dataclass
class Survey:
    name: str
    chance: Chance
    games: list[Game] = field(default_factory=list)
    examples: dict[Value, Game] = field(default_factory=dict)
    recipes: dict[Value, float] = field(default_factory=dict)
    """For a program that draws only once: a draw that gives each value."""
    by_draw: dict[float, Value] = field(default_factory=dict)

    def add(self, games: Sequence[Game]) -> None:
        self.games += games
        for game in games:
            seen = [sighting.value for sighting in sightings(self.name, self.chance, game)]
            for value in seen:
                self.examples.setdefault(value, game)
            if seen and len(game.draws) == 1:
                self.recipes.setdefault(seen[0], game.drawn()[0])
                self.by_draw[game.drawn()[0]] = seen[0]

    @property
    def strays(self) -> list[Value]:
        values = self.chance.values
        return [value for value in self.examples if isinstance(value, float) or value not in values]

    @property
    def missing(self) -> list[Value]:
        values = self.chance.values
        if len(values) <= MOST_LISTED or not isinstance(values, range):
            return [value for value in values if value not in self.examples]
        # Forced draws stop a millionth short of 0 and 1.
        slack = len(values) // 100_000 if self.is_ordered else len(values) // 10
        seen = [value for value in self.examples if isinstance(value, int)]
        return [end for end in (values[0], values[-1]) if not any(abs(value - end) <= slack for value in seen)]

    @property
    def is_ordered(self) -> bool:
        """Whether the value only rises or only falls with the one draw, so that a sweep misses nothing."""
        values = [self.by_draw[draw] for draw in sorted(self.by_draw)]
        once = all(len(game.draws) == 1 for game in self.games)
        return once and len(values) > 20 and sorted(values) in (values, values[::-1])


def survey(program: Program, name: str, chance: Chance, inputs: Sequence[tuple[str, ...]]) -> Survey:
    found = Survey(name, chance)
    count = min(len(chance.values), MOST_LISTED)
    for draws in (_sweep(count), (LOWEST_DRAW, HIGHEST_DRAW)):
        found.add(_play(program, inputs, [(draw,) * _FORCED for draw in draws]))
    # Forcing every draw alike can hide a value, or end the game before it is shown.
    found.add(_play(program, inputs, [()] * 20))
    if not found.examples or not any(game.draws for game in found.games):
        return found
    if any(game.end is End.LIMIT for game in found.games):
        return found  # Each further game could hang too.
    if found.missing or not found.is_ordered:
        found.add(_play(program, inputs, [(draw,) for draw in _sweep(3 * count + 1)]))
    # A fair draw misses a value in this many games about once in a million.
    most = count * (math.log(count) + 14) + 200
    while found.missing and not found.is_ordered and len(found.examples) > 1 and len(found.games) < most + 4 * count:
        found.add(_play(program, inputs, [()] * _BATCH, first_seed=len(found.games)))
    return found


def _sweep(count: int) -> Iterator[float]:
    return (draw_for(index, count) for index in range(count))


def _play(
    program: Program, inputs: Sequence[tuple[str, ...]], scripts: list[tuple[float, ...]], first_seed: int = 0
) -> list[Game]:
    plans = [
        Plan(inputs=lines, draws=draws, seed=first_seed + index)
        for index, draws in enumerate(scripts)
        for lines in inputs
    ]
    return [game for game in program.play_all(plans) if game.end != End.SKIPPED]
