"""Where a line first departs from the one that was expected, down to the character."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.characters import is_invisible, name_of
from grader.report.characters import clipped, revealed
from grader.result import Difference

_CONTEXT = 120
_BLANKS = " \t"
_SHORTEST_AGREEMENT = 4
_LONGEST_SLIP = 2
_LONGEST_QUOTED = 24
_WORD = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d]+|[^ \t]")


class Marked(NamedTuple):
    """A line with its invisible characters spelt out. An empty `mark` is the place of something missing."""

    before: str
    mark: str
    after: str


class Comparison(NamedTuple):
    expected: Marked | None
    actual: Marked | None
    summary: str


def marked(line: str, start: int, end: int) -> Marked:
    before = line[:start] if start <= _CONTEXT else "..." + line[start - _CONTEXT : start]
    parts = (before, clipped(line[start:end], _CONTEXT), clipped(line[end:], _CONTEXT))
    return Marked(*map(revealed, parts))


def compare(difference: Difference) -> Comparison:
    expected, actual = difference.expected, difference.actual
    if expected is None or actual is None:
        return Comparison(
            None if expected is None else marked(expected, 0, len(expected)),
            None if actual is None else marked(actual, 0, len(actual)),
            "",
        )
    left, right = _first_difference(expected, actual)
    wanted, found = _until_agreement(expected[left:][:_CONTEXT], actual[right:][:_CONTEXT])
    letters = marked(expected, left, left + len(wanted)), marked(actual, right, right + len(found))
    if not any(map(str.isalnum, wanted + found)) and not _signs_a_number(
        wanted + found, expected[left + len(wanted) :]
    ):
        return Comparison(*letters, _summary(wanted, found))
    # People read in words: "the" should be "treasure", not "he" should be "reasure".
    back = min(left, right, max(_into_word(expected, left), _into_word(actual, right)))
    left, right = left - back, right - back
    wanted_words, found_words = _differing_words(expected[left:][:_CONTEXT], actual[right:][:_CONTEXT])
    is_slip = wanted_words and found_words and max(len(wanted), len(found)) <= _LONGEST_SLIP
    words = marked(expected, left, left + len(wanted_words)), marked(actual, right, right + len(found_words))
    return Comparison(*(letters if is_slip else words), _summary(wanted_words, found_words))


def _first_difference(expected: str, actual: str) -> tuple[int, int]:
    """Spacing that the samples forgive is passed over, unless nothing else differs."""
    left = right = 0
    spacing = None
    while left < len(expected) or right < len(actual):
        if expected[left : left + 1] == actual[right : right + 1]:
            left, right = left + 1, right + 1
        elif _is_forgiven(expected, left):
            spacing, left = spacing or (left, right), left + 1
        elif _is_forgiven(actual, right):
            spacing, right = spacing or (left, right), right + 1
        else:
            return left, right
    return spacing or (left, right)


def _is_forgiven(line: str, index: int) -> bool:
    if index >= len(line) or line[index] not in _BLANKS:
        return False
    return not (line[index - 1 : index].isalnum() and line[index + 1 : index + 2].isalnum())


def _until_agreement(expected: str, actual: str) -> tuple[str, str]:
    """The shortest start of each after which the two run together again."""
    for left, right in _splits(len(expected), len(actual)):
        if expected[left : left + _SHORTEST_AGREEMENT] == actual[right : right + _SHORTEST_AGREEMENT]:
            return expected[:left], actual[:right]
    return expected, actual


def _signs_a_number(text: str, rest: str) -> bool:
    return text == "-" and rest[:1].isdigit()


def _into_word(line: str, index: int) -> int:
    return next((index - word.start() for word in _WORD.finditer(line) if word.start() < index < word.end()), 0)


def _differing_words(expected: str, actual: str) -> tuple[str, str]:
    """The fewest words at the start of each after which the two run together again, in any letter case."""
    wanted, found = list(_WORD.finditer(expected)), list(_WORD.finditer(actual))
    keys = [[word[0].lower() for word in words] for words in (wanted, found)]
    if keys[0][:1] == keys[1][:1] and wanted and wanted[0][0] != found[0][0]:
        return wanted[0][0], found[0][0]
    for left, right in _splits(len(wanted), len(found)):
        if keys[0][left : left + 1] == keys[1][right : right + 1]:
            return expected[: wanted[left - 1].end() if left else 0], actual[: found[right - 1].end() if right else 0]
    return expected, actual


def _splits(left_length: int, right_length: int) -> Iterator[tuple[int, int]]:
    """Every way to skip the start of two sequences, the least first."""
    for skipped in range(1, left_length + right_length + 1):
        for left in range(max(0, skipped - right_length), min(skipped, left_length) + 1):
            yield left, skipped - left


def _summary(wanted: str, found: str) -> str:
    if not wanted and not found:
        return ""
    if max(len(wanted), len(found)) > _LONGEST_QUOTED:
        return "The lines differ where they are marked."
    if not found:
        return f"First difference: {_described(wanted)} is missing."
    if not wanted:
        return f"First difference: {_described(found)} is extra."
    case = " Capital letters count." if wanted.lower() == found.lower() else ""
    return f"First difference: {_described(found)} should be {_described(wanted)}.{case}"


def _described(text: str) -> str:
    if len(set(text)) == 1 and (text[0] == " " or is_invisible(text[0])):
        return f"the {name_of(text[0])}" if len(text) == 1 else f"the {name_of(text[0])}, {len(text)} times,"
    odd = next((each for each in text if not each.isascii()), None)
    return f'"{revealed(text)}"' + (f" [{name_of(odd)}]" if odd else "")
