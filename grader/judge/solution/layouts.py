"""Guesses at how a program's draws correspond to the solution's, so that most games need no search.

A layout turns the draws of one of the solution's games into those that should make the program play the same:

>>> flipped = Layout("flipped", lambda draws, theirs: [1 - value for value, _ in draws])
>>> flipped.arrange([(0.25, 6)], [])
[0.75]

A wrong guess costs time and never a point, since any game that differs is searched for other draws.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, cycle, permutations, product
from typing import NamedTuple

from grader.judge.chance import noise
from grader.judge.knobs import cell
from grader.judge.solution.decks import Deal, Drawn, deals_for

_SPARE = cell(0, 1)
_MOST_PERMUTED = 4
_MOST_JOINED = 5


class Layout(NamedTuple):
    name: str
    arrange: Callable[[Drawn, Sequence[int]], list[float]]
    """It also gets the outcomes of the draws that the program made, the last time that it played this game."""
    adapts: bool = False
    """Whether it looks at those."""
    deal: Deal | None = None


SAME = Layout("the same", lambda draws, theirs: [value for value, _ in draws])


def layouts_for(ours: Sequence[Sequence[int]], theirs: Sequence[Sequence[int]]) -> Iterator[Layout]:
    """Given the outcomes of the draws in some games of the solution and of the program, the likeliest first."""
    our_sizes, their_sizes = (Counter(size for game in games for size in game) for games in (ours, theirs))
    yield from (_dealing(deal) for deal in deals_for([*ours, *theirs]))
    for count, step in product(range(2, _MOST_JOINED + 1), (1, -1)):
        for size in (size for size in our_sizes if size > 1 and size**count in their_sizes):
            yield Layout(f"{count} as one {step}", partial(_joined, size, count, step))
        for size in (size for size in their_sizes if size > 1 and size**count in our_sizes):
            yield Layout(f"one as {count} {step}", partial(_parted, size, count, step))
    if their_sizes.keys() & our_sizes.keys() and len(their_sizes) > 1:
        yield Layout("by their ranges", _by_size, adapts=True)
    yield Layout("flipped", lambda draws, theirs: [1 - value for value, _ in draws])
    if any(1 < size < wider and not wider % size for size in our_sizes for wider in their_sizes):
        yield from (Layout(f"a remainder {shift}", partial(_as_remainders, shift), adapts=True) for shift in (0, 1, -1))
    for spare in (1, 2):
        yield Layout(f"{spare} spare", partial(_after_spare, spare))
    if max(map(len, ours)) > 1:
        for period, order in ((2, (1, 0)), (3, (2, 0, 1)), (3, (1, 2, 0)), (4, (0, 2, 1, 3)), (4, (2, 3, 0, 1))):
            yield Layout(f"in the order {order}", partial(_reordered, period, order))
        for first in ((0, 2, 1, 3), (1, 0), (2, 1, 0), (3, 2, 1, 0), (4, 3, 2, 1, 0)):
            yield Layout(f"the first in the order {first}", partial(_first_reordered, first))
        for period in (2, 3):
            yield Layout(f"list by list {period}", partial(_list_by_list, period), adapts=True)
            yield Layout(f"item by item {period}", partial(_item_by_item, period))
        for place in (0, 1):
            yield Layout(f"a spare each time {place}", partial(_with_spares, place))
    common = next((size for size, _ in (our_sizes + their_sizes).most_common() if size), 0)
    for size in (common,) if common > 2 else (3, 4):
        if size > _MOST_PERMUTED:
            orders = [tuple((outcome + shift) % size for outcome in range(size)) for shift in (1, -1)]
        else:
            orders = list(permutations(range(size)))[1:-1]
        yield from (Layout(f"outcomes {order}", partial(_permuted, order)) for order in orders)
    if their_sizes.total() > 1.4 * our_sizes.total() and our_sizes.keys() <= {0, 4}:
        yield from (Layout(f"two halves {order}", partial(_halved, order)) for order in permutations(range(4)))


def refinements_of(layout: Layout) -> Iterator[Layout]:
    """Worth trying only once a layout has come nearest."""
    return map(_dealing, layout.deal.with_other_suits() if layout.deal else ())


def _dealing(deal: Deal) -> Layout:
    return Layout(str(deal), deal.arrange, adapts=True, deal=deal)


def _after_spare(spare: int, draws: Drawn, theirs: Sequence[int]) -> list[float]:
    return [*[_SPARE] * spare, *(value for value, _ in draws)]


def _with_spares(place: int, draws: Drawn, theirs: Sequence[int]) -> list[float]:
    return [each for value, _ in draws for each in ((_SPARE, value), (value, _SPARE))[place]]


def _by_size(draws: Drawn, theirs: Sequence[int]) -> list[float]:
    """Each draw takes the solution's next one of the same range. One of another range picks a word of praise, say."""
    queues: dict[int, list[float]] = defaultdict(list)
    for value, size in reversed(draws):
        queues[size].append(value)
    spares = noise(len(draws), len(theirs))  # equal ones would leave a list that is sorted by them in its order
    script = [queues[size].pop() if queues[size] else spare for size, spare in zip(theirs, spares, strict=True)]
    return script + [value for value, size in draws if value in queues[size]]


def _as_remainders(shift: int, draws: Drawn, theirs: Sequence[int]) -> list[float]:
    """As when a coin is tossed by whether a die is even."""
    sizes = chain(theirs, cycle(theirs[-1:] or [0]))
    return [
        cell((int(value * size) + shift) % size, wider) if 1 < size < wider else value
        for (value, size), wider in zip(draws, sizes, strict=False)
    ]


def _reordered(period: int, order: Sequence[int], draws: Drawn, theirs: Sequence[int]) -> list[float]:
    values = [value for value, _ in draws] + [_SPARE] * (-len(draws) % period)
    return [values[start + place] for start in range(0, len(values), period) for place in order]


def _first_reordered(order: Sequence[int], draws: Drawn, theirs: Sequence[int]) -> list[float]:
    return [*_reordered(len(order), order, draws[: len(order)], ()), *SAME.arrange(draws[len(order) :], ())]


def _list_by_list(period: int, draws: Drawn, theirs: Sequence[int]) -> list[float]:
    values = [value for value, _ in draws] + [_SPARE] * (len(theirs) - len(draws))
    return [value for first in range(period) for value in values[first::period]]


def _item_by_item(period: int, draws: Drawn, theirs: Sequence[int]) -> list[float]:
    length = len(draws) // period
    return [draws[item + length * part][0] for item in range(length) for part in range(period)]


def _permuted(order: Sequence[int], draws: Drawn, theirs: Sequence[int]) -> list[float]:
    size = len(order)
    return [
        (order[int(value * size)] + value * size % 1) / size if outcomes in (0, size) else value
        for value, outcomes in draws
    ]


def _halved(order: Sequence[int], draws: Drawn, theirs: Sequence[int]) -> list[float]:
    return [cell(half, 2) for value, _ in draws for half in divmod(order[int(value * 4)], 2)]


def _joined(size: int, count: int, step: int, draws: Drawn, theirs: Sequence[int]) -> list[float]:
    cells = [int(value * size) for value, _ in draws]
    groups = (cells[at : at + count][::step] for at in range(0, len(cells) - count + 1, count))
    return [cell(sum(each * size**power for power, each in enumerate(group)), size**count) for group in groups]


def _parted(size: int, count: int, step: int, draws: Drawn, theirs: Sequence[int]) -> list[float]:
    wholes = (int(value * size**count) for value, _ in draws)
    return [cell(whole // size**power % size, size) for whole in wholes for power in range(count)[::step]]
