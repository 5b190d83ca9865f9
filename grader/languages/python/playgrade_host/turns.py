"""Lets a program's threads run one at a time, and every wait run on the game's clock.

A thread runs until it waits, or has used a slice of loop turns. Time passes only when none can run, and then straight
to the next moment at which one can. So a ten-minute timer does not fire in a short game, a deadlock is seen at once,
and the same game goes the same way every time.
"""

from __future__ import annotations

import sys
from _thread import allocate_lock, get_ident

from .game import Game, Stop, stack_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FOR_EVER = float("inf")
MAIN = get_ident()
_TYPING_MILLIS = 1000
_SLICES_TO_A_MILLISECOND = 10


class _Waiter:
    def __init__(self, is_ready: Callable[[], object], due: float, typing: bool = False) -> None:
        self.is_ready, self.due, self.typing = is_ready, due, typing
        self.thread = get_ident()
        self.gate = allocate_lock()
        self.gate.acquire()


class Alarm:
    """It interrupts the main thread, as a signal does."""

    due = FOR_EVER
    ring: Callable[[], None]


_waiters: list[_Waiter] = []
alarm = Alarm()


def never() -> bool:
    return False


def wait(is_ready: Callable[[], object], millis: float = FOR_EVER, typing: bool = False) -> bool:
    """Lets the others run until this thread is ready, or for so long. Gives whether it is."""
    game = Game.current
    due = game.elapsed_millis + millis
    while True:
        game.flush()
        rings = alarm.due if get_ident() == MAIN else FOR_EVER
        _queue_up(_Waiter(is_ready, min(due, rings), typing))
        if game.end:
            raise Stop
        if get_ident() == MAIN and alarm.due <= game.elapsed_millis:
            alarm.ring()
        if (ready := is_ready()) or game.elapsed_millis >= due:
            return bool(ready)


def sleep(millis: float) -> None:
    if millis and _is_alone():
        Game.current.pause(millis)
    else:
        wait(never, millis)


def wait_for_typing(game: Game) -> None:
    if _is_alone():
        game.pass_time(_TYPING_MILLIS)
    else:
        wait(never, _TYPING_MILLIS, typing=True)


def end_slice(game: Game) -> None:
    """The longer a thread spins, the faster time passes for those that it may be waiting for."""
    slices = game.next_slice()
    soonest = min([alarm.due, *(waiter.due for waiter in _waiters)]) - game.elapsed_millis
    if 0 < soonest < FOR_EVER:
        game.pause(round(min(slices / _SLICES_TO_A_MILLISECOND, soonest), 3) or soonest)
    give_way()


def give_way() -> None:
    if not _is_alone():
        wait(never, 0)


def admit(run: Callable[[], object], start: Callable[[Callable[[], None]], object]) -> object:
    """Starts a thread, which runs when its turn comes."""
    waiter = _Waiter(never, 0)

    def in_turn() -> None:
        waiter.gate.acquire()
        try:
            run()
        finally:
            _hand_over()

    started = start(in_turn)
    waiter.thread = 0
    _waiters.append(waiter)
    return started


def others() -> int:
    return len(_waiters)


def unwind() -> None:
    """Once the game is over, so that none of its threads plays on in the next."""
    alarm.due = FOR_EVER
    while _waiters:
        _queue_up(_Waiter(never, 0))


def _is_alone() -> bool:
    return not _waiters and alarm.due == FOR_EVER


def _queue_up(waiter: _Waiter) -> None:
    _waiters.append(waiter)
    _hand_over()
    waiter.gate.acquire()


def _hand_over() -> None:
    try:
        chosen = _next(Game.current)
    except BaseException:  # the game has ended, if only by a failure to print
        Game.current.finish("finished")
        chosen = _waiters[0]
    _waiters.remove(chosen)
    chosen.gate.release()


def _next(game: Game) -> _Waiter:
    for waiter in _waiters:
        if game.end or waiter.due <= game.elapsed_millis or waiter.is_ready():
            return waiter
    first = min(_waiters, key=lambda waiter: waiter.due)
    if first.due == FOR_EVER:
        game.flush()
        frames = sys._current_frames()
        game.stop("limit", limit="blocked", frames=[at for each in _waiters for at in stack_of(frames[each.thread])])
    passing = game.pass_time if any(waiter.typing for waiter in _waiters) else game.pause
    passing(round(first.due - game.elapsed_millis, 3))
    game.elapsed_millis = first.due
    return first
