"""The `moves` check: one cell at a time, on the grid, and never into a wall."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.api import Fault, numbers_in
from grader.exercises.maze_robot.faults import FALLTHROUGH, STRING_IDENTITY, fault
from grader.exercises.maze_robot.maze import DIRECTIONS, Place, apart, moved, named, step_between
from grader.exercises.maze_robot.walk import Absence, Walk

MOVES = ("moves",)
_LONG_ABSENCE = 20
"""A robot that is only hidden while its way is blocked is back sooner."""
_STILL_FRAMES = 100


def has_moved(walks: Sequence[Walk]) -> bool:
    return any(len(walk.visited) > 1 for walk in walks)


def move_faults(walks: Sequence[Walk]) -> list[Fault]:
    # A wall test that never holds, as with `==` on strings, lets the robot through on every side.
    sides = {
        step_between(start, end)
        for walk in walks
        for start, end in walk.steps
        if end in walk.maze.walls and start not in walk.maze.walls
    }
    faults = [
        replace(bad, causes=STRING_IDENTITY) if bad.finding == "through-walls" and sides >= DIRECTIONS.keys() else bad
        for bad in map(_first_bad_step, walks)
        if bad
    ]
    faults += [*_index_errors(walks), *strayed(walks)]
    if not has_moved(walks):
        causes = (*STRING_IDENTITY, *FALLTHROUGH)
        for walk in (walk for walk in walks if len(walk.frames) >= _STILL_FRAMES and walk.known):
            faults.append(fault("robot-still", MOVES, walk, 2, _at(walk.known[0][1]), shown=3, causes=causes))
    # After a wrong move, a first frame in a wall may be its doing and not the start's.
    walled_in = [walk for walk in walks if walk.places and walk.places[0] in walk.maze.walls and not faults]
    return faults or [
        fault("starts-in-wall", MOVES, walk, away, _at(walk.known[0][1]), shown=away + 1, pictured=True)
        for walk in walled_in
        for away in [index for (start, end), index in walk.steps.items() if start != end][:1]
    ]


def only_pictures(walks: Sequence[Walk], sources: Iterable[str]) -> Fault | None:
    """Frames that are typed out in the source show nothing of how a robot would move or stop."""
    rows = {grid.lines[row] for walk in walks for grid in walk.grids for row, _ in grid.robots}
    source = "\n".join(sources)
    if len(rows) < 3 or any(walk.game.draws for walk in walks) or not all(row.strip() in source for row in rows):
        return None
    return fault("only-pictures", (*MOVES, "escape"), walks[0], min(2, len(walks[0].frames)))


def _at(place: Place, **values: str) -> dict[str, str]:
    return {"cell": named(place), **values}


def _first_bad_step(walk: Walk) -> Fault | None:
    """What follows the first may be its consequence."""
    seen = set()
    for index, place in walk.known:
        first, before, grid = walk.grids[0], walk.grids[index - 1], walk.grids[index]
        if not index or (before, grid) in seen:
            continue
        seen.add((before, grid))
        start = walk.places[index - 1] or min(before.robots, key=lambda old: apart(old, place), default=place)
        if start != place and (bad := _bad_step(walk, index, start, place)):
            return bad
        is_comparable = first.uneven_row is None and grid.uneven_row is None and len(grid.cells) == walk.maze.height
        if is_comparable and (changed := (grid.walls ^ first.walls) - grid.robots - first.robots):
            values = _at(min(changed), change="appeared" if min(changed) in grid.walls else "gone")
            return fault("walls-change", MOVES, walk, index, values)
    return None


def _bad_step(walk: Walk, index: int, start: Place, end: Place) -> Fault | None:
    maze = walk.maze
    down, right = step = step_between(start, end)
    values = _at(start, to=named(end))
    if step in ((maze.height - 1, 0), (1 - maze.height, 0), (0, maze.width - 1), (0, 1 - maze.width)):
        finding, values["reason"] = "off-grid", f"it came back in on the far side, on {named(end)}"
    elif abs(down) == abs(right) == 1:
        finding = "diagonal-move"
    elif step not in DIRECTIONS:
        finding = "robot-jumps"
    elif end in maze.walls and end in walk.grids[index - 1].walls:
        finding, values["reason"] = "through-walls", f"went {DIRECTIONS[step]}, into the wall on {named(end)}"
    else:
        return None
    return fault(finding, MOVES, walk, index, values, pictured=True, causes=FALLTHROUGH * (finding != "off-grid"))


def _index_errors(walks: Sequence[Walk]) -> Iterator[Fault]:
    """An index error counts as a step off the grid if it only ever happens at the edge."""
    crashes = [
        (walk, error, last)
        for walk in walks
        if (error := walk.game.error) and "Index" in error.kind and walk.arrival is None
        if walk.places and (last := walk.places[-1])
    ]
    inland = {(error.message, error.frames) for walk, error, last in crashes if not walk.maze.ways_off(last)}
    for walk, error, last in crashes:
        # The message may rule the grid out, by its index or by speaking of an empty list.
        indexes = numbers_in(error.message)
        names_edge = indexes[0] in (-1, walk.maze.height, walk.maze.width) if indexes else "empty" not in error.message
        if names_edge and (error.message, error.frames) not in inland:
            values = _at(last, reason="the program used a cell beyond that edge, and crashed")
            end, ways = len(walk.frames), walk.maze.ways_off(last)
            yield fault("off-grid", ("runs", *MOVES), walk, end, values, shown=1, pictured=True, towards=ways)


def strayed(walks: Sequence[Walk]) -> Iterator[Fault]:
    """A robot that vanishes, and does not carry on from where it was, has gone where it is not drawn."""
    gone = [(walk, absence) for walk in walks for absence in walk.absences[:1] if _has_strayed(walk, absence)]
    inland = [(walk, absence) for walk, absence in gone if not walk.maze.ways_off(absence.before)]
    for walk, absence in inland or gone:
        if inland:
            steps = [step for step in DIRECTIONS if moved(absence.before, step) in walk.maze.walls]
            finding, reason = "through-walls", "vanished: it went into a wall, which is drawn over it"
        else:
            steps = walk.maze.ways_off(absence.before)
            finding, reason = "off-grid", "it stepped over that edge, and is not in the next frame"
        # One that only hides while it is blocked turns up next door, every time.
        if steps and (absence.after or not inland):
            values = _at(absence.before, reason=reason)
            yield fault(finding, ("display", *MOVES), walk, absence.first, values, pictured=True, towards=steps)


def _has_strayed(walk: Walk, absence: Absence) -> bool:
    if absence.first >= walk.length or absence.is_blink:
        return False
    return absence.after is not None or absence.length >= _LONG_ABSENCE or walk.game.broke
