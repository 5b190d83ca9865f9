"""Puts threads, locks and asyncio's loop under `turns`. The standard library builds its other waits from these."""

from __future__ import annotations

import _thread
import sys

from . import turns
from .game import Game
from .standin import builtin_function_or_method, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

_allocate_lock = _thread.allocate_lock


class _Lock:
    def __init__(self) -> None:
        self._held = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if timeout != -1:
            _allocate_lock().acquire(blocking, timeout)  # raises for what is not allowed
        if self._held:
            millis = turns.FOR_EVER if timeout == -1 else timeout * 1000
            if not blocking or not turns.wait(lambda: not self._held, millis):
                return False
        self._held = True
        return True

    def release(self) -> None:
        if not self._held:
            raise RuntimeError("release unlocked lock")
        self._held = False

    def locked(self) -> bool:
        return self._held

    __enter__ = acquire

    def __exit__(self, *failure: object) -> None:
        self.release()

    def _at_fork_reinit(self) -> None:
        self._held = False


_Lock.__name__ = "_thread.lock"  # as errors name it


class Threads:
    def __init__(self, before_start: Callable[[], None], on_failure: Callable[[BaseException | None], None]) -> None:
        self._before_start, self._on_failure = before_start, on_failure
        self._running: list[Any] = []
        self.reset()
        start = _thread.start_new_thread

        def start_new_thread(function: Any, arguments: Any, keywords: Any = None, /) -> Any:
            if not (callable(function) and isinstance(arguments, tuple)):
                return start(function, arguments)
            return self._admit(function, lambda: function(*arguments, **keywords or {}), lambda run: start(run, ()))

        replace_in(_thread, start_new_thread=start_new_thread, start_new=start_new_thread, allocate_lock=_Lock)

    def patch_threading(self, module: ModuleType) -> None:
        names, thread_class = vars(module), module.Thread
        real_lock = module.Lock if isinstance(module.Lock, type) else _allocate_lock
        names.update(Lock=builtin_function_or_method(_Lock, real_lock), _CRLock=None, _counter=self._next_number)
        names["excepthook"] = lambda failure: self._on_failure(failure.exc_value)
        if start := names.get("_start_joinable_thread"):  # since 3.13
            names["_start_joinable_thread"] = lambda function, **options: self._admit(
                function, function, lambda run: start(run, **options)
            )
        join = thread_class.join

        def joining(self: Any, timeout: float | None = None) -> None:
            if not self._started.is_set() or self is module.current_thread():
                join(self)  # raises
            turns.wait(lambda: not self.is_alive(), turns.FOR_EVER if timeout is None else max(timeout, 0) * 1000)

        thread_class.join = joining
        thread_class.is_alive = lambda thread: thread in self._running or self._is_main_at_work(thread)

    def join_all(self) -> None:
        """As Python does when the main program is over."""
        self._main_is_over = True
        if threading := self._threading():
            for hook in reversed(threading._threading_atexits):
                hook()
            if self._running:
                turns.wait(lambda: all(thread.daemon for thread in self._running))

    def reset(self) -> None:
        self._named, self._main_is_over = 0, False

    def _is_main_at_work(self, thread: Any) -> bool:
        return thread is self._threading().main_thread() and not self._main_is_over

    def _threading(self) -> Any:
        module = sys.modules.get("threading")
        return module if hasattr(module, "_threading_atexits") else None  # it may be a student's file

    def _next_number(self) -> int:
        self._named += 1
        return self._named

    def _admit(self, function: Any, call: Callable[[], object], start: Callable[[Any], object]) -> object:
        Game.current.flush()
        self._before_start()
        # A Thread starts itself with this method.
        owners = [function.__self__] if getattr(function, "__name__", "") == "_bootstrap" else []

        def run() -> None:
            try:
                sys.settrace(Game.current.trace)
                call()
            except BaseException as error:
                self._on_failure(error)
            finally:
                self._running = [other for other in self._running if other not in owners]

        started = turns.admit(run, start)
        self._running += owners
        return started


def patch_queue(module: ModuleType) -> None:
    vars(module)["SimpleQueue"] = module._PySimpleQueue


def patch_asyncio(module: ModuleType) -> None:
    """Its own loop needs sockets, and would wait in the kernel."""

    class Loop(module.BaseEventLoop):  # type: ignore[name-defined,misc]
        @property
        def _selector(self) -> Loop:
            return self

        def select(self, timeout: float | None) -> list[Any]:
            if timeout != 0:
                turns.wait(lambda: self._ready, turns.FOR_EVER if timeout is None else timeout * 1000 + 1e-6)
            return []

        def time(self) -> float:
            return Game.current.elapsed_millis / 1000

        def _process_events(self, events: list[Any]) -> None:
            """There are never any."""

        def _write_to_self(self) -> None:
            """`select` looks at the ready calls itself."""

    vars(module)["new_event_loop"] = vars(module.events)["new_event_loop"] = Loop
    if policy := vars(module).get("DefaultEventLoopPolicy"):
        policy._loop_factory = Loop
