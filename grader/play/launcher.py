"""The one place where a process is started, over a pty or over plain pipes."""

import os
import queue
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import pexpect

from grader.errors import NotGraded
from grader.spec.model import Limits

_READ_SIZE = 65536


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    scratch: Path
    """The only folder that it may write to."""
    cwd: Path
    readable: Sequence[Path] = ()
    """The runtime's folders."""
    env: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    sandbox: bool = True


class Child(Protocol):
    pid: int

    def send(self, data: bytes) -> None:
        """Raises EOFError once the process is gone."""

    def receive(self, timeout: float) -> bytes:
        """Gives b"" on a timeout, and raises EOFError once the process is gone."""

    def close(self) -> int | None:
        """Ends the process, and gives its exit status: negative for a signal."""


def launch(command: Command) -> Child:
    try:
        if sys.platform == "win32" or os.environ.get("PLAYGRADE_PIPES"):
            return _PipeChild(command)
        return _PtyChild(command)
    except (OSError, pexpect.ExceptionPexpect) as error:
        raise NotGraded(f"Could not start {command.argv[0]}: {error}") from error


def _environment(command: Command) -> dict[str, str]:
    """Nothing of the user's own: no secrets, and no JAVA_TOOL_OPTIONS, CLASSPATH or locale."""
    scratch = str(command.scratch)
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "WINEPREFIX") if name in os.environ}
    folders = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), scratch)
    return {**needed, **folders, "LC_ALL": "C.UTF-8", "TZ": "UTC", **command.env}


def _before_exec(command: Command, on_pty: bool) -> Callable[[], None] | None:
    if sys.platform == "win32":
        return None
    import tty

    def prepare() -> None:
        if on_pty:
            tty.setraw(0)  # no echo, no added \r, and no limit on a line's length
        else:
            os.setsid()  # Ctrl-C is for the grader, which then ends its children itself

    return prepare


class _PtyChild:
    def __init__(self, command: Command) -> None:
        self._spawn: Any = pexpect.spawn(
            command.argv[0],
            list(command.argv[1:]),
            cwd=str(command.cwd),
            env=_environment(command),
            echo=False,
            use_poll=True,
            preexec_fn=_before_exec(command, on_pty=True),
        )
        self._spawn.delaybeforesend = None
        self._spawn.ptyproc.delayafterclose = 0
        self.pid: int = self._spawn.pid or 0

    def send(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._spawn.send(data) :]
        except OSError as error:
            raise EOFError from error

    def receive(self, timeout: float) -> bytes:
        try:
            received: bytes = self._spawn.read_nonblocking(_READ_SIZE, timeout)
        except pexpect.TIMEOUT:
            return b""
        except pexpect.EOF as error:
            raise EOFError from error
        return received

    def close(self) -> int | None:
        process = self._spawn.ptyproc
        if sys.platform != "win32" and not process.terminated:
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
            process.wait()
        self._spawn.close()
        status: int | None = -process.signalstatus if process.signalstatus else process.exitstatus
        return status


class _PipeChild:
    def __init__(self, command: Command) -> None:
        from pexpect.popen_spawn import PopenSpawn

        # PopenSpawn's own reader can only be polled, and its queue has no bound.
        chunks: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self._chunks = chunks
        self._closed = False
        child = self

        class Spawn(PopenSpawn):  # type: ignore[type-arg]
            def _read_incoming(self) -> None:
                assert self.proc.stdout
                with self.proc.stdout as stream, suppress(OSError):
                    while not child._closed and (chunk := os.read(stream.fileno(), _READ_SIZE)):
                        chunks.put(chunk)
                if not child._closed:
                    chunks.put(b"")

        self._spawn = Spawn(
            list(command.argv),
            cwd=str(command.cwd),
            env=_environment(command),
            preexec_fn=_before_exec(command, on_pty=False),
        )
        self.pid: int = self._spawn.proc.pid

    def send(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._spawn.send(data) :]
        except OSError as error:
            raise EOFError from error

    def receive(self, timeout: float) -> bytes:
        try:
            chunk = self._chunks.get(timeout=timeout)
        except queue.Empty:
            return b""
        if not chunk:
            raise EOFError
        return chunk

    def close(self) -> int | None:
        process = self._spawn.proc
        self._closed = True
        if sys.platform != "win32" and process.returncode is None:
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        process.kill()
        status: int = process.wait()
        with suppress(OSError):
            self._spawn.sendeof()
        with suppress(queue.Empty):
            while True:
                self._chunks.get_nowait()
        return status
