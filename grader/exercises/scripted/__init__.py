"""The referee of every check that is written in YAML alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from grader.api import (
    Check,
    Difference,
    End,
    Game,
    NotGraded,
    Plan,
    Program,
    Scenario,
    Spec,
    UserError,
    Verdict,
    fill,
    last_line,
)
from grader.exercises.scripted.steering import Attempt, Steering, in_drawing_order
from grader.exercises.scripted.transcripts import Outlines, game_lines
from grader.exercises.scripted.variety import Survey, survey
from grader.exercises.scripted.words import outline, sightings

_SEEDS_COMPARED = 30
_MOST_NAMED = 5


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    checks = [check for check in spec.checks if check.scripted]
    for check in checks:
        if check.agree and not spec.scenarios_of(check.id):
            raise NotGraded(
                f"The games of the check `{check.id}` are not recorded, or are out of date. "
                f"The author of {spec.path.name} needs to run `grade-kit record --refresh`."
            )
    surveys = {check.varies: _judge_variety(program, spec, verdict, check) for check in checks if check.varies}
    steering = Steering(program, spec, surveys)
    for check in (check for check in checks if not check.varies):
        for scenario in spec.scenarios_of(check.id):
            if (attempt := steering.play(scenario)) and attempt.game.end is not End.SKIPPED:
                _judge_game(scenario, attempt, verdict)
                if attempt.miss and verdict.failed(check.id) and scenario.match != "sample":
                    break


def arrange(program: Program, spec: Spec, given: Mapping[str, Any]) -> Plan:
    """The draws that give these values in a program that draws them in the usual way."""
    for name, value in in_drawing_order(given):
        if name not in spec.random:
            known = ", ".join(spec.random) or "none"
            raise UserError(f"{spec.path} has no `{name}` under `random`. The names there are: {known}.")
        values = spec.random[name].values
        if not (type(value) is int and value in values if isinstance(values, range) else str(value) in values):
            raise UserError(f"`{name}` cannot be {value}. It can be {_allowed(values)}.")
    return Plan(draws=Steering(program, spec, {}).usual_draws(given))


def _judge_game(scenario: Scenario, attempt: Attempt, verdict: Verdict) -> None:
    game, miss, astray = attempt.game, attempt.miss, attempt.astray
    setting = _setting(scenario, "tried to steer" if astray else "steered")
    verdict.hold(scenario.check)
    is_sample = scenario.transcript and scenario.match == "sample" and not (miss and miss.is_overrun)
    if miss and astray and astray.turn <= miss.turn:
        miss, is_sample = astray, False  # With another value, the rest of the game is bound to differ.
    if is_sample:
        verdict.sample(scenario.check, scenario.transcript, game, setting=setting)
    elif miss and game.broke and miss.turn == len(game.reads):
        verdict.fail_broken(scenario.check, game)
    elif miss:
        differs = miss.expected is not None or miss.actual is not None
        verdict.fail(
            scenario.check,
            scenario.check,
            game,
            values={"fault": miss.fault, "problem": miss.problem},
            upto=game.reads[miss.turn].at if miss.turn < len(game.reads) else len(game.output),
            difference=Difference(miss.expected, miss.actual) if differs else None,
            setting=setting,
        )


def _setting(scenario: Scenario, did: str) -> str:
    given = "; ".join(fill(f"{name}: {{{name}}}", scenario.given) for name in scenario.given)
    return f"The grader {did} the draws to give {given}." if given else ""


def _judge_variety(program: Program, spec: Spec, verdict: Verdict, check: Check) -> Survey:
    name, chance = check.varies, spec.random[check.varies]
    inputs = [scenario.inputs for scenario in spec.scenarios_of(check.id)] or [()]
    found = survey(program, name, chance, inputs)
    if not found.games:
        return found
    verdict.hold(check.id)
    known = game_lines(spec.scenarios)
    for game in found.games:
        if game.broke and _answered_a_question_of_its_own(game, known):
            verdict.disregard(game)

    def fail(fault: str, problem: str, game: Game) -> None:
        verdict.fail(check.id, check.id, game, values={"fault": fault, "problem": problem}, upto=len(game.output))

    allowed = _allowed(chance.values)
    example = next(iter(found.examples.values()), found.games[0])
    if not found.examples and example.broke:
        verdict.fail_broken(check.id, example)
    elif not found.examples:
        words = chance.shown.replace(f"{{{name}}}", "…")
        fail(f"The {name} is never shown", f'In {len(found.games)} games, it never says "{words}".', example)
    elif len(found.examples) == 1:
        only = next(iter(found.examples))
        fail(f"The {name} is not random", f"In {len(found.games)} games, it was always {only}.", example)
    elif found.strays:
        stray = found.strays[0]
        fail(f"The {name} is out of range", f"It was {stray}, and must be {allowed}.", found.examples[stray])
    elif found.missing and (hung := next((game for game in found.games if game.end is End.LIMIT), None)):
        verdict.fail_broken(check.id, hung)
    elif found.missing:
        problem = f"In {len(found.games)} games, it was never {_listed(found.missing)}. It can be {allowed}."
        fail(f"The {name} misses some of its values", problem, example)
    elif program.has_constant_seed(example.plan.inputs):
        plans = (Plan(example.plan.inputs, seed=seed, keep_seeds=True) for seed in range(_SEEDS_COMPARED))
        games = program.play_all(plans)
        if len({tuple(seen.value for seen in sightings(name, chance, game)) for game in games}) == 1:
            problem = "Its generator is given a fixed seed, so every game draws the same."
            fail(f"The {name} is not random", problem, games[0])
    return found


def _answered_a_question_of_its_own(game: Game, known: Outlines) -> bool:
    """Under some draws a game ends early, and a line meant as a move then answers its "Play again?"."""
    prompts = [outline(last_line(turn)) for turn in game.turns[:-1]]
    return len(prompts) > 1 and prompts[-1] not in prompts[:-1] and prompts[-1] not in known


def _allowed(values: Sequence[int | str]) -> str:
    return f"from {values[0]} to {values[-1]}" if isinstance(values, range) else _listed(list(values))


def _listed(values: list[Any]) -> str:
    *most, last = map(str, values[:_MOST_NAMED])
    if len(values) > _MOST_NAMED:
        return f"{', '.join(most)} or {len(values) - len(most)} others"
    return f"{', '.join(most)} or {last}" if most else last
