"""Fits a model of the program (its moves and its distance) to its games, and locates its chests by it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from heapq import merge
from itertools import combinations, permutations, product
from typing import Literal

from grader.api import Cell
from grader.exercises.treasure_hunt.formulas import FORMULAS, MANHATTAN, UNKNOWN, Formula
from grader.exercises.treasure_hunt.reading import LOSE, WIN
from grader.exercises.treasure_hunt.rules import ORIGIN, STEPS, Rules, path_of, reach
from grader.exercises.treasure_hunt.table import Walk, World

# What it costs to believe in each fault. The cheapest story that explains the games is taken.
_KNOWN_FAULT = 1.0
_WRONG_WIN = 1.05
_UNKNOWN_FORMULA = 2.0
_ODD_ENDINGS = 2.5
_FARTHEST_CHEST = 400

WinTest = Callable[[Cell, Cell], bool]
_HALF_MATCHES: tuple[WinTest, ...] = (
    lambda cell, chest: cell[0] == chest[0] or cell[1] == chest[1],
    lambda cell, chest: cell[0] == chest[0],
    lambda cell, chest: cell[1] == chest[1],
)


@dataclass(frozen=True)
class Model:
    rules: Rules
    steps: Mapping[str, Cell] = field(default_factory=lambda: STEPS)
    assigning: str = ""
    """The moves that set a coordinate in place of changing it."""
    forgets: Literal["", "position", "first move"] = ""
    """What it throws away: the position on every turn, or the move that it read before its loop."""
    formula: Formula = MANHATTAN
    wins_on_chest: bool = False
    """Whether a game has been seen to end there, so that a cell with no ending holds no chest."""
    names_wins: bool = False
    """Whether it has been seen to announce a win, so that a loss is no sign of the chest."""
    loose_win: WinTest | None = None
    """The test of a program that wins on other cells too, before its distances show where the chest is."""

    @property
    def wrong_moves(self) -> list[str]:
        return [move for move in STEPS if self.steps[move] != STEPS[move] or move in self.assigning or self.forgets]

    @property
    def is_right(self) -> bool:
        return self.formula is MANHATTAN and not self.wrong_moves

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
        chests = self.by_distance(walks)
        if len(chests) == 1:
            return chests
        chests = chests or _cells(self.rules.edge)
        seen = _Seen(self, walks)
        if self.names_wins:
            seen.endings = {cell: named for cell, named in seen.endings.items() if named != {LOSE}}
        if found := seen.winning_by(self.loose_win, chests) if self.loose_win else seen.endings_among(chests):
            return found
        unvisited = [chest for chest in chests if chest not in seen.passed]
        return unvisited if self.wins_on_chest and unvisited else chests


class _Seen:
    """Where the games of one world ended, and where they went on."""

    def __init__(self, model: Model, walks: Sequence[Walk]) -> None:
        self.edge = model.rules.edge
        self.passed: set[Cell] = set()
        self.endings: dict[Cell, frozenset[str]] = {}
        self.crashes: set[Cell] = set()
        for walk in walks:
            path = model.path(walk)
            first = min(walk.announced, default=len(path))
            self.passed.update(path[1:first])
            broke = walk.game.broke and walk.closes_at(first) and not walk.announced[first]
            if first < len(path) and not (broke and reach(path[first]) <= self.edge and first == 0):
                self.endings[path[first]] = walk.announced[first]
                if broke and reach(path[first]) <= self.edge:
                    self.crashes.add(path[first])
        self.wins = {cell for cell, named in self.endings.items() if named == {WIN} and reach(cell) <= self.edge}

    def winning_by(self, test: WinTest, chests: Sequence[Cell]) -> list[Cell]:
        inside = [cell for cell in self.passed if reach(cell) <= self.edge]
        winning = [chest for chest in chests if all(test(cell, chest) for cell in self.wins)]
        return [chest for chest in winning if not any(test(cell, chest) for cell in inside)]

    def endings_among(self, chests: Sequence[Cell]) -> list[Cell]:
        """The chests that would explain the endings, if the program wins exactly on its chest."""
        ended = [cell for cell in chests if cell in self.endings and cell not in self.passed]
        if self.wins:
            return [cell for cell in ended if self.wins == {cell}]
        inner = [cell for cell in ended if reach(cell) < self.edge]
        return inner if len(inner) == 1 else [c for c in ended if reach(c) == self.edge and WIN in self.endings[c]]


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


def fit(rules: Rules, evidence: Mapping[World, Sequence[Walk]]) -> Model:
    best, best_rank = Model(rules, formula=UNKNOWN), (float("inf"), 0.0)
    for moves_cost, moving in _ways_to_move(rules):
        for formula in (*FORMULAS, UNKNOWN):
            cost = moves_cost + (
                0 if formula is MANHATTAN else _UNKNOWN_FORMULA if formula is UNKNOWN else _KNOWN_FAULT
            )
            if cost > best_rank[0]:
                break
            if ranked := _ranked(replace(moving, formula=formula), evidence, cost):
                best_rank, best = min((best_rank, best), ranked, key=lambda pair: pair[0])
        if moves_cost > best_rank[0]:
            break
    return best if best.wins_on_chest else replace(best, loose_win=_loose_win(best, evidence))


def _loose_win(model: Model, evidence: Mapping[World, Sequence[Walk]]) -> WinTest | None:
    worlds = [(_Seen(model, walks), model.by_distance(walks)) for walks in evidence.values()]
    tests = (*_HALF_MATCHES, model.formula.is_zero)
    fitting = (test for test in tests if all(seen.winning_by(test, chests) for seen, chests in worlds))
    return next(fitting, None) if any(seen.wins for seen, _ in worlds) else None


def _ways_to_move(rules: Rules) -> Iterator[tuple[float, Model]]:
    """The cheapest first. Most programs fit one of the first few, so the rest are made only when asked for."""
    stepping = ((cost, Model(rules, steps)) for cost, steps in _steps_to_try())
    others = [Model(rules, assigning=moves) for moves in (*STEPS, "DL", "UR", "UDLR")]
    others += [Model(rules, forgets="position"), Model(rules, forgets="first move")]
    return merge(stepping, ((1.2, model) for model in others), key=lambda way: way[0])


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


def _ranked(
    model: Model, evidence: Mapping[World, Sequence[Walk]], cost: float
) -> tuple[tuple[float, float], Model] | None:
    """None if a distance contradicts the model. Else its cost with that of the endings, then a tie-break."""
    candidates = []
    for walks in evidence.values():
        candidates.append(model.by_distance(walks))
        if not candidates[-1]:
            return None
    win_cost, leaning, wins_on_chest, names_wins = 0.0, 0.0, False, False
    passed: set[Cell] = set()
    lost: set[Cell] = set()
    for (world, walks), chests in zip(evidence.items(), candidates, strict=True):
        seen = _Seen(model, walks)
        found = seen.endings_among(chests)
        wins_on_chest |= bool(found)
        names_wins |= bool(seen.wins)
        win_cost = max(win_cost, 0 if found else _cost_of_wins(seen, chests, model))
        passed |= seen.passed
        lost |= seen.endings.keys() - {*found, *seen.wins, *seen.crashes}
        lost |= {cell for cell, named in seen.endings.items() if named == {LOSE} and cell not in chests}
        if len(located := found or chests) == 1 and world.draws:
            leaning += sum(located[0]) * (sum(world.draws) / len(world.draws) - 0.5)
    # A mirror image explains the same games. A larger draw usually means a larger coordinate.
    rank = (round(cost + win_cost + _cost_of_edges(passed, lost, model.rules.edge), 3), -leaning)
    return rank, replace(model, wins_on_chest=wins_on_chest and win_cost == 0, names_wins=names_wins)


def _cost_of_wins(seen: _Seen, chests: Sequence[Cell], model: Model) -> float:
    if not seen.wins:
        allowed = [chest for chest in chests if reach(chest) <= model.rules.chest_edge]
        return _WRONG_WIN if allowed and seen.passed.issuperset(allowed) else 0
    tests = (_HALF_MATCHES[0], model.formula.is_zero)
    is_usual = any(all(test(cell, chest) for cell in seen.wins) for test in tests for chest in chests)
    return _WRONG_WIN if is_usual else _ODD_ENDINGS


def _cost_of_edges(passed: set[Cell], lost: set[Cell], edge: int) -> float:
    if all(reach(cell) <= edge for cell in passed) and all(reach(cell) > edge for cell in lost):
        return 0
    xs, ys = zip((0, 0), *passed, strict=True)
    (left, right), (bottom, top) = (min(xs), max(xs)), (min(ys), max(ys))
    return _ODD_ENDINGS if any(left <= x <= right and bottom <= y <= top for x, y in lost) else _KNOWN_FAULT
