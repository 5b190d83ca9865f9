"""Runs one game on a thread of its own, and watches it for the limits that it cannot count itself."""

from __future__ import annotations

import _thread
import atexit
import builtins
import os
import random
import sys
import threading
import time
from time import process_time

from . import console, dice
from .game import Game, Stop, stack_of
from .modules import StudentModules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_POLL_SECONDS = 0.005
_STILL_POLLS_AT_FIRST = 200
_STILL_POLLS_AGAIN = 3
_MOST_ABANDONED = 200


class Runner:
    def __init__(self, modules: StudentModules) -> None:
        self._modules = modules
        self._blocked_at: set[tuple[Any, ...]] = set()
        self._abandoned: set[int] = set()
        self._at_exit: list[Callable[[], object]] = []
        self._host_thread = _thread.get_ident()
        self._folder = os.getcwd()
        _thread.stack_size(32 * 2**20)
        vars(atexit)["register"] = self._register
        threading.excepthook = lambda failure: self._failed(Game.current, failure.exc_value)
        sys.unraisablehook = lambda failure: None
        # Games share this process, so what one assigns in these is undone for the next.
        self._originals = [(vars(module), dict(vars(module))) for module in (builtins, random, time)]
        self._path = list(sys.path)

    def run(self, game: Game) -> bool:
        """Whether the process is still fit to play another game."""
        self._reset(game)
        done = _thread.allocate_lock()
        done.acquire()
        started = process_time()
        _thread.start_new_thread(self._play, (game, done))
        fit = self._watch(game, done, started)
        game.cpu_used = int((process_time() - started) * 1000)
        return fit and len(self._abandoned) < _MOST_ABANDONED

    def _reset(self, game: Game) -> None:
        for namespace, original in self._originals:
            namespace.update(original)
        sys.path[:] = self._path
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
                self._modules.run_entry()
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
        still, last = 0, None
        while not done.acquire(timeout=_POLL_SECONDS):
            if game.asking:
                started = process_time()
                continue
            frames = {
                ident: frame
                for ident, frame in sys._current_frames().items()
                if ident != self._host_thread and ident not in self._abandoned
            }
            stack = [place for frame in frames.values() for place in stack_of(frame)]
            if (process_time() - started) * 1000 > game.most_cpu:
                self._give_up(game, "cpu", stack)
                return False
            now = (game.fuel, len(game.output), [(id(frame), frame.f_lasti) for frame in frames.values()])
            importing = any("importlib" in file for file, _ in stack[:2])
            still, last = still + 1 if now == last and not importing else 0, now
            known = game.end or tuple(stack) in self._blocked_at
            if still >= (_STILL_POLLS_AGAIN if known else _STILL_POLLS_AT_FIRST):
                self._blocked_at.add(tuple(stack))
                self._give_up(game, "blocked", stack)
                self._abandoned.update(frames)
                return True
        return True

    def _give_up(self, game: Game, limit: str, stack: list[tuple[str, int]]) -> None:
        try:
            game.flush()
        except Stop:
            return
        game.finish("limit", limit=limit, frames=stack)
