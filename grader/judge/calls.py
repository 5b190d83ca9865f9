"""Calls a student's functions directly, for the checks that have `calls`.

- id: functions
  points: 1
  calls:
    - {call: is_leap, with: [1900], returns: false}
    - {call: roll, returns: 1..6}
    - {call: roll, with: [0], raises: ValueError}
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from grader.judge.faults import Fault
from grader.judge.reading import same_value
from grader.judge.verdict import Verdict
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Invocation, Plan
from grader.play.game import End, Game
from grader.play.program import Program
from grader.spec.model import Advice, DueCall, Spec

_RANGE = re.compile(r"(-?\d+)\.\.(-?\d+)")
_SEEDS = 6
_LONGEST = 200
_SAME_ERRORS = {
    "ValueError": ("IllegalArgumentException", "NumberFormatException"),
    "ZeroDivisionError": ("ArithmeticException",),
}


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    for check in (check for check in spec.checks if check.calls):
        verdict.hold(check.id)
        for due in check.calls:
            for game in program.play_all(_plans(due)):
                if game.end is End.LIMIT and due.scored:
                    verdict.fail_broken(check.id, game)
                elif miss := _miss(due, game):
                    kind, title, message = miss
                    if not due.scored:
                        verdict.notes.setdefault(f"call-{due.name}", f"{message} That costs no points.")
                        continue
                    advice = Advice(title, "{message}", check.hint, kind=kind)
                    proof = game if game.output or game.reads else None
                    verdict.add(
                        Fault(f"call-{due.name}", (check.id,), proof, values={"message": message}, advice=advice)
                    )


def _plans(due: DueCall) -> Iterator[Plan]:
    """A function that may draw is also called with its draws at both ends."""
    call = Invocation(due.name, tuple(due.args))
    is_random = _RANGE.fullmatch(str(due.returns))
    scripts: Sequence[tuple[float, ...]] = [(LOWEST_DRAW,), (HIGHEST_DRAW,), *[()] * _SEEDS] if is_random else [()]
    for seed, draws in enumerate(scripts):
        yield Plan(tuple(due.inputs), draws, seed, scored=due.scored, call=call)


def _miss(due: DueCall, game: Game) -> tuple[str, str, str] | None:
    """The kind, the title and the message of what is wrong."""
    call = f"{due.name}({', '.join(map(_shown, due.args))})"
    if game.end is End.SKIPPED:
        return None
    if not game.found:
        return "code-rule", "A function is missing", f"The program has no function that can be called as {call}."
    raised = game.error.kind.rpartition(".")[2] if game.error else ""
    if due.raises:
        if raised and _is_the_error(due.raises, raised):
            return None
        wanted = "an exception" if due.raises == "any" else due.raises
        return (
            "code-rule",
            "A function does not raise as it should",
            f"{call} has to raise {wanted}, but {_outcome(game, raised)}.",
        )
    if game.returned and _fits(due.returns, game.result):
        return None
    ends = _RANGE.fullmatch(str(due.returns))
    wanted = f"a whole number from {ends[1]} to {ends[2]}" if ends else _shown(due.returns)
    message = f"{call} has to return {wanted}, but {_outcome(game, raised)}."
    if raised:
        return "crash", "A function crashes", message
    if not game.returned or _sort(game.result) != _sort(0 if ends else due.returns):
        return "code-rule", "A function does not return what is asked for", message
    return "out-of-range" if ends and game.draws else "wrong-number", "A function returns a wrong value", message


def _is_the_error(due: str, raised: str) -> bool:
    """Each language has its own name for the same mistake."""
    families = ({name, *others} for name, others in _SAME_ERRORS.items())
    return due in ("any", raised) or any({due, raised} <= family for family in families)


def _fits(due: Any, result: Any) -> bool:
    if isinstance(due, str) and (ends := _RANGE.fullmatch(due)):
        return type(result) is int and int(ends[1]) <= result <= int(ends[2])
    if _sort(due) != _sort(result):
        return False
    if _sort(due) == "list":
        return len(due) == len(result) and all(map(_fits, due, result))
    return same_value(due, result) if _sort(due) == "number" else bool(due == result)


def _sort(value: Any) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return "number"
    return "list" if isinstance(value, list | tuple) else "map" if isinstance(value, dict) else type(value).__name__


def _outcome(game: Game, raised: str) -> str:
    if game.returned:
        return f"it returns {_shown(game.result)}"
    return (
        f"it raises {raised}"
        if raised
        else "it waits for another line"
        if game.end is End.WAITING
        else "it never returns"
    )


def _shown(value: Any) -> str:
    text = "nothing" if value is None else json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."
