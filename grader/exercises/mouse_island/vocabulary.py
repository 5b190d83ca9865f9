"""What the words of a line say about an ending."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.exercises.mouse_island.form import BRACKETED
from grader.exercises.mouse_island.island import Fate
from grader.exercises.mouse_island.tokens import Shape

_PREFIXES = {Fate.ESCAPE: "escape", Fate.FALL: "fall", Fate.STUCK: "stuck"}
_CLAUSE = re.compile(r"[.,;!?]|\b(?:and|but|so|oh no)\b")
_FALSE = re.compile(r"\w*\s*[:=?]\s*(?:false|no)\b")
_REFUSAL = re.compile(r"\b(?:invalid|error|must|positive|greater|at least|valid)\b")
_UNIT = r"(?:step|move|turn|tries|attempt|count)"
_NOT_TAKEN = re.compile(
    r"\d+ (?:\w+ )?(?:left|remaining|to spare|unused)"
    r"|(?:left|remaining|allowed|max\w*|limit|out of)\D{0,12}: ?\d+"
    rf"|\d+ (?:allowed|possible)|(?<=\d) (?:out )?of (?:the )?\d+|/\d+|\b[xy] ?[:=] ?-?\d+|{BRACKETED.pattern}"
)
_COUNT = re.compile(rf"(\d+)(?:st|nd|rd|th|\.0)? ?(?:\w+ )?{_UNIT}|(?:{_UNIT}|after)[^\d.!]{{0,20}}(\d+)")


class Vocabulary:
    def __init__(self, settings: Mapping[str, Any], official: Mapping[Shape, Fate]) -> None:
        self.official = official
        self._words = {fate: _any_of(settings[f"{name}_words"]) for fate, name in _PREFIXES.items()}
        self._clues = {fate: _any_of(settings[f"{name}_clues"]) for fate, name in _PREFIXES.items()}
        self._denial = re.compile(rf"(?:{_any_of(settings['denial_words']).pattern}|n['’]t)(?:\W+\w+){{0,3}}\W*$")

    def stated(self, text: str) -> set[Fate]:
        return {fate for fate, denied in self._mentions(text, self._words) if not denied}

    def suggested(self, text: str) -> set[Fate]:
        mentions = [*self._mentions(text, self._words), *self._mentions(text, self._clues)]
        fates = {fate for fate, denied in mentions if not denied}
        return fates or ({Fate.STUCK} if (Fate.ESCAPE, True) in mentions else set())

    def _mentions(self, text: str, patterns: Mapping[Fate, re.Pattern[str]]) -> Iterator[tuple[Fate, bool]]:
        for clause in _CLAUSE.split(_FALSE.sub("", text[:300].lower())):
            for fate, pattern in patterns.items():
                for found in pattern.finditer(clause):
                    yield fate, bool(self._denial.search(clause[: found.start()]))


def is_refusal(text: str) -> bool:
    """Whether a line complains about N, which is no way to say that the mouse is stuck."""
    return bool(_REFUSAL.search(text[:300].lower()))


def counts_in(text: str) -> list[int]:
    """The numbers that may be a count of the steps taken."""
    return [int(found[1] or found[2]) for found in _COUNT.finditer(_NOT_TAKEN.sub(".", text[:300].lower()))]


def _any_of(words: Sequence[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(re.escape(word.lower()) for word in words) or '(?!)'})\b")
