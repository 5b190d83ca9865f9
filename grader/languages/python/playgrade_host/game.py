"""The state of the game in play: its keyboard, screen, draws, clock and limits."""

from __future__ import annotations

import binascii
import io
import sys
from _json import encode_basestring_ascii
from _thread import allocate_lock

TYPE_CHECKING = False  # importing typing would slow every host's start
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any, NoReturn

_MASK = 2**64 - 1
_KEPT_AFTER_LIMIT = 32_768
_MOST_PAUSES = 200_000
_POLLS_IN_A_WAIT = 5
_STRIDE_MILLIS = 50
_WIDEST_INTEGER = 14_000
"""In bits. Python refuses to write out, or to read, one that is much wider."""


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


def replace_in(module: object, **functions: Any) -> None:
    """Like the built-in functions that they replace, these don't become methods when a class keeps one."""
    for name, function in functions.items():
        function.__qualname__ = name  # a wrong call's error names it
    vars(module).update({name: staticmethod(function) for name, function in functions.items()})


class Game:
    current: Game

    def __init__(self, field: str, ask: Callable[[Game], bytes | None] | None) -> None:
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
        self.args: list[str] = _value(iter(args.split())) if args else []
        self.call: list[Any] = _value(iter(call.split())) if call else []
        self.ask = ask
        self.asking = False
        self.has_threads = False
        self.extras: dict[str, Any] = {}
        self.numbered: dict[int, tuple[int, object]] = {}
        self.begin()

    def begin(self) -> None:
        """Nothing has been printed, read or drawn."""
        self.output = bytearray()
        self.reads: list[int] = []
        self.draws: list[int] = []
        self.pauses: list[float] = []
        self.end = ""
        self.fuel = self.most_loops
        self.loops_used = 0
        self.cpu_used = 0
        self.elapsed_millis = 0.0
        self._polls = 0
        self._polled_millis = 0
        self._last_poll_at = -1
        self._ending = allocate_lock()
        self.stdout = io.TextIOWrapper(io.BufferedWriter(_Screen(self)), "utf-8", "replace", "\n")
        self.stdin = io.TextIOWrapper(io.BufferedReader(_Keyboard(self)), "utf-8", "replace")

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

    def out_of_fuel(self) -> NoReturn:
        self.flush()
        self.over_limit("loops")

    def refuel(self) -> None:
        self.loops_used = max(self.loops_used, self.most_loops - self.fuel)
        self.fuel = self.most_loops

    def flush(self) -> int:
        """How many bytes have been printed so far."""
        if self.end:
            raise Stop
        try:
            if sys.stdout is not self.stdout:
                sys.stdout.flush()
            self.stdout.flush()
        except (ValueError, AttributeError):
            pass  # the program closed or replaced its output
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

    def next_line(self) -> bytes:
        at = self.flush()
        line = self.lines.pop() if self.lines else self.ask(self) if self.ask else None
        if line is None:
            return b"" if self.end_input else self.stop("waiting")
        self.reads += (at, len(self.draws) // 2)
        self.refuel()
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
        seeds = self.extras.setdefault("seeds", [])
        if len(seeds) < 8:
            seeds.append(seed[:100])

    def pause(self, millis: float) -> None:
        self.elapsed_millis += millis
        self._record_pause(self.flush(), millis)

    def now_nanos(self) -> int:
        """Each look at the clock takes a millisecond, so a loop that watches it is a pause too."""
        at = self.flush()
        self._polls += 1
        waited = self._polled_millis if at == self._last_poll_at else -1
        # A long wait moves in strides. It stops on each round figure and just after it, for both < and <=.
        step = (-waited % _STRIDE_MILLIS or 1) if waited >= _POLLS_IN_A_WAIT else 1
        self._polled_millis, self._last_poll_at = waited + step, at
        self.elapsed_millis += step
        if self._polled_millis >= _POLLS_IN_A_WAIT:
            self._record_pause(at, step if waited >= _POLLS_IN_A_WAIT else _POLLS_IN_A_WAIT)
        jitter = mix(self.clock_start, self._polls) % 1_000_000
        return (self.clock_start + int(self.elapsed_millis)) * 1_000_000 + jitter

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
        extras.update(self.extras)
        return (header + ("," + _json(extras)[1:] if extras else "}")).encode("ascii"), bytes(output)


def _value(tokens: Iterator[str]) -> Any:
    """`grader.play.wire` describes the tokens."""
    token = next(tokens)
    kind, rest = token[0], token[1:]
    if kind == "l":
        return [_value(tokens) for _ in range(int(rest))]
    if kind == "m":
        return {_value(tokens): _value(tokens) for _ in range(int(rest))}
    if kind == "s":
        return binascii.a2b_base64(rest).decode("utf-8")
    if kind in "id":
        return int(rest) if kind == "i" else float(rest)
    return {"n": None, "t": True, "f": False}[kind]


def _json(value: Any) -> str:
    """The json package would import `re`, which takes longer than a hundred games."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{_json(str(key))}:{_json(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple | set):
        return "[" + ",".join(map(_json, list(value))) + "]"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float):
        return repr(value).replace("nan", "NaN").replace("inf", "Infinity")
    if isinstance(value, int) and value.bit_length() < _WIDEST_INTEGER:
        return repr(value)
    return encode_basestring_ascii(value if isinstance(value, str) else "too large")


class _Screen(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, game: Game) -> None:
        self._game = game

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, printed: Any) -> int:
        self._game.show(printed)
        return len(printed)


class _Keyboard(io.RawIOBase):
    name = "<stdin>"

    def __init__(self, game: Game) -> None:
        self._game = game
        self._rest = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, space: Any) -> int:
        line = self._rest or self._game.next_line()
        taken, self._rest = line[: len(space)], line[len(space) :]
        space[: len(taken)] = taken
        return len(taken)
