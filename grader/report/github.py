"""Results in GitHub Actions: a job summary, and annotations on the student's lines. Elsewhere it does nothing."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from pathlib import Path

from grader.report import feedback
from grader.report.characters import clipped, plain, visible
from grader.result import Finding, Location, Result

# GitHub drops the whole of a larger summary, and a step's annotations past ten of a level.
_MOST_SUMMARY_BYTES = 2**20 - 1000
_MOST_ANNOTATIONS = 10
_LONGEST_MESSAGE = 3000
_LONGEST_TITLE = 200
_NO_ROOM = b"\nThe rest of the feedback is in the log of this job.\n"
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


@contextmanager
def guarded_log() -> Iterator[None]:
    """Nothing printed inside can act as a workflow command."""
    if not _in_actions():
        yield
        return
    _write_utf8()
    token = os.urandom(16).hex()
    print(f"::stop-commands::{token}", flush=True)
    try:
        # The runner reads the two streams apart, so a line of stderr could overtake the token.
        with redirect_stderr(sys.stdout):
            yield
    finally:
        print(f"\n::{token}::", flush=True)


def publish(results: Sequence[Result], root: Path, passed: bool) -> None:
    """`root` is where the results' source paths start. Call it outside `guarded_log`."""
    if not _in_actions():
        return
    from grader.report.markdown import to_markdown

    commands = [command for result in results for command in _annotations(result.for_student(), root, passed)]
    _issue(commands[:_MOST_ANNOTATIONS])
    for result in results:
        _add_to_summary(to_markdown(result))


def publish_problem(message: str) -> None:
    """Say why there is no result at all. Call it outside `guarded_log`."""
    if _in_actions():
        text = clipped(visible(message), _LONGEST_MESSAGE)
        _issue([_command("error", text, title="Not graded")])
        _add_to_summary("## Not graded\n\n" + "".join(f"    {line}\n" for line in text.split("\n")))


def _in_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def _write_utf8() -> None:
    """On Windows a pipe would get the machine's code page, which cannot name every file."""
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def _issue(commands: Sequence[str]) -> None:
    _write_utf8()
    for command in commands:
        print(command, flush=True)


def _annotations(result: Result, root: Path, passed: bool) -> Iterator[str]:
    if result.score is None:
        title = f"{result.title or result.exercise}: {feedback.standing(result)}"
        yield _command("error", result.message, title=title)
    for finding in result.findings:
        costs_points = any(not check.bonus for check in feedback.checks_of(result, finding))
        level = "notice" if not costs_points else "warning" if passed else "error"
        place = _place(result, finding, root)
        yield _command(level, _message(result, finding), **place, title=finding.title)


def _message(result: Result, finding: Finding) -> str:
    from grader.report.excerpts import explained_errors

    lines = [finding.message]
    if finding.difference:
        expected, actual = finding.difference.expected, finding.difference.actual
        lines += [f"Expected: {expected or '(no line)'}", f"Printed: {actual or '(no line)'}"]
    for error in explained_errors(result, finding)[:1]:
        lines += [error.original, error.meaning]
    if finding.cause:
        lines += [f"Likely cause: {finding.cause.title}. {finding.cause.message}"]
    if hint := (finding.cause and finding.cause.hint) or finding.hint:
        lines += [f"Hint: {hint}"]
    return "\n".join(clipped(line, _LONGEST_MESSAGE // 5) for line in lines if line)


def _place(result: Result, finding: Finding, root: Path) -> dict[str, str]:
    """The line to blame, or else the top of the program. A file inside an archive has no place."""
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    folder = (root if root.is_dir() else root.parent).resolve()
    frames = [frame for error in finding.errors for frame in error.frames]
    for location in (*frames, finding.cause and finding.cause.location, finding.location, Location(result.entry, 1)):
        if location and os.path.isfile(path := folder / location.file) and path.is_relative_to(workspace):
            place = {"file": path.relative_to(workspace).as_posix(), "line": str(max(location.line, 1))}
            return place | ({"col": str(location.column)} if location.column else {})
    return {}


def _command(level: str, message: str, title: str, **place: str) -> str:
    properties = {name: visible(value) for name, value in place.items()}
    properties["title"] = plain(clipped(title, _LONGEST_TITLE))
    listed = ",".join(f"{name}={value.translate(_IN_PROPERTY)}" for name, value in properties.items())
    return f"::{level} {listed}::{plain(clipped(message, _LONGEST_MESSAGE)).translate(_IN_MESSAGE)}"


def _add_to_summary(markdown: str) -> None:
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    content = f"{markdown}\n".encode("utf-8", "replace")
    try:
        with open(path, "a+b") as summary:
            size = summary.seek(0, os.SEEK_END)
            summary.seek(max(size - len(_NO_ROOM), 0))
            if summary.read() != _NO_ROOM:
                summary.write(content if size + len(content) <= _MOST_SUMMARY_BYTES else _NO_ROOM)
    except OSError as error:  # the log has the same feedback, and the grade stands
        _issue([_command("warning", f"Cannot write {path}: {error.strerror or error}.", title="No job summary")])
