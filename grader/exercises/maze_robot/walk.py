"""One game as a robot's walk: its frames, the robot's places and how it ended."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from grader.api import Game
from grader.exercises.maze_robot.grid import Grid
from grader.exercises.maze_robot.maze import DIRECTIONS, Maze, Place, apart, moved, step_between

NO_MAZE = Maze(0, 0, frozenset(), frozenset())
_MOST_CLOSING_FRAMES = 8


class Ending(Enum):
    ESCAPED = auto()
    """The program stopped with the robot on an exit, or one step from it."""
    OVERRAN = auto()
    EARLY = auto()
    BROKE = auto()
    OPEN = auto()
    """We stopped the game before it could tell."""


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


@dataclass(eq=False)
class Walk:
    game: Game
    text: str
    """The output, as far as it belongs to this walk."""
    frames: list[Frame]
    stopped: bool
    """Whether the program ended the game itself."""
    maze: Maze = NO_MAZE
    places: list[Place | None] = field(default_factory=list)
    """One for each frame; None where a trail hides the robot, or it is not shown."""
    absences: list[Absence] = field(default_factory=list)
    arrival: int | None = None
    """The first frame with the robot on an exit."""
    ending: Ending = Ending.OPEN
    has_prelude: bool = False
    """Whether a maze without a robot came before the first frame."""

    @cached_property
    def length(self) -> int:
        """The frames up to the exit. What comes later tells only that the game went on."""
        return len(self.frames) if self.arrival is None else self.arrival + 1

    @cached_property
    def known(self) -> list[tuple[int, Place]]:
        return [(index, place) for index, place in enumerate(self.places[: self.length]) if place]

    def steps(self) -> Iterator[tuple[int, Place, Place]]:
        """(frame, from, to) wherever both are known. A blocked move has the same place twice."""
        for index in range(1, self.length):
            start, end = self.places[index - 1], self.places[index]
            if start and end:
                yield index, start, end

    def gap(self, index: int) -> str:
        """The text before a frame, or after the last one."""
        start = self.frames[index - 1].end if index else 0
        return self.text[start : self.frames[index].start if index < len(self.frames) else len(self.text)]

    @cached_property
    def draws_before(self) -> list[int]:
        """For each frame, how many random numbers had been drawn when it was printed."""
        offsets = [draw.at for draw in self.game.draws]
        return [bisect_right(offsets, frame.start) for frame in self.frames]

    @cached_property
    def first_free(self) -> int:
        """The first frame that no scripted draw can have decided."""
        scripted = len(self.game.plan.draws)
        return bisect_right(self.draws_before, scripted) + 1 if scripted else 0


def follow(walk: Walk) -> None:
    """Fill in where the robot was in each frame, and what became of it."""
    previous: frozenset[Place] = frozenset()
    for frame in walk.frames:
        robots = frame.grid.robots
        fresh = robots - previous if len(robots) > 1 else robots
        walk.places.append(next(iter(fresh)) if len(fresh) == 1 else None)
        previous = robots
    _find_absences(walk)
    exits = walk.maze.exits
    # A robot may set out from an exit, which is then its entrance.
    start = walk.places[0] if walk.places else None
    setting_out = next((index for index, place in enumerate(walk.places) if place != start), len(walk.places))
    arrivals = (index for index in range(setting_out, len(walk.places)) if walk.places[index] in exits)
    walk.arrival = next(arrivals, None)
    walk.ending = _ending(walk)


def _find_absences(walk: Walk) -> None:
    hidden = [index for index, frame in enumerate(walk.frames) if not frame.grid.robots]
    for first in hidden:
        if not first or not walk.frames[first - 1].grid.robots or not (before := walk.places[first - 1]):
            continue
        back = next((index for index in range(first, len(walk.frames)) if walk.frames[index].grid.robots), None)
        absence = Absence(first, (back or len(walk.frames)) - first, before, walk.places[back] if back else None)
        # A display may well draw the exit on top of the robot.
        exits = walk.maze.exits_beside(before)
        if exits and not absence.is_blink and (absence.after or walk.stopped or walk.game.broke):
            walk.places[first] = exits[0]
            return
        walk.absences.append(absence)


def _ending(walk: Walk) -> Ending:
    if walk.arrival is not None:
        later = walk.places[walk.arrival + 1 :]
        if len(later) > _MOST_CLOSING_FRAMES or any(place and place not in walk.maze.exits for place in later):
            return Ending.OVERRAN
    if walk.game.broke:
        return Ending.BROKE
    if not walk.stopped or not walk.known:
        return Ending.OPEN
    robots = walk.frames[-1].grid.robots
    # A robot that moves wrongly may reach the exit by such a move, and that is another check's business.
    strides = {*DIRECTIONS, *(step_between(start, end) for _, start, end in walk.steps())}
    if walk.arrival is not None or any(moved(at, step) in walk.maze.exits for at in robots for step in strides):
        return Ending.ESCAPED
    # A robot that has never moved may be covering the exit, and one that is not shown may be anywhere.
    return Ending.EARLY if robots and len({place for _, place in walk.known}) > 1 else Ending.OPEN
