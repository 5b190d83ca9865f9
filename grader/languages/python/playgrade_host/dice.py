"""Makes `random`, `secrets` and `os.urandom` read the game's draws."""

from __future__ import annotations

import os
import random
from math import log, sqrt

from .game import Game, mix, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RealRandom = random.Random


class Dice(random.Random):
    _own: random.Random | None = None
    """The real generator, while a constant seed is being kept."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._own = None
        if a is not None:
            real = _RealRandom(a)  # raises as it would at home, for a seed of the wrong type
            Game.current.note_seed(repr(a))
            if Game.current.keep_seeds:
                self._own = real

    def random(self, *unwanted: object) -> float:
        if unwanted:
            raise TypeError(f"Random.random() takes no arguments ({len(unwanted)} given)")
        return self._own.random() if self._own else Game.current.draw(0)

    def _randbelow(self, n: int) -> int:
        if self._own:
            return self._own.randrange(n)
        bits = int(Game.current.draw(n) * 2**53)
        if n <= 2**32:
            return bits * n >> 53
        # A draw has too few bits for so wide a range, so the low ones are stirred in.
        width = n.bit_length()
        return (bits << width | _RealRandom(bits).getrandbits(width)) * n >> (53 + width)

    def randbytes(self, n: int) -> bytes:
        return bytes(self._randbelow(256) for _ in range(n))

    def getrandbits(self, k: int) -> int:
        return self._own.getrandbits(k) if self._own else self._randbelow(1 << k)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        if self._own:
            return self._own.gauss(mu, sigma)
        # The normal quantile, by Abramowitz and Stegun's formula 26.2.23. A student may have a statistics.py.
        draw = self.random()
        t = sqrt(-2 * log(min(draw, 1 - draw)))
        size = t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
        return mu + sigma * (-size if draw < 0.5 else size)

    normalvariate = gauss


class SystemDice(Dice):
    def seed(self, a: Any = None, version: int = 2) -> None:
        """As for SystemRandom, a seed means nothing."""


_shared = Dice()


def _process_id() -> int:
    """Some programs seed with it, so it differs from game to game. No real process has one so high."""
    return 2**23 + mix(Game.current.stream, -3) % 2**20


def install() -> None:
    replacements: dict[str, Any] = {"Random": Dice, "SystemRandom": SystemDice}
    replacements |= {name: getattr(_shared, name) for name in random.__all__ if name not in replacements}
    vars(random).update(replacements)
    replace_in(os, urandom=lambda size: SystemDice().randbytes(size), getpid=_process_id)


def reset() -> None:
    _shared.seed()
