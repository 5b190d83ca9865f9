"""Cuts output into lines, and a line into its numbers, its directions and the words around them."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from grader.api import Game
from grader.exercises.mouse_island.island import DIRECTIONS

NUMBER = "#"
Shape = tuple[str, ...]

DIRECTION_SETTINGS = dict(zip(DIRECTIONS, ("right_words", "left_words", "up_words", "down_words"), strict=True))
_TOKEN = re.compile(
    r"(?P<number>(?:(?<![\d-])[-−])?\d{1,18})(?:\.\d+(?:e-?\d+)?|(?:st|nd|rd|th)\b)?"
    r"|(?P<word>[^\W\d_]+(?:['’][^\W\d_]+)?|[←-↓])",
    re.IGNORECASE,
)
_LINE = re.compile(r"[^\n]+")
_NEXT_STEP = re.compile(r"(?<=[\d\])\s,;|.])(?=(?:Step|Move) ?#?\d+ ?[:)-])")
_ENDS_WITH_X = re.compile(r"\bx\b[a-z :=-]{0,16}\d+\W*$", re.IGNORECASE)
_STARTS_WITH_Y = re.compile(r"[^\d\n]{0,20}\by\b[a-z :=-]{0,16}\d", re.IGNORECASE)
_NO_DIRECTIONS = {"(s)", "{d}", "{n}", "{r}", "{s}"}
"""As in "step(s)", and in an f-string that lacks its f."""
_LONGEST_LINE = 20_000


class Token(NamedTuple):
    text: str
    """A word in lower case, `NUMBER`, or nothing for a direction."""
    start: int
    end: int
    number: int = 0
    letter: str = ""


class Line(NamedTuple):
    text: str
    tokens: tuple[Token, ...]
    shape: Shape
    """What stays the same when its numbers and directions change."""
    numbers: tuple[int, ...]
    letters: tuple[str, ...]


def direction_names(settings: Mapping[str, Any]) -> dict[str, str]:
    """How the samples write each of R, L, U and D."""
    return {letter: settings[name][0] for letter, name in DIRECTION_SETTINGS.items()}


class Tokeniser:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._letters = {word.lower(): letter for letter, name in DIRECTION_SETTINGS.items() for word in settings[name]}
        self._letters.update({name.lower(): letter for letter, name in direction_names(settings).items()})
        self._known: dict[str, Line] = {}

    def lines(self, game: Game, start: int) -> Iterator[tuple[int, Line]]:
        """Each line from `start` on that says something, with its place in the output."""
        held: tuple[int, str] | None = None
        for at, text in _pieces(game, start):
            if held and _STARTS_WITH_Y.match(text):
                at, text = held[0], game.output[held[0] : at + len(text)]
            elif held:
                yield held[0], self.line(held[1])
            # "x = 1" and "y = 0" on lines of their own are one position.
            held = (at, text) if _ENDS_WITH_X.search(text) and not _STARTS_WITH_Y.search(text) else None
            if not held and (line := self.line(text)).tokens:
                yield at, line
        if held:
            yield held[0], self.line(held[1])

    def line(self, text: str) -> Line:
        if text not in self._known:
            tokens = tuple(self._tokens(text))
            self._known[text] = Line(
                text,
                tokens,
                tuple(token.text for token in tokens if token.text),
                tuple(token.number for token in tokens if token.text == NUMBER),
                tuple(token.letter for token in tokens if token.letter),
            )
        return self._known[text]

    def _tokens(self, text: str) -> Iterator[Token]:
        after_number = False
        for found in _TOKEN.finditer(text):
            start, end = found.span()
            word = found[0].lower()
            if found["number"]:
                yield Token(NUMBER, start, end, number=int(found["number"].replace("−", "-")))
            elif word in self._letters and text[start - 1 : end + 1] not in _NO_DIRECTIONS:
                yield Token("", start, end, letter=self._letters[word])
            elif set(found[0]) <= DIRECTIONS.keys():
                yield from (Token("", at, at + 1, letter=text[at]) for at in range(start, end))
            else:
                # "1 step" and "2 steps" are the same line.
                yield Token(word.removesuffix("s") if after_number else word, start, end)
            after_number = bool(found["number"])


def _pieces(game: Game, start: int) -> Iterator[tuple[int, str]]:
    """Lines, which the player's Enter also ends, and the steps of a program that forgot to end its lines."""
    for since, upto in pairwise([start, *(read.at for read in game.reads if read.at > start), len(game.output)]):
        for found in _LINE.finditer(game.output, since, upto):
            at = found.start()
            for piece in _NEXT_STEP.split(found[0][:_LONGEST_LINE]):
                yield at, piece
                at += len(piece)
