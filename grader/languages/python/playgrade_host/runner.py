"""Runs one game on a thread of its own, and watches it for the limits that it cannot count itself."""

from __future__ import annotations

import _thread
import atexit
import builtins
import gc
import os
import random
import sys
import threading
import time
from _thread import start_new_thread
from time import process_time, sleep, thread_time

from . import console, dice
from .game import Game, Stop, stack_of
from .modules import StudentModules

if sys.platform == "linux":
    import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

_POLL_SECONDS = 0.005
_STILL_POLLS_AT_FIRST = 200
_STILL_POLLS_AGAIN = 3
_UNWINDING_SECONDS = 0.02
_REST_SECONDS = 0.001
_NOTICEABLE_WORK = 0.001
_MOST_ABANDONED = 250
_STACK_MB = 32
_RUNTIME_MB = 32


def _work_of_others() -> float:
    """The CPU seconds of every thread but this one."""
    return process_time() - thread_time()


class Runner:
    def __init__(self, memory_mb: int, most_threads: int) -> None:
        self._memory_mb = memory_mb
        self._most_threads = most_threads
        self._threads_started = 0
        self._blocked_at: set[tuple[Any, ...]] = set()
        self._left_at: set[tuple[Any, ...]] = set()
        self._abandoned: set[int] = set()
        self._at_exit: list[Callable[[], object]] = []
        self._host_thread = _thread.get_ident()
        self._folder = os.getcwd()
        _thread.stack_size(_STACK_MB * 2**20)
        vars(atexit)["register"] = self._register
        threading.excepthook = lambda failure: self._failed(Game.current, failure.exc_value)
        threading.Thread.start = self._admitting(threading.Thread.start)  # type: ignore[method-assign]
        vars(_thread)["start_new_thread"] = self._admitting(start_new_thread)
        sys.unraisablehook = lambda failure: None

    def load(self, modules: StudentModules) -> None:
        self._modules = modules
        # Games share this process, so what one assigns in these is undone for the next.
        self._originals = [(vars(module), dict(vars(module))) for module in (builtins, random, time)]
        self._path = list(sys.path)
        gc.freeze()

    def run(self, game: Game) -> bool:
        """Whether the process is still fit to play another game."""
        self._reset(game)
        done = _thread.allocate_lock()
        done.acquire()
        started = process_time()
        self._limit_memory()
        start_new_thread(self._play, (game, done))
        fit = self._watch(game, done, started)
        game.cpu_used = int((process_time() - started) * 1000)
        if fit and game.has_threads:
            fit = self._settle(game)
        if game.end == "limit" and game.extras["limit"] != "blocked":
            self._modules.forget()
            gc.collect()  # what an endless loop piled up must not count against the next game
        return fit and len(self._abandoned) < _MOST_ABANDONED

    def _admitting(self, start: Callable[..., Any]) -> Callable[..., Any]:
        def admit(*arguments: Any) -> Any:
            Game.current.has_threads = True
            if len(self._frames_in_play()) >= self._most_threads:
                Game.current.over_limit("threads")
            self._threads_started += 1
            self._limit_memory()
            return start(*arguments)

        return admit

    def _limit_memory(self) -> None:
        """Called before any thread starts. Elsewhere than on Linux, the grader watches the memory from outside."""
        if sys.platform == "linux":
            # Stacks count as data, though little of them is ever touched, and an ended thread may keep its own.
            most = (self._memory_mb + _RUNTIME_MB + _STACK_MB * (_thread._count() + self._threads_started + 2)) * 2**20
            ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
            resource.setrlimit(resource.RLIMIT_DATA, (most if ceiling < 0 else min(most, ceiling), ceiling))

    def _reset(self, game: Game) -> None:
        for namespace, original in self._originals:
            namespace.update(original)
        sys.path[:] = self._path
        threading.settrace(None)
        sys.setrecursionlimit(1000)
        os.chdir(self._folder)
        self._at_exit.clear()
        Game.current = game
        dice.reset()
        console.connect(game)

    def _register(self, function: Any, *arguments: Any, **keywords: Any) -> Any:
        if sys._getframe(1).f_globals.get("__name__") == "__main__":
            self._at_exit.append(lambda: function(*arguments, **keywords))
        return function

    def _play(self, game: Game, done: _thread.LockType) -> None:
        try:
            try:
                threading.current_thread()._daemonic = False  # type: ignore[attr-defined]
                self._modules.run_entry(game)
            except SystemExit as exit_:
                if exit_.code is not None and not isinstance(exit_.code, int):
                    print(exit_.code, file=game.stdout)
            for thread in self._students_threads():
                thread.join()
            while self._at_exit and not game.end:
                self._at_exit.pop()()
            game.flush()
            game.finish("finished")
        except BaseException as error:
            self._failed(game, error)
        finally:
            console.close_files()
            done.release()

    def _students_threads(self) -> list[threading.Thread]:
        ours = {self._host_thread, _thread.get_ident(), *self._abandoned}
        return [
            thread
            for thread in threading.enumerate()
            if thread.ident not in ours and not thread.daemon and type(thread).__name__ != "_DummyThread"
        ]

    def _failed(self, game: Game, error: BaseException | None) -> None:
        if error is None or isinstance(error, Stop | SystemExit):
            return
        frames = []
        trace = error.__traceback__
        while trace:
            frames.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
            trace = trace.tb_next
        error.__traceback__ = None  # frees whatever filled the memory
        try:
            game.flush()
            message = str(error)[:2000]
        except BaseException:
            message = ""
        details: dict[str, Any] = {"kind": type(error).__name__, "message": message}
        if isinstance(error, SyntaxError) and error.filename and error.filename.endswith(".py"):
            details |= {"message": error.msg, "column": error.offset or 0}
            frames.append((error.filename, error.lineno or 1))
        if isinstance(error, MemoryError):
            game.finish("limit", limit="memory", frames=frames[:-21:-1])
        else:
            game.finish("crashed", error=details, frames=frames[:-21:-1])

    def _watch(self, game: Game, done: _thread.LockType, started: float) -> bool:
        still, last, worked = 0, None, 0.0
        # Once it has blocked it is likely to again, so it is looked at more often.
        quicker = 5 if self._blocked_at else 1
        while not done.acquire(timeout=_POLL_SECONDS / quicker):
            if game.asking:
                started, still = process_time(), 0
                continue
            frames = self._frames_in_play()
            stack = [place for frame in frames.values() for place in stack_of(frame)]
            if (process_time() - started) * 1000 > game.most_cpu:
                self._give_up(game, "cpu", stack)
                return done.acquire(timeout=_UNWINDING_SECONDS)
            now = (game.fuel, len(game.output), [(id(frame), frame.f_lasti) for frame in frames.values()])
            importing = any("importlib" in file for file, _ in stack[:2])
            still += 1
            if now != last or importing or _work_of_others() - worked > _NOTICEABLE_WORK:
                still, last, worked = 0, now, _work_of_others()
            known = game.end or tuple(stack) in self._blocked_at
            if still >= (_STILL_POLLS_AGAIN if known else _STILL_POLLS_AT_FIRST * quicker):
                self._blocked_at.add(tuple(stack))
                self._give_up(game, "blocked", stack)
                self._abandoned.update(frames)
                return True
        return True

    def _settle(self, game: Game) -> bool:
        """Lets the game's other threads see that it is over, so that none of them plays on in the next."""
        started, rests, worked = process_time(), 0, _work_of_others()
        while frames := self._frames_in_play():
            sleep(_REST_SECONDS)
            rests += 1
            if _work_of_others() - worked > _NOTICEABLE_WORK:
                rests, worked = 0, _work_of_others()
            places = {tuple(stack_of(frame)) for frame in frames.values()}
            if rests >= (_STILL_POLLS_AGAIN if places <= self._left_at else _STILL_POLLS_AT_FIRST):
                self._left_at |= places
                self._abandoned.update(frames)
            elif not rests and (process_time() - started) * 1000 > game.most_cpu:
                return False
        return True

    def _frames_in_play(self) -> dict[int, FrameType]:
        frames = sys._current_frames()
        self._abandoned.intersection_update(frames)  # an ended thread's number is used again
        del frames[self._host_thread]
        return {ident: frame for ident, frame in frames.items() if ident not in self._abandoned}

    def _give_up(self, game: Game, limit: str, stack: list[tuple[str, int]]) -> None:
        try:
            game.flush()
        except Stop:
            return
        game.finish("limit", limit=limit, frames=stack)
