"""What the two drawings of a picture share: which cells are shown, and where."""

from itertools import pairwise

from grader.result import Cell, Picture

_MOST_CELLS_ACROSS = 61


class Board:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        step = picture.wrong_step
        self.wrong_step = step if step is not None and 0 <= step < len(picture.path) else None
        self.wrong_cell = None if self.wrong_step is None else picture.path[self.wrong_step]
        self.columns = _span(picture.x_range, self.wrong_cell[0] if self.wrong_cell else None)
        rows = _span(picture.y_range, self.wrong_cell[1] if self.wrong_cell else None)
        self.rows = rows[::-1] if picture.y_up else rows
        self.marks = [mark for mark in picture.marks if self.holds(mark.cell)]
        self.heat = {(x, y): count for x, y, count in picture.heat if count > 0 and self.holds((x, y))}

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def is_legal(self, cell: Cell) -> bool:
        if not self.picture.area:
            return cell[0] in _span(self.picture.x_range) and cell[1] in _span(self.picture.y_range)
        low, high = self.picture.area
        return low[0] <= cell[0] <= high[0] and low[1] <= cell[1] <= high[1]

    def position(self, cell: Cell) -> Cell:
        """Column and row, counted from the top left."""
        return cell[0] - self.columns.start, (cell[1] - self.rows.start) * self.rows.step

    def steps(self) -> list[tuple[Cell, Cell]]:
        """The moves that change the cell, in order."""
        moves = pairwise(self.picture.path)
        return [(start, end) for start, end in moves if start != end and self.holds(start) and self.holds(end)]


def _span(ends: tuple[int, int], also: int | None = None) -> range:
    """It grows by a cell or two to take in a step off the grid."""
    low, high = ends
    if also is not None and low - 2 <= also <= high + 2:
        low, high = min(low, also), max(high, also)
    return range(low, high + 1)[:_MOST_CELLS_ACROSS]
