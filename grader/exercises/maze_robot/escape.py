"""The `escape` check: an exit can be reached, and the game ends there and nowhere else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.api import End
from grader.exercises.maze_robot.chances import Chances
from grader.exercises.maze_robot.faults import STRING_IDENTITY, Fault
from grader.exercises.maze_robot.maze import Maze, Place, apart, moved, named, step_between
from grader.exercises.maze_robot.moves import has_moved
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.steering import refused_places
from grader.exercises.maze_robot.walk import Ending, Walk

ESCAPE = ("escape",)


def escape_faults(walks: Sequence[Walk], rules: Rules) -> Iterator[Fault]:
    begun = [walk for walk in walks if walk.known]
    yield from ending_faults(begun)
    if not has_moved(begun) and all(walk.stopped for walk in begun):
        yield from (_ends_early(walk) for walk in begun[:1] if walk.ending is not Ending.ESCAPED and walk.maze.exits)
    yield from _shut_in(begun, rules)


def ending_faults(walks: Sequence[Walk]) -> Iterator[Fault]:
    # The last, unseen move may be a wrong one of a kind that only other games show.
    strides = {step_between(start, end) for walk in walks for _, start, end in walk.steps()}
    vanishes = any(not absence.is_blink and absence.after for walk in walks for absence in walk.absences)
    never_ends = not any(walk.ending is Ending.ESCAPED for walk in walks)
    for walk in walks:
        if walk.ending is Ending.OVERRAN and walk.arrival is not None:
            if vanishes and not walk.frames[walk.arrival].grid.robots:
                continue
            values = {"cell": named(walk.known[-1][1])}
            later = range(walk.length, len(walk.frames))
            frame = next((index for index in later if walk.places[index] != walk.known[-1][1]), walk.length)
            # If the exit is still there and never works, the test for it may be what is wrong.
            is_unseen = never_ends and walk.known[-1][1] in walk.frames[frame].grid.exits
            fault = Fault(
                "keeps-playing", ESCAPE, walk, frame, values, frame - walk.arrival + 2, pictured=True, wrong_step=True
            )
            yield replace(fault, causes=STRING_IDENTITY) if is_unseen else fault
        elif walk.ending is Ending.BROKE and walk.arrival is not None:
            yield _broke_on_exit(walk)
        elif walk.ending is Ending.EARLY and walk.maze.exits:
            robots = walk.frames[-1].grid.robots
            if not any(moved(robot, stride) in walk.maze.exits for robot in robots for stride in strides):
                yield _ends_early(walk)


def _ends_early(walk: Walk) -> Fault:
    values = {"count": len(walk.frames), "cell": named(walk.known[-1][1])}
    return Fault("ends-early", ESCAPE, walk, len(walk.frames), values, shown=1, pictured=True)


def _broke_on_exit(walk: Walk) -> Fault:
    """An index error here comes from a move beyond the exit, and an endless output from not stopping."""
    error, place = walk.game.error, walk.known[-1][1]
    if (error and "Index" in error.kind and walk.maze.ways_off(place)) or walk.game.limit == "output":
        return Fault("keeps-playing", ESCAPE, walk, len(walk.frames), {"cell": named(place)}, pictured=True)
    return Fault("crash", ESCAPE, walk, len(walk.frames))


def _shut_in(walks: Sequence[Walk], rules: Rules) -> Iterator[Fault]:
    exits_by_walls: dict[frozenset[Place], set[Place]] = {}
    for walk in walks:
        exits_by_walls.setdefault(walk.maze.walls, set()).update(walk.maze.exits)
    # A robot that cuts corners may get out of a closed maze, and then the maze is not its mistake.
    left = {walk.maze for walk in walks if walk.ending is Ending.ESCAPED or walk.arrival is not None}
    for walk in walks:
        maze, start = walk.maze, walk.known[0][1]
        if not maze.inside(start) or maze.has_way_out(start) or start in exits_by_walls[maze.walls]:
            continue
        room = maze.spread([start])
        if maze in left and (start in maze.walls or not _keeps_to(room, walks, maze)):
            continue
        if maze.exits:
            reason = f"Walls stand between the robot, on {named(start)}, and every {rules.exit}."
        elif walk.stopped and len(walk.frames) <= 2:
            continue
        else:
            reason = f"The maze has no {rules.exit}."
        yield Fault("no-way-out", ESCAPE, walk, 0, {"reason": reason, "cell": named(start)}, pictured=True)


def _keeps_to(room: dict[Place, int], walks: Sequence[Walk], maze: Maze) -> bool:
    own = [walk for walk in walks if walk.maze == maze and walk.known[0][1] in room]
    return all(place in room and walk.ending is not Ending.ESCAPED for walk in own for _, place in walk.known)


def refusal_faults(walks: Sequence[Walk], chances: Chances, rules: Rules) -> Iterator[Fault]:
    """The way out is open, but there is a cell on it that the robot will not enter."""
    walks = [walk for walk in walks if walk.known]
    if not walks or any(walk.ending is Ending.ESCAPED or walk.arrival is not None for walk in walks):
        return
    maze = walks[0].maze
    own = [walk for walk in walks if walk.maze == maze]
    # The step onto the exit may be the very thing that breaks the program.
    broken = [walk for walk in own if walk.game.broke]
    if broken and all(maze.exits_beside(walk.known[-1][1]) for walk in broken if maze.inside(walk.known[-1][1])):
        yield from (Fault("crash", ESCAPE, walk, len(walk.frames)) for walk in broken)
    if broken:
        return
    doors = refused_places(maze, {place for walk in own for _, place in walk.known}, chances)
    ways = [way for way in chances.examples if moved(*way) in doors and way[1] in chances.taken]
    if not ways and not chances.missing():
        ways = [way for way in chances.examples if moved(*way) in doors]
    if not ways:
        return
    way = min(ways, key=lambda way: chances.examples[way][1])
    door = moved(*way)
    if door in maze.exits and (announced := _announced_escape(own, way[0], rules)):
        yield Fault("keeps-playing", ESCAPE, *announced, {"cell": named(door)}, pictured=True)
        return
    what = f"the {rules.exit}" if door in maze.exits else "the open cell"
    reason = f"It stood beside {what} on {named(door)} {chances.refusals(door)} times, and never stepped onto it."
    yield Fault("no-way-out", ESCAPE, *chances.examples[way], {"reason": reason, "cell": named(door)}, pictured=True)


def _announced_escape(walks: Sequence[Walk], beside_exit: Place, rules: Rules) -> tuple[Walk, int] | None:
    """A frame that follows words of escape, where an ordinary frame follows none."""
    for walk in walks:
        if len(walk.frames) > 2 and not rules.escape_words.search(walk.gap(2)):
            for index, start, _ in walk.steps():
                if start == beside_exit and rules.escape_words.search(walk.gap(index)):
                    return walk, index
    return None


def replay_faults(player: Player) -> Iterator[Fault]:
    """Whether "Play again?" takes no for an answer."""
    asking = [walk for walk in player.walks if walk.ending is Ending.ESCAPED and walk.game.end is End.WAITING]
    if asking and (declined := player.decline(walk := min(asking, key=lambda walk: walk.length))):
        later = [index for index, frame in enumerate(declined.frames) if frame.start >= len(walk.game.output)]
        if len(later) > 1:
            way_out = min(walk.maze.exits, key=lambda place: apart(place, walk.known[-1][1]))
            values = {"cell": named(way_out)}
            yield Fault("keeps-playing", ESCAPE, declined, later[0], values, causes=STRING_IDENTITY)
