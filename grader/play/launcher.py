"""The one place where a process is started. It talks over pipes: the terminal that a program sees is its host's."""

import os
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import SubprocessError
from typing import Any

from pexpect.popen_spawn import PopenSpawn

from grader.errors import NotGraded
from grader.play.command import Command
from grader.play.confinement import preparation

_READ_SIZE = 65536
_MOST_CHUNKS = 64


def launch(command: Command) -> "Child":
    try:
        return Child(command)
    except (OSError, SubprocessError) as error:
        raise NotGraded(f"Could not start {command.argv[0]}: {error}") from error


def _environment(command: Command) -> dict[str, str]:
    """Nothing of the user's own: no secrets, and no JAVA_TOOL_OPTIONS, CLASSPATH or locale."""
    scratch = str(command.scratch)
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "WINEPREFIX") if name in os.environ}
    folders = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), scratch)
    user = dict.fromkeys(("USER", "USERNAME", "LOGNAME"), "student")
    settings = {"LC_ALL": "C.UTF-8", "TZ": "UTC", "TERM": "dumb", "PATH": os.defpath}
    return {**needed, **folders, **user, **settings, **command.env}


if sys.platform == "win32":
    import queue
    from contextlib import ExitStack

    from grader.play.windows import job_for

    class Child(PopenSpawn):  # type: ignore[type-arg]
        """Windows cannot poll a pipe, so a thread reads it."""

        def __init__(self, command: Command) -> None:
            self._chunks: queue.Queue[bytes] = queue.Queue(_MOST_CHUNKS)
            self._over = False
            super().__init__(list(command.argv), cwd=str(command.cwd), env=_environment(command))
            self._requests: Any = self.proc.stdin
            self._cleanup = ExitStack()
            self._cleanup.enter_context(job_for(self.proc.pid, command))

        def offer(self, data: memoryview, timeout: float) -> int:
            try:
                return os.write(self._requests.fileno(), data[:_READ_SIZE])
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

        def end(self) -> int:
            self._over = True
            self.proc.kill()
            status = self.proc.wait()
            self._cleanup.close()
            with suppress(OSError):
                self.sendeof()
            with suppress(queue.Empty):
                while True:
                    self._chunks.get_nowait()
            return status

        def _read_incoming(self) -> None:
            """PopenSpawn's own queue has no bound."""
            assert self.proc.stdout
            with self.proc.stdout as stream, suppress(OSError):
                while not self._over and (chunk := os.read(stream.fileno(), _READ_SIZE)):
                    self._chunks.put(chunk)
            if not self._over:
                self._chunks.put(b"")

else:

    class Child(PopenSpawn):  # type: ignore[type-arg]
        def __init__(self, command: Command) -> None:
            environment, prepare = _environment(command), _before_exec(command)
            super().__init__(list(command.argv), cwd=str(command.cwd), env=environment, preexec_fn=prepare)
            process: Any = self.proc
            self._requests, self._replies = process.stdin, process.stdout
            os.set_blocking(self._requests.fileno(), False)
            self._writable, self._readable = select.poll(), select.poll()
            self._writable.register(self._requests, select.POLLOUT)
            self._readable.register(self._replies, select.POLLIN)

        def offer(self, data: memoryview, timeout: float) -> int:
            """Gives how much was taken in that time, and raises EOFError once the process is gone."""
            try:
                return os.write(self._requests.fileno(), data)
            except BlockingIOError:
                self._writable.poll(timeout * 1000)
                return 0
            except OSError as error:
                raise EOFError from error

        def receive(self, timeout: float) -> bytes:
            """Gives b"" on a timeout, and raises EOFError once the process is gone."""
            if not self._readable.poll(timeout * 1000):
                return b""
            if chunk := os.read(self._replies.fileno(), _READ_SIZE):
                return chunk
            raise EOFError

        def end(self) -> int:
            """Ends the process, and gives its exit status: negative for a signal."""
            if self.proc.returncode is None:
                with suppress(OSError):
                    os.killpg(self.proc.pid, signal.SIGKILL)
            self._requests.close()
            self._replies.close()
            return self.proc.wait()

        def _read_incoming(self) -> None:
            """PopenSpawn's reading thread would double the cost of each exchange."""

    def _before_exec(command: Command) -> Callable[[], None]:
        confine = preparation(command)

        def prepare() -> None:
            os.setsid()  # Ctrl-C is for the grader, which then ends its children itself
            confine()

        return prepare
