"""Turns the draws that deal some cards in one way into those that deal the same cards in another.

>>> from grader.judge.knobs import draws_for_order
>>> shuffled = list(zip(draws_for_order([2, 0, 3, 1]), (4, 3, 2)))
>>> picks = Deal(deck=4).arrange(shuffled, theirs=(4, 3))
>>> [int(draw * left) for draw, left in zip(picks, (4, 3, 2))]
[2, 0, 1]
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from grader.judge.knobs import cell, draws_for_order, order_after, shuffles

Drawn = Sequence[tuple[float, int]]
"""Each draw of the solution's, with its number of outcomes."""

_SUITS, _RANKS = 4, 13
_FULL = _SUITS * _RANKS
_DIGITS = 10
_MOST_CODES = 100_000


class Deal(NamedTuple):
    deck: int
    ours_turned: bool = False
    theirs_turned: bool = False
    """A shuffled deck is dealt from its end; or a card that is picked has its place filled by the last."""
    ours_by_rank: bool = False
    theirs_by_rank: bool = False
    """The deck is built with all four twos first, and not with all of one suit."""
    shift: int = 0
    """Of the ranks, where one starts from the ace and the other from the two."""
    is_descending: bool = False
    """One counts the ranks up, and the other down."""
    suits: Sequence[int] = range(_SUITS)
    ours_cut: bool = False
    theirs_cut: bool = False
    """Two players each get half of a shuffled deck, and not every other card."""

    def with_other_suits(self) -> list["Deal"]:
        return [self._replace(suits=order) for order in permutations(range(_SUITS))] if self.deck == _FULL else []

    def arrange(self, draws: Drawn, theirs: Sequence[int]) -> list[float]:
        return [draw for hand in self._hands(draws) for draw in self._dealing(list(map(self._renamed, hand)), theirs)]

    def _renamed(self, card: int) -> int:
        if self.deck != _FULL:
            return card
        suit, rank = divmod(card, _SUITS)[::-1] if self.ours_by_rank else divmod(card, _RANKS)
        suit, rank = self.suits[suit], ((-1 - rank if self.is_descending else rank) + self.shift) % _RANKS
        return rank * _SUITS + suit if self.theirs_by_rank else suit * _RANKS + rank

    def _hands(self, draws: Drawn) -> list[list[int]]:
        """The order in which the solution deals each of its decks."""
        values, sizes = [value for value, _ in draws], [size for _, size in draws]
        if firsts := [first for first, size in shuffles(sizes) if size == self.deck]:
            places = _places(self.deck, self.ours_turned, self.ours_cut)
            orders = (order_after(values[at : at + self.deck - 1]) for at in firsts)
            return [[order[place] for place in places] for order in orders]
        if sizes and (codes := self._codes(sizes[-1])):
            return [list(codes[int(values[-1] * len(codes))])]
        if is_by_suit_and_rank(sizes):
            pairs = zip(draws[::2], draws[1::2], strict=False)
            return [[int(a * m) * n + int(b * n) for (a, m), (b, n) in pairs]]
        if self.deck - 1 not in sizes:
            return [[int(value * self.deck) for value in values]]
        hands: list[list[int]] = []
        left: list[int] = []
        for value, size in draws:
            if size == self.deck:
                hands.append([])
                left = list(range(self.deck))
            if size == len(left) > 0:
                hands[-1].append(_take(left, int(value * size), self.ours_turned))
        return hands

    def _dealing(self, picks: list[int], theirs: Sequence[int]) -> Iterator[float]:
        """A card that is among the `picks` twice is dealt twice, or drawn again, as the rules have it."""
        left, cards = list(range(self.deck)), list(dict.fromkeys(picks))
        if shuffles(theirs) or list(theirs[: self.deck - 1]) == [0] * (self.deck - 1):
            order = [*cards, *(card for card in left if card not in cards)]
            placed = sorted(zip(_places(self.deck, self.theirs_turned, self.theirs_cut), order, strict=True))
            yield from draws_for_order([card for _, card in placed])
        elif theirs and (codes := self._codes(theirs[0])):
            code = tuple(cards[: len(codes[0])])
            yield cell(min(bisect_left(codes, code), len(codes) - 1), len(codes))
        elif is_by_suit_and_rank(theirs):
            for first, second in (divmod(card, theirs[1]) for card in picks):
                yield from (cell(first, theirs[0]), cell(second, theirs[1]))
        elif self.deck - 1 not in theirs:  # it draws from the whole deck, and again if it has had that card
            yield from (cell(card, self.deck) for card in picks)
        else:
            for card in cards:
                yield cell(left.index(card), len(left))
                _take(left, left.index(card), self.theirs_turned)

    def _codes(self, outcomes: int) -> Sequence[tuple[int, ...]]:
        return _codes(self.deck, outcomes) if self.deck <= _DIGITS < outcomes <= _MOST_CODES else ()


@lru_cache(maxsize=8)
def _codes(deck: int, outcomes: int) -> list[tuple[int, ...]]:
    """What each outcome of one draw stands for, if it picks a whole code: from a list of all, or as a number."""
    if length := next((length for length in range(2, deck) if math.perm(deck, length) == outcomes), 0):
        return list(permutations(range(deck), length))
    length, first_digit = len(str(outcomes - 1)), _DIGITS - deck
    if first_digit > 1:
        return []
    is_round = outcomes in (10**length, 9 * 10 ** (length - 1))
    lowest = 10**length - outcomes if is_round else int(("123456" if first_digit else "102345")[:length])
    numbers = (f"{number:0{length}}" for number in range(lowest, lowest + outcomes))
    return [tuple(int(digit) - first_digit for digit in number) for number in numbers]


def _places(deck: int, is_turned: bool, is_cut: bool) -> list[int]:
    """The places of a shuffled deck, in the order in which their cards are played."""
    half = deck // 2
    if not is_cut or deck % 2:
        return list(range(deck))[:: -1 if is_turned else 1]
    return [place + second for place in range(half)[:: -1 if is_turned else 1] for second in (0, half)]


def deals_for(games: Sequence[Sequence[int]]) -> Iterator[Deal]:
    """Given the outcomes of the draws in games of both programs."""
    decks = {size for sizes in games for _, size in shuffles(sizes)}
    decks |= {sizes[0] for sizes in games if len(sizes) > 1 and sizes[0] - 1 == sizes[1] > 1}
    decks |= {_FULL for sizes in games if _FULL in sizes or is_by_suit_and_rank(sizes)}
    if any(sizes[:1] and _DIGITS**2 < sizes[0] <= _MOST_CODES for sizes in games):
        decks |= {sizes[0] for sizes in games if len(sizes) > 2 and set(sizes) in ({_DIGITS}, {_DIGITS - 1})}
    deck = max(decks, default=0)
    both = (False, True)
    if deck != _FULL:
        yield from (Deal(deck, *ends) for ends in product(both, both) if deck)
        return
    are_both_shuffled = all(map(shuffles, filter(None, games)))
    cuts = [(False, False), (True, False), (False, True)] if are_both_shuffled else [(False, False)]
    for (our_cut, their_cut), is_descending, shift in product(cuts, both, (0, 1, -1)):
        for ours, theirs, our_end, their_end in product(both, repeat=4):
            is_as_neither = ours and theirs and not (shift or is_descending)
            if not is_as_neither and not (is_descending and (our_cut or their_cut)):
                deal = Deal(deck, our_end, their_end, ours, theirs, shift, is_descending)
                yield deal._replace(ours_cut=our_cut, theirs_cut=their_cut)


def is_by_suit_and_rank(sizes: Sequence[int]) -> bool:
    return set(sizes[:2]) == {_SUITS, _RANKS}


def _take(left: list[int], place: int, is_refilled: bool) -> int:
    if is_refilled:
        left[place], left[-1] = left[-1], left[place]
    return left.pop(-1 if is_refilled else place)
