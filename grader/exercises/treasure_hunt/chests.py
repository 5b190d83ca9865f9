"""Finds where a program's chests land, and judges `chest`."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, islice

from grader.api import Cell, Fault, Game, Survey, Verdict, World
from grader.exercises.treasure_hunt import pictures, routes
from grader.exercises.treasure_hunt.formulas import MANHATTAN, ON_THE_CHEST
from grader.exercises.treasure_hunt.model import Model
from grader.exercises.treasure_hunt.rules import ORIGIN, WIN, reach, shown
from grader.exercises.treasure_hunt.table import Table, Walk, shortest_opening

_TWINS = 16


class Chests(Survey[Cell]):
    """The cells where each world's chest may be."""

    def __init__(self, table: Table, probes: Sequence[Walk], keep_seeds: bool = False) -> None:
        super().__init__(self._walk_in, shortest_opening(probes), 2 * table.rules.chest_edge + 1, keep_seeds)
        self.table = table

    def first_walk(self, world: World) -> Walk:
        return self.table.walks_in(world)[0]

    def locate(self, model: Model, worlds: Sequence[World]) -> None:
        """Walk on in each world until its chest is known, or nothing more can be learnt."""
        edge = self.table.rules.edge
        further = [*routes.locating(edge)[1:], *([routes.spiral(edge)] if model.wins else [])]
        if model.wins is ON_THE_CHEST and model.formula is not MANHATTAN:  # only the win is sure to show it
            further.reverse()
        for moves in ("", *(further if model.goes_anywhere else ())):
            self.table.play((world, moves) for world in worlds if moves)
            self.secrets |= {world: model.locate(self.table.walks_in(world)) for world in worlds}
            worlds = [world for world in worlds if not self.secret_of(world) and self.first_walk(world).moves]

    def seek(self, model: Model, chest: Cell) -> World | None:
        """A world with its chest there, or at least one in which it may be."""
        while chest not in self.known() and (worlds := self.aim(chest)):
            self.locate(model, worlds)
        return self.world_with(chest)

    def unplace_false_starts(self) -> list[World]:
        """The worlds won before any move, if there are so many that they must hold a missing row or column."""
        rules = self.table.rules
        won = [world for world in self.secrets if WIN in self.first_walk(world).named(0)]
        places = set(self.known()) - {ORIGIN}
        span = range(-rules.chest_edge, rules.chest_edge + 1)
        axes = ([(n, 0) for n in span], [(0, n) for n in span])
        missing = [cell for axis in axes if places.isdisjoint(axis) for cell in axis]
        if len(won) < 2 * rules.chest_edge or len(places) <= rules.chest_cells // 2 or not missing:
            return []
        self.secrets |= dict.fromkeys(won, missing)
        return won

    def _walk_in(self, worlds: Sequence[World]) -> dict[World, Game]:
        can_be_held = [world for world in worlds if world.draws or not self.table.redraws]
        self.table.play((world, routes.locating(self.table.rules.edge)[0]) for world in can_be_held)
        return {world: self.first_walk(world).game for world in worlds if world in self.table.walks}


def judge_chest(chests: Chests, model: Model, verdict: Verdict) -> None:
    rules = chests.table.rules
    half = rules.chest_cells // 2

    def outside() -> list[World]:
        return [world for world, cells in chests.secrets.items() if min(map(reach, cells)) > rules.chest_edge]

    def is_in_doubt() -> bool:
        return len(chests.reachable()) <= half or not (chests.is_spread or chests.is_complete() or outside())

    while is_in_doubt() and chests.is_mostly_known() and (worlds := chests.widen()):
        chests.locate(model, worlds)
    places, reachable = Counter(chests.known()), chests.reachable()
    values = {"games": len(chests.secrets), "cells": len(places), "all_cells": rules.chest_cells}

    def fail(finding: str, world: World, half: bool = False, **more: object) -> None:
        walk, chest = chests.first_walk(world), chests.secret_of(world)
        picture = pictures.heat_map(rules, places if chests.is_spread else {chest: 1} if chest else {})
        verdict.fail("chest", finding, walk.game, values=values | more, half=half, upto=walk.upto(0), picture=picture)

    if strays := outside():
        world = min(strays, key=lambda world: len(chests.secrets[world]))
        chest = chests.secret_of(world)
        fail("chest-out-of-range", world, where=f"at {shown(chest)}" if chest else "too far from the middle")
    told = {world: cells for world, cells in chests.secrets.items() if len(cells) < rules.chest_cells}
    if not told:
        return
    verdict.hold("chest")
    example = min(told, key=lambda world: (ORIGIN in told[world], len(told[world])))
    most_cells = len(reachable) if chests.is_mostly_known() else chests.ways() or rules.chest_cells
    misses_a_row = any(len(set(axis)) <= 2 * rules.chest_edge for axis in zip(*places, strict=True))
    if _is_fixed(chests):
        fail("chest-fixed", example)
    elif 1 < most_cells <= half:
        tried = "With every value that your draws can give" if chests.ways() else f"In {len(chests.secrets)} games"
        fail("chest-narrow", example, half=True, cells=most_cells, tried=tried)
    elif misses_a_row and not (strays or model.cost) and (chests.is_complete() or places.total() >= rules.chest_cells):
        verdict.note("chest-uneven", **values)


def _is_fixed(chests: Chests) -> bool:
    """Some worlds were walked further than others, so their chests may be known better."""
    first_games = {chests.first_walk(world).game.output for world in chests.secrets}
    guesses = {frozenset(cells) for cells in chests.secrets.values()}
    return len(guesses) == 1 or (len(first_games) == 1 and min(guesses, key=len) == frozenset.intersection(*guesses))


def judge_redrawing(table: Table, probes: Sequence[Walk], verdict: Verdict) -> None:
    """Later draws may only pick a remark. They move the chest if they change the distances or the win."""
    seeds = count(20)
    for probe in probes:
        start = probe.draws_in(0)
        if not any(map(probe.draws_in, range(1, len(probe.distances)))):
            continue
        twins = table.try_out([(World(probe.game.drawn(start), seed), probe.moves) for seed in islice(seeds, _TWINS)])
        faults = [fault for twin in twins.values() if (fault := _parting(twin, probe))]
        if faults:
            verdict.add(*faults)
            table.redraws = min(start, probe.draws_in(1)) or start
            return


def _parting(twin: Walk, probe: Walk) -> Fault | None:
    def outcome(walk: Walk, step: int) -> str:
        if step == walk.stop:
            return "a win" if WIN in walk.named(step) and walk.closes_at(step) else ""
        return "" if step >= len(walk.distances) or walk.distances[step] is None else f"{walk.distances[step]:g}"

    for step in range(1, len(twin.turns)):
        values = {"shown": outcome(twin, step), "other": outcome(probe, step)}
        if all(values.values()) and values["shown"] != values["other"]:
            # A distance that leaps is proof enough by itself.
            leaps = abs((twin.turns[step].distance or 0) - (twin.turns[step - 1].distance or 0)) > 1
            return Fault("chest-redrawn", ("chest",), twin.game, values=values, upto=twin.upto(step), rank=(not leaps,))
    return None
