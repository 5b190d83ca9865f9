"""Records the calls of a watched function."""

from __future__ import annotations

from .game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_DEEPEST = 4
_WIDEST = 128
_MOST_VALUES = 4096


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
        before = _snapshot(passed)
        call = {"name": function.__name__, "at": game.flush(), "static": names[:1] != ("self",)}
        call |= {"before": before, "after": before, "result": None, "returned": False}
        game.extras.setdefault("calls", []).append(call)
        try:
            result = function(*arguments, **keywords)
            call |= {"result": _snapshot([result])[0], "returned": True}
            return result
        finally:
            call["after"] = _snapshot(passed)

    return recording


def _snapshot(values: list[Any]) -> list[Any]:
    room = 0

    def copy(value: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if value is None or type(value) in (bool, int, float):
            return value
        if isinstance(getattr(value, "_name_", None), str):  # an enum's member
            return value._name_
        if isinstance(value, str):
            return value[:1000]
        if depth == 0 or room < 0:
            return None
        if isinstance(value, list | tuple | set | frozenset):
            return [copy(item, depth - 1) for item in list(value)[:_WIDEST]]
        fields = value if isinstance(value, dict) else getattr(value, "__dict__", {})
        return {str(key): copy(item, depth - 1) for key, item in list(fields.items())[:_WIDEST]}

    copies = []
    for value in values:
        room = _MOST_VALUES
        copies.append(copy(value, _DEEPEST))
    return copies
