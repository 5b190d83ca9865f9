"""The `display` check: size, symbols, and exactly one robot."""

from collections.abc import Iterator, Sequence

from grader.api import Fault
from grader.exercises.maze_robot.faults import FALLTHROUGH, STRING_IDENTITY, fault
from grader.exercises.maze_robot.moves import strayed
from grader.exercises.maze_robot.reader import Reader
from grader.exercises.maze_robot.rules import FLOOR, Rules
from grader.exercises.maze_robot.walk import Grid, Walk

DISPLAY = ("display",)


def display_faults(walks: Sequence[Walk], reader: Reader, rules: Rules) -> Iterator[Fault]:
    if not reader.shows_maze:
        if not any(walk.game.broke for walk in walks):
            yield fault("no-maze", DISPLAY, walks[0], min(1, len(walks[0].frames)), causes=STRING_IDENTITY)
        return
    # A robot that vanishes into a wall or off the grid is the business of `moves`.
    is_astray = any(strayed(walks))
    seen: set[Grid] = set()
    for walk in sorted((walk for walk in walks if walk.frames), key=lambda walk: len(walk.game.plan.draws)):
        for index, grid in enumerate(walk.grids[: walk.length]):
            if grid not in seen and not _is_closing_picture(walk, index, rules):
                seen.add(grid)
                for finding, values in _misdrawn(grid, reader, rules):
                    causes = FALLTHROUGH if finding in ("uneven-row", "robot-symbol") else ()
                    shown = 2 if finding == "robot-trail" else 1
                    yield fault(finding, DISPLAY, walk, index, values, shown=shown, causes=causes)
        if not reader.shows_robot and not reader.is_ragged:
            yield fault("robot-missing", DISPLAY, walk, 0)
        elif walk.absences and walk.absences[0].first < walk.length and not is_astray:
            yield fault("robot-missing", DISPLAY, walk, walk.absences[0].first)
        if len(walk.frames) > 2 and walk.gaps[2][:1].strip():
            reason = "the last row has no line end, so that the next words run into it"
            yield fault("wrong-spacing", DISPLAY, walk, 1, {"reason": reason}, shown=1, half=True)


def _is_closing_picture(walk: Walk, index: int, rules: Rules) -> bool:
    """Such as a map of where the robot has been, which is part of the goodbye."""
    if index != walk.arrival or not walk.stopped:
        return False
    grid = walk.grids[index]
    is_announced = rules.escape_words.search(walk.gaps[index]) and not rules.escape_words.search(walk.gaps[index - 1])
    return bool(is_announced) or (not grid.robots and grid.exits == walk.maze.exits)


def _misdrawn(grid: Grid, reader: Reader, rules: Rules) -> Iterator[tuple[str, dict[str, object]]]:
    layout, robot = reader.layout, grid.robot_symbol
    symbols = set("".join(grid.lines)) - {"\t", "\ufe0f"}
    if grid.robots and robot != rules.robot:
        yield "robot-symbol", {"shown": robot}
    if len(grid.robots) > 1 and robot != layout.mending.misprinted:
        yield "robot-trail", {"shown": robot}
    elif crumbs := symbols & reader.legend.crumbs:
        yield "robot-trail", {"shown": min(crumbs)}

    if reader.spells_out:
        yield "wrong-symbol", {"shown": "the names of its cells"}
    elif foreign := symbols - {rules.wall, rules.exit, FLOOR, robot, reader.legend.robot} - reader.legend.crumbs:
        yield "wrong-symbol", {"shown": " ".join(sorted(foreign))}
    elif layout.double_spaced:
        yield "wrong-spacing", {"reason": "a blank line stands between the rows"}
    elif layout.pitch > 1 and any(rules.wall * layout.pitch in line for line in layout.usual):
        yield "wrong-spacing", {"reason": f"each cell is {layout.pitch} characters wide"}
    elif layout.pitch > 2 or any("\t" in line.strip() for line in grid.lines):
        yield "wrong-spacing", {"reason": "there is more than one space between the cells"}

    if (len(grid.cells), layout.width) != (rules.rows, rules.columns):
        yield "wrong-size", {"height": len(grid.cells), "width": layout.width}
    if grid.uneven_row is not None:
        width, expected = (
            len(grid.lines[grid.uneven_row].rstrip()),
            layout.margin + layout.pitch * (layout.width - 1) + 1,
        )
        yield "uneven-row", {"row": grid.uneven_row, "width": width, "expected": expected}
