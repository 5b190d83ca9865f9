"""Turns the draws that deal some cards in one way into those that deal the same cards in another.

>>> from grader.judge.knobs import draws_for_order
>>> shuffled = list(zip(draws_for_order([2, 0, 3, 1]), (4, 3, 2)))
>>> picks = Deal(deck=4).arrange(shuffled, theirs=(4, 3))
>>> [int(draw * left) for draw, left in zip(picks, (4, 3, 2))]
[2, 0, 1]
"""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from grader.judge.knobs import cell, draws_for_order, order_after, shuffles

Drawn = Sequence[tuple[float, int]]
"""Each draw of the solution's, with its number of outcomes."""

_SUITS, _RANKS = 4, 13
_FULL = _SUITS * _RANKS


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
    suits: Sequence[int] = range(_SUITS)

    def with_other_suits(self) -> list["Deal"]:
        return [self._replace(suits=order) for order in permutations(range(_SUITS))] if self.deck == _FULL else []

    def arrange(self, draws: Drawn, theirs: Sequence[int]) -> list[float]:
        return [draw for hand in self._hands(draws) for draw in self._dealing(list(map(self._renamed, hand)), theirs)]

    def _renamed(self, card: int) -> int:
        if self.deck != _FULL:
            return card
        suit, rank = divmod(card, _SUITS)[::-1] if self.ours_by_rank else divmod(card, _RANKS)
        suit, rank = self.suits[suit], (rank + self.shift) % _RANKS
        return rank * _SUITS + suit if self.theirs_by_rank else suit * _RANKS + rank

    def _hands(self, draws: Drawn) -> list[list[int]]:
        """The order in which the solution deals each of its decks."""
        values, sizes = [value for value, _ in draws], [size for _, size in draws]
        if firsts := [first for first, size in shuffles(sizes) if size == self.deck]:
            return [order_after(values[at : at + self.deck - 1])[:: -1 if self.ours_turned else 1] for at in firsts]
        if _is_by_suit_and_rank(sizes):
            pairs = zip(draws[::2], draws[1::2], strict=False)
            return [list(dict.fromkeys(int(a * m) * n + int(b * n) for (a, m), (b, n) in pairs))]
        if self.deck - 1 not in sizes:
            return [list(dict.fromkeys(int(value * self.deck) for value in values))]
        hands: list[list[int]] = []
        left: list[int] = []
        for value, size in draws:
            if size == self.deck:
                hands.append([])
                left = list(range(self.deck))
            if size == len(left) > 0:
                hands[-1].append(_take(left, int(value * size), self.ours_turned))
        return hands

    def _dealing(self, cards: list[int], theirs: Sequence[int]) -> Iterator[float]:
        left = list(range(self.deck))
        if shuffles(theirs) or list(theirs[: self.deck - 1]) == [0] * (self.deck - 1):
            order = [*cards, *(card for card in left if card not in cards)]
            yield from draws_for_order(order[:: -1 if self.theirs_turned else 1])
        elif _is_by_suit_and_rank(theirs):
            for first, second in (divmod(card, theirs[1]) for card in cards):
                yield from (cell(first, theirs[0]), cell(second, theirs[1]))
        elif self.deck - 1 not in theirs:  # it draws from the whole deck, and again if it has had that card
            yield from (cell(card, self.deck) for card in cards)
        else:
            for card in cards:
                yield cell(left.index(card), len(left))
                _take(left, left.index(card), self.theirs_turned)


def deals_for(games: Sequence[Sequence[int]]) -> Iterator[Deal]:
    """Given the outcomes of the draws in games of both programs."""
    decks = {size for sizes in games for _, size in shuffles(sizes)}
    decks |= {sizes[0] for sizes in games if len(sizes) > 1 and sizes[0] - 1 == sizes[1] > 1}
    decks |= {_FULL for sizes in games if _FULL in sizes or _is_by_suit_and_rank(sizes)}
    deck = max(decks, default=0)
    both = (False, True)
    orders = product(both, both, (0, 1, -1)) if deck == _FULL else [(False, False, 0)] * bool(deck)
    for (ours, theirs, shift), (our_end, their_end) in product(orders, product(both, both)):
        if not (ours and theirs and not shift):  # which is the same as neither
            yield Deal(deck, our_end, their_end, ours, theirs, shift)


def _is_by_suit_and_rank(sizes: Sequence[int]) -> bool:
    return set(sizes[:2]) == {_SUITS, _RANKS}


def _take(left: list[int], place: int, is_refilled: bool) -> int:
    if is_refilled:
        left[place], left[-1] = left[-1], left[place]
    return left.pop(-1 if is_refilled else place)
