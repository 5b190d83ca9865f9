"""Judges the two sample runs, and tries input that the assignment leaves open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.api import Cell, Fault, Scenario, Verdict, World
from grader.exercises.treasure_hunt.chests import Chests
from grader.exercises.treasure_hunt.model import Model
from grader.exercises.treasure_hunt.rules import ORIGIN, SAMPLE_LOSE, SAMPLE_WIN, manhattan, reach
from grader.exercises.treasure_hunt.table import Table, Walk


class Sample(NamedTuple):
    scenario: Scenario
    walk: Walk


def play_samples(chests: Chests, model: Model) -> Iterator[Sample]:
    """Each with the chest that it has, or else with the most like it that the program can place."""
    table, rules = chests.table, chests.table.rules
    for scenario in (*rules.spec.scenarios_of(SAMPLE_WIN), *rules.spec.scenarios_of(SAMPLE_LOSE)):
        chest = _nearest((scenario.given["chest"][0], scenario.given["chest"][1]), chests, model)
        world = chests.world_with(chest) or next(iter(chests.secrets))
        retold = rules.retold(scenario, chest)
        table.play([(world, rules.moves_of(retold))])
        if walk := table.walks[world].get(rules.moves_of(retold)):
            yield Sample(retold, walk)


def _nearest(chest: Cell, chests: Chests, model: Model) -> Cell:
    if chests.seek(model, chest):
        return chest
    possible = {cell for cells in chests.secrets.values() for cell in cells if reach(cell) <= model.rules.edge}
    return min(sorted(possible), key=lambda cell: (cell == ORIGIN, manhattan(cell, chest)), default=chest)


def judge_sample(sample: Sample, table: Table, faults: Sequence[Fault], verdict: Verdict) -> None:
    """A mistake that shows in its game costs the sample too."""
    (scenario, walk), moves = sample, table.rules.moves_of(sample.scenario)
    shown = sorted((fault for fault in faults if fault.game is walk.game), key=lambda fault: fault.upto or 0)
    because = next((fault.finding for fault in shown if not fault.is_breakage), None)
    # A chest that is drawn again is let go here, so that it shows as it would at home.
    for free in table.try_out([(walk.world, moves)] if table.redraws else []).values():
        walk, because = free, because if free.game.output == walk.game.output else "chest-redrawn"
    if any(fault.is_breakage for fault in shown) and walk.game.broke:
        verdict.fail_broken(scenario.check, walk.game)
    verdict.sample(scenario.check, scenario.transcript, walk.game, because=because)


def note_other_input(table: Table, world: World, verdict: Verdict) -> None:
    plan = replace(table.plan(world, "UL"), scored=False)
    opening, (up, left) = table.keyboard.opening, plan.inputs
    plans = (replace(plan, inputs=(*opening, first, left)) for first in (up, up.lower(), "X", ""))
    usual, lower, *mistyped = table.program.play_all(plans)
    if lower.output.lower() != usual.output.lower():
        verdict.note("lower-case")
    for typed, game in zip(('"X"', "an empty line"), mistyped, strict=True):
        if game.broke and not usual.broke:
            effect = "crashes the program" if game.error else "hangs the program"
            verdict.note("invalid-input", typed=typed, effect=effect)
