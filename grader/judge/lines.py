"""How alike two lines are, by the rules for sample runs."""

import re
from enum import IntEnum
from functools import lru_cache

from grader.judge.talk import NUMBER, numbers_in

_SPACE_BESIDE_PUNCTUATION = re.compile(r" ?([^\w ]) ?")
_LONE_LETTER = re.compile(r"(?<![\w'’])[UDLRudlr](?![\w'’])")
_COUNT_OF_ONE = re.compile(r"(?<![\d.-])1 (\w+?)s\b")
_WRONG_LETTERS_ALLOWED = 2
_LONGEST = 1000


class Likeness(IntEnum):
    DIFFERENT = 0
    OTHER_VALUES = 1
    """The same words, with other numbers or directions."""
    NEAR = 2
    SAME = 3


@lru_cache(maxsize=4096)
def likeness(expected: str, actual: str) -> Likeness:
    expected, actual = _spaced(expected), _spaced(actual[:_LONGEST])
    same_values = _values(expected) == _values(actual)
    if same_values and _tight(expected) == _tight(actual):
        return Likeness.SAME
    if not _within_edits(letters(expected), letters(actual), _WRONG_LETTERS_ALLOWED):
        return Likeness.DIFFERENT
    return Likeness.NEAR if same_values else Likeness.OTHER_VALUES


def same_words(expected: str, actual: str) -> bool:
    """Whether the lines are the same once their numbers and directions are set aside."""
    first, second = (_tight(_LONE_LETTER.sub("_", NUMBER.sub("0", _spaced(line)))) for line in (expected, actual))
    return first.replace("s.", ".") == second.replace("s.", ".")


def letters(line: str) -> str:
    return "".join(filter(str.isalpha, _LONE_LETTER.sub("", line).casefold()))


def _spaced(line: str) -> str:
    return " ".join(line.split())


def _tight(line: str) -> str:
    """`1 step` and `1 steps` are alike."""
    return _SPACE_BESIDE_PUNCTUATION.sub(r"\1", _COUNT_OF_ONE.sub(r"1 \1", line))


def _values(line: str) -> tuple[list[float], list[str]]:
    return numbers_in(line), _LONE_LETTER.findall(line.upper())


def _within_edits(first: str, second: str, edits: int) -> bool:
    if abs(len(first) - len(second)) > edits:
        return False
    shared = next((i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    if shared is None:
        return True
    first, second = first[shared:], second[shared:]
    rests = ((first[1:], second[1:]), (first[1:], second), (first, second[1:]))
    return edits > 0 and any(_within_edits(a, b, edits - 1) for a, b in rests)
