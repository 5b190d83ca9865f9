"""One student's work on one exercise, as the review page knows it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from grader.gradebook.final_score import located, work_stamp
from grader.gradebook.sheet import Entry, Kind
from grader.report.class_summary import reasons_to_look
from grader.result import Location, Result


def address_of(*parts: object) -> str:
    """A short name for an address, which must not give a hidden name away."""
    return hashlib.sha256(ascii(parts).encode("ascii")).hexdigest()[:12]


def key_of(result: Result) -> str:
    return address_of(result.student, result.exercise)


@dataclass(frozen=True, eq=False)
class Work:
    key: str
    result: Result
    """With the decisions."""
    entries: tuple[Entry, ...]
    has_siblings: bool
    """Whether the student handed in another exercise too, so that a new row has to name this one."""
    penalty_applies: bool
    """Whether late work costs points in this run."""

    def entries_of(self, kind: Kind, check: str = "") -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.kind == kind and entry.check == check)

    def value_of(self, kind: Kind, check: str = "") -> str:
        return ", ".join(dict.fromkeys(entry.value for entry in self.entries_of(kind, check) if entry.value))

    @cached_property
    def notes(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == "note"]

    def has_note(self, snippet: tuple[str, str]) -> bool:
        return any((note.value, note.comment) == snippet for note in self.notes)

    def notes_on(self, file: str, line: int) -> list[Entry]:
        return [note for note in self.notes if self._line_of(note) == Location(file, line)]

    @property
    def notes_off_the_source(self) -> list[Entry]:
        """Those on the whole work, and those whose line is no longer there."""
        return [note for note in self.notes if not self._line_of(note)]

    def _line_of(self, note: Entry) -> Location | None:
        file, _, line = note.line.rpartition(":")
        place = located(self.result, Location(file, int(line))) if line else None
        text = self.result.sources.get(place.file) if place else None
        return place if place and text and place.line <= text.removesuffix("\n").count("\n") + 1 else None

    @cached_property
    def stamp(self) -> str:
        return work_stamp(self.result)

    @cached_property
    def reasons(self) -> list[tuple[str, str]]:
        """Why a person should look at it: each a label and a sentence."""
        reasons = list(dict.fromkeys(reasons_to_look(self.result)))
        identity, override = self.result.identity, self.result.override
        settled = override and (override.seen or override.excused)
        if self.penalty_applies and identity.late and not identity.submitted and not settled:
            reasons.append(("Late", "The download does not say by how much, so the late penalty was not deducted."))
        return reasons

    @cached_property
    def needs_a_person(self) -> bool:
        return bool(self.reasons or self.result.unmarked)
