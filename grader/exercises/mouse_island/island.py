"""The island, and what is due where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import accumulate, product
from typing import Any

Cell = tuple[int, int]

START: Cell = (0, 0)
DIRECTIONS: dict[str, Cell] = {"R": (1, 0), "L": (-1, 0), "U": (0, 1), "D": (0, -1)}
LETTERS: dict[Cell, str] = {shift: letter for letter, shift in DIRECTIONS.items()}


class Fate(Enum):
    """A way for a walk to end. Its value is the check that it belongs to."""

    ESCAPE = "bridges"
    FALL = "water"
    STUCK = "limit"


def plus(cell: Cell, shift: Cell) -> Cell:
    return cell[0] + shift[0], cell[1] + shift[1]


def minus(cell: Cell, other: Cell) -> Cell:
    return cell[0] - other[0], cell[1] - other[1]


def ring(cell: Cell) -> int:
    return max(abs(cell[0]), abs(cell[1]))


def square(reach: int) -> frozenset[Cell]:
    span = range(-reach, reach + 1)
    return frozenset(product(span, span))


def written(cell: Cell) -> str:
    return f"[{cell[0]},{cell[1]}]"


def trace(shifts: Iterable[Cell]) -> list[Cell]:
    """The start, and the cell after each step."""
    return list(accumulate(shifts, plus, initial=START))


@dataclass(frozen=True)
class Island:
    edge: int
    dry: int
    """The outermost ring of land."""
    bridges: tuple[Cell, ...]

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "Island":
        edge = settings["edge"]
        bridges = tuple((x * edge, y * edge) for x, y in settings["bridges"])
        return cls(edge, edge if settings["shore_is_land"] else edge - 1, bridges)

    @cached_property
    def land(self) -> frozenset[Cell]:
        """The cells on which the walk goes on."""
        return square(self.dry).difference(self.bridges)

    def fate_at(self, cell: Cell) -> Fate | None:
        return None if cell in self.land else Fate.ESCAPE if cell in self.bridges else Fate.FALL

    def first_end(self, path: list[Cell], limit: int) -> tuple[int, Fate] | None:
        """The step on which a walk along `path` has to end, and how. None if `path` stops short of it."""
        for step, cell in enumerate(path[1 : limit + 1], start=1):
            if fate := self.fate_at(cell):
                return step, fate
        return (limit, Fate.STUCK) if len(path) > limit else None

    def cells(self, at_ring: int) -> list[Cell]:
        return sorted(square(at_ring) - square(at_ring - 1))
