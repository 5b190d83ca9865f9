"""Reads what a program draws with characters: patterns, boards, bars and a word with letters hidden.

Each becomes one text value, in a spelling that leaves out what is only style:

>>> row_of(" X |   | O ", in_block=True), row_of("* * *", in_block=False), row_of("  ###", in_block=True)
('x_o', '___', '  ___')
>>> [value for _, _, value in glyphs_in("Word: c - t, stars: ***")]
['c_t', '___']
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

BLANK = "_"

_RULE = re.compile(r"[\s\-=+~─━═┼╋┌┐└┘├┤┬┴]+|\s*([*#_])\1{15,}\s*")
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")
_WALL = re.compile(r"[|│]|\]\s*\[")
_CELL = r"(?:[^\W\d]|[*?.#-])"
_SPACED = rf"(?<![^\s:\[(]){_CELL}(?: {{1,2}}{_CELL}){{2,}}(?![^\s,\])])"
_UNSPACED = r"(?<![^\s:\[('\"])(?=[^\W\d_]*[_*-])(?:[^\W\d]|[*-]){3,}(?![^\s,.\])'\"])"
_BAR = r"(?<![^\s:|])(?:[*#█■]+(?=\s*$|\s+\()|[*#█■]{2,}(?=\s+\d))"
_GLYPHS = re.compile(f"{_SPACED}|{_BAR}|{_UNSPACED}")
_TWO_JOINED = re.compile(r"[A-Z] [a-z] [A-Z]")
"""Many languages have a word of one letter for "and", as in `K y Q`."""
_CELLS = re.compile(r"\s*\S(?: +\S){2,}\s*")
_MASK = re.compile(r"\s*(?:[^\W\d] ?){3,}")
_PLACEHOLDER = re.compile(r"[^\w ]")


def is_rule(line: str) -> bool:
    """Whether a line only sets other lines apart."""
    return bool(_RULE.fullmatch(line))


@lru_cache(maxsize=8192)
def is_drawn(line: str) -> bool:
    """Whether a line is a row of a picture, and neither words nor numbers."""
    if _WORD.search(line):
        return False
    if re.search(r"\d", line):
        return bool(_WALL.search(line)) and not re.search(r"\d[\d.]|[*#█]", line)
    return bool(re.search(r"[^\s>:?]", line))


def with_grids(lines: Sequence[str], are_drawn: Sequence[bool]) -> list[bool]:
    """All rows of a grid are drawn if it has marks among its digits, as a field of mines has."""
    drawn: list[bool] = []
    for width, group in groupby(lines, key=lambda line: len(line.split()) if _CELLS.fullmatch(line) else 0):
        rows = list(group)
        drawn += [bool(width) and len(rows) > 2 and _has_marks_among_digits(rows)] * len(rows)
    return [in_grid or is_drawn for in_grid, is_drawn in zip(drawn, are_drawn, strict=True)]


def _has_marks_among_digits(lines: Sequence[str]) -> bool:
    rows = ["".join(line.split()) for line in lines]
    is_numbered = all(row[:1].isdecimal() for row in rows)
    has_digits = any(re.search(r"\d", row[is_numbered:]) for row in rows)
    return has_digits and any(re.search(r"[*#.?@■]", row) for row in rows)


def blocks_in(lines: Sequence[str], are_drawn: Sequence[bool]) -> list[bool]:
    """For each line, whether it is one of several rows of a picture. A half-hidden word under a picture is not."""
    if not any(are_drawn):
        return list(are_drawn)
    drawn = [False, *are_drawn, False]
    masks = [False, *(bool(_MASK.fullmatch(line)) for line in lines), False]
    rows = [drawn[at] and (not masks[at] or masks[at - 1] or masks[at + 1]) for at in range(len(lines) + 1)] + [False]
    return [rows[at] and (rows[at - 1] or rows[at + 1]) for at in range(1, len(lines) + 1)]


def row_of(line: str, in_block: bool) -> str:
    """In a block of several rows, where each mark stands is part of the picture."""
    if len(cells := _WALL.split(line)) > 2 and all(len(cell.strip(" []")) < 2 for cell in cells):
        if line.strip().startswith(("|", "│")) and line.strip().endswith(("|", "│")) and len(cells) > 4:
            cells = cells[1:-1]
        marks = (cell.strip(" []").casefold() for cell in cells)
        row = "".join(BLANK if not mark or mark in ".-~0123456789" else mark for mark in marks)
    else:
        row = line.rstrip() if in_block else "".join(line.split())
    if len(set(_PLACEHOLDER.findall(row))) == 1 and not (len(cells) > 2 and BLANK in row):
        row = re.sub(r"[*#.?█■-]", BLANK, row)
    return row.casefold()


def glyphs_in(line: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and value of each bar, and of each word that is spelt out or partly hidden."""
    for found in (found for found in _GLYPHS.finditer(line) if not _TWO_JOINED.fullmatch(found[0])):
        yield found.start(), found.end(), _PLACEHOLDER.sub(BLANK, found[0]).replace(" ", "").casefold()
