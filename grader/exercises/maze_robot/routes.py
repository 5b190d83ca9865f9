"""Scripts of draws that bring the robot to a given place.

A game is a function of its draws, so replaying the draws before a frame leads to that frame again. Most
robots have no memory, and for them the draws of single moves can be joined into shorter scripts.
"""

from typing import NamedTuple

from grader.exercises.maze_robot.maze import Maze, Place
from grader.exercises.maze_robot.walk import Walk


class Route(NamedTuple):
    draws: tuple[float, ...]
    frames: int
    """The index of the frame at which it ends."""

    def then(self, draws: tuple[float, ...], frames: int = 1) -> "Route":
        return Route(self.draws + draws, self.frames + frames)


class Routes:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.joinable = True
        self._played: dict[Place, Route] = {}
        self._joined: dict[Place, Route] = {}
        self._moves: dict[Place, dict[Place, tuple[float, ...]]] = {}

    @property
    def best(self) -> dict[Place, Route]:
        return self._joined if self.joinable else self._played

    def learn(self, walk: Walk) -> None:
        if walk.maze != self.maze:
            return
        draws, before = walk.game.drawn(), walk.draws_before
        for index, place in walk.known:
            if place not in self.maze.exits and (place not in self._played or index < self._played[place].frames):
                self._played[place] = Route(draws[: before[index]], index)
        for (start, end), index in walk.steps.items():
            if start != end and end not in self.maze.exits:
                self._moves.setdefault(start, {}).setdefault(end, draws[before[index - 1] : before[index]])
        self._join()

    def _join(self) -> None:
        self._joined = dict(self._played)
        waiting = sorted(self._joined, key=lambda place: self._joined[place].frames)
        for start in waiting:
            for end, draws in self._moves.get(start, {}).items():
                if self._joined[start].frames + 1 < self._joined[end].frames:
                    self._joined[end] = self._joined[start].then(draws)
                    waiting.append(end)

    def to_and_fro(self, frames: int) -> Route | None:
        """A route that keeps the robot going between two places, for about so many frames."""
        for start, route in self.best.items():
            for end, there in self._moves.get(start, {}).items():
                back = self._moves.get(end, {}).get(start)
                if back is not None and not (self.maze.exits_beside(start) or self.maze.exits_beside(end)):
                    return route.then((there + back) * (frames // 2), frames // 2 * 2)
        return None
