"""The distances that a program might show, and its tests for a win: the right ones, and the usual mistakes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from grader.api import Cell
from grader.exercises.treasure_hunt.rules import ORIGIN

WinTest = Callable[[Cell, Cell], bool]
"""Whether a program wins with the player on the first cell, and the chest on the second."""


@dataclass(frozen=True, eq=False)
class Formula:
    finding: str
    """Empty for the right one."""
    of: Callable[[int, int], float]
    """The distance, from how far the chest lies to the right of the player and above."""
    player: Callable[[Sequence[Cell], int], Cell] = lambda path, step: path[step]
    """Where it takes the player to be."""
    chest: Callable[[Cell], Cell] | None = None
    """Where it takes the chest to be, if not where it is."""
    tolerance: float = 1e-6
    uses_chest: bool = True

    def fitting(self, chests: Sequence[Cell], path: Sequence[Cell], step: int, distance: float) -> Sequence[Cell]:
        x, y = self.player(path, step)
        if not self.uses_chest:
            return chests if self.of(x, y) == distance else ()
        of, tolerance = self.of, self.tolerance
        if of is _manhattan and not self.chest:  # most of all the judging is spent here
            return [chest for chest in chests if abs(chest[0] - x) + abs(chest[1] - y) == distance]
        aims = zip(chests, map(self.chest, chests) if self.chest else chests, strict=True)
        return [chest for chest, (to_x, to_y) in aims if abs(of(to_x - x, to_y - y) - distance) <= tolerance]


def _manhattan(dx: int, dy: int) -> float:
    return abs(dx) + abs(dy)


def _signed(x_sign: int, y_sign: int) -> Callable[[int, int], float]:
    """A sign of 0 stands for an axis that does have its abs."""
    return lambda dx, dy: (x_sign * dx if x_sign else abs(dx)) + (y_sign * dy if y_sign else abs(dy))


def _mirrored(x_sign: int, y_sign: int) -> Callable[[Sequence[Cell], int], Cell]:
    """As when a coordinate is added to the chest's, and not subtracted."""
    return lambda path, step: (x_sign * path[step][0], y_sign * path[step][1])


MANHATTAN = Formula("", _manhattan)
FORMULAS = (
    MANHATTAN,
    Formula("distance-stale", _manhattan, player=lambda path, step: ORIGIN),
    Formula("distance-stale", _manhattan, player=lambda path, step: path[max(step - 1, 0)]),
    Formula("distance-from-origin", _manhattan, uses_chest=False),
    Formula("distance-abs-of-sum", lambda dx, dy: abs(dx + dy)),
    Formula("distance-abs-of-sum", lambda dx, dy: abs(dx - dy)),
    *(Formula("distance-no-abs", _signed(*signs)) for signs in product((1, -1, 0), repeat=2) if any(signs)),
    Formula("distance-euclidean", math.hypot, tolerance=0.051),
    Formula("distance-euclidean", lambda dx, dy: int(math.hypot(dx, dy))),
    Formula("distance-euclidean", lambda dx, dy: round(math.hypot(dx, dy))),
    Formula("distance-euclidean", lambda dx, dy: math.ceil(math.hypot(dx, dy))),
    *(Formula("distance-wrong", _manhattan, player=_mirrored(*signs)) for signs in ((-1, 1), (1, -1))),
    Formula("distance-wrong", _manhattan, chest=lambda chest: (chest[0], chest[0])),
    Formula("distance-wrong", _manhattan, chest=lambda chest: (chest[1], chest[1])),
)
UNKNOWN = Formula("distance-wrong", lambda dx, dy: 0, tolerance=math.inf)


def _wins_at_zero(of: Callable[[int, int], float]) -> WinTest:
    return lambda cell, chest: of(chest[0] - cell[0], chest[1] - cell[1]) == 0


ON_THE_CHEST = _wins_at_zero(_manhattan)
WRONG_WIN_TESTS: tuple[WinTest, ...] = (
    lambda cell, chest: cell[0] == chest[0] or cell[1] == chest[1],
    *(_wins_at_zero(of) for of in (lambda dx, dy: dx, lambda dx, dy: dy)),
    *(_wins_at_zero(_signed(*signs)) for signs in ((1, 1), (1, -1), (0, 1), (0, -1), (1, 0), (-1, 0))),
    lambda cell, chest: (abs(cell[0]), abs(cell[1])) == (abs(chest[0]), abs(chest[1])),
    lambda cell, chest: _manhattan(chest[0] - cell[0], chest[1] - cell[1]) <= 1,
    lambda cell, chest: cell == (chest[0], chest[0]),
    lambda cell, chest: cell == (chest[1], chest[1]),
)
