"""Fits a model of the program (its moves, its distance and its test for a win) to its games.

The cheapest story that explains the games is believed, and the program's chests are located by it.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from heapq import merge
from itertools import chain, combinations, permutations, product
from typing import Literal

from grader.api import Cell, World
from grader.exercises.treasure_hunt.formulas import (
    FORMULAS,
    MANHATTAN,
    ON_THE_CHEST,
    UNKNOWN,
    WRONG_WIN_TESTS,
    Formula,
    WinTest,
)
from grader.exercises.treasure_hunt.rules import LOSE, ORIGIN, STEPS, WIN, Rules, path_of, reach
from grader.exercises.treasure_hunt.table import Walk, fatal_moves

# What it costs to believe in each fault.
_KNOWN_FAULT = 1.0
_WRONG_WIN = 1.05
_UNKNOWN_FORMULA = 2.0
_ODD_ENDINGS = 2.5
_FARTHEST_CHEST = 400

Evidence = Mapping[World, Sequence[Walk]]


@dataclass(frozen=True)
class Model:
    rules: Rules
    steps: Mapping[str, Cell] = field(default_factory=lambda: STEPS)
    assigning: str = ""
    """The moves that set a coordinate in place of changing it."""
    forgets: Literal["", "position", "first move"] = ""
    """What it throws away: the position on every turn, or the move that it read before its loop."""
    formula: Formula = MANHATTAN
    wins: WinTest | None = None
    """None if it was never seen to win, or wins in no way that we know. Its wins then tell nothing of its chest."""
    names_wins: bool = False
    """Whether it has been seen to announce a win, so that a loss is no sign of the chest."""
    fatal: frozenset[str] = frozenset()
    """The moves that no game survives. To stop on one without a word is no sign of the chest."""
    cost: float = 0

    @property
    def wrong_moves(self) -> list[str]:
        return [move for move in STEPS if self.steps[move] != STEPS[move] or move in self.assigning or self.forgets]

    @property
    def goes_anywhere(self) -> bool:
        return len(set(self.steps.values())) > 1

    def path(self, walk: Walk) -> Sequence[Cell]:
        if self.forgets == "position":
            return (ORIGIN, *(self.steps[move] for move in walk.moves))
        if self.forgets and walk.moves:
            return (ORIGIN, *path_of(walk.moves[1:]))
        return path_of(walk.moves, self.steps, self.assigning)

    def by_distance(self, walks: Sequence[Walk], until: int | None = None) -> Sequence[Cell]:
        """The chests that agree with every distance shown while the game was rightly under way."""
        chests: tuple[Cell, ...] | None = None
        for walk in walks if self.formula is not UNKNOWN else ():
            distances = walk.distances if until is None else walk.distances[: until + 1]
            chests = _narrowed(chests, self.formula, self.path(walk), distances, self.rules.edge)
            if chests == ():
                return ()
        return _cells(self.rules.edge) if chests is None else chests

    def locate(self, walks: Sequence[Walk]) -> Sequence[Cell]:
        """The cells where this world's chest may be."""
        chests = self.by_distance(walks) or _cells(self.rules.edge)
        if len(chests) == 1 or not self.wins:
            return chests
        return list(_Seen(self, walks).explained_by(self.wins, chests)) or chests


class _Seen:
    """Where the games of one world went on, and where they ended in what seems a win or a loss."""

    def __init__(self, model: Model, walks: Sequence[Walk]) -> None:
        self._edge = edge = model.rules.edge
        self.passed: set[Cell] = set()
        self.wins: set[Cell] = set()
        self.losses: set[Cell] = set()
        for walk in walks:
            path = model.path(walk)
            self.passed.update(path[1 : walk.stop])
            if walk.stop is None:
                continue
            if not (named := walk.named(walk.stop)) and (walk.game.broke or walk.moves[-1:] in model.fatal):
                continue
            cell = path[walk.stop]
            may_be_a_win = reach(cell) < edge and not (LOSE in named and model.names_wins)
            (self.wins if may_be_a_win or (WIN in named and reach(cell) == edge) else self.losses).add(cell)

    def explained_by(self, test: WinTest, chests: Sequence[Cell]) -> Iterator[Cell]:
        """The chests with which this test wins just where the games were won."""
        inside = {cell for cell in self.passed if reach(cell) <= self._edge}
        if test is ON_THE_CHEST:
            won = self.wins.intersection(chests) if len(self.wins) == 1 else () if self.wins else chests
            return (chest for chest in won if chest not in inside)
        winning = (chest for chest in chests if all(test(cell, chest) for cell in self.wins))
        return (chest for chest in winning if not any(test(cell, chest) for cell in inside))


@cache
def _cells(edge: int) -> tuple[Cell, ...]:
    return tuple(product(range(-2 * edge - 2, 2 * edge + 3), repeat=2))  # type: ignore[arg-type]


@lru_cache(maxsize=4096)  # a class's games are much alike
def _narrowed(
    known: tuple[Cell, ...] | None, formula: Formula, path: Sequence[Cell], distances: Sequence[float | None], edge: int
) -> tuple[Cell, ...] | None:
    """None stands for a chest of which nothing is known."""
    chests: Sequence[Cell] | None = known
    for step, distance in enumerate(distances):
        if reach(path[step]) > edge:
            break
        if distance is None:
            continue
        if chests is None and step == 0:
            chests = _at_distance(formula, distance, edge)
        else:
            chests = formula.fitting(chests or _cells(edge), path, step, distance)
        if not chests:
            return ()
    return None if chests is None else tuple(chests)


@lru_cache(maxsize=512)
def _at_distance(formula: Formula, distance: float, edge: int) -> Sequence[Cell]:
    if formula is MANHATTAN and distance == int(distance) and 0 <= distance <= _FARTHEST_CHEST:
        far = int(distance)
        return sorted({(x, sign * (far - abs(x))) for x in range(-far, far + 1) for sign in (1, -1)})
    return formula.fitting(_cells(edge), [(0, 0)], 0, distance)


def fit(rules: Rules, evidence: Evidence) -> Model:
    fitting: list[Model] = []
    least = math.inf
    tiers = (([MANHATTAN], 0), (FORMULAS[1:], _KNOWN_FAULT), ([UNKNOWN], _UNKNOWN_FORMULA))
    for story in merge(*(_stories(rules, *tier) for tier in tiers), key=lambda story: story.cost):
        if story.cost > least:
            break
        if model := weighed(story, evidence, least):
            fitting.append(model)
            least = min(least, model.cost)
    return max((model for model in fitting if model.cost == least), key=lambda model: _leaning(model, evidence))


def weighed(model: Model, evidence: Evidence, most: float = math.inf) -> Model | None:
    """With its test for a win, and the cost of its endings. None if a distance contradicts it or it costs too much."""
    if not all(map(model.by_distance, evidence.values())):
        return None
    ended = ((walk, walk.stop) for walks in evidence.values() for walk in walks if walk.stop is not None)
    edge = model.rules.edge
    names_wins = any(WIN in walk.named(stop) and reach(model.path(walk)[stop]) <= edge for walk, stop in ended)
    model = replace(model, names_wins=names_wins, fatal=fatal_moves(chain.from_iterable(evidence.values())))
    worlds = [(_Seen(model, walks), model.by_distance(walks)) for walks in evidence.values()]
    passed = {cell for seen, _ in worlds for cell in seen.passed}
    cost = model.cost + _cost_of_edges(passed, {cell for seen, _ in worlds for cell in seen.losses}, edge)
    for test, win_cost in _tests_for_a_win(worlds, model.rules):
        if (total := round(cost + win_cost, 3)) > most:
            break
        if not test or all(any(seen.explained_by(test, chests)) for seen, chests in worlds):
            return replace(model, wins=test, cost=total)
    return None


def _tests_for_a_win(
    worlds: Sequence[tuple[_Seen, Sequence[Cell]]], rules: Rules
) -> list[tuple[WinTest | None, float]]:
    """Those to try, with their costs. No test at all always fits."""
    if any(seen.wins for seen, _ in worlds):
        return [(ON_THE_CHEST, 0), *((test, _WRONG_WIN) for test in WRONG_WIN_TESTS), (None, _ODD_ENDINGS)]
    allowed = [(seen, {chest for chest in chests if reach(chest) <= rules.chest_edge}) for seen, chests in worlds]
    return [(None, _WRONG_WIN if any(chests and chests <= seen.passed for seen, chests in allowed) else 0)]


def _cost_of_edges(passed: set[Cell], lost: set[Cell], edge: int) -> float:
    if all(reach(cell) <= edge for cell in passed) and all(reach(cell) > edge for cell in lost):
        return 0
    xs, ys = zip((0, 0), *passed, strict=True)
    (left, right), (bottom, top) = (min(xs), max(xs)), (min(ys), max(ys))
    return _ODD_ENDINGS if any(left <= x <= right and bottom <= y <= top for x, y in lost) else _KNOWN_FAULT


def _leaning(model: Model, evidence: Evidence) -> float:
    """A mirror image explains the same games. A larger draw usually means a larger coordinate."""
    located = ((world.draws, model.locate(walks)) for world, walks in evidence.items() if world.draws)
    return sum(sum(chests[0]) * (sum(draws) / len(draws) - 0.5) for draws, chests in located if len(chests) == 1)


def _stories(rules: Rules, formulas: Sequence[Formula], cost: float) -> Iterator[Model]:
    """The cheapest first. Most programs fit one of the first few, so the rest are made only when asked for."""
    stepping = (Model(rules, steps, cost=cost) for cost, steps in _steps_to_try())
    others = [Model(rules, assigning=moves, cost=1.2) for moves in (*STEPS, "DL", "UR")]
    others.append(Model(rules, forgets="first move", cost=1.2))
    # These never leave the cave, and so explain no more than a player who does not move at all.
    others += [Model(rules, assigning="UDLR", cost=1.55), Model(rules, forgets="position", cost=1.55)]
    for moving in merge(stepping, others, key=lambda model: model.cost):
        yield from (replace(moving, formula=formula, cost=moving.cost + cost) for formula in formulas)


def _steps_to_try() -> Iterator[tuple[float, Mapping[str, Cell]]]:
    """The cheapest first."""

    def wrong(move: str) -> list[Cell]:
        near = [(x, y) for x in (0, 1, -1) for y in (0, 1, -1) if (x, y) != STEPS[move]]
        return [*near, (2 * STEPS[move][0], 2 * STEPS[move][1])]

    yield 0, STEPS
    for move in "DULR":
        yield from ((1.1, {**STEPS, move: step}) for step in wrong(move))
    yield 1.5, dict.fromkeys(STEPS, (0, 0))
    yield 1.5, {move: (2 * x, 2 * y) for move, (x, y) in STEPS.items()}
    yield from ((1.5, dict.fromkeys(STEPS, step)) for step in STEPS.values())  # a test that is always true
    for order in map("".join, permutations(STEPS)):  # a switch with no break at all
        yield 1.6, {move: path_of(order[place:])[-1] for place, move in enumerate(order)}
    for first, second in combinations("DULR", 2):
        for steps in product(wrong(first), wrong(second)):
            yield 1.7, {**STEPS, first: steps[0], second: steps[1]}
