"""Judges what a program draws: its range, its evenness, and whether it is drawn afresh.

A referee reads the values that games showed, one list for each game, and the rules here say what they prove:

>>> rolls = [[1, 2, 3, 4, 5] * 6 + [seed % 5 + 1] for seed in range(5)]
>>> unfair = judge_draws(rolls, range(1, 7), afresh=False)
>>> unfair.kind, unfair.values
('range-short', (6,))

Nothing is called unfair that a fair program would show more often than `FALSE_ALARM`.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise, product
from typing import Any, TypeVar

from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import End, Game
from grader.play.program import Program

Outcome = TypeVar("Outcome", bound=Hashable)
Draws = tuple[float, ...]
Trail = Sequence[Any]
"""The values that one game showed, in order, with None for one that could not be read."""

FALSE_ALARM = 1e-9
"""The most that any one test here risks of accusing a fair program."""

_SURPRISE = -math.log(FALSE_ALARM)
_LAGS = range(1, 21)
_DRIFT = 0.06
"""How far a share may depend on earlier values, on top of what chance explains."""
_SEEDS_COMPARED = 12
_MOST_ENUMERATED = 144
_MOST_CORNERS = 16
_GOLDEN = (math.sqrt(5) - 1) / 2


def draw_for(outcome: int, outcomes: int) -> float:
    """The draw that makes `nextInt(outcomes)` give `outcome`.

    >>> draw_for(0, 4), draw_for(3, 4)
    (0.125, 0.875)
    """
    return (outcome + 0.5) / outcomes


def noise(seed: int, count: int) -> Draws:
    """Draws that are the same under every `--seed`, so that no grade depends on it.

    >>> noise(7, 2) == noise(7, 5)[:2]
    True
    """
    generator = random.Random(seed)
    return tuple(round(generator.uniform(LOWEST_DRAW, HIGHEST_DRAW), 9) for _ in range(count))


def spread(outcomes: Sequence[int], side: int) -> list[Draws]:
    """Scripts that show all that some draws can give. `outcomes` are theirs, as in `Draw.outcomes`.

    That is every combination if there are few, and else `side` squared points that meet every stratum of each
    draw, with the extremes.

    >>> spread([2, 2], side=11)
    [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)]
    """
    if is_enumerable(outcomes):
        return list(product(*([draw_for(outcome, count) for outcome in range(count)] for count in outcomes)))
    size = side * side
    strides = [stride for stride in range(side + 2, size) if math.gcd(stride, size) == 1]

    def draw(point: int, index: int) -> float:
        # The first two draws form a grid. Each further one visits its strata in an order of its own.
        on_grid = (point, point % side * side + point // side)
        stratum = on_grid[index] if index < 2 else (point * strides[7 * index % len(strides)] + index) % size
        # Uneven low digits, for a program that takes a remainder.
        return (stratum + 0.49 + 0.02 * ((point + 1) ** 2 * (index + 1) * _GOLDEN % 1)) / size

    points = [tuple(draw(point, index) for index in range(len(outcomes))) for point in range(size)]
    return points + extremes(len(outcomes))


def is_enumerable(outcomes: Sequence[int]) -> bool:
    """Whether `spread` gives every combination of these draws.

    >>> is_enumerable([9, 9]), is_enumerable([0, 0])
    (True, False)
    """
    return 0 < math.prod(outcomes) <= _MOST_ENUMERATED


def extremes(count: int) -> list[Draws]:
    """Scripts that put `count` draws at their ends, together and one at a time. A range one too wide shows there.

    >>> extremes(1) == [(LOWEST_DRAW,), (HIGHEST_DRAW,)]
    True
    """
    ends = (LOWEST_DRAW, HIGHEST_DRAW)
    together = [*islice(product(ends, repeat=count), _MOST_CORNERS), (HIGHEST_DRAW,) * count]
    singled_out = sorted({*range(count)[:3], *range(count)[-2:]})
    # The others are off-centre, because the very middle is often drawn again.
    alone = [(*[_GOLDEN] * at, end, *[_GOLDEN] * (count - at - 1)) for at in singled_out for end in ends]
    return list(dict.fromkeys(together + alone))


def is_outside(times: int, total: int, least: float, most: float = 1) -> bool:
    """Whether `times` in `total` is beyond what any share from `least` to `most` gives by chance (a Chernoff bound).

    >>> is_outside(0, 20, 1 / 6), is_outside(0, 200, 1 / 6), is_outside(400, 1000, 0.2, 0.3)
    (False, True, True)
    """
    if not total or least <= (share := times / total) <= most:
        return False
    nearest = least if share < least else most
    if not 0 < nearest < 1:
        return True
    parts = ((share, nearest), (1 - share, 1 - nearest))
    return total * sum(seen * math.log(seen / fair) for seen, fair in parts if seen) > _SURPRISE


def tries_to_see(share: float) -> int:
    """After this many tries, never having seen something of this chance proves that it cannot happen.

    >>> tries_to_see(1 / 4)
    73
    """
    return 1 if share >= 1 else math.floor(_SURPRISE / -math.log1p(-share)) + 1


def same_every_time(program: Program, plan: Plan, shown: Callable[[Game], Hashable]) -> list[Game]:
    """Games that prove a constant seed: left to its own seed, the program shows the same in all. Else none.

    In any other game the grader supplies the draws, so a constant seed costs only the check that asks this.

        if games := same_every_time(program, Plan(("50",)), lambda game: game.output):
            verdict.fail("random", "not-random", games[0], why=f"It was the same in {len(games)} games.")
    """
    if not program.has_constant_seed(plan.inputs, plan.args):
        return []
    plans = (replace(plan, draws=(), seed=seed, keep_seeds=True) for seed in range(_SEEDS_COMPARED))
    games = [game for game in program.play_all(plans) if game.end is not End.SKIPPED]
    return games if len(games) > 1 and len(set(map(shown, games))) == 1 else []


def measured_shares(shown: Iterable[tuple[float, Outcome]]) -> dict[Outcome, tuple[float, float]]:
    """The least and the most that each value's chance can be, if it hangs on one draw. Else nothing.

    `shown` pairs a draw with the value that it gave. They hang together if the values cut the draws into a few
    stretches, whose lengths can then be measured, which takes far fewer games than counting does.

    >>> spans = measured_shares((draw / 100, "heads" if draw < 60 else "tails") for draw in range(100))
    >>> spans["heads"]
    (0.59, 0.6)
    """
    pairs = sorted(shown, key=lambda pair: pair[0])
    stretches = [(value, [draw for draw, _ in run]) for value, run in groupby(pairs, lambda pair: pair[1])]
    values = {value for value, _ in stretches}
    if not pairs or len(stretches) > min(6 * len(values), len(pairs) / 10):
        return {}
    ends = [0, *(draws[-1] for _, draws in stretches)]
    starts = [*(draws[0] for _, draws in stretches), 1]
    spans = dict.fromkeys(values, (0.0, 0.0))
    for index, (value, draws) in enumerate(stretches):
        least, most = spans[value]
        spans[value] = least + draws[-1] - draws[0], most + starts[index + 1] - ends[index]
    return spans


@dataclass(frozen=True)
class Unfair:
    """What `judge_draws` proved. With no `kind` it is not yet settled, and takes more games.

    if (unfair := judge_draws(trails, "RLUD")) and unfair.kind:
        verdict.fail("random", unfair.kind, game, why=unfair.why)
    """

    kind: str
    """`out-of-range`, `not-random`, `not-redrawn`, `range-short` or `uneven`."""
    why: str = ""
    values: tuple[Any, ...] = ()
    """Those that are out of range, or never come."""


def judge_draws(
    trails: Sequence[Trail],
    due: Sequence[Any],
    *,
    shares: tuple[float, float] | None = None,
    afresh: bool = True,
    measured: Mapping[Any, tuple[float, float]] | None = None,
) -> Unfair | None:
    """What the values shown by unsteered games prove, or None if they are fair.

    `due` are the values that must come, and `shares` the least and the most that each one's chance may be, if that
    is judged. `afresh` asks that a game's values owe nothing to each other. `measured` is from `measured_shares`.

    >>> judge_draws([[3, 3, 1], [3, 3, 1]] * 10, [1, 2, 3]).why
    'It was run 20 times, and drew the very same every time.'
    """
    counts = Counter(value for trail in trails for value in trail if value is not None)
    total = counts.total()
    if strays := tuple(value for value in counts if value not in due):
        return Unfair("out-of-range", f"It drew {listed(strays, 'and')}.", strays)
    missing = tuple(value for value in due if not counts[value])
    if len({tuple(trail) for trail in trails}) == 1 and len(due) > 1:
        if total - total / len(trails) < tries_to_see(1 - 1 / len(due)):
            return Unfair("")
        return Unfair("not-random", f"It was run {len(trails)} times, and drew the very same every time.", missing)
    if afresh and (pattern := next(_patterns(trails, counts), None)):
        return Unfair("not-redrawn", pattern)
    if missing:
        if total < tries_to_see(shares[0] if shares else 1 / len(due)):
            return Unfair("")
        return Unfair("range-short", f"In {total} draws, it never gave {listed(missing)}.", missing)
    return _judge_shares({value: counts[value] for value in due}, *shares, measured or {}) if shares else None


def listed(values: Sequence[Any], last: str = "or", most: int = 5) -> str:
    """Values as a sentence has them.

    >>> listed([1, 2, 3]), listed(range(20), "and")
    ('1, 2 or 3', '0, 1, 2, 3 and 16 others')
    """
    *first, final = map(str, values[:most])
    if len(values) > most:
        final = f"{len(values) - len(first)} others"
    return f"{', '.join(first)} {last} {final}" if first else final


def _judge_shares(
    counts: Mapping[Any, int], least: float, most: float, measured: Mapping[Any, tuple[float, float]]
) -> Unfair | None:
    total = sum(counts.values())
    seen = {value: count / total for value, count in counts.items()}
    slack = (most - least) / 25
    is_proven = any(is_outside(count, total, least, most) for count in counts.values()) or any(
        high < least - slack / 2 or low > most + slack / 2 for low, high in measured.values()
    )
    if is_proven and not all(least <= share <= most for share in seen.values()):
        text = ", ".join(f"{value} {share:.1%}" for value, share in seen.items())
        return Unfair("uneven", f"In {total} draws, the shares were {text}.")
    margin = 1.8 * math.sqrt((1 - 1 / len(counts)) / len(counts) / total) + slack
    spans = measured.values() or [(share - margin, share + margin) for share in seen.values()]
    is_fair = all(least - slack <= low and high <= most + slack for low, high in spans)
    return None if is_fair and not is_proven and total > 150 * len(counts) else Unfair("")


def _patterns(trails: Sequence[Trail], counts: Counter[Any]) -> Iterator[str]:
    """Ways in which a value depends on those before it."""
    shares = {value: count / counts.total() for value, count in counts.items()}
    for lag in _LAGS if shares else ():
        pairs = [pair for trail in trails for pair in zip(trail, trail[lag:], strict=False) if None not in pair]
        same = sum(first == second for first, second in pairs)
        if is_outside(same, len(pairs), min(shares.values()) - _DRIFT, max(shares.values()) + _DRIFT):
            earlier = "the one before" if lag == 1 else f"the one {lag} places before"
            by_chance = f"Chance would give about {round(len(pairs) * sum(share**2 for share in shares.values()))}."
            yield f"Of {len(pairs)} draws, {same} gave the same as {earlier}. {by_chance}"
    turns = Counter(pair for trail in trails for pair in pairwise(trail) if None not in pair)
    for first in shares:
        total = sum(turns[first, second] for second in shares)
        for second, share in shares.items():
            if is_outside(times := turns[first, second], total, share - _DRIFT, share + _DRIFT):
                by_chance = f"Chance would give about {round(total * share)}."
                yield f"Of {total} draws that followed {first}, {times} gave {second}. {by_chance}"
