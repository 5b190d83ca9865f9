"""Reads the instructor's own decisions from their CSV file."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from grader.gradebook.amounts import Amount
from grader.gradebook.moments import Moment
from grader.gradebook.table import Row, Table, heading, number, read_table
from grader.result import Location
from grader.spec.model import Spec

COLUMNS = ("student", "exercise", "check", "score", "adjust", "comment", "line", "excused", "due", "file", "roster")
STAMP = "#review"
"""The review page's own column. Its heading counts the page's saves, and a cell tells which work was decided on."""
_STAMP_HEADING = re.compile(rf"{STAMP} (\d{{1,9}})")
_WANTED = f"An overrides file has a `student` column and any of: {', '.join(COLUMNS[1:])}."
_YES = {"yes", "y", "true", "1", "x", "ex", "excused", "✓", "✔", "ja", "oui", "si", "sí", "wahr", "vrai"}
_NO = {"", "no", "n", "false", "0", "nein", "non", "falsch", "faux"}
_BLANK = {"-", "–", "—", "n/a"}
_LINE = re.compile(r"(?:(?P<file>.+):)?\s*(?P<line>[1-9]\d{0,6})")
# What a spreadsheet would take for a formula, also after a semicolon, and what would be read here as no text at all.
_NEEDS_A_MARK = r"""(?=[\s"']*(?:[=+\-@#＝＋－＠–—]|n/a\Z))"""
_UNMARKED = re.compile(rf"(\A|;){_NEEDS_A_MARK}", re.IGNORECASE)
_MARKED = re.compile(rf"(\A|;)'{_NEEDS_A_MARK}", re.IGNORECASE)


class Decision(NamedTuple):
    """One row of the file."""

    row: Row
    student: str
    exercise: str
    check: str
    score: float | None
    adjust: Amount | None
    comment: str
    line: Location | None
    """What the comment is about. With no `file`, the line is in the file that was graded."""
    excused: bool
    due: Moment | None
    file: str
    roster: str
    stamp: str


@dataclass
class Overrides:
    table: Table
    columns: Mapping[str, int]
    specs: Mapping[str, Spec]
    decisions: list[Decision]
    by_student: dict[str, list[Decision]] = field(default_factory=dict)

    @property
    def revision(self) -> int | None:
        """How many of the review page's saves this copy of the file has seen."""
        found = _STAMP_HEADING.fullmatch(self.table.header[self.columns.get(STAMP)])
        return int(found[1]) if found else None

    def about(self, student: str, exercise: str) -> list[Decision]:
        return [each for each in self.by_student.get(student, ()) if each.exercise in ("", exercise)]

    def assign(self, student: str, decision: Decision, own_specs: Callable[[str], Sequence[Spec]]) -> None:
        """Record whom a row is about, and refuse it if it fits no exercise or contradicts an earlier row.

        `own_specs` finds the exercises that a student handed in. That is slow, so only a refusal asks for it.
        """
        if problem := self._misfit(decision, list(self.specs.values())):
            raise self.table.error(decision.row, self._misfit(decision, own_specs(student)) or problem)
        for earlier in self.by_student.setdefault(student, []):
            if _contradict(earlier, decision):
                raise self.table.error(decision.row, f"This contradicts line {earlier.row.line}. Keep one of them.")
        self.by_student[student].append(decision)

    def _misfit(self, decision: Decision, specs: Sequence[Spec]) -> str:
        if decision.exercise and decision.exercise not in self.specs:
            return f"`{decision.exercise}` is not an exercise of this run. Write {' or '.join(s.name for s in specs)}."
        specs = [self.specs[decision.exercise]] if decision.exercise else specs
        written = _cell(decision.row, self.columns.get("score"))
        if decision.check:
            known = [check for spec in specs for check in spec.checks]
            if not (named := [check for check in known if check.id == decision.check]):
                listing = ", ".join(dict.fromkeys(check.id for check in known))
                return f"`{decision.check}` is not a check. The checks are: {listing}."
            if not written and all(check.by_hand for check in named):
                return ""  # a row that waits for its mark
            most = max(check.points for check in named)
        elif written:
            most = max(sum(check.points for check in spec.checks) for spec in specs)
        else:
            return ""
        if decision.score is not None and decision.score <= most + 1e-9:
            return ""
        found = f"The score is `{written}`" if written else f"`{decision.check}` has no score"
        return f"{found}. Write a number from 0 to {most:g}, before any scaling."


def _contradict(one: Decision, other: Decision) -> bool:
    if _differ(one.file, other.file):
        return True
    if _differ(one.exercise, other.exercise):
        return False
    return _differ(one.due, other.due) or (one.check == other.check and _differ(one.score, other.score))


def _differ(first: object, second: object) -> bool:
    return first != second and first not in (None, "") and second not in (None, "")


def read_overrides(
    path: Path, specs: Mapping[str, Spec], content: bytes, earlier: Overrides | None = None
) -> Overrides:
    """`specs` has the exercises that this run may grade. The rows that an `earlier` reading had are not read again."""
    table = read_table(path, lambda cell: cell.removesuffix("s") in COLUMNS, _WANTED, content=content)
    columns = _columns(table)
    exercises = {heading(word): name for name, spec in specs.items() for word in (spec.title, name)}
    checks = {heading(check.id): check.id for spec in specs.values() for check in spec.checks}
    rows = [row for row in table.rows if not row[0].startswith("# ")]
    is_alike = earlier and earlier.columns == columns and earlier.specs is specs
    known = {each.row.raw: each for each in earlier.decisions} if earlier and is_alike else {}
    decisions = [
        known[row.raw]._replace(row=row) if row.raw in known else _decision(table, row, columns, exercises, checks)
        for row in rows
    ]
    return Overrides(table, columns, specs, decisions)


def _columns(table: Table) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, cell in enumerate(table.header.cells):
        name = STAMP if _STAMP_HEADING.fullmatch(cell) else heading(cell).removesuffix("s")
        if cell.startswith("#") and name not in (STAMP, "student"):
            continue
        if name in columns:
            raise table.error(table.header, f"There are two `{name}` columns. Keep one.")
        if name in (*COLUMNS, STAMP):
            columns[name] = column
        elif any(row[column] for row in table.rows):
            problem = f"The column `{cell}` is not known" if cell else f"Column {column + 1} has no heading"
            raise table.error(table.header, f"{problem}. {_WANTED} Begin a heading with # to have it ignored.")
    if "student" not in columns:
        raise table.error(table.header, f"There is no `student` column. {_WANTED}")
    return columns


def as_text_cell(text: str) -> str:
    """With the apostrophe that keeps it text in a spreadsheet, and that reading takes off again."""
    return _UNMARKED.sub(r"\1'", text)


def _cell(row: Row, column: int | None) -> str:
    cell = row[column]
    return _MARKED.sub(r"\1", cell) if cell and cell.lower() not in _BLANK else ""


def _decision(
    table: Table, row: Row, columns: Mapping[str, int], exercises: Mapping[str, str], checks: Mapping[str, str]
) -> Decision:
    cells = dict.fromkeys((*COLUMNS, STAMP), "") | {name: _cell(row, column) for name, column in columns.items()}
    if not cells["student"]:
        raise table.error(row, "The `student` cell is empty. Name the student on every row.")
    if cells["excused"].lower() not in _YES | _NO:
        raise table.error(row, f"`excused` is `{cells['excused']}`. Write yes, or leave it empty.")
    adjust = Amount.parse(cells["adjust"]) if cells["adjust"] else None
    if cells["adjust"] and not adjust:
        raise table.error(
            row, f"`adjust` is `{cells['adjust']}`. Write points to add, like -1.5, or a share, like -20%."
        )
    line = _LINE.fullmatch(cells["line"])
    if cells["line"] and not line:
        raise table.error(row, f"`line` is `{cells['line']}`. Write it like Main.java:12, or just 12.")
    try:
        due = Moment.parse(cells["due"]) if cells["due"] else None
    except ValueError as error:
        raise table.error(row, f"The deadline `{cells['due']}` {error}") from error
    return Decision(
        row,
        student=cells["student"],
        exercise=cells["exercise"] and exercises.get(heading(cells["exercise"]), cells["exercise"]),
        check=cells["check"] and checks.get(heading(cells["check"]), cells["check"]),
        score=number(cells["score"]),
        adjust=adjust,
        comment=cells["comment"].replace("\r\n", "\n").replace("\r", "\n"),
        line=Location(line["file"] or "", int(line["line"])) if line else None,
        excused=cells["excused"].lower() in _YES,
        due=due,
        file=cells["file"],
        roster=cells["roster"],
        stamp=cells[STAMP],
    )
