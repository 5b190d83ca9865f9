"""Catches a chest that is placed again during a game."""

from collections.abc import Sequence
from itertools import count, islice

from grader.api import Verdict
from grader.exercises.treasure_hunt.reading import WIN
from grader.exercises.treasure_hunt.table import Table, Walk, World

_TWINS = 10


def judge_redrawing(table: Table, probes: Sequence[Walk], verdict: Verdict) -> None:
    """Later draws may only pick a remark. They move the chest if they change the distances or the win."""
    seeds = count(20)
    for probe in probes:
        start = table.opening_draws(probe.game)
        if len(probe.game.draws) == start:
            continue
        twins = table.play(
            ((World(probe.game.drawn(start), seed), probe.moves) for seed in islice(seeds, _TWINS)), keep=False
        )
        partings = [(twin, step) for twin in twins if (step := _first_parting(twin, probe))]
        if partings:
            # A distance that leaps is proof enough by itself.
            twin, step = min(partings, key=lambda parting: (not _leaps(*parting), parting[1]))
            values = {"shown": _outcome(twin, step), "other": _outcome(probe, step)}
            verdict.fail("chest", "chest-redrawn", twin.game, values=values, upto=twin.upto(step))
            table.redraws = _draws_per_move(table, probe)
            return


def _first_parting(walk: Walk, other: Walk) -> int | None:
    steps = range(1, min(len(walk.turns), len(other.turns)))
    outcomes = ((step, _outcome(walk, step), _outcome(other, step)) for step in steps)
    return next((step for step, first, second in outcomes if first and second and first != second), None)


def _outcome(walk: Walk, step: int) -> str:
    if WIN in walk.announced.get(step, ()) and walk.closes_at(step):
        return "a win"
    distance = walk.turns[step].distance
    return "" if distance is None or walk.closes_at(step) else f"{distance:g}"


def _leaps(walk: Walk, step: int) -> bool:
    return abs((walk.turns[step].distance or 0) - (walk.turns[step - 1].distance or 0)) > 1


def _draws_per_move(table: Table, walk: Walk) -> int:
    reads = walk.reads
    start = table.opening_draws(walk.game)
    return min(start, (reads[1].draws_before if len(reads) > 1 else len(walk.game.draws)) - start) or start
