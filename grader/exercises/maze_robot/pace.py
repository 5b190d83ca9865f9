"""The `pause` and `clear` checks, on what comes between one frame and the next."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from grader.exercises.maze_robot.faults import Fault
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Walk

TEXT_LINE = re.compile(r"^[^\S\n]*\S.*", re.MULTILINE)
_BLANK_RUN = re.compile(r"\n(?:[^\S\n]*\n)+")
_STRAY_BLANKS = 4
_PAUSE_TOLERANCE = 0.02
"""For a program that takes off the time it has spent on drawing."""


def ordinary_gaps(walk: Walk) -> range:
    """The gaps between two frames, but for those beside the first frame and the one on the exit.

    Those two frames are optional, and so is their trimming.
    """
    ends_on_exit = walk.arrival is not None or (walk.stopped and walk.places[-1:] == walk.places[-2:-1])
    return range(2, walk.length - ends_on_exit)


def pause_faults(walk: Walk, rules: Rules) -> Iterator[Fault]:
    offsets = [pause.at for pause in walk.game.pauses]
    totals = [0.0, *accumulate(pause.millis for pause in walk.game.pauses)]
    by_frame = [totals[bisect_right(offsets, frame.start)] for frame in walk.frames]
    for index in ordinary_gaps(walk):
        slept = by_frame[index] - by_frame[index - 1]
        if not abs(slept - rules.pause_ms) <= rules.pause_ms * _PAUSE_TOLERANCE:
            words = f"sleeps {round(slept, 3):,.10g} ms" if slept else "does not sleep"
            yield Fault("pause-wrong", ("pause",), walk, index, {"slept": words})
            return


def clear_faults(walk: Walk, blank_rows: int, rules: Rules) -> Iterator[Fault]:
    """`blank_rows` is the number of the maze's own rows that may look like blank lines."""
    for index in ordinary_gaps(walk):
        gap = walk.gap(index)
        blanks = gap.count("\n") - gap.startswith("\n") - len(TEXT_LINE.findall(gap))
        if rules.blank_lines.start <= blanks < rules.blank_lines.stop + blank_rows:
            continue
        # A blank line or two may belong to the frame, round its count or its title.
        longest = max((run.count("\n") - 1 for run in _BLANK_RUN.findall(gap)), default=0)
        if longest not in rules.blank_lines or blanks - longest > _STRAY_BLANKS:
            yield Fault("clear-wrong", ("clear",), walk, index, {"count": blanks})
            return
