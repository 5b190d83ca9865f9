"""Looks for the values that are due among those that a program shows, in whatever words and order it has them.

>>> from grader.judge.solution.sentences import Datum
>>> is_same(Datum(7.5, "7.50", 2), Datum(7.5, "7.5", 1)), is_same(Datum(3.33, "3.33", 2), Datum(3.3333, "3.3333", 4))
(True, True)
>>> is_same(Datum(7.2, "7.2", 1), Datum(7, "7"))
False
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.judge.reading import VALUE, Value
from grader.judge.solution.rules import Series
from grader.judge.solution.sentences import Datum, Frame, Played, Turn
from grader.judge.solution.slots import WHOLE, Item, Slot

Same = Callable[[Datum, Datum], bool]

_SURE_ROWS = 3
_slot = lru_cache(maxsize=8192)(Slot)


class Shown(NamedTuple):
    """The values of one turn of a student's program."""

    columns: dict[Slot, list[Item]]
    items: list[Item]
    """In order, and with each word too, since a program may spell out what the solution holds as data."""


class Found(NamedTuple):
    count: int  # type: ignore[assignment]
    """How many of the series' values are there before the first that is not."""
    column: Slot | None = None
    """Where the program shows them."""
    instead: Item | None = None
    """What it shows in the place of the first that is not there, or after the last."""
    last: Item | None = None


class Spoken:
    """What a program has been seen to show, in any game."""

    def __init__(self, games: Iterable[Played] = ()) -> None:
        self.values: set[Value] = set()
        self.rolled: set[Frame] = set()
        """The rows whose first is drawn as the others are, and so is not where the game starts from."""
        self._firsts: dict[Frame, tuple[Value, ...]] = {}
        self._asked: dict[Frame, tuple[Value, ...]] = {}
        """The values that each question held at first. Those that never change only name its answers."""
        self._turns: set[Turn] = set()
        self.add(games)

    def add(self, games: Iterable[Played]) -> None:
        for played in games:
            for index, turn in enumerate(played.turns):
                if turn not in self._turns:
                    self._turns.add(turn)
                    self.values |= {i.datum.value for i in shown_in(turn).items if i.sentence is not turn.asking}
                    if turn.asking:
                        first = self._asked.setdefault(turn.asking.frame, turn.asking.values)
                        self.values |= set(first) ^ set(turn.asking.values)
                    if played.drew(index):
                        self._note_first_rows(
                            turn, played.game.draws[played.draws_before(index)].at - played.start(index)
                        )

    def _note_first_rows(self, turn: Turn, first_draw: int) -> None:
        for frame, row in {each.frame: each for each in reversed(turn.sentences)}.items():
            if row.end >= first_draw and self._firsts.setdefault(frame, row.values) != row.values:
                self.rolled.add(frame)


def is_same(due: Datum, said: Datum, ties: bool = False) -> bool:
    """Whether two values agree as far as both are written. With `ties`, they may be a unit of the last place apart."""
    if due.value == said.value:
        return True
    if not (due.decimals or said.decimals) or isinstance(due.value, str) or isinstance(said.value, str):
        return False
    if not min(due.decimals, said.decimals) or max(abs(due.value), abs(said.value)) > 1e300:
        return abs(due.value - said.value) < 1e-7
    fewest = min(due.decimals, said.decimals, 9)
    units = (
        1
        if ties and due.decimals == said.decimals
        else 0.5 + 0.5 * 10.0 ** (fewest - max(due.decimals, said.decimals)) * (due.decimals != said.decimals)
    )
    return bool(abs(due.value - said.value) <= units * 10.0**-fewest * (1 + 1e-6))


@lru_cache(maxsize=8192)
def shown_in(turn: Turn) -> Shown:
    columns: dict[Slot, list[Item]] = defaultdict(list)
    items = []
    for sentence in turn.sentences:
        frame = sentence.frame
        for number, run in enumerate(sentence.runs):
            whole = _slot(frame, number, WHOLE)
            for place, datum in enumerate(run):
                items.append(item := Item(_slot(frame, number, place), datum, sentence))
                columns[item.slot].append(item)
                columns[whole].append(item)
        if sentence.is_worded and (sentence is not turn.asking or len(sentence.words) == 1):
            slot, values = _slot(frame, WHOLE, WHOLE), (VALUE, *sentence.values)
            items += [Item(slot, Datum(word, ""), sentence) for word in sentence.words if word not in values]
    return Shown(dict(columns), items)


def find(series: Series, shown: Shown, same: Same, homes: Sequence[Slot], rolled: Container[Frame]) -> Found:
    """`homes` are the columns in which the program is known to show this series. `rolled` is as in `Spoken`."""
    wanted = [item.datum for item in series.items]
    own = next((column for column in homes if column in shown.columns), None)
    if not series.is_stream or not series.is_ordered:
        count, last = _count(wanted, shown.items, same, series.is_ordered)
        there = shown.columns[own] if own else []
        return Found(count, own, there[count] if count < min(len(there), len(wanted)) else None, last)
    in_place = shown.columns.get(series.slot, [])
    if in_place and len(in_place) == len(wanted) - 1 and all(map(same, wanted[1:], (item.datum for item in in_place))):
        is_elsewhere = any(same(wanted[0], item.datum) for item in shown.items if item.slot.frame != series.slot.frame)
        if not is_elsewhere:
            return Found(0)  # only the first row is missing
    columns = [own] if own else [column for column in shown.columns if not _runs_across(series, shown, column)]
    in_each = (_in_column(wanted, shown, column, same, column.frame not in rolled) for column in columns)
    best = max(in_each, key=_count_of, default=Found(0))
    if best.count == len(wanted):
        return best
    # The other values may stand in sentences of another form, as the last of a list often does.
    is_home = best.column is not None and (own is not None or best.count >= _SURE_ROWS)
    others = _without_neighbours(shown, best.column)
    is_among_others = len(others) >= len(wanted) and _count(wanted, others, same, True)[0] == len(wanted)
    if is_among_others and not (is_home and best.column and not _is_among(shown.columns[best.column], wanted, same)):
        return Found(len(wanted))
    return best if own or best.count else Found(0)


def _runs_across(series: Series, shown: Shown, column: Slot) -> bool:
    """Whether it is a table read row after row, where the series is one column of such a table."""
    first, last = shown.columns[column][0].sentence, shown.columns[column][-1].sentence
    is_table = column.place == WHOLE and first is not last and len(first.runs[column.run]) > 1
    return is_table and series.slot.place != WHOLE and len(series.items[0].sentence.values) > 1


def _without_neighbours(shown: Shown, column: Slot | None) -> list[Item]:
    """The other columns of a table hold other things: an x cannot stand in for a y."""
    if column is None or column.place == WHOLE or len(shown.columns[column]) < 2:
        return shown.items
    rows = {item.sentence.end for item in shown.columns[column]}
    return [item for item in shown.items if item.sentence.end not in rows or item.slot == column]


def _in_column(wanted: Sequence[Datum], shown: Shown, column: Slot, same: Same, may_have_start: bool) -> Found:
    items = shown.columns[column]
    count = _alike_at_first(wanted, items, same)
    if may_have_start and len(items) > len(wanted) and (later := _alike_at_first(wanted, items[1:], same)) > count:
        items, count = items[1:], later  # it shows where it starts from, too
    return Found(count, column, items[count] if count < len(items) else None, items[count - 1] if count else None)


def _count_of(found: Found) -> int:
    return found.count


def _alike_at_first(wanted: Sequence[Datum], items: Sequence[Item], same: Same) -> int:
    count = 0
    for due, said in zip(wanted, items, strict=False):
        if not same(due, said.datum):
            break
        count += 1
    return count


def _is_among(items: Sequence[Item], wanted: Sequence[Datum], same: Same) -> bool:
    rest = iter(wanted)
    return all(any(same(due, item.datum) for due in rest) for item in items)


def _count(wanted: Sequence[Datum], items: Sequence[Item], same: Same, in_order: bool) -> tuple[int, Item | None]:
    rest = iter(items)
    last = None
    for count, due in enumerate(wanted):
        for item in rest if in_order else items:
            if same(due, item.datum):
                last = item
                break
        else:
            return count, last
    return len(wanted), last
