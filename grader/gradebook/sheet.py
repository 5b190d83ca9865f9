"""Changes single decisions in an overrides file, and leaves every other row, column and byte as it is.

A row may hold several decisions. `ada,lose,0.75,Right idea` has two entries, a score and a note, and either can be
changed or removed alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from grader.gradebook.final_score import is_a_look
from grader.gradebook.overrides import STAMP, Decision, Overrides, as_text_cell
from grader.gradebook.table import Row
from grader.report.feedback import points

Kind = Literal["score", "note", "excused", "due", "file", "roster", "seen"]

_VALUE_COLUMNS = {"note": "adjust", "seen": STAMP}
_STAMPED = ("score", "note", "excused")
_REPEATABLE = ("note", "roster")
_NUMBERS = ("score", "adjust")
_BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True)
class Entry:
    student: str
    """As the row spells it."""
    kind: Kind
    value: str = ""
    """For a note, its adjustment."""
    check: str = ""
    comment: str = ""
    line: str = ""
    exercise: str = ""
    stamp: str = field(default="", compare=False)

    def cells(self) -> dict[str, str]:
        """The columns that it fills."""
        more = {"score": {"check": self.check}, "note": {"comment": self.comment, "line": self.line}}
        return {_VALUE_COLUMNS.get(self.kind, self.kind): self.value, **more.get(self.kind, {})}

    def settles_the_same_as(self, other: "Entry") -> bool:
        return (self.student, self.exercise, self.kind, self.check) == (
            (other.student, other.exercise, other.kind, other.check)
        )


@dataclass(frozen=True)
class Change:
    """An added entry takes the row of a removed one that settled the same thing."""

    label: str
    removed: tuple[Entry, ...] = ()
    added: tuple[Entry, ...] = ()

    def undone(self) -> "Change":
        return Change(f"Undid: {self.label}", self.added, self.removed)


def entries_of(decision: Decision) -> Iterator[Entry]:
    blank = Entry(decision.student, "note", exercise=decision.exercise, stamp=decision.stamp)
    if decision.check or decision.score is not None:
        score = "" if decision.score is None else points(decision.score)
        yield replace(blank, kind="score", value=score, check=decision.check)
    if decision.comment or decision.adjust:
        line = f"{decision.line.file}:{decision.line.line}".removeprefix(":") if decision.line else ""
        yield replace(blank, value=str(decision.adjust or ""), comment=decision.comment, line=line)
    others: dict[Kind, str] = {
        "excused": "yes" * decision.excused,
        "due": decision.due.as_cell() if decision.due else "",
        "file": decision.file,
        "roster": decision.roster,
        "seen": decision.stamp * is_a_look(decision.stamp),
    }
    yield from (replace(blank, kind=kind, value=value) for kind, value in others.items() if value)


@dataclass
class _Line:
    row: Row | None
    """None for a new one."""
    entries: list[Entry]
    changed: dict[str, str] = field(default_factory=dict)

    def remove(self, entry: Entry) -> None:
        self.entries.remove(entry)
        self.changed |= dict.fromkeys(entry.cells(), "")

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.changed |= entry.cells() | ({STAMP: entry.stamp} if entry.kind in _STAMPED else {})


class Sheet:
    def __init__(self, overrides: Overrides) -> None:
        self._table, self._columns = overrides.table, overrides.columns
        self._decisions: dict[str, list[Decision]] = defaultdict(list)
        for decision in overrides.decisions:
            self._decisions[decision.student].append(decision)
        self._lines: dict[str, list[_Line]] = {}
        self._new: list[_Line] = []

    def apply(self, change: Change) -> list[Entry]:
        """Returns the entries that were not added, because the file settles the same thing otherwise by now."""
        vacated: list[tuple[Entry, _Line]] = []
        for entry in change.removed:
            if line := next((each for each in self._lines_of(entry.student) if entry in each.entries), None):
                line.remove(entry)
                vacated.append((entry, line))
        refused = []
        for entry in change.added:
            present = [each for line in self._lines_of(entry.student) for each in line.entries]
            place = next((pair for pair in vacated if pair[0].settles_the_same_as(entry)), None)
            if place:
                vacated.remove(place)
                place[1].add(entry)
            elif entry in present:
                continue
            elif entry.kind not in _REPEATABLE and any(map(entry.settles_the_same_as, present)):
                refused.append(entry)
            else:
                self._new_line(entry).add(entry)
        return refused

    def content(self, revision: int) -> bytes:
        table, text = self._table, self._table.text
        lines = [line for own in self._lines.values() for line in own if line.changed]
        needed = [name for line in lines if line.entries for name, value in line.changed.items() if value]
        missing = [name for name in dict.fromkeys((*needed, STAMP)) if name not in self._columns]
        columns = {**self._columns, **{name: len(table.header.raw) + index for index, name in enumerate(missing)}}
        width = len(table.header.raw) + len(missing)
        headings = {**{name: name for name in missing}, STAMP: f"{STAMP} {revision}"}
        pieces = [text[: table.header.start], self._row_text(table.header.raw, headings, columns, width)]
        done = self._end_of(table.header)
        for row, line in sorted(((each.row, each) for each in lines if each.row), key=lambda pair: pair[0].start):
            between = text[done : row.start]
            if line.entries or self._has_own_notes(row):
                pieces += [between, self._row_text(row.raw, self._cells(line), columns, width)]
            else:
                pieces.append(re.sub(r"(\r\n|\r|\n)\Z", "", between))
            done = self._end_of(row)
        newline = next(iter(re.findall(r"\r\n|\r|\n", text[self._end_of(table.header) :][:2])), "\n")
        kept = "".join([*pieces, text[done:]])
        added = [self._row_text((), self._cells(line), columns, width) + newline for line in self._new if line.entries]
        return self._encoded(kept + ("" if kept.endswith(("\r", "\n")) else newline) + "".join(added))

    def _lines_of(self, student: str) -> list[_Line]:
        if student not in self._lines:
            self._lines[student] = [_Line(each.row, list(entries_of(each))) for each in self._decisions[student]]
        return self._lines[student]

    def _new_line(self, entry: Entry) -> _Line:
        line = _Line(None, [], {"student": entry.student, "exercise": entry.exercise})
        self._lines_of(entry.student).append(line)
        self._new.append(line)
        return line

    def _end_of(self, row: Row) -> int:
        return row.start + len(self._table.separator.join(row.raw))

    def _has_own_notes(self, row: Row) -> bool:
        return any(cell for column, cell in enumerate(row.cells) if column not in self._columns.values())

    def _cells(self, line: _Line) -> dict[str, str]:
        # A spreadsheet that separates with semicolons takes 1.5 for the first of May.
        decimal = "," if self._table.separator == ";" else "."
        return {
            name: value.replace(".", decimal) if name in _NUMBERS else as_text_cell(value)
            for name, value in line.changed.items()
        }

    def _row_text(self, raw: tuple[str, ...], cells: Mapping[str, str], columns: Mapping[str, int], width: int) -> str:
        written = [*raw, *[""] * (width - len(raw))]
        for name, value in cells.items():
            if name in columns:
                needs_quotes = re.search(r'[;\t|"\r\n]', value) or self._table.separator in value
                written[columns[name]] = '"' + value.replace('"', '""') + '"' if needs_quotes else value
        return self._table.separator.join(written)

    def _encoded(self, text: str) -> bytes:
        """In the file's own encoding if that can hold it. Otherwise in UTF-8, with the mark that Excel needs."""
        if text.isascii() or not self._table.text.isascii():
            try:
                return text.encode(self._table.encoding)
            except UnicodeEncodeError:
                pass
        return (_BYTE_ORDER_MARK + text.removeprefix(_BYTE_ORDER_MARK)).encode("utf-8", "replace")
