"""Requests to a helper process, and its framed replies.

A request is one line of tab-separated fields. A reply is `<marker><json size> <body size>\\n<json><body>`.
What a program prints travels inside a body, so it can never pass for a reply.
"""

import binascii
import json
import os
from typing import Any

from grader.play.command import Command
from grader.play.launcher import launch
from grader.play.meter import LOOK_SECONDS, Meter

READY = b"playgrade-ready\n"
_KEPT_NOISE = 2000
_SPARE_BYTES = 16 * 2**20
_BYTES_PER_DRAW = 20
_MOST_CONTAINERS = 1_000_000
_read_json = json.JSONDecoder().raw_decode


class ProcessLost(Exception):
    """The process ended, or stopped making sense."""


def encode(content: str | bytes) -> str:
    raw = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return binascii.b2a_base64(raw, newline=False).decode("ascii")


class Channel:
    def __init__(self, command: Command) -> None:
        self.meter = Meter(command)
        self.received = 0
        """Roughly how much of the grader's memory the last reply takes, once a judge has cut it into lines."""
        self._command = command
        self._child = launch(command)
        self._marker = f"\x02{os.urandom(8).hex()}".encode("ascii")
        self._buffer = bytearray()
        self._greeted = False

    def request(self, *fields: str) -> None:
        self.meter.begin(None)
        try:
            if not self._greeted:
                self._read_through(READY)
                self._send(self._marker + b"\n")
                self._greeted = True
            self._send("\t".join(fields).encode("ascii") + b"\n")
        except EOFError:
            raise self._lost() from None

    def reply(self, cpu_seconds: float) -> tuple[Any, bytes]:
        """A program that has taken its host over can send anything, so nothing is allocated on its word alone."""
        self.meter.begin(cpu_seconds)
        limits = self._command.limits
        try:
            self._read_through(self._marker)
            while (line_end := self._buffer.find(b"\n", 0, 32)) < 0 and len(self._buffer) < 32:
                self._read_more()
            json_size, body_size = map(int, self._buffer[: max(line_end, 0)].split())
            if not 0 < json_size < limits.draws * _BYTES_PER_DRAW + _SPARE_BYTES:
                raise ValueError("a header of impossible size")
            if not 0 <= body_size < limits.output_kb * 1024 + _SPARE_BYTES:
                raise ValueError("a body of impossible size")
            body_start = line_end + 1 + json_size
            while len(self._buffer) < body_start + body_size:
                self._read_more()
            text = self._buffer[line_end + 1 : body_start].decode("utf-8", "replace")
            if json_size > _MOST_CONTAINERS and text.count("[") + text.count("{") > _MOST_CONTAINERS:
                raise ValueError("a header of impossible shape")
            header = _read_json(text)[0]
        except (EOFError, ValueError, RecursionError):
            raise self._lost() from None
        body = bytes(self._buffer[body_start : body_start + body_size])
        del self._buffer[: body_start + body_size]
        self.received = 10 * json_size + 4 * body_size
        return header, body

    def close(self) -> None:
        self._child.end()

    def _send(self, data: bytes) -> None:
        rest = memoryview(data)
        while rest := rest[self._child.offer(rest, LOOK_SECONDS) :]:
            self.meter.check(self._child.proc.pid)

    def _read_through(self, sign: bytes) -> None:
        while (found := self._buffer.find(sign)) < 0:
            del self._buffer[:-_KEPT_NOISE]
            self._read_more()
        del self._buffer[: found + len(sign)]

    def _read_more(self) -> None:
        self._buffer += self._child.receive(LOOK_SECONDS)
        self.meter.check(self._child.proc.pid)

    def _lost(self) -> ProcessLost:
        status = self._child.end()
        noise = self._buffer[-_KEPT_NOISE:].decode("utf-8", "replace").strip()
        said = f"its process ended with status {status}" + (f": {noise}" if noise else "")
        if self._command.sandbox and not self._greeted:
            said += f" (if {self._command.argv[0]} works on its own, see whether it starts with --no-sandbox)"
        return ProcessLost(said)
