"""Has the referees judge a program, and applies the rules that hold in every exercise.

    judgement = judge(program, spec, [referee])
    points = sum(check.score for check in judgement.checks)

Whatever the referees saw, a crash or hang on legal input costs `runs`, and a program that passes nothing else earns
nothing for running.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from grader.judge import breakage
from grader.judge.faults import Fault
from grader.judge.findings import findings_of, kind_of
from grader.judge.verdict import Verdict
from grader.play.game import Game
from grader.play.program import Program
from grader.result import CheckResult, Finding, ProgramError, Question
from grader.spec.model import Check, Spec

Referee = Callable[[Program, Spec, Verdict], None]
_HiddenIn = Mapping[int, Sequence[str]]
"""By the `id` of a broken game, the hidden checks for which it may have been played."""

RUNS = "runs"
_MOST_ERRORS_SHOWN = 5
_MOST_KINDS_OF_BREAKAGE = 3


@dataclass(frozen=True)
class Judgement:
    checks: tuple[CheckResult, ...]
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    review: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()


def judge(program: Program, spec: Spec, referees: Sequence[Referee]) -> Judgement:
    verdict = Verdict(spec, program.build.facts)
    hidden_in = _run_referees(program, referees, verdict)
    _apply_source_rules(program, verdict)
    broken = _unexplained_breakage(program.broken_games, verdict, hidden_in)
    verdict.hold(RUNS)
    verdict.add(*(_breakage_fault(game, (RUNS,), hidden_in) for game in broken))
    _apply_not_started(verdict, broken, hidden_in)
    shares = _shares(verdict)
    if any(shares.values()) and _is_canned(verdict.faults, spec):
        verdict.review("canned")
    return Judgement(
        tuple(_result(check, shares.get(check.id)) for check in spec.checks),
        findings_of(verdict.faults, spec, verdict.facts),
        tuple(verdict.notes.values()),
        tuple(verdict.reviews.values()),
        tuple(verdict.questions.values()),
    )


def judge_uncompiled(errors: Sequence[ProgramError], spec: Spec) -> Judgement:
    advice = spec.findings["compile-error"]
    finding = Finding(
        id="compile-error",
        title=advice.title,
        message=advice.message,
        hint=advice.hint,
        checks=tuple(check.id for check in spec.checks if not (check.bonus or check.by_hand)),
        diagnosis=True,
        errors=tuple(errors[:_MOST_ERRORS_SHOWN]),
        location=next(iter(errors[0].frames), None),
        kind="compile-error",
    )
    return Judgement(tuple(_result(check, None if check.by_hand else 0) for check in spec.checks), (finding,))


def _run_referees(program: Program, referees: Sequence[Referee], verdict: Verdict) -> _HiddenIn:
    """Nobody says for which check a broken game was played: it may be any that no other referee judged."""
    hidden = [check.id for check in verdict.spec.checks if check.hidden and _is_played(check)]
    judged: set[str] = set()
    turns = []
    for referee in referees:
        known = len(program.broken_games)
        referee(program, verdict.spec, verdict)
        own = {check for check in hidden if check in verdict.held or verdict.lost(check)} - judged
        judged |= own
        turns.append((own, program.broken_games[known:]))
    return {
        id(game): [check for check in hidden if check in own or check not in judged]
        for own, games in turns
        for game in games
    }


def _is_played(check: Check) -> bool:
    return bool(check.scripted or check.calls) or not (check.by_hand or check.source)


def _apply_source_rules(program: Program, verdict: Verdict) -> None:
    if not (ruled := [check for check in verdict.spec.checks if check.source]):
        return
    from grader.judge.source import breaches  # most exercises need no parser

    verdict.hold(*(check.id for check in ruled if not _is_played(check)))
    for breach in breaches(ruled, program.sources):
        verdict.add(Fault(breach.finding, (breach.check,), advice=breach.advice, location=breach.location))


def _unexplained_breakage(broken_games: Sequence[Game], verdict: Verdict, hidden_in: _HiddenIn) -> list[Game]:
    """The shortest game for each way of breaking that no finding has charged to `runs` under a name of its own."""
    explained = {
        breakage.signature(fault.game)
        for fault in verdict.faults
        if fault.game and fault.shows_breakage and not fault.is_breakage and RUNS in fault.checks
    }
    disregarded = set(map(id, verdict.disregarded))
    shortest: dict[object, Game] = {}
    for game in sorted(broken_games, key=lambda game: (bool(hidden_in.get(id(game))), len(game.output))):
        if id(game) not in disregarded and breakage.signature(game) not in explained:
            shortest.setdefault(breakage.signature(game), game)
    return list(shortest.values())[:_MOST_KINDS_OF_BREAKAGE]


def _breakage_fault(game: Game, checks: Sequence[str], hidden_in: _HiddenIn) -> Fault:
    return Fault(breakage.finding_for(game), checks, game, played_for=(RUNS, *hidden_in.get(id(game), ())))


def _apply_not_started(verdict: Verdict, broken: Sequence[Game], hidden_in: _HiddenIn) -> None:
    spec, shares = verdict.spec, _shares(verdict)
    played = [
        check.id for check in spec.checks if check.id != RUNS and not (check.bonus or check.by_hand or check.source)
    ]
    if not played or verdict.left_out or verdict.lost(RUNS) or any(shares.get(check) == 1 for check in played):
        return
    if broken:  # with no `runs` check to bear it, the crash would otherwise go untold
        verdict.add(_breakage_fault(broken[0], [check for check in played if not shares.get(check)], hidden_in))
    else:
        earning = [check.id for check in spec.checks if shares.get(check.id) and not check.bonus]
        verdict.fail(earning, "not-started")


def _shares(verdict: Verdict) -> dict[str, float]:
    """The share of its points that each check earns. One that no game exercised is absent."""
    shares = {check.id: 1.0 for check in verdict.spec.checks if check.id in verdict.held and not check.by_hand}
    for fault in verdict.faults:
        for check in fault.checks:
            shares[check] = min(shares.get(check, 1), 0.5 if fault.half else 0)
    return shares


def _result(check: Check, share: float | None) -> CheckResult:
    return CheckResult(
        id=check.id,
        title=check.title,
        passed=share == 1,
        score=check.points if share == 1 else check.points * (share or 0),
        max_score=check.points,
        bonus=check.bonus,
        exercised=share is not None,
        by_hand=check.by_hand,
        hidden=check.hidden,
        required=check.required,
    )


def _is_canned(faults: Sequence[Fault], spec: Spec) -> bool:
    """Whether it draws nothing, and plays the same game where chance or the player should have changed it."""
    games = [fault.game for fault in faults if fault.game]
    if not games or any(game.draws or game.seeds or game.broke for game in games):
        return False
    if any(kind_of(fault, spec) == "not-random" for fault in faults):
        return True
    typed = {tuple(read.text for read in game.reads) for game in games}
    return len(typed) > 2 and len({game.output for game in games}) == 1
