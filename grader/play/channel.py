"""Requests to a helper process, and its framed replies.

A request is one line of tab-separated fields. A reply is `<marker><json size> <body size>\\n<json><body>`.
What a program prints travels inside a body, so it can never pass for a reply.
"""

import binascii
import json
import os
import time
from typing import Any

from grader.errors import NotGraded
from grader.play.launcher import Command, launch

READY = b"playgrade-ready\n"
_POLL_SECONDS = 0.05
_KEPT_NOISE = 2000
_LARGEST_REPLY = 128 * 2**20


class ProcessLost(Exception):
    """The process ended, or stopped making sense."""


class Overrun(Exception):
    """The process passed a limit that it could not enforce itself."""

    def __init__(self, limit: str) -> None:
        self.limit = limit


def encode(content: str | bytes) -> str:
    raw = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return binascii.b2a_base64(raw, newline=False).decode("ascii")


class Channel:
    def __init__(self, command: Command) -> None:
        self._command = command
        self._child = launch(command)
        self._marker = f"\x02{os.urandom(8).hex()}".encode("ascii")
        self._buffer = bytearray()
        self._greeted = False

    def request(self, *fields: str) -> None:
        try:
            if not self._greeted:
                self._read_through(READY, _Meter(self._child.pid, self._command, None))
                self._child.send(self._marker + b"\n")
                self._greeted = True
            self._child.send("\t".join(fields).encode("ascii") + b"\n")
        except EOFError:
            raise self._lost() from None

    def reply(self, cpu_seconds: float) -> tuple[Any, bytes]:
        meter = _Meter(self._child.pid, self._command, cpu_seconds)
        try:
            self._read_through(self._marker, meter)
            while (line_end := self._buffer.find(b"\n", 0, 32)) < 0 and len(self._buffer) < 32:
                self._read_more(meter)
            json_size, body_size = map(int, self._buffer[: max(line_end, 0)].split())
            if not 0 < json_size + body_size < _LARGEST_REPLY:
                raise ValueError("a reply of impossible size")
            body_start = line_end + 1 + json_size
            while len(self._buffer) < body_start + body_size:
                self._read_more(meter)
            header = json.loads(self._buffer[line_end + 1 : body_start].decode("utf-8", "replace"))
        except (EOFError, ValueError, RecursionError):
            raise self._lost() from None
        body = bytes(self._buffer[body_start : body_start + body_size])
        del self._buffer[: body_start + body_size]
        return header, body

    def close(self) -> None:
        self._child.close()

    def _read_through(self, sign: bytes, meter: "_Meter") -> None:
        while (found := self._buffer.find(sign)) < 0:
            del self._buffer[:-_KEPT_NOISE]
            self._read_more(meter)
        del self._buffer[: found + len(sign)]

    def _read_more(self, meter: "_Meter") -> None:
        self._buffer += self._child.receive(_POLL_SECONDS)
        meter.check()

    def _lost(self) -> ProcessLost:
        status = self._child.close()
        noise = self._buffer[-_KEPT_NOISE:].decode("utf-8", "replace").strip()
        return ProcessLost(f"its process ended with status {status}" + (f": {noise}" if noise else ""))


class _Meter:
    """Watches a slow reply from outside, for what a stuck process cannot report itself."""

    def __init__(self, pid: int, command: Command, cpu_seconds: float | None) -> None:
        self._pid = pid
        self._limits = command.limits
        self._cpu_seconds = cpu_seconds
        self._started = time.monotonic()
        self._next_look = self._started + 4 * _POLL_SECONDS
        self._cpu_at_first: float | None = None

    def check(self) -> None:
        now = time.monotonic()
        if now < self._next_look:
            return
        self._next_look = now + _POLL_SECONDS
        if now - self._started > self._limits.wall_seconds:
            raise NotGraded(
                f"One game took more than {self._limits.wall_seconds:g} seconds without using them to work. "
                "The machine may be overloaded, or the program waits in a way that the grader cannot speed up."
            )
        if self._cpu_seconds is not None:
            self._measure(self._cpu_seconds)

    def _measure(self, cpu_seconds: float) -> None:
        import psutil

        try:
            process = psutil.Process(self._pid)
            cpu = sum(process.cpu_times()[:2])
            megabytes = process.memory_info().rss / 2**20
        except psutil.Error:
            return
        if self._cpu_at_first is None:
            self._cpu_at_first = cpu
        if cpu - self._cpu_at_first > cpu_seconds:
            raise Overrun("cpu")
        if megabytes > 2 * self._limits.memory_mb + 128:  # the runtime itself needs room too
            raise Overrun("memory")
