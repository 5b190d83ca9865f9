"""Makes the mouse walk a given route, without assuming how the program uses its draws.

A block of draws that gave a move once is tried for that move again. Where a walk then strays, as it does when a
shuffled list keeps its order, the good part is replayed and other blocks are tried for the step that went wrong.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from grader.exercises.mouse_island.island import LETTERS, trace
from grader.exercises.mouse_island.layouts import AsPrinted, Block, Layout, OneByOne, likely_layouts
from grader.exercises.mouse_island.moves import Gait, Move
from grader.exercises.mouse_island.player import Order, Player, noise
from grader.exercises.mouse_island.reading import Walk

_POOL = 48
_TRIES_A_ROUND = 2
_PATIENCE = 30
"""Tries at one step. Each has about one chance in four."""
_MOST_GAMES = 1500


class Route(NamedTuple):
    moves: tuple[Move, ...]
    limit: int
    needed: int
    """How many of the moves are worth more games. The rest only keep the mouse out of trouble."""


@dataclass
class _Attempt:
    route: Route
    good: list[Block] = field(default_factory=list)
    """Blocks that are known to give the first moves."""
    tries: int = 0
    walk: Walk | None = None
    """Set once the mouse has followed the route for as long as it walked."""


class _Memory:
    """What each block has given, and after which move."""

    def __init__(self, layout: Layout, gait: Gait, walks: Sequence[Walk]) -> None:
        self.layout = layout
        self._gait = gait
        self._gave: dict[Block, Counter[tuple[Move | None, Move]]] = defaultdict(Counter)
        self._ranked: dict[tuple[Move | None, Move], list[Block]] = {}
        first: dict[Move, list[Block]] = defaultdict(list)
        later: dict[Move, list[Block]] = defaultdict(list)
        for walk in walks:
            for index, (block, move) in enumerate(zip(layout.blocks(walk), gait.moves(walk), strict=False)):
                pool = later if index else first
                if len(pool[move]) < _POOL // 4:
                    pool[move].append(block)
                    self._gave[block][None, move] += 1
        # The first step's draws may include some that were made before the walk.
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
            self._ranked[before, move] = sorted(self._later if before else self._first, key=chance, reverse=True)
        return self._ranked[before, move]

    def script(self, route: Route, start: Sequence[Block]) -> list[Block]:
        turns = list(zip([None, *route.moves], route.moves, strict=False))[len(start) :]
        return [*start, *(self.choices(before, move)[0] for before, move in turns)]


class Steering:
    def __init__(self, player: Player, gait: Gait) -> None:
        self._player = player
        self._gait = gait
        self._games = 0
        self._reached: dict[tuple[Move, ...], list[Block]] = {}
        self._memory: _Memory | None = None
        self._patience = 0
        self._choose_layout()

    @property
    def works(self) -> bool:
        return self._memory is not None

    def follow(self, routes: Sequence[Route]) -> list[Walk | None]:
        """For each route a walk that kept to it, to the walk's end or as far as was needed."""
        attempts = [_Attempt(route) for route in routes]
        open_ = attempts if self._memory else []
        while open_ and self._memory and self._games < _MOST_GAMES:
            self._try(self._memory, open_)
            open_ = [attempt for attempt in open_ if not attempt.walk and attempt.tries <= self._patience]
        return [attempt.walk for attempt in attempts]

    def spell(self, letters: str, limit: int) -> Walk | None:
        """A walk that takes these steps, and then goes straight on if the program lets it."""
        moves = [move for letter in letters if (move := self._gait.move_for(letter))]
        if len(moves) < len(letters):
            return None
        return self.follow([Route((*moves, *moves[-1:] * limit), limit, len(moves))])[0]

    def _choose_layout(self) -> None:
        walks = list(self._player.walks)
        # Walks that it has taken, backwards, are new to it and yet ask for no turn that it never takes.
        longest = sorted(walks, key=lambda walk: -len(walk.steps))[:2]
        tests = [tuple(self._gait.moves(walk)[:12][::-1]) for walk in longest]
        routes = [Route(moves, len(moves) + 1, len(moves)) for moves in tests]
        for layout in likely_layouts(self._player.probes):
            if self._passes(layout, walks, routes, patience=0):
                return
        single = 1 - min(self._player.surplus, 0)
        if self._passes(OneByOne(), self._player.roam(24, single), routes, patience=0):
            return
        regular = next(likely_layouts(self._player.probes))
        for layout in (regular, AsPrinted()):
            if self._passes(layout, walks, routes[:1], _PATIENCE):
                return
        self._memory = None

    def _passes(self, layout: Layout, walks: Sequence[Walk], routes: Sequence[Route], patience: int) -> bool:
        self._memory, self._patience = _Memory(layout, self._gait, walks) or None, patience
        self._reached.clear()
        passed = all(walk and walk.steps for walk in self.follow(routes))
        self._patience = max(patience, _TRIES_A_ROUND)
        return passed

    def _try(self, memory: _Memory, attempts: Sequence[_Attempt]) -> None:
        """One round: every open route is played once, or a few times where a step has gone wrong."""
        trials = []
        for attempt in attempts:
            moves = attempt.route.moves
            for length in range(min(attempt.route.needed, len(moves)), len(attempt.good), -1):
                if moves[:length] in self._reached:
                    attempt.good, attempt.tries = self._reached[moves[:length]], 0
                    break
            starts = [attempt.good]
            if attempt.tries and (done := len(attempt.good)) < len(moves):
                # The ranking shifts as we learn, so a fixed order is what makes each try a new one.
                blocks = sorted(memory.choices(moves[done - 1] if done else None, moves[done]))
                picks = range(attempt.tries, attempt.tries + _TRIES_A_ROUND)
                starts = [[*attempt.good, blocks[pick * 19 % len(blocks)]] for pick in picks]
            attempt.tries += len(starts)
            trials += [(attempt, memory.script(attempt.route, start)) for start in starts]
        self._games += len(trials)
        walks = self._player.walk(
            Order(attempt.route.limit, (*memory.layout.draws(script, attempt.route.limit), *noise(0, 24)))
            for attempt, script in trials
        )
        for (attempt, script), walk in zip(trials, walks, strict=True):
            self._review(memory, attempt, script, walk)

    def _review(self, memory: _Memory, attempt: _Attempt, script: list[Block], walk: Walk) -> None:
        moves, wanted = self._gait.moves(walk), attempt.route.moves
        pairs = list(zip(moves, wanted, strict=False))
        kept = next((index for index, (move, want) in enumerate(pairs) if move != want), len(pairs))
        memory.learn(script[: kept + 1], moves[: kept + 1])
        if kept > len(attempt.good):
            attempt.good, attempt.tries = script[:kept], 1
            if self._patience > _TRIES_A_ROUND:
                self._reached.update({wanted[:length]: script[:length] for length in range(1, min(kept, 40) + 1)})
        if kept >= min(attempt.route.needed, len(moves)):
            attempt.walk = attempt.walk or walk
            if self._patience == _TRIES_A_ROUND and all(move.shown in LETTERS for move in wanted):
                walk.course = trace(move.shown for move in wanted)
