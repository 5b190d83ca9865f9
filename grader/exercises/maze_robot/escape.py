"""The `escape` check: an exit can be reached, and the game ends there and nowhere else."""

from collections.abc import Iterator, Sequence

from grader.api import End, Fault, is_yes_or_no, offers_another_game
from grader.exercises.maze_robot.faults import STRING_IDENTITY, fault
from grader.exercises.maze_robot.maze import Place, apart, moved, named, step_between
from grader.exercises.maze_robot.moves import has_moved
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.randomness import Chances
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Ending, Walk

ESCAPE = ("escape",)


def escape_faults(player: Player, rules: Rules) -> Iterator[Fault]:
    begun = [walk for walk in player.walks if walk.known]
    yield from ending_faults(begun)
    if not has_moved(begun) and all(walk.stopped for walk in begun):
        yield from (_ends_early(walk) for walk in begun[:1] if walk.ending is not Ending.ESCAPED and walk.maze.exits)
    yield from _shut_in(begun, rules)
    yield from _plays_again(player)


def ending_faults(walks: Sequence[Walk]) -> Iterator[Fault]:
    # The last, unseen move may be a wrong one of a kind that only other games show.
    strides = {step_between(*step) for walk in walks for step in walk.steps}
    vanishes = any(
        not absence.is_blink and (absence.after or not walk.maze.exits_beside(absence.before))
        for walk in walks
        for absence in walk.absences
    )
    never_ends = not any(walk.ending is Ending.ESCAPED for walk in walks)
    for walk in walks:
        # One that vanishes elsewhere too may have left the grid beside the exit.
        is_seen = not vanishes or walk.grids[walk.length - 1].robots
        if walk.ending is Ending.OVERRAN and is_seen:
            way_out = walk.known[-1][1]
            later = range(walk.length, len(walk.frames))
            frame = next((index for index in later if walk.places[index] != way_out), walk.length)
            # If the exit is still there and never works, the test for it may be what is wrong.
            causes = STRING_IDENTITY if never_ends and way_out in walk.grids[frame].exits else ()
            yield _goes_on(walk, frame, way_out, shown=frame - walk.length + 3, causes=causes)
        elif walk.ending is Ending.BROKE and walk.arrival is not None and is_seen:
            # An index error here comes from a move beyond the exit, and an endless output from not stopping.
            error, way_out = walk.game.error, walk.known[-1][1]
            went_on = (error and "Index" in error.kind and walk.maze.ways_off(way_out)) or walk.game.limit == "output"
            yield _goes_on(walk, len(walk.frames), way_out) if went_on else _crashes(walk)
        elif walk.ending is Ending.EARLY and walk.maze.exits:
            in_reach = {moved(robot, stride) for robot in walk.grids[-1].robots for stride in strides}
            if not in_reach & walk.maze.exits:
                yield _ends_early(walk)


def refusal_faults(walks: Sequence[Walk], chances: Chances, rules: Rules) -> Iterator[Fault]:
    """The way out is open, but there is a cell on it that the robot will not enter."""
    walks = [walk for walk in walks if walk.known]
    if not walks or any(map(_got_out, walks)):
        return
    maze = walks[0].maze
    own = [walk for walk in walks if walk.maze == maze]
    if broken := [walk for walk in own if walk.game.broke]:
        # The step onto the exit may be the very thing that breaks the program.
        yield from map(_crashes, broken if all(maze.exits_beside(walk.known[-1][1]) for walk in broken) else ())
        return
    doors = chances.refused_doors(maze, set().union(*(walk.visited for walk in own)))
    ways = [
        way for way in chances.examples if moved(*way) in doors and (way[1] in chances.taken or not chances.missing())
    ]
    for way in sorted(ways, key=lambda way: chances.examples[way][1])[:1]:
        door = moved(*way)
        if door in maze.exits and (announced := _announced_escape(own, way[0], rules)):
            yield _goes_on(*announced, door)
            return
        what = f"the {rules.exit}" if door in maze.exits else "the open cell"
        reason = f"It stood beside {what} on {named(door)} {chances.refusals(door)} times, and never stepped onto it."
        yield _no_way_out(*chances.examples[way], door, reason)


def _announced_escape(walks: Sequence[Walk], beside_exit: Place, rules: Rules) -> tuple[Walk, int] | None:
    """A frame that follows words of escape, where an ordinary frame follows none."""
    for walk in (walk for walk in walks if len(walk.frames) > 2 and not rules.escape_words.search(walk.gaps[2])):
        for index, place in walk.known[:-1]:
            if place == beside_exit and rules.escape_words.search(walk.gaps[index + 1]):
                return walk, index + 1
    return None


def _shut_in(walks: Sequence[Walk], rules: Rules) -> Iterator[Fault]:
    # A robot may be covering the exit in one game, and only that game lacks it.
    exits = {(walk.maze.walls, place) for walk in walks for place in walk.maze.exits}
    for walk in walks:
        maze, start = walk.maze, walk.known[0][1]
        if maze.has_way_out(start) or (maze.walls, start) in exits:
            continue
        # A robot that cuts corners may get out of a closed maze, and then the maze is not its mistake.
        room = maze.spread([start])
        if any(_got_out(other) and other.maze == maze and other.known[0][1] in room for other in walks):
            continue
        if maze.exits:
            reason = f"Walls stand between the robot, on {named(start)}, and every {rules.exit}."
            yield _no_way_out(walk, 0, start, reason)
        elif not walk.stopped or len(walk.frames) > 2:
            yield _no_way_out(walk, 0, start, f"The maze has no {rules.exit}.")


def _plays_again(player: Player) -> Iterator[Fault]:
    """Whether "Play again?" takes no for an answer."""
    asking = [walk for walk in player.walks if walk.ending is Ending.ESCAPED and walk.game.end is End.WAITING]
    for walk in sorted(asking, key=lambda walk: walk.length)[:1]:
        if offers_another_game(walk.gaps[-1]) and is_yes_or_no(walk.gaps[-1]):
            declined = player.decline(walk)
            if len(declined.frames) > len(walk.frames) + 1:
                way_out = min(walk.maze.exits, key=lambda place: apart(place, walk.known[-1][1]))
                values = {"cell": named(way_out)}
                yield fault("keeps-playing", ESCAPE, declined, len(walk.frames), values, causes=STRING_IDENTITY)


def _got_out(walk: Walk) -> bool:
    return walk.ending is Ending.ESCAPED or walk.arrival is not None


def _goes_on(walk: Walk, frame: int, way_out: Place, shown: int = 2, causes: Sequence[str] = ()) -> Fault:
    values = {"cell": named(way_out)}
    return fault("keeps-playing", ESCAPE, walk, frame, values, shown=shown, pictured=True, causes=causes)


def _ends_early(walk: Walk) -> Fault:
    values = {"count": len(walk.frames), "cell": named(walk.known[-1][1])}
    return fault("ends-early", ESCAPE, walk, len(walk.frames), values, shown=1, pictured=True)


def _no_way_out(walk: Walk, frame: int, place: Place, reason: str) -> Fault:
    return fault("no-way-out", ESCAPE, walk, frame, {"reason": reason, "cell": named(place)}, pictured=True)


def _crashes(walk: Walk) -> Fault:
    return fault("crash", ESCAPE, walk, len(walk.frames))
