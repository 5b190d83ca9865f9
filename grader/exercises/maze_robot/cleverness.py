"""Whether a robot needs at most a given share of a random walk's moves, decided on as few games as will do.

A random walk's length is spread about as widely as an exponential, so a few short games prove little. The
bonus also takes proof that the robot does not choose its ways as a random walk does.
"""

import math
from collections import Counter
from statistics import fmean, stdev

from grader.exercises.maze_robot.maze import Place
from grader.exercises.maze_robot.walk import Walk

_FEWEST_GAMES = 12
_MOST_GAMES = 200
_MOST_FRAMES = 30_000
_SURE = 5.5
"""Standard deviations: chance goes this far once in 25 million times."""
_MOVES_TO_SHOW_A_HABIT = 3000


class _Habit:
    """How much more often the robot took a kind of way than a random walk would have."""

    def __init__(self) -> None:
        self._excess = 0.0
        self._variance = 0.0

    def add(self, taken: bool, chance: float) -> None:
        self._excess += taken - chance
        self._variance += chance * (1 - chance)

    @property
    def strength(self) -> float:
        return abs(self._excess) / math.sqrt(self._variance + 1)


class Tally:
    def __init__(self, share: float) -> None:
        self._share = share
        self._moves: list[int] = []
        self._expected: list[float] = []
        self._paths: set[tuple[Place, ...]] = set()
        self._frames = 0
        self._turning_back, self._least_visited, self._nearer, self._seeing_exit = (_Habit() for _ in range(4))

    @property
    def average(self) -> float:
        return fmean(self._moves)

    @property
    def expected(self) -> float:
        return fmean(self._expected)

    def add(self, walk: Walk) -> None:
        """Take in a game in which the robot got out."""
        places = [place for _, place in walk.known]
        path = tuple(place for index, place in enumerate(places) if not index or place != places[index - 1])
        means = walk.maze.random_walk
        start = next((index for index, place in enumerate(path) if means.get(place)), len(path) - 1)
        # With a trail the moves back into it can't be seen, so every frame counts.
        seen = len(path) - start if len(places) == walk.length else walk.length
        self._moves.append(seen - (walk.arrival is not None))
        self._expected.append(max(means.get(path[start], 1), 1))
        self._frames += len(walk.frames)
        self._paths.add(path)
        if len(places) == walk.length:
            self._watch(walk, path)

    def verdict(self) -> bool | None:
        """None while more games are needed."""
        games = len(self._moves)
        ratio = self.average / self.expected
        spent = games >= _MOST_GAMES or self._frames >= _MOST_FRAMES
        if games < _FEWEST_GAMES and not spent:
            return None
        if len(self._paths) == 1 and games > 2:
            return ratio <= self._share

        habit = max(h.strength for h in (self._turning_back, self._least_visited, self._nearer, self._seeing_exit))
        misses = [moves - ratio * mean for moves, mean in zip(self._moves, self._expected, strict=True)]
        error = stdev(misses) / self.expected / math.sqrt(games) if games > 1 else 0
        # A walk that is no better than random does this well with a chance below e to the minus this.
        evidence = games * (ratio - 1 - math.log(max(ratio, 0.001))) if ratio < 1 else 0
        if ratio <= self._share and evidence >= (8 if habit >= _SURE else 18):
            return True
        if spent:
            # Doubt goes to the student, and a robot that only lacks proof gets as long again to give it.
            may_be_fast = habit >= _SURE and ratio - 1.5 * error <= self._share
            if not may_be_fast or evidence >= 4:
                return may_be_fast
            return None if games < _MOST_GAMES and self._frames < 2 * _MOST_FRAMES else False
        aimless = habit < 3.5 and sum(self._moves) >= _MOVES_TO_SHOW_A_HABIT
        return False if ratio > self._share and (aimless or ratio - 4 * error > self._share) else None

    def _watch(self, walk: Walk, path: tuple[Place, ...]) -> None:
        maze = walk.maze
        visits: Counter[Place] = Counter()
        for index, place in enumerate(path[:-1]):
            visits[place] += 1
            ways = maze.neighbours.get(place, [])
            if len(ways) < 2 or place not in maze.steps_to_exit:
                continue
            fewest = min(visits[near] for near in ways)
            for habit, kind in (
                (self._turning_back, path[max(index - 1, 0) : index]),
                (self._least_visited, [near for near in ways if visits[near] == fewest]),
                (
                    self._nearer,
                    [near for near in ways if maze.steps_to_exit[near] < maze.steps_to_exit[place]],
                ),
                (self._seeing_exit, maze.exits_beside(place)),
            ):
                habit.add(path[index + 1] in kind, len(kind) / len(ways))
        if walk.arrival is None and (exits := maze.exits_beside(path[-1])):
            self._seeing_exit.add(True, len(exits) / len(maze.neighbours[path[-1]]))
