"""The `display` check: size, symbols, and exactly one robot."""

from collections.abc import Iterator, Sequence
from typing import Any

from grader.exercises.maze_robot.faults import FALLTHROUGH, STRING_IDENTITY, Fault
from grader.exercises.maze_robot.grid import Grid, Legend
from grader.exercises.maze_robot.layout import Layout
from grader.exercises.maze_robot.moves import strayed
from grader.exercises.maze_robot.reader import Reader
from grader.exercises.maze_robot.rules import FLOOR, Rules
from grader.exercises.maze_robot.walk import Walk

DISPLAY = ("display",)


def display_faults(walks: Sequence[Walk], reader: Reader, rules: Rules) -> Iterator[Fault]:
    if reader.layout is None:
        unbroken = [walk for walk in walks if not walk.game.broke]
        for walk in unbroken[:1]:
            yield Fault("no-maze", DISPLAY, walk, min(1, len(walk.frames)), causes=STRING_IDENTITY)
        return

    seen: set[Grid] = set()
    for walk in sorted(walks, key=lambda walk: len(walk.game.plan.draws)):
        for index, frame in enumerate(walk.frames[: walk.length]):
            if frame.grid not in seen and not _is_closing_picture(walk, index, rules):
                seen.add(frame.grid)
                for finding, values in _misdrawn(frame.grid, reader.layout, reader.legend, rules):
                    causes = FALLTHROUGH if finding in ("uneven-row", "robot-symbol") else ()
                    shown = 2 if finding == "robot-trail" else 1
                    yield Fault(finding, DISPLAY, walk, index, values, shown, causes=causes)
        if walk.frames and reader.spells_out:
            yield Fault("wrong-symbol", DISPLAY, walk, 0, {"shown": "the names of its cells"})
        if walk.frames and not reader.shows_robot:
            yield Fault("robot-missing", DISPLAY, walk, 0)
        if len(walk.frames) > 2 and walk.gap(2)[:1].strip():
            reason = "the last row has no line end, so that the next words run into it"
            yield Fault("wrong-spacing", DISPLAY, walk, 1, {"reason": reason}, 1, half=True)

    # A robot that vanishes into a wall or off the grid is the business of `moves`.
    if not any(strayed(walks)):
        for walk in walks:
            for absence in walk.absences[:1]:
                if absence.first < walk.length:
                    yield Fault("robot-missing", DISPLAY, walk, absence.first)


def _is_closing_picture(walk: Walk, index: int, rules: Rules) -> bool:
    """Such as a map of where the robot has been, which is part of the goodbye."""
    if index != walk.arrival or not walk.stopped:
        return False
    grid = walk.frames[index].grid
    is_announced = rules.escape_words.search(walk.gap(index)) and not rules.escape_words.search(walk.gap(index - 1))
    return bool(is_announced) or (not grid.robots and grid.exits == walk.maze.exits)


def _misdrawn(grid: Grid, layout: Layout, legend: Legend, rules: Rules) -> Iterator[tuple[str, dict[str, Any]]]:
    symbols = set("".join(grid.cells))
    if grid.robots and legend.robot != rules.robot:
        yield "robot-symbol", {"shown": legend.robot}
    if len(grid.robots) > 1 and legend.robot != layout.misprinted:
        yield "robot-trail", {"shown": legend.robot}
    elif crumbs := symbols & legend.crumbs:
        yield "robot-trail", {"shown": min(crumbs)}

    foreign = symbols - {rules.wall, rules.exit, FLOOR, legend.robot} - legend.crumbs
    foreign |= set("".join(map(layout.between_cells, grid.lines))) - symbols - {"\t"}
    if foreign:
        yield "wrong-symbol", {"shown": " ".join(sorted(foreign))}
    elif layout.double_spaced:
        yield "wrong-spacing", {"reason": "a blank line stands between the rows"}
    elif layout.fat_cells:
        yield "wrong-spacing", {"reason": f"each cell is {layout.pitch} characters wide"}
    elif layout.pitch > 2 or any("\t" in line.strip() for line in grid.lines):
        yield "wrong-spacing", {"reason": "there is more than one space between the cells"}

    if (len(grid.cells), layout.width) != (rules.rows, rules.columns):
        yield "wrong-size", {"height": len(grid.cells), "width": layout.width}
    if grid.uneven_row is not None:
        line = grid.lines[grid.uneven_row]
        right = layout.margin + layout.pitch * (layout.width - 1) + 1
        yield "uneven-row", {"row": grid.uneven_row, "width": len(line.rstrip()), "expected": right}
