"""The `method` check, on the recorded calls of the student's own `randomMove`."""

from typing import Any

from grader.api import Call, Verdict
from grader.exercises.maze_robot.faults import fault
from grader.exercises.maze_robot.player import Player

METHOD = ("method",)
CALLS_WATCHED_FIRST = 6
_CALLS_WATCHED_LATER = (20, 120)
"""These are watched only while none has shown a change, since a blocked move need not make one."""


def judge_method(player: Player, verdict: Verdict, name: str, *, may_return: bool, has_menu: bool) -> None:
    """A function that `may_return` the position is held less strictly to the assignment's first line, too."""

    def misfit(call: Call) -> str:
        arguments = call.before
        if not call.static and not may_return:
            return "it is not static"
        # A flag for the smart robot is a try for the bonus.
        if len(arguments) < 2 or (len(arguments) > 2 and not may_return and not has_menu):
            return f"it takes {len(arguments)} parameter{'s' * (len(arguments) != 1)} instead of 2"
        if not isinstance(arguments[0], list | dict | str) or _pair(arguments[0]):
            return "its first parameter is not the maze"
        return "" if _pair(arguments[1]) else "its second parameter is not an array that holds the row and the column"

    def moves(call: Call) -> bool:
        returned = [call.result, *call.result] if may_return and isinstance(call.result, list) else []
        return any(_pair(outcome) not in (None, _pair(call.before[1])) for outcome in (call.after[1], *returned))

    walks = player.walks[:1]
    for count in (*_CALLS_WATCHED_LATER, 0):
        if any(not misfit(call) and moves(call) for call in walks[-1].game.calls):
            verdict.hold(*METHOD)
            return
        walks += player.play([player.plan(count, watch=count)]) if count else []

    walk = max(walks, key=lambda walk: (len(walk.game.calls), len(walk.frames)))
    calls, frame = walk.game.calls, min(2, len(walk.frames))
    fitting = [call for call in calls if not misfit(call)]
    if not calls and len(walk.frames) > 1:
        verdict.add(fault("method-missing", METHOD, walk, frame, {"name": name}, shown=1))
    elif calls and not fitting:
        values = {"name": calls[0].name, "reason": misfit(calls[0])}
        verdict.add(fault("method-signature", METHOD, walk, frame, values, shown=1))
    elif returned := sum(call.returned for call in fitting):
        verdict.add(fault("method-idle", METHOD, walk, frame, {"name": calls[0].name, "count": returned}, shown=1))


def _pair(value: Any) -> tuple[int, int] | None:
    if isinstance(value, list) and len(value) >= 2 and type(value[0]) is int and type(value[1]) is int:
        return value[0], value[1]
    return None
