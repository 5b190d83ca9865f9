"""One game as a robot's walk: its frames, the robot's places and how it ended."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from grader.api import Game
from grader.exercises.maze_robot.maze import DIRECTIONS, Maze, Place, apart, moved, step_between

_MOST_CLOSING_FRAMES = 8


class Ending(Enum):
    ESCAPED = auto()
    """The program stopped with the robot on an exit, or one step from it."""
    OVERRAN = auto()
    EARLY = auto()
    BROKE = auto()
    OPEN = auto()
    """We stopped the game before it could tell."""


@dataclass(frozen=True, eq=False)
class Grid:
    """What one drawn maze shows. Frames with the same text share one grid."""

    lines: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    robot_symbol: str = ""
    robots: frozenset[Place] = frozenset()
    walls: frozenset[Place] = frozenset()
    exits: frozenset[Place] = frozenset()
    uneven_row: int | None = None


class Frame(NamedTuple):
    start: int
    end: int
    grid: Grid


class Absence(NamedTuple):
    """Frames without a robot. `after` is where it turned up again."""

    first: int
    length: int
    before: Place
    after: Place | None

    @property
    def is_blink(self) -> bool:
        """The robot has moved on as if it had been standing there unseen."""
        return self.after is not None and apart(self.before, self.after) == 1


class Walk:
    def __init__(
        self, game: Game, text: str, frames: list[Frame], maze: Maze, stopped: bool, has_prelude: bool = False
    ) -> None:
        self.game, self.frames, self.maze = game, frames, maze
        self.stopped = stopped
        """Whether the program ended the game itself."""
        self.has_prelude = has_prelude
        """Whether a maze without a robot came before the first frame."""
        ends, starts = [0, *(frame.end for frame in frames)], [*(frame.start for frame in frames), len(text)]
        self.gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
        """The text before each frame, and after the last."""
        self.grids = [frame.grid for frame in frames]
        self.places = [_place(before, grid) for before, grid in pairwise([Grid(), *self.grids])]
        """One for each frame; None where a trail hides the robot, or it is not shown."""
        if any(len(grid.robots - before.robots) > 2 for before, grid in pairwise(self.grids)):
            self.places = [None] * len(frames)  # It is drawn in many new places at once.
        self.absences = self._find_absences()
        # A robot may set out from an exit, which is then its entrance.
        away = next((index for index, place in enumerate(self.places) if place != self.places[0]), len(frames))
        self.arrival = next((index for index in range(away, len(frames)) if self.places[index] in maze.exits), None)
        """The first frame with the robot on an exit."""
        self.length = len(frames) if self.arrival is None else self.arrival + 1
        """The frames up to the exit. What comes later tells only that the game went on."""
        self.known = [(index, place) for index, place in enumerate(self.places[: self.length]) if place]
        self.visited = {place for _, place in self.known}
        self.steps: dict[tuple[Place, Place], int] = {}
        """Each different (from, to), with the frame that first shows it. A blocked move has one place twice."""
        for index, (start, end) in enumerate(pairwise(self.places[: self.length]), 1):
            if start and end:
                self.steps.setdefault((start, end), index)
        self.ending = self._ending()

    @cached_property
    def draws_before(self) -> list[int]:
        """For each frame, how many random numbers had been drawn when it was printed."""
        offsets = [draw.at for draw in self.game.draws]
        return [bisect_right(offsets, frame.start) for frame in self.frames]

    @property
    def first_free(self) -> int:
        """The first frame that no scripted draw can have decided."""
        scripted = len(self.game.plan.draws)
        return bisect_right(self.draws_before, scripted) + 1 if scripted else 1

    def _find_absences(self) -> list[Absence]:
        """A display may well draw the exit on top of the robot. That is no absence, and goes into `places`."""
        absences = []
        for first in (index for index, grid in enumerate(self.grids) if index and not grid.robots):
            if not self.grids[first - 1].robots or not (before := self.places[first - 1]):
                continue
            back = next((index for index in range(first, len(self.grids)) if self.grids[index].robots), None)
            absence = Absence(first, (back or len(self.grids)) - first, before, self.places[back] if back else None)
            exits = self.maze.exits_beside(before)
            if exits and not absence.is_blink and (absence.after or self.stopped or self.game.broke):
                self.places[first] = exits[0]
                break
            absences.append(absence)
        return absences

    def _ending(self) -> Ending:
        later = self.places[self.length :]
        if len(later) > _MOST_CLOSING_FRAMES or any(place and place not in self.maze.exits for place in later):
            return Ending.OVERRAN
        if self.game.broke:
            return Ending.BROKE
        if not self.stopped or not self.known:
            return Ending.OPEN
        robots = self.grids[-1].robots
        # A robot that moves wrongly may reach the exit by such a move, and that is another check's business.
        strides = {*DIRECTIONS, *(step_between(*step) for step in self.steps)}
        if self.arrival is not None or any(moved(at, step) in self.maze.exits for at in robots for step in strides):
            return Ending.ESCAPED
        # A robot that has never moved may be covering the exit, and one that is not shown may be anywhere.
        return Ending.EARLY if robots and len(self.visited) > 1 else Ending.OPEN


def _place(before: Grid, grid: Grid) -> Place | None:
    """In a trail, the robot is on the one cell that is new."""
    fresh = grid.robots if len(grid.robots) == 1 else grid.robots - before.robots
    return min(fresh) if len(fresh) == 1 else None
