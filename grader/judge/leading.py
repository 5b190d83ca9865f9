"""Leads a program that draws once a step along given routes, at about one game for each, however it uses its draws.

    leader = Leader(play, moves_of, probes, runs)
    heads, tails = leader.follow([Route(("H",) * 9, limit=9, needed=9), Route(("T",) * 9, limit=9, needed=9)])

A block of draws that gave a move once is tried for that move again. Where a run then strays, as it does when a
shuffled list keeps its order, the good part is replayed and other blocks are tried for the step that went wrong.
For one goal that is no row of like steps, `steering` searches instead.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from grader.judge.chance import Draws, noise
from grader.judge.layouts import AsPrinted, Block, Layout, OneByOne, Run, likely_layouts

Move = TypeVar("Move", bound=Hashable)
Played = TypeVar("Played", bound=Run)

_BLOCKS_A_MOVE = 12
_TRIES_A_ROUND = 2
_PATIENCE = 30
"""Tries at one step, which is enough where each has one chance in four."""
_MOST_GAMES = 1500
_TEST_STEPS = 12
_SINGLE_STEPS = 24
_SHARED_STEPS = 40
_SIZE = re.compile(r"(?<![\w.])\d{1,5}(?: ?\* ?\d{1,5})?(?![\w.])")


class Route(NamedTuple, Generic[Move]):
    """The moves for a game of at most `limit` steps.

    >>> Route(tuple("RRRL"), limit=4, needed=3).moves[-1]
    'L'
    """

    moves: tuple[Move, ...]
    limit: int
    needed: int
    """How many of the moves are worth more games. The rest only keep the game out of trouble."""


def largest_size(sources: Iterable[str], below: int) -> int:
    """The largest number in the source that may be an array's size or a cap. Only a longer game runs into it.

    A large one is round, which a year or a seed is not.

    >>> largest_size(["int[] path = new int[25 * 20]; // 2026"], below=10_000)
    500
    """
    found = (size for source in sources for size in _SIZE.findall(re.sub(r"(?<=\d)_(?=\d)", "", source)))
    sizes = (math.prod(map(int, size.split("*"))) for size in found)
    return max((n for n in sizes if n < below and (n < 900 or (n + 1) % 50 <= 2 or n.bit_count() == 1)), default=0)


@dataclass
class _Attempt(Generic[Move, Played]):
    route: Route[Move]
    good: list[Block] = field(default_factory=list)
    """Blocks that are known to give the first moves."""
    tries: int = 0
    run: Played | None = None
    """Set once a game has followed the route for as long as it lasted."""


class _Memory(Generic[Move]):
    """What each block has given, and after which move."""

    def __init__(self, layout: Layout, runs: Iterable[tuple[Run, Sequence[Move]]]) -> None:
        self.layout = layout
        self._gave: dict[Block, Counter[tuple[Move | None, Move]]] = defaultdict(Counter)
        self._ranked: dict[tuple[Move | None, Move], list[Block]] = {}
        first: dict[Move, list[Block]] = defaultdict(list)
        later: dict[Move, list[Block]] = defaultdict(list)
        for run, moves in runs:
            for index, (block, move) in enumerate(zip(layout.blocks(run), moves, strict=False)):
                pool = later if index else first
                if len(pool[move]) < _BLOCKS_A_MOVE:
                    pool[move].append(block)
                    self._gave[block][None, move] += 1
        # The first step's draws may include some that were made before it.
        self._later = list(chain(*later.values())) or list(chain(*first.values()))
        self._first = [*chain(*first.values()), *self._later]

    def __bool__(self) -> bool:
        return bool(self._first)

    def learn(self, blocks: Sequence[Block], moves: Sequence[Move]) -> None:
        self._ranked.clear()
        for block, before, move in zip(blocks, [None, *moves], moves, strict=False):
            self._gave[block][before, move] += 1

    def choices(self, before: Move | None, move: Move) -> list[Block]:
        """The blocks to try for a move, the likeliest first."""

        def chance(block: Block) -> float:
            weights = {key: times * (8 if key[0] == before else 1) for key, times in self._gave[block].items()}
            return (sum(weights[key] for key in weights if key[1] == move) + 0.25) / (sum(weights.values()) + 1)

        if (before, move) not in self._ranked:
            blocks = self._first if before is None else self._later
            self._ranked[before, move] = sorted(blocks, key=chance, reverse=True)
        return self._ranked[before, move]

    def script(self, route: Route[Move], start: Sequence[Block]) -> list[Block]:
        turns = list(zip([None, *route.moves], route.moves, strict=False))[len(start) :]
        return [*start, *(self.choices(before, move)[0] for before, move in turns)]


class Leader(Generic[Move, Played]):
    """`play` gives a run for each pair of a limit and draws, and `moves_of` says what a run's steps were.

    `probes` are short unsteered runs whose limits differ by one, and `runs` all the unsteered ones to learn from.

        leader = Leader(play, lambda run: run.tosses, probes, runs)
    """

    def __init__(
        self,
        play: Callable[[Sequence[tuple[int, Draws]]], list[Played]],
        moves_of: Callable[[Played], Sequence[Move]],
        probes: Sequence[Played],
        runs: Sequence[Played],
    ) -> None:
        self._play, self._moves_of = play, moves_of
        self._games = self._patience = 0
        self._reached: dict[tuple[Move, ...], list[Block]] = {}
        self._memory: _Memory[Move] | None = None
        if not self._find_layout(probes, list(runs)):
            self._memory = None

    @property
    def works(self) -> bool:
        """If not, only unsteered games can show what the program does."""
        return self._memory is not None

    @property
    def is_exact(self) -> bool:
        """Whether a block always gives the same move, so that a route is followed even where no step is shown."""
        return self.works and self._patience == _TRIES_A_ROUND

    def follow(self, routes: Sequence[Route[Move]]) -> list[Played | None]:
        """For each route a run that kept to it, to the run's end or as far as was needed."""
        attempts: list[_Attempt[Move, Played]] = [_Attempt(route) for route in routes]
        unfinished = attempts
        while unfinished and self._memory and self._games < _MOST_GAMES:
            self._play_round(self._memory, unfinished)
            unfinished = [attempt for attempt in unfinished if not attempt.run and attempt.tries <= self._patience]
        return [attempt.run for attempt in attempts]

    def _find_layout(self, probes: Sequence[Played], runs: Sequence[Played]) -> bool:
        # Runs that it has made, backwards, are new to it and yet ask for no turn that it never takes.
        longest = sorted(runs, key=lambda run: -len(run.step_ends))[:2]
        tests = [tuple(self._moves_of(run)[:_TEST_STEPS][::-1]) for run in longest]
        routes = [Route(moves, len(moves) + 1, len(moves)) for moves in tests]
        layouts = list(likely_layouts(probes))
        if any(self._passes(layout, runs, routes) for layout in layouts):
            return True
        falls_short = all(len(run.step_ends) < run.limit for run in probes)
        single = self._play([(1 + falls_short, noise(seed, 80)) for seed in range(_SINGLE_STEPS)])
        if self._passes(OneByOne(), single, routes):
            return True
        return any(self._passes(layout, runs, routes[:1], _PATIENCE) for layout in (layouts[0], AsPrinted()))

    def _passes(self, layout: Layout, runs: Sequence[Played], routes: Sequence[Route[Move]], patience: int = 0) -> bool:
        self._memory = _Memory(layout, ((run, self._moves_of(run)) for run in runs)) or None
        self._patience, self._reached = patience, {}
        passed = all(run and run.step_ends for run in self.follow(routes))
        self._patience = max(patience, _TRIES_A_ROUND)
        return passed

    def _play_round(self, memory: _Memory[Move], attempts: Sequence[_Attempt[Move, Played]]) -> None:
        trials = [(each, memory.script(each.route, start)) for each in attempts for start in self._starts(memory, each)]
        self._games += len(trials)
        filler = noise(0, 24)
        scripts = [(each.route.limit, memory.layout.draws(blocks, each.route.limit)) for each, blocks in trials]
        runs = self._play([(limit, draws + filler) for limit, draws in scripts])
        for (attempt, blocks), run in zip(trials, runs, strict=True):
            self._review(memory, attempt, blocks, run)

    def _starts(self, memory: _Memory[Move], attempt: _Attempt[Move, Played]) -> list[list[Block]]:
        """The good blocks; and where a step has gone wrong, those with each of a few new ones for that step."""
        moves = attempt.route.moves
        lengths = range(min(attempt.route.needed, len(moves), _SHARED_STEPS), len(attempt.good), -1)
        if shared := next((moves[:length] for length in lengths if moves[:length] in self._reached), None):
            attempt.good, attempt.tries = self._reached[shared], 0
        starts = [attempt.good]
        if attempt.tries and (done := len(attempt.good)) < len(moves):
            # The ranking shifts as we learn, so a fixed order is what makes each try a new one.
            blocks = sorted(memory.choices(moves[done - 1] if done else None, moves[done]))
            picks = range(attempt.tries, attempt.tries + _TRIES_A_ROUND)
            starts = [[*attempt.good, blocks[pick * 19 % len(blocks)]] for pick in picks]
        attempt.tries += len(starts)
        return starts

    def _review(self, memory: _Memory[Move], attempt: _Attempt[Move, Played], blocks: list[Block], run: Played) -> None:
        moves, wanted = self._moves_of(run), attempt.route.moves
        pairs = list(zip(moves, wanted, strict=False))
        kept = next((index for index, (move, want) in enumerate(pairs) if move != want), len(pairs))
        memory.learn(blocks[: kept + 1], moves[: kept + 1])
        if kept > len(attempt.good):
            attempt.good, attempt.tries = blocks[:kept], 1
            if self._patience > _TRIES_A_ROUND:
                self._reached |= {wanted[:size]: blocks[:size] for size in range(1, min(kept, _SHARED_STEPS) + 1)}
        if kept >= min(attempt.route.needed, len(moves)):
            attempt.run = attempt.run or run
