"""A mistake found in a walk, and its proof: the frames round it and a picture of the way there."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from grader.api import Cell, Fault, Mark, Picture
from grader.exercises.maze_robot.maze import Place, Step, moved
from grader.exercises.maze_robot.walk import Walk

FALLTHROUGH = ("switch-fallthrough",)
STRING_IDENTITY = ("string-identity",)
_FRAMES_TO_REPLAY = 30
_WRONG_STEPS = ("off-grid", "through-walls", "diagonal-move", "robot-jumps", "keeps-playing")


def fault(
    finding: str,
    checks: Sequence[str],
    walk: Walk,
    frame: int,
    values: Mapping[str, object] | None = None,
    *,
    shown: int = 2,
    line: str = "",
    towards: Sequence[Step] = (),
    pictured: bool = False,
    **details: Any,
) -> Fault:
    """A mistake that takes `shown` frames to see, up to `frame`. The number of frames stands for the game's end.

    The proof ends on `line`, if that is given and stands just before the frame. `towards` are the steps that the robot
    may have tried, when no frame shows it. `details` are those of any `Fault`.
    """
    values = values or {}
    first = min(frame, len(walk.frames) - 1) - shown + 1
    is_wrong_step = finding in _WRONG_STEPS and frame < len(walk.frames) and walk.places[frame] is not None
    return Fault(
        finding,
        checks,
        walk.game,
        values=values,
        since=_screen_start(walk, first) if first > 0 else 0,
        upto=_proof_end(walk, frame, line),
        setting="Rows and columns are counted from 0." if values.keys() & {"cell", "row"} else "",
        picture=partial(_picture, walk, frame, towards, is_wrong_step) if pictured and walk.known else None,
        rank=(details.get("half", False), frame),
        **details,
    )


def _screen_start(walk: Walk, frame: int) -> int:
    """After the blank lines before a frame, or else at its first row."""
    _, _, rest = walk.gaps[frame].partition("\n\n\n")
    return walk.frames[frame].start - len(rest.lstrip("\n"))


def _proof_end(walk: Walk, frame: int, line: str) -> int | None:
    if frame >= len(walk.frames):
        return None
    if line:
        return walk.frames[frame].start - len(walk.gaps[frame].rpartition(line)[2]) + 1
    below, blanks, _ = walk.gaps[frame + 1].partition("\n\n\n")
    return walk.frames[frame].end + (len(below) + 1 if blanks else min(len(below), 400))


def _picture(walk: Walk, frame: int, towards: Sequence[Step], is_wrong_step: bool) -> Picture:
    maze = walk.maze
    shown = [(index, place) for index, place in enumerate(walk.places[: frame + 1]) if place]
    shown = shown[-_FRAMES_TO_REPLAY:] or walk.known[:1]
    path = [place for _, place in shown]
    screens = ["\n".join(walk.grids[index].lines) for index, _ in shown]
    if len(towards) == 1:
        path.append(moved(path[-1], towards[0]))
        screens.append(screens[-1])
    marks = [Mark(_cell(place), "wall", "wall", _symbol(walk, place, "+")) for place in sorted(maze.walls)]
    marks += [Mark(_cell(place), "goal", "exit", _symbol(walk, place, "E")) for place in sorted(maze.exits)]
    rows, columns = zip((0, 0), (maze.height - 1, maze.width - 1), *path, strict=True)
    return Picture(
        title="The robot's walk" if shown[0][0] == 0 else "The robot's last moves",
        x_range=(min(columns), max(columns)),
        y_range=(min(rows), max(rows)),
        y_up=False,
        area=((0, 0), (maze.width - 1, maze.height - 1)),
        marks=tuple(marks),
        path=tuple(map(_cell, path)),
        wrong_step=len(path) - 1 if (is_wrong_step or len(towards) == 1) and len(path) > 1 else None,
        frames=tuple(screens),
    )


def _cell(place: Place) -> Cell:
    return place[1], place[0]


def _symbol(walk: Walk, place: Place, otherwise: str) -> str:
    """The program's own for that cell, if any terminal can show it."""
    grid = walk.grids[0]
    symbol = "".join(row[place[1] : place[1] + 1] for row in grid.cells[place[0] : place[0] + 1]).strip()
    return symbol if symbol and symbol.isascii() and place not in grid.robots else otherwise
