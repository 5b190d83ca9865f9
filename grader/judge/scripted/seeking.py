"""Plays a scenario as well as a program can, whichever way it draws its values and whatever else it asks.

The usual ways to draw are tried first. If the game still goes wrong, `steering` varies the draws.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.judge.chance import Draws
from grader.judge.scripted.asides import Asides, Reading, answers_amiss, ends_on_an_aside, starts_afresh
from grader.judge.scripted.given import Astray, Given, Wanted
from grader.judge.scripted.miss import Miss, turn_start
from grader.judge.scripted.steps import Walk, lines_known_ahead
from grader.judge.scripted.transcripts import follow, game_lines
from grader.judge.scripted.variety import Variety
from grader.judge.steering import Progress, steer
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import End, Game
from grader.play.program import Program
from grader.spec.model import Scenario, Spec

MOST_GAMES = 12_000
"""That the search for one scenario may play."""

_UNNAMED_VALUES = 100
_CALLS = 500
_FLOOD = 50_000
_MOST_READINGS_STEERED = 3
_SIDES = ((0.24, LOWEST_DRAW), (0.76, HIGHEST_DRAW))


class Attempt(NamedTuple):
    game: Game
    reading: Reading
    miss: Miss | None
    astray: Astray | None
    slips: int
    """The weight of its slips of wording, which only a sample run is charged for."""
    progress: Progress
    is_confirmed: bool
    """The game is known to have the given values."""
    gave_up: bool = False
    """Other draws might have done better, and the search could not try them all."""

    @property
    def passed(self) -> bool:
        return not (self.miss or self.astray)

    @property
    def is_flawless(self) -> bool:
        return self.passed and not self.slips and not self.game.broke

    @property
    def merit(self) -> tuple[object, ...]:
        return self.passed, not answers_amiss(self.game), self.progress.rank, not self.game.broke


class Seeker:
    def __init__(self, program: Program, spec: Spec, asides: Asides, varieties: Mapping[str, Variety]) -> None:
        self._program, self._spec, self._asides, self._varieties = program, spec, asides, varieties
        self._lines = game_lines(spec.scenarios)
        self._recipes: dict[Wanted, float] = {
            (name, value): draw for name, found in varieties.items() for value, draw in found.recipes.items()
        }

    def best(self, scenario: Scenario) -> Attempt:
        """The game that comes closest to the scenario. Only in that one does a crash count."""
        given = Given(scenario.given, self._spec.random)
        best = self._usual(scenario, given, self._asides.reading)
        if not best.is_flawless:
            best = self._searched(scenario, given, best)
        if best.passed:
            self._asides.keep(best.reading, best.game)
            if len(best.game.draws) == len(given.wanted) == 1 and best.is_confirmed:
                self._recipes.setdefault(given.wanted[0], best.game.drawn()[0])
            if not (scenario.draws or given.wanted):
                best = self._unlucky(scenario, given, best) or best
        if best.game.broke and (best.miss or not ends_on_an_aside(best.game)):
            game = self._program.play(replace(best.game.plan, scored=True))
            return best._replace(game=game if game.output == best.game.output else best.game)
        return best

    def games(self, scenario: Scenario, reading: Reading, scripts: Sequence[Draws]) -> list[Game]:
        """Under the wrong draws our lines may answer questions that were not meant, so these are not scored."""
        dialogue = self._asides.dialogue(reading)
        lines = lines_known_ahead(scenario, self._spec.settings) if scenario.steps else scenario.inputs
        watch = _CALLS if any(step.kind == "call" for step in scenario.steps) else 0
        plans = [Plan(lines, draws, watch=watch, scored=False) for draws in scripts]
        games = dialogue.play_all(plans)
        for index, plan in enumerate(plans if len(lines) < sum(s.kind == "type" for s in scenario.steps) else ()):
            while games[index].end is End.WAITING and len(games[index].reads) == len(plan.inputs):
                if (line := Walk(scenario, self._spec.settings, games[index]).next_line) is None:
                    break
                games[index] = dialogue.play(plan := plan.then_typing(line))
        return games

    def _usual(self, scenario: Scenario, given: Given, reading: Reading) -> Attempt:
        first, *others = self._starts(scenario, given)
        (best,) = self._attempts(scenario, given, reading, [first])
        if best.progress.done or not _is_worth_repeating(best.game, scenario):
            return self._as_surveyed(given, best)
        attempts = [best, *self._attempts(scenario, given, reading, others)]
        attempts = [self._as_surveyed(given, attempt) for attempt in attempts]
        return max(attempts, key=lambda attempt: (attempt.progress.done, attempt.merit))

    def _starts(self, scenario: Scenario, given: Given) -> list[Draws]:
        scripts = [scenario.draws or given.draws_for(order, self._recipes) for order in given.orders()]
        if len(given.wanted) == 1:
            ((name, value),) = given.wanted
            if name in self._varieties and (example := self._varieties[name].examples.get(value)):
                scripts.append(example.drawn())  # it has this very value, however many draws that took
        return list(dict.fromkeys(scripts))

    def _as_surveyed(self, given: Given, attempt: Attempt) -> Attempt:
        """A game need not show its one value, if another game with the same draw did."""
        if len(given.wanted) == len(attempt.game.draws) == 1 and not attempt.astray:
            ((name, value),) = given.wanted
            if name in self._varieties and self._varieties[name].by_draw.get(attempt.game.drawn()[0]) == value:
                return attempt._replace(progress=attempt.progress._replace(done=True), is_confirmed=True)
        return attempt

    def _searched(self, scenario: Scenario, given: Given, first: Attempt) -> Attempt:
        script = first.game.plan.draws
        readings = self._asides.other_readings(first.game, lambda each: self.games(scenario, each, [script])[0])
        attempts = [first, *(self._usual(scenario, given, reading) for reading in readings)]
        attempts.sort(key=lambda attempt: attempt.merit, reverse=True)
        steered = []
        for attempt in attempts[:_MOST_READINGS_STEERED]:
            steered.append(self._steered(scenario, given, attempt))
            if steered[-1].is_flawless:
                break
        return max(steered, key=lambda attempt: attempt.merit)

    def _steered(self, scenario: Scenario, given: Given, start: Attempt) -> Attempt:
        if start.progress.done or not _is_worth_repeating(start.game, scenario):
            return start
        found = steer(
            lambda scripts: self.games(scenario, start.reading, scripts),
            start.game,
            lambda game: self._attempt(scenario, given, start.reading, game).progress,
            values=given.most_values or _UNNAMED_VALUES,
            most_games=MOST_GAMES,
        )
        best = self._attempt(scenario, given, start.reading, found.game)
        if starts_afresh(best.game):
            return start
        may_be_the_draws = found.games >= MOST_GAMES or len(found.alternatives) > 1
        return best._replace(gave_up=not found.complete and may_be_the_draws and not best.passed)

    def _unlucky(self, scenario: Scenario, given: Given, lucky: Attempt) -> Attempt | None:
        """A game that asks for no values must pass whatever is drawn, and no grade may hang on the seed.

        It fails if it does so a quarter of the way into the draws and at that end too, which is no coincidence.
        """
        count = len(lucky.game.draws)
        for side in _SIDES if count else ():
            inside, end = self._attempts(scenario, given, lucky.reading, [(draw,) * count for draw in side])
            if inside.miss and end.miss:
                return inside
        return None

    def _attempts(self, scenario: Scenario, given: Given, reading: Reading, scripts: Sequence[Draws]) -> list[Attempt]:
        return [self._attempt(scenario, given, reading, game) for game in self.games(scenario, reading, scripts)]

    def _attempt(self, scenario: Scenario, given: Given, reading: Reading, game: Game) -> Attempt:
        if scenario.steps:
            miss, slips = Walk(scenario, self._spec.settings, game).miss, 0
        else:
            miss, slips = follow(scenario, game, self._spec, self._lines)
        agreed, astray = given.shown_in(game)
        is_confirmed = 0 < agreed == len(given.wanted)
        done = is_confirmed or not (scenario.draws or given.wanted) or not (miss or astray or slips)
        progress = Progress(done, (agreed, not miss, *(miss.progress if miss else (-slips,))), len(game.output))
        if astray:
            hints = given.draws_for([astray.wanted], self._recipes)
            progress = progress._replace(at=astray.miss.at, said=astray.shown, gap=astray.miss.gap, hints=hints)
        elif miss:
            said = miss.difference or game.output[turn_start(game, miss.turn) : miss.at]
            progress = progress._replace(at=miss.at, said=said, gap=miss.gap)
        elif slips:
            progress = progress._replace(said=game.output)
        return Attempt(game, reading, miss, astray, slips, progress, is_confirmed)


def _is_worth_repeating(game: Game, scenario: Scenario) -> bool:
    """A hang or a flood of output is not the draws' doing, and would be slow to see a thousand times."""
    return game.end not in (End.LIMIT, End.SKIPPED) and len(game.output) < _FLOOD + 10 * len(scenario.transcript)
