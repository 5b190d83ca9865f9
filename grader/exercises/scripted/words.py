"""Reading a program's output as words and numbers, whatever its case, spacing and punctuation."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from grader.api import Chance, End, Game, last_line

# The hyphen of `1-100` is no sign, and no number starts in the middle of another.
NUMBER = r"(?:(?<![\w)])-|(?<!\d)(?<!\d\.)(?<!(?<![\w)])-))\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!\.?\d)"
_WORD = r"[^\W\d_]+(?:['’][^\W\d_]+)*"
_TOKEN = re.compile(rf"(?P<number>{NUMBER})|{_WORD}")
_PART = re.compile(rf"\{{(?P<name>[A-Za-z_]\w*)\}}|(?P<number>{NUMBER})|[^\W\d_]+")
_GAP = r"[\W_]{0,80}?"
_ROUNDING = 1e-9

Token = str | float


class Miss(NamedTuple):
    """The first thing in a game that is not as its scenario says."""

    progress: int
    """How much was right before it."""
    at: int
    turn: int
    fault: str
    problem: str
    expected: str | None = None
    actual: str | None = None
    is_overrun: bool = False
    """The game goes on, or ends a second time, when it should be over."""


def placed_tokens(text: str) -> Iterator[tuple[Token, int]]:
    for found in _TOKEN.finditer(text):
        word = found[0].casefold().replace("'", "").replace("’", "")
        yield float(word) if found["number"] else word, found.start()


@lru_cache(maxsize=4096)
def tokens(line: str) -> tuple[Token, ...]:
    return tuple(token for token, _ in placed_tokens(unicodedata.normalize("NFC", line)))


def outline(line: str) -> tuple[str, ...]:
    """A line's words, which stay the same when its numbers change."""
    return tuple(token for token in tokens(line) if isinstance(token, str))


def same(expected: Token, actual: Token, tolerance: float) -> bool:
    if isinstance(expected, str) or isinstance(actual, str):
        return expected == actual
    return abs(expected - actual) <= tolerance + _ROUNDING


def asks_again(game: Game) -> bool:
    """Whether it waits with a prompt that it has used before. A new one, like "Play again?", is no move."""
    *earlier, last = (outline(last_line(turn)) for turn in game.turns)
    return game.end is End.WAITING and (not earlier or (bool(last) and last in earlier))


def when(game: Game, turn: int) -> str:
    if turn == 0 or not game.reads:
        return "At the start"
    typed = game.reads[min(turn, len(game.reads)) - 1].text
    return f'After "{typed}" is typed' if typed else "After Enter is pressed"


def turn_start(game: Game, turn: int) -> int:
    return game.reads[turn - 1].at if turn else 0


def _whole_word(word: str) -> str:
    """Scripts without capitals, such as Chinese, may put no spaces between their words."""
    return re.escape(word) if word.lower() == word.upper() else rf"(?<![^\W\d_]){re.escape(word)}(?![^\W\d_])"


class Phrase:
    """Words to find in a text. A `{name}` among them takes one word or number, or what `holes` gives it."""

    def __init__(self, text: str, holes: Mapping[str, str] | None = None) -> None:
        self._groups: list[str | float] = []
        parts = []
        for part in _PART.finditer(text):
            if name := part["name"]:
                self._groups.append(name)
                parts.append("(" + (holes or {}).get(name, rf"{NUMBER}(?!\w)|\b\w+\b") + ")")
            elif part["number"]:
                self._groups.append(float(part[0]))
                parts.append(f"({NUMBER})")
            else:
                parts.append(_whole_word(part[0]))
        self._pattern = re.compile(_GAP.join(parts), re.IGNORECASE)

    def find(self, text: str, start: int = 0, tolerance: float = 0) -> re.Match[str] | None:
        while found := self._pattern.search(text, start):
            numbers = zip(self._groups, found.groups(), strict=True)
            if all(isinstance(want, str) or same(want, float(got), tolerance) for want, got in numbers):
                return found
            start = found.start() + 1
        return None

    def captures(self, found: re.Match[str]) -> Iterator[tuple[str, str, int]]:
        for index, name in enumerate(self._groups, 1):
            if isinstance(name, str):
                yield name, found[index], found.start(index)


class Sighting(NamedTuple):
    value: int | float | str
    at: int


def sightings(name: str, chance: Chance, game: Game) -> list[Sighting]:
    """Each time that the game tells what it drew."""
    if not chance.shown:
        return []
    phrase, spelt = _shown_phrase(name, chance)
    seen, start = [], 0
    while (found := phrase.find(game.output, start)) and found.end() > start:
        start = found.end()
        for hole, text, at in phrase.captures(found):
            if hole == name and spelt:
                seen.append(Sighting(spelt.get(text.lower(), text), at))
            elif hole == name:
                seen.append(Sighting(int(number) if (number := float(text)).is_integer() else number, at))
    return seen


@lru_cache(maxsize=64)
def _shown_phrase(name: str, chance: Chance) -> tuple[Phrase, dict[str, int | str]]:
    if isinstance(chance.values, range):
        return Phrase(chance.shown, {name: NUMBER}), {}
    spelt = {str(value).lower(): value for value in chance.values}
    choices = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))
    return Phrase(chance.shown, {name: rf"(?<!\w)(?:{choices})(?!\w)"}), spelt
