"""Sorts the values that a solution shows into those that any right program must show, and the rest.

A *slot* is one place in one frame, such as the second `#` of "# rolled #". Its value is needed unless a player knows
it already: it never changes, it repeats what was typed or shown, or it only counts the turns.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from grader.judge.reading import VALUE, Value, read_line
from grader.judge.solution.sentences import ROW, RULE, Datum, Frame, Played, Sentence, Turn

WHOLE = -1
_LONGEST_TUPLE = 6


class Slot(NamedTuple):
    frame: Frame
    run: int
    place: int
    """In a list of a fixed length, or `WHOLE`."""


class Item(NamedTuple):
    slot: Slot
    datum: Datum
    sentence: Sentence


@dataclass
class Habit:
    """How the solution uses one slot."""

    values: Counter[Value] = field(default_factory=Counter)
    sources: set[Hashable] | None = None
    """What it has always been equal to."""
    steps: Counter[object] = field(default_factory=Counter)
    firsts: set[Value] = field(default_factory=set)
    cases: set[tuple[bool, bool]] = field(default_factory=set)
    has_decimals: bool = False
    turns: int = 0
    is_final: bool = True
    in_rows: bool = False
    """Its frame comes several times in a turn."""
    is_sorted: bool = True
    grows: int = 0
    """How much more often than not its list held all that it held the time before."""

    @property
    def is_counter(self) -> bool:
        return len(self.firsts) == 1 and len(self.steps) == 1 and next(iter(self.steps)) in (1, -1)

    @property
    def is_cased(self) -> bool:
        """Whether it is text whose capitals are part of the answer."""
        return len(self.cases) > 1


class Slots:
    def __init__(self, games: Sequence[Played], sentences: Callable[[Turn], Sequence[Sentence]]) -> None:
        """`sentences` gives those of a turn that are not mere furniture."""
        self._sentences = sentences
        lengths: dict[tuple[Frame, int], set[int]] = defaultdict(set)
        for turn in {turn for played in games for turn in (*played.turns, *played.files)}:
            for sentence in sentences(turn):
                for number, run in enumerate(sentence.runs):
                    lengths[sentence.frame, number].add(len(run))
        self._length = {
            run: min(each) for run, each in lengths.items() if len(each) == 1 and min(each) <= _LONGEST_TUPLE
        }
        self.habits: dict[Slot, Habit] = defaultdict(Habit)
        self._shared: dict[Slot, Habit] = defaultdict(Habit)
        """Of all the frames that begin alike, as "Bet #: won" and "Bet #: lost" do."""
        for played in games:
            self._study(played)
        self.habits = dict(self.habits)
        turns = sum(len(played.turns) for played in games)
        is_board = turns > 3 * len(games) and any(
            s.frame == ROW and h.turns > turns / 3 for s, h in self.habits.items()
        )
        self.scenery = {slot for slot, habit in self.habits.items() if is_board and _is_drawn(slot, habit)}
        """Rows of a board, which each program may draw in its own way."""
        self.needed = self._needed(games)

    def items(self, turn: Turn) -> Iterator[Item]:
        for sentence in self._sentences(turn):
            for number, run in enumerate(sentence.runs):
                is_tuple = self._length.get((sentence.frame, number)) == len(run)
                for place, datum in enumerate(run):
                    yield Item(Slot(sentence.frame, number, place if is_tuple else WHOLE), datum, sentence)

    def _study(self, played: Played) -> None:
        known: dict[Value, set[Hashable]] = defaultdict(set)
        latest: dict[Hashable, list[Value]] = {}
        before: dict[Slot, list[Value]] = {}
        shared_before: dict[Slot, list[Value]] = {}

        def remember(source: Hashable, values: Sequence[Value]) -> None:
            for value in latest.get(source, ()):
                known[value].discard(source)
            latest[source] = list(values)
            for value in values:
                known[value].add(source)

        for place, argument in enumerate(played.game.plan.args):
            remember(("typed", "argument", place), _values_of(argument))
        for index, turn in enumerate((*played.turns, *played.files)):
            if 0 < index <= len(played.typed):
                for source in (("typed", played.turns[index - 1].question), ("typed", index), ("typed", "last")):
                    remember(source, _values_of(played.typed[index - 1]))
            shown: dict[Slot, list[Item]] = defaultdict(list)
            shared: dict[Slot, list[Item]] = defaultdict(list)
            for item in self.items(turn):
                shown[item.slot].append(item)
                shared[_beginning(item.slot)].append(item)
            is_again = 0 < index < len(played.turns) and turn.question == played.turns[index - 1].question
            for slot, items in shared.items():
                _count(self._shared[slot], items, shared_before.get(slot), is_again)
                shared_before[slot] = [item.datum.value for item in items]
            for slot, items in shown.items():
                values = [item.datum.value for item in items]
                habit = self.habits[slot]
                _count(habit, items, before.get(slot), is_again)
                habit.is_final &= turn.question is None
                sources = set.intersection(*(known[value] for value in values)) - {slot}
                sources = {source for source in sources if slot.place != WHOLE or latest[source] == values}
                habit.sources = sources if habit.sources is None else habit.sources & sources
                before[slot] = values
            for slot, items in shown.items():
                remember(slot, [item.datum.value for item in items[-1 if slot.place != WHOLE else 0 :]])

    def _needed(self, games: Sequence[Played]) -> set[Slot]:
        habits = {slot: habit for slot, habit in self.habits.items() if slot.frame != RULE and slot not in self.scenery}
        if len({played.game.output for played in games}) == 1:
            title = games[0].turns[0].sentences[:1] if len(games[0].turns[0].sentences) > 1 else ()
            return {
                s for s, h in habits.items() if h.in_rows or not any(t.is_worded and t.frame == s.frame for t in title)
            }
        counters = {slot for slot, habit in habits.items() if habit.is_counter}
        counters |= {s for s, h in habits.items() if h.in_rows and self._shared[_beginning(s)].is_counter}
        needed = set()
        for slot, habit in habits.items():
            sources = (habit.sources or set()) - counters
            is_echo = any(not isinstance(source, Slot) for source in sources) and not habit.is_cased
            is_result = habit.is_final and sum(other.frame == slot.frame for other in habits) == 1
            is_constant = len(habit.values) == 1 and not habit.has_decimals and slot.frame != ROW
            if not (is_constant or is_echo or slot in counters or (sources and not is_result and not habit.is_cased)):
                needed.add(slot)
        if not any(habits[slot].in_rows or slot.place == WHOLE for slot in needed):  # counting is the exercise
            needed |= {slot for slot in counters if habits[slot].in_rows or slot.place == WHOLE}
        return needed


def _count(habit: Habit, items: Sequence[Item], before: Sequence[Value] | None, is_again: bool) -> None:
    values = [item.datum.value for item in items]
    habit.turns += 1
    habit.values.update(values)
    habit.has_decimals |= any(item.datum.decimals for item in items)
    habit.is_sorted &= len(set(map(type, values))) == 1 and values == sorted(values)
    habit.in_rows |= items[0].sentence is not items[-1].sentence
    texts = [item.datum.text for item in items if isinstance(item.datum.value, str)]
    habit.cases |= {(text.islower(), text.isupper()) for text in texts if len(text) > 1 and text.isalpha()}
    if before is None:
        habit.firsts.add(values[0])
    elif items[0].slot.place == WHOLE:
        habit.grows += 1 if Counter(before) <= Counter(values) else -1
    for earlier, value in pairwise([*(before or ())[-1:], *values]):
        if isinstance(earlier, str) or isinstance(value, str):
            habit.steps["text"] += 1
        elif not (is_again and value == earlier) and not (value in habit.firsts and abs(value - earlier) > 1):
            habit.steps[value - earlier] += 1


def _beginning(slot: Slot) -> Slot:
    """The same slot, in the part of its frame that ends with it."""
    ends = [at + 1 for at, word in enumerate(slot.frame) if word == VALUE]
    return slot._replace(frame=slot.frame[: ends[slot.run]]) if slot.run < len(ends) else slot


def _is_drawn(slot: Slot, habit: Habit) -> bool:
    return slot.frame == ROW or (habit.in_rows and not any(word.isalpha() for word in slot.frame))


def _values_of(line: str) -> list[Value]:
    return [token.text.casefold() if token.value is None else token.value for token in read_line(line).tokens]
