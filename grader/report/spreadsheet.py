"""grades.csv: one row for each result, one column for each check."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from grader.report.characters import one_line
from grader.report.excerpts import place
from grader.report.feedback import final_points, points
from grader.result import Result
from grader.written import write_own

_COLUMNS = (
    *("student", "name", "exercise", "language", "status"),
    *("score", "max_score", "final_score", "late", "diagnoses", "comment"),
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def write_grades(path: Path, results: Sequence[Result]) -> None:
    checks = list(dict.fromkeys(check.id for result in results for check in result.checks))
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow([*_COLUMNS, *(_text(f"check {check}" if check in _COLUMNS else check) for check in checks)])
    writer.writerows(_row(result, checks) for result in results)
    content = sheet.getvalue()
    # Excel needs the byte-order mark to see UTF-8, and scripts are better off without it.
    write_own(path, content if content.isascii() else "\ufeff" + content)


def _row(result: Result, checks: Sequence[str]) -> list[str]:
    earned = {check.id: final_points(result, check) for check in result.checks if result.score is not None}
    late = {True: "yes", False: "no", None: ""}[result.identity.late]
    return [
        *map(_text, (result.student, result.identity.name, result.exercise, result.language or "")),
        result.status,
        *map(_number, (result.score, result.max_score, result.final_score)),
        late,
        _text(" ".join(named.id for named in result.diagnoses)),
        _text(_comments(result) or result.message),
        *(_number(earned.get(check)) for check in checks),
    ]


def _comments(result: Result) -> str:
    if not result.override:
        return ""
    on_lines = [f"{place(each.location)}: {each.text}" for each in result.override.line_comments]
    return "\n".join(filter(None, (result.override.comment, *on_lines)))


def _number(value: float | None) -> str:
    return "" if value is None else points(value)


def _text(value: str) -> str:
    return _FORMULA.sub(r"\1'", one_line(value))
