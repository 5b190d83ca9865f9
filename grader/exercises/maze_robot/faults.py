"""A mistake found in a walk, and its proof: the frames round it and a picture of the way there."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from grader.api import Cell, Difference, Mark, Picture, Verdict
from grader.exercises.maze_robot.maze import Place, moved
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Walk

FALLTHROUGH = ("switch-fallthrough",)
STRING_IDENTITY = ("string-identity",)
_FRAMES_TO_REPLAY = 30
_COUNTING = "Rows and columns are counted from 0."


@dataclass(frozen=True)
class Fault:
    finding: str
    checks: tuple[str, ...]
    walk: Walk
    frame: int
    """Where it shows. The number of frames stands for what follows the last one."""
    values: Mapping[str, object] = field(default_factory=dict)
    shown: int = 2
    """How many frames it takes to see it."""
    half: bool = False
    pictured: bool = False
    wrong_step: bool = False
    towards: tuple[int, int] | None = None
    """The step that the robot tried, when no frame shows it."""
    line: str = ""
    """A line just before that frame, on which the proof ends."""
    difference: Difference | None = None
    causes: Sequence[str] = ()


def report(verdict: Verdict, faults: Iterable[Fault], rules: Rules) -> None:
    """Each kind of mistake is shown in the game that gets to it soonest."""
    soonest: dict[object, Fault] = {}
    for fault in faults:
        kind = (fault.finding, fault.checks, fault.half)
        if kind not in soonest or fault.frame < soonest[kind].frame:
            soonest[kind] = fault
    for fault in soonest.values():
        walk = fault.walk
        first = min(fault.frame, len(walk.frames) - 1) - fault.shown + 1
        verdict.fail(
            fault.checks,
            fault.finding,
            walk.game,
            values=fault.values,
            half=fault.half,
            since=_border(walk, first) if first > 0 else 0,
            upto=_proof_end(fault),
            setting=_COUNTING if fault.values.keys() & {"cell", "row"} else "",
            difference=fault.difference,
            picture=_picture(fault, rules) if fault.pictured and walk.known else None,
            causes=fault.causes,
        )


def _proof_end(fault: Fault) -> int | None:
    walk, frame = fault.walk, fault.frame
    if frame >= len(walk.frames):
        return None
    if fault.line:
        gap = walk.gap(frame)
        return walk.frames[frame].start - len(gap) + gap.rfind(fault.line) + len(fault.line) + 1
    return _border(walk, frame + 1, before_blanks=True)


def _border(walk: Walk, frame: int, *, before_blanks: bool = False) -> int:
    """Where a frame's screen begins: at the blank lines before it, or else at its first row."""
    start = walk.frames[frame - 1].end
    gap = walk.gap(frame)
    blanks = gap.find("\n\n\n")
    if blanks < 0:
        return start + min(len(gap), 400) if before_blanks else start + len(gap)
    if before_blanks:
        return start + blanks + 1
    return start + len(gap) - len(gap[blanks:].lstrip("\n"))


def _picture(fault: Fault, rules: Rules) -> Picture:
    walk, maze = fault.walk, fault.walk.maze
    shown = [(index, place) for index, place in enumerate(walk.places[: fault.frame + 1]) if place]
    shown = shown[-_FRAMES_TO_REPLAY:] or walk.known[:1]
    path = [place for _, place in shown]
    screens = ["\n".join(walk.frames[index].grid.lines) for index, _ in shown]
    if fault.towards:
        path.append(moved(path[-1], fault.towards))
        screens.append(screens[-1])
    marks = [Mark(_cell(place), "wall", "wall", _ascii(rules.wall, "+")) for place in sorted(maze.walls)]
    marks += [Mark(_cell(place), "goal", "exit", _ascii(rules.exit, "E")) for place in sorted(maze.exits)]
    rows = [0, maze.height - 1, *(row for row, _ in path)]
    columns = [0, maze.width - 1, *(column for _, column in path)]
    return Picture(
        title="The robot's walk" if shown[0][0] == 0 else "The robot's last moves",
        x_range=(min(columns), max(columns)),
        y_range=(min(rows), max(rows)),
        y_up=False,
        area=((0, 0), (maze.width - 1, maze.height - 1)),
        marks=tuple(marks),
        path=tuple(map(_cell, path)),
        wrong_step=len(path) - 1 if (fault.wrong_step or fault.towards) and len(path) > 1 else None,
        frames=tuple(screens),
    )


def _cell(place: Place) -> Cell:
    return place[1], place[0]


def _ascii(symbol: str, otherwise: str) -> str:
    return symbol if symbol.isascii() else otherwise
