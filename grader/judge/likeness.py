"""How alike two lines are. Meaning is decided first, and only then are letters counted.

>>> likeness("Treasure found!", "treasure fuond").name
'NEAR'
>>> likeness("Correct!", "Incorrect!").name, likeness("Player X wins", "Player O wins").name
('OTHER_VALUES', 'OTHER_VALUES')
"""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from grader.judge.reading import VALUE, Line, read_line

_WRONG_LETTERS_ALLOWED = 2
_LONGEST = 1000
_SPACE_BESIDE_PUNCTUATION = re.compile(r" ?([^\w ]) ?")
_COUNT_OF_ONE = re.compile(r"(?<![\d.-])1 (\w+?)s\b")
_LONE_LETTER = re.compile(r"(?<![\w'’])[^\W\d_](?![\w'’])")
_ONE_LETTER_WORDS = ("a", "i")

# Only pairs that lie within two letters of each other need listing: the rest could never pass for a typo.
_NEGATING_PREFIXES = ("in", "un", "im", "ir", "il", "dis", "non", "mis", "ab", "des")
_NEGATIONS = frozenset({"no", "not", "cannot", "cant", "isnt", "dont", "wont", "didnt", "doesnt", "ne", "nie", "kein"})
_OPPOSITES = frozenset(
    frozenset(pair.split("/"))
    for pair in (
        *("min/max", "minimum/maximum", "east/west", "north/south", "am/pm", "on/off", "hi/lo", "si/no"),
        *("increase/decrease", "increased/decreased", "increasing/decreasing", "ascending/descending"),
        *("include/exclude", "encrypted/decrypted", "encoded/decoded", "major/minor", "now/not"),
        *("mayor/menor", "maior/menor", "wins/ties", "win/tie"),
    )
)


class Likeness(IntEnum):
    """What `likeness` finds. The members are in order.

    >>> likeness("Score: 3", "score = 3") >= Likeness.NEAR
    True
    """

    DIFFERENT = 0
    OTHER_VALUES = 1
    """The same line, saying something else: another number, another lone letter, or the opposite."""
    NEAR = 2
    """It differs in case, punctuation, the form of a number, or up to two letters that leave its meaning alone."""
    SAME = 3


@lru_cache(maxsize=8192)
def likeness(expected: str, actual: str) -> Likeness:
    """How alike a printed line is to the one that was due, whatever their spacing.

    >>> likeness("Stuck after 1 steps.", "Stuck  after 1 step .").name
    'SAME'
    """
    expected, actual = _spaced(expected[:_LONGEST]), _spaced(actual[:_LONGEST])
    if not _is_within_a_typo(expected, actual):
        return Likeness.DIFFERENT
    due, said = read_line(expected), read_line(actual)
    if due.numbers != said.numbers or _names_another(due, said) or says_the_opposite(expected, actual):
        return Likeness.OTHER_VALUES
    return Likeness.SAME if _tight(expected) == _tight(actual) else Likeness.NEAR


def says_the_opposite(first: str, second: str) -> bool:
    """Whether two lines that are nearly the same differ by a negation, or by a word and its opposite.

    >>> says_the_opposite("That date is valid.", "That date is invalid.")
    True
    """
    ours, theirs = (set(read_line(line).template) for line in (first, second))
    ours, theirs = ours - theirs, theirs - ours
    if any(_are_opposites(word, other) for word in ours for other in theirs):
        return True
    denials = [words & _NEGATIONS for words in (ours, theirs)]
    if bool(denials[0]) == bool(denials[1]):
        return False
    denial, others = (denials[0], theirs) if denials[0] else (denials[1], ours)
    # A negation that is only misspelt still negates, but "can" is no misspelt "can't".
    return all(word.startswith(other) and len(word) > 3 for word in denial for other in others)


def same_words(expected: str, actual: str) -> bool:
    """Whether the lines are the same once their numbers and lone letters are set aside."""
    first, second = (_tight(_LONE_LETTER.sub("_", read_line(line).shape)) for line in (expected, actual))
    return first.replace("s.", ".") == second.replace("s.", ".")


@lru_cache(maxsize=8192)
def letters(line: str) -> str:
    """Those of its words. A lone letter is a value, like a number."""
    return _alphabetic(_LONE_LETTER.sub("", line))


def _is_within_a_typo(expected: str, actual: str) -> bool:
    if _alphabetic(expected) == _alphabetic(actual):
        return True
    return _within_edits(letters(expected), letters(actual), _WRONG_LETTERS_ALLOWED)


@lru_cache(maxsize=8192)
def _alphabetic(line: str) -> str:
    return "".join(filter(str.isalpha, line.casefold()))


def _names_another(due: Line, said: Line) -> bool:
    """A lone letter stands for something: a player, a grade, a direction."""
    if _alphabetic(due.text) == _alphabetic(said.text):
        return False
    ours, theirs = _lone_letters(due), _lone_letters(said)
    if len(ours) != len(theirs):
        ours, theirs = ([letter for letter in each if letter not in _ONE_LETTER_WORDS] for each in (ours, theirs))
    return ours != theirs


def _lone_letters(line: Line) -> Sequence[str]:
    return [word for word in line.template if len(word) == 1 and word != VALUE]


def _are_opposites(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    is_negated = len(shorter) > 3 and longer.endswith(shorter) and longer.removesuffix(shorter) in _NEGATING_PREFIXES
    return is_negated or frozenset((word, other)) in _OPPOSITES


def _spaced(line: str) -> str:
    return " ".join(line.split())


def _tight(line: str) -> str:
    """`1 step` and `1 steps` are alike."""
    return _SPACE_BESIDE_PUNCTUATION.sub(r"\1", _COUNT_OF_ONE.sub(r"1 \1", line))


def _within_edits(first: str, second: str, edits: int) -> bool:
    if abs(len(first) - len(second)) > edits:
        return False
    shared = next((i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    if shared is None:
        return True
    first, second = first[shared:], second[shared:]
    rests = ((first[1:], second[1:]), (first[1:], second), (first, second[1:]))
    return edits > 0 and any(_within_edits(a, b, edits - 1) for a, b in rests)
