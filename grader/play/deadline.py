"""Bounds the time spent on one submission, whether it goes on games or on the grader's own work."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar

_TICK_SECONDS = 0.25
_LONGEST_GAP = 5.0
"""A longer gap between two looks is the grader being suspended."""


class OutOfTime(BaseException):
    """It can arise anywhere, and no referee's `except Exception` may hold it."""


class _Clock:
    def __init__(self, seconds: float) -> None:
        self._left = seconds
        self._last_look = time.monotonic()

    def look(self) -> None:
        now = time.monotonic()
        self._left -= min(now - self._last_look, _LONGEST_GAP)
        self._last_look = now
        if self._left < 0:
            self._left = _LONGEST_GAP  # time to clear up, after which it is raised again
            raise OutOfTime


_clock: ContextVar[_Clock | None] = ContextVar("clock", default=None)


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Only the main thread can be interrupted. Another is stopped when it next waits for a process."""
    token = _clock.set(_Clock(seconds))
    try:
        with _interrupting(check_deadline) if threading.current_thread() is threading.main_thread() else nullcontext():
            yield
    finally:
        _clock.reset(token)


def check_deadline() -> None:
    if clock := _clock.get():
        clock.look()


if sys.platform == "win32":
    from _thread import interrupt_main

    @contextmanager
    def _interrupting(look: Callable[[], None]) -> Iterator[None]:
        over = threading.Event()

        def tick() -> None:
            while not over.wait(_TICK_SECONDS):
                interrupt_main(signal.SIGABRT)

        earlier = signal.signal(signal.SIGABRT, lambda *_: look())
        threading.Thread(target=tick, daemon=True).start()
        try:
            yield
        finally:
            over.set()
            signal.signal(signal.SIGABRT, earlier)

else:

    @contextmanager
    def _interrupting(look: Callable[[], None]) -> Iterator[None]:
        """A real signal, since that reaches even into a regular expression."""
        earlier = signal.signal(signal.SIGALRM, lambda *_: look())
        timer = signal.setitimer(signal.ITIMER_REAL, _TICK_SECONDS, _TICK_SECONDS)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, earlier)
            signal.setitimer(signal.ITIMER_REAL, *timer)
