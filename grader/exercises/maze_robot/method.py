"""The `method` check, on the recorded calls of the student's own `randomMove`."""

from collections.abc import Iterator
from typing import Any

from grader.api import Call
from grader.exercises.maze_robot.faults import Fault
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.walk import Walk

METHOD = ("method",)
_CALLS_TO_WATCH = (8, 8, 40, 120)
"""More are watched only while none has shown a change, since a blocked move need not make one."""


class MethodWatch:
    def __init__(self, player: Player, name: str, *, is_python: bool, has_menu: bool) -> None:
        self._name = name
        self._is_python = is_python
        # A flag for the smart robot is a try for the bonus, and Python's extra parameters may have defaults.
        self._takes_more = is_python or has_menu
        self._walks: list[Walk] = []
        self.holds = False
        for count in _CALLS_TO_WATCH:
            self._walks += player.play([player.plan(count, watch=count)])
            calls = self._walks[-1].game.calls
            if any(not self._misfit(call) and self._moves(call) for call in calls):
                self.holds = True
                return

    def faults(self) -> Iterator[Fault]:
        if self.holds:
            return
        walk = max(self._walks, key=lambda walk: (len(walk.game.calls), len(walk.frames)))
        calls = walk.game.calls
        frame = min(2, len(walk.frames))
        fitting = [call for call in calls if not self._misfit(call)]
        if not calls and len(walk.frames) > 1:
            yield Fault("method-missing", METHOD, walk, frame, {"name": self._name}, shown=1)
        elif calls and not fitting:
            values = {"name": calls[0].name, "reason": self._misfit(calls[0])}
            yield Fault("method-signature", METHOD, walk, frame, values, shown=1)
        elif returned := sum(call.returned for call in fitting):
            yield Fault("method-idle", METHOD, walk, frame, {"name": calls[0].name, "count": returned}, shown=1)

    def _misfit(self, call: Call) -> str:
        """How the call departs from the assignment's, if it does."""
        arguments = call.before
        if not call.static and not self._is_python:
            return "it is not static"
        if len(arguments) < 2 or (len(arguments) > 2 and not self._takes_more):
            return f"it takes {len(arguments)} parameter{'s' * (len(arguments) != 1)} instead of 2"
        if not isinstance(arguments[0], list | dict | str) or _pair(arguments[0]):
            return "its first parameter is not the maze"
        if not _pair(arguments[1]):
            return "its second parameter is not an array that holds the row and the column"
        return ""

    def _moves(self, call: Call) -> bool:
        before = _pair(call.before[1])
        outcomes = [call.after[1]]
        if self._is_python and isinstance(call.result, list):
            outcomes += [call.result, *call.result]
        return any(_pair(outcome) not in (None, before) for outcome in outcomes)


def _pair(value: Any) -> tuple[int, int] | None:
    if isinstance(value, list) and len(value) >= 2 and type(value[0]) is int and type(value[1]) is int:
        return value[0], value[1]
    return None
