"""A picture's shapes in SVG coordinates, for `picture.html` to draw."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from grader.report.board import Board
from grader.report.characters import clipped
from grader.result import Cell, Mark, Picture

CELL = 24
_MOST_FRAMES = 300
_LONGEST_FRAME = 2000


class Frame(NamedTuple):
    x: int
    y: int
    screen: str


class Drawing:
    """Every x and y is the centre of a cell."""

    def __init__(self, picture: Picture) -> None:
        self.board = board = Board(picture)
        self.title = picture.title
        self.width, self.height = len(board.columns) * CELL, len(board.rows) * CELL
        self.walls = self._squares(mark.cell for mark in board.marks if mark.kind == "wall")
        self.hazards = self._squares(mark.cell for mark in board.marks if mark.kind == "hazard")
        self.badges = [(*self.centre(mark.cell), mark) for mark in board.marks if mark.kind in ("goal", "start")]
        self.legend: list[Mark] = list({(mark.kind, mark.label): mark for mark in board.marks}.values())
        self.wrong = self.centre(board.wrong_cell) if board.wrong_cell and board.holds(board.wrong_cell) else None
        wrong_move = picture.path[board.wrong_step - 1 : board.wrong_step + 1] if board.wrong_step else ()
        moves = dict.fromkeys(board.steps())
        self.walk = "".join(self._arrow(*move) for move in moves if move != wrong_move)
        self.wrong_move = "".join(self._arrow(*move) for move in moves if move == wrong_move)
        self.end = self.centre(picture.path[-1]) if picture.path and board.holds(picture.path[-1]) else None

    def centre(self, cell: Cell) -> Cell:
        column, row = self.board.position(cell)
        return column * CELL + CELL // 2, row * CELL + CELL // 2

    def grid(self) -> str:
        across = (f"M0 {y}h{self.width}" for y in range(0, self.height + 1, CELL))
        down = (f"M{x} 0v{self.height}" for x in range(0, self.width + 1, CELL))
        return "".join((*across, *down))

    def area(self) -> str:
        if not self.board.picture.area:
            return ""
        (left, right), (top, bottom) = map(sorted, zip(*map(self.centre, self.board.picture.area), strict=True))
        half = CELL // 2
        return f"M{left - half} {top - half}H{right + half}V{bottom + half}H{left - half}z"

    def heat(self) -> list[tuple[int, int, int, str, bool]]:
        """x, y, the count, an opacity, and whether the cell is legal."""
        most = max(self.board.heat.values(), default=1)
        return [
            (*self.centre(cell), count, f"{0.12 + 0.43 * count / most:.2f}", self.board.is_legal(cell))
            for cell, count in self.board.heat.items()
        ]

    def frames(self) -> list[Frame]:
        """They end on the wrong step, if there is one."""
        picture, wrong_step = self.board.picture, self.board.wrong_step
        shown = list(zip(picture.path, picture.frames, strict=False))[: None if wrong_step is None else wrong_step + 1]
        return [
            Frame(*self.centre(cell), clipped(screen.strip("\n"), _LONGEST_FRAME))
            for cell, screen in shown[-_MOST_FRAMES:]
        ]

    def description(self) -> str:
        """For a screen reader."""
        board, path = self.board, self.board.picture.path
        parts = [self.title, *(f"{mark.label} at {mark.cell}" for _, _, mark in self.badges)]
        if path:
            parts.append(f"the walk goes from {path[0]} to {path[-1]}")
        if board.wrong_cell:
            parts.append(f"it goes wrong at {board.wrong_cell}")
        if board.heat:
            outside = sum(not board.is_legal(cell) for cell in board.heat)
            parts.append(f"cells reached: {len(board.heat)}, outside the outlined area: {outside}")
        return "; ".join(parts)

    def _squares(self, cells: Iterable[Cell]) -> str:
        corners = ((x - CELL // 2, y - CELL // 2) for x, y in map(self.centre, cells))
        return "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in corners)

    def _arrow(self, start: Cell, end: Cell) -> str:
        """Its head is past the middle, so that a step and its reverse can both be seen."""
        (x, y), (to_x, to_y) = self.centre(start), self.centre(end)
        length = math.hypot(to_x - x, to_y - y)
        dx, dy = round(3 * (to_x - x) / length), round(3 * (to_y - y) / length)
        tip_x, tip_y = (x + to_x) // 2 + dx, (y + to_y) // 2 + dy
        head = f"M{tip_x - dx - dy} {tip_y - dy + dx}L{tip_x} {tip_y}L{tip_x - dx + dy} {tip_y - dy - dx}"
        return f"M{x} {y}L{to_x} {to_y}{head}"
