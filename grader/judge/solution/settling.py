"""Settles each game that differs from the solution's: it is a fault, or only another way of drawing, or not known.

A right program that draws in another way passes the search in both directions. Otherwise:

    only forwards fails     range-short, not-redrawn, not-random
    only backwards fails    out-of-range, redrawn
    both fail               the rules are broken, and the kind is that of the first mismatch

What a fault costs is decided from the search forwards alone. So a student's copy, which has no solution to search
backwards with, never takes a point that grading gives.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grader.judge.chance import noise
from grader.judge.dialogue import Dialogue
from grader.judge.solution.decks import is_by_suit_and_rank
from grader.judge.solution.evidence import LINED_UP, NEARLY_ALL, WELL_LINED_UP, Evidence
from grader.judge.solution.fitting import Fit
from grader.judge.solution.mismatch import BROKEN_KINDS, Mismatch, topics_of
from grader.judge.solution.searching import BUDGET, Pair, Search, Searcher
from grader.judge.solution.signs import (
    NOT_BY_DRAWS,
    draw_alike,
    draws_again,
    follows_from_no_draw,
    has_ends,
    is_a_drawn_value,
    keeps_a_draw,
    parts_after_the_same_draws,
)
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW

_ENOUGH_AGREED = 10
_ENOUGH_STUCK = 8


class Proven(NamedTuple):
    kind: str
    pair: Pair
    mismatch: Mismatch
    is_about_draws: bool = False


@dataclass
class Settled:
    closest: list[Pair]
    """Every game of the solution's, with the closest that the program is known to come to it."""
    proven: list[Proven] = field(default_factory=list)
    agreed: list[Pair] = field(default_factory=list)
    """Games that agree, though not under the layout."""
    unsettled: list[Pair] = field(default_factory=list)


def settle(fit: Fit, solution: Callable[[], Dialogue] | None) -> Settled:
    return _Settler(fit, solution).settle()


class _Settler:
    def __init__(self, fit: Fit, solution: Callable[[], Dialogue] | None) -> None:
        self._fit, self._has_solution = fit, solution is not None
        self._searcher = Searcher(fit, solution)
        self._pairs = [Pair(due, said, fit.comparer.first(due, said)) for due, said in fit.pairs.items()]
        self._settled = Settled(self._pairs)
        self._evidence = Evidence(fit, self._pairs, self._settled.agreed)

    def settle(self) -> Settled:
        settled, differing = self._settled, []
        for pair in self._pairs:
            if mismatch := pair.mismatch:
                if mismatch.kind in BROKEN_KINDS or not pair.due.draws_before(mismatch.turn + 1):
                    settled.proven.append(Proven(mismatch.kind, pair, mismatch))
                else:
                    differing.append(pair)
        differing = _most_telling_first(differing)
        stuck = self._search_forwards(differing)
        stuck = list(filter(keeps_a_draw, stuck)) or stuck  # which explains any game that is out of reach
        is_off_range = [self._may_be_a_short_range(search, stuck) for search in stuck]
        has_broken_rules = bool(settled.proven) or not all(is_off_range)
        for search, is_short in zip(stuck, is_off_range, strict=True):
            # Beside a broken rule, a game that seems out of reach is most likely that rule's doing.
            if not is_short or not has_broken_rules or is_a_drawn_value(search):
                settled.proven.append(self._proven_by(search, is_short))
        settled.proven += [Proven(p.mismatch.kind, p, p.mismatch) for p in self._searcher.broken[:5] if p.mismatch]
        if self._has_solution and self._draws_at_all and not has_broken_rules:
            self._search_backwards([*self._with_repeated_draws(), *differing])
        settled.closest = list({pair.due: pair for pair in (*self._pairs, *settled.agreed)}.values())
        return settled

    @cached_property
    def _draws_at_all(self) -> bool:
        """A program may also draw, and make no use of it."""
        drawing = [pair for pair in self._pairs if pair.said.game.draws]
        if not any(pair.mismatch for pair in drawing):
            return bool(drawing)
        seat, some = self._fit.seat, drawing[:: -max(len(drawing) // 8, 1)]
        games = (seat.play([seat.plan(pair.due, noise(seed, 60)) for seed in range(4)]) for pair in some)
        return any(
            game.output != pair.said.game.output for pair, each in zip(some, games, strict=True) for game in each
        )

    def _search_forwards(self, differing: Sequence[Pair]) -> list[Search]:
        """The searches that prove a game of the solution's to be out of the program's reach."""
        settled = self._settled
        proving: list[Search] = []
        known = {each.mismatch.behaviour for each in settled.proven}
        times: Counter[tuple[str, bool]] = Counter()
        for pair in differing:
            assert pair.mismatch
            if self._searcher.cost[True] > BUDGET / (2 if proving else 1) or len(proving) >= _ENOUGH_STUCK:
                settled.unsettled += [pair] * (len(settled.agreed) < _ENOUGH_AGREED)
                break
            sort = pair.mismatch.behaviour, has_ends(pair)
            if sort[0] in known or times[sort] >= 2:
                continue
            search = self._searcher.forwards(pair)
            if not search.pair.mismatch:
                settled.agreed.append(search.pair)
                continue
            if self._evidence.proves(search, is_forwards=True):
                proving.append(search)
                times[sort] += 1
            else:
                settled.unsettled.append(search.pair)
        return proving

    def _search_backwards(self, differing: Sequence[Pair]) -> None:
        settled = self._settled
        for pair in differing:
            if self._searcher.cost[False] > BUDGET / (3 if settled.proven else 1):
                return
            search = self._searcher.backwards(pair)
            if not (mismatch := search.pair.mismatch):
                continue
            is_provoked = not any(pair is each for each in self._pairs)
            if not (is_provoked and search.is_complete) and not self._evidence.proves(search, is_forwards=False):
                settled.unsettled.append(search.pair)
            elif follows_from_no_draw(search) and not settled.proven:
                settled.proven.append(Proven(mismatch.kind, search.pair, mismatch))
                return
            else:
                kind = "redrawn" if draws_again(search.pair) and not is_provoked else "out-of-range"
                settled.proven.append(Proven(kind, search.pair, mismatch, is_about_draws=True))
                return

    def _with_repeated_draws(self) -> list[Pair]:
        """The solution's games never deal a card twice, so they cannot show a program that would."""
        if not (deal := self._fit.layout.deal):
            return []
        seat, found = self._fit.seat, []
        dealing = [pair for pair in self._pairs if not pair.mismatch and pair.said.sizes != pair.due.sizes]
        for pair in sorted(dealing, key=self._how_much_it_shows, reverse=True)[:3]:
            sizes = pair.said.sizes
            if deal.deck - 1 in sizes or sizes[: deal.deck - 1] == [0] * (deal.deck - 1):
                continue  # it shuffles, or picks from the cards that are left
            draws, size = pair.said.game.drawn(), 2 if is_by_suit_and_rank(sizes) else 1
            scripts = [(*draws[:at], *draws[:size], *draws[at:]) for at in (size, 2 * size)]
            for said in map(seat.reader.read, seat.play([seat.plan(pair.due, script) for script in scripts])):
                found.append(Pair(pair.due, said, self._fit.comparer.first(pair.due, said)))
        return [pair for pair in found if pair.mismatch and pair.mismatch.kind not in BROKEN_KINDS][:4]

    def _how_much_it_shows(self, pair: Pair) -> tuple[int, int, int]:
        refusals = Counter(due.is_refusal for due in self._fit.comparer.rules.dues(pair.due))
        return refusals[False], -refusals[True], len(pair.due.game.output)

    def _may_be_a_short_range(self, search: Search, all_stuck: Sequence[Search]) -> bool:
        """A range that is a little short fails only where a draw is at an end, or plainly lacks a value."""
        mismatch = search.pair.mismatch
        assert mismatch
        if mismatch.kind in NOT_BY_DRAWS or (mismatch.in_stream and not (mismatch.due_value and mismatch.said_value)):
            return False
        if not self._draws_at_all:
            return mismatch.kind != "quits-early" or any(pair.mismatch is None for pair in self._pairs)
        if keeps_a_draw(search):
            return True
        if self._fit.score >= WELL_LINED_UP and parts_after_the_same_draws(self._as_first_played(search)):
            return False
        if is_a_drawn_value(search):
            return not self._is_usual(mismatch)
        if (plain := self._as_first_played(search).mismatch) and plain.said_value and self._is_usual(plain):
            return False
        if search.pair.due.drew(mismatch.turn):
            return search.alternatives > 1 and not self._is_usual(mismatch)
        return all(has_ends(each.pair) for each in all_stuck)

    def _proven_by(self, search: Search, is_about_draws: bool) -> Proven:
        mismatch = search.pair.mismatch
        assert mismatch
        if not is_about_draws:
            if self._repeats_a_legal_draw(search):
                return Proven("not-redrawn", search.pair, mismatch)
            # With the draws lined up, the game as it was first played shows the mistake more plainly than any dodge.
            plain = self._as_first_played(search)
            is_lined_up = self._evidence.share_agreeing >= NEARLY_ALL or (
                not self._settled.agreed and self._fit.score >= LINED_UP
            )
            if plain.mismatch and (draw_alike(plain) or is_lined_up):
                return Proven(plain.mismatch.kind, plain, plain.mismatch)
            return Proven(mismatch.kind, search.pair, mismatch)
        kind = "not-random" if not self._draws_at_all else "not-redrawn" if keeps_a_draw(search) else "range-short"
        is_in_doubt = kind == "range-short" and not is_a_drawn_value(search) and self._has_solution
        if is_in_doubt and self._searcher.backwards(search.pair).pair.mismatch:
            kind = mismatch.kind  # the solution cannot play the program's game either
        return Proven(kind, search.pair, mismatch, is_about_draws=True)

    def _as_first_played(self, search: Search) -> Pair:
        return next(pair for pair in self._pairs if pair.due is search.pair.due)

    def _repeats_a_legal_draw(self, search: Search) -> bool:
        """Whether it draws less often and shows a value of before again, in a game that the solution can play too."""
        due, said, mismatch = search.pair
        assert mismatch
        upto = mismatch.turn + 1
        if not (self._has_solution and mismatch.said and mismatch.due_value and mismatch.said_value):
            return False
        earlier = [each for turn in said.turns[:upto] for each in turn.sentences]
        earlier = earlier[: max((at for at, each in enumerate(earlier) if each is mismatch.said), default=0)]
        shown = {datum.text for each in earlier for run in each.runs for datum in run}
        if mismatch.said_value not in shown or said.draws_before(upto) >= due.draws_before(upto):
            return False
        return self._searcher.backwards(search.pair).pair.mismatch is None

    def _is_usual(self, mismatch: Mismatch) -> bool:
        """Whether nearly all games that get as far go wrong in this way, which no range that is a little off causes."""
        rules = self._fit.comparer.rules

        def gets_as_far(pair: Pair) -> bool:
            dues = rules.dues(pair.due)[: pair.mismatch.turn + 1 if pair.mismatch else None]
            return any(mismatch.topic in topics_of(due, rules) for due in dues)

        reaching = list(filter(gets_as_far, self._pairs))
        failing = sum(pair.mismatch is not None and pair.mismatch.topic == mismatch.topic for pair in reaching)
        is_first_value = mismatch.topic.sort == "value" and mismatch.progress[0] == 0
        return failing > 0.8 * len(reaching) > 2 and self._fit.score >= LINED_UP and not is_first_value


def _most_telling_first(pairs: Sequence[Pair]) -> list[Pair]:
    """Short games, and those with draws at the ends of their ranges. Each way of differing comes early."""
    seen: Counter[object] = Counter()

    def places() -> Iterator[tuple[int, int]]:
        for number, pair in enumerate(pairs):
            assert pair.mismatch
            ends = frozenset({LOWEST_DRAW, HIGHEST_DRAW}.intersection(pair.due.game.plan.draws))
            level = [line for line in pair.due.typed[:1] if ends and len(line) == 1 and not pair.due.draws_before(1)]
            seen[key := (pair.mismatch.behaviour, has_ends(pair), ends, *level)] += 1
            yield seen[key], number

    return [pairs[number] for _, number in sorted(places())]
