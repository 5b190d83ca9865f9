"""Finds where a program's chests land, and judges `chest`."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from grader.api import Cell, Verdict
from grader.exercises.treasure_hunt import pictures, routes, worlds
from grader.exercises.treasure_hunt.model import Model
from grader.exercises.treasure_hunt.reading import WIN
from grader.exercises.treasure_hunt.rules import ORIGIN, reach, shown
from grader.exercises.treasure_hunt.table import Table, Walk, World

_FEW_SEEDS = 12
_MORE_SEEDS = 100
_MOST_BATCHES = 5
_FEW_CELLS = 20
_MOST_REDRAWS_FOLLOWED = 4


class Survey:
    """The cells where each world's chest may be. Usually there is one."""

    def __init__(self, table: Table, outcomes: Sequence[int], keep_seeds: bool = False) -> None:
        self.table = table
        self.chests: dict[World, Sequence[Cell]] = {}
        self._outcomes = outcomes
        self._keep_seeds = keep_seeds
        self._seeds = count(100)
        self._batches = 0
        self._first_walk = routes.locating(table.rules.edge)[0]

    def play_forced(self) -> list[World]:
        side = max(11, 2 * self.table.rules.chest_edge + 3)
        draws = worlds.spread(self._outcomes, side) if self._outcomes else [()] * _FEW_SEEDS
        walks = self._play(draws)
        # A program that draws again may be less careful the second time.
        again = [walk for walk in walks if 0 < len(walk.world.draws) < self.table.opening_draws(walk.game)]
        walks += self._play(
            walk.world.draws + extreme
            for walk in again[:: max(1, len(again) // _MOST_REDRAWS_FOLLOWED)][:_MOST_REDRAWS_FOLLOWED]
            for extreme in worlds.extremes(min(self.table.opening_draws(walk.game) - len(walk.world.draws), 2))
        )
        return [walk.world for walk in walks]

    def locate(self, model: Model, unplaced: Sequence[World]) -> None:
        """Walk on in each world until its chest is known, or nothing more can be learnt."""
        edge = self.table.rules.edge
        further = routes.locating(edge)[1:] if model.goes_anywhere else []
        if further and (model.wins_on_chest or model.loose_win):
            further.append(routes.spiral(edge))
        for moves in (None, *further):
            if moves:
                self.table.play((world, moves) for world in unplaced)
            self.chests |= {world: model.locate(self.table.walks[world]) for world in unplaced}
            unplaced = [world for world in unplaced if self.chest_of(world) is None]

    def forget_if_mute(self, model: Model) -> None:
        """A program that only reads a line and ends would seem to hide its chest under the first step."""
        walks = [walk for world in self.chests for walk in self.table.walks[world]]
        shows_distance = any(turn.distance is not None for walk in walks for turn in walk.turns)
        if not (shows_distance or model.names_wins or any(len(walk.moves) > 1 for walk in walks)):
            self.chests = dict.fromkeys(self.chests, model.locate(()))

    def widen(self, model: Model) -> bool:
        """Try more draws, unless all that could show a new chest have been."""
        known = len(set(self.places()))
        if self.most_chests() or self._batches >= _MOST_BATCHES or known < 2 or not self.is_mostly_located():
            return False
        self.locate(model, [walk.world for walk in self._play([()] * _MORE_SEEDS)])
        is_settled = len(set(self.places())) == known <= _FEW_CELLS
        self._batches = _MOST_BATCHES if is_settled else self._batches + 1
        return True

    def most_chests(self) -> int | None:
        """How many ways the program's draws can go, if every one of them has been played."""
        if not self._outcomes or not worlds.is_enumerable(self._outcomes):
            return None
        for world in self.chests:
            game = self.table.walks[world][0].game
            if [draw.outcomes for draw in game.draws[: self.table.opening_draws(game)]] != list(self._outcomes):
                return None  # one draw decides what is drawn next
        return math.prod(self._outcomes)

    def unplace_false_starts(self) -> list[World]:
        """The worlds won before any move, if there are so many that they must hold a missing row or column."""
        rules, walks = self.table.rules, self.table.walks
        won = [world for world in self.chests if WIN in walks[world][0].announced.get(0, ())]
        places = set(self.places()) - {ORIGIN}
        if len(won) < 2 * rules.chest_edge or len(places) <= rules.chest_cells // 2:
            return []
        span = range(-rules.chest_edge, rules.chest_edge + 1)
        axes = ([(n, 0) for n in span], [(0, n) for n in span])
        missing = [cell for axis in axes if places.isdisjoint(axis) for cell in axis]
        if not missing:
            return []
        self.chests |= dict.fromkeys(won, missing)
        return won

    def is_mostly_located(self) -> bool:
        return len(self.places()) >= 0.9 * len(self.chests)

    def chest_of(self, world: World) -> Cell | None:
        chests = self.chests.get(world, ())
        return chests[0] if len(chests) == 1 else None

    def places(self) -> list[Cell]:
        return [chests[0] for chests in self.chests.values() if len(chests) == 1]

    def world_with(self, chest: Cell) -> World | None:
        fitting = (world for world, chests in self.chests.items() if chest in chests)
        return min(fitting, key=lambda world: len(self.chests[world]), default=None)

    def _play(self, draws: Iterable[worlds.Draws]) -> list[Walk]:
        if self.table.redraws:  # only scripted draws can be repeated
            draws = [scripted for scripted in draws if scripted]
        return self.table.play((World(each, next(self._seeds), self._keep_seeds), self._first_walk) for each in draws)


def judge_chest(survey: Survey, model: Model, verdict: Verdict) -> None:
    rules = survey.table.rules
    all_cells = rules.chest_cells
    while 1 < len(set(survey.places())) <= all_cells // 2 and survey.widen(model):
        pass
    places = Counter(survey.places())
    told = {world: chests for world, chests in survey.chests.items() if len(chests) < all_cells}
    values = {"games": len(survey.chests), "cells": len(places), "all_cells": all_cells}

    def fail(finding: str, world: World, half: bool = False, **more: str) -> None:
        walk = survey.table.walks[world][0]
        picture = pictures.heat_map(rules, places) if places else None
        verdict.fail("chest", finding, walk.game, values=values | more, half=half, upto=walk.upto(0), picture=picture)

    outside = [world for world, chests in survey.chests.items() if all(reach(c) > rules.chest_edge for c in chests)]
    if outside:
        world = min(outside, key=lambda world: len(survey.chests[world]))
        chest = survey.chest_of(world)
        fail("chest-out-of-range", world, where=f"at {shown(chest)}" if chest else "too far from the middle")
    if not told:
        return
    verdict.hold("chest")
    example = min(told, key=lambda world: (ORIGIN in told[world], len(told[world])))
    most_cells = len(places) if survey.is_mostly_located() else survey.most_chests() or all_cells
    if _is_fixed(survey):
        fail("chest-fixed", example)
    elif 1 < most_cells <= all_cells // 2:
        tried = (
            "With every value that your draws can give" if survey.most_chests() else f"In {len(survey.chests)} games"
        )
        fail("chest-narrow", example, half=True, cells=str(most_cells), tried=tried)
    elif (
        not outside
        and model.is_right
        and survey.is_mostly_located()
        and places.total() >= all_cells
        and any(len(set(axis)) <= 2 * rules.chest_edge for axis in zip(*places, strict=True))
    ):
        verdict.note("chest-uneven", **values)


def _is_fixed(survey: Survey) -> bool:
    """Some worlds were walked further than others, so their chests may be known better."""
    first_games = {survey.table.walks[world][0].game.output for world in survey.chests}
    guesses = {frozenset(chests) for chests in survey.chests.values()}
    return len(guesses) == 1 or (len(first_games) == 1 and min(guesses, key=len) == frozenset.intersection(*guesses))
