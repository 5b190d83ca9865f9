"""Reads one turn of a program's output loosely: its distance, its ending and its question."""

import re
from functools import lru_cache
from typing import NamedTuple

from grader.api import Likeness, has_word, last_line, likeness, numbers_in
from grader.exercises.treasure_hunt.rules import Rules

WIN, LOSE = "won", "lost"
_LONGEST_TURN = 4000
_DIGITS = re.compile(r"-?\d+(?:\.\d+)?")
_COORDINATES = re.compile(r"[(\[]\s*-?\d+\s*[,; ]\s*-?\d+\s*[)\]]|\d+\s*x\s*\d+")
_DENIED = re.compile(
    r"(?:\bnot|n['’]t|\bnever|\bno|\bnothing|\bwithout)\s+(?:\w+\s+){0,2}?(?:found|win|won|lost|lose)\b"
)
_ASKS_FOR_MOVE = re.compile(r"\b(?:direction|move|way|step|go)\b", re.IGNORECASE)
_OTHER_QUESTION = re.compile(
    r"\b(?:press|hit)\s+(?:the\s+)?\W?(?:enter|return|any)|\by(?:es)?\b.{0,30}\bno?\b|\bname\b|\bready\b"
    r"|\bplay again|\btry again\b.*\?|\banother (?:game|round)|\breplay|\brestart",
    re.IGNORECASE,
)
_START_MENU = re.compile(r"^\W*\w\W+(?:start|play|begin|new game)\b", re.IGNORECASE | re.MULTILINE)
PLACES = (-1, -2, -3, -4, -5, 0, 1, 2, 3, 4)
"""Where the distance may stand among a turn's numbers. With no place, the words around it tell."""


class Line(NamedTuple):
    text: str
    shape: str
    """The text without its numbers."""
    ending: str
    """WIN, LOSE or nothing."""
    sure: bool
    """The assignment's own line."""
    weak: bool
    """It speaks of leaving the cave, as a warning might too."""


class Turn(NamedTuple):
    distance: float | None
    distance_line: str
    remarks: tuple[Line, ...]
    """Its lines but the distance and the prompt for a move."""
    asks_for_move: bool
    asks_something_else: bool


class Reader:
    def __init__(self, rules: Rules, place: int | None = None) -> None:
        self._rules = rules
        self.place = place
        self._words = rules.spec.settings
        self._turns: dict[str, Turn] = {}
        self._lines: dict[str, Line] = {}
        self._shapes: dict[str, Line] = {}
        self.prompt = ""
        """The program's own prompt for a move, once it is known."""

    def game_has_begun(self, text: str) -> bool:
        if self.is_surely_a_turn(text):
            return True
        turn = self.turn(text)
        if turn.asks_something_else or _START_MENU.search(text):
            return False
        return turn.asks_for_move or self.names_the_keys(text) or has_word(text, self._words["distance_words"])

    def is_surely_a_turn(self, text: str) -> bool:
        turn = self.turn(text)
        is_ours = likeness(self._rules.distance_line, turn.distance_line) and not turn.asks_something_else
        return bool(turn.distance_line and (self.names_the_keys(last_line(text)) or is_ours))

    def learn_ending(self, line: Line, ending: str) -> None:
        self._shapes[line.shape] = line._replace(ending=ending, weak=False)
        self._lines.clear()
        self._turns.clear()

    def learn_prompt(self, first_turn: str) -> None:
        self.prompt = _shape(last_line(first_turn))
        self._turns.clear()

    def turn(self, text: str) -> Turn:
        if text not in self._turns:
            self._turns[text] = self._read(text)
        return self._turns[text]

    def _read(self, text: str) -> Turn:
        lines = [line.strip() for line in text[:_LONGEST_TURN].split("\n") if line.strip()]
        last = lines[-1] if lines else ""
        distance, distance_line = self._distance(lines)
        asks_for_move = bool(last) and (_shape(last) == self.prompt or self.names_the_keys(last))
        other_question = bool(_OTHER_QUESTION.search(last)) and _shape(last) != self.prompt
        if not self.prompt:
            asks_for_move |= bool(_ASKS_FOR_MOVE.search(last))
        remarks = [self._line(line) for line in dict.fromkeys(lines)]
        remarks = [
            line
            for line in remarks
            if line.sure or (not (asks_for_move and line.text == last) and (line.ending or line.text != distance_line))
        ]
        return Turn(distance, distance_line, tuple(remarks), asks_for_move and not other_question, other_question)

    def names_the_keys(self, line: str) -> bool:
        words = set(re.findall(r"\w+", line.upper()))
        return words >= {key.upper() for key in self._rules.keys.values()} or words >= {"UP", "DOWN", "LEFT", "RIGHT"}

    def _line(self, text: str) -> Line:
        if text not in self._lines:
            shape = _shape(text)
            if shape not in self._shapes:
                self._shapes[shape] = self._classify(text)
            self._lines[text] = self._shapes[shape]._replace(text=text)
        return self._lines[text]

    def _classify(self, text: str) -> Line:
        for ending, line in ((WIN, self._rules.win_line), (LOSE, self._rules.lose_line)):
            if likeness(line, text) >= Likeness.NEAR or line in text:
                return Line(text, _shape(text), ending, sure=True, weak=False)
        affirmed = _DENIED.sub(" ", text.lower())
        wins, loses, leaves = (has_word(affirmed, self._words[f"{kind}_words"]) for kind in ("win", "lose", "leave"))
        ending = "" if wins and loses else WIN if wins else LOSE if loses or leaves else ""
        is_final = wins or loses or (leaves and "game over" in affirmed)
        return Line(text, _shape(text), ending, sure=False, weak=not is_final)

    def _distance(self, lines: list[str]) -> tuple[float | None, str]:
        numbered = list(filter(_numbers, lines))
        for line in reversed(numbered):
            if likeness(self._rules.distance_line, line) and len(numbers := _numbers(line)) == 1:
                return numbers[0], line
        if self.place is not None:
            found = [(number, line) for line in numbered for number in _numbers(line)]
            return found[self.place] if -len(found) <= self.place < len(found) else (None, "")
        for word in self._words["distance_words"]:
            for line in reversed(numbered):
                if (number := _number_beside(word.lower(), line.lower())) is not None:
                    return number, line
        alone = [(numbers[0], line) for line in numbered if len(numbers := _numbers(line)) == 1]
        return alone[-1] if alone else (None, "")


@lru_cache(maxsize=4096)
def _numbers(line: str) -> tuple[float, ...]:
    return tuple(numbers_in(line))


@lru_cache(maxsize=4096)
def _shape(line: str) -> str:
    return _DIGITS.sub("0", line.strip())


@lru_cache(maxsize=4096)
def _number_beside(word: str, line: str) -> float | None:
    """`distance: 5` has it after the word, and `5 steps away` before."""
    before, found, after = _COORDINATES.sub(" ", line).rpartition(word)
    if not found:
        return None
    earlier, later = numbers_in(before), numbers_in(after)
    follows_number = re.search(r"\d\s+(?:\w+\s+)?$", before) and not re.match(r"\w*\s*[:=]", after)
    return earlier[-1] if earlier and (follows_number or not later) else later[0] if later else None
