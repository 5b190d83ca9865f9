"""All that a referee needs. The built-in referees use nothing else; docs/authors.md describes it.

A referee is a module with

    def referee(program: Program, spec: Spec, verdict: Verdict) -> None

It may also have `retell(spec, scenario) -> Scenario`, which gives a sample as it goes under the spec's settings,
and `arrange(program, spec, given) -> Plan`, which finds the draws for `check-mine --play --given`.
"""

from grader.errors import NotGraded, UserError
from grader.judge.lines import Likeness, likeness
from grader.judge.talk import answer_for, decline, draw_for, has_word, last_line, numbers_in, opening_answers
from grader.judge.verdict import Verdict
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import Call, Draw, End, Game, Pause, Read
from grader.play.program import Program
from grader.result import Cell, Difference, Mark, Picture
from grader.spec.model import Chance, Check, Scenario, Spec, Step
from grader.spec.wording import fill

__all__ = [
    "HIGHEST_DRAW",
    "LOWEST_DRAW",
    "Call",
    "Cell",
    "Chance",
    "Check",
    "Difference",
    "Draw",
    "End",
    "Game",
    "Likeness",
    "Mark",
    "NotGraded",
    "Pause",
    "Picture",
    "Plan",
    "Program",
    "Read",
    "Scenario",
    "Spec",
    "Step",
    "UserError",
    "Verdict",
    "answer_for",
    "decline",
    "draw_for",
    "fill",
    "has_word",
    "last_line",
    "likeness",
    "numbers_in",
    "opening_answers",
]
