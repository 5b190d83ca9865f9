"""The record of one way in which a turn departs from the solution's, and the part of the rules that it is about."""

import re
from typing import NamedTuple

from grader.judge.solution.rules import NAMES, REFUSED, Due, Rules
from grader.judge.solution.sentences import Frame, Sentence

BROKEN_KINDS = ("crash", "endless-loop")
FLOW_KINDS = ("quits-early", "keeps-playing", "other-question", "accepts-bad-input", "refuses-good-input")
"""After one of these, the lines that follow are typed at the wrong questions."""


class Topic(NamedTuple):
    """The part of the rules that something is about."""

    sort: str
    """`flow`, `refusal`, `case`, `value` or `file`."""
    frame: Frame = ()


class Mismatch(NamedTuple):
    kind: str
    topic: Topic
    due: Sentence | None = None
    said: Sentence | None = None
    due_value: str = ""
    said_value: str = ""
    gap: float = 0
    in_stream: bool = False
    turn: int = 0
    progress: tuple[int, int] = (0, 0)
    """How many of the turn's values were right before it, and less how many other things are wrong."""
    behaviour: str = ""
    """Its name in a ruling. It is made of the solution's words alone, and so is the same for every student."""


def topics_of(due: Due, rules: Rules) -> list[Topic]:
    """What a turn puts to the test."""
    if due.turn.file:
        return [Topic("file")]
    cases = [Topic("case", case) for case in due.cases if case != REFUSED and case[0] != NAMES]
    values = [Topic("value", each.slot.frame) for each in due.series if each.slot not in rules.slots.scenery]
    return [*([Topic("refusal", due.asked)] if due.is_refusal else []), *cases, *values]


def slug_of(frame: Frame, rules: Rules) -> list[str]:
    example = rules.examples.get(frame)
    words = [word for word in example.words if word not in example.values] if example else []
    return [word for word in words if re.fullmatch("[a-z]+", word)][:4]
