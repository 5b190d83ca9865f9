"""The `counter` check, and the lines between frames that are not the count."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from grader.api import Difference, Likeness, likeness
from grader.exercises.maze_robot.faults import Fault
from grader.exercises.maze_robot.pace import TEXT_LINE, ordinary_gaps
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Walk

COUNTER = ("counter",)
_NUMBER = re.compile(r"(?:(?<!\S)-(?=\d))?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,18})")
_COUNTING_WORD = re.compile(r"(?i)move|step|count|turn|number")
_DEBUGGING = re.compile(r"(?i)debug|\btest|\bhere\b|random_?move|\bloop\b|called")
_MOST_LINES_IN_A_GAP = 30
_EXACT, _NEAR, _OTHER = range(3)


class _Line(NamedTuple):
    text: str
    shape: str
    """The text with 7 for every number."""

    def number(self, which: int) -> int:
        return int(_NUMBER.findall(self.text)[which].replace(",", ""))


class CountReader:
    """Finds out which of a program's lines is its count, however that is worded."""

    def __init__(self, walks: Sequence[Walk], rules: Rules) -> None:
        self._rules = rules
        self._parsed: dict[str, list[_Line]] = {}
        self._wordings: dict[str, int] = {}
        self._walks = walks
        longest = max(walks, key=lambda walk: walk.length)
        sample = [self._lines(longest, index) for index in range(1, min(longest.length + 1, 60))]
        shapes = Counter(line.shape for lines in sample for line in lines)
        self._wording = min(map(self._wording_of, shapes), default=_OTHER)
        self._own_shape, self._which = "", 0
        if self._wording == _OTHER:
            self._find_own_wording(sample, shapes)
        # A title or a legend is the same in every frame.
        middle = [{line.text for line in lines} for lines in sample[1:-2]]
        constant = set.intersection(*middle) if middle else set()
        self._decoration = {text for text in constant if not _DEBUGGING.search(text)}

    def faults(self) -> Iterator[Fault]:
        for walk in self._walks:
            if not ordinary_gaps(walk):
                continue
            counts = [self._counts(walk, index) for index in range(walk.length)]
            yield from self._wording_faults(walk, counts)
            yield from self._number_faults(walk, counts)
            yield from self._extra_lines(walk, counts)

    def _wording_faults(self, walk: Walk, counts: list[list[_Line]]) -> Iterator[Fault]:
        for index in ordinary_gaps(walk):
            if not counts[index]:
                if self._own_shape:
                    continue
                phrase = self._rules.count_line("").strip().lower()
                like = [line.text for line in self._lines(walk, index) if phrase in line.text.lower()]
                difference = Difference(self._rules.count_line("N"), like[0] if like else None)
                yield Fault("wording" if like else "counter-missing", COUNTER, walk, index, difference=difference)
                return
            line = counts[index][0]
            if (wording := self._wording_of(line.shape)) != _EXACT:
                difference = Difference(self._rules.count_line(str(line.number(self._which))), line.text)
                yield Fault(
                    "wording", COUNTER, walk, index, half=wording == _NEAR, line=line.text, difference=difference
                )
                return

    def _number_faults(self, walk: Walk, counts: list[list[_Line]]) -> Iterator[Fault]:
        numbers = [(index, lines[-1].number(self._which)) for index, lines in enumerate(counts) if lines]
        if len(numbers) < 2:
            return
        later = [number for _, number in numbers[1:]]
        if len(set(later)) == 1 and len(later) > 1:
            if len(later) >= 10:
                yield Fault("counter-stuck", COUNTER, walk, numbers[2][0], {"count": later[0]}, shown=3)
            return
        if numbers[0][1] not in (0, 1):
            yield Fault("counter-wrong", COUNTER, walk, numbers[0][0], {"reason": f"starts at {numbers[0][1]}"})
            return
        for (before, old), (index, new) in pairwise(numbers):
            if index == before + 1 and new != old + 1 and not (walk.has_prelude and before == 0):
                reason = f"goes from {old} to {new}" if new != old else f"shows {old} twice"
                yield Fault(
                    "counter-wrong", COUNTER, walk, index, {"reason": reason}, shown=3, line=counts[index][-1].text
                )
                return

    def _extra_lines(self, walk: Walk, counts: list[list[_Line]]) -> Iterator[Fault]:
        if not walk.frames[0].grid.lines:
            return
        asked = {read.at for read in walk.game.reads}
        for index in ordinary_gaps(walk):
            lines = self._lines(walk, index)
            if len(lines) == len(counts[index]) == 1:
                continue
            start, end = walk.frames[index - 1].end, walk.frames[index].start
            extra = [line for line in lines if line not in counts[index][:1] and line.text not in self._decoration]
            # Words of escape in the middle of a game belong to the check of the ending.
            extra = [
                line for line in extra if not self._rules.escape_words.search(line.text) or line.shape != line.text
            ]
            if extra and counts[index] and not any(start <= at <= end for at in asked):
                difference = Difference(None, extra[0].text)
                yield Fault(
                    "extra-output", ("display",), walk, index, half=True, line=extra[0].text, difference=difference
                )
                return

    def _lines(self, walk: Walk, index: int) -> list[_Line]:
        gap = walk.gap(index)
        if (lines := self._parsed.get(gap)) is None:
            texts = [text.strip()[:200] for text in TEXT_LINE.findall(gap)[-_MOST_LINES_IN_A_GAP:]]
            lines = self._parsed[gap] = [_Line(text, _NUMBER.sub("7", text)) for text in texts]
        return lines

    def _counts(self, walk: Walk, index: int) -> list[_Line]:
        lines = self._lines(walk, index)
        if self._wording == _OTHER:
            return [line for line in lines if _singular(line.shape) == self._own_shape]
        best = min((self._wording_of(line.shape) for line in lines), default=_OTHER)
        return [line for line in lines if self._wording_of(line.shape) == best != _OTHER]

    def _wording_of(self, shape: str) -> int:
        if shape not in self._wordings:
            self._wordings[shape] = _wording(shape, self._rules)
        return self._wordings[shape]

    def _find_own_wording(self, sample: list[list[_Line]], shapes: Counter[str]) -> None:
        """The number that rises by one, or else the first one in a line that speaks of moves."""
        best = 0.0
        for shape in (shape for shape, count in shapes.items() if 2 * count > len(sample)):
            lines = [line for lines in sample for line in lines if line.shape == shape]
            for which in range(len(_NUMBER.findall(shape))):
                rises = sum(new.number(which) == old.number(which) + 1 for old, new in pairwise(lines))
                score = 2 * (rises > 0.8 * len(lines)) + bool(_COUNTING_WORD.search(shape)) * (1 + rises / 1000)
                if score > best:
                    best, self._own_shape, self._which = score, _singular(shape), which


def _singular(shape: str) -> str:
    return re.sub(r"s\b", "", shape)


def _wording(shape: str, rules: Rules) -> int:
    wanted = rules.count_line("7")
    alike = likeness(wanted, shape.replace("7.7", "7.0"))
    if alike is Likeness.SAME:
        return _EXACT
    if wanted in " ".join(shape.split()) and not _NUMBER.search(shape.partition(wanted)[0]):
        # Saying which robot it is belongs to a try for the bonus, and that never costs a point.
        rest = rules.smart_words.sub("", rules.dumb_words.sub("", shape.replace(wanted, "")))
        names_robot = rest != shape.replace(wanted, "") and not re.sub(r"(?i)robot|mode|\W", "", rest)
        return _EXACT if names_robot else _NEAR
    return _NEAR if alike is Likeness.NEAR else _OTHER
