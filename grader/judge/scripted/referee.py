"""The referee of every check that is written in YAML alone."""

from dataclasses import replace

from grader.errors import NotGraded
from grader.judge.faults import Fault
from grader.judge.folding import game_of
from grader.judge.prompts import prompt_of
from grader.judge.proof import proof_of
from grader.judge.questions import about_unsettled
from grader.judge.scripted.arranging import arrange
from grader.judge.scripted.asides import Asides, ends_on_an_aside
from grader.judge.scripted.given import Given
from grader.judge.scripted.guessing import explained
from grader.judge.scripted.miss import Miss, turn_end
from grader.judge.scripted.seeking import Attempt, Seeker
from grader.judge.scripted.variety import Variety, fault_in, met_a_late_question, survey
from grader.judge.verdict import Verdict
from grader.play.game import End, Game
from grader.play.program import Program
from grader.result import Question
from grader.spec.model import UNSETTLED, Check, Scenario, Spec
from grader.spec.wording import fill

__all__ = ["arrange", "referee"]


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    checks = [check for check in spec.checks if check.scripted]
    for check in checks:
        if check.agree and not spec.scenarios_of(check.id):
            raise NotGraded(
                f"The games of the check `{check.id}` are not recorded, or are out of date. "
                f"The author of {spec.path.name} needs to run `grade-kit record --refresh`."
            )
    asides = Asides(program, spec)
    varying = {check.varies: check for check in checks if check.varies}
    varieties = {check.varies: _judge_variety(check, program, asides, verdict) for check in checks if check.varies}
    seeker = Seeker(program, spec, asides, varieties)
    for check in (check for check in checks if not check.varies):
        lacking = []
        for scenario in spec.scenarios_of(check.id):
            wanted = Given(scenario.given, spec.random).wanted
            if short := [name for name, value in wanted if name in varieties and varieties[name].lacks(value)]:
                lacking += short
            elif (attempt := seeker.best(scenario)).game.end is not End.SKIPPED:
                _judge_game(check, scenario, attempt, seeker, verdict)
                if not attempt.passed and verdict.lost(check.id) and scenario.match != "sample":
                    break
        if lacking and check.id not in verdict.held:
            verdict.leave_out(check.id)
            verdict.add(Fault(varying[lacking[0]].finding, (check.id,)))


def _judge_variety(check: Check, program: Program, asides: Asides, verdict: Verdict) -> Variety:
    spec = verdict.spec
    inputs = [scenario.inputs for scenario in spec.scenarios_of(check.id)] or [()]
    found = survey(asides, check.varies, spec.random[check.varies], inputs)
    if not found.games:
        return found
    verdict.hold(check.id)
    asked = {prompt_of(turn) for each in spec.scenarios for turn in game_of(each.transcript).turns[:-1]}
    for game in (game for game in found.games if game.broke and found.examples):
        if ends_on_an_aside(game) or (met_a_late_question(game) and prompt_of(game.turns[-2]) not in asked):
            verdict.disregard(game)
    match fault_in(found, program):
        case (game, None):
            verdict.fail_broken(check.id, game)
        case (game, Miss() as miss):
            verdict.add(_fault(check, miss, game, spec))
    return found


def _judge_game(check: Check, scenario: Scenario, attempt: Attempt, seeker: Seeker, verdict: Verdict) -> None:
    spec, game, miss = verdict.spec, attempt.game, attempt.miss
    verdict.hold(check.id)
    is_astray = attempt.astray and (not miss or attempt.astray.miss.turn <= miss.turn)
    if attempt.astray and is_astray:
        miss = attempt.astray.miss  # with another value, the rest of the game is bound to differ
    if miss and attempt.gave_up and spec.allow.get(UNSETTLED) is not False:
        if UNSETTLED not in spec.allow:
            verdict.ask(_question(check, miss, game, spec))
        return
    setting = _setting(scenario, attempt)
    is_sample = bool(scenario.transcript) and scenario.match == "sample" and not is_astray
    if miss and game.broke and miss.turn == len(game.reads):
        verdict.fail_broken(check.id, game)
    elif miss:
        fault = _fault(check, explained(miss, scenario, attempt, seeker, spec), game, spec)
        verdict.add(replace(fault, setting=setting))
        if is_sample and miss.kind != "keeps-playing":
            verdict.sample(check.id, scenario.transcript, game, because=check.finding, setting=setting)
    elif is_sample:
        verdict.sample(check.id, scenario.transcript, game, setting=setting)


def _fault(check: Check, miss: Miss, game: Game, spec: Spec) -> Fault:
    return Fault(
        check.finding,
        (check.id,),
        game,
        values={"fault": miss.fault, "problem": miss.problem},
        kind=spec.findings[check.finding].kind or miss.kind,
        upto=turn_end(game, miss.turn),
        difference=miss.difference,
    )


def _setting(scenario: Scenario, attempt: Attempt) -> str:
    given = "; ".join(fill(f"{name}: {{{name}}}", scenario.given) for name in scenario.given)
    did = "steered" if attempt.is_confirmed or attempt.passed else "tried to steer"
    return f"The grader {did} the draws to give {given}." if given else ""


def _question(check: Check, miss: Miss, game: Game, spec: Spec) -> Question:
    what = (
        f"No draws were found under which this program plays a game of `{check.id}`, and there are too many to "
        "try them all."
    )
    proof = proof_of(game, upto=turn_end(game, miss.turn))
    return about_unsettled(what, "as a mistake", proof, miss.difference, spec)
