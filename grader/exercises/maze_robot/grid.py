"""What one drawn maze shows, and which symbol a program uses for what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from grader.exercises.maze_robot.layout import Layout
from grader.exercises.maze_robot.maze import Place
from grader.exercises.maze_robot.rules import FLOOR, Rules

_MOST_EXITS = 4


@dataclass(frozen=True)
class Legend:
    robot: str
    exit: str
    walls: frozenset[str]
    crumbs: frozenset[str]
    """Symbols that appear behind the robot."""


@dataclass(frozen=True, eq=False)
class Grid:
    """Frames with the same text share one grid."""

    lines: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    robots: frozenset[Place] = frozenset()
    walls: frozenset[Place] = frozenset()
    exits: frozenset[Place] = frozenset()
    uneven_row: int | None = None


def read_grid(lines: tuple[str, ...], layout: Layout, legend: Legend) -> Grid:
    cells = tuple(layout.cells(line) for line in lines)
    places: dict[str, list[Place]] = {}
    for row, symbols in enumerate(cells):
        for column, symbol in enumerate(symbols):
            places.setdefault(symbol, []).append((row, column))
    uneven = (row for row, line in enumerate(lines) if _is_uneven(line, cells[row], layout))
    return Grid(
        lines,
        cells,
        robots=frozenset(places.get(legend.robot, ())),
        walls=frozenset(place for symbol in legend.walls for place in places.get(symbol, ())),
        exits=frozenset(places.get(legend.exit, ())),
        uneven_row=next(uneven, None),
    )


def _is_uneven(line: str, cells: str, layout: Layout) -> bool:
    if len(cells.rstrip()) > layout.width or layout.mended(line).rstrip() != line.rstrip():
        return True
    # A short row may just have lost its trailing spaces, unless it still has one.
    return len(cells) < layout.width and line.endswith(FLOOR) and bool(line.strip())


def learn_legend(games: Sequence[Sequence[tuple[str, ...]]], wall: str, rules: Rules) -> Legend:
    """`games` holds each game's frames as rows of cells. The robot is the symbol that gets about."""
    drawings = [list(dict.fromkeys("\n".join(frame) for frame in frames)) for frames in games]
    everything = [drawing for game in drawings for drawing in game]
    totals = Counter("".join(everything))
    mean = {symbol: count / len(everything) for symbol, count in totals.items() if symbol not in (wall, "\n")}
    mean.pop(FLOOR, None)
    variety = {symbol: max(_arrangements(symbol, game) for game in drawings) for symbol in sorted(mean)}

    roaming = [symbol for symbol in variety if variety[symbol] > max(1, max(variety.values()) / 2)]
    single = [symbol for symbol in variety if mean[symbol] <= 1 and symbol != rules.exit]
    if variety.get(rules.robot, 0) > 1 or (rules.robot in variety and not roaming):
        robot = rules.robot
    elif roaming:
        robot = min(roaming, key=lambda symbol: (symbol == rules.exit, mean[symbol]))
    elif single and rules.exit in variety:
        robot = single[0]
    else:
        robot = rules.robot if rules.robot != wall else ""

    others = [symbol for symbol in variety if symbol != robot]
    rare = [symbol for symbol in others if mean[symbol] <= _MOST_EXITS and variety[symbol] <= 3]
    way_out = rules.exit if rules.exit in others or not rare else min(rare, key=mean.__getitem__)
    others = [symbol for symbol in others if symbol != way_out]
    crumbs = [symbol for symbol in others if variety[symbol] > 2 and _spreads(symbol, drawings)]
    walls = [symbol for symbol in others if variety[symbol] == 1 and mean[symbol] > _MOST_EXITS]
    if FLOOR not in totals and walls and not roaming:
        walls.remove(max(walls, key=mean.__getitem__))
    return Legend(robot, way_out, frozenset([wall, *walls]), frozenset(crumbs))


def _arrangements(symbol: str, drawings: Sequence[str]) -> int:
    shapes = {
        tuple((row, column) for row, line in enumerate(drawing.split("\n")) for column in _columns(symbol, line))
        for drawing in drawings[:30]
        if symbol in drawing
    }
    return len(shapes)


def _columns(symbol: str, line: str) -> list[int]:
    return [column for column, found in enumerate(line) if found == symbol] if symbol in line else []


def _spreads(symbol: str, games: Sequence[Sequence[str]]) -> bool:
    return any(game[-1].count(symbol) > game[0].count(symbol) + 1 for game in games if game)
