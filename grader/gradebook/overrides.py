"""The instructor's own decisions, from a CSV file that the grader never writes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.gradebook.table import Row, Table, heading, number, read_table
from grader.result import Override, Result
from grader.spec.model import Spec

COLUMNS = ("student", "exercise", "check", "score", "comment", "excused", "file", "roster")
_WANTED = f"An overrides file has a `student` column and any of: {', '.join(COLUMNS[1:])}."
_YES = {"yes", "y", "true", "1", "x", "ex", "excused", "✓", "✔", "ja", "oui", "si", "sí", "wahr", "vrai"}
_NO = {"", "no", "n", "false", "0", "nein", "non", "falsch", "faux"}
_BLANK = {"-", "–", "—", "n/a"}


@dataclass(frozen=True)
class Decision:
    """One row of the file."""

    row: Row
    student: str
    exercise: str
    check: str
    score: float | None
    comment: str
    excused: bool
    file: str
    roster: str


@dataclass
class Overrides:
    table: Table
    decisions: list[Decision]
    by_student: dict[str, list[Decision]] = field(default_factory=dict)

    def assign(self, student: str, decision: Decision) -> None:
        """Record whom a row is about, and refuse it if it contradicts an earlier one."""
        for earlier in self.by_student.setdefault(student, []):
            overlap = earlier.exercise == decision.exercise or not (earlier.exercise and decision.exercise)
            scores = (earlier.score, decision.score)
            if (
                (overlap and earlier.check == decision.check and None not in scores and len(set(scores)) > 1)
                or len({earlier.file, decision.file} - {""}) > 1
                or len({earlier.roster, decision.roster} - {""}) > 1
            ):
                raise self.table.error(decision.row, f"This contradicts line {earlier.row.line}. Keep one of them.")
        self.by_student[student].append(decision)

    def applied(self, result: Result) -> tuple[Result, list[str]]:
        """The result with its override, and a note for each decision that does not fit it."""
        checks = {check.id: check for check in result.checks if result.status == "graded"}
        scores: dict[str, float] = {}
        comments, notes, excused = [], [], False
        most = result.max_score + sum(check.max_score for check in result.checks if check.bonus)
        for decision in self.by_student.get(result.student, ()):
            if decision.exercise not in ("", result.exercise):
                continue
            comments += [decision.comment] if decision.comment and decision.comment not in comments else []
            excused |= decision.excused
            if decision.score is None:
                continue
            if decision.check and decision.check not in checks:
                misfit = f"has no score for `{decision.check}` to replace. Leave `check` empty to give a total"
            elif decision.check and decision.score > checks[decision.check].max_score:
                misfit = f"can earn at most {checks[decision.check].max_score:g} for `{decision.check}`"
            elif checks and decision.score > most:
                misfit = f"can earn at most {most:g}"
            else:
                scores[decision.check] = decision.score
                continue
            notes.append(f"{self.table.path}, line {decision.row.line} was not applied: {result.student} {misfit}.")
        if not (scores or comments or excused):
            return result, notes
        final = scores.pop("", None)
        if final is None and result.score is not None:
            final = round(result.score + sum(score - checks[check].score for check, score in scores.items()), 6)
        override = Override(None if excused else final, scores, "\n".join(comments), excused)
        return replace(result, override=override), notes


def read_overrides(path: Path, specs: Mapping[str, Spec]) -> Overrides:
    """`specs` has the exercises that this run may grade."""
    table = read_table(path, lambda cell: cell.removesuffix("s") in COLUMNS, _WANTED)
    columns: dict[str, int] = {}
    for column, cell in enumerate(table.header.cells):
        name = heading(cell).removesuffix("s")
        if name in columns:
            raise table.error(table.header, f"There are two `{name}` columns. Keep one.")
        if name in COLUMNS:
            columns[name] = column
        elif not cell.startswith("#") and any(row[column] for row in table.rows):
            problem = f"The column `{cell}` is not known" if cell else f"Column {column + 1} has no heading"
            raise table.error(table.header, f"{problem}. {_WANTED} Begin a heading with # to have it ignored.")
    if "student" not in columns:
        raise table.error(table.header, f"There is no `student` column. {_WANTED}")
    rows = [row for row in table.rows if not row[0].startswith("# ")]
    return Overrides(table, [_decision(table, row, columns, specs) for row in rows])


def _decision(table: Table, row: Row, columns: Mapping[str, int], specs: Mapping[str, Spec]) -> Decision:
    cells = {name: "" if (cell := row[columns.get(name)]).lower() in _BLANK else cell for name in COLUMNS}
    if not cells["student"]:
        raise table.error(row, "The `student` cell is empty. Name the student on every row.")
    exercise = ""
    if cells["exercise"]:
        fitting = [
            name for name, spec in specs.items() if heading(cells["exercise"]) in (heading(name), heading(spec.title))
        ]
        if not fitting:
            raise table.error(row, f"`{cells['exercise']}` is not an exercise of this run: {', '.join(specs)}.")
        exercise = fitting[0]
    possible = [specs[exercise]] if exercise else list(specs.values())
    check, most = "", max(sum(check.points for check in spec.checks) for spec in possible)
    if cells["check"]:
        known = [check for spec in possible for check in spec.checks]
        if not (named := [check for check in known if heading(check.id) == heading(cells["check"])]):
            listing = ", ".join(dict.fromkeys(check.id for check in known))
            raise table.error(row, f"`{cells['check']}` is not a check. The checks are: {listing}.")
        check, most = named[0].id, max(check.points for check in named)
    score = number(cells["score"])
    if (cells["score"] or check) and (score is None or score > most):
        found = f"The score is `{cells['score']}`" if cells["score"] else f"`{check}` has no score"
        raise table.error(row, f"{found}. Write a number from 0 to {most:g}, before any scaling.")
    if cells["excused"].lower() not in _YES | _NO:
        raise table.error(row, f"`excused` is `{cells['excused']}`. Write yes, or leave it empty.")
    excused = cells["excused"].lower() in _YES
    comment = cells["comment"].replace("\r\n", "\n").replace("\r", "\n")
    return Decision(row, cells["student"], exercise, check, score, comment, excused, cells["file"], cells["roster"])
