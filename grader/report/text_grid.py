"""A picture as a small grid of ASCII characters."""

from grader.report.board import Board
from grader.report.console import Console
from grader.result import Cell, Picture

_ARROWS = {(-1, 0): "<", (1, 0): ">", (0, -1): "^", (0, 1): "v"}


def write_picture(console: Console, picture: Picture, indent: int) -> None:
    board = Board(picture)
    symbols = _symbols(board)
    margin = max((len(str(y)) for y in board.rows), default=0)
    width = max([3, *(len(symbol) + 1 for symbol in symbols.values())])
    room = console.width - indent - margin - 4
    if width * len(board.columns) > room:
        width -= 1
    if width * len(board.columns) > room:
        console.say(f"{picture.title}: widen the window to see this picture.", "faint", indent=indent)
        return
    console.say(picture.title, "faint", indent=indent)
    for y in board.rows:
        row = ""
        for x in board.columns:
            symbol = symbols.get((x, y), "." if board.is_legal((x, y)) else " ")
            opening = "[" if (x, y) == board.wrong_cell else ""
            closing = "]" if (x - 1, y) == board.wrong_cell else ""
            row += closing + (opening + symbol).rjust(width - len(closing))
        row += "]" if (board.columns[-1], y) == board.wrong_cell else ""
        if row.strip():
            console.quote([(row, "")], indent=indent, label=f"{y:>{margin}} ")
    crowded = any(len(str(x)) >= width for x in board.columns)
    ruler = ""
    for place, x in enumerate(board.columns, 1):
        if not crowded or x % 2 == 0:
            ruler += str(x).rjust(place * width - len(ruler))
    console.quote([(ruler, "faint")], indent=indent, label=" " * (margin + 1))
    console.say(", ".join(_legend(board, symbols)), "faint", indent=indent)


def _symbols(board: Board) -> dict[Cell, str]:
    symbols = {cell: f"{'' if board.is_legal(cell) else '!'}{count}" for cell, count in board.heat.items()}
    for start, end in board.steps():
        (x, y), (to_x, to_y) = board.position(start), board.position(end)
        symbols[start] = _ARROWS.get((to_x - x, to_y - y), "*")
    if board.picture.path:
        symbols[board.picture.path[-1]] = "@"
    if board.wrong_cell:
        symbols[board.wrong_cell] = "!"
    return symbols | {mark.cell: mark.symbol[:1] for mark in board.marks}


def _legend(board: Board, symbols: dict[Cell, str]) -> list[str]:
    entries = list(dict.fromkeys(f"{mark.symbol[:1]} {mark.label}" for mark in board.marks))
    shown = set(symbols.values())
    if arrows := "".join(arrow for arrow in (*_ARROWS.values(), "*") if arrow in shown and board.steps()):
        entries.append(f"{arrows} the walk")
    if "@" in shown:
        entries.append("@ its end" if arrows else "@ the last position")
    if board.wrong_cell and board.holds(board.wrong_cell):
        entries.append("[ ] where it went wrong")
    if board.heat:
        entries.append("a number says how often")
    if not all(map(board.is_legal, board.heat)):
        entries.append("! outside the allowed area")
    if board.picture.area and any(
        board.is_legal((x, y)) for x in board.columns for y in board.rows if (x, y) not in symbols
    ):
        entries.append("dots for the allowed area")
    return entries
