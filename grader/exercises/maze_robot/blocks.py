"""Finding the mazes in a program's output, whatever symbols and size they have."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from grader.exercises.maze_robot.rules import FLOOR, LARGEST_SIDE, SMALLEST_SIDE, Rules

LIST_PUNCTUATION = "[]'\",| \t"
"""What stands round the cells when a row is printed as a list."""

_LONGEST_ROW = 6 * LARGEST_SIDE
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_LINE = re.compile(r"[^\n]*\S[^\n]*")


class Block(NamedTuple):
    """The lines of one maze, and where they stand in the output."""

    start: int
    end: int
    lines: tuple[str, ...]


class BlockFinder:
    """Learns from a sample which characters a program draws with, and then finds its mazes quickly."""

    def __init__(self, sample: Sequence[str], rules: Rules) -> None:
        self._rules = rules
        self._split: dict[str, list[Block]] = {}
        lines = [line for text in sample for line in _LINE.findall(text)]
        self.wall = _wall_symbol(lines, rules)
        alphabet = {self.wall, rules.exit, rules.robot, FLOOR, "\t"}
        runs = [set("".join(run)) for run in _runs(lines, alphabet) if self._is_maze(run)]
        seen = Counter(symbol for run in runs for symbol in run)
        alphabet |= {symbol for symbol, count in seen.items() if 3 * count >= len(runs)}
        self._pattern = _block_pattern(alphabet, self.wall, rules.rows - 2)

    def find(self, text: str) -> list[Block]:
        blocks = []
        for found in self._pattern.finditer(text):
            if (pieces := self._split.get(found[0])) is None:
                pieces = self._split[found[0]] = list(self._mazes_in(found[0]))
            at = found.start()
            blocks += [Block(at + start, at + end, lines) for start, end, lines in pieces]
        return blocks

    def _mazes_in(self, text: str) -> Iterator[Block]:
        """With little or nothing between them, several frames and their banners are found as one."""
        lines = list(re.finditer(r"^.*$", text, re.MULTILINE))
        groups = [list(group) for filled, group in groupby(lines, lambda line: bool(line[0].strip())) if filled]
        double_spaced = all(len(group) == 1 for group in groups)
        if double_spaced or len(lines) <= self._rules.rows:
            groups = [lines]
        for group in groups:
            height = _period([line[0] for line in group], self._rules.rows)
            for first in range(0, len(group), height):
                own = group[first : first + height]
                if self._is_maze([line[0] for line in own]):
                    yield Block(own[0].start(), own[-1].end(), tuple(line[0] for line in own))

    def _is_maze(self, lines: Sequence[str]) -> bool:
        """A few rows with walls in them. One is enough beside a robot or an exit."""
        walled = sum(self.wall in line for line in lines)
        symbols = set("".join(lines)) - {FLOOR}
        is_plain = {self.wall} < symbols <= {self.wall, self._rules.robot, self._rules.exit}
        return walled >= SMALLEST_SIDE - 1 or (is_plain and 1 < len(lines) <= self._rules.rows)


def _runs(lines: Sequence[str], symbols: set[str]) -> list[list[str]]:
    """The stretches of lines that hold no words."""
    drawn = {
        line: len(line) <= _LONGEST_ROW and all(len(set(word) - symbols) < 2 for word in _LETTERS.findall(line))
        for line in set(lines)
    }
    return [list(run) for is_drawn, run in groupby(lines, drawn.__getitem__) if is_drawn]


def _wall_symbol(lines: Sequence[str], rules: Rules) -> str:
    """The right symbol if it is in use, or else the one with which most rows begin."""
    runs = _runs(lines, {rules.wall, rules.exit, rules.robot, "W"})
    rows = [line for run in runs if len(run) >= SMALLEST_SIDE for line in run if len(line) >= SMALLEST_SIDE]
    drawn = "".join(rows)
    is_sparse = set(drawn) <= {rules.wall, rules.exit, rules.robot, FLOOR} and drawn.count(rules.robot) <= len(rows) / 2
    if is_sparse or 2 * sum(rules.wall in row for row in rows) >= len(rows):
        return rules.wall
    firsts = Counter(first for row in rows if (first := row.lstrip(LIST_PUNCTUATION)[:1]))
    return firsts.most_common(1)[0][0] if firsts else rules.wall


def _block_pattern(alphabet: set[str], wall: str, blank_rows: int) -> re.Pattern[str]:
    known, wall = re.escape("".join(sorted(alphabet))), re.escape(wall)
    letter = rf"[^\W\d_{known}]"

    def row(name: str) -> str:
        # Symbols that the sample lacks may turn up later, in a row that has a wall and no word.
        word = rf"(?P<{name}>{letter})(?!(?P={name})){letter}"
        strange = rf"(?=.{{1,{_LONGEST_ROW}}}$)(?=.*[^{known}\n])(?=.*{wall})(?!.*{word}).+"
        return rf"(?=[ \t]*\S)(?:[{known}]{{1,{_LONGEST_ROW}}}$|{strange})"

    # The last row may lack its line end, so that words follow it.
    letters = "".join(symbol for symbol in alphabet if symbol.isalpha())
    word_start = f"(?![{letters}][a-z]{{2}})" if letters else ""
    open_row = rf"(?=[ \t]*{wall}\S*{wall}|(?:{wall} ){{3}})"
    open_row += rf"(?:{word_start}[{known}]){{{2 * SMALLEST_SIDE},{_LONGEST_ROW}}}"
    rows = rf"^{row('first')}(?:(?:\n[ \t]*$){{0,{blank_rows}}}\n{row('next')})+"
    return re.compile(rf"{rows}(?:\n{open_row})?", re.MULTILINE)


def _period(lines: Sequence[str], rows: int) -> int:
    """After how many lines the drawing repeats itself."""
    if len(lines) > 1.5 * rows:
        for period in range(SMALLEST_SIDE + 1, min(2 * LARGEST_SIDE, len(lines) // 2) + 1):
            pairs = list(zip(lines[:200], lines[period:], strict=False))
            if sum(one == other for one, other in pairs) >= 0.75 * len(pairs):
                return period
    return len(lines)
