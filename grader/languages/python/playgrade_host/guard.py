"""Refuses sockets, new processes, and files outside the scratch folder and the runtime. Notices the others.

It stops accidents on every platform. A program that sets out to get round it can, which is the kernel's to stop.
"""

from __future__ import annotations

import errno
import os
import sys

from .standin import lacking, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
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
_SYSTEM_DATA = (
    *("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/usr/share/zoneinfo", "/var/db/timezone"),
    *("/etc/mime.types", "/etc/apache2/mime.types", "/System/Library/CoreServices/SystemVersion.plist"),
)
_INSTALLED_PACKAGES = ("site-packages", "dist-packages")
"""They lie inside the standard library's folder, and playgrade's specs may be among them."""
_MOST_OPENED = 20


def _refuse(*_arguments: Any, **_options: Any) -> NoReturn:
    need = "The program uses the network or starts another process, and the grader allows neither."
    raise lacking(PermissionError(errno.EACCES, os.strerror(errno.EACCES)), need)


def _as_folder(path: str) -> str:
    return os.path.normcase(os.path.realpath(path)) + os.sep


class Guard:
    def __init__(
        self, scratch: str, readable: Iterable[str], refusing: bool, notes: Callable[[], dict[str, Any]] = dict
    ) -> None:
        """The standard library may be read besides. `notes` gives the place to record what was read and written."""
        self._scratch = _as_folder(scratch)
        self._readable = (*map(_as_folder, (*readable, *_SYSTEM_DATA)), _as_folder(os.path.dirname(__file__)))
        runtime = tuple(map(_as_folder, (sys.base_prefix, sys.base_exec_prefix)))
        self._library = tuple(
            folder for folder in map(_as_folder, filter(None, sys.path)) if folder.startswith(runtime)
        )
        self._refusing = refusing
        self._notes = notes

    def install(self) -> None:
        handlers: dict[str, Callable[..., object]] = {"open": self._open, "sqlite3.connect": self._connect}
        handlers |= {event: self._changer(places) for event, places in _CHANGES.items()}
        if self._refusing:
            handlers |= dict.fromkeys(_REFUSED, _refuse)
            handlers |= dict.fromkeys(("os.listdir", "os.scandir"), self._check_read)
            self._replace_unaudited()

        def audit(event: str, arguments: tuple[Any, ...]) -> None:
            if event in handlers:
                handlers[event](*arguments)

        sys.addaudithook(audit)

    def _replace_unaudited(self) -> None:
        # os.system never raises: a program that tries to play a sound carries on without it.
        replace_in(os, system=lambda command: _CANNOT_EXECUTE)
        if sys.platform != "win32":
            import _posixsubprocess

            vars(_posixsubprocess)["fork_exec"] = _refuse
            vars(os).update(mkfifo=_refuse, mknod=_refuse)

    def _open(self, path: Any, mode: str | None, flags: int) -> None:
        if path in (0, 1, 2):
            need = "The program opens the terminal's descriptor in a way that the grader cannot follow."
            raise lacking(OSError(errno.EBADF, os.strerror(errno.EBADF)), need)
        if isinstance(path, int) or os.fsdecode(path).lower() == os.devnull:
            return
        if flags & _WRITING:
            self._change(path, None)
        elif self._check_read(path).startswith(self._scratch):
            opened = self._notes().setdefault("opened", set())
            if len(opened) < _MOST_OPENED:
                opened.add(os.path.abspath(os.fsdecode(path)))

    def _check_read(self, path: Any) -> str:
        """Gives the path as a folder. One that leads nowhere is left to fail by itself."""
        name = "." if path is None or isinstance(path, int) else os.fsdecode(path)
        plain = os.path.normcase(os.path.abspath(name)) + os.sep
        # No link can be made, so following them is only for a second opinion.
        if not self._refusing or self._may_read(plain) or self._may_read(_as_folder(name)) or not os.path.exists(name):
            return plain
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), name)

    def _may_read(self, path: str) -> bool:
        if path.startswith((self._scratch, *self._readable)):
            return True
        return path.startswith(self._library) and not any(name in path.split(os.sep) for name in _INSTALLED_PACKAGES)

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
        self._notes()["wrote"] = True

    def _is_inside(self, path: str, folder: int | None) -> bool:
        if folder is not None and folder >= 0:
            opened = os.fstat(folder)
            known = (name for name, _, _ in os.walk(self._scratch) if os.path.samestat(os.stat(name), opened))
            if not (start := next(known, "")):
                return False
            path = os.path.join(start, path)
        return _as_folder(path).startswith(self._scratch)
