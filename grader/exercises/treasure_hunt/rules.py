"""The game as the spec describes it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from grader.api import Cell, Scenario, Spec, last_line, setting_error, shapes

STEPS: Mapping[str, Cell] = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}
ORIGIN = (0, 0)
WIN, LOSE = "won", "lost"
SAMPLE_WIN, SAMPLE_LOSE = "sample-win", "sample-lose"
SETTINGS = {
    "edge": shapes.Number(1, 20, whole=True),
    "chest_edge": shapes.Number(1, 20, whole=True),
    "keys": shapes.ListOf(shapes.Text()),
}
_TYPED = re.compile(r"«.*»")
_LAST_NUMBER = re.compile(r"(?<!\d)\d++(?=\D*+\Z)")


def check_spec(spec: Spec) -> None:
    if spec.settings["chest_edge"] > spec.settings["edge"]:
        raise setting_error(spec, "chest_edge", "`chest_edge` cannot be more than `edge`.")
    if not len(spec.settings["keys"]) == len(set(spec.settings["keys"])) == len(STEPS):
        raise setting_error(spec, "keys", "`keys` must name four different keys: for up, down, left and right.")


def manhattan(first: Cell, second: Cell) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


@lru_cache(maxsize=4096)
def reach(cell: Cell) -> int:
    """How far from the middle it lies along either axis."""
    return max(abs(cell[0]), abs(cell[1]))


def path_of(moves: str, steps: Mapping[str, Cell] = STEPS, assigning: str = "") -> Sequence[Cell]:
    """The moves in `assigning` set their coordinate, as `x =- 1` does, where they should change it."""
    return _path_of(moves, None if steps is STEPS else tuple(steps.items()), assigning)


@lru_cache(maxsize=2048)
def _path_of(moves: str, step_items: tuple[tuple[str, Cell], ...] | None, assigning: str) -> Sequence[Cell]:
    steps = dict(step_items or STEPS)
    x, y = ORIGIN
    path = [ORIGIN]
    for move in moves:
        dx, dy = steps[move]
        x, y = (dx or x, dy or y) if move in assigning else (x + dx, y + dy)
        path.append((x, y))
    return tuple(path)


def straight_to(cell: Cell) -> str:
    return "R" * cell[0] + "L" * -cell[0] + "U" * cell[1] + "D" * -cell[1]


def shown(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


@dataclass(frozen=True)
class Rules:
    spec: Spec
    edge: int
    chest_edge: int
    keys: Mapping[str, str]
    """What is typed for each of U, D, L and R."""
    distance_line: str
    ending_lines: Mapping[str, str]

    @classmethod
    def of(cls, spec: Spec) -> "Rules":
        winning, losing = (spec.scenarios_of(check)[0].transcript for check in (SAMPLE_WIN, SAMPLE_LOSE))
        numbered = [line for line in _TYPED.split(winning)[1].split("\n") if re.search(r"\d", line)]
        keys = dict(zip(STEPS, map(str, spec.settings["keys"]), strict=True))
        endings = {WIN: last_line(winning), LOSE: last_line(losing)}
        return cls(spec, spec.settings["edge"], spec.settings["chest_edge"], keys, numbered[-1], endings)

    @property
    def chest_cells(self) -> int:
        return (2 * self.chest_edge + 1) ** 2

    def moves_of(self, scenario: Scenario) -> str:
        letters = {key: letter for letter, key in self.keys.items()}
        return "".join(letters[typed] for typed in scenario.inputs)

    def spelled(self, moves: str) -> str:
        typed = [self.keys[move] for move in moves]
        return " ".join(typed if len(typed) <= 16 else [*typed[:6], "...", *typed[-6:]]) or "nowhere"

    def with_distance(self, text: str, distance: int) -> str:
        return _LAST_NUMBER.sub(str(distance), text)

    def retold(self, scenario: Scenario, chest: Cell) -> Scenario:
        """The sample with the chest there, in its own words. Its moves are kept as far as they still fit."""
        moves = self._moves_to_the_end(self.moves_of(scenario), chest, wins=scenario.check == SAMPLE_WIN)
        turns = _TYPED.split(scenario.transcript)
        texts = turns[:-1] if len(turns) == len(moves) + 1 else [turns[0], *[turns[1]] * (len(moves) - 1)]
        told = "".join(
            f"{self.with_distance(text, manhattan(cell, chest))}«{self.keys[move]}»"
            for text, cell, move in zip(texts, path_of(moves), moves, strict=False)
        )
        inputs = tuple(self.keys[move] for move in moves)
        return replace(scenario, given={"chest": list(chest)}, inputs=inputs, transcript=told + turns[-1])

    def _moves_to_the_end(self, moves: str, chest: Cell, wins: bool) -> str:
        """Like the given moves: a win tries every direction on its way, and a loss walks straight out."""
        if wins:
            options = [moves, "LRDU" + straight_to(chest), "RLUD" + straight_to(chest), straight_to(chest)]
        else:
            options = [moves, *(move * (self.edge + 1) for move in (moves[-1], *STEPS))]
        for option in options:
            path = path_of(option)
            ends = [step for step, cell in enumerate(path) if step and (cell == chest or reach(cell) > self.edge)]
            if ends and (path[ends[0]] == chest) == wins and (option != moves or ends[0] == len(moves)):
                return option[: ends[0]]
        raise ValueError(f"no sample can be played with the chest at {shown(chest)}")


def retell(spec: Spec, scenario: Scenario) -> Scenario:
    if scenario.check not in (SAMPLE_WIN, SAMPLE_LOSE):
        return scenario
    rules = Rules.of(spec)
    x, y = (max(-rules.chest_edge, min(int(value), rules.chest_edge)) for value in scenario.given["chest"])
    return rules.retold(scenario, (x, y))
