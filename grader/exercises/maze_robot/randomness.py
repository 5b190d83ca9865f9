"""The `random` check: runs differ, and no direction is left out."""

from collections.abc import Iterator, Sequence

from grader.exercises.maze_robot.chances import Chances
from grader.exercises.maze_robot.faults import FALLTHROUGH, Fault
from grader.exercises.maze_robot.maze import DIRECTIONS, named, step_between
from grader.exercises.maze_robot.moves import has_moved
from grader.exercises.maze_robot.walk import Walk

RANDOM = ("random",)
_LONG_ENOUGH = 30


def all_alike(walks: Sequence[Walk]) -> bool:
    """Whether unsteered games show the same frames, each for as long as we let it run."""
    films = [[frame.grid.cells for frame in walk.frames] for walk in walks]
    longest = max(films, key=len)
    ended = {len(walk.frames) for walk in walks if walk.stopped or walk.game.error}
    return ended <= {len(longest)} and all(film == longest[: len(film)] for film in films)


def same_walk(walk: Walk, count: int) -> Fault:
    reason = f"It was run {count} times, and took exactly the same walk each time."
    return Fault("not-random", RANDOM, walk, min(walk.length - 1, 15), {"reason": reason}, pictured=True)


def random_faults(walks: Sequence[Walk], chances: Chances) -> Iterator[Fault]:
    if not has_moved(walks):
        return
    unsteered = [walk for walk in walks if not walk.game.plan.draws and walk.frames]
    if len(unsteered) > 1 and all_alike(unsteered):
        yield same_walk(unsteered[0], len(unsteered))
        return

    long = [walk for walk in walks if walk.length >= _LONG_ENOUGH and len(walk.known) == walk.length]
    if (
        len(long) > 3
        and all(len(_headings(walk)) <= 1 for walk in long)
        and len(set().union(*map(_headings, long))) > 1
    ):
        walk = max(long, key=lambda walk: len(_headings(walk)))
        reason = "In each game it keeps to one direction, and never tries another."
        yield Fault("not-random", RANDOM, walk, _LONG_ENOUGH - 1, {"reason": reason}, pictured=True)
        return

    for step in chances.missing()[:1]:
        examples = ((way[0], *example) for way, example in chances.examples.items() if way[1] == step)
        place, walk, frame = min(examples, key=lambda example: example[2])
        values = {"direction": DIRECTIONS[step], "count": chances.untaken()[step], "cell": named(place)}
        yield Fault("direction-missing", RANDOM, walk, frame, values, pictured=True, causes=FALLTHROUGH)


def _headings(walk: Walk) -> set[tuple[int, int]]:
    return {step_between(start, end) for _, start, end in walk.steps() if start != end}
