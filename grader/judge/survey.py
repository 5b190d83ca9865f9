"""Finds every secret that a program can draw before its first move, in as few games as will do.

A secret is a tuple, such as a cell. The survey chooses *worlds* to play; the referee plays them, and says which
secrets each may hold:

>>> def card_and_coin(draws):
...     return int(draws[0] * 30), int(draws[1] * 2)
>>> def play(worlds):
...     games = [Game(Plan(), End.FINISHED, draws=[Draw(0, 30), Draw(0, 2)]) for _ in worlds]
...     return dict(zip(worlds, games))
>>> survey = Survey(play, outcomes=[30, 2], most_values=30)
>>> survey.secrets |= {world: [card_and_coin(world.draws)] for world in survey.start()}
>>> len(survey.reachable())
60

Most programs make each part of the secret from a draw of its own. Two sweeps show that, and then the other
combinations need not be played. Any other program gets `spread`, and after it games that are left to chance.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import count, permutations, product
from typing import Generic, NamedTuple, TypeVar

from grader.judge.chance import Draws, extremes, is_enumerable, spread
from grader.judge.knobs import cell
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW
from grader.play.game import Game

Secret = TypeVar("Secret", bound=tuple[int, ...])

_FEW_SEEDS = 12
_MORE_SEEDS = 40
_MOST_BATCHES = 12
_FEW_SECRETS = 20
_MOST_REDRAWS_FOLLOWED = 4
_MOSTLY = 0.9
_ENOUGH_OF_A_SWEEP = 0.6


class World(NamedTuple):
    """Games in one world start alike, and so have the same secret.

    >>> World((0.5, 0.5), seed=7).keep_seeds
    False
    """

    draws: Draws
    seed: int
    keep_seeds: bool = False


def opening_outcomes(game: Game) -> list[int]:
    """What each draw before the first move chose between, as in `Draw.outcomes`.

    >>> opening_outcomes(Game(Plan(), End.FINISHED, reads=[Read(0, "U", 1)], draws=[Draw(0, 9), Draw(5, 2)]))
    [9]
    """
    return [draw.outcomes for draw in game.draws[: game.reads[0].draws_before if game.reads else None]]


class Survey(Generic[Secret]):
    """`play` gives a game for each world that could be played. `outcomes` are from `opening_outcomes`, of a game that
    drew nothing again. `most_values` is how many a part of the secret should have.

        survey = Survey(play, min(map(opening_outcomes, games), key=len), most_values=9)
    """

    def __init__(
        self,
        play: Callable[[Sequence[World]], Mapping[World, Game]],
        outcomes: Sequence[int],
        most_values: int,
        keep_seeds: bool = False,
    ) -> None:
        self.secrets: dict[World, Sequence[Secret]] = {}
        """For the referee to fill in: those that each world may hold. Usually there is one."""
        self.is_spread = False
        """Whether the draws have been spread evenly, so that it means something how often each secret came."""
        self._play_worlds, self._outcomes, self._keep_seeds = play, list(outcomes), keep_seeds
        self._side = max(11, most_values + 2)
        self._drawn: dict[World, list[int]] = {}
        self._by_seed: dict[int, World] = {}
        self._seeds = count(100)
        self._batches = 0
        self._known_before = 0

    def start(self) -> list[World]:
        """Plays the first worlds."""
        if len(self._outcomes) != 2 or 0 < math.prod(self._outcomes) <= 4 * self._side:
            return self._spread()
        first, second = map(self._levels, self._outcomes)
        length = max(len(first), len(second))
        sweeps = [
            (first[at * len(first) // length], second[(at + shift) % length * len(second) // length])
            for shift in (length // 3, 0)
            for at in range(length)
        ]
        corners = [(first[0], second[-1]), (first[-1], second[0])]
        # A program may move a secret that is too near the middle, where its player starts.
        across, down = len(first) // 2, len(second) // 2
        beside_the_middle = [
            *product(first[across - 1 : across + 2], [second[down]]),
            *product([first[across]], second[down - 1 : down + 2]),
        ]
        return self._play_and_follow(dict.fromkeys([*sweeps, *corners, *beside_the_middle]))

    def widen(self) -> list[World]:
        """Plays more worlds. There are none if no more could be learnt."""
        known = len(set(self.known()))
        if known < 2:
            return []
        if not self.is_spread:
            return self._spread()
        is_settled = known == self._known_before <= _FEW_SECRETS or self._batches >= _MOST_BATCHES
        if is_settled or self.ways() or self._values_by_part() or not self.is_mostly_known():
            return []
        self._batches, self._known_before = self._batches + 1, known
        return self._play([()] * _MORE_SEEDS)

    def aim(self, secret: Secret) -> list[World]:
        """Plays worlds that may hold this secret: two crossed that each have a part of it, or else more."""
        if self._values_by_part() and secret not in self.reachable():
            return []
        plain = [(draws, known) for draws, known in self._drawn_once() if len(draws) > 1]
        halves = [next((draws for draws, known in plain if known[part] == secret[part]), None) for part in (0, -1)]
        middle = len(self._outcomes) // 2
        crossed = [first[:middle] + second[middle:] for first, second in permutations(halves) if first and second]
        return next(filter(None, (self._play([draws]) for draws in crossed)), None) or self.widen()

    def secret_of(self, world: World) -> Secret | None:
        secrets = self.secrets.get(world, ())
        return secrets[0] if len(secrets) == 1 else None

    def secret_in(self, game: Game) -> Secret | None:
        """That of the world in which a game was played. No two worlds have the same seed."""
        world = self._by_seed.get(game.plan.seed)
        return self.secret_of(world) if world and world.keep_seeds == game.plan.keep_seeds else None

    def world_with(self, secret: Secret) -> World | None:
        """The one that is surest to hold it."""
        fitting = (world for world, secrets in self.secrets.items() if secret in secrets)
        return min(fitting, key=lambda world: len(self.secrets[world]), default=None)

    def known(self) -> list[Secret]:
        """The secret of each world in which it is known."""
        return [secrets[0] for secrets in self.secrets.values() if len(secrets) == 1]

    def is_mostly_known(self) -> bool:
        return len(self.known()) >= _MOSTLY * len(self.secrets)

    def reachable(self) -> set[Hashable]:
        """The secrets seen, and those that follow from each part having a draw of its own."""
        parts = self._values_by_part()
        return {*self.known(), *(product(*parts) if parts else ())}

    def ways(self) -> int | None:
        """How many ways the program's draws can go, if every one of them has been played."""
        is_listed = self.is_spread and self._outcomes and is_enumerable(self._outcomes)
        is_alike = all(drawn == self._outcomes for drawn in self._drawn.values())
        return math.prod(self._outcomes) if is_listed and is_alike else None

    def is_complete(self) -> bool:
        """Whether `reachable` is all that the program can draw, and not only what came up."""
        return bool(self.ways() or self._values_by_part()) and self.is_mostly_known()

    def _levels(self, outcomes: int) -> list[float]:
        if 0 < outcomes <= self._side + 2:
            return [cell(outcome, outcomes) for outcome in range(outcomes)]
        return [LOWEST_DRAW, *(cell(stratum, self._side) for stratum in range(self._side)), HIGHEST_DRAW]

    def _drawn_once(self) -> list[tuple[Draws, Secret]]:
        """The scripts that gave a known secret, with no draw after them."""
        whole = (world for world, drawn in self._drawn.items() if len(world.draws) == len(drawn))
        return [(world.draws, secret) for world in whole if (secret := self.secret_of(world))]

    def _values_by_part(self) -> list[set[int]]:
        """Nothing, unless each part rises or falls with a draw of its own. The sweeps may miss a remainder's values."""
        seen = [(draws, secret) for draws, secret in self._drawn_once() if len(draws) == len(secret) == 2]
        for order in permutations(range(2)) if seen and len(seen) >= _ENOUGH_OF_A_SWEEP * len(self._drawn) else ():
            parts = [sorted({(draws[at], secret[part]) for draws, secret in seen}) for part, at in enumerate(order)]
            if all(map(_is_monotonic, parts)):
                return [{value for _, value in pairs} for pairs in parts]
        return []

    def _spread(self) -> list[World]:
        self.is_spread = True
        if not self._outcomes:
            return self._play([()] * _FEW_SEEDS)
        if is_enumerable(self._outcomes):
            return self._play_and_follow(product(*([cell(each, n) for each in range(n)] for n in self._outcomes)))
        return self._play_and_follow(spread(self._outcomes, self._side))

    def _play_and_follow(self, scripts: Iterable[Draws]) -> list[World]:
        """A program that draws again may be less careful the second time."""
        worlds = self._play(scripts)
        again = [world for world in worlds if len(self._drawn[world]) > len(world.draws)]
        return worlds + self._play(
            world.draws + extreme
            for world in again[:: max(1, len(again) // _MOST_REDRAWS_FOLLOWED)][:_MOST_REDRAWS_FOLLOWED]
            for extreme in extremes(min(len(self._drawn[world]) - len(world.draws), 2))
        )

    def _play(self, scripts: Iterable[Draws]) -> list[World]:
        played = {world.draws for world in self._drawn} - {()}
        new = [draws for draws in scripts if draws not in played]
        games = self._play_worlds([World(draws, next(self._seeds), self._keep_seeds) for draws in new])
        self._drawn |= {world: opening_outcomes(game) for world, game in games.items()}
        self._by_seed |= {world.seed: world for world in games}
        return list(games)


def _is_monotonic(pairs: Sequence[tuple[float, int]]) -> bool:
    values = [value for _, value in pairs]
    return len(dict(pairs)) == len(pairs) and sorted(values) in (values, values[::-1])
