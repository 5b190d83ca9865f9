"""Learns, from a few short walks, the form in which a program shows its steps.

The lines that come once a step are the steps' lines, and what a number on them means is told by how it changes.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, pairwise
from statistics import fmean
from typing import NamedTuple

from grader.api import Game
from grader.exercises.mouse_island.island import LETTERS, START, Cell, minus
from grader.exercises.mouse_island.tokens import NUMBER, Line, Shape, Tokeniser

Family = frozenset[Shape]
Rows = list[list[Line]]
"""A family's lines in each of the short walks."""

STEPS_PAST_LIMIT = 120
"""How far a walk that does not stop is read."""
BRACKETED = re.compile(r"[\[({<]\s*-?\d+(?:\.0)?\s*(?:[,; ]|\]\[)\s*-?\d+(?:\.0)?\s*[\])}>]")

_LINES_A_STEP = 40
_MOST_SHAPES = 40
_ENOUGH_STEPS = 8
_PLACES = (*range(8), -1)
"""The last is for a trail of directions that grows by one each step."""
_Y_FIRST = re.compile(r"\by\s*[:=]\s*-?\d+\W+x\s*[:=]", re.IGNORECASE)


class Played(NamedTuple):
    game: Game
    limit: int
    start: int
    """How much had been printed when N was typed."""


class Slot(NamedTuple):
    """Where one fact about a step stands: on which lines, and which of their numbers or directions it is."""

    family: Family
    place: int
    skip: int
    """1 when the first such line shows the start, and not a step."""


class Form:
    def __init__(self, tokeniser: Tokeniser, probes: Sequence[Played]) -> None:
        self.tokeniser = tokeniser
        self._limits = [probe.limit for probe in probes]
        self._probes = [
            [line for _, line in islice(self.lines(probe), probe.limit * _LINES_A_STEP)] for probe in probes
        ]
        self.has_trail = any(len(line.letters) > 1 for lines in self._probes for line in lines)
        self.main = self.number = self.letter = self.cell = None
        families = self._families()
        if families and self._merit(main := max(families, key=self._merit)) > self._fit(main):
            in_step = [main, *(other for other in families if self._keeps_pace(other, main))]
            self.main = Slot(main, 0, self._skip(main))
            self.letter = self._best(in_step, _as_letter)
            self.cell = self._best(in_step, _as_cell)
            self.number = self._best(in_step, _as_number)
        self.numbers_count_turns = self._numbers_count_turns()
        self.slots = [slot for slot in (self.main, self.number, self.letter, self.cell) if slot]

    def lines(self, played: Played) -> Iterator[tuple[int, Line]]:
        most = (played.limit + STEPS_PAST_LIMIT) * _LINES_A_STEP
        return islice(self.tokeniser.lines(played.game, played.start), most)

    def _numbers_count_turns(self) -> bool:
        """Whether some numbers come twice, and yet there are N different ones."""
        if self.number is None:
            return False
        columns = [[number_on(line, self.number.place) for line in row] for row in self._rows(self.number.family)]
        right = fmean(len(set(column)) == limit for column, limit in zip(columns, self._limits, strict=True))
        return right > 0.7 and any(len(set(column)) < len(column) for column in columns)

    def _families(self) -> list[Family]:
        """Each line that may be a step, and the groups of lines that take turns, as one for each direction would."""
        counts = [Counter(line.shape for line in lines if line.numbers or line.letters) for lines in self._probes]
        directions: dict[Shape, set[tuple[str, ...]]] = defaultdict(set)
        for line in chain(*self._probes):
            if line.letters:
                directions[line.shape].add(line.letters)
        repeated = sorted({shape for count in counts for shape, times in count.items() if times > 1})[:_MOST_SHAPES]
        if not repeated and not self.has_trail:
            # Every walk may have ended on its first step.
            repeated = [shape for shape in directions if NUMBER in shape and len(directions[shape]) > 1]
        # Lines that always come together do not take turns, however early the walks end.
        paces = {shape: tuple(map(len, self._rows(frozenset([shape])))) for shape in repeated}
        lone = [shape for shape in repeated if list(paces.values()).count(paces[shape]) == 1]
        partial = {shape for shape in lone if self._fit(frozenset([shape])) < 0.7}
        rare = {shape for shape in directions if not all(shape in count for count in counts)}
        groups = [
            {shape for shape in shapes if size in (None, shape.count(NUMBER))}
            for shapes in (partial, partial | rare)
            for size in (*sorted({shape.count(NUMBER) for shape in partial}), None)
            if partial
        ]
        kin = [{other for other in chain(*counts) if _outline(other) == _outline(shape)} for shape in repeated]
        return list(dict.fromkeys(map(frozenset, [*({shape} for shape in repeated), *kin, *groups])))

    def _rows(self, family: Family) -> Rows:
        skip = self._skip(family)
        return [[line for line in lines if line.shape in family][skip:] for lines in self._probes]

    def _skip(self, family: Family) -> int:
        """Whether the first of its lines shows the mouse at the start, with no step taken."""
        rows = [[line for line in lines if line.shape in family] for lines in self._probes]
        firsts = {row[0] for row in rows if row}
        if len({line.letters for line in firsts}) != 1 or any(line.numbers.count(0) < 2 for line in firsts):
            return 0
        one_more = fmean(len(row) > limit for row, limit in zip(rows, self._limits, strict=True)) > 0.5
        unnamed = not firsts.pop().letters and any(line.letters for line in chain(*rows))
        return int(one_more or unnamed)

    def _fit(self, family: Family) -> float:
        """How nearly its lines come once a step."""
        rows = zip(self._rows(family), self._limits, strict=True)
        return fmean(min(len(row), limit) / max(len(row), limit) for row, limit in rows)

    def _merit(self, family: Family) -> float:
        weights = {_as_letter: 0.15, _as_cell: 0.1, _as_number: 0.05}
        return self._fit(family) + sum(weight for fact, weight in weights.items() if self._best([family], fact))

    def _keeps_pace(self, family: Family, main: Family) -> bool:
        pairs = zip(self._rows(family), self._rows(main), strict=True)
        return not family & main and fmean(0 <= len(ours) - len(theirs) <= 1 for ours, theirs in pairs) > 0.7

    def _best(self, families: Sequence[Family], score: Callable[[Rows, int], float]) -> Slot | None:
        """The place that scores highest, and above 0. The earlier family wins a tie."""
        best, found = 0.0, None
        for family in families:
            rows = [row[:_ENOUGH_STEPS] for row in self._rows(family) if row]
            for place in _PLACES if rows else ():
                if (merit := score(rows, place)) > best:
                    best, found = merit, Slot(family, place, self._skip(family))
        return found


def number_on(line: Line, place: int) -> int | None:
    # The dash of "Step-1" is no sign.
    return abs(line.numbers[place]) if 0 <= place < len(line.numbers) else None


def letter_on(line: Line, place: int) -> str | None:
    return line.letters[place] if line.letters and place < len(line.letters) else None


def cell_on(line: Line, place: int) -> Cell | None:
    if not 0 <= place < len(line.numbers) - 1:
        return None
    first, second = line.numbers[place : place + 2]
    return (second, first) if _Y_FIRST.search(line.text) else (first, second)


def _outline(shape: Shape) -> tuple[Shape, int]:
    return shape[:2], shape.count(NUMBER)


def _as_letter(rows: Rows, place: int) -> float:
    columns = [[letter_on(line, place) for line in row] for row in rows]
    letters = {letter for column in columns for letter in column if letter}
    if len(letters) > 1:
        shown = fmean(letter is not None for column in columns for letter in column)
        return len(letters) * shown + any(len(set(column)) > 1 for column in columns) / 2
    # A word that never changes is no direction ("4 steps left"), unless it is a letter or the walks are alike.
    line = rows[0][0]
    tokens = [token for token in line.tokens if token.letter]
    if not letter_on(line, place):
        return 0
    alike = len({row[0].text for row in rows}) == 1
    return 0.1 if alike or line.text[tokens[place].start : tokens[place].end] in LETTERS.values() else 0


def _as_cell(rows: Rows, place: int) -> float:
    paths = [[cell for line in row if (cell := cell_on(line, place))] for row in rows]
    if 2 * sum(map(len, paths)) <= sum(map(len, rows)):
        return 0
    shifts = [minus(to, at) for path in paths for at, to in pairwise([START, *path])]
    lawful = fmean(shift in LETTERS for shift in shifts)
    varied = len(LETTERS.keys() & shifts) > 2
    line = next(line for row in rows for line in row if cell_on(line, place))
    first, second = [token for token in line.tokens if token.text == NUMBER][place : place + 2]
    marked = re.search(r"\by\b", line.text[first.end : second.start], re.IGNORECASE) or any(
        found.start() <= first.start and second.end <= found.end() for found in BRACKETED.finditer(line.text)
    )
    if marked:
        return 1 + lawful + varied
    return lawful + varied if varied and lawful > 0.4 else 0


def _as_number(rows: Rows, place: int) -> float:
    columns = [[number for line in row if (number := number_on(line, place)) is not None] for row in rows]
    cell = max(_PLACES, key=lambda other: _as_cell(rows, other)) if any(columns) else 0
    if not any(columns) or (place in (cell, cell + 1) and _as_cell(rows, cell)):
        return 0
    right = fmean(number == step for column in columns for step, number in enumerate(column, start=1))
    rising = [to == at + 1 for column in columns for at, to in pairwise(column)]
    return 0.01 + right + (fmean(rising) if rising else 0)
