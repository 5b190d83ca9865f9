"""The student's own lines, each beside what an error says about it."""

from typing import NamedTuple

from grader.report.characters import clipped
from grader.report.difference import Marked, marked
from grader.result import Finding, Location, ProgramError, Result

_MOST_ERRORS = 3
_MOST_CALLERS = 3
_LONGEST_MESSAGE = 600


class Excerpt(NamedTuple):
    location: Location
    code: Marked | None
    pointed: bool = False
    """True when the mark is at a known column."""

    @property
    def place(self) -> str:
        return place(self.location)


class ExplainedError(NamedTuple):
    excerpt: Excerpt | None
    original: str
    meaning: str
    callers: tuple[str, ...]


def place(location: Location) -> str:
    return f"{location.file}, line {location.line}" if location.line > 0 else location.file


def source_line(result: Result, location: Location) -> str | None:
    lines = result.sources[location.file].split("\n") if location.file in result.sources else []
    return lines[location.line - 1] if 0 < location.line <= len(lines) else None


def excerpt(result: Result, location: Location) -> Excerpt:
    line = source_line(result, location)
    if line is None:
        return Excerpt(location, None)
    code = line.lstrip(" \t").replace("\t", " ")
    start = location.column - 1 - (len(line) - len(code))
    if location.column and 0 <= start <= len(code):
        return Excerpt(location, marked(code, start, start + 1), pointed=True)
    return Excerpt(location, marked(code, 0, 0))


def explained_errors(result: Result, finding: Finding) -> list[ExplainedError]:
    return [_explained(result, error) for error in finding.errors[:_MOST_ERRORS]]


def errors_left_out(finding: Finding) -> int:
    return max(0, len(finding.errors) - _MOST_ERRORS)


def _explained(result: Result, error: ProgramError) -> ExplainedError:
    name = "error" if error.kind.startswith("compiler.") else error.kind
    callers = dict.fromkeys(place(frame) for frame in error.frames[1:])
    return ExplainedError(
        excerpt(result, error.frames[0]) if error.frames else None,
        clipped(f"{name}: {error.message}" if error.message else name, _LONGEST_MESSAGE),
        "",
        tuple(callers)[:_MOST_CALLERS],
    )
