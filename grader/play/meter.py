"""Watches a process from outside, for what a stuck or dishonest one does not report itself."""

import os
import stat
import time
from contextlib import suppress

from grader.errors import NotGraded
from grader.play.command import Command
from grader.play.deadline import check_deadline
from grader.play.scratch import size_of
from grader.spec.model import Limits

LOOK_SECONDS = 0.05
_FIRST_LOOK_SECONDS = 0.15
_RUNTIME_MB = 128
_RUNTIME_THREADS = 300
"""The runtime's own, and those that earlier games left waiting."""


class Overrun(Exception):
    """The process passed a limit that it could not enforce itself."""

    def __init__(self, limit: str) -> None:
        self.limit = limit


def most_megabytes(limits: Limits) -> int:
    """For the whole process."""
    return 2 * limits.memory_mb + _RUNTIME_MB


class Meter:
    def __init__(self, command: Command) -> None:
        self._command = command
        self._limits = command.limits
        self.count_files_anew()
        self._next_look = time.monotonic() + _FIRST_LOOK_SECONDS
        self.begin(None)

    def count_files_anew(self) -> None:
        """What lies in the scratch folder now is not the program's doing."""
        self._most_bytes = size_of(self._command.scratch) + self._limits.file_mb * 2**20

    def begin(self, cpu_seconds: float | None) -> None:
        """A new wait starts, in which the process may work for so long."""
        self._cpu_seconds = cpu_seconds
        self._cpu_at_first: float | None = None
        self._waited = 0.0
        self._last_check = time.monotonic()

    def check(self, pid: int) -> None:
        now = time.monotonic()
        self._waited += min(now - self._last_check, 1)  # a longer gap is the grader being suspended
        self._last_check = now
        if now < self._next_look:
            return
        check_deadline()
        if self._waited > self._limits.wall_seconds:
            raise NotGraded(
                f"One game took more than {self._limits.wall_seconds:g} seconds without using them to work. "
                "The machine may be overloaded, or the program waits in a way that the grader cannot speed up."
            )
        self._measure(pid)
        if self.wrote_too_much(_deleted_but_open(pid)):
            raise Overrun("file")
        self._next_look = time.monotonic() + LOOK_SECONDS

    def wrote_too_much(self, besides: int = 0) -> bool:
        return size_of(self._command.scratch, self._most_bytes) + besides > self._most_bytes

    def _measure(self, pid: int) -> None:
        import psutil

        try:
            process = psutil.Process(pid)
            cpu = sum(process.cpu_times()[:2])
            megabytes, threads = process.memory_info().rss / 2**20, process.num_threads()
        except psutil.Error:
            return
        if self._cpu_at_first is None:
            self._cpu_at_first = cpu
        if self._cpu_seconds is not None and cpu - self._cpu_at_first > self._cpu_seconds:
            raise Overrun("cpu")
        if megabytes > most_megabytes(self._limits):
            raise Overrun("memory")
        if threads > self._limits.threads + _RUNTIME_THREADS + (os.cpu_count() or 0):
            raise Overrun("threads")


def _deleted_but_open(pid: int) -> int:
    """Such files fill the disk and show in no folder. Only Linux lists them."""
    sizes = {}
    with suppress(OSError):
        for descriptor in os.listdir(f"/proc/{pid}/fd"):
            with suppress(OSError):
                status = os.stat(f"/proc/{pid}/fd/{descriptor}")
                if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                    sizes[status.st_ino] = status.st_size
    return sum(sizes.values())
