"""Runs one game after another on the main thread, each from the start that a new process would give it."""

from __future__ import annotations

import _thread
import atexit
import sys
from _contextvars import Context
from time import process_time

from . import console, dice, turns
from .game import Game, Stop
from .modules import StudentModules
from .standin import lack_behind, replace_in
from .threads import Threads

if sys.platform == "linux":
    import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

_STACK_MB = 16
_RUNTIME_MB = 64
_RECURSION_LIMIT = 1000
_OUR_FRAMES = 30
"""Those below the program's first, and those above its last when it prints or draws."""
_set_recursion_limit = sys.setrecursionlimit


class Runner:
    def __init__(self, memory_mb: int, most_threads: int) -> None:
        self._memory_mb = memory_mb
        self._most_threads = most_threads
        self._threads_started = 0
        self._threads = Threads(self._before_a_thread, self._failed)
        _thread.stack_size(_STACK_MB * 2**20)
        sys.unraisablehook = lambda failure: None
        real_limit = sys.getrecursionlimit
        replace_in(sys, getrecursionlimit=lambda: real_limit() - _OUR_FRAMES, setrecursionlimit=_limit_recursion)

    def load(self, sources: Mapping[str, str], entry: str, watch: Sequence[str], root: str) -> None:
        self._modules = StudentModules(sources, entry, watch, root, {"threading": self._threads.patch_threading})
        self._library = self._modules.library
        self._limit_memory()
        self._worked = process_time()

    def run(self, game: Game) -> bool:
        """Whether the process is still fit to play another game."""
        self._threads.reset()
        _limit_recursion(_RECURSION_LIMIT)
        Game.current = game
        dice.reset()
        console.connect(game)
        Context().run(self._play, game)
        sys.settrace(None)
        sys.setprofile(None)
        turns.unwind()
        atexit._clear()
        console.close_files()
        while game.undo:
            game.undo.pop()()
        started, self._worked = self._worked, process_time()
        game.cpu_used = int((self._worked - started) * 1000)
        self._library.restore(after_much_work=game.cpu_used > 0 or game.end == "limit")
        return self._library.is_reusable

    def _play(self, game: Game) -> None:
        try:
            try:
                self._modules.run_entry(game)
            except SystemExit as exit_:
                if exit_.code is not None and not isinstance(exit_.code, int):
                    game.flush()
                    game.show(f"{exit_.code}\n".encode("utf-8", "replace"))
            self._threads.join_all()
            atexit._run_exitfuncs()
        except BaseException as error:
            self._failed(error)
        try:
            game.numbered.clear()
            self._library.forget_the_program()
            game.flush()
            game.finish("finished")
        except BaseException as error:
            self._failed(error)

    def _before_a_thread(self) -> None:
        if turns.others() + 1 >= self._most_threads:
            Game.current.over_limit("threads")
        self._threads_started += 1
        Game.current.threads_started += 1
        self._limit_memory()

    def _limit_memory(self) -> None:
        """Elsewhere than on Linux, the grader watches the memory from outside."""
        if sys.platform == "linux":
            # Stacks count as data, though little of them is ever touched, and an ended thread may keep its own.
            most = (self._memory_mb + _RUNTIME_MB + _STACK_MB * self._threads_started) * 2**20
            ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
            resource.setrlimit(resource.RLIMIT_DATA, (most if ceiling < 0 else min(most, ceiling), ceiling))

    def _failed(self, error: BaseException | None) -> None:
        game = Game.current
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
            game.finish("crashed", error=details, frames=frames[:-21:-1], lacks=lack_behind(error))


def _limit_recursion(limit: int, /) -> None:
    _set_recursion_limit(min(limit + _OUR_FRAMES, 2**31 - 1) if isinstance(limit, int) and 0 < limit < 2**31 else limit)
