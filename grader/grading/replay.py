"""Plays one game outside grading: a failed check's again, or one that a person types."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, cast

from grader.errors import NotGraded, UserError
from grader.grading.exercise import Exercise
from grader.grading.options import Options
from grader.grading.own_work import OwnWork
from grader.grading.recognise import candidates
from grader.grading.single import open_program
from grader.judge.proof import proof_of
from grader.plan import Plan
from grader.play.game import Game
from grader.play.program import DoesNotCompile, HostFault, Reply
from grader.result import Finding, Result

_MOST_LINES = 600
_MOST_PLAYED_OUTPUT = 4_000_000


def replay(work: OwnWork, results: list[Result], check: str, options: Options) -> list[tuple[Result, Finding | None]]:
    """For each result that has the check, the finding that costs it, with its game played again from the start."""
    exercises = {exercise.spec.name: exercise for exercise in work.choice.exercises_for(work.submission)}
    known = dict.fromkeys(each.id for exercise in exercises.values() for each in exercise.spec.checks)
    if check not in known:
        raise UserError(f"There is no check called {check!r}. The checks are: {', '.join(known)}.")
    replays = []
    for result in results:
        if result.score is None:
            raise NotGraded(result.message)
        findings = sorted((each for each in result.findings if check in each.checks), key=lambda each: not each.proof)
        finding = next(iter(findings), None)
        if finding and (proof := finding.proof):
            submission = replace(work.submission, entry=result.entry)
            with open_program(submission, exercises[result.exercise], options) as program:
                game = program.play(proof.plan)
            finding = replace(finding, proof=proof_of(game, 0, proof.upto, proof.setting, _MOST_LINES))
        if any(each.id == check for each in result.checks):
            replays.append((result, finding))
    return replays


def play_by_hand(work: OwnWork, given: Mapping[str, Any], options: Options, reply: Reply) -> Game:
    exercise, *more = work.choice.exercises_for(work.submission)
    if more:
        names = ", ".join(each.spec.name for each in (exercise, *more))
        raise UserError(f"{work.path} holds several exercises. Choose one with --exercise: {names}.")
    entry = next(iter(candidates(work.submission, exercise.spec, work.choice.others_than(exercise.spec))), None)
    try:
        with open_program(work.submission, exercise, options, entry) as program:
            plan = _arranger(exercise)(program, exercise.spec, given) if given else Plan(keep_seeds=True)
            return program.play(replace(plan, cut_after=_MOST_PLAYED_OUTPUT), reply)
    except DoesNotCompile as failure:
        raise UserError("The program does not compile. Run check-mine without --play to see why.") from failure
    except HostFault as fault:
        raise NotGraded(str(fault)) from fault


def _arranger(exercise: Exercise) -> Callable[..., Plan]:
    arrange = exercise.hook("arrange")
    if arrange is None:
        raise UserError(f"{exercise.spec.title} has nothing to choose with --given. Pick a game with --seed.")
    return cast(Callable[..., Plan], arrange)
