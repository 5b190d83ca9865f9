"""Records the calls of a watched function, and the lines that a traced game runs."""

from __future__ import annotations

import sys
from _collections import deque  # type: ignore[import-not-found]
from itertools import islice

from .game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from types import FrameType
    from typing import Any

_VIEWS: Any = type({}.keys()) | type({}.values()) | type({}.items())


def trace_lines(game: Game, files: Container[str]) -> None:
    """In the calling thread, and in those that the game starts."""
    lines: set[tuple[str, int]] = set()
    game.extras["lines"] = lines

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if (file := frame.f_code.co_filename) not in files:
            return None
        if line := frame.f_lineno:
            lines.add((file, line))
        return trace

    game.trace = trace
    sys.settrace(trace)


def watched(function: Callable[..., Any]) -> Callable[..., Any]:
    from functools import wraps

    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    is_method = names[:1] in (("self",), ("cls",))

    @wraps(function)
    def recording(*arguments: Any, **keywords: Any) -> Any:
        game = Game.current
        if len(game.extras.get("calls", ())) >= game.calls_wanted:
            return function(*arguments, **keywords)
        passed = [*arguments, *(keywords[name] for name in names if name in keywords)][is_method:]
        before = snapshot(passed)
        call = {"name": function.__name__, "at": game.flush(), "static": names[:1] != ("self",)}
        call |= {"before": before, "after": before, "result": None, "returned": False}
        game.extras.setdefault("calls", []).append(call)
        try:
            result = function(*arguments, **keywords)
            call |= {"result": snapshot([result])[0], "returned": True}
            return result
        finally:
            call["after"] = snapshot(passed)

    return recording


def snapshot(values: list[Any], deepest: int = 4, widest: int = 1000, most_values: int = 4096) -> list[Any]:
    """Copies that JSON can hold."""
    room = 0

    def copy(value: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if value is None or type(value) in (bool, int, float):
            return value
        if isinstance(getattr(value, "_name_", None), str):  # an enum's member
            return value._name_
        if isinstance(value, str):
            return value[:widest]
        if hasattr(type(value), "__float__") and not isinstance(value, complex):  # such as a Decimal
            return float(value)
        if depth == 0 or room < 0:
            return None
        if isinstance(value, list | tuple | set | frozenset | range | deque | _VIEWS):
            return [copy(item, depth - 1) for item in islice(value, widest)]
        fields = value if isinstance(value, dict) else getattr(value, "__dict__", {})
        return {str(key): copy(item, depth - 1) for key, item in list(fields.items())[:widest]}

    copies = []
    for value in values:
        room = most_values
        copies.append(copy(value, deepest))
    return copies
