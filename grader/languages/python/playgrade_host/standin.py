"""Puts a function of ours in the place of a built-in one, so that a program cannot tell by misusing it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Error = TypeVar("Error", bound=BaseException)


class builtin_function_or_method:
    """Named as the real kind is, since errors name it: `random.random * 9`."""

    __slots__ = ("_ours", "_real")

    def __init__(self, ours: Callable[..., Any], real: Callable[..., Any]) -> None:
        self._ours, self._real = ours, real

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        try:
            return self._ours(*arguments, **keywords)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise
        return self._real(*arguments, **keywords)  # the arguments do not fit, and it says so in its own words

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def __repr__(self) -> str:
        return repr(self._real)

    def __reduce__(self) -> str:
        return self._real.__name__


def replace_in(module: object, **functions: Callable[..., Any]) -> None:
    """Each must take just the arguments that the real one takes. Those that this system lacks stay absent."""
    names = vars(module)
    for name in functions.keys() & names.keys():
        names[name] = builtin_function_or_method(functions[name], names[name])


def lacking(error: Error, what: str) -> Error:
    """Marks an error that a laptop would not raise. If it ends the program, the work is not graded."""
    vars(error)["playgrade_lacks"] = what
    return error


def lack_behind(error: BaseException | None) -> str:
    for _ in range(10):
        if error is None:
            break
        if what := vars(error).get("playgrade_lacks"):
            return str(what)
        error = error.__cause__ or error.__context__
    return ""
