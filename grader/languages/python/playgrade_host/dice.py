"""Makes `random`, `secrets` and `os.urandom` read the game's draws."""

from __future__ import annotations

import os
import random
from math import log, sqrt

from .game import Game, mix
from .standin import builtin_function_or_method, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RealRandom = random.Random
_real = _RealRandom(0)
_real_urandom = os.urandom


class Dice(random.Random):
    _kept = False
    """Whether it gives the real generator's numbers, as when a constant seed is being kept."""
    _tape: list[float] | None = None
    """The draws that it shares with generators in the same state."""
    _place = 0

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._kept, self._tape, self._place = False, None, 0
        if a is None:
            return
        super().seed(a, version)  # raises as it would at home, for a seed of the wrong type
        game = Game.current
        game.note_seed(seed := repr(a))
        self._kept = bool(game.keep_seeds)
        # A seed that came before any clock or draw is a constant. Its draws stay free, so that games can be steered.
        self._tape = game.tapes.setdefault(seed, [] if game.looks or game.draws else None)

    def getstate(self) -> Any:
        if not self._kept:
            game = Game.current
            self._tape = [] if self._tape is None else self._tape
            super().seed(mix(game.stream, len(game.draws) + self._place) ^ len(game.tapes))
            game.tapes[super().getstate()] = self._tape, self._place
        return super().getstate()

    def setstate(self, state: Any) -> None:
        super().setstate(state)
        self._tape, self._place = Game.current.tapes.get(super().getstate(), (None, 0))
        self._kept = self._tape is None

    def _draw(self, outcomes: int) -> float:
        if self._tape is None:
            return Game.current.draw(outcomes)
        if self._place == len(self._tape):
            self._tape.append(Game.current.draw(outcomes))
        self._place += 1
        return self._tape[self._place - 1]

    def random(self, *unwanted: Any, **unnamed: Any) -> float:
        return super().random(*unwanted, **unnamed) if self._kept or unwanted or unnamed else self._draw(0)

    def _randbelow(self, n: int) -> int:
        if self._kept:
            return int(self._randbelow_with_getrandbits(n))  # type: ignore[attr-defined]
        bits = int(self._draw(n) * 2**53)
        if n <= 2**32:
            return bits * n >> 53
        # A draw has too few bits for so wide a range, so the low ones are stirred in.
        width = n.bit_length()
        return (bits << width | _RealRandom(bits).getrandbits(width)) * n >> (53 + width)

    def randbytes(self, n: int) -> bytes:
        return super().randbytes(n) if self._kept else bytes(self._randbelow(256) for _ in _real.randbytes(n))

    def getrandbits(self, *arguments: Any, **keywords: Any) -> int:
        if self._kept:
            return super().getrandbits(*arguments, **keywords)
        _real.getrandbits(*arguments, **keywords)  # raises for a wrong call
        return Dice._randbelow(self, 1 << arguments[0])

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return super().gauss(mu, sigma) if self._kept else mu + self._deviation() * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return super().normalvariate(mu, sigma) if self._kept else mu + self._deviation() * sigma

    def _deviation(self) -> float:
        """The normal quantile, by Abramowitz and Stegun's formula 26.2.23. A student may have a statistics.py."""
        draw = self.random()
        t = sqrt(-2 * log(min(draw, 1 - draw)))
        size = t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
        return -size if draw < 0.5 else size


class SystemDice(Dice):
    seed, getstate, setstate = (vars(random.SystemRandom)[name] for name in ("seed", "getstate", "setstate"))

    def random(self) -> float:
        return self._draw(0)

    _randbelow = Dice._randbelow  # or Python would derive one from `random`


_shared = Dice()


def _process_id() -> int:
    """Some programs seed with it, so it differs from game to game. No real process has one so high."""
    return 2**23 + mix(Game.current.stream, -3) % 2**20


def install() -> None:
    for cls, name in ((Dice, "Random"), (SystemDice, "SystemRandom")):
        cls.__name__, cls.__qualname__, cls.__module__ = name, name, "random"
    SystemDice.random.__qualname__ = "SystemRandom.random"
    for method in (Dice.seed, Dice.getstate, Dice.setstate, Dice.randbytes, Dice.gauss, Dice.normalvariate):
        method.__qualname__ = f"Random.{method.__name__}"  # a wrong call's error names it
    replacements: dict[str, Any] = {"Random": Dice, "SystemRandom": SystemDice}
    replacements |= {name: getattr(_shared, name) for name in random.__all__ if name not in replacements}
    for name in ("random", "getrandbits"):
        replacements[name] = builtin_function_or_method(replacements[name], getattr(random, name))
    vars(random).update(replacements, _inst=_shared)
    replace_in(os, urandom=lambda size, /: SystemDice().randbytes(len(_real_urandom(size))), getpid=_process_id)


def reset() -> None:
    _shared.seed()
    _shared.gauss_next = None  # type: ignore[attr-defined]
