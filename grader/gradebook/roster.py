"""Who is in the class: a platform's gradebook export, or a plain list.

Platforms translate their headings, so each is also known by what it fixes: positions, shapes and ids.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import UserError
from grader.gradebook import worksheet
from grader.gradebook.table import Row, Table, heading, maximum, read_table
from grader.gradebook.worksheet import Worksheet
from grader.intake.times import sortable_time

# Headings are compared as `table.heading` folds them.
_KINDS = {
    "first": "(student)?(first|given|preferred|fore)(names?)?|vorname|prenom|voornaam",
    "last": "(student)?(last|family|sur)(names?)?|nachname|nomdefamille|apellidos?|achternaam|sobrenome|cognome",
    "name": "(student|full|display|sortable|learner)?names?|students?|learner|nom|nomcomplet|nombre"
    "|nombrecompleto|naam|volledigenaam|vollstandigername|nome|nomecompleto|имя|фио|姓名|氏名",
    "email": "(student)?e?mail(address|adresse)?|adressedecourriel|correo",
    "username": "(sis|github)?(username|login|loginid|user)|github(id|handle)?|netid|folder(name)?|benutzername"
    "|nombredeusuario|nomdutilisateur|gebruikersnaam|nomedeusuario|nomeutente",
    "id": "(student|sisuser|sis|user|orgdefined|integration|university|s|u)?id(number|no)?"
    "|student(number|no|nr)|(roster)?identifier|matrikel(nummer|nr)|number|学号",
    "group": "group|team|gruppe|groupe|grupo|groep",
    "status": "status",
}
_ID_KINDS = ("canvas", "moodle", "username", "email", "id")
_NOT_A_STUDENT = re.compile(r"pointspossible|totals?|average|mean|count|sum|grandtotal")
_BLACKBOARD_GRADE = re.compile(r"(\| ?\d+|\S ?\[[^\[\]:：]+[:：][^\[\]\d]*\d[\d.,]* ?[^\[\]\d.,]+\])\Z")
_CANVAS_GRADE = re.compile(r". \(\d+\)\Z")
_WANTED = (
    "A roster is the platform's gradebook export, or a CSV file with a heading such as Name, "
    "First name and Last name, ID, Username or Email."
)


@dataclass(frozen=True)
class Person:
    name: str
    ids: Mapping[str, str]
    """By kind: `canvas`, `moodle`, `username`, `email` or `id`, numbered when a kind repeats."""
    lines: tuple[int, ...]
    """A student in two sections has two rows."""
    groups: tuple[str, ...] = ()
    """The cells that may name their team."""
    late: bool | None = None
    submitted: str = ""
    trial: bool = False
    """The account with which an instructor sees the course as a student. No work is expected of it."""

    @property
    def label(self) -> str:
        first_id = next(iter(self.ids.values()), "")
        return f"{self.name} ({first_id})" if self.name and first_id else self.name or first_id


@dataclass(frozen=True)
class Roster:
    table: Table
    platform: str
    """Empty for a plain list."""
    people: tuple[Person, ...]
    describing: frozenset[int]
    """The columns that say who a student is."""
    worksheet: Worksheet | None = None
    """Moodle's."""

    @property
    def students(self) -> list[Person]:
        return [person for person in self.people if not person.trial]


def read_roster(path: Path) -> Roster:
    table = read_table(path, lambda cell: _kind(cell) not in ("", "group", "status"), _WANTED, _is_an_exports_header)
    platform = _platform(table)
    sheet = None if platform else worksheet.read_worksheet(table)
    platform = "moodle" if sheet else platform
    columns = _columns(table, platform, sheet)
    maxima = points_possible(table) if platform == "canvas" else None
    people: dict[object, Person] = {}
    for row in table.rows:
        if row is not maxima and (person := _person(row, columns, sheet)):
            person = replace(person, trial=_is_a_trial_account(person.name, row, platform, row is table.rows[-1]))
            key = (person.name, *person.ids.values()) if person.ids else row.line
            people[key] = replace(person, lines=(*people[key].lines, row.line)) if key in people else person
    if not people:
        raise UserError(f"{path} lists no students below its header on line {table.header.line}. {_WANTED}")
    return Roster(table, platform, tuple(people.values()), frozenset(columns.values()), sheet)


def plain_id(cell: str) -> str:
    """Without what Brightspace and spreadsheets put around an id to keep it text."""
    return re.sub(r"""\A(?:="(.*)"\Z|[#'])""", r"\1", cell).strip()


def points_possible(table: Table) -> Row | None:
    """Canvas's row of maxima: in any language, the one with no id and a number under each assignment."""
    headings = [heading(cell) for cell in table.header.cells]
    assignments = _positions(table, _CANVAS_GRADE)
    for row in table.rows[:4]:
        if "pointspossible" in map(heading, row.cells):
            return row
        stated = [maximum(row[position]) is not None for position in assignments if row[position]]
        if "id" in headings[1:3] and row[0] and not row[headings.index("id")] and stated and all(stated):
            return row
    return None


def _kind(folded: str) -> str:
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, folded)), "")


def _positions(table: Table, pattern: re.Pattern[str]) -> list[int]:
    return [position for position, cell in enumerate(table.header.cells) if pattern.search(cell[-200:])]


def _is_an_exports_header(row: Row, below: Row) -> bool:
    blackboard = len(row.raw) > 3 and any(_BLACKBOARD_GRADE.search(cell[-200:]) for cell in row.cells)
    brightspace = len(row.raw) == len(below.raw) > 2 and below.cells[-1] == "#" != row.cells[-1] and all(row.cells)
    return blackboard or brightspace or worksheet.is_header(row, below)


def _platform(table: Table) -> str:
    headings = {heading(cell) for cell in table.header.cells}
    if "id" in headings and (
        points_possible(table) or ("section" in headings and {"student", "sisloginid"} & headings)
    ):
        return "canvas"
    last = len(table.header.raw) - 1
    if {"endoflineindicator", "orgdefinedid"} & headings or {row[last] for row in table.rows} == {"#"}:
        return "brightspace"
    return "blackboard" if _positions(table, _BLACKBOARD_GRADE) else ""


def _columns(table: Table, platform: str, sheet: Worksheet | None) -> dict[str, int]:
    headings = [heading(cell) for cell in table.header.cells]
    kinds = [_kind(each) for each in headings]
    # `Student` beside `Name` holds an id. `Name` beside one part of the name is the other part.
    if kinds.count("name") > 1 and "student" in headings:
        kinds[headings.index("student")] = "id"
    if "first" in kinds and "last" not in kinds and "name" in kinds and "fullname" not in headings:
        kinds[kinds.index("name")] = "last"
    if "last" in kinds and "first" not in kinds and (first := {"nombre", "nome"} & set(headings)):
        kinds[headings.index(min(first))] = "first"
    if platform == "canvas":
        kinds[headings.index("id")] = "canvas"
    if sheet:
        kinds[headings.index("identifier") if "identifier" in headings else 0] = "moodle"
    columns: dict[str, int] = {}
    for column, kind in (dict(enumerate(kinds)) | _fixed_places(table, platform, sheet, kinds)).items():
        if kind:
            columns[f"{kind} {column}" if kind in columns else kind] = column
    return columns


def _fixed_places(table: Table, platform: str, sheet: Worksheet | None, kinds: list[str]) -> dict[int, str]:
    """What the platform puts in the columns whose headings are not known here."""
    unknown = [position for position, kind in enumerate(kinds) if not kind]
    named = bool({"name", "last"} & set(kinds))
    if platform == "canvas" and not named:
        return {1: {0: "name"}, 2: {0: "last", 1: "first"}}.get(kinds.index("canvas"), {})
    if platform == "brightspace":
        marked = (each for each in unknown if all(re.match("#.", row[each] or "#-") for row in table.rows))
        return {position: "id" for position in marked if _holds_ids(table, position)}
    if platform == "blackboard" and (before := _positions(table, _BLACKBOARD_GRADE)[0]) > 2:
        places = {0: "last", 1: "first", 2: "username"} if "username" not in kinds and _holds_ids(table, 2) else {}
        return places | ({3: "id"} if before > 3 and 3 in unknown and _holds_ids(table, 3) else {})
    if sheet and not sheet.english:
        # Under blind marking the status comes second, and most students share theirs.
        has_names = sheet.grade > 2 and len({row[1] for row in table.rows}) > len(table.rows) / 2
        places = {position: "group" for position in unknown if position < sheet.grade}
        places |= {each: "email" for each in places if all("@" in row[each] for row in table.rows)}
        return places | ({1: "name"} if 1 in unknown and has_names and not named else {})
    return {}


def _holds_ids(table: Table, position: int) -> bool:
    cells = [row[position] for row in table.rows if row[position]]
    return bool(cells) and len(set(cells)) == len(cells) and not any(re.search(r"[\s:/]", cell) for cell in cells)


def _person(row: Row, columns: Mapping[str, int], sheet: Worksheet | None) -> Person | None:
    first, last = row[columns.get("first")], row[columns.get("last")]
    name = row[columns.get("name")] or f"{first} {last}"
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    ids = {
        kind: re.sub(r"\D", "", value) if kind == "moodle" else value
        for kind, column in columns.items()
        if kind.split()[0] in _ID_KINDS and (value := plain_id(row[column]))
    }
    described = [heading(value) for value in (name, *ids.values()) if heading(value)]
    if not described or (len(described) == 1 and _NOT_A_STUDENT.fullmatch(described[0])):
        return None
    groups = tuple(row[column] for kind, column in columns.items() if kind.split()[0] == "group" and row[column])
    person = Person(name, ids, (row.line,), groups)
    if not sheet:
        return person
    status = row[columns.get("status")].lower()
    late = bool(re.search(r"\blate\b", status)) if status.startswith("submitted") else None
    return replace(person, late=late, submitted=sortable_time(row[sheet.submitted]))


def _is_a_trial_account(name: str, row: Row, platform: str, last: bool) -> bool:
    if platform == "canvas":
        # Its name is translated, but it comes last and its login is a hash.
        hashed = any(re.fullmatch("[0-9a-f]{40}", cell) for cell in row.cells[:6])
        return heading(name) in ("studenttest", "teststudent") or (hashed and last)
    return platform == "blackboard" and any(cell.lower().endswith("_previewuser") for cell in row.cells[:4])
