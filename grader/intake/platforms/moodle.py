"""Moodle: `Bea Okafor_7312_assignsubmission_file/Main.java`, or `..._file_Main.java`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.intake.handin import Attempt, Handin
from grader.intake.platforms import Reading, contents, folder_of
from grader.intake.tree import Folder, Node
from grader.result import Identity

_NAME = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z0-9]+)(?:_(?P<file>.*))?", re.DOTALL
)


class Upload(NamedTuple):
    name: str
    participant: str
    """A team's is its group's id, and the default team has none."""
    file: str
    """Empty for a folder."""


def parse(name: str) -> Upload | None:
    match = _NAME.fullmatch(name)
    return Upload(match["name"], match["id"] or "", match["file"] or "") if match else None


def read(nodes: Sequence[Node]) -> Reading:
    reading = Reading()
    students: dict[tuple[str, str], list[Node]] = {}
    feedback: dict[tuple[str, str], str] = {}
    for node in nodes:
        if not (upload := parse(node.name)):
            reading.unclaimed.append(node)
            continue
        key = upload.name, upload.participant
        students.setdefault(key, []).extend(contents(node, upload.file))
        if isinstance(node, Folder) and node.name.rstrip("_").endswith("_assignsubmission_file"):
            feedback[key] = f"{node.name}/feedback.html"
    for (name, participant), files in students.items():
        flat = f"{name}_{participant}_assignsubmission_file_feedback.html"
        reading.handins.append(
            Handin(
                student=f"{name} ({participant})" if participant else name,
                attempts=(Attempt(folder_of(files)),),
                identity=Identity(name, {"moodle": participant}),
                feedback_name=feedback.get((name, participant), flat) if participant else "",
            )
        )
    return reading
