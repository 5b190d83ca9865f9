"""Finds a value that a program shows early, and that the solution keeps hidden until later in the same game."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from grader.judge.reading import Value, read_line
from grader.judge.solution.searching import Pair
from grader.judge.solution.sentences import Played
from grader.judge.solution.slots import WHOLE, Item, Slot
from grader.judge.solution.values import shown_in

_FEWEST_GAMES = 8
_FEWEST_VALUES = 4
_NEARLY_ALWAYS = 0.9


class Leak(NamedTuple):
    pair: Pair
    turn: int
    item: Item


def leak_in(agreed: Iterable[Pair]) -> Leak | None:
    """`agreed` are games in which the program plays rightly."""
    sightings: dict[Slot, list[Leak]] = defaultdict(list)
    for pair in (pair for pair in agreed if pair.due.game.draws and pair.due.turns[-1].question is None):
        seen: set[Slot] = set()
        for turn, said in enumerate(pair.said.turns[: len(pair.due.turns) - 1]):
            for column, items in shown_in(said).columns.items():
                if column not in seen and column.place != WHOLE:
                    seen.add(column)
                    if items[0].datum.value not in _known(pair.due, 0, turn + 1) | _typed(pair.due.typed[:turn]):
                        sightings[column].append(Leak(pair, turn, items[0]))
    return next(
        (min(leaks, key=lambda leak: len(leak.pair.said.game.output)) for leaks in sightings.values() if _tell(leaks)),
        None,
    )


def _tell(leaks: list[Leak]) -> bool:
    """Whether the value comes true later, and could not have been worked out from what the solution had shown."""
    values: dict[Hashable, set[Value]] = defaultdict(set)
    for pair, turn, item in leaks:
        values[pair.due.game.output[: pair.due.start(turn + 1)], pair.due.typed[:turn]].add(item.datum.value)
    true = [
        leak
        for leak in leaks
        if leak.item.datum.value in _known(leak.pair.due, leak.turn + 1, None) | _typed(leak.pair.due.typed[-2:])
    ]
    is_varied = len({leak.item.datum.value for leak in true}) >= _FEWEST_VALUES
    is_hidden = any(len(each) > 1 for each in values.values()) or all(
        isinstance(leak.item.datum.value, str) for leak in true
    )
    return len(true) >= max(_FEWEST_GAMES, _NEARLY_ALWAYS * len(leaks)) and is_varied and is_hidden


def _known(due: Played, since: int, upto: int | None) -> set[Value]:
    return {value for turn in due.turns[since:upto] for value in turn.values}


def _typed(lines: Iterable[str]) -> set[Value]:
    return {token.word if token.value is None else token.value for line in lines for token in read_line(line).tokens}
