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
_CANVAS_UNASSIGNED = "N/A"
_NOT_POINTS = re.compile(r"(?<=\d )(Percentage|Letter|Complete/Incomplete)(?=\])|(?<=<)(Pass/?Fail|Select ?[Bb]ox)")


@dataclass(frozen=True)
class Filled:
    content: bytes
    count: int
    remarks: Mapping[str, Sequence[str]]
    """Whom each remark is about."""


def obstacle(roster: Roster, out_of: float | None) -> str:
    """Why the platform would take no grade from this file, and the way out."""
    if not (sheet := roster.worksheet):
        return ""
    again = "Set the assignment's grade type to Point and download the worksheet again"
    if sheet.scale:
        return (
            f"the assignment uses a scale ({', '.join(sheet.scale)}), and Moodle skips any grade but the scale's own "
            f"words. {again}, or enter the words by hand from grades.csv."
        )
    if sheet.most == 0:
        return f"the worksheet has no maximum grade, so the assignment takes no points. {again}."
    if sheet.most and out_of and out_of > sheet.most:
        return f"Moodle skips any grade above {sheet.most:g}. Leave out --out-of, or raise the assignment's maximum."
    return ""


def cautions(roster: Roster, column: Column) -> list[str]:
    """What must be so for the platform to take the grades."""
    if roster.platform == "blackboard" and not column.id:
        return [
            f'The heading of "{column.title}" has lost its id (such as |5501), so Blackboard will put these grades '
            "in a new text column. To fill the assignment's own, download the Grade Center again and use that file."
        ]
    if roster.platform and (shown := _NOT_POINTS.search(roster.table.header[column.position])):
        return [
            f'These are points, but {roster.platform.title()} has "{column.title}" as {shown[0]}, and may read them '
            "otherwise. Set that column to points and export the gradebook again, or check the import's preview."
        ]
    if not (sheet := roster.worksheet):
        return []
    if not sheet.complete:
        return ['Moodle will refuse it, since its column "Last modified (grade)" is gone. Use a fresh worksheet.']
    changeable = roster.table.header[sheet.changeable]
    locks = f'Moodle will skip those of them that are locked, as the column "{changeable}" shows. Unlock them first.'
    return [
        *([locks] if sheet.hides_locks(roster.table) else []),
        "Moodle skips a grade that was changed there after this worksheet was downloaded, as by an earlier "
        'upload. To correct grades, download a fresh worksheet, or tick "Allow updating records that have been '
        'modified more recently in Moodle than in the spreadsheet".',
    ]


def fill(roster: Roster, column: Column, results: Sequence[tuple[Person, Result]], out_of: float | None) -> Filled:
    """A student with no score keeps the cell as it is, so nothing entered by hand is lost."""
    table = roster.table
    rows = {row.line: row for row in table.rows}
    decimal_comma = any(re.fullmatch(r"\d+,\d\d?", cell) for row in table.rows[:50] for cell in row.cells)
    values = {table.header.line: column.title, **dict.fromkeys(rows, "")} if column.new else {}
    remarks: dict[str, list[str]] = {}
    count = 0
    for person, result in results:
        row = rows[person.lines[0]]
        value, remark = _cell(roster.platform, result, row[column.position], out_of, column.most)
        if value and roster.worksheet and roster.worksheet.is_locked(row):
            value, remark = "", "Locked or overridden in Moodle's gradebook, so left out until you unlock it there"
        if remark:
            remarks.setdefault(remark, []).append(person.label)
        if value:
            count += 1
            values.update(dict.fromkeys(person.lines, value.replace(".", ",") if decimal_comma else value))
    return Filled(table.with_column(column.position, values), count, remarks)


def _cell(platform: str, result: Result, before: str, out_of: float | None, limit: float | None) -> tuple[str, str]:
    """What to write, if anything, and what the instructor should know about it."""
    if platform == "canvas" and before == _CANVAS_UNASSIGNED:
        return "", "" if result.final_score is None else "Left out, since Canvas has not given them this assignment"
    if result.override and result.override.excused:
        if platform == "canvas":
            return _CANVAS_EXCUSED, ""
        return "", "Excused, which this file can't say, so mark it in the gradebook"
    if before.upper() == _CANVAS_EXCUSED:
        return "", "Already excused in the gradebook, and left so"
    if result.final_score is None:
        return "", "No score, so the grade already in the gradebook stays" if _is_a_grade(before, platform) else ""
    score = Decimal(str(result.final_score))
    if out_of and result.max_score:
        score = score * Decimal(str(out_of)) / Decimal(str(result.max_score))
    remark = ""
    if platform == "moodle" and score > (most := Decimal(str(limit or out_of or result.max_score))):
        score, remark = most, "Bonus left out, since Moodle skips a grade above the maximum"
    written = f"{score.quantize(Decimal('0.01'), ROUND_HALF_UP):f}".rstrip("0").rstrip(".")
    if _is_a_grade(before, platform) and number(before) != float(written):
        remark = remark or "A different grade was already in the gradebook, and is replaced"
    return written, remark


def _is_a_grade(cell: str, platform: str) -> bool:
    """A letter or a word can be one. Blackboard's words, such as Needs Grading, only tell of the attempt."""
    is_a_word = any(map(str.isalnum, cell)) and (platform != "blackboard" or len(cell) <= 2)
    return is_a_word or number(cell) is not None
