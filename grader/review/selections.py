"""Parts of the class that can be stepped through, or decided on together."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.result import Finding
from grader.review.work import Work, address_of

_REMEMBERED_WORKS = 8192


class Selection(NamedTuple):
    name: str
    """As it stands in an address. Empty for everybody."""
    title: str
    works: list[Work]
    check: str = ""
    """The one that a decision on them all is likeliest to be about."""


def mistake_name(work: Work, finding: Finding) -> str:
    """Findings of one id can differ, such as two crashes, and only the same title makes them the same mistake."""
    error = finding.errors[0].kind if finding.errors else ""
    return _name("mistake", work.result.exercise, finding.id, finding.title, error)


def question_name(exercise: str, question: str) -> str:
    return _name("question", exercise, question)


def selections_of(works: Sequence[Work]) -> dict[str, Selection]:
    selections = {"": Selection("", "Everybody", list(works))}
    for work in works:
        for name, title, check in _groups_of(work):
            if name not in selections:
                selections[name] = Selection(name, title, [], check)
            selections[name].works.append(work)
    return selections


@lru_cache(_REMEMBERED_WORKS)
def _groups_of(work: Work) -> list[tuple[str, str, str]]:
    return list({group[0]: group for group in _memberships(work)}.values())


def _memberships(work: Work) -> Iterator[tuple[str, str, str]]:
    """No selection spans two exercises, whose checks differ."""
    result = work.result
    for finding in result.findings:
        yield mistake_name(work, finding), finding.title, _dearest_check(work, finding)
    for question in result.questions:
        yield question_name(result.exercise, question.id), question.text, ""
    for reason in work.reasons:
        yield _name("look", result.exercise, *reason), ": ".join(reason), ""
    for check in result.unmarked:
        yield _name("unmarked", result.exercise, check.id), f"To mark by hand: {check.title}", check.id
    if result.identity.late:
        yield _name("late", result.exercise), "Late", ""


def _dearest_check(work: Work, finding: Finding) -> str:
    """None for a finding that costs them all."""
    checks = [check for check in work.result.checks if check.id in finding.checks]
    return max(checks, key=lambda check: check.max_score).id if checks and finding.kind != "compile-error" else ""


def _name(kind: str, *parts: str) -> str:
    return f"{kind}-{address_of(*parts)}"
