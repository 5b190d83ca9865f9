"""Parts of the class that can be stepped through, or decided on together."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from grader.result import Finding
from grader.review.work import Work


class Selection(NamedTuple):
    name: str
    """As it stands in an address. Empty for everybody."""
    title: str
    works: list[Work]


def mistake_name(work: Work, finding: Finding) -> str:
    """Findings of one id can differ, such as two crashes, and only the same title makes them the same mistake."""
    kinds = [error.kind for error in finding.errors[:1]]
    return _name("mistake", work.result.exercise, finding.id, finding.title, kinds)


def selections_of(works: Sequence[Work]) -> dict[str, Selection]:
    selections = {"": Selection("", "Everybody", list(works))}
    for work in works:
        for name, title in _memberships(work).items():
            selections.setdefault(name, Selection(name, title, [])).works.append(work)
    return selections


def question_name(exercise: str, question: str) -> str:
    return _name("question", exercise, question)


def reason_name(reason: tuple[str, str]) -> str:
    return _name("look", *reason)


def _memberships(work: Work) -> dict[str, str]:
    result = work.result
    names = {mistake_name(work, finding): finding.title for finding in result.findings}
    names |= {question_name(result.exercise, question.id): question.text for question in result.questions}
    names |= {reason_name(reason): ": ".join(reason) for reason in work.reasons}
    return names | ({"late": "Late"} if result.identity.late else {})


def _name(kind: str, *parts: object) -> str:
    return f"{kind}-{hashlib.sha256(ascii(parts).encode('ascii')).hexdigest()[:10]}"
