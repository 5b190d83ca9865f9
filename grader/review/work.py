"""One student's work on one exercise, as the review page knows it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from grader.gradebook.final_score import work_stamp
from grader.gradebook.sheet import Entry, Kind
from grader.report.class_summary import reasons_to_look
from grader.result import Result


def key_of(result: Result) -> str:
    """For addresses, which must not give a hidden name away."""
    return hashlib.sha256(ascii((result.student, result.exercise)).encode("ascii")).hexdigest()[:12]


@dataclass(frozen=True)
class Work:
    key: str
    machine: Result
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

    @property
    def needs_a_person(self) -> bool:
        return bool(self.reasons or self.result.unmarked)
