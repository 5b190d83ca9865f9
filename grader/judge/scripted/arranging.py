"""Finds the draws for `--given`, when a person plays the game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.errors import UserError
from grader.judge.chance import Draws
from grader.judge.scripted.given import Given, Wanted, allowed
from grader.judge.steering import Progress, steer
from grader.plan import Plan
from grader.play.game import Game
from grader.play.program import Program
from grader.spec.model import Spec


def arrange(program: Program, spec: Spec, given: Mapping[str, Any], plan: Plan | None = None) -> Plan:
    """The plan with draws that give these values, as far as its game shows them."""
    plan = plan or Plan()
    values = checked(spec, given)

    def play(scripts: Sequence[Draws]) -> list[Game]:
        return program.play_all(replace(plan, draws=draws, scored=False) for draws in scripts)

    def goal(game: Game) -> Progress:
        agreed, astray = values.shown_in(game)
        if astray is None:
            return Progress(True, (agreed,))
        return Progress(False, (agreed,), astray.miss.at, astray.shown, astray.miss.gap)

    def fits(order: Sequence[Wanted], game: Game) -> tuple[bool, tuple[int, ...], int]:
        sizes = (len(spec.random[name].values) for name, _ in order)
        alike = sum(draw.outcomes == size for draw, size in zip(game.draws, sizes, strict=False))
        return goal(game).done, goal(game).rank, alike

    orders = list(values.orders())
    games = play([plan.draws or values.draws_for(order, {}) for order in orders[:1]])
    games += play([values.draws_for(order, {}) for order in orders[1:]])
    _, start = max(zip(orders, games, strict=True), key=lambda pair: fits(*pair))
    return replace(plan, draws=steer(play, start, goal, values=values.most_values).game.plan.draws)


def checked(spec: Spec, given: Mapping[str, Any]) -> Given:
    """The values in the order of `random`, whatever the order of the options."""
    for name, wanted in given.items():
        if name not in spec.random:
            known = ", ".join(spec.random) or "none"
            raise UserError(f"{spec.path} has no `{name}` under `random`. The names there are: {known}.")
        values = spec.random[name].values
        for value in wanted if isinstance(wanted, list) else [wanted]:
            if not (type(value) is int and value in values if isinstance(values, range) else str(value) in values):
                raise UserError(f"`{name}` cannot be {value}. It can be {allowed(values)}.")
    return Given({name: given[name] for name in spec.random if name in given}, spec.random)
