"""Reads a game as steps, and remarks between them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeVar

from grader.api import Game
from grader.exercises.mouse_island.form import (
    STEPS_PAST_LIMIT,
    Family,
    Form,
    Played,
    Slot,
    cell_on,
    letter_on,
    number_on,
)
from grader.exercises.mouse_island.island import Cell
from grader.exercises.mouse_island.tokens import NUMBER, Line, Shape, Token

Value = TypeVar("Value")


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
    line: Line
    end: int


@dataclass(eq=False)
class Walk:
    game: Game
    limit: int
    steps: list[Step] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    course: list[Cell] = field(default_factory=list)
    """The path along which it was steered, where that is certain."""

    def line_end(self, step: int) -> int:
        """How much had been printed by the end of that step's line."""
        end = self.steps[step - 1].end if step else 0
        return end + len(self.game.output[end : end + 80].partition("\n")[0])


def read_walk(form: Form, played: Played) -> Walk:
    if form.main is None:
        return _read_trail(form, played)
    walk = Walk(played.game, played.limit)
    rows: dict[Family, list[tuple[int, Line]]] = {slot.family: [] for slot in form.slots}
    shapes = {shape for family in rows for shape in family}
    taken = -form.main.skip
    for at, line in _parted(form, played, shapes):
        if taken > played.limit + STEPS_PAST_LIMIT:
            break
        if line.shape not in shapes:
            walk.remarks.append(Remark(max(taken, 0), line, at + len(line.text)))
        taken += line.shape in form.main.family
        for family, row in rows.items():
            if line.shape in family:
                row.append((at + line.tokens[-1].end, line))

    def fact(slot: Slot | None, index: int, value: Callable[[Line, int], Value]) -> Value | None:
        if slot is None or slot.skip + index >= len(row := rows[slot.family]):
            return None
        return value(row[slot.skip + index][1], slot.place)

    for index in range(taken):
        end = max(row[slot.skip + index][0] for slot in form.slots if slot.skip + index < len(row := rows[slot.family]))
        number, letter = fact(form.number, index, number_on), fact(form.letter, index, letter_on)
        walk.steps.append(Step(number, letter, fact(form.cell, index, cell_on), end))
    return _merged(walk) if form.numbers_count_turns else walk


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


def _parted(form: Form, played: Played, shapes: set[Shape]) -> Iterator[tuple[int, Line]]:
    """Parts a step from what follows on its line, such as "Step 7: R [7,0] - a bridge!"."""
    heads = sorted((shape for shape in shapes if shape.count(NUMBER) > 1), key=len, reverse=True)
    for at, line in form.lines(played):
        if line.shape not in shapes and (
            head := next((shape for shape in heads if line.shape[: len(shape)] == shape), None)
        ):
            cut = [token for token in line.tokens if token.text][len(head)].start
            yield at, form.tokeniser.line(line.text[:cut])
            yield at + cut, form.tokeniser.line(line.text[cut:])
        else:
            yield at, line


def _read_trail(form: Form, played: Played) -> Walk:
    """Where no line comes once a step, the steps may stand in a row, such as "Path: RRLUR"."""
    walk = Walk(played.game, played.limit)
    lines = list(form.lines(played))
    rows = [
        (at, line, row)
        for at, line in lines
        for wordless, tokens in groupby(line.tokens, lambda token: token.text in ("", NUMBER))
        if wordless and _directions(row := list(tokens))
    ]
    if rows and played.limit and form.has_trail:
        start, trail, row = max(rows, key=lambda found: len(_directions(found[2])))
        directions, numbers = _directions(row), [token.number for token in row if not token.letter]
        each = 0 if len(numbers) % len(directions) else len(numbers) // len(directions)
        for index, token in enumerate(directions):
            own = numbers[index * each : (index + 1) * each]
            cell = (own[-2], own[-1]) if each > 1 else None
            walk.steps.append(Step(own[0] if each % 2 else None, token.letter, cell, start + token.end))
        last = row[-1] if each else directions[-1]
        rest = form.tokeniser.line(trail.text[: row[0].start] + trail.text[last.end :])
        lines = [(start + last.end - row[0].start, rest) if at == start else (at, line) for at, line in lines]
    for at, line in lines:
        end = at + len(line.text)
        walk.remarks.append(Remark(len(walk.steps) if walk.steps and walk.steps[0].end <= end else 0, line, end))
    return walk


def _directions(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.letter]
