"""`grade-kit record`: games of the reference, played by its author or at random, as scenarios."""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from typing import Any

from grader.authoring.references import Reference
from grader.errors import NotGraded, UserError
from grader.files import write_whole
from grader.grading.exercise import Exercise
from grader.grading.single import open_program
from grader.judge.scripted.arranging import arrange, checked
from grader.judge.scripted.given import Given, in_drawing_order, sightings
from grader.plan import Plan
from grader.play.game import End, Game
from grader.play.program import DoesNotCompile, HostFault, Program
from grader.spec.document import MAX_BYTES
from grader.spec.model import Agreement, Scenario, Spec
from grader.spec.recorded import games_path, games_text
from grader.spec.wording import fill

_END = r"(-?\d{1,18}(?:\.\d{1,6})?)"
_RANGE = re.compile(rf"{_END}\.\.{_END}")
_MOST_DRAWS = 500
_MOST_OUTPUT = 100_000


@contextmanager
def running(reference: Reference, exercise: Exercise) -> Iterator[Program]:
    try:
        with open_program(reference.submission, exercise) as program:
            yield program
    except DoesNotCompile as failure:
        first = failure.errors[0]
        place = "".join(f", {frame.file} line {frame.line}" for frame in first.frames[:1])
        raise UserError(f"{reference.path}{place}: {first.message}. Make the reference compile.") from failure
    except (NotGraded, HostFault) as need:
        raise UserError(f"{reference.path} cannot be played: {need}") from need


def play_by_hand(
    program: Program,
    exercise: Exercise,
    given: Mapping[str, Any],
    seed: int,
    show: Callable[[str], object],
    ask: Callable[[], str | None],
) -> Scenario:
    """Play until the game ends, or `ask` has no more lines."""
    spec = exercise.spec
    own: Any = exercise.hook("arrange") if given and spec.referee and not spec.random else None
    values = checked(spec, {} if own else given)
    plan, shown = replace(own(program, spec, given) if own else Plan(), seed=seed, cut_after=_MOST_OUTPUT), ""
    # Each line replays the game from its start, so that no clock runs while the author thinks.
    while True:
        if values.wanted:  # each line may bring more of the values to light
            arranged = arrange(program, spec, given, plan)
            plan = arranged if program.play(arranged).output.startswith(shown) else plan
        game = program.play(plan)
        show(game.output[len(shown) :])
        shown = game.output
        if game.end is not End.WAITING or (line := ask()) is None:
            break
        plan = replace(plan, inputs=(*plan.inputs, line))
    if program.play(plan).output != game.output:
        raise UserError("The reference plays differently each time under the same draws, so nothing was recorded.")
    scenario = _scenario("", game, spec)
    _refuse_other_values(values, game, scenario)
    return scenario


def _refuse_other_values(asked: Given, game: Game, scenario: Scenario) -> None:
    _, astray = asked.shown_in(game)
    drawn = {name: values if isinstance(values, list) else [values] for name, values in scenario.given.items()}
    others = [(*astray.wanted, astray.shown)] if astray else []
    for name, values in asked.lists.items():
        others += [(name, *pair) for pair in zip(values, drawn.get(name, ()), strict=False) if pair[0] != pair[1]]
    for name, wanted, got in others:
        raise UserError(
            f"`{name}` was to be {wanted}, but the reference drew {got}, so nothing was recorded. "
            "List the names under `random` in the order of drawing, and give each one's values from its first."
        )


def record_agreements(program: Program, spec: Spec) -> int:
    """Write the games of every `agree` check beside the spec, and count them."""
    recorded = {}
    for check in spec.checks:
        if check.agree:
            chance = random.Random(check.id)
            plans = [_made_up_plan(check.agree, spec, chance) for _ in range(check.agree.games)]
            games = [_scenario(check.id, game, spec) for game in program.play_all(plans)]
            recorded[check.id] = check.agree, list({game.transcript: game for game in games}.values())
    if not recorded:
        raise UserError(f"{spec.path} has no check with `agree`, so there is nothing to refresh.")
    text = games_text(recorded)
    if len(text.encode()) > MAX_BYTES:
        raise UserError(f"{spec.path}: the games of `agree` come to over 1 MB. Ask for fewer `games` or `turns`.")
    write_whole(games_path(spec.path), text)
    return sum(len(games) for _, games in recorded.values())


def _made_up_plan(agreement: Agreement, spec: Spec, chance: random.Random) -> Plan:
    draws = {name: chance.uniform(0.001, 0.999) for name in spec.random}
    values = {name: each.values[int(draws[name] * len(each.values))] for name, each in spec.random.items()}

    def line(pattern: str) -> str:
        text = fill(pattern, {**spec.settings, **values})
        ends = _RANGE.fullmatch(text)
        return _number_between(ends.groups(), chance) if ends else text

    chosen = chance.choices(agreement.inputs, k=agreement.turns) if agreement.inputs else []
    inputs = tuple(map(line, (*agreement.first, *chosen)))
    return Plan(inputs, tuple(draws.values()), seed=chance.getrandbits(31), cut_after=_MOST_OUTPUT)


def _number_between(ends: Sequence[str], chance: random.Random) -> str:
    """With as many decimals as the ends are written with."""
    places = max(len(end.partition(".")[2]) for end in ends)
    low, high = sorted(int(Decimal(end).scaleb(places)) for end in ends)
    return f"{Decimal(chance.randint(low, high)).scaleb(-places):f}"


def _scenario(check: str, game: Game, spec: Spec) -> Scenario:
    typed = ", ".join(read.text for read in game.reads) or "nothing"
    if game.broke:
        what = f"crashes with {game.error.kind}" if game.error else f"passes the limit on {game.limit}"
        raise UserError(f"The reference {what} after this is typed: {typed}. Nothing was recorded.")
    if game.end not in (End.FINISHED, End.WAITING) or len(game.draws) > _MOST_DRAWS:
        raise UserError(
            f"This game prints over {_MOST_OUTPUT // 1000} KB or draws over {_MOST_DRAWS} times, "
            "which is too long for a transcript. Play a shorter one, or judge it with a referee."
        )
    if re.search("[«»]", game.output + typed) or not game.output.strip():
        raise UserError("A game to record must print something, and hold no « or », which mark typed text.")
    *turns, last = game.turns
    transcript = "".join(f"{turn}«{read.text}»\n" for turn, read in zip(turns, game.reads, strict=True)) + last
    given = _named_draws(game, spec)
    draws = (
        ()
        if given
        else tuple(_tidy(value, draw.outcomes) for value, draw in zip(game.drawn(), game.draws, strict=True))
    )
    return Scenario(check, given, transcript=transcript.rstrip() + "\n", draws=draws)


def _tidy(draw: float, outcomes: int) -> float:
    """The middle of its outcome, which gives the same value however a student's program rounds."""
    return round((int(draw * outcomes) + 0.5) / outcomes, len(str(outcomes)) + 1) if 0 < outcomes < 10**5 else draw


def _named_draws(game: Game, spec: Spec) -> dict[str, Any]:
    """What the draws produced, if the names under `random` account for every one of them."""
    seen = {name: [each.value for each in sightings(name, chance, game)] for name, chance in spec.random.items()}
    names, drawn = list(spec.random), []
    for value, draw in zip(game.drawn(), game.draws, strict=True):
        name = next((name for name in names if draw.outcomes in (0, len(spec.random[name].values))), None)
        if name is None:
            return {}
        names.append(names.pop(names.index(name)))
        values = spec.random[name].values
        drawn.append((name, seen[name].pop(0) if seen[name] else values[int(value * len(values))]))
    lists = {name: [value for each, value in drawn if each == name] for name, _ in drawn}
    # Values that the game shows are sure in any order. Others have their names only from the usual one.
    is_sure = in_drawing_order(lists) == drawn or Given(lists, spec.random).shown_in(game)[0] == len(drawn)
    if not is_sure or any(value not in spec.random[name].values for name, value in drawn):
        return {}
    return {name: values if len(values) > 1 else values[0] for name, values in lists.items()}
