"""The `pause` and `clear` checks, on what comes between one frame and the next."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from grader.api import Fault
from grader.exercises.maze_robot.faults import fault
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Walk

_STRAY_BLANKS = 4
_PAUSE_TOLERANCE = 0.02
"""For a program that takes off the time it has spent on drawing."""


def ordinary_gaps(walk: Walk) -> range:
    """Those beside the first frame and the one on the exit are left out, since those two frames are optional."""
    ends_on_exit = walk.arrival is not None or (walk.stopped and walk.places[-1:] == walk.places[-2:-1])
    return range(2, walk.length - ends_on_exit)


def pause_fault(walk: Walk, rules: Rules) -> Fault | None:
    offsets = [pause.at for pause in walk.game.pauses]
    totals = [0.0, *accumulate(pause.millis for pause in walk.game.pauses)]
    by_frame = [totals[bisect_right(offsets, frame.start)] for frame in walk.frames]
    for index in ordinary_gaps(walk):
        slept = by_frame[index] - by_frame[index - 1]
        if not abs(slept - rules.pause_ms) <= rules.pause_ms * _PAUSE_TOLERANCE:
            words = f"sleeps {round(slept, 3):,.10g} ms" if slept else "does not sleep"
            return fault("pause-wrong", ("pause",), walk, index, {"slept": words})
    return None


def clear_fault(walk: Walk, blank_rows: int, rules: Rules) -> Fault | None:
    """`blank_rows` is the number of the maze's own rows that may look like blank lines."""
    for index in ordinary_gaps(walk):
        blanks, longest = _blank_lines(walk.gaps[index])
        # A blank line or two may belong to the frame, round its count or its title.
        has_strays = longest in rules.blank_lines and blanks - longest <= _STRAY_BLANKS
        if not (has_strays or rules.blank_lines.start <= blanks < rules.blank_lines.stop + blank_rows):
            return fault("clear-wrong", ("clear",), walk, index, {"count": blanks})
    return None


@lru_cache(maxsize=4096)
def _blank_lines(gap: str) -> tuple[int, int]:
    """How many there are, and the most in a row."""
    runs = [run.count("\n") - 1 for run in re.findall(r"\n(?:[^\S\n]*\n)+", gap)]
    return sum(runs), max(runs, default=0)
