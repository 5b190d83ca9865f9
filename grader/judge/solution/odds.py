"""Judges whether a program that can play all the right games also plays them with the right chances.

Games that differ under the layout point to the draws that it may use in another way. Those alone are spread evenly,
for it and for the solution, and the first random things that the turn shows are counted.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from grader.judge.chance import is_outside, measured_shares, noise
from grader.judge.dialogue import Dialogue
from grader.judge.knobs import Draws, cell
from grader.judge.reading import VALUE
from grader.judge.solution.comparing import Comparer
from grader.judge.solution.fitting import Fit
from grader.judge.solution.rules import NAMES, Due
from grader.judge.solution.searching import Pair
from grader.judge.solution.sentences import Frame, Played
from grader.judge.solution.settling import Settled
from grader.judge.solution.slots import Slot
from grader.judge.solution.values import shown_in
from grader.plan import Plan

_GAMES = 600
_MOST_SITES = 2
_MOST_THINGS = 3
_MOST_VALUES = 110
_TOLERANCE = 0.025
_NOISE = 6

Span = tuple[float, float]


class Uneven(NamedTuple):
    example: Played
    turn: int
    line: str
    """What the program says too often or too seldom."""
    share: float
    due_share: float


class _Site(NamedTuple):
    """A short game, and the draws from which on it is left to chance."""

    pair: Pair
    turn: int
    is_hidden: bool


def uneven(fit: Fit, settled: Settled, solution: Callable[[], Dialogue]) -> Uneven | None:
    for site in [*_sites(fit, settled.agreed), *_sites_of_other_sizes(fit, settled.closest)][:_MOST_SITES]:
        due, said, _ = site.pair
        kept = [() if site.is_hidden else played.game.drawn(played.draws_before(site.turn)) for played in (due, said)]
        typed, args = due.typed[: site.turn], due.game.plan.args
        ours = solution().play_all(
            Plan(typed, (*kept[0], *draws), args=args, scored=False, seed=n) for n, draws in enumerate(_SPREAD)
        )
        plans = [fit.seat.plan(due, (*kept[1], *draws), site.turn) for draws in _SPREAD]
        theirs = fit.seat.play([Plan(plan.inputs, plan.draws, n, args=args) for n, plan in enumerate(plans)])
        dues = [fit.comparer.rules.reader.read(game) for game in ours]
        saids = [fit.seat.reader.read(game) for game in theirs]
        if found := next(_differences(fit.comparer, site.turn, dues, saids), None):
            return found
    return None


_SPREAD: list[Draws] = [(cell(number, _GAMES), *noise(number, _NOISE)) for number in range(_GAMES)]


def _sites(fit: Fit, agreed: Sequence[Pair]) -> list[_Site]:
    sites: dict[Hashable, _Site] = {}
    for pair in sorted(agreed, key=lambda pair: len(pair.due.game.output)):
        mismatch = fit.comparer.first(pair.due, fit.pairs[pair.due])
        if mismatch is None or mismatch.turn >= len(pair.due.turns):
            continue
        dues = fit.comparer.rules.dues(pair.due)
        is_hidden = not pair.due.drew(mismatch.turn)
        is_first_sign = not any(due.series or set(due.cases) - {("#refused",)} for due in dues[: mismatch.turn])
        if is_first_sign or (not is_hidden and pair.said.drew(mismatch.turn)):
            is_hidden = is_hidden or not pair.said.drew(mismatch.turn)
            sites.setdefault(
                (dues[mismatch.turn].asked, is_hidden and dues[mismatch.turn].cases),
                _Site(pair, mismatch.turn, is_hidden),
            )
    return list(sites.values())


def _sites_of_other_sizes(fit: Fit, pairs: Sequence[Pair]) -> list[_Site]:
    """Where the program draws one of three for the solution's one of two, games may agree though the odds do not."""
    sites: dict[Hashable, _Site] = {}
    for pair in (pair for pair in pairs if not pair.mismatch and len(pair.due.game.draws) == len(pair.said.game.draws)):
        for index, (ours, theirs) in enumerate(zip(pair.due.game.draws, pair.said.game.draws, strict=True)):
            if 1 < ours.outcomes < _MOST_VALUES and theirs.outcomes % ours.outcomes and ours.outcomes % theirs.outcomes:
                turn = sum(read.draws_before <= index for read in pair.due.game.reads)
                if pair.due.draws_before(turn) == pair.said.draws_before(turn) == index:
                    sites.setdefault((ours.outcomes, theirs.outcomes), _Site(pair, turn, is_hidden=False))
    return list(sites.values())


def _differences(comparer: Comparer, turn: int, ours: Sequence[Played], theirs: Sequence[Played]) -> Iterator[Uneven]:
    if any(len(played.turns) <= turn or played.game.broke for played in (*ours, *theirs)):
        return
    dues = [comparer.rules.dues(played)[turn] for played in ours]
    saids = [played.turns[turn] for played in theirs]
    things: list[tuple[list[Hashable], list[Hashable], list[str]]] = []
    for slot, row in _random_values(dues)[:_MOST_THINGS]:
        home = next(iter(comparer.tongue.homes.of(slot)), slot)
        shown = [shown_in(said).columns.get(home, []) for said in saids]
        things.append(
            (
                [_value(due, slot, row) for due in dues],
                [items[row].datum.value if row < len(items) else None for items in shown],
                [items[row].sentence.line if row < len(items) else "" for items in shown],
            )
        )
    told = {said: comparer.tongue.told(dues[0], said) for said in set(saids)}
    for case in sorted(
        {case for due in dues for case in due.cases} - comparer.rules.redundant - comparer.rules.repeating
    ):
        if _is_told_in_words(case, comparer):
            lines = [told[said].get(case, "") for said in saids]
            things.append(([case in due.cases or None for due in dues], [bool(line) or None for line in lines], lines))
    for due_values, said_values, lines in things:
        due_counts, said_counts = Counter(due_values), Counter(said_values)
        if due_counts.keys() != said_counts.keys() or not 1 < len(due_counts) <= _MOST_VALUES:
            continue  # they are not the same thing, or the range is off, which the search has judged
        due_spans, said_spans = (
            measured_shares(zip((d[0] for d in _SPREAD), each, strict=True)) for each in (due_values, said_values)
        )
        for value in (value for value in due_counts if value is not None):
            if _are_apart(due_counts[value], due_spans.get(value), said_counts[value], said_spans.get(value)):
                example = theirs[said_values.index(value)]
                yield Uneven(
                    example,
                    turn,
                    lines[said_values.index(value)].strip(),
                    said_counts[value] / _GAMES,
                    due_counts[value] / _GAMES,
                )


def _is_told_in_words(case: Frame, comparer: Comparer) -> bool:
    """A name is counted as a value unless it is translated, and then can be told only in a line of its own."""
    if case[0] != NAMES:
        return case not in comparer.rules.valued
    return case[1:-2].count(VALUE) == 1 and any(slot.frame == case[1:-2] for slot in comparer.tongue.homes.untranslated)


def _random_values(dues: Sequence[Due]) -> list[tuple[Slot, int]]:
    """The first row of each slot that differs from game to game."""
    found = []
    for series in dues[0].series:
        rows = (
            row for row in range(min(len(series.items), 3)) if len({_value(due, series.slot, row) for due in dues}) > 1
        )
        found += [(series.slot, row) for row in list(rows)[:1] if series.is_ordered]
    return found


def _value(due: Due, slot: Slot, row: int) -> Hashable:
    return next(
        (each.items[row].datum.value for each in due.series if each.slot == slot and row < len(each.items)), None
    )


def _are_apart(due_count: int, due_span: Span | None, count: int, span: Span | None) -> bool:
    """Measured spans are exact. Where a share could only be counted, chance must not be able to explain the gap."""
    if due_span and span:
        return span[0] > due_span[1] * (1 + _TOLERANCE) or span[1] < due_span[0] * (1 - _TOLERANCE)
    margin = 3 * (due_count + 1) ** 0.5 / _GAMES
    least, most = due_span or (due_count / _GAMES - margin, due_count / _GAMES + margin)
    if span:
        return bool(span[0] > most + margin or span[1] < least - margin)
    return is_outside(count, _GAMES, least, most)
