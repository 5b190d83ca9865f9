"""Reads one turn of a program's output loosely: its distance, and what else it says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from grader.api import Likeness, Row, Vocabulary, has_word, likeness, number_beside, read_line
from grader.exercises.treasure_hunt.rules import LOSE, WIN, Rules

PLACES = (None, -1, -2, -3, -4, -5, 0, 1, 2, 3, 4)
"""Where the distance may stand among a turn's numbers. With no place, the words around it tell."""

_DENIALS = ("no", "not", "never", "nothing", "without")
_SUBJECTS = ("you", "player", "game", "treasure", "chest", "gold", "du", "sie", "has", "tu", "vous", "você", "hai")
_LINES_AT_EACH_END = 1000
"""Of a flood of different lines."""


class Phrase(NamedTuple):
    """A line without its numbers."""

    words: tuple[str, ...]
    sounds: str
    """WIN or LOSE, if its words suggest one. What it means depends on where the program prints it."""
    is_official: bool


@dataclass(frozen=True, eq=False)
class Turn:
    distance: float | None
    distance_line: str
    lines: Mapping[Phrase, str]
    sounding: Sequence[Phrase]

    @cached_property
    def rows(self) -> list[Row]:
        return [Row(line, (), phrase.words, (), ()) for phrase, line in self.lines.items()]


class Reader:
    def __init__(self, rules: Rules, place: int | None = None) -> None:
        self._rules, self._place, self._words = rules, place, rules.spec.settings
        words = {WIN: self._words["win_words"], LOSE: self._words["lose_words"]}
        clues = {LOSE: self._words["leave_words"]}
        self.vocabulary = Vocabulary(words, clues, _DENIALS, self._words["goodbye_words"], _SUBJECTS)
        self.turn = cache(self._read_turn)
        self._phrases: dict[str, Phrase] = {}

    def shows_distance(self, text: str) -> bool:
        line = self.turn(text).distance_line
        return bool(likeness(self._rules.distance_line, line)) or has_word(line, self._words["distance_words"])

    def _read_turn(self, text: str) -> Turn:
        lines = list(filter(None, dict.fromkeys(map(str.strip, text.split("\n")))))
        del lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END]
        phrases = {phrase: line for line in lines if (phrase := self._phrase(line)).words}
        numbered = [line for line in lines if read_line(line).numbers]
        return Turn(*self._distance(numbered), phrases, [phrase for phrase in phrases if phrase.sounds])

    def _phrase(self, line: str) -> Phrase:
        if (shape := read_line(line).shape) not in self._phrases:
            self._phrases[shape] = self._read_phrase(line)
        return self._phrases[shape]

    def _read_phrase(self, line: str) -> Phrase:
        words = read_line(line).template
        for ending, official in self._rules.ending_lines.items():
            if official in line or likeness(official, line) >= Likeness.NEAR:
                return Phrase(words, ending, is_official=True)
        sounds = self.vocabulary.stated(line) or self.vocabulary.suggested(line)
        return Phrase(words, sounds.pop() if len(sounds) == 1 else "", is_official=False)

    def _distance(self, lines: Sequence[str]) -> tuple[float | None, str]:
        alone = [(numbers[0], line) for line in lines if len(numbers := read_line(line).numbers) == 1]
        if official := [(number, line) for number, line in alone if likeness(self._rules.distance_line, line)]:
            return official[-1]
        if self._place is not None:
            found = [(number, line) for line in lines for number in read_line(line).numbers]
            return found[self._place] if -len(found) <= self._place < len(found) else (None, "")
        for word in self._words["distance_words"]:
            for line in reversed(lines):
                if (number := number_beside(word, line)) is not None:
                    return number, line
        return alone[-1] if alone else (None, "")
