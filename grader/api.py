"""All that a referee needs. The built-in referees use nothing else; docs/referees.md describes it.

A referee is a module with

    def referee(program: Program, spec: Spec, verdict: Verdict) -> None

It may also have `retell(spec, scenario) -> Scenario`, which gives a sample as it goes under the spec's settings,
`arrange(program, spec, given) -> Plan`, which finds the draws for `check-mine --play --given`, and `SETTINGS` and
`check_spec(spec)`, which refuse a spec that it cannot play.
"""

from grader.errors import NotGraded, UserError
from grader.judge.chance import (
    FALSE_ALARM,
    Unfair,
    draw_for,
    extremes,
    is_enumerable,
    is_outside,
    judge_draws,
    listed,
    measured_shares,
    noise,
    same_every_time,
    spread,
    tries_to_see,
)
from grader.judge.departures import Departure, Moment, first_moment
from grader.judge.dialogue import Dialogue, opening_answers, openings, was_refused
from grader.judge.endings import EndingReader, Vocabulary
from grader.judge.faults import Fault
from grader.judge.folding import fold, game_of, unfold
from grader.judge.keyboard import Keyboard
from grader.judge.leading import Leader, Route, largest_size
from grader.judge.likeness import Likeness, likeness, says_the_opposite
from grader.judge.meaning import Phrasebook
from grader.judge.prompts import (
    answer_for,
    answer_labels,
    decline,
    go_on_answers,
    is_yes_or_no,
    named_answers,
    offers_another_game,
    only_waits,
    question_in,
    side_answers,
    stop_answers,
)
from grader.judge.proof import proof_of
from grader.judge.reading import (
    VALUE,
    Line,
    Printed,
    Token,
    has_word,
    last_line,
    lines_of,
    number_beside,
    numbers_in,
    read_line,
    read_lines,
    same_value,
)
from grader.judge.rows import Repeats, Row, RowReader
from grader.judge.settings import setting_error
from grader.judge.source import source_uses
from grader.judge.survey import Survey, World, opening_outcomes
from grader.judge.verdict import Verdict
from grader.judge.wording import Slip, compare
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Invocation, Plan
from grader.play.game import Call, Draw, End, Game, Pause, Read
from grader.play.program import Program
from grader.result import Answer, Cell, Difference, Location, Mark, Picture, Question
from grader.spec import shapes
from grader.spec.model import Advice, Chance, Check, Scenario, Spec, Step
from grader.spec.wording import fill

__all__ = [
    "FALSE_ALARM",
    "HIGHEST_DRAW",
    "LOWEST_DRAW",
    "VALUE",
    "Advice",
    "Answer",
    "Call",
    "Cell",
    "Chance",
    "Check",
    "Departure",
    "Dialogue",
    "Difference",
    "Draw",
    "End",
    "EndingReader",
    "Fault",
    "Game",
    "Invocation",
    "Keyboard",
    "Leader",
    "Likeness",
    "Line",
    "Location",
    "Mark",
    "Moment",
    "NotGraded",
    "Pause",
    "Phrasebook",
    "Picture",
    "Plan",
    "Printed",
    "Program",
    "Question",
    "Read",
    "Repeats",
    "Route",
    "Row",
    "RowReader",
    "Scenario",
    "Slip",
    "Spec",
    "Step",
    "Survey",
    "Token",
    "Unfair",
    "UserError",
    "Verdict",
    "Vocabulary",
    "World",
    "answer_for",
    "answer_labels",
    "compare",
    "decline",
    "draw_for",
    "extremes",
    "fill",
    "first_moment",
    "fold",
    "game_of",
    "go_on_answers",
    "has_word",
    "is_enumerable",
    "is_outside",
    "is_yes_or_no",
    "judge_draws",
    "largest_size",
    "last_line",
    "likeness",
    "lines_of",
    "listed",
    "measured_shares",
    "named_answers",
    "noise",
    "number_beside",
    "numbers_in",
    "offers_another_game",
    "only_waits",
    "opening_answers",
    "opening_outcomes",
    "openings",
    "proof_of",
    "question_in",
    "read_line",
    "read_lines",
    "same_every_time",
    "same_value",
    "says_the_opposite",
    "setting_error",
    "shapes",
    "side_answers",
    "source_uses",
    "spread",
    "stop_answers",
    "tries_to_see",
    "unfold",
    "was_refused",
]
