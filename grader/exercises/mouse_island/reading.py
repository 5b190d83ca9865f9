"""Reads a game as steps, and remarks between them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import NamedTuple, TypeVar

from grader.api import VALUE, Game, Row, RowReader
from grader.exercises.mouse_island.form import Family, Form, Slot, cell_on, letter_on, number_on
from grader.exercises.mouse_island.island import Cell

Fact = TypeVar("Fact")

_STEPS_PAST_LIMIT = 120
"""How far a walk that does not stop is read."""
_ROWS_A_STEP = 40
_LONGEST_LINE = 20_000
_LINE = re.compile(r"[^\n]+")
_NEXT_STEP = re.compile(r"(?=(?:Step|Move) ?#?\d+ ?[:)-])(?<=[\d\])\s,;|.])")
_ENDS_WITH_X = re.compile(r"\bx\b[a-z :=-]{0,16}\d+\W*$", re.IGNORECASE)
_STARTS_WITH_Y = re.compile(r"[^\d\n]{0,20}\by\b[a-z :=-]{0,16}\d", re.IGNORECASE)


class Step(NamedTuple):
    """What a step shows. A program in its own words may leave out any of the first three."""

    number: int | None
    letter: str | None
    cell: Cell | None
    end: int
    """How much had been printed by the end of it."""


class Remark(NamedTuple):
    """A line that is not a step."""

    after: int
    """The number of steps before it."""
    row: Row
    end: int


@dataclass(eq=False)
class Walk:
    game: Game
    limit: int
    steps: list[Step] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    course: list[Cell] = field(default_factory=list)
    """The path along which it was led, where that is certain."""

    @property
    def step_ends(self) -> list[int]:
        return [step.end for step in self.steps]

    def line_end(self, step: int) -> int:
        """How much had been printed by the end of that step's line."""
        end = self.steps[step - 1].end if step else 0
        return end + len(self.game.output[end : end + 80].partition("\n")[0])


class WalkReader:
    """It learns the program's form from `probes`: short games, each with its N."""

    def __init__(self, reader: RowReader, probes: Sequence[tuple[Game, int]]) -> None:
        self._row = reader.row
        rows = [[row for _, row in self._rows(game, limit)] for game, limit in probes]
        self._form = Form(rows, [limit for _, limit in probes])
        self._templates = {template for slot in self._form.slots for template in slot.family}
        self._heads = sorted((each for each in self._templates if each.count(VALUE) > 1), key=len, reverse=True)

    def walk(self, game: Game, limit: int) -> Walk:
        form, walk = self._form, Walk(game, limit)
        if form.main is None:
            return self._with_trail(walk)
        shown: dict[Family, list[tuple[int, Row]]] = {slot.family: [] for slot in form.slots}
        taken = -form.main.skip
        for at, row in self._parted(self._rows(game, limit + _STEPS_PAST_LIMIT)):
            if taken > limit + _STEPS_PAST_LIMIT:
                break
            if row.template not in self._templates:
                walk.remarks.append(Remark(max(taken, 0), row, at + len(row.text)))
            taken += row.template in form.main.family
            for family, rows in shown.items():
                if row.template in family:
                    rows.append((at + row.places[-1].end, row))

        def column(slot: Slot | None, read: Callable[[Row, int], Fact]) -> list[Fact | None]:
            facts = [read(row, slot.place) for _, row in shown[slot.family][slot.skip :]] if slot else []
            return [*facts, *[None] * taken]

        ends = [0] * taken
        for family, skip in {(slot.family, slot.skip) for slot in form.slots}:
            for index, (end, _) in enumerate(shown[family][skip : skip + max(taken, 0)]):
                ends[index] = max(ends[index], end)
        facts = column(form.number, number_on), column(form.letter, letter_on), column(form.cell, cell_on)
        walk.steps = list(map(Step, *facts, ends))
        return _merged(walk) if form.numbers_count_turns else walk

    def _rows(self, game: Game, most_steps: int) -> Iterator[tuple[int, Row]]:
        """Each line after N that says something, with its place in the output."""
        rows = ((at, self._row(text)) for at, text in _with_whole_positions(game, _lines(game)))
        return islice((each for each in rows if each[1].places), most_steps * _ROWS_A_STEP)

    def _parted(self, rows: Iterator[tuple[int, Row]]) -> Iterator[tuple[int, Row]]:
        """Parts a step from what follows on its line, such as "Step 7: R [7,0] - a bridge!"."""
        for at, row in rows:
            heads = () if row.template in self._templates else self._heads
            if heads and (head := next((each for each in heads if row.template[: len(each)] == each), None)):
                cut = [place for place in row.places if place.word][len(head)].start
                yield at, self._row(row.text[:cut])
                yield at + cut, self._row(row.text[cut:])
            else:
                yield at, row

    def _with_trail(self, walk: Walk) -> Walk:
        """Where no line comes once a step, the steps may stand in a row, such as "Path: RRLUR"."""
        rows = list(self._rows(walk.game, walk.limit + _STEPS_PAST_LIMIT))
        stretches = [
            (at, row, list(places))
            for at, row in (rows if walk.limit and self._form.has_trail else ())
            for is_wordless, places in groupby(row.places, lambda place: place.word in ("", VALUE))
            if is_wordless and row.names
        ]
        if stretches:
            start, trail, places = max(stretches, key=lambda found: sum(not place.word for place in found[2]))
            if directions := [place for place in places if not place.word]:
                numbers = self._row(trail.text[places[0].start : places[-1].end]).numbers
                each = 0 if len(numbers) % len(directions) else len(numbers) // len(directions)
                for index, place in enumerate(directions):
                    own = numbers[index * each : (index + 1) * each]
                    number, cell = own[0] if each % 2 else None, (own[-2], own[-1]) if each > 1 else None
                    walk.steps.append(Step(number, str(place.value), cell, start + place.end))
                since, upto = places[0].start, (places if each else directions)[-1].end
                rest = start + upto - since, self._row(trail.text[:since] + trail.text[upto:])
                rows = [rest if at == start else (at, row) for at, row in rows]
        for at, row in rows:
            end = at + len(row.text)
            walk.remarks.append(Remark(len(walk.steps) if walk.steps and walk.steps[0].end <= end else 0, row, end))
        return walk


def _lines(game: Game) -> Iterator[tuple[int, str]]:
    """The lines after N, and the steps of a program that forgot to end its lines."""
    for found in _LINE.finditer(game.output, game.reads[0].at if game.reads else 0):
        at = found.start()
        for piece in _NEXT_STEP.split(found[0][:_LONGEST_LINE]):
            yield at, piece
            at += len(piece)


def _with_whole_positions(game: Game, lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Joins "x = 1" and "y = 0" where each has a line of its own."""
    held: list[tuple[int, str]] = []
    for at, text in lines:
        if held and _STARTS_WITH_Y.match(text):
            start = held.pop()[0]
            at, text = start, game.output[start : at + len(text)]
        yield from held
        is_half = "x" in text.lower() and _ENDS_WITH_X.search(text) and not _STARTS_WITH_Y.search(text)
        held = [(at, text)] if is_half else []
        if not is_half:
            yield at, text
    yield from held


def _merged(walk: Walk) -> Walk:
    """Lines that share a number are one step, as when a case of a switch runs on into the next."""
    steps: list[Step] = []
    counts = [0]
    for step in walk.steps:
        if steps and step.number is not None and step.number == steps[-1].number:
            step = step._replace(letter=steps.pop().letter)
        steps.append(step)
        counts.append(len(steps))
    return Walk(walk.game, walk.limit, steps, [remark._replace(after=counts[remark.after]) for remark in walk.remarks])
