"""The instructor's own export, with one column filled in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from grader.gradebook.columns import Column
from grader.gradebook.roster import Person, Roster
from grader.gradebook.table import number
from grader.result import Result

_CANVAS_EXCUSED = "EX"


@dataclass(frozen=True)
class Filled:
    content: bytes
    count: int
    remarks: Mapping[str, Sequence[str]]
    """Whom each remark is about."""


def fill(roster: Roster, column: Column, results: Sequence[tuple[Person, Result]], out_of: float | None) -> Filled:
    """A student with no score keeps the cell as it is, so nothing entered by hand is lost."""
    table = roster.table
    rows = {row.line: row for row in table.rows}
    decimal_comma = any(re.fullmatch(r"\d+,\d\d?", cell) for row in table.rows[:50] for cell in row.cells)
    values = {table.header.line: column.title, **dict.fromkeys(rows, "")} if column.new else {}
    remarks: dict[str, list[str]] = {}
    count = 0
    for person, result in results:
        before = rows[person.lines[0]][column.position]
        value, remark = _cell(roster.platform, result, before, out_of)
        if remark:
            remarks.setdefault(remark, []).append(person.label)
        if value:
            count += 1
            values.update(dict.fromkeys(person.lines, value.replace(".", ",") if decimal_comma else value))
    return Filled(table.with_column(column.position, values), count, remarks)


def _cell(platform: str, result: Result, before: str, out_of: float | None) -> tuple[str, str]:
    """What to write, if anything, and what the instructor should know about it."""
    if result.override and result.override.excused:
        if platform == "canvas":
            return _CANVAS_EXCUSED, ""
        return "", "Excused, which this file can't say, so mark it in the gradebook"
    if before.upper() == _CANVAS_EXCUSED:
        return "", "Already excused in the gradebook, and left so"
    if result.final_score is None:
        return "", "" if number(before) is None else "No score, so the grade already in the gradebook stays"
    score = Decimal(str(result.final_score))
    if out_of and result.max_score:
        score = score * Decimal(str(out_of)) / Decimal(str(result.max_score))
    remark = ""
    if platform == "moodle" and score > (most := Decimal(str(out_of or result.max_score))):
        score, remark = most, "Bonus left out, since Moodle skips a grade above the maximum"
    written = f"{score.quantize(Decimal('0.01'), ROUND_HALF_UP):f}".rstrip("0").rstrip(".")
    if number(before) not in (None, float(written)):
        remark = remark or "A different grade was already in the gradebook, and is replaced"
    return written, remark
