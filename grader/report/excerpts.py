"""The student's own lines, each beside what an error says about it."""

from typing import NamedTuple

from grader.report.characters import clipped
from grader.report.difference import Marked, marked
from grader.report.feedback import counted
from grader.result import Explanation, Finding, Location, ProgramError, Result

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
    shown: list[ExplainedError] = []
    for error in _worth_showing(finding.errors):
        explained = _explained(result, error)
        is_repeat = any(earlier.meaning == explained.meaning for earlier in shown)
        shown.append(explained._replace(meaning="") if is_repeat else explained)
    return shown


def errors_left_out(finding: Finding) -> str:
    more = len(finding.errors) - len(_worth_showing(finding.errors))
    return f"The compiler lists {counted(more, 'more error')}, which may go away with this." if more else ""


def _worth_showing(errors: tuple[ProgramError, ...]) -> list[ProgramError]:
    return [error for error in errors if error.explanation] or list(errors[:1])


def _explained(result: Result, error: ProgramError) -> ExplainedError:
    explanation = error.explanation or Explanation(error.kind, "")
    where = error.frames[0] if error.frames else Location("", 0)
    callers = dict.fromkeys(place(frame) for frame in error.frames[1:] if frame != where)
    return ExplainedError(
        excerpt(result, where) if error.frames else None,
        clipped(": ".join(filter(None, (explanation.label, error.message))), _LONGEST_MESSAGE),
        explanation.meaning,
        tuple(callers)[:_MOST_CALLERS],
    )
