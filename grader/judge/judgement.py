"""Has the referees judge a program."""

from collections.abc import Callable, Sequence

from grader.judge.verdict import Judgement, Verdict
from grader.play.program import Program
from grader.result import CheckResult, Finding, ProgramError
from grader.spec.model import Spec

Referee = Callable[[Program, Spec, Verdict], None]

_MOST_ERRORS_SHOWN = 5


def judge(program: Program, spec: Spec, referees: Sequence[Referee]) -> Judgement:
    verdict = Verdict(spec, program.build.facts)
    for referee in referees:
        referee(program, spec, verdict)
    return verdict._close(program.broken_games)


def judge_uncompiled(errors: Sequence[ProgramError], spec: Spec) -> Judgement:
    advice = spec.findings["compile-error"]
    finding = Finding(
        id="compile-error",
        title=advice.title,
        message=advice.message,
        hint=advice.hint,
        checks=tuple(check.id for check in spec.checks if not check.bonus),
        diagnosis=True,
        errors=tuple(errors[:_MOST_ERRORS_SHOWN]),
        location=next(iter(errors[0].frames), None),
    )
    checks = tuple(CheckResult(c.id, c.title, False, 0, c.points, c.bonus) for c in spec.checks)
    return checks, (finding,), (), ()
