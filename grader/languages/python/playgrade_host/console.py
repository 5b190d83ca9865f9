"""Gives the program the game's keyboard and screen, however it reaches for them, and its ways to quit."""

from __future__ import annotations

import builtins
import errno
import io
import os
import site
import sys
from _weakref import ref

from . import turns
from .clock import deliver
from .game import Game
from .standin import lacking, replace_in
from .streams import keyboard, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any, NoReturn

_SHELLS = {"cmd", "cmd.exe", "/c", "sh", "bash", "-c"}
_COSMETIC = {"", "cls", "clear", "pause", "color", "title", "mode", "chcp", "tput", "reset"}
_DESCRIPTORS = (0, 1, 2)
_DEVICES = (*_DESCRIPTORS, "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/tty", "CON", "CONIN$", "CONOUT$")
_SIZE = os.terminal_size((80, 24))
_SINGLE_KEYS = "The program takes the terminal over (termios or curses), and the grader can only type whole lines."
_WINDOW = "The program opens a window (tkinter or turtle), and the grader can only play in a console."
_opened: list[ref[Any]] = []


def _exit_at_once(status: object) -> NoReturn:
    Game.current.flush()
    Game.current.stop("finished")


def _is_cosmetic(command: Any) -> bool:
    """Commands such as `cls`, which only dress the terminal."""
    words = os.fsdecode(command).split() if isinstance(command, str | bytes | os.PathLike) else list(map(str, command))
    first = next((word for word in words if word.lower() not in _SHELLS), "")
    return first.lower().rpartition("/")[2].strip("\"';|&") in _COSMETIC


def install() -> None:
    real_open, real_read, real_write, real_system = io.open, os.read, os.write, os.system
    real_kill, real_isatty, real_dup = os.kill, os.isatty, os.dup

    def open_(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if type(file) in (int, str) and file in _DEVICES:
            stream = keyboard(Game.current) if "r" in mode else screen(Game.current, 1)
            return stream.detach() if "b" in mode else stream
        opened = real_open(file, mode, *arguments, **options)
        if "wrote" in Game.current.extras:
            _opened.append(ref(opened))
        return opened

    def read(descriptor: int, size: int, /) -> bytes:
        found = real_read(descriptor, size)  # of the keyboard there is nothing, but it refuses a wrong size
        keys: Any = None if descriptor else keyboard(Game.current).detach()
        return bytes(keys.raw.read(size)) if keys else found

    def write(descriptor: int, data: bytes, /) -> int:
        if descriptor not in (1, 2):
            return real_write(descriptor, data)
        size = real_write(descriptor, data)  # to nowhere, but it refuses text
        Game.current.flush()
        Game.current.show(data)
        return size

    def dup(descriptor: int, /) -> int:
        if descriptor in _DESCRIPTORS:
            error = OSError(errno.EBADF, os.strerror(errno.EBADF))
            raise lacking(error, "The program copies the terminal's descriptor, which the grader cannot follow.")
        return real_dup(descriptor)

    def kill(pid: int, number: int, /) -> None:
        if pid != os.getpid():
            real_kill(pid, number)
        elif number:
            deliver(number)

    for step in (site.setquit, site.setcopyright, site.sethelper):
        step()
    replace_in(io, open=open_)
    vars(builtins)["open"] = io.open
    replace_in(
        os,
        read=read,
        write=write,
        dup=dup,
        isatty=lambda descriptor, /: descriptor in _DESCRIPTORS or real_isatty(descriptor),
        get_terminal_size=lambda descriptor=1, /: _SIZE,
        _exit=lambda status: _exit_at_once(range(status)),  # which refuses all but an integer
        abort=lambda: _exit_at_once(None),
        kill=kill,
        system=lambda command: 0 if _is_cosmetic(os.fspath(command)) else real_system(command),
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
    vars(sys).update(
        stdin=game.stdin,
        stdout=game.stdout,
        stderr=game.stderr,
        __stdin__=game.stdin,
        __stdout__=game.stdout,
        __stderr__=game.stderr,
    )


def patch_subprocess(module: ModuleType) -> None:
    popen = module.Popen
    start, communicate = popen.__init__, popen.communicate

    def __init__(self: Any, args: Any, *rest: Any, **options: Any) -> None:
        if not (args and _is_cosmetic(args)):
            start(self, args, *rest, **options)
            return
        is_text = any(options.get(name) for name in ("text", "universal_newlines", "encoding"))
        self.args, self.returncode, self.pid = args, 0, 0
        self.stdin, self.stdout, self.stderr = (io.StringIO() if is_text else io.BytesIO() for _ in range(3))

    def communicating(self: Any, input: Any = None, timeout: Any = None) -> Any:
        return communicate(self, input, timeout) if self.pid else (self.stdout.read(), self.stderr.read())

    __init__.__qualname__ = start.__qualname__
    popen.__init__, popen.communicate = __init__, communicating


def patch_getpass(module: ModuleType) -> None:
    read = input

    def unix_getpass(prompt: str = "Password: ", stream: Any = None, *, echo_char: Any = None) -> str:
        print(prompt, end="", file=stream or sys.__stdout__)
        return read()

    unix_getpass.__qualname__ = unix_getpass.__name__
    vars(module)["getpass"] = unix_getpass


def patch_select(module: ModuleType) -> None:
    """Waiting for the keyboard to be ready is asking for a line."""
    real_select = module.select

    def select(readers: Any, writers: Any, failing: Any, timeout: float | None = None, /) -> Any:
        game = Game.current
        keyboards = [each for each in readers if (each if isinstance(each, int) else each.fileno()) == 0]
        if keyboards:
            game.unread = game.unread or game.next_line()
            return keyboards, [], []
        if readers or writers or failing or (timeout or 0) < 0:
            return real_select(readers, writers, failing, timeout)
        turns.wait(turns.never, turns.FOR_EVER if timeout is None else timeout * 1000)
        return [], [], []

    replace_in(module, select=select)


def patch_selectors(module: ModuleType) -> None:
    vars(module)["DefaultSelector"] = module.SelectSelector


def patch_termios(module: ModuleType) -> None:
    refuse = _refusing(lambda: module.error(errno.ENOTTY, os.strerror(errno.ENOTTY)), _SINGLE_KEYS)
    replace_in(module, tcgetattr=refuse, tcsetattr=refuse, tcgetwinsize=lambda descriptor, /: _SIZE[::-1])
    replace_in(module, tcflush=lambda descriptor, queue, /: None, tcdrain=lambda descriptor, /: None)


def patch_curses(module: ModuleType) -> None:
    refuse = _refusing(lambda: module.error("setupterm: could not find terminal"), _SINGLE_KEYS)
    replace_in(module, setupterm=refuse, initscr=refuse)


def patch_tkinter(module: ModuleType) -> None:
    module.Tk.__init__ = _refusing(lambda: module.TclError("no display"), _WINDOW)


def _refusing(error: Callable[[], Exception], why: str) -> Callable[..., NoReturn]:
    def refuse(*_arguments: Any, **_options: Any) -> NoReturn:
        raise lacking(error(), why)

    return refuse
