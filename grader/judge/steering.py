"""Finds the draws under which a program reaches a goal, however it uses them.

The goal says how far a game got and where its trouble starts. The search keeps the draws that were good, and varies
those that may be to blame. To make a program throw a six:

    def goal(game: Game) -> Progress:
        return Progress(done="6" in game.output, at=len(game.output), said=game.output)

    def play(scripts: Sequence[Draws]) -> list[Game]:
        return program.play_all(Plan(draws=draws, scored=False) for draws in scripts)

    found = steer(play, play([()])[0], goal)

If `found.progress.done` is false, only `found.complete` makes that a fact about the program. Otherwise the search
gave up, which is the judge's trouble and never the student's.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import combinations, groupby, islice, product
from typing import NamedTuple

from grader.judge.knobs import Draws, Knob, knobs_of
from grader.play.game import End, Game

_BATCH = 48
_ALWAYS_SWEPT = 60
"""A draw with no more outcomes than this is swept even if its value seems to be settled."""
_FEW_KNOBS = 3
MOST_JOINT = 1500
_MOST_FACES = 12
_RANDOM_TRIES = 150
_TRIES_PER_REMAINDER = 12
"""A value that is a remainder of a wide draw is missed in so many tries for each value once in 160,000 times."""
_MOST_REMAINDER_TRIES = 4000
_WIDEST_MEANT = 1_000_000
"""A draw of up to so many outcomes may use them all, as a code of six digits does."""
_MOST_HANGS = 12


class Progress(NamedTuple):
    done: bool
    rank: tuple[int, ...] = ()
    """How much was right before the trouble. More is better."""
    at: int = 0
    """Where in the output the trouble shows. Later draws are not to blame."""
    said: Hashable = None
    """What the game shows there, by which a draw is seen to matter."""
    gap: float = 0
    """How far a wrong number is from the one wanted."""
    hints: Sequence[float] = ()
    """Draws that are worth trying first."""
    slips: int = 0
    """How many other things are wrong there."""

    def beats(self, other: "Progress") -> bool:
        return (self.done, self.rank, -self.slips, -self.gap) > (other.done, other.rank, -other.slips, -other.gap)


class Steered(NamedTuple):
    game: Game
    progress: Progress
    complete: bool
    """It reached the goal, or tried all that could have."""
    alternatives: frozenset[Hashable]
    """What these draws and others made the game show at the trouble."""
    games: int


def steer(
    play: Callable[[Sequence[Draws]], list[Game]],
    start: Game,
    goal: Callable[[Game], Progress],
    *,
    values: int = 24,
    most_games: int = 4000,
) -> Steered:
    """`values` is how many different things a fraction may be turned into, such as 6 for a die."""
    search = _Search(play, start, goal, values, most_games)
    while not search.progress.done and search.advance():
        pass
    complete = search.progress.done or search.has_tried_all
    return Steered(search.game, search.progress, complete, search.alternatives, search.games)


class _Search:
    def __init__(
        self,
        play: Callable[[Sequence[Draws]], list[Game]],
        start: Game,
        goal: Callable[[Game], Progress],
        values: int,
        most_games: int,
    ) -> None:
        self._play, self._goal, self._values, self._most_games = play, goal, values, most_games
        self.game, self.progress = start, goal(start)
        self.games = self._hangs = 0
        self._complete = True
        self._is_sampled = False
        self._branches = False
        """Whether some draw decides which draws come after it."""
        self._tried: dict[Draws, Progress] = {}
        self._last_turned: Knob | None = None
        self._chance = random.Random(0)
        self._script: Draws = ()
        self._effects: dict[Knob, list[Progress]] = {}

    @property
    def is_spent(self) -> bool:
        return self.games >= self._most_games or self._hangs > _MOST_HANGS

    @property
    def has_tried_all(self) -> bool:
        return self._complete and not self._is_sampled and not self.is_spent

    @property
    def alternatives(self) -> frozenset[Hashable]:
        tried = (self.progress, *(each for effects in self._effects.values() for each in effects))
        return frozenset(each.said for each in tried if each.rank == self.progress.rank)

    def advance(self) -> bool:
        """Whether some change to the draws got the game further. The cheapest kinds of change come first."""
        self._script = (*self.game.drawn(), *self.game.plan.draws[len(self.game.draws) :])
        self._effects = defaultdict(list)
        self._complete, self._is_sampled, self._branches = True, False, False
        knobs = knobs_of(self.game, self.progress.at, self._last_turned)
        singly = (self._probe_each, self._sweep_each, self._swap_pairs)
        jointly = (self._turn_latest, self._draw_afresh, self._turn_together)
        return any(one_pass(knobs) for one_pass in (*singly, *jointly) if knobs)

    def _probe_each(self, knobs: list[Knob]) -> bool:
        for knob in knobs:
            if self._turn(knob, knob.probes(self._script, self.progress.hints, len(knobs) <= _FEW_KNOBS)):
                return True
            if self._changes_the_trouble(knob) and self._sweep(knob):
                return True
        return False

    def _sweep_each(self, knobs: list[Knob]) -> bool:
        dealt = [knob for knob in knobs if knob.deck and self._matters(knob)]
        # The latest cards are those whose change leaves most of the game as it was.
        places = sorted(dealt, key=lambda knob: min(each.rank for each in self._effects[knob]))[-_FEW_KNOBS:]
        for knob in (
            knob for knob in knobs if (not knob.deck or knob in places) and not self._changes_the_trouble(knob)
        ):
            if knob.size(self._values) > _ALWAYS_SWEPT and len(knobs) > _FEW_KNOBS and not knob.deck:
                if self._turn(knob, knob.nudges(self._script, self._values)):
                    return True
                if not self._is_hidden(knob):
                    continue
            if self._sweep(knob):
                return True
        return False

    def _sweep(self, knob: Knob) -> bool:
        size = knob.size(self._values)
        if self.progress.gap and size > _ALWAYS_SWEPT and self._turn(knob, knob.strides(self._script)):
            return True
        settings = knob.settings(self._values)
        if self._turn(knob, settings):
            return True
        if knob.is_listed or self._is_in_runs(knob, settings):
            return False
        tries = min(_TRIES_PER_REMAINDER * self._values, _MOST_REMAINDER_TRIES)
        matters = self._matters(knob) or len(self.game.draws) <= _FEW_KNOBS
        self._is_sampled |= self._matters(knob) and tries < knob.outcomes <= _WIDEST_MEANT
        return matters and self._turn(knob, [self._chance.random() for _ in range(tries)])

    def _swap_pairs(self, knobs: list[Knob]) -> bool:
        """Two values may each be right, and be used the other way round."""
        plain = [knob for knob in knobs if not knob.deck and self._matters(knob)][:6]
        script = self._script
        return self._try(
            first.set(second.set(script, script[first.index]), script[second.index])
            for first, second in combinations(plain, 2)
        )

    def _turn_latest(self, knobs: list[Knob]) -> bool:
        """The draws of the last throw, together. Two dice may have the right sum and neither the right face."""
        draws = self.game.draws
        latest = [knob for knob in knobs if not knob.deck and draws[knob.index].at == draws[knobs[0].index].at]
        if not 1 < len(latest) <= _FEW_KNOBS or len(latest) == len(knobs):
            return False
        cells = [knob.cells(min(self._values, _MOST_FACES)) for knob in latest]
        is_small = math.prod(map(len, cells)) <= _MOST_FACES**2 * 2
        return is_small and self._try(self._with(latest, each) for each in product(*cells))

    def _draw_afresh(self, knobs: list[Knob]) -> bool:
        """Whole throws at random, since one draw may decide how many follow: whether the hare moves, then how far."""
        places = [draw.at for draw in self.game.draws if draw.at <= self.progress.at]
        are_entangled = self._branches or (len(places) > _FEW_KNOBS and sum(map(self._matters, knobs)) > 1)
        is_short = len(set(places)) <= _FEW_KNOBS and are_entangled
        if not is_short and not (self._branches and places.count(places[-1]) <= 2 * _FEW_KNOBS):
            return False
        first = 0 if is_short else places.index(places[-1])
        count = len(places) - first + _FEW_KNOBS
        tails = ([self._chance.random() for _ in range(count)] for _ in range(_RANDOM_TRIES))
        return self._try((*self._script[:first], *tail) for tail in tails)

    def _turn_together(self, knobs: list[Knob]) -> bool:
        """Draws that act together, as dice do in a sum, may get nowhere one at a time."""
        plain = [knob for knob in knobs if not knob.deck]
        mattering = [knob for knob in plain if self._matters(knob)]
        loose = [knob for knob in knobs if self._is_hidden(knob)]
        # Values that the game has shown need not be varied. But it may have shown only something made of them.
        is_small = len(plain) <= (2 if loose else 1) * _FEW_KNOBS
        choices = (plain, mattering, loose) if is_small else (loose,)
        for group in choices:
            if math.prod(len(knob.cells(self._values)) for knob in group) <= MOST_JOINT:
                cells = product(*(knob.cells(self._values) for knob in group)) if len(group) > 1 else ()
                return self._try(self._with(group, draws) for draws in cells) or self._redraw(mattering[:4])
        self._complete = len(loose) == 1
        return self._redraw(loose) or self._redraw(mattering[:4])

    def _redraw(self, group: list[Knob]) -> bool:
        size = math.prod(knob.size(self._values) for knob in group)
        tries = range(min(_RANDOM_TRIES, 4 * size) if len(group) > 1 else 0)
        return self._try(self._with(group, [self._chance.random() for _ in group]) for _ in tries)

    def _with(self, group: Sequence[Knob], draws: Sequence[float]) -> Draws:
        script = self._script
        for knob, draw in zip(group, draws, strict=True):
            script = knob.set(script, draw)
        return script

    def _turn(self, knob: Knob, settings: Iterable[float]) -> bool:
        scripts = [knob.set(self._script, draw) for draw in settings]
        if self._try(scripts):
            self._last_turned = knob
            return True
        self._effects[knob] += [self._tried[each] for each in scripts if each in self._tried and each != self._script]
        return False

    def _try(self, scripts: Iterable[Draws]) -> bool:
        before = self.progress
        sizes = [draw.outcomes for draw in self.game.draws if draw.at <= before.at]
        for batch in self._new_batches(scripts):
            self.games += len(batch)
            for script, game in zip(batch, self._play(batch), strict=True):
                self._hangs += game.end in (End.LIMIT, End.SKIPPED)
                self._branches |= any(size != draw.outcomes for size, draw in zip(sizes, game.draws, strict=False))
                progress = self._tried[script] = self._goal(game)
                if progress.beats(self.progress):
                    self.game, self.progress = game, progress
            if self.progress is not before:
                return True
        return False

    def _new_batches(self, scripts: Iterable[Draws]) -> Iterator[list[Draws]]:
        new = (script for script in scripts if script not in self._tried and script != self._script)
        while not self.is_spent and (batch := list(dict.fromkeys(islice(new, 4 if self._hangs else _BATCH)))):
            yield batch

    def _matters(self, knob: Knob) -> bool:
        return any((each.rank, each.said) != (self.progress.rank, self.progress.said) for each in self._effects[knob])

    def _changes_the_trouble(self, knob: Knob) -> bool:
        return any(each.rank == self.progress.rank and each.said != self.progress.said for each in self._effects[knob])

    def _is_hidden(self, knob: Knob) -> bool:
        """It matters, and yet the game so far does not tell its value."""
        if knob.deck or not knob.is_listed:  # another setting may well give the same value
            kept = sum(each.rank == self.progress.rank for each in self._effects[knob])
            drops = {each.said for each in self._effects[knob] if each.rank != self.progress.rank}
            if len(drops) > 1 and kept * len(drops) <= len(self._effects[knob]):
                return self._changes_the_trouble(knob)
        return self._matters(knob) and any(each.rank == self.progress.rank for each in self._effects[knob])

    def _is_in_runs(self, knob: Knob, settings: Sequence[float]) -> bool:
        """Whether neighbouring fractions give the same, so that the sweep has passed over no value."""
        shown = [self._tried.get(knob.set(self._script, draw)) for draw in sorted(settings)]
        runs = [key for key, _ in groupby((each.rank, each.said) for each in shown if each)]
        return 1 < len(runs) <= len(set(runs)) + 4
