"""The routes that try every bridge, every side, the shore, the inland cells and each ending on step N."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import cycle, islice
from typing import Generic, TypeVar

from grader.api import Route
from grader.exercises.mouse_island.island import DIRECTIONS, START, Cell, Island, minus, plus, square
from grader.exercises.mouse_island.moves import Gait, Move

Way = TypeVar("Way")

_SLACK = 6
"""Steps to spare after an ending, so that a wrong limit does not get mixed up with it."""


class Atlas(Generic[Way]):
    """Finds ways over the island with whatever moves there are."""

    def __init__(self, island: Island, shifts: Mapping[Way, Cell], start: Cell = START) -> None:
        self.island = island
        self.shifts = shifts
        self.start = start
        self._inland = square(island.edge - 1)
        self._trees = cache(self._tree)

    def way(self, goal: Cell, start: Cell | None = None) -> tuple[Way, ...] | None:
        """A shortest way with few turns. It keeps off the shore if it can, where a program may end too early."""
        start = self.start if start is None else start
        if single := [move for move, shift in self.shifts.items() if plus(start, shift) == goal]:
            return (single[0],)
        inland = self._trees(start, self._inland)
        befores = [(minus(goal, shift), move) for move, shift in self.shifts.items()]
        ways = [(*inland[cell], move) for cell, move in befores if cell in inland and cell in self.island.land]
        return inland.get(goal) or min(ways, key=len, default=None) or self._trees(start, self.island.land).get(goal)

    def through(self, *goals: Cell) -> tuple[Way, ...] | None:
        moves: tuple[Way, ...] = ()
        for start, goal in zip((self.start, *goals), goals, strict=False):
            if (leg := self.way(goal, start)) is None:
                return None
            moves += leg
        return moves

    def onward(self, cell: Cell, steps: int, cost: Callable[[Cell], float]) -> tuple[Way, ...]:
        """Each step is the one that leads to the cheapest cell."""
        moves = []
        for _ in range(steps):
            costs = {move: cost(plus(cell, shift)) for move, shift in self.shifts.items()}
            moves.append(min(costs, key=costs.__getitem__))
            cell = plus(cell, self.shifts[moves[-1]])
        return tuple(moves)

    def _tree(self, start: Cell, allowed: frozenset[Cell]) -> dict[Cell, tuple[Way, ...]]:
        """A shortest way to each cell that can be reached over the allowed ones."""
        ways: dict[Cell, tuple[Way, ...]] = {start: ()}
        waiting = deque([start])
        while waiting:
            x, y = cell = waiting.popleft()
            for move, (across, up) in self.shifts.items():
                if (there := (x + across, y + up)) not in ways:
                    ways[there] = (*ways[cell], move)
                    if there in allowed:
                        waiting.append(there)
        return ways


def plan_routes(island: Island, gait: Gait, surplus: int, longest: int) -> list[Route[Move]]:
    """Where positions and letters disagree either may be the truth, so there are routes for both."""
    atlases = [Atlas(island, {move: move.shown for move in gait.options}, gait.start)]
    named = Atlas(island, {move: move.named for move in gait.options})
    if any(move.letter for move in gait.options) and (named.shifts, START) != (atlases[0].shifts, gait.start):
        atlases.append(named)
    late = int(surplus == -1)
    routes = (route for atlas in atlases for route in (*_routes(atlas, late), *_tour(atlas, longest)))
    return list(dict.fromkeys(routes))


def _routes(atlas: Atlas[Move], late: int) -> Iterator[Route[Move]]:
    """`late` is 1 for a program that takes its last step on N - 1."""
    island = atlas.island

    def ending_there(*goals: Cell) -> Iterator[Route[Move]]:
        if moves := atlas.through(*goals):
            yield Route(moves + _homeward(atlas, goals[-1], 2), len(moves) + late, len(moves))

    def turning_back(*goals: Cell) -> Iterator[Route[Move]]:
        if moves := atlas.through(*goals):
            yield Route(moves + _homeward(atlas, goals[-1], _SLACK + 1), len(moves) + _SLACK, len(moves))

    def going_on(goal: Cell, side: Cell) -> Iterator[Route[Move]]:
        if moves := atlas.through(goal):
            steps = island.edge + _SLACK
            out = atlas.onward(goal, steps + 1, lambda cell: -cell[0] * side[0] - cell[1] * side[1])
            yield Route(moves + out, len(moves) + steps, len(moves))

    for bridge in island.bridges:
        yield from turning_back(bridge)
        yield from ending_there(bridge)
    for side in DIRECTIONS.values():
        for hand in (1, -1):
            near, far = hand, hand * (island.edge - 1)
            yield from going_on(_beyond(side, island.dry + 1, near), side)
            yield from going_on(_beyond(side, island.dry + 1, far), side)
            shore = [_beyond(side, island.dry, along) for along in range(near, far + hand, hand)]
            yield from (turning_back if hand > 0 else ending_there)(*shore)
            yield from (ending_there if hand > 0 else turning_back)(*shore)
        yield from ending_there(_beyond(side, island.dry + 1, 1))
    yield from turning_back(_beyond(DIRECTIONS["R"], island.dry + 1, 1))
    yield from turning_back(_beyond(DIRECTIONS["R"], 1, 0), START)


def _tour(atlas: Atlas[Move], steps: int) -> Iterator[Route[Move]]:
    """A long walk over every inland cell."""
    reach = min(atlas.island.edge - 1, 8)
    corners = [(x, y) for y in range(-reach, reach + 1) for x in (-reach, reach)[:: 1 if y % 2 else -1]]
    if moves := atlas.through(*corners):
        rest: Sequence[Move] = _homeward(atlas, corners[-1], 4 * reach)
        limit = max(steps, len(moves))
        yield Route((*moves, *rest, *islice(cycle(rest[-2:]), limit))[: limit + 1], limit, 0)


def _homeward(atlas: Atlas[Move], cell: Cell, steps: int) -> tuple[Move, ...]:
    home = (1, 2)  # not the start, which a faulty program may take for a bridge
    return atlas.onward(cell, steps, partial(math.dist, home))


def _beyond(side: Cell, out: int, along: int) -> Cell:
    return side[0] * out + abs(side[1]) * along, side[1] * out + abs(side[0]) * along
