"""Learns, from a few short walks, where a program shows each step's number, direction and position.

What a number on a step's line means is told by how it changes.
"""

import re
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from statistics import fmean
from typing import NamedTuple

from grader.api import VALUE, Repeats, Row
from grader.exercises.mouse_island.island import LETTERS, START, Cell, minus

Family = frozenset[tuple[str, ...]]
Rows = list[list[Row]]
"""A family's rows in each of the short walks."""

BRACKETED = re.compile(r"[\[({<]\s*-?\d+(?:\.0)?\s*(?:[,; ]|\]\[)\s*-?\d+(?:\.0)?\s*[\])}>]")

_ENOUGH_STEPS = 8
_PLACES = (*range(8), -1)
"""The last is for a trail of directions that grows by one each step."""
_Y_FIRST = re.compile(r"\by\s*[:=]\s*-?\d+\W+x\s*[:=]", re.IGNORECASE)


class Slot(NamedTuple):
    """Where one fact about a step stands: on which rows, and which of their numbers or directions it is."""

    family: Family
    place: int
    skip: int
    """1 when the first such row shows the start, and not a step."""


class Form:
    def __init__(self, probes: Rows, limits: Sequence[int]) -> None:
        self._limits = limits
        self._repeats = repeats = Repeats(probes, limits, self._shows_start)
        self.has_trail = repeats.has_lists
        self.main = self.number = self.letter = self.cell = None
        families = repeats.families()
        if families and self._merit(main := max(families, key=self._merit)) > repeats.fit(main):
            in_step = [main, *(other for other in families if repeats.keeps_pace(other, main))]
            self.main = Slot(main, 0, repeats.skipped(main))
            self.letter, self.cell, self.number = (self._best(in_step, fact) for fact in _WEIGHTS)
        self.numbers_count_turns = self._numbers_count_turns()
        self.slots = [slot for slot in (self.main, self.number, self.letter, self.cell) if slot]

    def _numbers_count_turns(self) -> bool:
        """Whether some numbers come twice, and yet there are N different ones."""
        if (slot := self.number) is None:
            return False
        columns = [[number_on(row, slot.place) for row in rows] for rows in self._repeats.rows(slot.family)]
        right = fmean(len(set(column)) == limit for column, limit in zip(columns, self._limits, strict=True))
        return right > 0.7 and any(len(set(column)) < len(column) for column in columns)

    def _shows_start(self, walks: Rows) -> bool:
        firsts = [rows[0] for rows in walks if rows]
        if len({row.names for row in firsts}) != 1 or any(row.numbers.count(0) < 2 for row in firsts):
            return False
        has_one_more = fmean(len(rows) > limit for rows, limit in zip(walks, self._limits, strict=True)) > 0.5
        return has_one_more or (not firsts[0].names and any(row.names for row in chain(*walks)))

    def _merit(self, family: Family) -> float:
        return self._repeats.fit(family) + sum(
            weight for fact, weight in _WEIGHTS.items() if self._best([family], fact)
        )

    def _best(self, families: Sequence[Family], score: Callable[[Rows, int], float]) -> Slot | None:
        """The place that scores highest, and above 0. The earlier family wins a tie."""
        best, found = 0.0, None
        for family in families:
            walks = [rows[:_ENOUGH_STEPS] for rows in self._repeats.rows(family) if rows]
            for place in _PLACES if walks else ():
                if (merit := score(walks, place)) > best:
                    best, found = merit, Slot(family, place, self._repeats.skipped(family))
        return found


def number_on(row: Row, place: int) -> int | None:
    # The dash of "Step -1-" is no sign.
    return abs(row.numbers[place]) if 0 <= place < len(row.numbers) else None


def letter_on(row: Row, place: int) -> str | None:
    return row.names[place] if row.names and place < len(row.names) else None


def cell_on(row: Row, place: int) -> Cell | None:
    if not 0 <= place < len(row.numbers) - 1:
        return None
    first, second = row.numbers[place : place + 2]
    return (second, first) if "y" in row.template and _Y_FIRST.search(row.text) else (first, second)


def _as_letter(walks: Rows, place: int) -> float:
    columns = [[letter_on(row, place) for row in rows] for rows in walks]
    letters = {letter for column in columns for letter in column if letter}
    if len(letters) > 1:
        shown = fmean(letter is not None for column in columns for letter in column)
        return len(letters) * shown + any(len(set(column)) > 1 for column in columns) / 2
    # A word that never changes is no direction ("4 steps left"), unless it is a letter or the walks are alike.
    if not letter_on(row := walks[0][0], place):
        return 0
    is_letter = [each.text for each in row.places if each.value][place] in LETTERS.values()
    return 0.1 if is_letter or len({rows[0].text for rows in walks}) == 1 else 0


def _as_cell(walks: Rows, place: int) -> float:
    paths = [[cell for row in rows if (cell := cell_on(row, place))] for rows in walks]
    if 2 * sum(map(len, paths)) <= sum(map(len, walks)):
        return 0
    shifts = [minus(to, at) for path in paths for at, to in pairwise([START, *path])]
    lawful = fmean(shift in LETTERS for shift in shifts)
    varied = len(LETTERS.keys() & shifts) > 2
    row = next(row for row in chain(*walks) if cell_on(row, place))
    first, second = [each for each in row.places if each.word == VALUE][place : place + 2]
    is_marked = re.search(r"\by\b", row.text[first.end : second.start], re.IGNORECASE) or any(
        found.start() <= first.start and second.end <= found.end() for found in BRACKETED.finditer(row.text)
    )
    if is_marked:
        return 1 + lawful + varied
    return lawful + varied if varied and lawful > 0.4 else 0


def _as_number(walks: Rows, place: int) -> float:
    columns = [[number for row in rows if (number := number_on(row, place)) is not None] for rows in walks]
    cell = max(_PLACES, key=lambda other: _as_cell(walks, other)) if any(columns) else 0
    if not any(columns) or (place in (cell, cell + 1) and _as_cell(walks, cell)):
        return 0
    right = fmean(number == step for column in columns for step, number in enumerate(column, start=1))
    rising = [to == at + 1 for column in columns for at, to in pairwise(column)]
    return 0.01 + right + (fmean(rising) if rising else 0)


_WEIGHTS = {_as_letter: 0.15, _as_cell: 0.1, _as_number: 0.05}
"""What it adds to a family's claim to be the steps that it shows each fact."""
