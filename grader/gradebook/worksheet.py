"""Moodle's grading worksheet. Its headings are translated, but its columns keep their order and shapes:

identifier, [name, more about the student], status, [group, marker], GRADE, maximum or scale, [workflow state],
can be changed, [time of submission, text], time of grade, [feedback]
"""

import re
from dataclasses import dataclass

from grader.gradebook.table import Row, Table, heading, maximum, number
from grader.intake.times import sortable_time

# A word such as "Participant", which takes fewer letters in Chinese, Japanese and Korean, and a number.
_IDENTIFIER = re.compile(r"(\D{6,40}|[^\0-\x7f]{2,5} ?)\d+")
_WORDS_FOR_NO = """
no nein non não nee nei nej ei nie ne nem nu ez jo нет ні не όχι hayır tidak không لا خیر לא नहीं ไม่ ไม่ใช่
いいえ 否 不 아니오 아니요
"""
_NO = {heading(word) for word in _WORDS_FOR_NO.split()}


@dataclass(frozen=True)
class Worksheet:
    grade: int
    anonymous: str
    """What blind marking calls every student."""
    english: bool
    most: float | None = None
    scale: tuple[str, ...] = ()
    changeable: int | None = None
    submitted: int | None = None
    complete: bool = True
    """Whether it still has the time of the last grade, without which Moodle refuses it."""

    def is_locked(self, row: Row) -> bool:
        return heading(row[self.changeable]) in _NO

    def hides_locks(self, table: Table) -> bool:
        """Whether some rows are locked, in a language whose word for no is not known here."""
        return len({row[self.changeable] for row in table.rows}) > 1 and not any(map(self.is_locked, table.rows))


def is_header(row: Row, below: Row) -> bool:
    wide = len(row.raw) == len(below.raw) > 3 and all(row.cells)
    return wide and bool(_IDENTIFIER.fullmatch(below[0])) and not _IDENTIFIER.fullmatch(row[0])


def read_worksheet(table: Table) -> Worksheet | None:
    return _by_headings(table) or _by_shape(table)


def _by_headings(table: Table) -> Worksheet | None:
    """The English one is known even with its columns moved or deleted."""
    at = {heading(cell): position for position, cell in enumerate(table.header.cells)}
    grade = at.get("grade", at.get("mark"))
    if grade is None or not any(
        re.fullmatch(r"participant\d+", heading(row[at.get("identifier")])) for row in table.rows
    ):
        return None
    most = next((each for row in table.rows if (each := maximum(row[at.get("maximumgrade")])) is not None), None)
    # Some English language packs say "mark" in places.
    shaped = _by_shape(table) or Worksheet(grade, "", True)
    if most is None and shaped.grade == grade:
        most = shaped.most
    return Worksheet(
        grade,
        "Participant",
        english=True,
        most=most,
        scale=tuple(table.rows[0][at.get("scale")].splitlines()),
        changeable=at.get("gradecanbechanged", shaped.changeable),
        submitted=at.get("lastmodifiedsubmission"),
        complete=bool({"lastmodifiedgrade", "lastmodifiedmark"} & at.keys()),
    )


def _by_shape(table: Table) -> Worksheet | None:
    words = {match and match[1] for match in (_IDENTIFIER.fullmatch(row[0]) for row in table.rows)}
    if len(words) != 1 or not (word := words.pop()):
        return None
    columns = [{row[position] for row in table.rows} for position in range(len(table.header.raw))]
    # From the right, because a class whose grades are all alike has two columns that look like the maximum.
    for position in reversed(range(2, len(columns))):
        grades, limit, later = columns[position - 1] - {""}, min(columns[position]), columns[position + 1 :]
        if len(columns[position]) > 1:
            continue
        dated = [index for index, cells in enumerate(later, position + 1) if all(map(_is_a_time, cells))]
        scale = tuple(limit.splitlines()) if dated and "\n" in limit else ()
        most = maximum(limit) if dated or re.fullmatch(r"\d+[.,]\d\d", limit) else None
        if (scale and grades <= set(scale)) or (most is not None and None not in map(number, grades)):
            refusing = (index for index, cells in enumerate(later[:2], position + 1) if _NO & set(map(heading, cells)))
            submitted = dated[0] if len(dated) > 1 else None
            before_the_times = dated[0] - 1 if dated and dated[0] - 1 > position else None
            changeable = next(refusing, before_the_times)
            return Worksheet(position - 1, word.strip(), False, most, scale, changeable, submitted, bool(dated))
    return _without_a_maximum(columns, word.strip())


def _without_a_maximum(columns: list[set[str]], word: str) -> Worksheet | None:
    """That of an assignment whose grade type is None: an empty grade, yes or no, and later a time that is never set."""
    for position in reversed(range(2, len(columns) - 2)):
        is_yes_or_no = len(columns[position + 1]) <= 2 and all(map(str.isalpha, columns[position + 1]))
        if columns[position] == {""} and is_yes_or_no and {"-"} in columns[position + 2 :]:
            return Worksheet(position, word, False, most=0)
    return None


def _is_a_time(cell: str) -> bool:
    """Also one in a language that `sortable_time` cannot read."""
    return cell == "-" or bool(sortable_time(cell)) or (len(cell) < 100 and bool(re.search(r"\d{4}.*\d:\d\d", cell)))
