"""The state of the game in play: what it has printed, read and drawn, its clock and its limits."""

from __future__ import annotations

import binascii
import sys
from _thread import allocate_lock

from .streams import keyboard, screen
from .values import json_of, value_of

TYPE_CHECKING = False  # importing typing would slow every host's start
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any, NoReturn

_MASK = 2**64 - 1
_KEPT_AFTER_LIMIT = 32_768
_MOST_PAUSES = 200_000
_TURNS_IN_A_SLICE = 1000
_LOOKS_IN_A_WAIT = 5
_STRIDE_MILLIS = 50
_QUICK_LOOKS = 1000
_QUICK_LOOK_NANOS = range(1000, 17_000)


class Stop(BaseException):
    """Unwinds the program once its game is over. Its loops and handlers raise it again, so it can't be held."""


def mix(seed: int, index: int) -> int:
    bits = (seed + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


def stack_of(frame: FrameType | None) -> list[tuple[str, int]]:
    frames: list[tuple[str, int]] = []
    while frame and len(frames) < 20:
        frames.append((frame.f_code.co_filename, frame.f_lineno or 0))
        frame = frame.f_back
    return frames


class Game:
    current: Game

    def __init__(
        self, field: str, ask: Callable[[Game], bytes | None] | None, wait_for_typing: Callable[[Game], None]
    ) -> None:
        numbers, draws, typed, args, call = field.split(";")
        (
            self.stream,
            self.clock_start,
            self.keep_seeds,
            self.end_input,
            self.calls_wanted,
            self.cut_after,
            self.most_loops,
            self.most_cpu,
            self.most_output,
            self.most_draws,
            self.traced,
        ) = map(int, numbers.split())
        self.script = memoryview(binascii.a2b_base64(draws)).cast("d")
        self.lines = binascii.a2b_base64(typed).splitlines(keepends=True)[::-1]
        self.args: list[str] = value_of(iter(args.split())) if args else []
        self.call: list[Any] = value_of(iter(call.split())) if call else []
        self.ask = ask
        self._wait_for_typing = wait_for_typing
        self.extras: dict[str, Any] = {}
        self.numbered: dict[int, tuple[int, object]] = {}
        self.trace: Any = None
        self.threads_started = 0
        self.undo: list[Callable[[], object]] = []
        """Puts back what the game changed in the process."""
        self.begin()

    def begin(self) -> None:
        """Nothing has been printed, read or drawn."""
        self.output = bytearray()
        self.reads: list[int] = []
        self.draws: list[int] = []
        self.pauses: list[float] = []
        self.end = ""
        self.unread = b""
        self.tapes: dict[object, Any] = {}
        self.loops_used = self.cpu_used = 0
        self.fuel, self._reserve = self.most_loops, 0
        self.refuel()
        self.elapsed_millis = self.waited_millis = 0.0
        self.looks = self._quick_looks = self._watched_millis = 0
        self._last_look_at = -1
        self._ending = allocate_lock()
        self.stdin, self.stdout, self.stderr = keyboard(self), screen(self, 1, buffered=True), screen(self, 2)
        self._printed = self.stdout.buffer

    def finish(self, end: str, **extras: Any) -> None:
        """The first reason to end a game is the one that counts."""
        if self._ending.acquire(blocking=False):
            self.refuel()
            self.extras.update(extras)
            self.end = end
            self.fuel = -1

    def stop(self, end: str, **extras: Any) -> NoReturn:
        self.finish(end, **extras)
        raise Stop

    def over_limit(self, limit: str) -> NoReturn:
        self.stop("limit", limit=limit, frames=stack_of(sys._getframe()))

    def refuel(self) -> None:
        """Loop turns are handed out in slices, between which the program's other threads get to run."""
        self.loops_used = max(self.loops_used, self.most_loops - self.fuel - self._reserve)
        self.fuel = min(self.most_loops, _TURNS_IN_A_SLICE)
        self._reserve = self.most_loops - self.fuel

    def next_slice(self) -> int:
        """Gives how many have been used since the last read or pause."""
        if self.end:
            raise Stop
        if (left := self.fuel + self._reserve) < 0:
            self.flush()
            self.over_limit("loops")
        self.fuel = min(left, _TURNS_IN_A_SLICE)
        self._reserve = left - self.fuel
        return (self.most_loops - left) // _TURNS_IN_A_SLICE

    def flush(self) -> int:
        """How many bytes have been printed so far. As in an IDE, nothing waits for a line to end."""
        if self.end:
            raise Stop
        try:
            if sys.stdout is not self.stdout:
                sys.stdout.flush()
        except (ValueError, AttributeError):
            pass  # the program closed or replaced its output
        return self.flush_own()

    def flush_own(self) -> int:
        try:  # noqa: SIM105
            self._printed.flush()
        except ValueError:
            pass
        return len(self.output)

    def show(self, printed: bytes) -> None:
        if self.end:
            return  # Python flushes dropped streams itself, where nothing can be raised
        self.output += memoryview(printed)[: self.most_output + 1]
        if 0 <= self.cut_after <= len(self.output):
            del self.output[self.cut_after :]
            self.stop("cut")
        if len(self.output) > self.most_output:
            self.over_limit("output")

    def next_line(self, may_end: bool = False) -> bytes:
        """`may_end` is for a call that reads to the end of input, and has had a line."""
        self._wait_for_typing(self)
        at = self.flush()
        line = self.lines.pop() if self.lines else self.ask(self) if self.ask else None
        if line is None:
            self.ask = None
            return b"" if self.end_input or may_end else self.stop("waiting")
        self.reads += (at, len(self.draws) // 2)
        self.refuel()
        self._quick_looks, self._last_look_at = 0, -1
        return line

    def draw(self, outcomes: int) -> float:
        index = len(self.draws) // 2
        self.draws += (self.flush(), outcomes if outcomes < 2**24 else 0)
        if index >= self.most_draws:
            self.over_limit("draws")
        if index < len(self.script):
            return self.script[index]
        return min(max((mix(self.stream, index) >> 11) / 2**53, 1e-6), 1 - 1e-6)

    def note_seed(self, seed: str) -> None:
        self._quick_looks, self._last_look_at = 0, -1  # its look at the clock was not to wait
        seeds = self.extras.setdefault("seeds", [])
        if len(seeds) < 8:
            seeds.append(seed[:100])

    def pause(self, millis: float) -> None:
        self.pass_time(millis)
        self._record_pause(self.flush(), millis)

    def pass_time(self, millis: float) -> None:
        self.elapsed_millis += millis
        self.waited_millis += millis

    def look_at_clock(self) -> float:
        """The milliseconds since the game began. A look takes microseconds, but a loop of them is a pause."""
        at = self.flush()
        self.looks += 1
        self._quick_looks += 1
        watched = self._watched_millis if at == self._last_look_at else -1
        # A long wait moves in strides. It stops on each round figure and just after it, for both < and <=.
        step = (-watched % _STRIDE_MILLIS or 1) if watched >= _LOOKS_IN_A_WAIT else 1
        self._watched_millis, self._last_look_at = watched + step, at
        if self._watched_millis >= _LOOKS_IN_A_WAIT:
            millis = step if watched >= _LOOKS_IN_A_WAIT else _LOOKS_IN_A_WAIT
            self.elapsed_millis += millis
            self._record_pause(at, millis)
        elif self._quick_looks > _QUICK_LOOKS:
            self.elapsed_millis += 1
        self.elapsed_millis += _QUICK_LOOK_NANOS[mix(self.clock_start, self.looks) % len(_QUICK_LOOK_NANOS)] / 1e6
        return self.elapsed_millis

    def _record_pause(self, at: int, millis: float) -> None:
        if self.pauses and self.pauses[-2] == at:
            self.pauses[-1] += millis
            self.fuel -= 20  # a loop that only sleeps is slow to count out
        elif len(self.pauses) < 2 * _MOST_PAUSES:
            self.pauses += (at, millis)
            self.refuel()

    def report(self, **extras: Any) -> tuple[bytes, bytes]:
        output, draws, pauses = self.output, self.draws, self.pauses
        if self.end == "limit":
            output, draws, pauses = output[:_KEPT_AFTER_LIMIT], draws[:2000], pauses[:2000]
        header = (
            f'{{"end":"{self.end or "waiting"}","reads":{self.reads},"draws":{draws},"pauses":{pauses},'
            f'"loops":{self.loops_used},"cpu":{self.cpu_used}'
        )
        for name, value in (extras | self.extras).items():
            header += f',"{name}":{"true" if value is True else json_of(value)}'
        return f"{header}}}".encode("ascii"), bytes(output)
