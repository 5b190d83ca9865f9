"""Finds out a secret that is never shown by guessing it, to say why a guess that should win does not.

A spec tells how a secret is guessed wherever it types the given value and then looks for some words. Here any guess
that gets "Got it" is the secret:

    {given: {secret: 4}, steps: [{type: 4}, {says: Got it}]}

It decides no points. It only puts a miss that is already proven into better words.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grader.judge.chance import Draws
from grader.judge.scripted.miss import Miss
from grader.judge.scripted.phrases import Phrase
from grader.judge.scripted.seeking import Attempt, Seeker
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW
from grader.spec.model import Scenario, Spec, Step

_MOST_VALUES = 200
_BEYOND = 2


def explained(miss: Miss, scenario: Scenario, attempt: Attempt, seeker: Seeker, spec: Spec) -> Miss:
    """The miss as a fault of the secret's range, if that is what it is."""
    done = miss.progress[0] if scenario.steps and miss.progress else 0
    if not 0 < done < len(scenario.steps) or len(attempt.game.draws) != 1 or scenario.steps[done - 1].kind != "type":
        return miss
    typed, due = scenario.steps[done - 1 : done + 1]
    name = next((name for name, words in _winning_words(spec) if due == words), None)
    if name is None or not isinstance(values := spec.random[name].values, range) or len(values) > _MOST_VALUES:
        return miss
    guess = attempt.game.reads[miss.turn - 1].text

    def secret_under(draws: Draws) -> int | None:
        winners = []
        for value in range(values[0] - _BEYOND, values[-1] + _BEYOND + 1):
            steps = (*scenario.steps[: done - 1], replace(typed, text=str(value)))
            (game,) = seeker.games(replace(scenario, steps=steps), attempt.reading, [draws])
            if len(game.reads) == miss.turn and Phrase(due.text).find(game.turns[-1]):
                winners.append(value)
        return winners[0] if len(winners) == 1 else None

    if not scenario.given:
        if (secret := secret_under(attempt.game.drawn())) is None or (str(secret) == guess):
            return miss
        problem = f'{miss.problem} It drew {secret} as the {name}: only that guess gets "{due.text}" there.'
        return miss._replace(kind="out-of-range", fault=f"The {name} is out of range", problem=problem)
    ends = [secret for draw in (LOWEST_DRAW, HIGHEST_DRAW) if (secret := secret_under((draw,))) is not None]
    wanted = scenario.given.get(name)
    if len(set(ends)) < 2 or str(wanted) != guess or min(ends) <= int(guess) <= max(ends):
        return miss
    problem = f"{miss.problem} No draw makes it say so: in this game its {name} goes from {min(ends)} to {max(ends)}."
    return miss._replace(kind="range-short", fault=f"The {name} cannot be {wanted}", problem=problem)


def _winning_words(spec: Spec) -> Iterator[tuple[str, Step]]:
    for scenario in spec.scenarios:
        for name, value in scenario.given.items():
            for typed, due in pairwise(scenario.steps):
                if (typed.kind, due.kind) == ("type", "says") and typed.text in (str(value), f"{{{name}}}"):
                    yield name, due
