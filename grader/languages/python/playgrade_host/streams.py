"""A game's keyboard and screen, as Python's own kinds of stream."""

from __future__ import annotations

import io

from .standin import builtin_function_or_method

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .game import Game


def keyboard(game: Game) -> io.TextIOWrapper:
    stream = io.TextIOWrapper(io.BufferedReader(_Keyboard(game, 0)), "utf-8", "replace", line_buffering=True)
    readlines = builtin_function_or_method(lambda: io.StringIO(stream.read()).readlines(), stream.readlines)
    vars(stream).update(mode="r", readlines=readlines)
    return stream


def screen(game: Game, descriptor: int, buffered: bool = False) -> io.TextIOWrapper:
    """Only one stream is buffered, so that all of them appear in the order of writing."""
    raw: Any = io.BufferedWriter(_Screen(game, descriptor)) if buffered else _LaterScreen(game, descriptor)
    stream = io.TextIOWrapper(
        raw, "utf-8", "backslashreplace" if descriptor == 2 else "strict", "\n", write_through=True
    )
    vars(stream)["mode"] = "w"
    return stream


class _Device(io.RawIOBase):
    def __init__(self, game: Game, descriptor: int) -> None:
        self._game = game
        self._descriptor = descriptor

    @property
    def name(self) -> str:
        return ("<stdin>", "<stdout>", "<stderr>")[self._descriptor]

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return True


class _Screen(_Device):
    def writable(self) -> bool:
        return True

    def write(self, printed: Any) -> int:
        self._game.show(printed)
        return len(printed)


class _LaterScreen(_Screen):
    def write(self, printed: Any) -> int:
        self._game.flush_own()
        return super().write(printed)


class _Keyboard(_Device):
    def readable(self) -> bool:
        return True

    def readinto(self, space: Any) -> int:
        game = self._game
        line = game.unread or (game.next_line() if space else b"")
        taken, game.unread = line[: len(space)], line[len(space) :]
        space[: len(taken)] = taken
        return len(taken)

    def readall(self) -> bytes:
        game = self._game
        lines, game.unread = [game.unread], b""
        while line := game.next_line(may_end=len(lines) > 1 or bool(lines[0])):
            lines.append(line)
        return b"".join(lines)
