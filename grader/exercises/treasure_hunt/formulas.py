"""The distances that a program might be showing: the right one, and the usual mistakes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from grader.api import Cell
from grader.exercises.treasure_hunt.rules import ORIGIN

_CAN_CANCEL = ("distance-abs-of-sum", "distance-no-abs")


@dataclass(frozen=True, eq=False)
class Formula:
    finding: str
    """Empty for the right one."""
    of: Callable[[int, int], float]
    """The distance, from how far the chest lies to the right of the player and above."""
    player: Callable[[Sequence[Cell], int], Cell] = lambda path, step: path[step]
    """Where it takes the player to be."""
    tolerance: float = 1e-6
    uses_chest: bool = True

    def fitting(self, chests: Sequence[Cell], path: Sequence[Cell], step: int, distance: float) -> Sequence[Cell]:
        x, y = self.player(path, step)
        if not self.uses_chest:
            return chests if self.of(x, y) == distance else ()
        of, tolerance = self.of, self.tolerance
        return [chest for chest in chests if abs(of(chest[0] - x, chest[1] - y) - distance) <= tolerance]

    def is_zero(self, cell: Cell, chest: Cell) -> bool:
        """Many programs win when their distance is 0, wherever a wrong formula makes it so."""
        return self.of(chest[0] - cell[0], chest[1] - cell[1]) == 0 and self.finding in _CAN_CANCEL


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
)
UNKNOWN = Formula("distance-wrong", lambda dx, dy: 0, tolerance=math.inf)
