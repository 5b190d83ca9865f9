"""Reads a program's output as lines, and a line as words and values.

A line's *template* is what stays the same from game to game, and its *values* are what changes:

>>> line = read_line("You owe $1,456.50 after 3 days.")
>>> line.template, line.values
(('you', 'owe', '#', 'after', '#', 'day'), (1456.5, 3))
>>> [(token.text, token.decimals) for token in line.tokens if token.word == VALUE]
[('1,456.50', 2), ('3', 0)]

Words that are data in some game, such as directions, are values too once they are named:

>>> read_line("Step 2: Left [-1,0]", frozenset({"left", "right"})).values
(2, 'left', -1, 0)
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grader.play.game import Game

Value = int | float | str
Template = tuple[str, ...]

VALUE = "#"
NO_NAMES: frozenset[str] = frozenset()

_LONGEST_LINE = 20_000
_MOST_DIGITS = 1000
"""Python takes quadratic time to convert longer ones exactly."""
_ROUNDING = 1e-9

# A dash that joins two things (`1-100`, `Step-1`, `--3`) is no sign.
_SIGN = r"(?:(?<![\w)\]−-])[−-][$€£¥]?)?"
# Commas part thousands, but not in a longer list (`7,100,2`) or a bracketed pair (`[1,100]`).
_GROUPED = r"(?<![\d,])(?<![(\[{])(?<![(\[{][−-])[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)"
_DIGITS = rf"(?:(?:{_GROUPED}|\d+)(?:\.\d+)?|(?<![\w.)\]])\.\d+)(?:[eE][-+]?\d{{1,3}}(?!\w))?"
NUMBER = re.compile(_SIGN + _DIGITS)
_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"
_TOKEN = re.compile(rf"(?P<number>{NUMBER.pattern})(?:(?:st|nd|rd|th)\b)?|{_LETTERS}(?:['’]{_LETTERS})*|[←-↓]")
_PLAIN_DIGITS = str.maketrans("−", "-", ",$€£¥")
_PAIR = re.compile(r"[(\[]\s*-?\d+\s*[,; ]\s*-?\d+\s*[)\]]|(?<!\d)\d+\s*x\s*\d+")
_LINE = re.compile(r"[^\n]+")


class Token(NamedTuple):
    """A word or a value, which stands at `line.text[start:end]`."""

    text: str
    start: int
    end: int
    word: str
    """As the template has it: `VALUE`, or in lower case and without apostrophes."""
    value: Value | None = None
    decimals: int = 0


class Line(NamedTuple):
    """One line, as `read_line` gives it."""

    text: str
    tokens: tuple[Token, ...]
    template: Template
    values: tuple[Value, ...]
    numbers: tuple[int | float, ...]
    shape: str
    """The text with `#` for each value and single spaces. It keeps the case and symbols that the template drops."""


class Printed(NamedTuple):
    """A line of a game, which stands at `game.output[start:end]`, after `turn` typed lines."""

    line: Line
    turn: int
    start: int
    end: int


@lru_cache(maxsize=16_384)
def read_line(text: str, names: frozenset[str] = NO_NAMES) -> Line:
    """A line's words and values. `names` are the words, in lower case, that count as values.

    >>> read_line("1 try left").template == read_line("2 tries left!").template
    True
    """
    tokens = tuple(_tokens(text[:_LONGEST_LINE], names))
    held = [token for token in tokens if token.value is not None]
    values = tuple(token.value for token in held if token.value is not None)
    edges = [0, *(edge for token in held for edge in (token.start, token.end)), _LONGEST_LINE]
    between = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return Line(
        text=text,
        tokens=tokens,
        template=tuple(token.word for token in tokens),
        values=values,
        numbers=tuple(value for value in values if not isinstance(value, str)),
        shape=" ".join(VALUE.join(between).split()),
    )


def read_lines(text: str, names: frozenset[str] = NO_NAMES) -> tuple[Line, ...]:
    """The lines of a text, such as one turn, that are not blank.

    >>> [line.shape for line in read_lines("Pot: 4\\n\\nRoll again? ")]
    ['Pot: #', 'Roll again?']
    """
    return tuple(read_line(line, names) for line in text.split("\n") if line and not line.isspace())


def lines_of(game: Game, names: frozenset[str] = NO_NAMES) -> Iterator[Printed]:
    """A game's lines that are not blank, with their places. The player's Enter ends a line too.

    >>> [(printed.turn, printed.line.text) for printed in lines_of(game_of("Guess: «7»\\nToo low"))]
    [(0, 'Guess: '), (1, 'Too low')]
    """
    cuts = [0, *(read.at for read in game.reads), len(game.output)]
    for turn, (since, upto) in enumerate(pairwise(cuts)):
        for found in _LINE.finditer(game.output, since, upto):
            if not found[0].isspace():
                yield Printed(read_line(found[0], names), turn, *found.span())


def numbers_in(text: str) -> list[float]:
    """Every number in a text.

    >>> numbers_in("step 1-4 at [-3,200], 1,000 to go")
    [1.0, 4.0, -3.0, 200.0, 1000.0]
    """
    return [float(number.translate(_PLAIN_DIGITS)) for number in NUMBER.findall(text)]


def number_beside(word: str, line: str) -> float | None:
    """The number that a word labels, or that it counts. Coordinates and sizes are passed over.

    >>> number_beside("distance", "At (1, 2), distance: 5"), number_beside("away", "Turn 3: 7 steps away, 2 lives")
    (5.0, 7.0)
    """
    before, found, after = _PAIR.sub(" ", line[:_LONGEST_LINE].lower()).rpartition(word.lower())
    if not found:
        return None
    earlier, later = numbers_in(before), numbers_in(after)
    counts_it = re.search(r"\d\s+(?:\w+\s+)?$", before) and not re.match(r"\w*\s*[:=]", after)
    return earlier[-1] if earlier and (counts_it or not later) else later[0] if later else None


def same_value(expected: Value, actual: Value, tolerance: float = 0) -> bool:
    """Whether two values are equal, give or take `tolerance` and a computer's rounding.

    >>> same_value(0.3, 0.1 + 0.2), same_value(3, 3.04, tolerance=0.05), same_value(3, "three")
    (True, True, False)
    """
    if expected == actual or isinstance(expected, str) or isinstance(actual, str):
        return expected == actual
    return max(abs(expected), abs(actual)) < 1e300 and abs(expected - actual) <= tolerance + _ROUNDING


def last_line(text: str) -> str:
    """The last line that is not blank: in a turn, usually the prompt.

    >>> last_line("Too low\\nGuess: \\n")
    'Guess:'
    """
    return text.rstrip().rpartition("\n")[2]


def has_word(text: str, words: Sequence[str]) -> bool:
    """Whether any of these words or phrases stands in the text, in any letter case.

    >>> has_word("You WON!", ["won", "well done"]), has_word("Wonderful", ["won"])
    (True, False)
    """
    lowered = text.lower()
    return any(
        re.search(rf"(?<!\w){re.escape(word.lower())}(?!\w)", lowered) for word in words if word.lower() in lowered
    )


def _tokens(text: str, names: frozenset[str]) -> Iterator[Token]:
    follows_number = False
    for found in _TOKEN.finditer(text):
        if number := found["number"]:
            yield Token(number, found.start(), found.end(), VALUE, *_value_and_decimals(number))
        elif (word := _plain(found[0])) in names:
            yield Token(found[0], found.start(), found.end(), VALUE, word)
        else:
            yield Token(found[0], found.start(), found.end(), _singular(word) if follows_number else word)
        follows_number = bool(number)


def _value_and_decimals(number: str) -> tuple[int | float, int]:
    digits = number.translate(_PLAIN_DIGITS)
    if digits.lstrip("-").isdecimal() and len(digits) <= _MOST_DIGITS:
        return int(digits), 0
    mantissa, _, exponent = digits.lower().partition("e")
    return float(digits), max(len(mantissa.partition(".")[2]) - int(exponent or 0), 0)


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("'", "").replace("’", "")


def _singular(word: str) -> str:
    """What is counted takes the number's form, and `1 step` is still the same line as `2 steps`."""
    if len(word) < 4 or word.endswith("ss"):
        return word
    if word.endswith(("sses", "ches", "shes", "xes")):
        return word[:-2]
    return word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else word.removesuffix("s")
