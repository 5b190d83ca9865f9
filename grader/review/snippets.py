"""The comments and deductions that have been given, to be given again with one key."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from grader.review.work import Work

_KEYS = 9


class Snippet(NamedTuple):
    adjust: str
    comment: str


class Snippets:
    def __init__(self) -> None:
        self.uses: Counter[Snippet] = Counter()
        self.keyed: list[Snippet] = []
        """Fingers learn the keys, so a snippet keeps its place. Only one that was never used again gives way."""

    def count(self, works: Iterable[Work]) -> None:
        before = self.uses
        self.uses = Counter(
            Snippet(entry.value, entry.comment) for work in works for entry in work.entries if entry.kind == "note"
        )
        commonest = {snippet for snippet, _ in self.uses.most_common(_KEYS)}
        for snippet, uses in self.uses.items():
            if snippet not in self.keyed and uses > before[snippet] and (before or snippet in commonest):
                self._place(snippet)

    def rename(self, old: Snippet, new: Snippet) -> None:
        if old in self.keyed and new not in self.keyed:
            self.keyed[self.keyed.index(old)] = new

    def _place(self, snippet: Snippet) -> None:
        if len(self.keyed) < _KEYS:
            self.keyed.append(snippet)
        elif self.uses[rarest := min(reversed(self.keyed), key=self.uses.__getitem__)] <= 1:
            self.keyed[self.keyed.index(rarest)] = snippet
