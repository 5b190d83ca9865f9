"""Who is in the class: a platform's gradebook export, or a plain list."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from grader.errors import UserError
from grader.gradebook.table import Row, Table, heading, read_table

# Headings are compared as `table.heading` folds them.
_KINDS = {
    "first": "(student)?(first|given|preferred|fore)(names?)?|vorname|prenom|voornaam",
    "last": "(student)?(last|family|sur)(names?)?|nachname|nomdefamille|apellidos?|achternaam",
    "name": "(student|full|display|sortable|learner)?names?|students?|learner|nom|nomcomplet|nombre"
    "|nombrecompleto|naam|volledigenaam|vollstandigername|nome|nomecompleto|имя|фио|姓名|氏名",
    "email": "(student)?e?mail(address|adresse)?|adressedecourriel|correo",
    "username": "(sis|github)?(username|login|loginid|user)|github(id|handle)?|netid|folder(name)?|benutzername",
    "id": "(student|sisuser|sis|user|orgdefined|integration|university|s|u)?id(number|no)?"
    "|student(number|no|nr)|(roster)?identifier|matrikel(nummer|nr)|number|学号",
    "group": "group|team|gruppe|groupe|grupo|groep",
    "status": "status",
}
_NOT_A_STUDENT = re.compile(r"pointspossible|totals?|average|mean|count|sum|grandtotal")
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
    group: str = ""
    late: bool | None = None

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


def read_roster(path: Path) -> Roster:
    table = read_table(path, lambda cell: _kind(cell) not in ("", "group", "status"), _WANTED)
    platform = _platform(table)
    columns = _columns(table, platform)
    people: dict[object, Person] = {}
    for row in table.rows:
        if person := _person(row, columns, platform):
            key = (person.name, *person.ids.values()) if person.ids else row.line
            lines = (*people[key].lines, row.line) if key in people else person.lines
            people[key] = Person(person.name, person.ids, lines, person.group, person.late)
    if not people:
        raise UserError(f"{path} lists no students below its header on line {table.header.line}. {_WANTED}")
    return Roster(table, platform, tuple(people.values()), frozenset(columns.values()))


def plain_id(cell: str) -> str:
    """Without what Brightspace and spreadsheets put around an id to keep it text."""
    return re.sub(r"""\A(?:="(.*)"\Z|[#'])""", r"\1", cell).strip()


def _kind(folded: str) -> str:
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, folded)), "")


def points_possible(table: Table) -> Row | None:
    """Canvas's row of maxima."""
    return next((row for row in table.rows[:4] if "pointspossible" in map(heading, row.cells)), None)


def _platform(table: Table) -> str:
    headings = [heading(cell) for cell in table.header.cells]
    if {"id", "section"} <= set(headings) and ({"student", "sisloginid"} & set(headings) or points_possible(table)):
        return "canvas"
    if "endoflineindicator" in headings or "orgdefinedid" in headings:
        return "brightspace"
    if any(re.search(r"\| ?\d+\Z", cell) for cell in table.header.cells):
        return "blackboard"
    cells = [cell for row in table.rows[:3] for cell in row.cells]
    if "identifier" in headings and any(re.fullmatch(r"participant\d+", heading(cell)) for cell in cells):
        return "moodle"
    # In every language, Moodle's first column is a word or two and a number, and a maximum has two decimals.
    words = {re.sub(r" ?\d+\Z", "#", row[0]) for row in table.rows}
    numbered = len(words) == 1 and bool(re.fullmatch(r"\D{6,}#", min(words)))
    has_maximum = any(re.fullmatch(r"\d+[.,]\d\d", cell) for cell in cells)
    return "moodle" if numbered and has_maximum and _kind(headings[0]) in ("", "id") else ""


def _columns(table: Table, platform: str) -> dict[str, int]:
    headings = [heading(cell) for cell in table.header.cells]
    kinds = [_kind(each) for each in headings]
    if platform == "canvas":
        kinds[headings.index("id")] = "canvas"
    if platform == "moodle":
        kinds[headings.index("identifier") if "identifier" in headings else 0] = "moodle"
    # `Student` beside `Name` holds an id, and `Name` beside `First name` is the family name.
    if kinds.count("name") > 1 and "student" in headings:
        kinds[headings.index("student")] = "id"
    if "first" in kinds and "last" not in kinds and "name" in kinds and "fullname" not in headings:
        kinds[kinds.index("name")] = "last"
    columns: dict[str, int] = {}
    for column, kind in enumerate(kinds):
        if kind:
            columns[f"{kind} {column}" if kind in columns else kind] = column
    return columns


def _person(row: Row, columns: Mapping[str, int], platform: str) -> Person | None:
    first, last = row[columns.get("first")], row[columns.get("last")]
    name = row[columns.get("name")] or f"{first} {last}"
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    ids = {
        kind: re.sub(r"\D", "", value) if kind == "moodle" else value
        for kind, column in columns.items()
        if kind.split()[0] in ("canvas", "moodle", "username", "email", "id") and (value := plain_id(row[column]))
    }
    described = [heading(value) for value in (name, *ids.values()) if heading(value)]
    if not described or (len(described) == 1 and _NOT_A_STUDENT.fullmatch(described[0])):
        return None
    late = None
    if platform == "moodle" and (status := row[columns.get("status")]).lower().startswith("submitted"):
        late = bool(re.search(r"\blate\b", status))
    return Person(name, ids, (row.line,), row[columns.get("group")], late)
