"""The one place where a process is started, over a pty or over plain pipes."""

import os
import queue
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import SubprocessError
from typing import Any, Protocol

import pexpect

from grader.errors import NotGraded
from grader.play.command import Command
from grader.play.confinement import preparation

_READ_SIZE = 65536


class Child(Protocol):
    pid: int

    def send(self, data: memoryview, timeout: float) -> int:
        """Gives how much was taken in that time, and raises EOFError once the process is gone."""

    def receive(self, timeout: float) -> bytes:
        """Gives b"" on a timeout, and raises EOFError once the process is gone."""

    def close(self) -> int | None:
        """Ends the process, and gives its exit status: negative for a signal."""


def launch(command: Command) -> Child:
    try:
        if sys.platform == "win32" or os.environ.get("PLAYGRADE_PIPES"):
            return _PipeChild(command)
        return _PtyChild(command)
    except (OSError, SubprocessError, pexpect.ExceptionPexpect) as error:
        raise NotGraded(f"Could not start {command.argv[0]}: {error}") from error


def _environment(command: Command) -> dict[str, str]:
    """Nothing of the user's own: no secrets, and no JAVA_TOOL_OPTIONS, CLASSPATH or locale."""
    scratch = str(command.scratch)
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "WINEPREFIX") if name in os.environ}
    folders = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), scratch)
    user = dict.fromkeys(("USER", "USERNAME"), "student")
    return {**needed, **folders, **user, "LC_ALL": "C.UTF-8", "TZ": "UTC", **command.env}


def _before_exec(command: Command, on_pty: bool) -> Callable[[], None] | None:
    if sys.platform == "win32":
        return None
    import tty

    confine = preparation(command)

    def prepare() -> None:
        if on_pty:
            tty.setraw(0)  # no echo, no added \r, and no limit on a line's length
        else:
            os.setsid()  # Ctrl-C is for the grader, which then ends its children itself
        confine()

    return prepare


def _write(descriptor: int, data: memoryview, timeout: float) -> int:
    """A process that has stopped reading must not hold the grader up."""
    try:
        return os.write(descriptor, data[:_READ_SIZE])
    except BlockingIOError:
        if sys.platform != "win32":
            waiting = select.poll()
            waiting.register(descriptor, select.POLLOUT)
            if any(events & select.POLLHUP for _, events in waiting.poll(timeout * 1000)):
                raise EOFError from None
        return 0
    except OSError as error:
        raise EOFError from error


class _PtyChild:
    def __init__(self, command: Command) -> None:
        spawn: Any = pexpect.spawn(
            command.argv[0],
            list(command.argv[1:]),
            cwd=str(command.cwd),
            env=_environment(command),
            echo=False,
            use_poll=True,
            preexec_fn=_before_exec(command, on_pty=True),
        )
        spawn.delaybeforesend = None
        spawn.ptyproc.delayafterclose = 0
        self._spawn: Any = spawn
        self.pid: int = self._spawn.pid or 0
        if sys.platform != "win32":
            os.set_blocking(spawn.child_fd, False)

    def send(self, data: memoryview, timeout: float) -> int:
        return _write(self._spawn.child_fd, data, timeout)

    def receive(self, timeout: float) -> bytes:
        try:
            received: bytes = self._spawn.read_nonblocking(_READ_SIZE, timeout)
        except (pexpect.TIMEOUT, BlockingIOError):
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

        spawn: Any = Spawn(
            list(command.argv),
            cwd=str(command.cwd),
            env=_environment(command),
            preexec_fn=_before_exec(command, on_pty=False),
        )
        self._spawn: Any = spawn
        self.pid: int = spawn.proc.pid
        if sys.platform == "win32":
            from grader.play.windows import end_with_grader

            end_with_grader(self.pid)
        else:
            os.set_blocking(spawn.proc.stdin.fileno(), False)

    def send(self, data: memoryview, timeout: float) -> int:
        return _write(self._spawn.proc.stdin.fileno(), data, timeout)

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
