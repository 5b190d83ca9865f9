"""Calls one of the student's functions directly, even in a file that plays its game as it is imported."""

from __future__ import annotations

import _ast

from . import console
from .game import Game, Stop
from .watch import snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator, Sequence
    from types import CodeType, ModuleType
    from typing import Any

Statement = tuple["CodeType", bool]
"""One from the top level of a file, and whether it defines something."""

_DEFINITIONS = _ast.FunctionDef | _ast.ClassDef | _ast.Import | _ast.ImportFrom | _ast.Assign | _ast.AnnAssign
_LARGEST_RESULT = 100_000
_DEEPEST_RESULT = 20
_TAKES_ANY_NUMBER = 0x04


def statements_of(tree: Any, file: str) -> list[Statement]:
    futures = [node for node in tree.body if isinstance(node, _ast.ImportFrom) and node.module == "__future__"]
    return [
        (compile(_ast.Module([*futures, node], []), file, "exec", dont_inherit=True), isinstance(node, _DEFINITIONS))
        for node in tree.body
        if not _starts_the_program(node, tree)
    ]


def _starts_the_program(node: Any, tree: Any) -> bool:
    """A bare `main()` is left out, as its main guard would have had it."""
    if not (isinstance(node, _ast.Expr) and isinstance(node.value, _ast.Call)):
        return False
    return getattr(node.value.func, "id", "") == "main" or node is tree.body[-1]


class Loader:
    """Runs files with no keyboard, and leaves no trace in the game.

    A statement that reads, quits, fails or hangs is where the file starts to play. From there on only definitions run.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._kept = game.lines, game.script, game.ask, game.end_input, game.cut_after
        game.lines, game.script, game.ask, game.end_input, game.cut_after = [], game.script[:0], None, False, -1

    def load(self, statements: Sequence[Statement], module: ModuleType) -> None:
        playing = False
        for code, defines in statements:
            if playing and not defines:
                continue
            try:
                exec(code, vars(module))
            except (ImportError, SyntaxError):
                raise  # no function can be trusted to work without it
            except BaseException:
                playing = True
                self._begin_again()

    def finish(self) -> None:
        self._begin_again()
        game = self._game
        game.lines, game.script, game.ask, game.end_input, game.cut_after = self._kept

    def _begin_again(self) -> None:
        game = self._game
        if game.extras.get("limit") == "cpu":
            raise Stop  # the watchdog has given the game up
        game.finish("finished")  # so that what is still buffered goes nowhere
        game.stdout.close()
        for name in ("limit", "frames", "calls"):
            game.extras.pop(name, None)
        game.begin()
        console.connect(game)


def call(game: Game, modules: Sequence[ModuleType], files: Container[str]) -> None:
    name, *arguments = game.call
    fitting = [function for function in _named(name, modules) if _takes(function, len(arguments), files)]
    if not fitting:
        game.extras["found"] = False
        return
    result = fitting[0](*arguments)
    result, *after = snapshot([result, *arguments], _DEEPEST_RESULT, _LARGEST_RESULT, _LARGEST_RESULT)
    game.extras.update(result=result, after=after)


def _named(name: str, modules: Sequence[ModuleType]) -> Iterator[Any]:
    """Those of the very name come first, and functions before the static methods of classes."""
    classes = [value for module in modules for value in vars(module).values() if isinstance(value, type)]
    for spelt in (str, lambda text: text.replace("_", "").lower()):
        for owner in (*modules, *classes):
            yield from (getattr(owner, key) for key in vars(owner) if spelt(key) == spelt(name))


def _takes(function: Any, count: int, files: Container[str]) -> bool:
    """Whether it is the student's own, and can take so many arguments."""
    count += hasattr(function, "__self__")
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    if code is None or code.co_filename not in files:
        return False
    fewest = code.co_argcount - len(function.__defaults__ or ())
    return fewest <= count and bool(count <= code.co_argcount or code.co_flags & _TAKES_ANY_NUMBER)
