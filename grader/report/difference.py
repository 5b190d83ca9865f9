"""Where a line first departs from the one that was expected, down to the character."""

from typing import NamedTuple

from grader.report.characters import clipped, is_invisible, name_of, revealed
from grader.result import Difference

_CONTEXT = 120
_BLANKS = " \t"
_SHORTEST_AGREEMENT = 4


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
    return Comparison(
        marked(expected, left, left + len(wanted)),
        marked(actual, right, right + len(found)),
        _summary(wanted, found),
    )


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
    for skipped in range(1, len(expected) + len(actual)):
        splits = range(max(0, skipped - len(actual)), min(skipped, len(expected)) + 1)
        for left in splits:
            right = skipped - left
            if expected[left : left + _SHORTEST_AGREEMENT] == actual[right : right + _SHORTEST_AGREEMENT]:
                return expected[:left], actual[:right]
    return expected, actual


def _summary(wanted: str, found: str) -> str:
    if not wanted and not found:
        return ""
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
