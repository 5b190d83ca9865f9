"""The walks that the referee takes."""

from collections import deque
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import cycle

from grader.api import Cell
from grader.exercises.treasure_hunt.rules import ORIGIN, STEPS, reach

_CORNERS = ("UR", "LD", "UL", "RD", "DR", "LU", "DL", "RU")


def locating(edge: int) -> list[str]:
    """The first shows where the chest is, by the distances. The others serve a program that ends it early."""
    inner = edge - 1
    return [
        "U" + "L" * edge + "R" * 2 * edge,
        "R" * inner + "D" * inner + "U" * 2 * inner,
        "D" * inner + "U" * 2 * inner,
    ]


def leaving(edge: int, turn: int) -> list[str]:
    """Out of one side, and along the border and out at two corners. Four `turn`s take in every side and corner."""
    far = 2 * edge + 6
    corners = _CORNERS[2 * turn % 8 :][:2]
    return ["UDLR"[turn % 4] * far, *(corner[0] * edge + corner[1] * far for corner in corners)]


def exploring(edge: int, turn: int) -> list[str]:
    """For a program with a mistake: out of every side, out after a step back, and everywhere."""
    far = 2 * edge + 6
    there, back = ("RL", "LR", "UD", "DU")[turn % 4]
    return [*(move * far for move in STEPS), there * 2 + back * far, spiral(edge)]


def spiral(edge: int) -> str:
    turns = zip(cycle("RULD"), (length for length in range(1, 2 * edge + 2) for _ in range(2)))
    return "".join(move * length for move, length in turns)[: (2 * edge + 1) ** 2 - 1]


def route(
    start: Cell, goals: Collection[Cell], steps: Mapping[str, Cell], edge: int, avoid: Cell | None = None
) -> str | None:
    """The shortest way to any of the goals, within -edge..edge, by the program's own moves."""
    ways = {start: ""}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell in goals:
            return ways[cell]
        for move, (dx, dy) in steps.items():
            after = (cell[0] + dx, cell[1] + dy)
            if after not in ways and reach(after) <= edge and after != avoid:
                ways[after] = ways[cell] + move
                queue.append(after)
    return None


@lru_cache(maxsize=256)
def tour(chest: Cell, edge: int) -> str:
    """Over every other cell of the cave, and only then onto the chest."""
    moves, here = "", ORIGIN
    for y in range(-edge, edge + 1):
        for x in range(-edge, edge + 1)[:: 1 if y % 2 else -1]:
            if (way := route(here, [(x, y)], STEPS, edge, avoid=chest) if (x, y) != chest else None) is not None:
                moves, here = moves + way, (x, y)
    return moves + (route(here, [chest], STEPS, edge) or "")


def onto(chest: Cell, last_move: str, steps: Mapping[str, Cell], edge: int) -> str | None:
    """To the chest, arriving by that move if the program can."""
    before = (chest[0] - steps[last_move][0], chest[1] - steps[last_move][1])
    way = route(ORIGIN, [before], steps, edge, avoid=chest)
    return route(ORIGIN, [chest], steps, edge) if way is None else way + last_move
