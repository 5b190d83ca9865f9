"""Canvas: `okaforbea_LATE_4021_880113_Main-1.java`, all in one folder."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.intake import names
from grader.intake.handin import Attempt, Handin
from grader.intake.platforms import Reading, folder_of
from grader.intake.tree import File, Node
from grader.result import Identity

_UPLOAD = r"_(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[A-Za-z0-9]{{5}}){_UPLOAD}", re.DOTALL)
_AFTER_THE_NAME = re.compile(rf"(?P<late>_LATE|_late)?_(?P<user>\d{{1,20}}){_UPLOAD}", re.DOTALL)
_QUIZ = re.compile(
    r"(?P<name>[^ .]*?)(?P<user>\d{1,20})_question_\d{1,20}_(?P<attachment>\d{1,20})_(?P<file>.+)", re.DOTALL
)
_RESUBMITTED = re.compile(r"-(\d{1,2}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.\w+){1,2}\Z)")
_MOST_TEAMS = 99


class Upload(NamedTuple):
    name: str
    user: str
    late: bool | None
    """None for a quiz's upload, whose name does not tell."""
    attachment: int
    """0 for a text or link entry."""
    file: str
    other_users: tuple[str, ...] = ()


def parse(name: str) -> Upload | None:
    if match := _ANONYMOUS.fullmatch(name):
        return _upload(match["name"], match)
    readings = _readings(name)
    if (quiz := _QUIZ.fullmatch(name)) and not (readings and len(readings[0].name) < quiz.start("user")):
        return Upload(quiz["name"], quiz["user"], None, int(quiz["attachment"]), quiz["file"])
    if not readings:
        return None
    # A group's name may end in a small number, and a file's may begin with any.
    best = readings[0]
    for later in readings[1:]:
        if int(best.user) <= _MOST_TEAMS and (later.attachment > best.attachment or not later.attachment):
            best = later
    return best._replace(other_users=tuple(each.user for each in readings if each is not best))


def _readings(name: str) -> list[Upload]:
    """Each way to find the user's and the attachment's ids in one run of numbers."""
    found: list[Upload] = []
    for gap in re.finditer("_", re.split("[ .]", name)[0]):
        match = _AFTER_THE_NAME.fullmatch(name, gap.start())
        if match and (not found or int(match["user"]) == found[-1].attachment):
            found.append(_upload(name[: gap.start()], match))
    return found


def _upload(name: str, match: re.Match[str]) -> Upload:
    file = match["file"] or match["entry"]
    return Upload(name, match["user"], bool(match["late"]), int(match["attachment"] or 0), file)


def real_name(file: str) -> str:
    """Without what Canvas adds to a name that the student has uploaded before."""
    return _RESUBMITTED.sub("", file, count=1)


def read(nodes: Sequence[Node]) -> Reading:
    reading = Reading()
    students: dict[tuple[str, str], list[tuple[Upload, Node]]] = {}
    for node in nodes:
        if upload := parse(node.name):
            students.setdefault((upload.name, upload.user), []).append((upload, node))
        else:
            reading.unclaimed.append(node)
    # The pattern is loose enough to fit `bea_2026_09_lab.py`, but a date is not one student's own.
    shared_ids = max(Counter(user for _, user in students).values(), default=0) > 1
    has_files = any(isinstance(node, File) for uploads in students.values() for _, node in uploads)
    strangers = sum(not names.is_instructors(node.name) for node in reading.unclaimed)
    if shared_ids or not has_files or strangers > len(students):
        return Reading()
    reading.handins = [_handin(uploads) for uploads in students.values()]
    return reading


def _handin(uploads: list[tuple[Upload, Node]]) -> Handin:
    uploads.sort(key=lambda pair: -pair[0].attachment)
    last = uploads[0][0]
    late = "LATE_" if last.late else ""
    anonymous = last.name == "anon"
    prefix = f"{late}anon_{last.user}" if anonymous else f"{last.name}_{late}{last.user}"
    return Handin(
        student=f"{last.name}_{last.user}",
        attempts=(Attempt(folder_of([_renamed(node, upload.file) for upload, node in uploads])),),
        identity=Identity("" if anonymous else last.name, {"canvas": last.user}, late=last.late),
        # Canvas hands a file back only if it carries the id of one that the student uploaded to an assignment.
        feedback_name=f"{prefix}_{last.attachment}_feedback.html" if last.attachment and last.late is not None else "",
        other_ids=tuple(("canvas", user) for user in last.other_users),
    )


def _renamed(node: Node, file: str) -> Node:
    real = real_name(file)
    # A data file keeps its number, which the program may expect.
    if isinstance(node, File) and real != file and (names.source_name(real) or names.is_archive(real)):
        return replace(node, name=real, renamed_from=file)
    return replace(node, name=file)
