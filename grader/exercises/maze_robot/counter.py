"""The `counter` check, and the lines between frames that are not the count."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from grader.api import VALUE, Difference, Fault, Likeness, Line, likeness, read_lines, side_answers
from grader.exercises.maze_robot.faults import fault
from grader.exercises.maze_robot.pace import ordinary_gaps
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Walk

COUNTER = ("counter",)
_COUNTING_WORD = re.compile(r"(?i)move|step|count|turn|number")
_DEBUGGING = re.compile(r"(?i)debug|\btest|\bhere\b|random_?move|\bloop\b|called")
_SAMPLED_GAPS = 60
_STUCK = 10


class CountReader:
    """Finds out which of a program's lines is its count, however that is worded."""

    def __init__(self, walks: Sequence[Walk], rules: Rules) -> None:
        self._rules = rules
        self._lines = cache(lambda gap: read_lines(gap.strip()))
        self._count_in = cache(self._find_count)
        self._closeness = cache(self._closeness_of)
        longest = max(walks, key=lambda walk: walk.length)
        sample = [self._lines(gap) for gap in longest.gaps[1 : min(longest.length + 1, _SAMPLED_GAPS)]]
        self._own_template: tuple[str, ...] = ()
        self._which = 0
        if all(self._closeness(line.shape) < Likeness.NEAR for lines in sample for line in lines):
            self._own_template, self._which = _own_count(sample)
        # A title or a legend is the same in every frame.
        middle = [{line.text.strip() for line in lines} for lines in sample[1:-2]]
        self._decoration = {text for text in set.intersection(*middle or [set()]) if not _DEBUGGING.search(text)}

    def faults(self, walk: Walk) -> Iterator[Fault]:
        if ordinary_gaps(walk):
            counts = [self._count_in(gap) for gap in walk.gaps[: walk.length]]
            for judge in (self._wording_fault, self._number_fault, self._extra_line):
                if found := judge(walk, counts):
                    yield found

    def _wording_fault(self, walk: Walk, counts: list[Line | None]) -> Fault | None:
        for index in ordinary_gaps(walk):
            if (count := counts[index]) is None:
                if self._own_template:
                    continue
                phrase = self._rules.count_line("").strip().lower()
                like = next((line.text for line in self._lines(walk.gaps[index]) if phrase in line.text.lower()), None)
                difference = Difference(self._rules.count_line("N"), like)
                return fault("wording" if like else "counter-missing", COUNTER, walk, index, difference=difference)
            number = count.numbers[self._which]
            closeness = self._closeness(count.shape)
            if closeness < Likeness.SAME or isinstance(number, float):
                difference = Difference(self._rules.count_line(f"{number:.0f}"), count.text.strip())
                is_near = closeness >= Likeness.NEAR
                return fault("wording", COUNTER, walk, index, half=is_near, line=count.text, difference=difference)
        return None

    def _number_fault(self, walk: Walk, counts: list[Line | None]) -> Fault | None:
        numbers = [(index, count.numbers[self._which], count.text) for index, count in enumerate(counts) if count]
        if len(numbers) > 2 and len({number for _, number, _ in numbers[1:]}) == 1:
            values = {"count": numbers[1][1]}
            stuck = fault("counter-stuck", COUNTER, walk, numbers[2][0], values, shown=3)
            return stuck if len(numbers) > _STUCK else None
        if len(numbers) > 1 and numbers[0][1] not in (0, 1):
            return fault("counter-wrong", COUNTER, walk, numbers[0][0], {"reason": f"starts at {numbers[0][1]}"})
        for (before, old, _), (index, new, text) in pairwise(numbers):
            if index == before + 1 and new != old + 1 and not (walk.has_prelude and before == 0):
                reason = f"goes from {old} to {new}" if new != old else f"shows {old} twice"
                return fault("counter-wrong", COUNTER, walk, index, {"reason": reason}, shown=3, line=text)
        return None

    def _extra_line(self, walk: Walk, counts: list[Line | None]) -> Fault | None:
        for index in ordinary_gaps(walk) if walk.grids[0].lines else ():
            lines = self._lines(walk.gaps[index])
            if (count := counts[index]) and len(lines) > 1:
                others = [*lines[: lines.index(count)], *lines[lines.index(count) + 1 :]]
                for text in (line.text.strip() for line in others if not self._is_free(line)):
                    difference = Difference(None, text)
                    return fault("extra-output", ("display",), walk, index, half=True, line=text, difference=difference)
        return None

    def _is_free(self, line: Line) -> bool:
        """Words of escape in the middle of a game belong to the check of the ending, and a question is answered."""
        if line.text.strip() in self._decoration or (self._rules.escape_words.search(line.text) and not line.numbers):
            return True
        return bool(side_answers(line.text)) and not _DEBUGGING.search(line.text)

    def _find_count(self, gap: str) -> Line | None:
        """The last of the lines that come closest."""
        lines = self._lines(gap)[::-1]
        if self._own_template:
            return next((line for line in lines if line.template == self._own_template), None)
        alike = (line for line in lines if line.numbers and self._closeness(line.shape) >= Likeness.NEAR)
        return max(alike, key=lambda line: self._closeness(line.shape), default=None)

    def _closeness_of(self, shape: str) -> Likeness:
        """A line's shape has `VALUE` for each number, and the same sign may stand before one: `Move number #3`."""
        rules, due = self._rules, self._rules.count_line("7")
        line = re.sub(f"{VALUE}(?!{VALUE})", "7", shape)
        before, found, after = line.partition(due)
        if not found or "7" in before or line == due:
            return likeness(due, line)
        # Saying which robot it is belongs to a try for the bonus, and that never costs a point.
        rest = rules.smart_words.sub("", rules.dumb_words.sub("", before + after))
        names_robot = rest != before + after and not re.sub(r"(?i)robot|mode|\W", "", rest)
        return Likeness.SAME if names_robot else Likeness.NEAR


def _own_count(sample: Sequence[Sequence[Line]]) -> tuple[tuple[str, ...], int]:
    """The number that rises by one, or else the first in a line that speaks of moves: its template, and which it is."""
    merits: dict[tuple[tuple[str, ...], int], tuple[bool, bool, int]] = {}
    for template, times in Counter(line.template for lines in sample for line in lines).items():
        lines = [line for lines in sample for line in lines if line.template == template]
        speaks_of_moves = bool(_COUNTING_WORD.search(" ".join(template)))
        for which in range(template.count(VALUE) if 2 * times > len(sample) else 0):
            rises = sum(new.numbers[which] == old.numbers[which] + 1 for old, new in pairwise(lines))
            if rises > 0.8 * times or speaks_of_moves:
                merits[template, which] = rises > 0.8 * times, speaks_of_moves, rises
    return max(merits, key=merits.__getitem__, default=((), 0))
