"""Makes sleeping instant, and every clock read the game's."""

from __future__ import annotations

import threading
import time

from .game import Game, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any


def _sleep(seconds: float) -> None:
    if not hasattr(seconds, "__index__") and not isinstance(seconds, float):
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer")
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    Game.current.pause(round(min(seconds, 1e9) * 1000, 3))


def _nanos() -> int:
    return Game.current.now_nanos()


def _seconds() -> float:
    return _nanos() / 1e9


def _defaulting_to_now(convert: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None: convert(_seconds() if seconds is None else seconds)


def install() -> None:
    replacements: dict[str, Any] = {"sleep": _sleep}
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        replacements |= {name: _seconds, f"{name}_ns": _nanos}
    for name in ("localtime", "gmtime", "ctime"):
        replacements[name] = _defaulting_to_now(getattr(time, name))
    strftime = time.strftime
    replacements["strftime"] = lambda pattern, when=None: strftime(pattern, when or time.localtime())
    replace_in(time, **replacements)

    wait = threading.Event.wait

    def timed_wait(event: threading.Event, timeout: float | None = None) -> bool:
        if timeout is None:
            return wait(event)
        if not event.is_set():
            _sleep(max(timeout, 0))
        return event.is_set()

    threading.Event.wait = timed_wait  # type: ignore[method-assign,assignment]
    wait_for_notice = threading.Condition.wait

    def timed_wait_for_notice(condition: threading.Condition, timeout: float | None = None) -> bool:
        if timeout is None or Game.current.has_threads:
            return wait_for_notice(condition, timeout)
        _sleep(max(timeout, 0))
        return False

    threading.Condition.wait = timed_wait_for_notice  # type: ignore[method-assign,assignment]


def patch_datetime(module: ModuleType) -> None:
    class datetime(module.datetime):  # type: ignore[name-defined,misc]
        @classmethod
        def now(cls, tz: Any = None) -> Any:
            return cls.fromtimestamp(_seconds(), tz)

        utcnow = now

    vars(module)["datetime"] = datetime


def patch_asyncio(module: ModuleType) -> None:
    """Its loop would block in the kernel, so it gets a selector that lets the virtual clock run instead."""
    import selectors

    class Selector(selectors.SelectSelector):
        def select(self, timeout: float | None = None) -> list[Any]:
            if timeout is None:
                threading.Event().wait()
            elif timeout > 0:
                _sleep(timeout)
            return []

    class Loop(module.BaseEventLoop):  # type: ignore[name-defined,misc]
        _selector = Selector()

        def time(self) -> float:
            return Game.current.elapsed_millis / 1000

        def _process_events(self, events: list[Any]) -> None:
            """There are never any."""

        def _write_to_self(self) -> None:
            """Nothing needs waking."""

    vars(module)["new_event_loop"] = vars(module.events)["new_event_loop"] = Loop
