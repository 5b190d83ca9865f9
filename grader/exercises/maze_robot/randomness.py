"""The `random` check: runs differ, and no direction is left out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from grader.api import Fault, tries_to_see
from grader.exercises.maze_robot.faults import FALLTHROUGH, fault
from grader.exercises.maze_robot.maze import DIRECTIONS, Maze, Place, Step, moved, named, step_between
from grader.exercises.maze_robot.walk import Ending, Walk

RANDOM = ("random",)
PROOF = tries_to_see(1 / len(DIRECTIONS))
"""No fair robot passes an open way by this often without once taking it."""
_LONG_ENOUGH = 20


class Chances:
    """What the robot did with the ways that were open to it. A way is a place and a step from it."""

    def __init__(self, walks: Iterable[Walk] = ()) -> None:
        self.taken: set[Step] = set()
        """A diagonal move or a jump counts for the directions in it: that mistake is another check's."""
        self.passed_by: Counter[tuple[Place, Step]] = Counter()
        self.examples: dict[tuple[Place, Step], tuple[Walk, int]] = {}
        for walk in walks:
            self.add(walk)

    def add(self, walk: Walk) -> None:
        for down, right in (step_between(*step) for step in walk.steps):
            self.taken |= {((down > 0) - (down < 0), 0), (0, (right > 0) - (right < 0))}
        if walk.ending is Ending.ESCAPED and walk.arrival is None and (last := walk.places[-1]):
            self.taken.update(step_between(last, way_out) for way_out in walk.maze.exits_beside(last))
        first = walk.first_free
        choices = list(zip(walk.places, walk.grids, walk.grids[1 : walk.length], strict=False))[first - 1 :]
        for choice, times in Counter(choices).items():
            place, now, then = choice
            if not place or not then.robots:
                continue
            # A robot that sees an exit may make straight for it, and a step back into a trail can't be seen.
            for near in walk.maze.exits_beside(place) or walk.maze.neighbours[place]:
                if near not in now.robots and near not in then.robots:
                    way = (place, step_between(place, near))
                    self.passed_by[way] += times
                    if way not in self.examples:
                        self.examples[way] = walk, first + choices.index(choice)

    def untaken(self) -> dict[Step, int]:
        """Each direction that was never taken, with how often it was open."""
        steps = (step for step in DIRECTIONS if step not in self.taken)
        return {step: sum(times for way, times in self.passed_by.items() if way[1] == step) for step in steps}

    def missing(self) -> list[Step]:
        return [step for step, times in self.untaken().items() if times >= PROOF]

    def refusals(self, target: Place) -> int:
        return sum(self.passed_by[moved(target, (-down, -right)), (down, right)] for down, right in DIRECTIONS)

    def refused_doors(self, maze: Maze, visited: set[Place]) -> list[Place]:
        """The open places that stand between the robot and the exits, if it provably enters none of them."""
        rest = Maze(maze.height, maze.width, maze.walls | (visited - maze.exits), maze.exits)
        doors = sorted({near for place in visited for near in maze.neighbours[place]} & rest.steps_to_exit.keys())
        return doors if all(self.refusals(door) >= PROOF for door in doors) else []


def same_walk(walks: Sequence[Walk]) -> Fault | None:
    """The fault, if these unsteered games show the same frames, each for as long as we let it run."""
    films = [[grid.cells for grid in walk.grids] for walk in walks]
    longest = max(films, key=len, default=[])
    ended = {len(walk.frames) for walk in walks if walk.stopped or walk.game.error}
    if len(walks) < 2 or ended - {len(longest)} or any(film != longest[: len(film)] for film in films):
        return None
    reason = f"It was run {len(walks)} times, and took exactly the same walk each time."
    return fault("not-random", RANDOM, walks[0], min(walks[0].length - 1, 15), {"reason": reason}, pictured=True)


def random_faults(walks: Sequence[Walk], chances: Chances) -> Iterator[Fault]:
    long = [walk for walk in walks if walk.length >= _LONG_ENOUGH and len(walk.known) == walk.length]
    headings = {walk: {step_between(*step) for step in walk.steps} - {(0, 0)} for walk in long}
    if same := same_walk([walk for walk in walks if not walk.game.plan.draws and walk.frames]):
        yield same
    elif len(long) > 3 and max(map(len, headings.values())) == 1 and len(set().union(*headings.values())) > 1:
        walk = next(walk for walk in long if headings[walk])
        reason = "In each game it keeps to one direction, and never tries another."
        yield fault("not-random", RANDOM, walk, _LONG_ENOUGH - 1, {"reason": reason}, pictured=True, kind="not-redrawn")
    else:
        for step in chances.missing()[:1]:
            for (place, way), (walk, frame) in chances.examples.items():
                if way == step:
                    values = {"direction": DIRECTIONS[step], "count": chances.untaken()[step], "cell": named(place)}
                    yield fault("direction-missing", RANDOM, walk, frame, values, pictured=True, causes=FALLTHROUGH)
