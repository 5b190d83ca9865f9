"""Mazes and other boards, however they are written down.

    >>> [row.cells for row in rows_in_text("#####\\n#S..#\\n#.#E#\\n#####")]
    ['#####', '#S..#', '#.#E#', '#####']

A board is known by where its walls are, so it stays the same with other symbols, as numbers, or in another language.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from grader.languages.text import Text, Token

_LEAST_ROWS = 4
_LEAST_CELLS = 5
_MOST_SYMBOLS = 6
_LINE = re.compile(r"[^\n]+")


class Row(NamedTuple):
    cells: Sequence[str]
    place: Token


def rows_in_code(language: Text, code: Sequence[Token]) -> Iterator[Row]:
    """Each line of a string, and each list of literals."""
    items: list[Token] = []
    for token in code:
        if token.kind == "string" and len(token.text) > _LEAST_CELLS + 1:
            yield from (Row(_cells(line), token) for line in language.string_of(token).split("\n") if line.strip())
        elif token.kind in ("string", "number", "name") or token.text.lower() in ("true", "false"):
            items.append(token)
        elif token.text != "," and items:
            if len(items) >= _LEAST_CELLS:
                place = Token("string", " " * (items[-1].end - items[0].start), items[0].start)
                yield Row([item.text for item in items], place)
            items = []


def rows_in_text(text: str) -> Iterator[Row]:
    return (Row(_cells(line[0]), Token("string", line[0], line.start())) for line in _LINE.finditer(text))


def _cells(line: str) -> str:
    line = line.strip()
    return line[::2] if set(line[1::2]) in ({" "}, {","}) else line


def _without_sentences(rows: list[Row]) -> list[Row]:
    """A message beside the board may happen to be as long as its rows, which are mostly wall and floor."""
    if len(rows) < _LEAST_ROWS:
        return rows
    usual = dict(Counter(cell for row in rows for cell in row.cells).most_common(2))
    return [row for row in rows if 2 * sum(cell in usual for cell in row.cells) > len(row.cells)]


def boards(rows: Iterable[Row]) -> Iterator[tuple[list[int], list[Token]]]:
    """For each board: a number for the walls of each row that has some of its own, and the row's place."""
    for width, equally_long in groupby(rows, key=lambda row: len(row.cells)):
        board = _without_sentences(list(equally_long))
        if width < _LEAST_CELLS or len(board) < _LEAST_ROWS:
            continue
        if len({cell for row in board for cell in row.cells}) <= _MOST_SYMBOLS:
            border = [*board[0].cells, *board[-1].cells]
            wall = max(dict.fromkeys(border), key=border.count)
            inner = [row for row in board if len({cell == wall for cell in row.cells[1:-1]}) == 2]
            yield [hash(tuple(cell == wall for cell in row.cells)) for row in inner], [row.place for row in inner]
