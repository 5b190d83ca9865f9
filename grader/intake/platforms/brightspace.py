"""Brightspace: `51234-60789 - Bea Okafor - Sep 14, 2026 115 PM/Main.java`, or `... PM - Main.java`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.intake.handin import Attempt, Handin
from grader.intake.platforms import Reading, contents, folder_of
from grader.intake.times import sortable_time
from grader.intake.tree import Folder, Node
from grader.result import Identity

_NAME = re.compile(
    r"(?P<head>(?P<ids>\d+-\d+) - (?:(?P<number>[^\s\d]{0,30}\d\S{0,30}) - )?(?P<name>(?:(?!\b20\d\d\b).)+?) ?- "
    r"(?P<when>(?:(?!- ).){0,30}?\b20\d\d\b(?:(?! - ).){1,30}))(?: - (?P<file>.+))?",
    re.DOTALL,
)


class Upload(NamedTuple):
    head: str
    """All but the file's own name."""
    ids: str
    number: str
    """The student number or username, which some sites put before the name."""
    name: str
    when: str
    file: str
    """Empty for a folder."""


def parse(name: str) -> Upload | None:
    match = _NAME.fullmatch(name)
    return Upload(**match.groupdict("")) if match else None


def read(nodes: Sequence[Node]) -> Reading:
    reading = Reading()
    uploads = []
    for node in nodes:
        if upload := parse(node.name):
            uploads.append((upload, node))
        elif node.name != "index.html":
            reading.unclaimed.append(node)
    # The user's id comes first, unless different people share that one.
    people = {(upload.ids.split("-")[0], upload.name) for upload, _ in uploads}
    position = 0 if len(dict(people)) == len(people) else 1
    students: dict[tuple[str, str], list[tuple[Upload, Node]]] = {}
    for upload, node in uploads:
        students.setdefault((upload.ids.split("-")[position], upload.name), []).append((upload, node))
    for (user, name), own in students.items():
        reading.handins.append(_handin(user, name, own))
        if len({upload.when for upload, _ in own}) > 1 and not all(sortable_time(each.when) for each, _ in own):
            reading.notes.append(
                f"The dates of {name}'s attempts can't be read, so the one graded may not be the latest. "
                "Remove the earlier ones, or download with Brightspace set to English."
            )
    return reading


def _handin(user: str, name: str, uploads: list[tuple[Upload, Node]]) -> Handin:
    attempts: dict[str, list[Node]] = {}
    for upload, node in uploads:
        attempts.setdefault(sortable_time(upload.when) or upload.when, []).extend(contents(node, upload.file))
    last, node = max(uploads, key=lambda pair: sortable_time(pair[0].when))
    separator = "/" if isinstance(node, Folder) else " - "
    ids = {"brightspace": user} | ({"student": last.number} if last.number else {})
    return Handin(
        student=f"{name} ({user})",
        attempts=tuple(Attempt(folder_of(attempts[when]), when) for when in sorted(attempts, reverse=True)),
        identity=Identity(name, ids, submitted=sortable_time(last.when)),
        feedback_name=f"{last.head}{separator}feedback.html",
    )
