"""The `moves` check: one cell at a time, on the grid, and never into a wall."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.api import numbers_in
from grader.exercises.maze_robot.faults import FALLTHROUGH, STRING_IDENTITY, Fault
from grader.exercises.maze_robot.grid import Grid
from grader.exercises.maze_robot.maze import DIRECTIONS, Place, apart, moved, named, step_between
from grader.exercises.maze_robot.walk import Absence, Walk

MOVES = ("moves",)
_LONG_ABSENCE = 25
"""A robot that is only hidden while its way is blocked is back sooner."""
_STILL_FRAMES = 100


def has_moved(walks: Sequence[Walk]) -> bool:
    return any(len({frame.grid.robots for frame in walk.frames if frame.grid.robots}) > 1 for walk in walks)


def move_faults(walks: Sequence[Walk]) -> Iterator[Fault]:
    bad_steps = [fault for walk in walks for fault in _bad_steps(walk)]
    # A wall test that never holds, as with `==` on strings, lets the robot through on every side.
    sides = {
        step_between(start, end)
        for fault in bad_steps
        for _, start, end in fault.walk.steps()
        if end in fault.walk.maze.walls and start not in fault.walk.maze.walls
    }
    for fault in bad_steps:
        is_blind = fault.finding == "through-walls" and sides >= DIRECTIONS.keys()
        yield replace(fault, causes=STRING_IDENTITY) if is_blind else fault
    yield from _index_errors(walks)
    yield from strayed(walks)
    if not has_moved(walks):
        for walk in walks:
            if len(walk.frames) >= _STILL_FRAMES and walk.known:
                values = {"cell": named(walk.known[0][1])}
                yield Fault("robot-still", MOVES, walk, 2, values, shown=3, causes=(*STRING_IDENTITY, *FALLTHROUGH))


def _bad_steps(walk: Walk) -> Iterator[Fault]:
    """Up to the first one: what follows it may be its consequence."""
    compared: set[Grid] = set()
    for index, place in walk.known:
        start = walk.places[index - 1] if index else None
        if start is None and index and (trail := walk.frames[index - 1].grid.robots):
            start = min(trail, key=lambda old: apart(old, place))
        if start and start != place and (fault := _bad_step(walk, index, start, place)):
            yield fault
            return
        grid = walk.frames[index].grid
        if grid not in compared and grid.uneven_row is None and len(grid.cells) == walk.maze.height:
            compared.add(grid)
            first = walk.frames[0].grid
            if first.uneven_row is None and (changed := (grid.walls ^ first.walls) - grid.robots - first.robots):
                at = min(changed)
                values = {"cell": named(at), "change": "appeared" if at in grid.walls else "gone"}
                yield Fault("walls-change", MOVES, walk, index, values)
                return


def _bad_step(walk: Walk, index: int, start: Place, end: Place) -> Fault | None:
    maze = walk.maze
    down, right = step = step_between(start, end)
    values = {"cell": named(start), "to": named(end)}
    if step in ((maze.height - 1, 0), (1 - maze.height, 0), (0, maze.width - 1), (0, 1 - maze.width)):
        finding, values["reason"] = "off-grid", f"it came back in on the far side, on {named(end)}"
    elif abs(down) == abs(right) == 1:
        finding = "diagonal-move"
    elif step not in DIRECTIONS:
        finding = "robot-jumps"
    elif end in maze.walls and end in walk.frames[index - 1].grid.walls:
        finding, values["reason"] = "through-walls", f"went {DIRECTIONS[step]}, into the wall on {named(end)}"
    else:
        return None
    causes = () if finding == "off-grid" else FALLTHROUGH
    return Fault(finding, MOVES, walk, index, values, pictured=True, wrong_step=True, causes=causes)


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
        if (error.message, error.frames) not in inland and _names_edge(error.message, walk):
            values = {"cell": named(last), "reason": "the program used a cell beyond that edge, and crashed"}
            ways = walk.maze.ways_off(last)
            towards = ways[0] if len(ways) == 1 else None
            end = len(walk.frames)
            yield Fault("off-grid", ("runs", *MOVES), walk, end, values, 1, pictured=True, towards=towards)


def _names_edge(message: str, walk: Walk) -> bool:
    """Java's message has the index and the length, and so can rule the grid out. Python's has neither."""
    numbers = numbers_in(message)
    return not numbers or numbers[0] in (-1, walk.maze.height, walk.maze.width)


def strayed(walks: Sequence[Walk]) -> Iterator[Fault]:
    """A robot that vanishes, and does not carry on from where it was, has gone where it is not drawn."""
    gone = [(walk, absence) for walk in walks for absence in walk.absences[:1] if _has_strayed(walk, absence)]
    inland = [(walk, absence) for walk, absence in gone if not walk.maze.ways_off(absence.before)]
    for walk, absence in inland or gone:
        values = {"cell": named(absence.before)}
        if inland:
            steps = [step for step in DIRECTIONS if moved(absence.before, step) in walk.maze.walls]
            finding, values["reason"] = (
                "through-walls",
                "vanished: it went into a wall, which is drawn over it",
            )
        else:
            steps = walk.maze.ways_off(absence.before)
            finding, values["reason"] = "off-grid", "it stepped over that edge, and is not in the next frame"
        # One that only hides while it is blocked turns up next door, every time.
        if steps and (absence.after or not inland):
            checks = ("display", *MOVES)
            towards = steps[0] if len(steps) == 1 else None
            yield Fault(finding, checks, walk, absence.first, values, pictured=True, towards=towards)


def _has_strayed(walk: Walk, absence: Absence) -> bool:
    if absence.first >= walk.length or absence.is_blink:
        return False
    return absence.after is not None or absence.length >= _LONG_ABSENCE or walk.game.broke
