"""Gives the program the game's keyboard and screen, however it reaches for them, and its ways to quit."""

from __future__ import annotations

import builtins
import io
import os
import sys
from _weakref import ref

from .game import Game, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, NoReturn

_SHELLS = {"cmd", "cmd.exe", "/c", "sh", "bash", "-c"}
_COSMETIC = {"", "cls", "clear", "pause", "color", "title", "mode", "chcp", "tput", "reset"}
_STANDARD_STREAMS = {0, 1, 2, "/dev/stdin", "/dev/stdout", "/dev/stderr"}
WINDOW_ERROR = "the grader has no screen to open a window on"
_opened: list[ref[Any]] = []


def _input(prompt: object = "", *unwanted: object) -> str:
    if unwanted:
        raise TypeError(f"input expected at most 1 argument, got {len(unwanted) + 1}")
    sys.stdout.write(str(prompt))
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _exit(code: object = None) -> NoReturn:
    raise SystemExit(code)


def _exit_at_once(*_status: int) -> NoReturn:
    Game.current.flush()
    Game.current.stop("finished")


def _is_cosmetic(command: Any) -> bool:
    """Commands such as `cls`, which only dress the terminal."""
    words = command.split() if isinstance(command, str) else [str(word) for word in command]
    first = next((word for word in words if word.lower() not in _SHELLS), "")
    return first.lower().rpartition("/")[2].strip("\"';|&") in _COSMETIC


def install() -> None:
    real_open, real_read, real_write, real_system = io.open, os.read, os.write, os.system
    real_kill = os.kill

    def open_(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if type(file) in (int, str) and file in _STANDARD_STREAMS:
            stream = Game.current.stdin if file in (0, "/dev/stdin") else Game.current.stdout
            return stream.buffer if "b" in mode else stream
        opened = real_open(file, mode, *arguments, **options)
        if "wrote" in Game.current.extras:
            _opened.append(ref(opened))
        return opened

    def read(descriptor: int, size: int) -> bytes:
        keyboard: Any = Game.current.stdin.buffer
        return real_read(descriptor, size) if descriptor else bytes(keyboard.read1(size))

    def write(descriptor: int, data: bytes) -> int:
        if descriptor not in (1, 2):
            return real_write(descriptor, data)
        Game.current.flush()
        Game.current.show(data)
        return len(data)

    replace_in(builtins, input=_input, exit=_exit, quit=_exit, open=open_)
    replace_in(io, open=open_)
    replace_in(
        os,
        read=read,
        write=write,
        _exit=_exit_at_once,
        abort=_exit_at_once,
        kill=lambda pid, number: _exit_at_once() if number and pid == os.getpid() else real_kill(pid, number),
        system=lambda command: 0 if _is_cosmetic(command) else real_system(command),
        get_terminal_size=lambda *_: os.terminal_size((80, 24)),
    )


def close_files() -> None:
    """As Python does when it ends, which writes out what they still hold."""
    while _opened:
        try:
            if file := _opened.pop()():
                file.close()
        except (OSError, ValueError):
            continue


def connect(game: Game) -> None:
    streams = {"stdin": game.stdin, "stdout": game.stdout, "stderr": game.stdout}
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})


def patch_subprocess(module: ModuleType) -> None:
    class Popen(module.Popen):  # type: ignore[name-defined,misc]
        def __init__(self, args: Any, *rest: Any, **options: Any) -> None:
            self._skipped = _is_cosmetic(args)
            if not self._skipped:
                super().__init__(args, *rest, **options)
                return
            is_text = any(options.get(name) for name in ("text", "universal_newlines", "encoding"))
            self.args, self.returncode, self.pid = args, 0, 0
            self.stdin, self.stdout, self.stderr = (io.StringIO() if is_text else io.BytesIO() for _ in range(3))

        def communicate(self, input: Any = None, timeout: Any = None) -> Any:
            return (self.stdout.read(), self.stderr.read()) if self._skipped else super().communicate(input, timeout)

    vars(module)["Popen"] = Popen


def patch_getpass(module: ModuleType) -> None:
    vars(module)["getpass"] = lambda prompt="Password: ", stream=None: _input(prompt)


def patch_signal(module: ModuleType) -> None:
    """Games run off the main thread, where a handler cannot be set. No signal would come anyway."""
    vars(module)["signal"] = lambda number, handler: module.SIG_DFL


def patch_tkinter(module: ModuleType) -> None:
    def refuse(*_arguments: Any, **_options: Any) -> NoReturn:
        raise module.TclError(WINDOW_ERROR)

    module.Tk.__init__ = refuse
