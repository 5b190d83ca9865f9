"""A maze's geometry. A place is (row, column), counted from the top left."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

Place = tuple[int, int]
Step = tuple[int, int]

DIRECTIONS: dict[Step, str] = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def moved(place: Place, step: Step) -> Place:
    return place[0] + step[0], place[1] + step[1]


def step_between(start: Place, end: Place) -> Step:
    return end[0] - start[0], end[1] - start[1]


def apart(one: Place, other: Place) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def named(place: Place) -> str:
    return f"row {place[0]}, column {place[1]}"


@dataclass(frozen=True)
class Maze:
    height: int
    width: int
    walls: frozenset[Place]
    exits: frozenset[Place]

    def ways_off(self, place: Place) -> list[Step]:
        """The steps that would take the robot off the grid."""
        return [step for step in DIRECTIONS if moved(place, step) not in self.neighbours]

    def exits_beside(self, place: Place) -> list[Place]:
        return [near for near in self.neighbours[place] if near in self.exits]

    @cached_property
    def neighbours(self) -> dict[Place, list[Place]]:
        """For every place, a wall too, the open ones beside it."""
        places = [(row, column) for row in range(self.height) for column in range(self.width)]
        passable = set(places) - self.walls
        return {place: [near for step in DIRECTIONS if (near := moved(place, step)) in passable] for place in places}

    @cached_property
    def steps_to_exit(self) -> dict[Place, int]:
        """The shortest way out, from each open place that has one."""
        return self.spread(self.exits)

    def has_way_out(self, place: Place) -> bool:
        return any(near in self.steps_to_exit for near in (place, *self.neighbours[place]))

    def spread(self, starts: Iterable[Place]) -> dict[Place, int]:
        distances = dict.fromkeys(starts, 0)
        waiting = deque(distances)
        while waiting:
            place = waiting.popleft()
            for near in self.neighbours[place]:
                if near not in distances:
                    distances[near] = distances[place] + 1
                    waiting.append(near)
        return distances

    @cached_property
    def random_walk(self) -> dict[Place, float]:
        """The mean length of a random walk to an exit, from each open place that has a way out.

        A place's mean is 1 more than the average of its neighbours'. Those equations are solved by
        taking out one place after another, which keeps them sparse.
        """
        places = sorted(self.steps_to_exit.keys() - self.exits)
        constant = dict.fromkeys(places, 1.0)
        shares = {
            place: {near: 1 / len(self.neighbours[place]) for near in self.neighbours[place] if near in constant}
            for place in places
        }
        for place in places:
            leaves = 1 - shares[place].pop(place, 0.0)
            constant[place] /= leaves
            own = shares[place] = {near: share / leaves for near, share in shares[place].items()}
            for near in own:
                weight = shares[near].pop(place)
                constant[near] += weight * constant[place]
                for other, share in own.items():
                    shares[near][other] = shares[near].get(other, 0.0) + weight * share
        means = dict.fromkeys(self.exits, 0.0)
        for place in reversed(places):
            means[place] = constant[place] + sum(share * means[near] for near, share in shares[place].items())
        return means
