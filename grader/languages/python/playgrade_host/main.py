"""Reads the grader's requests and answers them. The format is described in `grader.play.channel`."""

from __future__ import annotations

import binascii
import os
import sys

from . import clock, console, dice, laptop, turns
from .game import Game
from .guard import Guard
from .runner import Runner
from .watchdog import Watchdog

_leave = os._exit


class Grader:
    def __init__(self) -> None:
        # The program's own descriptors 0 to 2 lead nowhere, so it can't disturb the conversation by accident.
        self._requests = open(os.dup(0), "rb")  # noqa: SIM115
        self._replies = open(os.dup(1), "wb")  # noqa: SIM115
        self._send(b"playgrade-ready\n")
        self._marker = self._requests.readline().rstrip(b"\n")

    def silence_standard_streams(self) -> None:
        nowhere = os.open(os.devnull, os.O_RDWR)
        nothing, unused = os.pipe()  # Windows takes its null device for a terminal, and `input` would read that
        os.close(unused)
        for descriptor, source in enumerate((nothing, nowhere)):
            os.dup2(source, descriptor)

    def request(self) -> list[str]:
        try:
            line = self._requests.readline()
        except OSError:
            line = b""
        if not line:
            _leave(0)
        return line.decode("ascii").rstrip("\n").split("\t")

    def reply(self, header: bytes, body: bytes) -> None:
        self._send(b"%b%d %d\n%b%b" % (self._marker, len(header), len(body), header, body))

    def _send(self, data: bytes) -> None:
        try:
            self._replies.write(data)
            self._replies.flush()
        except OSError:
            _leave(0)


def _text(field: str) -> str:
    return binascii.a2b_base64(field).decode("utf-8")


def main() -> None:
    grader = Grader()
    root, entry, watch, *files = map(_text, grader.request())
    sources = dict(zip(files[::2], files[1::2], strict=True))
    refusing, memory_mb, threads = map(int, sys.argv[2:])
    del sys.path[0]

    def ask(game: Game) -> bytes | None:
        watchdog.watch(None)
        grader.reply(*game.report(asking=True))
        verb, *line = grader.request()
        watchdog.watch(game)
        return binascii.a2b_base64(line[0]) if verb == "type" else None

    def leave(game: Game) -> None:
        grader.reply(*game.report(spent=True))
        _leave(0)

    watchdog = Watchdog(leave)
    runner = Runner(memory_mb, threads)
    grader.silence_standard_streams()
    Guard(root, (), bool(refusing), lambda: Game.current.extras).install()
    laptop.install(root)
    for part in (clock, console, dice):
        part.install()
    runner.load(sources, entry, watch.split(), root)
    while True:
        verb, *fields = grader.request()
        for field in fields:
            game = Game(field, ask if verb == "ask" else None, turns.wait_for_typing)
            watchdog.watch(game)
            is_fit = runner.run(game)
            watchdog.watch(None)
            if not is_fit:
                leave(game)
            grader.reply(*game.report())
            if game.end == "limit" or "wrote" in game.extras:
                break
