"""Finds a range that is a little off from the numbers alone, where games are too hard to line up.

The solution shows a draw *plainly* if one slot takes a run of whole numbers, as many as the draw has outcomes. A right
program has some place that takes just those too. One whose nearest place lacks a few, or has a few more, is at fault.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from grader.judge.chance import noise
from grader.judge.reading import Value
from grader.judge.solution.fitting import Fit
from grader.judge.solution.rules import Rules
from grader.judge.solution.sentences import Played
from grader.judge.solution.slots import Slot
from grader.judge.solution.values import shown_in
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW

_FEWEST_VALUES = 4
_MOST_VALUES = 20
_MOST_OFF = 2
_GAMES_FOR_EACH_VALUE = 16
"""A value is missed by chance in so many games once in nine million times."""
_DRAWS = 60


class OffRange(NamedTuple):
    kind: str
    value: Value
    """One that is shown and must not be, or that is never shown."""
    due: range
    example: Played
    turn: int
    games: int


def off_range(fit: Fit) -> OffRange | None:
    rules = fit.comparer.rules
    due = next((played for played in rules.games if played.game.draws), None)
    if due is None or not any(fit.comparer.first(*pair) for pair in fit.pairs.items()):
        return None
    turn = _first_throw(due)
    if not (ranges := list(_plain_ranges(rules, due))):
        return None
    seeds = range(_GAMES_FOR_EACH_VALUE * max(map(len, ranges)))
    plans = [fit.seat.plan(due, noise(seed, _DRAWS), turn) for seed in seeds]
    games = [fit.seat.reader.read(game) for game in fit.seat.play(plans)]
    if any(len(played.turns) <= turn or played.game.broke for played in games):
        return None
    return next(filter(None, (_compared(each, games, turn) for each in ranges)), None)


def _first_throw(played: Played) -> int:
    return next(turn for turn in range(len(played.turns)) if played.drew(turn))


def _plain_ranges(rules: Rules, like: Played) -> Iterator[range]:
    """Those of the first throw, which are the same in every game."""
    sizes = set(like.sizes[: like.draws_before(_first_throw(like) + 1)])
    values: dict[Slot, Counter[Value]] = defaultdict(Counter)
    for played in (played for played in rules.games if played.game.draws):
        turn = _first_throw(played)
        if played.sizes[0] != like.sizes[0]:
            return
        is_forced = not {LOWEST_DRAW, HIGHEST_DRAW}.isdisjoint(played.game.plan.draws)
        for series in () if is_forced else rules.dues(played)[turn].series:
            values[series.slot].update(item.datum.value for item in series.items)
    for slot in (series.slot for series in rules.dues(like)[_first_throw(like)].series):
        numbers = [value for value in values[slot] if isinstance(value, int)]
        is_even = max(values[slot].values(), default=0) < 4 * min(values[slot].values(), default=0)
        if is_even and len(values[slot]) in sizes and _FEWEST_VALUES <= len(numbers) == len(values[slot]):
            found = range(min(numbers), max(numbers) + 1)
            if len(found) == len(numbers) <= _MOST_VALUES:
                yield found


def _compared(due: range, games: list[Played], turn: int) -> OffRange | None:
    shown: dict[Slot, dict[Value, Played]] = defaultdict(dict)
    firsts: dict[Slot, list[Value]] = defaultdict(list)
    for played in games:
        for column, items in shown_in(played.turns[turn]).columns.items():
            firsts[column].append(items[0].datum.value)
            for item in items:
                shown[column].setdefault(item.datum.value, played)
    off = {column: shown[column].keys() ^ set(due) for column in shown}
    nearest = min(off, key=lambda column: (len(off[column]), -len(firsts[column])), default=None)
    if nearest is None or not 0 < len(off[nearest]) <= _MOST_OFF:
        return None
    # A line that is not in every game may leave some value to another line, as "Pig!" does a 1.
    is_the_draw = len(firsts[nearest]) == len(games) and len(set(firsts[nearest])) > len(due) / 2
    if not is_the_draw or any(isinstance(value, str) for value in off[nearest]):
        return None
    if extra := sorted(off[nearest].difference(due)):
        return OffRange("out-of-range", extra[0], due, shown[nearest][extra[0]], turn, len(games))
    return OffRange("range-short", min(off[nearest]), due, games[0], turn, len(games))
