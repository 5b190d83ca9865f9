"""The `random` check.

The draws are the same under every `--seed`. A share counts as wrong only when a fair program would come that
far from the allowed range less than once in ten thousand million tests (a Chernoff bound), or when the draws that
lead to each direction have been mapped out and measured.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from grader.exercises.mouse_island.island import DIRECTIONS, LETTERS
from grader.exercises.mouse_island.layouts import Regular
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.player import Player
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.tokens import direction_names

WALKS, LIMIT = 24, 100
"""The first batch. Each further one doubles the number of walks."""

_MOST_WALKS = 384
_SURPRISE = math.log(1e10)
_LAGS = range(1, 21)
_DRIFT = 0.06
"""How far a share may depend on earlier steps, on top of what chance explains."""
_BY_CHANCE = "Chance would give about a quarter."

Trail = Sequence[str | None]


class Unfair(NamedTuple):
    finding: str
    walk: Walk
    values: Mapping[str, object]


class Fairness:
    def __init__(self, player: Player, gait: Gait, settings: Mapping[str, Any]) -> None:
        self._player = player
        self._gait = gait
        self._names = direction_names(settings)
        self._least, self._most = settings["least_share"] / 100, settings["most_share"] / 100

    def judge(self, walks: Sequence[Walk]) -> list[Unfair]:
        """`walks` are the first batch."""
        keep_seeds = self._player.program.has_constant_seed(walks[0].game.plan.inputs)
        if keep_seeds:
            walks = self._player.roam(WALKS, LIMIT, keep_seeds)
        while True:
            # A step that goes the wrong way is a mistake of `steps`, so either reading may show the draw fair.
            readings = [
                self._assess(walks, trails)
                for trails in (self._trails(walks, by_letter) for by_letter in (True, False))
                if any(map(any, trails))
            ]
            if not readings or [] in readings:
                return []
            if None not in readings:
                return min((reading for reading in readings if reading), key=len)
            if len(walks) >= _MOST_WALKS:
                return []
            walks = [*walks, *self._player.roam(len(walks), LIMIT, keep_seeds)]

    def _trails(self, walks: Sequence[Walk], by_letter: bool) -> list[Trail]:
        return [
            [move.letter if by_letter else move.shift and LETTERS.get(move.shift) for move in self._gait.moves(walk)]
            for walk in walks
        ]

    def _assess(self, walks: Sequence[Walk], trails: Sequence[Trail]) -> list[Unfair] | None:
        """What is wrong, or None if it takes more walks to tell."""
        counts = Counter(letter for trail in trails for letter in trail if letter)
        total = counts.total()
        shares = {letter: counts[letter] / total for letter in DIRECTIONS}
        example = next(walk for walk, trail in zip(walks, trails, strict=True) if any(trail))
        missing = " or ".join(self._names[letter] for letter in DIRECTIONS if not counts[letter])
        lacking = [Unfair("direction-missing", example, {"total": total, "missing": missing})]
        if len({tuple(trail) for trail in trails}) == 1:
            evidence = f"The program was run {len(walks)} times, and the mouse took the very same steps every time."
            return [Unfair("not-random", example, {"evidence": evidence}), *lacking * (len(counts) == 1)]
        if pattern := next(self._patterns(trails, shares), None):
            return [Unfair("not-random", example, {"evidence": pattern})]
        if missing:
            return lacking if _is_outside(0, total, self._least, 1) else None
        spans = _measured_shares(walks, trails)
        if any(_is_outside(counts[letter], total, self._least, self._most) for letter in DIRECTIONS) or any(
            most < self._least - 0.002 or least > self._most + 0.002 for least, most in spans
        ):
            text = ", ".join(f"{self._names[letter]} {share:.1%}" for letter, share in shares.items())
            in_range = all(self._least <= share <= self._most for share in shares.values())
            return None if in_range else [Unfair("uneven-draw", example, {"total": total, "shares": text})]
        margin = 1.8 * math.sqrt(0.19 / total)
        spans = spans or [(share - margin - 0.004, share + margin + 0.004) for share in shares.values()]
        fair = all(self._least - 0.004 <= least and most <= self._most + 0.004 for least, most in spans)
        return [] if fair and total > 600 else None

    def _patterns(self, trails: Sequence[Trail], shares: Mapping[str, float]) -> Iterator[str]:
        """Ways in which a step depends on those before it."""
        seen = [share for share in shares.values() if share]
        for lag in _LAGS:
            pairs = [pair for trail in trails for pair in zip(trail, trail[lag:], strict=False) if all(pair)]
            same = sum(first == second for first, second in pairs)
            if _is_outside(same, len(pairs), min(seen) - _DRIFT, max(seen) + _DRIFT):
                earlier = "the step before" if lag == 1 else f"the step {lag} places before"
                yield f"Of {len(pairs)} steps, {same} went the same way as {earlier}. {_BY_CHANCE}"
        turns = Counter(pair for trail in trails for pair in pairwise(trail) if all(pair))
        for first in DIRECTIONS:
            total = sum(turns[first, second] for second in DIRECTIONS)
            for second, share in shares.items():
                if _is_outside(times := turns[first, second], total, share - _DRIFT, share + _DRIFT):
                    yield (
                        f"Of {total} steps that followed {self._names[first]}, {times} went {self._names[second]}. "
                        + _BY_CHANCE
                    )


def _is_outside(times: int, total: int, least: float, most: float) -> bool:
    """Whether `times` in `total` is beyond what any share from `least` to `most` gives by chance."""
    if not total or least <= (share := times / total) <= most:
        return False
    nearest = least if share < least else most
    parts = ((share, nearest), (1 - share, 1 - nearest))
    return total * sum(seen * math.log(seen / fair) for seen, fair in parts if seen) > _SURPRISE


def _measured_shares(walks: Sequence[Walk], trails: Sequence[Trail]) -> list[tuple[float, float]]:
    """The least and the most that each share can be, if a step is one draw, cut into a few stretches."""
    steps = sorted(
        (block[0], letter or "")
        for walk, trail in zip(walks, trails, strict=True)
        if not walk.game.plan.keep_seeds and len(walk.game.draws) <= max(walk.limit, len(trail)) + 1
        for block, letter in zip(Regular(1).blocks(walk), trail, strict=False)
    )
    stretches = [(letter, [draw for draw, _ in run]) for letter, run in groupby(steps, lambda step: step[1])]
    if len(steps) < 600 or len(stretches) > 24 or not all(letter for letter, _ in stretches):
        return []
    ends = [0, *(draws[-1] for _, draws in stretches)]
    starts = [*(draws[0] for _, draws in stretches), 1]
    least: dict[str, float] = dict.fromkeys(DIRECTIONS, 0)
    most = least.copy()
    for index, (letter, draws) in enumerate(stretches):
        least[letter] += draws[-1] - draws[0]
        most[letter] += starts[index + 1] - ends[index]
    return [(least[letter], most[letter]) for letter in DIRECTIONS]
