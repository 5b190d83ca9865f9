"""Finding the draws under which a program plays a scenario, whichever way it draws its values.

The first guess is the usual way: the lowest draw gives the lowest value. If the game then goes wrong, the
draws made just before that point are varied for as long as that gets the game further.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from grader.api import End, Game, Plan, Program, Scenario, Spec, draw_for
from grader.exercises.scripted.steps import Walk
from grader.exercises.scripted.transcripts import follow, game_lines, likeness
from grader.exercises.scripted.variety import MOST_LISTED, Survey, Value
from grader.exercises.scripted.words import Miss, Sighting, sightings, when

_MOST_OUTCOMES = 2000
_MOST_TRIES = 12_000
_UNNAMED_OUTCOMES = 100
_WINDOW = 4
_BATCH = 40
_CALLS = 500
_FLOOD = 50_000


class Attempt(NamedTuple):
    game: Game
    miss: Miss | None
    rank: tuple[int, ...]
    at: int
    """Where in the output the draws first seem to be wrong."""
    settled: bool
    """No other draws could do better: it passed, or it showed the values that were wanted."""
    agreed: int = 0
    """How many of the wanted values it showed."""
    astray: Miss | None = None
    """The first value that it showed otherwise."""


def in_drawing_order(given: Mapping[str, Any]) -> list[tuple[str, Value]]:
    """Several lists take turns: `{mine: [3, 4], yours: [5, 1]}` is drawn as 3, 5, 4, 1."""
    lists = [[(name, value) for value in _listed(values)] for name, values in given.items()]
    return [pair for pair in chain.from_iterable(zip_longest(*lists)) if pair]


def _listed(values: Any) -> list[Any]:
    return values if isinstance(values, list) else [values]


class Steering:
    def __init__(self, program: Program, spec: Spec, surveys: Mapping[str, Survey]) -> None:
        self._program, self._spec, self._surveys = program, spec, surveys
        self._lines = game_lines(spec.scenarios)
        self._learnt = {(name, value): draw for name, found in surveys.items() for value, draw in found.recipes.items()}

    def play(self, scenario: Scenario) -> Attempt | None:
        """The best game for the scenario, or None if the program can never draw what it needs."""
        wanted = self._wanted(scenario.given)
        draws = scenario.draws or self.usual_draws(scenario.given)
        plan = Plan(
            inputs=scenario.inputs,
            draws=draws,
            watch=_CALLS if any(step.kind == "call" for step in scenario.steps) else 0,
            scored=not draws,  # Under the wrong draws, our lines may answer questions that were not meant.
        )
        (best,) = self._try(scenario, [plan])
        if not draws:
            return best
        if not best.settled:
            surveyed = [(self._surveys[name], value) for name, value in wanted if name in self._surveys]
            if any(found.examples and value in found.missing for found, value in surveyed):
                return None
            if len(wanted) == 1 and surveyed and (example := surveyed[0][0].examples.get(wanted[0][1])):
                # The survey saw a game with this very value, however many draws it took.
                (again,) = self._try(scenario, [replace(plan, draws=example.drawn()[:_MOST_OUTCOMES])])
                best = max(best, again, key=lambda attempt: attempt.rank)
                best = best._replace(settled=best.settled or len(example.draws) == len(best.game.draws) == 1)
            best = self._search(scenario, best)
        if best.miss is None and len(best.game.draws) == len(wanted):
            self._learnt = {**dict(zip(wanted, best.game.drawn(), strict=True)), **self._learnt}
        if best.game.broke:
            (best,) = self._try(scenario, [replace(best.game.plan, scored=True)])
        return best

    def usual_draws(self, given: Mapping[str, Any]) -> tuple[float, ...]:
        return tuple(self._guess(name, value) for name, value in self._wanted(given))

    def _wanted(self, given: Mapping[str, Any]) -> list[tuple[str, Value]]:
        return [
            (name, value if isinstance(self._spec.random[name].values, range) else str(value))
            for name, value in in_drawing_order(given)
        ]

    def _guess(self, name: str, value: Value) -> float:
        values: Sequence[Value] = self._spec.random[name].values
        return self._learnt.get((name, value), draw_for(values.index(value), len(values)))

    def _search(self, scenario: Scenario, best: Attempt) -> Attempt:
        sizes = [len(self._spec.random[name].values) for name in scenario.given]
        start, tries = 0, 0
        while not best.settled and _is_worth_repeating(best.game, scenario) and tries < _MOST_TRIES:
            changes = _changes(best, start, max(sizes, default=_UNNAMED_OUTCOMES), tries)
            leader, changed = best, start
            while (batch := list(islice(changes, _BATCH))) and tries < _MOST_TRIES:
                tries += len(batch)
                attempts = self._try(scenario, [plan for _, plan, _ in batch])
                for (index, _, _), attempt in zip(batch, attempts, strict=True):
                    if attempt.rank > leader.rank:
                        leader, changed = attempt, index
                # A sweep is played to its end, since a value that is only close also gets further.
                if leader.settled or (leader is not best and not batch[-1][2]):
                    break
            if leader is best:
                break
            best, start = leader, changed
        return best

    def _try(self, scenario: Scenario, plans: list[Plan]) -> list[Attempt]:
        if not scenario.steps:
            return [self._attempt(scenario, game) for game in self._program.play_all(plans)]
        typed = [step.text for step in scenario.steps if step.kind == "type"]
        if any("{" in line for line in typed):
            games = [
                self._program.play(
                    replace(plan, inputs=()), lambda game: Walk(scenario, self._spec.settings, game).next_line
                )
                for plan in plans
            ]
        else:
            games = self._program.play_all([replace(plan, inputs=tuple(typed)) for plan in plans])
        return [self._attempt(scenario, game) for game in games]

    def _attempt(self, scenario: Scenario, game: Game) -> Attempt:
        if scenario.steps:
            miss, alike, stop = Walk(scenario, self._spec.settings, game).miss, 0, None
        else:
            miss = follow(scenario, game, self._lines)
            alike, stop = likeness(scenario, game) if miss and scenario.match != "numbers" else (0, None)
        wanted = self._wanted(scenario.given)
        agreed, astray = self._compare_shown(wanted, game)
        if (miss := miss or astray) is None:
            return Attempt(game, None, (1,), len(game.output), settled=True)
        at = astray.at if astray else miss.at if stop is None else stop
        rank = (0, agreed, miss.progress, alike)
        return Attempt(game, miss, rank, at, 0 < agreed == len(wanted), agreed, astray)

    def _compare_shown(self, wanted: list[tuple[str, Value]], game: Game) -> tuple[int, Miss | None]:
        """How many values the game showed as wanted, and the first that it showed otherwise."""
        agreed, misses = 0, []
        for name in dict(wanted):
            values = [value for each, value in wanted if each == name]
            shown = sightings(name, self._spec.random[name], game)
            for index, (value, seen) in enumerate(zip(values, shown, strict=False)):
                if seen.value != value:
                    misses.append(_astray(name, value, shown[: index + 1], game))
                    break
                agreed += 1
        return agreed, min(misses, default=None)


def _astray(name: str, wanted: Value, shown: list[Sighting], game: Game) -> Miss:
    *earlier, seen = shown
    turn = sum(read.at <= seen.at for read in game.reads)
    drawn = [draw.at for draw in game.draws if draw.at <= seen.at]
    if earlier and earlier[-1].value == seen.value and 0 < len(drawn) < len(shown) and drawn[-1] <= earlier[-1].at:
        problem = f"{when(game, turn)}, the {name} is {seen.value} again, and nothing was drawn since the last one."
        return Miss(0, seen.at, turn, f"The {name} is not drawn afresh", problem)
    problem = f"No draws were found that make the {name} {wanted} here. It was {seen.value}."
    return Miss(0, seen.at, turn, f"The {name} cannot be {wanted}", problem)


def _is_worth_repeating(game: Game, scenario: Scenario) -> bool:
    """A hang or a flood of output is not the draws' doing, and would be slow to see a thousand times."""
    return game.end not in (End.LIMIT, End.SKIPPED) and len(game.output) < _FLOOD + 10 * len(scenario.transcript)


def _changes(best: Attempt, start: int, values: int, salt: int) -> Iterator[tuple[int, Plan, bool]]:
    """Plans that differ in the draws made just before the trouble: (which draw, plan, is part of a sweep)."""
    game = best.game
    before = [index for index, draw in enumerate(game.draws[:_MOST_OUTCOMES]) if draw.at <= best.at]
    if not before:
        return
    latest = [index for index in before if game.draws[index].at == game.draws[before[-1]].at]
    suspects = [index for index in latest if index >= start][:_WINDOW] or latest[:_WINDOW]
    if best.astray and len(latest) > max(_WINDOW, best.agreed):
        # Values that were all drawn beforehand are used up from either end.
        suspects += [latest[best.agreed], latest[-1 - best.agreed]]
    script = (*game.drawn(len(before)), *game.plan.draws[len(before) :])

    def with_draw(index: int, draw: float) -> Plan:
        return replace(game.plan, draws=(*script[:index], draw, *script[index + 1 :]))

    # The first draw is often a secret that matters all through the game.
    for index in dict.fromkeys([*suspects, 0]):
        outcomes = game.draws[index].outcomes
        count = outcomes if 0 < outcomes <= _MOST_OUTCOMES else min(values, _MOST_OUTCOMES)
        for outcome in range(count):
            yield (
                index,
                with_draw(index, draw_for(outcome, count)),
                outcome < count - 1 and count <= MOST_LISTED,
            )
    if len(latest) == 1 and 0 < game.draws[latest[0]].outcomes <= _MOST_OUTCOMES:
        return
    # What is left is a remainder of a huge number, or a value that takes several draws, as a shuffle does.
    chance = random.Random(salt)
    for turn in range(12 * values + 200):
        index = latest[0] if turn % 2 else suspects[turn // 2 % len(suspects)]
        kept = script[:index]
        yield index, replace(game.plan, draws=kept, seed=chance.getrandbits(31)), False
