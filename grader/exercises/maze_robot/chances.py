"""What the robot did with the ways that were open to it."""

from collections import Counter
from collections.abc import Iterable

from grader.exercises.maze_robot.maze import DIRECTIONS, Place, Step, moved, step_between
from grader.exercises.maze_robot.walk import Ending, Walk

PROOF = 60
"""A fair robot passes an open way by this often, without once taking it, in one case out of 30 million."""


class Chances:
    def __init__(self, walks: Iterable[Walk] = ()) -> None:
        self.taken: set[Step] = set()
        """A diagonal move or a jump counts for the directions in it: that mistake is another check's."""
        self.passed_by: Counter[tuple[Place, Step]] = Counter()
        self.examples: dict[tuple[Place, Step], tuple[Walk, int]] = {}
        for walk in walks:
            self.add(walk)

    def add(self, walk: Walk) -> None:
        maze = walk.maze
        for _, start, end in walk.steps():
            down, right = step_between(start, end)
            self.taken |= {((down > 0) - (down < 0), 0), (0, (right > 0) - (right < 0))}
        if walk.ending is Ending.ESCAPED and walk.arrival is None and (last := walk.places[-1]):
            self.taken.update(step_between(last, way_out) for way_out in maze.exits_beside(last))

        for index, place in walk.known:
            if index + 1 >= walk.length or index + 1 < walk.first_free or not maze.inside(place):
                continue
            now, then = walk.frames[index].grid.robots, walk.frames[index + 1].grid.robots
            # A robot that sees an exit may make straight for it, and a step back into a trail can't be seen.
            for near in maze.exits_beside(place) or maze.neighbours[place]:
                if near not in now and near not in then and then:
                    way = (place, step_between(place, near))
                    self.passed_by[way] += 1
                    self.examples.setdefault(way, (walk, index + 1))

    def untaken(self) -> dict[Step, int]:
        """Each direction that was never taken, with how often it was open."""
        counts = dict.fromkeys((step for step in DIRECTIONS if step not in self.taken), 0)
        for (_, step), count in self.passed_by.items():
            if step in counts:
                counts[step] += count
        return counts

    def missing(self) -> list[Step]:
        return [step for step, count in self.untaken().items() if count >= PROOF]

    def refusals(self, target: Place) -> int:
        return sum(self.passed_by[moved(target, (-down, -right)), (down, right)] for down, right in DIRECTIONS)
