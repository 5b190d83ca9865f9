"""Blackboard: `Lab 1_bokafor_attempt_2026-09-14-21-05-33_Main.java`, and a `.txt` receipt."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from grader.decoding import decode
from grader.intake import limits
from grader.intake.handin import Attempt, Handin
from grader.intake.limits import Refusal
from grader.intake.platforms import Reading, contents, folder_of
from grader.intake.tree import File, Node
from grader.result import Identity

# The word "attempt" is in the instructor's language.
_NAME = re.compile(
    r"(?P<head>.+?_.+?)_[^\W\d_]+_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d)(?:\.txt|_(?P<file>.+))",
    re.DOTALL,
)
_FIRST_LINE = re.compile(r"[^:：\n]{1,40}[:：] *(?P<name>[^\n]{0,200}) \((?P<username>[^()\n]+)\)")


class Upload(NamedTuple):
    head: str
    """The assignment's title, `_`, and the username. Either may hold more underscores."""
    submitted: str
    file: str
    """Empty for a receipt."""


def parse(name: str) -> Upload | None:
    if not (match := _NAME.fullmatch(name)):
        return None
    return Upload(match["head"], f"{match['day']} {match['time'].replace('-', ':')}", match["file"] or "")


def read(nodes: Sequence[Node]) -> Reading:
    reading = Reading()
    students: dict[str, list[tuple[Upload, Node]]] = {}
    for node in nodes:
        if upload := parse(node.name):
            students.setdefault(upload.head, []).append((upload, node))
        else:
            reading.unclaimed.append(node)
    columns = zip(*(head.split("_")[:-1] for head in students), strict=False)
    title = "_".join(parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, columns))
    for head, uploads in students.items():
        handin = _handin(head, title, uploads)
        reading.handins.append(handin)
        reading.assignment = head.removesuffix(f"_{handin.student}")
    return reading


def _handin(head: str, title: str, uploads: list[tuple[Upload, Node]]) -> Handin:
    name, username = "", head.removeprefix(f"{title}_") if title else head.rpartition("_")[2]
    originals: dict[str, str] = {}
    for receipt in (_text(node) for upload, node in uploads if not upload.file):
        if (first := _FIRST_LINE.match(receipt)) and head.endswith(f"_{first['username']}"):
            name, username = first["name"], first["username"]
        # Each file has two indented lines: its own name, then its name in the download.
        for original, stored in pairwise(re.findall(r"^\t[^:\n]+: *(.+)", receipt, re.MULTILINE)):
            originals[stored] = re.split(r"[/\\]", original)[-1]
    attempts: dict[str, list[Node]] = {}
    for upload, node in uploads:
        files = attempts.setdefault(upload.submitted, [])
        if upload.file:
            files.extend(contents(node, originals.get(node.name) or upload.file))
    return Handin(
        student=username,
        attempts=tuple(Attempt(folder_of(attempts[when]), when) for when in sorted(attempts, reverse=True)),
        identity=Identity(name, {"username": username}, submitted=max(attempts)),
    )


def _text(node: Node) -> str:
    try:
        return decode(node.read(limits.FILE_BYTES)) if isinstance(node, File) else ""
    except Refusal:
        return ""
