"""Watches a game from a thread of its own, for what the game cannot count itself."""

from __future__ import annotations

import sys
from _thread import allocate_lock, get_ident, start_new_thread
from time import process_time, sleep, thread_time

from .game import Game, Stop, stack_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_POLL_SECONDS = 0.02
_POLLS_TO_UNWIND = 3
_STILL_POLLS = 200
_NOTICEABLE_WORK = 0.001
_MANY_THREADS = 200
_COSTLY_THREADS = "The program starts so many threads or timers that it passes `cpu_seconds`. Raise it under `limits`."
_REAL_WAIT = "The program waits in a way that the grader cannot follow, such as on a pipe."


class Watchdog:
    def __init__(self, give_up: Callable[[Game], None]) -> None:
        """`give_up` reports a game whose thread cannot be got back, and ends the process."""
        self._give_up = give_up
        self._deciding = allocate_lock()
        self._game: Game | None = None
        self._spell = 0
        start_new_thread(self._watch, ())

    def watch(self, game: Game | None) -> None:
        """None while the host talks to the grader."""
        with self._deciding:
            self._game = game
            self._spell += 1

    def _watch(self) -> None:
        spell, started, worked, still, overdue = -1, 0.0, 0.0, 0, 0
        while True:
            sleep(_POLL_SECONDS)
            with self._deciding:
                game, work = self._game, process_time() - thread_time()
                if game is None or spell != self._spell:
                    spell, started, worked, still, overdue = self._spell, work, work, 0, 0
                    continue
                still, worked = (0, work) if work - worked > _NOTICEABLE_WORK else (still + 1, worked)
                if (work - started) * 1000 > game.most_cpu:
                    overdue += 1
                    _end(game, "cpu", lacks=_COSTLY_THREADS if game.threads_started > _MANY_THREADS else "")
                if still >= _STILL_POLLS:
                    _end(game, "blocked", lacks=_REAL_WAIT)
                if overdue > _POLLS_TO_UNWIND or still >= _STILL_POLLS:
                    self._give_up(game)


def _end(game: Game, limit: str, **extras: str) -> None:
    frames = [frame for thread, frame in sys._current_frames().items() if thread != get_ident()]
    # The thread that is at work is the one that is not waiting for its turn.
    frames.sort(key=lambda frame: frame.f_code.co_name == "_queue_up")
    try:
        if limit == "cpu":
            game.flush_own()
    except Stop:
        return
    game.finish("limit", limit=limit, frames=[place for frame in frames for place in stack_of(frame)], **extras)
