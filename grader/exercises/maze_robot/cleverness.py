"""Whether a robot needs at most a given share of a random walk's moves, decided on as few games as will do.

A random walk's length is spread about as widely as an exponential, so a few short games prove little. The
bonus also takes proof that the robot does not choose its ways as a random walk does.
"""

import math
from collections import Counter, defaultdict
from itertools import groupby
from statistics import fmean, stdev

from grader.exercises.maze_robot.maze import Maze, Place
from grader.exercises.maze_robot.walk import Walk

_FEWEST_GAMES = 12
_MOST_GAMES = 200
_MOST_FRAMES = 30_000
_SURE = 5.5
"""Standard deviations: chance goes this far once in 25 million times."""
_MOVES_TO_SHOW_A_HABIT = 3000


class Tally:
    def __init__(self, share: float) -> None:
        self._share = share
        self._moves: list[int] = []
        self._expected: list[float] = []
        self._paths: set[tuple[Place, ...]] = set()
        self._frames = self._draws = 0
        self._excess: dict[str, float] = defaultdict(float)
        """How much more often the robot took each kind of way than a random walk would have."""
        self._variance: dict[str, float] = defaultdict(lambda: 1.0)

    @property
    def average(self) -> float:
        return fmean(self._moves)

    @property
    def expected(self) -> float:
        return fmean(self._expected)

    @property
    def is_fast(self) -> bool:
        return self.average <= self._share * self.expected

    def add(self, walk: Walk) -> None:
        """Take in a game in which the robot got out."""
        path = tuple(place for place, _ in groupby(place for _, place in walk.known))
        means = walk.maze.random_walk
        start = next((index for index, place in enumerate(path) if means.get(place)), len(path) - 1)
        # With a trail the moves back into it can't be seen, so every frame counts.
        is_seen = len(walk.known) == walk.length
        self._moves.append((len(path) - start if is_seen else walk.length) - (walk.arrival is not None))
        self._expected.append(max(means.get(path[start], 1), 1))
        self._frames += len(walk.frames)
        self._draws += len(walk.game.draws)
        self._paths.add(path)
        if is_seen:
            self._watch(walk.maze, path)

    def verdict(self) -> bool | None:
        """Whether the bonus is earned, or None while more games are needed."""
        games, ratio = len(self._moves), self.average / self.expected
        spent = games >= _MOST_GAMES or self._frames >= _MOST_FRAMES
        if len(self._paths) == 1 and games > 2 and (spent or games >= _FEWEST_GAMES or not self._draws):
            return self.is_fast
        if games < _FEWEST_GAMES and not spent:
            return None

        habit = max((abs(excess) / math.sqrt(self._variance[way]) for way, excess in self._excess.items()), default=0)
        misses = [moves - ratio * mean for moves, mean in zip(self._moves, self._expected, strict=True)]
        error = stdev(misses) / self.expected / math.sqrt(games) if games > 1 else 0
        # A walk that is no better than random does this well with a chance below e to the minus this.
        evidence = games * (ratio - 1 - math.log(max(ratio, 0.001))) if ratio < 1 else 0
        if self.is_fast and evidence >= (8 if habit >= _SURE else 18):
            return True
        if spent:
            # Doubt goes to the student, and a robot that only lacks proof gets as long again to give it.
            may_be_fast = habit >= _SURE and ratio - 1.5 * error <= self._share
            if not may_be_fast or evidence >= 4:
                return may_be_fast
            return None if games < _MOST_GAMES and self._frames < 2 * _MOST_FRAMES else False
        aimless = habit < 3.5 and sum(self._moves) >= _MOVES_TO_SHOW_A_HABIT
        return False if not self.is_fast and (aimless or ratio - 4 * error > self._share) else None

    def _watch(self, maze: Maze, path: tuple[Place, ...]) -> None:
        visits: Counter[Place] = Counter()
        # A game may end without the frame on the exit.
        for index, (place, taken) in enumerate(zip(path, [*path[1:], *maze.exits_beside(path[-1])[:1]], strict=False)):
            visits[place] += 1
            ways = maze.neighbours[place]
            if len(ways) < 2 or not maze.steps_to_exit.get(place):
                continue
            fewest = min(visits[near] for near in ways)
            kinds = {
                "back": path[max(index - 1, 0) : index],
                "least visited": [near for near in ways if visits[near] == fewest],
                "nearer": [near for near in ways if maze.steps_to_exit[near] < maze.steps_to_exit[place]],
                "exit": maze.exits_beside(place),
            }
            for kind, own in kinds.items():
                chance = len(own) / len(ways)
                self._excess[kind] += (taken in own) - chance
                self._variance[kind] += chance * (1 - chance)
