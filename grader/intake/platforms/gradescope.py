"""Gradescope: `submission_9001/` folders, whose authors are in `submission_metadata.yml`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from grader.intake import limits
from grader.intake.handin import Attempt, Handin, as_folder
from grader.intake.limits import Refusal
from grader.intake.platforms import Reading, contents, folder_of
from grader.intake.tree import File, Node
from grader.result import Identity

_METADATA = "submission_metadata.yml"
_WANTED = {":submitters", ":created_at", ":name", ":sid", ":email"}
_NOTHING = {"", "~", "null"}


def read(nodes: Sequence[Node]) -> Reading:
    metadata = next((node for node in nodes if node.name == _METADATA and isinstance(node, File)), None)
    if metadata is None:
        return Reading()
    reading = Reading()
    try:
        entries = _entries(metadata.read(limits.UNPACKED_BYTES))
    except Refusal as refusal:
        raise Refusal(f"has a {_METADATA} that {refusal}") from refusal
    folders = {node.name: node for node in nodes if node is not metadata}
    attempts: dict[tuple[str, str, str], list[Attempt]] = {}
    notes: dict[tuple[str, str, str], tuple[str, ...]] = {}
    groups: dict[tuple[str, str, str], str] = {}
    for key, entry in entries.items():
        submitters = entry.get(":submitters") if isinstance(entry, dict) else None
        people = [_person(each) for each in submitters or () if isinstance(each, dict)]
        if not (people := [person for person in people if any(person)]):
            continue
        files = as_folder(folders.pop(key)) if key in folders else folder_of([])
        when = re.sub(r"\.\d+", "", str(entry.get(":created_at", "")))
        for person in people:
            attempts.setdefault(person if any(person[1:]) else (person[0], key, ""), []).append(Attempt(files, when))
            if len(people) > 1:
                groups[person] = key
                notes[person] = (f"Handed in as a group: {', '.join(name for name, _, _ in people)}.",)
    for (name, sid, email), own in attempts.items():
        if len(own) > 1:
            own.sort(key=lambda attempt: attempt.submitted, reverse=True)
            own = [Attempt(folder_of(contents(each.files, "")), each.submitted) for each in own]
        ids = {kind: value for kind, value in (("student", sid), ("email", email)) if value}
        identity = Identity(name, ids, submitted=own[0].submitted)
        student = f"{name} ({sid or email})".strip()
        person = name, sid, email
        reading.handins.append(
            Handin(student, tuple(own), identity, notes.get(person, ()), group=groups.get(person, ""))
        )
    reading.unclaimed = list(folders.values())
    return reading


def _person(submitter: dict[str, Any]) -> tuple[str, str, str]:
    values = (submitter.get(key) for key in (":name", ":sid", ":email"))
    name, sid, email = (value if isinstance(value, str) and value not in _NOTHING else "" for value in values)
    return name, sid, email


def _entries(content: bytes) -> dict[str, Any]:
    import yaml

    anchors: dict[str, Any] = {}

    # Built from the parser's events, to drop the earlier results that are most of a large class's file.
    def value(event: Any, events: Iterator[Any], depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return anchors.get(event.anchor or "", "")
        if isinstance(event, yaml.ScalarEvent):
            built: Any = event.value
        else:
            built = []
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                built.append(value(child, events, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                pairs = zip(map(str, built[::2]), built[1::2], strict=True)
                built = {key: item for key, item in pairs if not depth or key in _WANTED}
        if event.anchor:
            anchors[event.anchor] = built
        return built

    try:
        events = yaml.parse(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        start = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        entries = value(start, events, 0) if start else None
    except (yaml.YAMLError, RecursionError) as error:
        raise Refusal("is damaged") from error
    if not isinstance(entries, dict):
        raise Refusal("lists no submissions")
    return entries
