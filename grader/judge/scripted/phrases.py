"""Finds a spec's words in a program's output, whatever its case, spacing and punctuation.

>>> phrase = Phrase("{name} owes 1000")
>>> [(name, text) for name, text, _ in phrase.captures(phrase.find("So... Ada OWES: $1,000.00"))]
[('name', 'Ada')]
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from grader.judge.reading import NUMBER, numbers_in, same_value

_PART = re.compile(rf"\{{(?P<name>[A-Za-z_]\w*)\}}|(?P<number>{NUMBER.pattern})|[^\W\d_]+")
_GAP = r"[\W_]{0,80}?"
_ANY_VALUE = rf"{NUMBER.pattern}(?!\w)|\b\w+\b"


class Phrase:
    """A `{name}` among the words takes one word or number, or what `holes` gives it."""

    def __init__(self, text: str, holes: Mapping[str, str] | None = None) -> None:
        self._groups: list[str | float] = []
        parts = []
        for part in _PART.finditer(text):
            if name := part["name"]:
                self._groups.append(name)
                parts.append(f"({(holes or {}).get(name, _ANY_VALUE)})")
            elif part["number"]:
                self._groups += numbers_in(part[0])
                parts.append(f"({NUMBER.pattern})")
            else:
                parts.append(_whole_word(part[0]))
        self._pattern = re.compile(_GAP.join(parts), re.IGNORECASE)

    def find(self, text: str, start: int = 0, tolerance: float = 0) -> re.Match[str] | None:
        while found := self._pattern.search(text, start):
            if all(_fits(wanted, found, index, tolerance) for index, wanted in enumerate(self._groups, 1)):
                return found
            start = found.start() + 1
        return None

    def captures(self, found: re.Match[str]) -> Iterator[tuple[str, str, int]]:
        for index, name in enumerate(self._groups, 1):
            if isinstance(name, str):
                yield name, found[index], found.start(index)


def _fits(wanted: str | float, found: re.Match[str], group: int, tolerance: float) -> bool:
    """A part of a longer number is no number."""
    if NUMBER.fullmatch(found[group]) and found.span(group) not in _number_spans(found.string):
        return False
    return isinstance(wanted, str) or same_value(wanted, numbers_in(found[group])[0], tolerance)


@lru_cache(maxsize=16)
def _number_spans(text: str) -> set[tuple[int, int]]:
    return {number.span() for number in NUMBER.finditer(text)}


def _whole_word(word: str) -> str:
    """Scripts without capitals, such as Chinese, may put no spaces between their words."""
    return re.escape(word) if word.lower() == word.upper() else rf"(?<![^\W\d_]){re.escape(word)}(?![^\W\d_])"
