"""What the templates are given: the class in its order, with names shown or hidden."""

import re
from collections.abc import Iterable
from functools import cached_property

from markupsafe import Markup, escape

from grader.report.feedback import display_name
from grader.report.questions import Asked, asked_of
from grader.result import Result
from grader.review.selections import Selection, selections_of
from grader.review.session import Session
from grader.review.work import Work, key_of

_SHORTEST_HIDDEN_WORD = 3
_TEXT_BETWEEN_TAGS = re.compile(r"(?:\A|(?<=>))[^<]+")


class View:
    def __init__(self, session: Session, hide_names: bool) -> None:
        self.session, self.hide_names = session, hide_names
        self.works = list(session.works.values())
        if hide_names:  # the alphabet would give them away
            self.works.sort(key=lambda work: work.key)
        self.works.sort(key=lambda work: work.result.exercise)
        self._numbers = {work.key: number for number, work in enumerate(self.works, 1)}
        self.waiting = [work for work in self.works if work.needs_a_person]
        self.titles = {work.result.exercise: work.result.title or work.result.exercise for work in self.works}

    @cached_property
    def selections(self) -> dict[str, Selection]:
        return selections_of(self.works)

    def selections_by_size(self, *kinds: str) -> list[Selection]:
        """Not the mistakes that only one student made."""
        groups = [each for name, each in self.selections.items() if each.works[1:] or not name.startswith("mistake")]
        largest = sorted(groups, key=lambda each: -len(each.works))
        return [each for kind in kinds for each in largest if each.name.startswith(kind)]

    @cached_property
    def questions(self) -> list[Asked]:
        results = [work.result for work in self.works]
        return [asked for name in self.titles for asked in asked_of([r for r in results if r.exercise == name])]

    def work_of(self, result: Result) -> Work:
        return self.session.works[key_of(result)]

    def set_of_alike(self, work: Work) -> int | None:
        """Its number on the page of work that looks copied."""
        sets = enumerate(self.session.alike, 1)
        return next((number for number, each in sets if work.result.student in each["students"]), None)

    def name(self, work: Work) -> str:
        return f"Student {self._numbers[work.key]}" if self.hide_names else display_name(work.result)

    def around(self, work: Work, among: Iterable[Work]) -> tuple[Work | None, Work | None]:
        """The one before and the one after. The work itself need not be among them any more."""
        place, numbered = self._numbers[work.key], [(self._numbers[each.key], each) for each in among]
        before = next((each for number, each in reversed(numbered) if number < place), None)
        return before, next((each for number, each in numbered if number > place), None)

    def next_waiting(self, work: Work, among: Iterable[Work]) -> Work | None:
        others = [each for each in among if each.needs_a_person and each is not work]
        return self.around(work, others)[1] or next(iter(others), None)

    def masked(self, html: str, *works: Work) -> Markup:
        """Students sign their code and name their files after themselves."""
        if not self.hide_names:
            return Markup(html)
        known = [text for work in works for text in _identifiers(work.result)]
        parts = [part for text in known for part in (text, *re.findall(r"[^\W_]+", text))]
        words = sorted({str(escape(part)) for part in parts if len(part) >= _SHORTEST_HIDDEN_WORD}, key=len)[::-1]
        if not words:
            return Markup(html)
        # A word counts within `BeaOkaforGame` too, but `Ann` does not within `Scanner`.
        start, end = r"(?:(?<![^\W\d_])(?<![&#])|(?<=[a-z])(?=[A-Z]))", r"(?![a-z])"
        names = re.compile(f"{start}(?i:{'|'.join(map(re.escape, words))}){end}")
        return Markup(_TEXT_BETWEEN_TAGS.sub(lambda text: names.sub("•••", text[0]), html))


def _identifiers(result: Result) -> list[str]:
    ids = [value.partition("@")[0] for value in result.identity.ids.values()]
    return [result.student, result.identity.name, *ids]
