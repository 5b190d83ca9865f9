"""Notices writes, and refuses those outside the scratch folder, sockets and new processes.

It stops accidents on every platform. A program that sets out to get round it can, which is the kernel's to stop.
"""

from __future__ import annotations

import errno
import os
import sys

from .game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# For each audit event, where its paths are among its arguments, and the descriptor that each is relative to.
_CHANGES: dict[str, tuple[tuple[int, int | None], ...]] = {
    "os.remove": ((0, 1),),
    "os.rmdir": ((0, 1),),
    "os.mkdir": ((0, 2),),
    "os.rename": ((0, 2), (1, 3)),
    "os.chmod": ((0, 2),),
    "os.chown": ((0, 3),),
    "os.utime": ((0, 3),),
    "_winapi.CopyFile2": ((1, None),),
    "shutil.copyfile": ((1, None),),
    **dict.fromkeys(("os.truncate", "os.chflags", "os.setxattr", "os.removexattr", "shutil.rmtree"), ((0, None),)),
}
_REFUSED = (
    *("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"),
    *("subprocess.Popen", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile"),
    *("os.system", "_winapi.CreateProcess", "os.kill", "os.killpg", "syslog.syslog"),
    *("os.link", "os.symlink", "_winapi.CreateJunction"),
    *("winreg.CreateKey", "winreg.DeleteKey", "winreg.DeleteValue", "winreg.SetValue", "winreg.SaveKey"),
)
_CANNOT_EXECUTE = 1 if sys.platform == "win32" else 126 << 8


def _refuse(*_arguments: Any, **_options: Any) -> NoReturn:
    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


class Guard:
    def __init__(self, scratch: str, refusing: bool) -> None:
        self._scratch = os.path.normcase(os.path.realpath(scratch)) + os.sep
        self._refusing = refusing

    def install(self) -> None:
        handlers: dict[str, Callable[..., None]] = {"open": self._open, "sqlite3.connect": self._connect}
        handlers |= {event: self._changer(places) for event, places in _CHANGES.items()}
        if self._refusing:
            handlers |= dict.fromkeys(_REFUSED, _refuse)
            self._replace_unaudited()

        def audit(event: str, arguments: tuple[Any, ...]) -> None:
            if event in handlers:
                handlers[event](*arguments)

        sys.addaudithook(audit)

    def _replace_unaudited(self) -> None:
        # os.system never raises: a program that tries to play a sound carries on without it.
        vars(os)["system"] = lambda command: _CANNOT_EXECUTE
        if sys.platform != "win32":
            import _posixsubprocess

            vars(_posixsubprocess)["fork_exec"] = _refuse
            vars(os).update(mkfifo=_refuse, mknod=_refuse)

    def _open(self, path: Any, mode: str | None, flags: int) -> None:
        if flags & _WRITING and not isinstance(path, int) and os.fsdecode(path).lower() != os.devnull:
            self._change(path, None)

    def _connect(self, database: Any) -> None:
        path = os.fsdecode(database).removeprefix("file:").partition("?")[0]
        if path not in ("", ":memory:"):
            self._change(path, None)

    def _changer(self, places: tuple[tuple[int, int | None], ...]) -> Callable[..., None]:
        def change(*arguments: Any) -> None:
            for path, folder in places:
                self._change(arguments[path], None if folder is None else arguments[folder])

        return change

    def _change(self, path: Any, folder: int | None) -> None:
        if self._refusing and not isinstance(path, int) and not self._is_inside(os.fsdecode(path), folder):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
        Game.current.extras["wrote"] = True

    def _is_inside(self, path: str, folder: int | None) -> bool:
        if folder is not None and folder >= 0:
            opened = os.fstat(folder)
            known = (name for name, _, _ in os.walk(self._scratch) if os.path.samestat(os.stat(name), opened))
            if not (start := next(known, "")):
                return False
            path = os.path.join(start, path)
        return (os.path.normcase(os.path.realpath(path)) + os.sep).startswith(self._scratch)
