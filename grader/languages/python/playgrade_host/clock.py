"""Makes every clock read the game's, and sleeping and alarms run on it."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import gc
import os
import sys
import time
from time import sleep as real_sleep

from . import turns
from .game import Game, mix
from .standin import builtin_function_or_method, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

_LONGEST_SLEEP = 2**63 / 1e9
_STARTING_MILLIS = 20


def _sleep(seconds: Any, /) -> None:
    length = seconds.__index__() if hasattr(seconds, "__index__") else seconds
    if not (isinstance(length, int | float) and 0 <= length < _LONGEST_SLEEP):
        real_sleep(seconds)  # raises
    turns.sleep(round(length * 1000, 3))


def _nanos() -> int:
    game = Game.current
    # It starts in the first half of a millisecond, so that the first looks fall in the same one.
    nanos = game.clock_start * 1_000_000 + mix(game.clock_start, 0) % 500_000 + round(game.look_at_clock() * 1e6)
    turns.give_way()
    return nanos


def _seconds() -> float:
    return _nanos() / 1e9


def _working_nanos() -> int:
    return round((Game.current.look_at_clock() - Game.current.waited_millis + _STARTING_MILLIS) * 1e6)


def _defaulting_to_now(convert: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None, /: convert(_seconds() if seconds is None else seconds)


def install() -> None:
    clocks: dict[str, Any] = {}
    for name in ("time", "monotonic", "perf_counter"):
        clocks |= {name: _seconds, f"{name}_ns": _nanos}
    for name in ("process_time", "thread_time"):
        clocks |= {name: lambda: _working_nanos() / 1e9, f"{name}_ns": _working_nanos}
    for name in ("localtime", "gmtime", "ctime"):
        clocks[name] = _defaulting_to_now(getattr(time, name))
    real_clock: Any = vars(time).get("clock_gettime_ns")
    strftime, asctime, localtime = time.strftime, time.asctime, clocks["localtime"]

    def any_clock(clock: int, /) -> int:
        real_clock(clock)  # raises for one that does not exist
        return _nanos()

    replace_in(
        time,
        sleep=_sleep,
        strftime=lambda pattern, /, *when: strftime(pattern, *when or [localtime()]),
        asctime=lambda *when: asctime(*when or [localtime()]),
        clock_gettime=lambda clock, /: any_clock(clock) / 1e9,
        clock_gettime_ns=any_clock,
        **clocks,
    )
    replace_in(os, times=lambda: os.times_result((_working_nanos() / 1e9, 0.0, 0.0, 0.0, _seconds())))


def patch_datetime(module: ModuleType) -> None:
    """Its classes stay the real ones, which pickling, `isinstance` and `repr` would otherwise notice."""
    readings: dict[tuple[type, str], Callable[[Any], Callable[..., Any]]] = {
        (module.datetime, "now"): _now_of,
        (module.datetime, "utcnow"): lambda cls: lambda: cls.fromtimestamp(_seconds(), module.UTC).replace(tzinfo=None),
        (module.date, "today"): lambda cls: lambda: cls.fromtimestamp(_seconds()),
    }
    for (owner, name), reading in readings.items():
        names = gc.get_referents(vars(owner))[0]  # a built-in class refuses setattr
        names[name] = _ClassMethod(reading, names[name])
    sys._clear_type_cache()


def _now_of(cls: Any) -> Callable[..., Any]:
    return lambda tz=None: cls.fromtimestamp(_seconds(), tz)


class _ClassMethod:
    def __init__(self, ours: Callable[[Any], Callable[..., Any]], real: Any) -> None:
        self._ours, self._real = ours, real

    def __get__(self, instance: object, cls: type) -> object:
        return builtin_function_or_method(self._ours(cls), self._real.__get__(None, cls))


def deliver(number: int) -> None:
    """A signal that the program sends itself."""
    handler = _signal.getsignal(number)
    if callable(handler):
        handler(number, sys._getframe(1))
    elif handler != _signal.SIG_IGN:
        Game.current.flush()
        Game.current.stop("finished")


def patch_signal(module: ModuleType) -> None:
    set_handler = module.signal
    repeat = 0.0

    def signal(signalnum: int, handler: Any) -> Any:
        earlier = set_handler(signalnum, handler)
        Game.current.undo.append(lambda: set_handler(signalnum, earlier))
        return earlier

    def setitimer(which: int, seconds: float, interval: float = 0.0, /) -> tuple[float, float]:
        nonlocal repeat
        now = Game.current.elapsed_millis
        earlier = (0.0, 0.0) if turns.alarm.due == turns.FOR_EVER else ((turns.alarm.due - now) / 1000, repeat)
        turns.alarm.due, repeat = now + seconds * 1000 if seconds else turns.FOR_EVER, interval
        return earlier

    def ring() -> None:
        setitimer(0, repeat, repeat)
        deliver(module.SIGALRM)

    def pause() -> None:
        turns.wait(turns.never, turns.alarm.due - Game.current.elapsed_millis)

    turns.alarm.ring = ring
    vars(module)["signal"] = signal
    replace_in(
        module,
        setitimer=setitimer,
        alarm=lambda seconds, /: round(setitimer(0, range(seconds).stop)[0]),
        pause=pause,
        raise_signal=lambda number, /: deliver(number),
    )
