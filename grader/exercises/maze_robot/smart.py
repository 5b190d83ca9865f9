"""The bonus. Its games are not scored, so nothing that the smart robot does can cost a point."""

from dataclasses import replace

from grader.api import End, Program, Verdict
from grader.exercises.maze_robot.cleverness import Tally
from grader.exercises.maze_robot.escape import ending_faults
from grader.exercises.maze_robot.faults import STRING_IDENTITY, Fault, report
from grader.exercises.maze_robot.menu import Menu
from grader.exercises.maze_robot.moves import move_faults
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Ending, Walk

SMART = ("smart",)
_PATIENCE = 2500
_UTMOST_PATIENCE = 20_000
_MOST_EMPTY_GAMES = 30
_BROKEN_RULES = {
    "off-grid": "goes off the grid",
    "through-walls": "walks into a wall",
    "diagonal-move": "moves diagonally",
    "robot-jumps": "moves more than one cell at once",
    "walls-change": "changes the walls",
    "keeps-playing": "goes on after it has reached the exit",
    "ends-early": "stops before it has reached an exit",
}


def judge_smart(program: Program, menu: Menu, rules: Rules, verdict: Verdict, *, keep_seeds: bool) -> None:
    if menu.is_mixed_up:
        verdict.fail(SMART, "smart-mixed-up", values={"answer": ", ".join(menu.dumb)})
        return
    faults = []
    for inputs in menu.smart:
        outcome = _try_out(Player(program, rules, inputs, keep_seeds=keep_seeds, scored=False), rules)
        if isinstance(outcome, Tally):
            verdict.hold(*SMART)
            verdict.review("smart-earned", **_figures(outcome))
            return
        faults.append(outcome)
    if menu.offers_smart:
        report(verdict, faults[:1], rules)


def _try_out(player: Player, rules: Rules) -> Tally | Fault:
    """The tally of a robot that earns the bonus, or the reason why it does not."""
    tally = Tally(rules.smart_share)
    counted: list[Walk] = []
    empty = 0
    while True:
        walk = _whole_game(player)
        if walk.ending is Ending.OPEN and walk.stopped and len(walk.frames) < 2 and empty < _MOST_EMPTY_GAMES:
            empty += 1  # From a random start it may be out before a frame shows it moving.
            continue
        if fault := _broken_rule(walk):
            return fault
        counted.append(walk)
        tally.add(walk)
        if (earned := tally.verdict()) is not None:
            typical = min(counted, key=lambda walk: abs(walk.length - tally.average))
            was_lucky = tally.average <= rules.smart_share * tally.expected
            finding = "smart-only-lucky" if was_lucky else "smart-too-slow"
            slow = Fault(finding, SMART, typical, len(typical.frames), _figures(tally), 1, pictured=True)
            return tally if earned else replace(slow, causes=STRING_IDENTITY)


def _whole_game(player: Player) -> Walk:
    walk = player.play([player.plan(_PATIENCE)])[0]
    if walk.game.end is End.CUT and walk.ending is Ending.OPEN and not _is_stuck(walk):
        longer = replace(player.plan(_UTMOST_PATIENCE), seed=walk.game.plan.seed)
        walk = player.play([longer])[0]
    return walk


def _is_stuck(walk: Walk) -> bool:
    """Whether the second half of a long walk only repeats itself."""
    late = walk.places[len(walk.places) // 2 :]
    return any(late[period:] == late[:-period] for period in range(1, len(late) // 4))


def _broken_rule(walk: Walk) -> Fault | None:
    for fault in (*move_faults([walk]), *ending_faults([walk])):
        if fault.finding in _BROKEN_RULES:
            values = {"reason": _BROKEN_RULES[fault.finding]}
            return replace(fault, finding="smart-breaks-rules", checks=SMART, values=values, causes=())
    if walk.ending is Ending.ESCAPED:
        return None
    if walk.game.error:
        reason = f"crashes with {walk.game.error.kind.rpartition('.')[2]}"
    elif walk.game.broke:
        reason = "hangs"
    elif walk.stopped:
        reason = _BROKEN_RULES["ends-early"]
    else:
        reason = f"is still not out after {len(walk.frames)} frames"
    frame = len(walk.frames) - (walk.game.end is End.CUT and bool(walk.frames))
    return Fault("smart-breaks-rules", SMART, walk, frame, {"reason": reason}, pictured=True)


def _figures(tally: Tally) -> dict[str, object]:
    return {"average": round(tally.average), "expected": round(tally.expected)}
