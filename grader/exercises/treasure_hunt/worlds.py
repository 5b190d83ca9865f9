"""Chooses draws that show every chest a program can place, however it uses them."""

import math
from collections.abc import Sequence
from itertools import islice, product

from grader.api import HIGHEST_DRAW, LOWEST_DRAW, draw_for

Draws = tuple[float, ...]

_MOST_ENUMERATED = 144
_MOST_CORNERS = 16
_GOLDEN = (math.sqrt(5) - 1) / 2
# Off-centre, because a chest in the very middle is often drawn again.
_MIDDLING = 0.6180339


def is_enumerable(outcomes: Sequence[int]) -> bool:
    return 0 < math.prod(outcomes) <= _MOST_ENUMERATED


def spread(outcomes: Sequence[int], side: int) -> list[Draws]:
    """Every outcome if there are few. Else `side` squared points, which meet each draw's every hundredth."""
    if is_enumerable(outcomes):
        return list(product(*([draw_for(outcome, count) for outcome in range(count)] for count in outcomes)))
    size = side * side
    strides = [stride for stride in range(side + 2, size) if math.gcd(stride, size) == 1]

    def draw(point: int, index: int) -> float:
        # The first two draws form a grid. Each further one visits its strata in an order of its own.
        stratum = (point, point % side * side + point // side)[index] if index < 2 else None
        stratum = (point * strides[7 * index % len(strides)] + index) % size if stratum is None else stratum
        # Uneven low digits, for a program that takes a remainder.
        return (stratum + 0.49 + 0.02 * ((point + 1) ** 2 * (index + 1) * _GOLDEN % 1)) / size

    return [tuple(draw(point, index) for index in range(len(outcomes))) for point in range(size)] + extremes(
        len(outcomes)
    )


def extremes(count: int) -> list[Draws]:
    ends = (LOWEST_DRAW, HIGHEST_DRAW)
    together = [*islice(product(ends, repeat=count), _MOST_CORNERS), (HIGHEST_DRAW,) * count]
    singled_out = {*range(count)[:3], *range(count)[-2:]}
    alone = [(*[_MIDDLING] * i, end, *[_MIDDLING] * (count - i - 1)) for i in sorted(singled_out) for end in ends]
    return list(dict.fromkeys(together + alone))
