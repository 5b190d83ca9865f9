"""The comments and deductions that have been given, to be given again with one key."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from grader.gradebook.sheet import Entry
from grader.review.work import Work, address_of

_KEYS = 9


class Snippet(NamedTuple):
    adjust: str
    comment: str

    @property
    def name(self) -> str:
        return address_of(*self)


class Snippets:
    def __init__(self) -> None:
        self.uses: Counter[Snippet] = Counter()
        self.keyed: list[Snippet] = []
        """Fingers learn the keys, so a snippet keeps its place. Only one that was never used again gives way."""

    def count(self, works: Iterable[Work]) -> None:
        before = self.uses
        self.uses = Counter(Snippet(note.value, note.comment) for work in works for note in work.notes)
        commonest = {snippet for snippet, _ in self.uses.most_common(_KEYS)}
        for snippet, uses in self.uses.items():
            if snippet not in self.keyed and uses > before[snippet] and (before or snippet in commonest):
                self._place(snippet)

    def has_key(self, note: Entry) -> bool:
        return (note.value, note.comment) in self.keyed

    def rename(self, old: Snippet, new: Snippet) -> None:
        if old in self.keyed and (new in self.keyed or not any(new)):
            self.keyed.remove(old)
        elif old in self.keyed:
            self.keyed[self.keyed.index(old)] = new

    def _place(self, snippet: Snippet) -> None:
        if len(self.keyed) < _KEYS:
            self.keyed.append(snippet)
        elif self.uses[rarest := min(reversed(self.keyed), key=self.uses.__getitem__)] <= 1:
            self.keyed[self.keyed.index(rarest)] = snippet
