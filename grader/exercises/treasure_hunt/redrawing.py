"""Catches a chest that is placed again during a game."""

from collections.abc import Sequence

from grader.api import Verdict
from grader.exercises.treasure_hunt.table import Table, Walk, World


def judge_redrawing(table: Table, probes: Sequence[Walk], verdict: Verdict) -> None:
    """Later draws may only pick a remark. They move the chest if they change the distances."""
    for probe in probes:
        start = table.opening_draws(probe.game)
        if len(probe.game.draws) == start:
            continue
        twins = table.play(((World(probe.game.drawn(start), seed), probe.moves) for seed in range(20, 26)), keep=False)
        partings = [(twin, step) for twin in twins if (step := _first_other_distance(twin, probe))]
        if partings:
            # A distance that leaps is proof enough by itself.
            twin, step = min(partings, key=lambda parting: (not _leaps(*parting), parting[1]))
            values = {"shown": f"{twin.turns[step].distance:g}", "other": f"{probe.turns[step].distance:g}"}
            verdict.fail("chest", "chest-redrawn", twin.game, values=values, upto=twin.upto(step))
            table.redraws = _draws_per_move(table, probe)
            return


def _first_other_distance(walk: Walk, other: Walk) -> int | None:
    pairs = enumerate((a.distance, b.distance) for a, b in zip(walk.turns, other.turns, strict=False))
    return next((step for step, (a, b) in pairs if step and None not in (a, b) and a != b), None)


def _leaps(walk: Walk, step: int) -> bool:
    return abs((walk.turns[step].distance or 0) - (walk.turns[step - 1].distance or 0)) > 1


def _draws_per_move(table: Table, walk: Walk) -> int:
    reads = walk.game.reads[walk.opening :]
    start = table.opening_draws(walk.game)
    return min(start, (reads[1].draws_before if len(reads) > 1 else len(walk.game.draws)) - start) or start
