"""A result as Markdown, safe in a GitHub job summary or comment."""

import html
import re
from collections.abc import Callable, Iterator

from grader.report import feedback
from grader.report.characters import clipped, one_line
from grader.report.console import Console
from grader.report.difference import compare
from grader.report.excerpts import Excerpt, errors_left_out, excerpt, explained_errors
from grader.report.text import MOST_LINES, introduce, write_difference, write_excerpt, write_game
from grader.report.text_grid import write_picture
from grader.result import Finding, Result

# GitHub refuses a summary over 1 MiB, and a character takes up to four bytes.
_MOST_CHARACTERS = 150_000
_MOST_NOTES = 20
_LONGEST_SENTENCE = 1500
_SIGNS = {"passed": "✅", "partly": "🟡", "failed": "❌", "untried": "➖", "unmarked": "❔"}
_MARKUP = re.compile(r"(^\d+(?=[.)])|(?=[\\`*_\[\]|~#$])|^(?=[-+=]))(.)")
# GitHub links addresses, mentions and issue numbers even when they are escaped, but never in code.
_LINKED = re.compile(r"((?<![^\s`])[^\s`]*?(?:://|www\.|@|#\d|:\w+:)[^\s`]*)", re.IGNORECASE)


def to_markdown(result: Result) -> str:
    result = result.for_student()
    blocks = [f"## {_text(result.title or result.exercise)}: {feedback.standing(result)}"]
    blocks += [feedback.progress(result) if result.status == "graded" else _text(result.message)]
    blocks += [*map(_text, feedback.notices(result)), feedback.override_notice(result)]
    if result.override and result.override.comment:
        blocks += [f"**Instructor:** {_text(result.override.comment)}"]
    room = _MOST_CHARACTERS
    for index, finding in enumerate(result.findings):
        section = "\n\n".join(filter(None, _finding(result, finding, first=not index)))
        room -= len(section)
        if room < 0:
            blocks += [f"Run `check-mine` to see {feedback.counted(len(result.findings) - index, 'more finding')}."]
            break
        blocks += [section]
    if result.checks:
        blocks += ["### Checks", "\n".join(_table(result))]
    if result.notes:
        more = len(result.notes) - _MOST_NOTES
        notes = [*result.notes[:_MOST_NOTES], *([f"And {more:,} more."] if more > 0 else [])]
        blocks += ["### Notes", "\n".join(f"- {_text(note)}" for note in notes)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _finding(result: Result, finding: Finding, first: bool) -> Iterator[str]:
    yield f"### {feedback.heading(result, 0) + ': ' if first else ''}{_text(finding.title)}"
    if earned := feedback.earned(result, finding):
        yield f"{_SIGNS['failed']} **{_text(feedback.check_names(result, finding))}** {earned}"
    yield _text(finding.message)
    if proof := finding.proof:
        yield _text(introduce(Console(), proof))
        yield _fenced(lambda console: write_game(console, proof, 0, MOST_LINES))
    if difference := finding.difference:
        yield _fenced(lambda console: write_difference(console, difference, 0))
        yield _text(compare(difference).summary)
    if picture := finding.picture:
        yield _fenced(lambda console: write_picture(console, picture, 0))
    yield from _errors(result, finding)
    if finding.location and not finding.errors:
        yield from _excerpt(excerpt(result, finding.location))
    if finding.cause:
        yield f"**Likely cause: {_text(finding.cause.title)}.** {_text(finding.cause.message)}"
        yield from _excerpt(excerpt(result, finding.cause.location))
    if hint := (finding.cause and finding.cause.hint) or finding.hint:
        yield f"> **Hint:** {_text(hint)}"
    if command := feedback.replay_command(result, finding):
        yield f"See it again: {_code(command)}"


def _errors(result: Result, finding: Finding) -> Iterator[str]:
    for error in explained_errors(result, finding):
        if error.excerpt:
            yield from _excerpt(error.excerpt)
        original = Console()
        original.say("\n  called from ".join((error.original, *error.callers)))
        yield _fence(original.text())
        yield "".join(
            _code(part) if index % 2 else _escaped(part) for index, part in enumerate(error.meaning.split("`"))
        )
    yield errors_left_out(finding)


def _excerpt(shown: Excerpt) -> Iterator[str]:
    yield f"**{_text(shown.place)}**"
    yield _fenced(lambda console: write_excerpt(console, shown, 0))


def _table(result: Result) -> Iterator[str]:
    yield "| | Check | Points | |\n|---|---|--:|---|"
    for check in result.checks:
        remark = feedback.remark(result, check)
        title = f"{check.title} ({remark})" if remark else check.title
        cells = (_text(check.id), feedback.check_score(result, check), _text(title))
        row = " | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in cells)
        yield f"| {_SIGNS[feedback.outcome(check, result)]} | {row} |"


def _text(text: str) -> str:
    parts = _LINKED.split(one_line(clipped(" ".join(text.split("\n")), _LONGEST_SENTENCE)).strip())
    return "".join(_code(part) if index % 2 else _escaped(part) for index, part in enumerate(parts))


def _escaped(text: str) -> str:
    return html.escape(_MARKUP.sub(r"\1\\\2", text), quote=False)


def _code(text: str) -> str:
    return "`" + one_line(text).replace("`", "'") + "`"


def _fenced(write: Callable[[Console], None]) -> str:
    console = Console()
    write(console)
    return _fence(console.text())


def _fence(lines: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", lines))])
    return f"{fence}text\n{lines}{fence}" if lines else ""
