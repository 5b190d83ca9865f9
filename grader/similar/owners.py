"""Whose a work is, so that a group's members and one student's own attempts are not taken for copies.

>>> marks = owners_of([Handin("ada"), Handin("Ada-v2.zip"), Handin("student-1"), Handin("student-2")])
>>> marks["ada"] == marks["Ada-v2.zip"], marks["student-1"] == marks["student-2"]
(True, False)
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from grader.gradebook.matching import words
from grader.intake import Handin, names

_ATTEMPT = re.compile(
    r"( ?\(\d\)|[-_ ]+(copy|final|fixed|new|old|resub\w*|(v|version|attempt|try)[-_ ]?\d))+\Z", re.IGNORECASE
)
# A mark that more works have is a lab section's, or a name that the platform gives to everybody.
_MOST_HOLDERS = {"group": 6, "id": 6, "name": 1, "folder": 3}


def owners_of(
    handins: Sequence[Handin], groups_of: Callable[[str], Iterable[str]] = lambda student: ()
) -> dict[str, frozenset[str]]:
    """By student. `groups_of` gives a student's groups in the roster."""
    marks = {handin.student: set(_marks(handin, groups_of(handin.student))) for handin in handins}
    holders = Counter(mark for own in marks.values() for mark in own)
    return {
        student: frozenset(value for kind, value in own if holders[kind, value] <= _MOST_HOLDERS[kind])
        for student, own in marks.items()
    }


def _marks(handin: Handin, groups: Iterable[str]) -> Iterator[tuple[str, str]]:
    identity = handin.identity
    yield from (("group", f"group {group}") for group in (handin.group, *groups) if group)
    # All the members of a Moodle team have the team's id.
    yield from (("id", f"{kind} {value}") for kind, value in identity.ids.items() if value)
    if identity.name:
        yield "name", _person(identity.name)
    else:
        is_a_file = names.is_archive(handin.student) or names.source_name(handin.student)
        stem = names.stem_of(handin.student) if is_a_file else handin.student
        yield "folder", _person(_ATTEMPT.sub("", stem) or stem)


def _person(name: str) -> str:
    return f"person {' '.join(words(name)) or name}"
