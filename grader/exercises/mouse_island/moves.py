"""The moves that a program really makes, which need not be the four that it should."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from grader.exercises.mouse_island.island import DIRECTIONS, LETTERS, START, Cell, minus, plus, trace
from grader.exercises.mouse_island.reading import Walk


class Move(NamedTuple):
    letter: str | None
    shift: Cell | None
    """The change in the position shown."""

    @property
    def named(self) -> Cell:
        """Where it should lead, going by its letter."""
        return DIRECTIONS.get(self.letter or "", START)

    @property
    def shown(self) -> Cell:
        return self.named if self.shift is None else self.shift


class Gait:
    def __init__(self, walks: Sequence[Walk]) -> None:
        shifts: dict[str | None, Counter[Cell]] = defaultdict(Counter)
        for walk in walks:
            for before, step in pairwise(walk.steps):
                if before.cell and step.cell:
                    shifts[step.letter][minus(step.cell, before.cell)] += 1
        usual = {letter: count.most_common(1)[0] for letter, count in shifts.items() if letter}
        # Positions that lag a step behind, say, tell nothing about the step on their own line.
        self._erratic = sum(times for _, times in usual.values()) < 0.6 * sum(shifts[key].total() for key in usual)
        starts = Counter(
            minus(first.cell, usual[first.letter][0])
            for walk in walks
            for first in walk.steps[:1]
            if first.cell and first.letter in usual
        )
        self.start = starts.most_common(1)[0][0] if starts and not self._erratic else START
        self.is_steady = self.start == START and not self._erratic
        """Whether its positions start from [0,0], and follow from its moves."""
        self.moves = cache(self._moves)
        counts = Counter(move for walk in walks for move in self.moves(walk))
        self.options = [move for move, times in counts.most_common(12) if times > counts.total() / 50]

    def _moves(self, walk: Walk) -> list[Move]:
        befores = [self.start, *(step.cell for step in walk.steps)]
        return [
            Move(step.letter, minus(step.cell, before) if step.cell and before and not self._erratic else None)
            for before, step in zip(befores, walk.steps, strict=False)
        ]

    def move_for(self, letter: str) -> Move | None:
        """The move that the program means by a letter, or that at least goes its way."""
        named = [move for move in self.options if move.letter == letter]
        going = [move for move in self.options if move.shift == DIRECTIONS[letter]]
        return next(iter([move for move in named if move in going] or named or going), None)

    def letters(self, walk: Walk) -> list[str | None]:
        return [move.letter or LETTERS.get(move.shown) for move in self.moves(walk)]

    def shown_path(self, walk: Walk) -> list[Cell]:
        """The start and each position as printed, or else as the step's letter has it."""
        path = [self.start]
        for step in walk.steps:
            path.append(step.cell or plus(path[-1], Move(step.letter, None).named))
        return path

    def named_path(self, walk: Walk) -> list[Cell]:
        """Where the letters lead. It is the true path when only the printing of positions is wrong."""
        return trace(Move(step.letter, None).named for step in walk.steps)
