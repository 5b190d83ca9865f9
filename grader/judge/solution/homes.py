"""Learns where and how a program shows each of the solution's values, from turns that are known to go together."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Hashable, Mapping, Sequence
from functools import partial

from grader.judge.reading import Value
from grader.judge.solution.rules import FEW_WORDS, Due, Rules, Series
from grader.judge.solution.sentences import Datum, Turn, stem
from grader.judge.solution.slots import WHOLE, Item, Slot
from grader.judge.solution.values import Found, Same, Shown, Spoken, find, is_same, shown_in

Moments = Mapping[tuple[Due, Turn], int]

_USUALLY = 0.6
_NEARLY_ALWAYS = 0.85
_ALWAYS = 0.95
_MOST_TIES = 0.3
"""Right programs round a tie either way. One that cuts its decimals off is a unit short in half of all values."""
_MOST_STUDIED = 40
_SHORT_TABLE = 4
_FEWEST_JUMBLES = 12


class Homes:
    def __init__(self, rules: Rules, moments: Moments, spoken: Spoken, unsaid: Container[Slot] = ()) -> None:
        """`unsaid` is as `left_unsaid` gives it."""
        self._rules, self._rolled = rules, frozenset(spoken.rolled)
        self._ties = True
        self._homes: dict[Slot, list[Slot]] = defaultdict(list)
        self.sure: dict[Slot, list[Slot]] = defaultdict(list)
        """The homes that hardly ever hold anything else."""
        self._exact: dict[Slot, list[Slot]] = defaultdict(list)
        self._drawn_otherwise = set(rules.slots.scenery)
        self.untranslated = {
            slot for slot in rules.slots.needed if slot not in unsaid and self._is_in_other_words(slot, spoken.values)
        }
        """Slots whose words come from the solution's lists, and which the program has other words for."""
        self.hides_values = any(len(rules.slots.habits[slot].values) > FEW_WORDS for slot in self.untranslated)
        """Whether those are too many to be learnt as cases, as the names of cards are."""
        jumbles = rules.is_random and _are_jumbles(spoken.values)
        self._jumbled = {slot for slot, habit in rules.slots.habits.items() if jumbles and _are_jumbles(habit.values)}
        if moments:
            self._ties = self._share_of_ties(moments) <= _MOST_TIES
            self._learn(moments)
        self._holds: dict[Slot, set[Slot]] = defaultdict(set)
        for slot, columns in self._homes.items():
            for column in columns:
                self._holds[column].add(slot)
        self._tables = {
            column.frame
            for slot, columns in self.sure.items()
            if rules.slots.habits[slot].in_rows
            for column in columns
        }
        self._irregular = self._find_irregular(moments)

    def of(self, slot: Slot) -> list[Slot]:
        return self._homes.get(slot, [])

    def same(self, slot: Slot) -> Same:
        habit = self._rules.slots.habits[slot]
        if slot in self._jumbled:
            return _has_the_same_letters
        if habit.is_cased and not self._rules.is_random and not set(habit.values) <= self._rules.reader.lexicon.listed:
            return _is_same_text
        if slot in self._rules.named:
            return _is_same_name
        return partial(is_same, ties=self._ties) if habit.has_decimals else is_same

    def as_judged(self, series: Series) -> Series | None:
        """Without what the program draws or names in a way of its own."""
        if series.slot in self.untranslated:
            series = series._replace(
                items=tuple(item for item in series.items if not isinstance(item.datum.value, str))
            )
        return series if series.items and series.slot not in self._drawn_otherwise else None

    def find(self, series: Series, said: Turn) -> Found:
        shown = shown_in(said) if series.is_stream else self._where_it_may_stand(series.slot, said)
        is_own_sentence = series.is_stream and series.items[0].sentence.is_worded and series.slot in shown.columns
        homes = [series.slot] if is_own_sentence else self.of(series.slot)
        return find(series, shown, self.same(series.slot), homes, self._rolled)

    def out_of_place(self, due: Due, said: Turn) -> Item | None:
        """A value that the program shows now and then in turns like this one, though it belongs to others."""
        for column, items in shown_in(said).columns.items() if self._irregular else ():
            if (due.signature, column) in self._irregular and items[0].sentence.line.strip() not in due.turn.text:
                return items[0]
        return None

    def news(self, due: Due, turns: Sequence[Turn]) -> Item | None:
        """A value of the game in the last of the program's turns, that is not as before, and that is not due."""
        for column, items in shown_in(turns[-1]).columns.items():
            if self._holds.get(column, set()) & self._rules.slots.needed:
                earlier = [there[0].datum.value for turn in turns[:-1] if (there := shown_in(turn).columns.get(column))]
                before = earlier[-1:] or [value for turn in turns[:-1] for value in turn.values]
                if items[0].datum.value not in (*before, *due.turn.values):
                    return items[0]
        return None

    def _where_it_may_stand(self, slot: Slot, said: Turn) -> Shown:
        """Small numbers stand all over a turn. One counts in the line that always has it, or in a table's last row."""
        shown = shown_in(said)
        if lines := {
            shown.columns[home][0].sentence.end for home in self._exact.get(slot, ()) if home in shown.columns
        }:
            return shown._replace(items=[item for item in shown.items if item.sentence.end in lines])
        tables = self._tables - {column.frame for column in self.of(slot)}
        rows = [each for each in said.sentences if each.frame in tables]
        if len(rows) <= _SHORT_TABLE:
            return shown
        items = [i for i in shown.items if i.sentence.frame not in tables or i.sentence.end == rows[-1].end]
        return shown._replace(items=items)

    def _is_in_other_words(self, slot: Slot, spoken: Collection[Value]) -> bool:
        words = {value for value in self._rules.slots.habits[slot].values if isinstance(value, str)}
        are_names = words <= self._rules.reader.lexicon.listed | {"true", "false"}
        return bool(words) and are_names and sum(word in spoken for word in words) <= len(words) / 3

    def _share_of_ties(self, moments: Moments) -> float:
        exact = tied = 0
        for due, said in moments:
            values = [item.datum for item in shown_in(said).items if item.datum.decimals]
            for wanted in (item.datum for series in due.series for item in series.items[:10] if item.datum.decimals):
                if any(is_same(wanted, datum) for datum in values):
                    exact += not wanted.text.endswith("0")
                else:
                    tied += any(is_same(wanted, datum, ties=True) for datum in values)
        return tied / (exact + tied) if tied > 3 else 0

    def _learn(self, moments: Moments) -> None:
        agreed: Counter[tuple[Slot, Slot]] = Counter()
        met: Counter[tuple[Slot, Slot]] = Counter()
        variety: dict[tuple[Slot, Slot], set[object]] = defaultdict(set)
        studied: Counter[Hashable] = Counter()
        for due, said in {(due.turn, said): (due, said) for due, said in moments}.values():
            studied[due.signature] += 1
            if studied[due.signature] > _MOST_STUDIED:
                continue
            known = (
                Series((item,), False, True)
                for item in due.known
                if not self._rules.slots.habits[item.slot].in_rows and item.slot.place != WHOLE
            )
            for series in (*due.series, *known):
                same, first = self.same(series.slot), series.items[0].datum
                for column, items in shown_in(said).columns.items():
                    if series.is_stream or (column.place != WHOLE and len(items) == 1):
                        met[series.slot, column] += 1
                        if _begin_alike(series, items, same):
                            agreed[series.slot, column] += 1
                            variety[series.slot, column].add((first.value, series.items[-1].datum.value))
        for (slot, column), times in agreed.most_common():
            share = times / met[slot, column]
            is_twin = any(other.frame == column.frame for other in self.of(slot))
            is_shuffled = column.frame == slot.frame and WHOLE not in (column.place, slot.place) and column != slot
            is_shuffled &= self._rules.examples[slot.frame].is_worded
            if share >= _USUALLY and len(variety[slot, column]) > 2 and not (is_twin or is_shuffled):
                self._homes[slot].append(column)
                self.sure[slot] += [column] if share >= _NEARLY_ALWAYS and times >= 8 else []
                is_own = column == slot and self._rules.examples[slot.frame].is_worded
                self._exact[slot] += [column] if is_own or (share >= _ALWAYS and times >= 20) else []
                if len(variety[slot, column]) > 4:
                    self._drawn_otherwise.discard(slot)

    def _find_irregular(self, moments: Moments) -> set[tuple[Hashable, Slot]]:
        turns: Counter[Hashable] = Counter()
        stray: Counter[tuple[Hashable, Slot]] = Counter()
        proper: Counter[Slot] = Counter()
        for due, said in moments:
            turns[due.signature] += 1
            slots = {item.slot for item in due.known} | {series.slot for series in due.series}
            for column in shown_in(said).columns:
                if not self._holds.get(column, set()).isdisjoint(slots):
                    proper[column] += 1
                elif self._holds.get(column, set()) & self._rules.slots.needed and not due.is_refusal:
                    stray[due.signature, column] += 1
        habits = self._rules.slots.habits
        return {
            (signature, column)
            for (signature, column), times in stray.items()
            if times < proper[column]
            and column.frame in self._rules.examples
            and (times < _NEARLY_ALWAYS * turns[signature] or any(habits[slot].in_rows for slot in self._holds[column]))
        }


def left_unsaid(slots: Collection[Slot], moments: Moments) -> set[Slot]:
    """Those of the slots for whose words the program has too few different replies, in any language."""
    return {slot for slot in slots if _is_left_unsaid(slot, moments)}


def _is_left_unsaid(slot: Slot, moments: Moments) -> bool:
    values, replies = set(), set()
    for due, said in moments:
        for series in (series for series in due.series if series.slot == slot and due.question is not None):
            value = series.items[0].datum.value
            others = set(due.turn.values) - {value}
            values.add(value)
            words = (word for each in said.sentences for word in each.words if word not in others)
            numbers = (number for each in said.statements for number in each.values if number not in others)
            replies.add(frozenset((*words, *numbers)))
    return len(values) > FEW_WORDS and len(replies) < len(values) / 2


def _begin_alike(series: Series, items: list[Item], same: Same) -> bool:
    if not series.is_stream:
        return same(series.items[0].datum, items[0].datum)
    fewest = max(len(series.items) - 1, 1)
    return any(
        len(part) >= fewest and all(same(due.datum, said.datum) for due, said in zip(series.items, part, strict=False))
        for part in (items, items[1:])
    )


def _are_jumbles(values: Collection[Value]) -> bool:
    """Whether words come again and again with their letters in another order, as a shuffle leaves them."""
    spellings = Counter("".join(sorted(value)) for value in values if isinstance(value, str) and len(value) > 3)
    return spellings.total() - len(spellings) > _FEWEST_JUMBLES and not any("_" in letters for letters in spellings)


def _is_same_name(due: Datum, said: Datum) -> bool:
    return stem(str(due.value)) == stem(str(said.value))


def _has_the_same_letters(due: Datum, said: Datum) -> bool:
    return sorted(str(due.value)) == sorted(str(said.value))


def _is_same_text(due: Datum, said: Datum) -> bool:
    return is_same(due, said) and (not isinstance(due.value, str) or said.text in ("", due.text))
