"""Which column of a roster takes the scores, and how many points it is out of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.errors import UserError
from grader.gradebook.matching import words
from grader.gradebook.roster import Roster, points_possible
from grader.gradebook.table import heading, maximum

_PATTERNS = {
    "canvas": r"(?P<title>.*) \((?P<id>\d+)\)",
    "blackboard": r"(?P<title>.*?) ?(?=[\[|])(?:\[[^\[\]:：]*[:：][^\[\]\d]*(?P<most>[\d.,]+)?[^\[\]]*\])? ?"
    r"(?:\| ?(?P<id>\d+))?",
    "brightspace": r"(?P<title>.*) Points Grade(?: <(?:.*?MaxPoints: ?(?P<most>[\d.,]+))?.*>)?",
}
_TRANSLATED_BRIGHTSPACE = r"(?P<title>.*) <[^<>:]*: ?(?P<most>[\d.,]+).*>"
# Blackboard gives a calculated column's maximum as "up to 100", in whichever language.
_CALCULATED = re.compile(
    r"\[[^\[\]:：]*[:：] ?[^\[\]\d\s][^\[\]\d]*\d[^\[\]]*\] ?(\| ?\d+)?\Z"
    r"|\A(Weighted Total|Total|Overall Grade) ?[\[|]",
    re.IGNORECASE,
)
_SCORE_HEADINGS = ("score", "grade", "points", "mark", "marks")


@dataclass(frozen=True)
class Column:
    position: int
    title: str
    most: float | None = None
    id: str = ""
    new: bool = False


def named_column(roster: Roster, name: str) -> Column:
    """The one that `--column` names by its heading, its title or its id."""
    cells = roster.table.header.cells
    columns = _grade_columns(roster)
    found = [column for column in columns if heading(cells[column.position]) == heading(name)] or [
        column for column in columns if heading(name) in (heading(column.title), column.id)
    ]
    if len(found) == 1:
        return found[0]
    if not found and not roster.platform and heading(name) not in map(heading, cells):
        return Column(len(cells), name, new=True)
    problem = "more than one column" if found else "no column for grades"
    raise UserError(f"{roster.table.path} has {problem} called {name}. {choices(roster)}")


def likely_column(roster: Roster, titles: Sequence[str]) -> Column | None:
    """The only one that is named after the assignment, or the only one there is."""
    columns = _grade_columns(roster)
    for title in filter(None, titles):
        exact = [column for column in columns if heading(column.title) == heading(title)]
        holding = [column for column in columns if _spaced(title) in _spaced(column.title)]
        if found := exact or holding:
            return found[0] if len(found) == 1 else None
    if roster.platform:
        return columns[0] if len(columns) == 1 else None
    for column in columns:
        if heading(column.title) in _SCORE_HEADINGS and not any(row[column.position] for row in roster.table.rows):
            return column
    return Column(len(roster.table.header.raw), titles[-1], new=True)


def choices(roster: Roster) -> str:
    cells = roster.table.header.cells
    if listing := "; ".join(cells[column.position] for column in _grade_columns(roster)[:40]):
        return f"Choose one with --column: {listing}"
    return "Create the assignment on the platform, and export the gradebook again."


def _spaced(title: str) -> str:
    return f" {' '.join(words(title))} "


def _grade_columns(roster: Roster) -> list[Column]:
    table = roster.table
    if sheet := roster.worksheet:
        return [Column(sheet.grade, table.header[sheet.grade], sheet.most)]
    cells = table.header.cells
    if not roster.platform:
        return [Column(index, cell) for index, cell in enumerate(cells) if cell and index not in roster.describing]
    maxima = points_possible(table)
    pattern = _PATTERNS[roster.platform]
    if roster.platform == "brightspace" and not any("points grade" in cell.lower() for cell in cells):
        pattern = _TRANSLATED_BRIGHTSPACE
    columns = []
    for position, cell in enumerate(cells):
        stated = maxima[position] if maxima else ""
        if (match := re.fullmatch(pattern, cell, re.IGNORECASE)) and not _CALCULATED.search(cell):
            parts = match.groupdict()
            most = maximum(parts.get("most") or stated)
            if "read only" not in stated.lower():
                columns.append(Column(position, parts["title"], most, parts.get("id") or ""))
        elif (most := maximum(stated)) is not None:
            columns.append(Column(position, cell, most))
    return columns
