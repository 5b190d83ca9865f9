"""The seeded stream of draws. Both hosts compute the same one (SplitMix64)."""

from collections.abc import Sequence

from grader.plan import HIGHEST_DRAW, LOWEST_DRAW

_MASK = 2**64 - 1


def mix(seed: int, index: int) -> int:
    bits = (seed + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


def draw_at(stream: int, index: int) -> float:
    return within_bounds((mix(stream, index) >> 11) / 2**53)


def within_bounds(draw: float) -> float:
    """At the very ends, rounding lets correct code such as `(int)(Math.random()*4+1)` give 5."""
    return LOWEST_DRAW if draw < LOWEST_DRAW else HIGHEST_DRAW if draw > HIGHEST_DRAW else draw


def all_within_bounds(draws: Sequence[float]) -> Sequence[float]:
    """Nearly always they are already, and a search sends thousands of long scripts."""
    if not draws or (min(draws) >= LOWEST_DRAW and max(draws) <= HIGHEST_DRAW):
        return draws
    return list(map(within_bounds, draws))
