"""Brightspace: `51234-60789 - Bea Okafor - Sep 14, 2026 115 PM/Main.java`, or `... PM - Main.java`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.intake.handin import Attempt, Handin
from grader.intake.platforms import Reading, contents, folder_of
from grader.intake.tree import Folder, Node
from grader.result import Identity

_NAME = re.compile(
    r"(?P<ids>\d+-\d+) - (?P<name>.+?) - "
    r"(?P<when>(?:(?! - ).){0,30}?\b20\d\d\b(?:(?! - ).){1,30})(?: - (?P<file>.+))?",
    re.DOTALL,
)
# English, French, Spanish, Portuguese, Dutch and German, by how a month's name begins.
_MONTHS = (
    *("jan|ene", "f[eé][bv]", "m[aä]r|maa|mrt", "a[pbv]r", "ma[yi]|mei", "jun|juin"),
    *("jul|juil", "aug|ao[uû]|ago", "se[pt]", "o[cku]t", "nov", "d[eéi][cz]"),
)
_TIME = re.compile(r"(?<!\d)(?P<hour>\d\d?)(?:[:_.]| ?h ?)?(?P<minute>\d\d)\s*(?:(?P<half>[ap])\.? ?m\.?)?\Z")


class Upload(NamedTuple):
    ids: str
    name: str
    when: str
    file: str
    """Empty for a folder."""


def parse(name: str) -> Upload | None:
    match = _NAME.fullmatch(name)
    return Upload(match["ids"], match["name"], match["when"], match["file"] or "") if match else None


def sortable_time(when: str) -> str:
    """`2026-09-14 13:15` for `Sep 14, 2026 115 PM`; empty if it can't be read."""
    when = when.lower().strip()
    if not (time := _TIME.search(when)):
        return ""
    date = when[: time.start()]
    year, days = re.search(r"\b\d{4}\b", date), re.findall(r"\b\d\d?\b", date)
    months = [number for number, month in enumerate(_MONTHS, 1) if re.search(rf"\b(?:{month})", date)]
    if iso := re.match(r"\d{4}-(\d\d)-(\d\d)", date):
        months, days = [int(iso[1])], [iso[2]]
    if not year or len(days) != 1 or not months:
        return ""
    hour = int(time["hour"])
    if time["half"]:
        hour = hour % 12 + (12 if time["half"] == "p" else 0)
    return f"{year[0]}-{months[0]:02}-{int(days[0]):02} {hour:02}:{time['minute']}"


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
    return Handin(
        student=f"{name} ({user})",
        attempts=tuple(Attempt(folder_of(attempts[when]), when) for when in sorted(attempts, reverse=True)),
        identity=Identity(name, {"brightspace": user}, submitted=max(attempts)),
        feedback_name=f"{last.ids} - {name} - {last.when}{separator}feedback.html",
    )
