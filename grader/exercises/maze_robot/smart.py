"""The bonus. Its games are not scored, so nothing that the smart robot does can cost a point."""

from collections.abc import Iterator
from dataclasses import replace

from grader.api import End, Fault, Plan, Program, Verdict
from grader.exercises.maze_robot.cleverness import Tally
from grader.exercises.maze_robot.escape import ending_faults
from grader.exercises.maze_robot.faults import STRING_IDENTITY, fault
from grader.exercises.maze_robot.menu import Menu
from grader.exercises.maze_robot.moves import move_faults
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.reader import Reader
from grader.exercises.maze_robot.rules import LONGEST_WALK, Rules
from grader.exercises.maze_robot.walk import Ending, Walk

SMART = ("smart",)
_PATIENCE = (200, 2500, LONGEST_WALK)
"""Frames. A robot that is stuck shows it soon, and is spared the longer games."""
_MOST_EMPTY_GAMES = 30
_BROKEN_RULES = {
    "off-grid": "goes off the grid",
    "through-walls": "walks into a wall",
    "starts-in-wall": "starts inside a wall",
    "diagonal-move": "moves diagonally",
    "robot-jumps": "moves more than one cell at once",
    "walls-change": "changes the walls",
    "keeps-playing": "goes on after it has reached the exit",
    "ends-early": "stops before it has reached an exit",
}


def judge_smart(
    program: Program, menu: Menu, rules: Rules, reader: Reader, verdict: Verdict, *, keep_seeds: bool
) -> None:
    if menu.is_mixed_up:
        verdict.fail(SMART, "smart-mixed-up", values={"answer": ", ".join(menu.dumb.plan.inputs)})
        return
    faults = []
    for inputs in menu.smart:
        tally = Tally(rules.smart_share)
        player = Player(program, rules, Plan(inputs, keep_seeds=keep_seeds, scored=False), reader)
        if not (unearned := _try_out(player, tally)):
            verdict.hold(*SMART)
            verdict.review("smart-earned", **_figures(tally))
            return
        faults.append(unearned)
    if menu.offers_smart:
        verdict.add(*faults[:1])


def _try_out(player: Player, tally: Tally) -> Fault | None:
    """Why the robot does not earn the bonus, if it does not."""
    counted: list[Walk] = []
    for number, walk in enumerate(_whole_games(player)):
        is_empty = walk.ending is Ending.OPEN and walk.stopped and len(walk.frames) < 2
        if is_empty and number - len(counted) < _MOST_EMPTY_GAMES:
            continue  # From a random start it may be out before a frame shows it moving.
        if broken := _broken_rule(walk):
            return broken
        counted.append(walk)
        tally.add(walk)
        if tally.verdict() is not None:
            break
    if tally.verdict():
        return None
    typical = min(counted, key=lambda walk: abs(walk.length - tally.average))
    finding = "smart-only-lucky" if tally.is_fast else "smart-too-slow"
    end = len(typical.frames)
    return fault(finding, SMART, typical, end, _figures(tally), shown=1, pictured=True, causes=STRING_IDENTITY)


def _whole_games(player: Player) -> Iterator[Walk]:
    """Without end. A game that we cut short is played on, unless the robot is going round in circles."""
    patience: tuple[int, ...] = _PATIENCE
    while True:
        seed = player.plan(0).seed
        for frames in patience:
            (walk,) = player.play([replace(player.plan(frames), seed=seed)])
            if walk.game.end is not End.CUT or walk.ending is not Ending.OPEN or _circles(walk):
                break
            patience = _PATIENCE[1:]
        yield walk


def _circles(walk: Walk) -> bool:
    """Whether the second half of a walk only repeats itself."""
    late = walk.places[len(walk.places) // 2 :]
    return any(late[period:] == late[:-period] for period in range(1, len(late) // 4))


def _broken_rule(walk: Walk) -> Fault | None:
    for broken in (*move_faults([walk]), *ending_faults([walk])):
        if broken.finding in _BROKEN_RULES:
            values = {"reason": _BROKEN_RULES[broken.finding]}
            return replace(broken, finding="smart-breaks-rules", checks=SMART, values=values, causes=())
    if walk.ending is Ending.ESCAPED:
        return None
    if walk.game.broke:
        reason = f"crashes with {walk.game.error.kind.rpartition('.')[2]}" if walk.game.error else "hangs"
    else:
        reason = _BROKEN_RULES["ends-early"] if walk.stopped else f"is still not out after {len(walk.frames)} frames"
    frame = len(walk.frames) - (walk.game.end is End.CUT and bool(walk.frames))
    return fault("smart-breaks-rules", SMART, walk, frame, {"reason": reason}, pictured=True)


def _figures(tally: Tally) -> dict[str, object]:
    return {"average": round(tally.average), "expected": round(tally.expected)}
