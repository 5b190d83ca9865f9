"""Finds the mazes in a program's output, whatever symbols and size they have.

A maze has no words in it, so it lies in a stretch between two lines that have. Those stretches repeat, and each is
looked into only once.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from grader.exercises.maze_robot.rules import FLOOR, LARGEST_SIDE, SMALLEST_SIDE, Rules

_LONGEST_ROW = 6 * LARGEST_SIDE
_LIST_PUNCTUATION = "[]'\", \t"


class Block(NamedTuple):
    """The lines of one maze, and where they stand in the output."""

    start: int
    end: int
    lines: tuple[str, ...]


class BlockFinder:
    def __init__(self, sample: Sequence[str], rules: Rules) -> None:
        self._rules = rules
        rows = _likely_rows(sample, rules)
        self.wall = _wall_symbol(rows, rules)
        symbols = {self.wall, rules.exit, rules.robot}.union(*(row for row in rows if self.wall in row))
        self._words = _words("".join(sorted(symbols)))
        # With no wall in it, a line of numbers or of dashes is no row.
        no_row = r".*\d|[-=_*~ ]{5,}$" if self.wall == rules.wall else r".*\d"
        row = rf"(?=.*\S)(?=.*{re.escape(self.wall)}|(?!{no_row})).{{1,{_LONGEST_ROW}}}$"
        self._rows = re.compile(rf"^{row}(?:(?:\n[ \t]*$){{0,{rules.rows - 2}}}\n{row})+", re.MULTILINE)
        self._blocks_in = cache(lambda stretch: list(self._search(stretch)))

    def find(self, text: str) -> list[Block]:
        blocks = []
        at = 0
        for stop, resume in [*(words.span() for words in self._words.finditer(text)), (len(text), 0)]:
            blocks += [Block(at + start, at + end, lines) for start, end, lines in self._blocks_in(text[at:stop])]
            at = resume
        return blocks

    def _search(self, stretch: str) -> Iterator[Block]:
        for run in self._rows.finditer(stretch):
            lines = list(re.compile(r"^.*$", re.MULTILINE).finditer(stretch, *run.span()))
            # Words may run into a last row that lacks its line end. Anything else before them belongs to them.
            if run.end() == len(stretch) and (len(lines) > self._rules.rows or len(lines[-1][0]) < self._rules.columns):
                lines.pop()
                while not lines[-1][0].strip():
                    lines.pop()
            for own in self._apart(lines):
                if self._is_maze(texts := tuple(line[0] for line in own)):
                    yield Block(own[0].start(), own[-1].end(), texts)

    def _apart(self, lines: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
        """With little or nothing between them, several frames and their banners are found as one."""
        groups = [list(group) for filled, group in groupby(lines, lambda line: bool(line[0].strip())) if filled]
        is_one = len(lines) <= self._rules.rows or all(len(group) == 1 for group in groups)
        for group in [lines] if is_one else groups:
            height = _period([line[0] for line in group], self._rules.rows)
            yield from (group[first : first + height] for first in range(0, len(group), height))

    def _is_maze(self, lines: Sequence[str]) -> bool:
        """A few rows with walls in them. One is enough beside a robot or an exit."""
        symbols = set("".join(lines)) - {FLOOR}
        is_plain = {self.wall} < symbols <= {self.wall, self._rules.robot, self._rules.exit}
        return sum(self.wall in line for line in lines) >= SMALLEST_SIDE - 1 or (is_plain and len(lines) > 1)


def _words(symbols: str) -> re.Pattern[str]:
    """From two different letters side by side, neither of them a symbol of the maze, to the end of their line."""
    letter = rf"[^\W\d_{re.escape(symbols)}]"
    return re.compile(rf"({letter})(?!\1){letter}.*")


def _likely_rows(sample: Sequence[str], rules: Rules) -> list[str]:
    words = _words(rules.wall + rules.exit + rules.robot + "W")
    lines = filter(str.strip, "\n".join(text[:20_000] for text in sample).split("\n"))
    runs = [
        list(run) for is_worded, run in groupby(lines, cache(lambda line: bool(words.search(line)))) if not is_worded
    ]
    return [line for run in runs if len(run) >= SMALLEST_SIDE for line in run if len(line) >= SMALLEST_SIDE]


def _wall_symbol(rows: Sequence[str], rules: Rules) -> str:
    """The right symbol if it is in use, or else the one with which most rows begin."""
    drawn = "".join(rows)
    is_sparse = set(drawn) <= {rules.wall, rules.exit, rules.robot, FLOOR} and drawn.count(rules.robot) <= len(rows) / 2
    is_beside_robot = any(rules.robot in row and rules.wall in row for row in rows)
    if is_sparse or is_beside_robot or 2 * sum(rules.wall in row for row in rows) >= len(rows):
        return rules.wall
    firsts = Counter(first for row in rows if (first := row.lstrip(_LIST_PUNCTUATION)[:1]))
    return firsts.most_common(1)[0][0] if firsts else rules.wall


def _period(lines: Sequence[str], rows: int) -> int:
    """After how many lines the drawing repeats itself."""
    if len(lines) > 1.5 * rows:
        for period in range(SMALLEST_SIDE + 1, min(2 * LARGEST_SIDE, len(lines) // 2) + 1):
            pairs = list(zip(lines[:200], lines[period:], strict=False))
            if sum(one == other for one, other in pairs) >= 0.75 * len(pairs):
                return period
    return len(lines) or 1
