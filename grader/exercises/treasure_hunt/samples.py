"""Judges the two sample runs, and tries input that the assignment leaves open."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.api import Cell, Verdict
from grader.exercises.treasure_hunt.case import Case, Fault
from grader.exercises.treasure_hunt.chests import Survey
from grader.exercises.treasure_hunt.model import Model
from grader.exercises.treasure_hunt.rules import ORIGIN, SAMPLE_LOSE, SAMPLE_WIN, manhattan, reach, shown
from grader.exercises.treasure_hunt.table import Table, World

_LOOKS_LIKE = {
    "edge-unguarded": ("edge-late",),
    "edge-early": ("lose-early",),
    "distance-stale": ("distance-wrong",),
    "distance-wrong": ("distance-stale", "distance-fraction"),
    "win-one-axis": ("win-early",),
}


def judge_samples(
    survey: Survey, model: Model, faults_in: Callable[[Sequence[Case]], Sequence[Fault]], verdict: Verdict
) -> None:
    table, rules = survey.table, survey.table.rules
    for check in (SAMPLE_WIN, SAMPLE_LOSE):
        for scenario in rules.spec.scenarios_of(check):
            x, y = scenario.given["chest"]
            world, chest = _world_for((x, y), survey, model)
            scenario = rules.retold(scenario, chest)
            # A chest that is drawn again is not held still here, so that it shows as it would at home.
            redraws, table.redraws = table.redraws, 0
            walks = table.play([(world, rules.moves_of(scenario))], keep=False)
            table.redraws = redraws
            for walk in walks:
                chests = survey.chests[world]
                faults = faults_in([Case(walk, model.path(walk), [chest] if chest in chests else chests)])
                if any(fault.finding == "crash" for fault in faults):
                    verdict.fail_broken(check, walk.game)
                because = _cause(faults, verdict)
                setting = f"The chest was at {shown(chest)}." if survey.chest_of(world) else ""
                verdict.sample(
                    check, scenario.transcript, walk.game, because=because, opening=len(table.opening), setting=setting
                )


def _cause(faults: Sequence[Fault], verdict: Verdict) -> str | None:
    """The finding, already made from longer games, that shows in this one."""
    if faults and verdict.failed("chest-redrawn"):
        return "chest-redrawn"
    named = [name for fault in faults for name in (fault.finding, *_LOOKS_LIKE.get(fault.finding, ()))]
    return next((name for name in named if name != "crash" and verdict.failed(name)), None)


def _world_for(chest: Cell, survey: Survey, model: Model) -> tuple[World, Cell]:
    """A world with that chest, or else with the most like it that the program can place."""
    while survey.world_with(chest) is None and len(set(survey.places())) > 20 and survey.widen(model):
        pass
    edge = survey.table.rules.edge
    possible = {cell for chests in survey.chests.values() for cell in chests if reach(cell) <= edge}
    nearest = min(sorted(possible), key=lambda cell: (cell == ORIGIN, manhattan(cell, chest)), default=chest)
    return survey.world_with(nearest) or next(iter(survey.chests)), nearest


def note_other_input(table: Table, world: World, verdict: Verdict) -> None:
    plan = replace(table.plan(world, "UL"), scored=False)
    before, (up, *rest) = table.opening, plan.inputs[len(table.opening) :]
    tries = [(first, *rest) for first in (up, up.lower(), "X", "")]
    usual, lower, *mistyped = table.program.play_all(replace(plan, inputs=(*before, *typed)) for typed in tries)
    if lower.output != usual.output and lower.output.lower() != usual.output.lower():
        verdict.note("lower-case")
    for typed, game in zip(('"X"', "an empty line"), mistyped, strict=True):
        if game.broke and not usual.broke:
            verdict.note(
                "invalid-input", typed=typed, effect="crashes the program" if game.error else "hangs the program"
            )
