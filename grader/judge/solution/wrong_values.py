"""Says which of a turn's values a program gets wrong, leaves out or shows too many of."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from grader.judge.reading import Value
from grader.judge.solution.homes import Homes
from grader.judge.solution.mismatch import Mismatch, Topic
from grader.judge.solution.rules import START, Due, Rules, Series
from grader.judge.solution.sentences import Turn
from grader.judge.solution.slots import WHOLE, Item, Slot
from grader.judge.solution.values import Found, shown_in

_MOST_DEALT = 52


def wrong_values(due: Due, said: Turn, rules: Rules, homes: Homes) -> tuple[int, list[Mismatch]]:
    """How many values are right before the first that is wrong, and what is wrong."""
    turn = _Turn(due, said, rules, homes)
    wrong: list[Mismatch] = []
    surplus: list[Mismatch] = []
    for series in filter(None, map(homes.as_judged, due.series)):
        found = Found(0) if turn.lacks_the_first_row(series) else homes.find(series, said)
        if found.count < len(series.items) and series.is_dealt and turn.has_in_another_order(series):
            continue
        if found.count < len(series.items):
            wrong += turn.shortfall(series, found)
        elif series.is_stream and found.instead and found.column in homes.of(series.slot):
            surplus += turn.surplus(series, found)
    wrong.sort(key=_place)
    upto = _place(wrong[0]) if wrong else len(due.turn.text) + 1
    right = sum(item.sentence.end <= upto for series in due.series for item in series.items)
    right -= sum(_place(each) == upto for each in wrong)
    # What follows a table that goes on too long is wrong because of that.
    mismatches = [*(each for each in surplus if _place(each) <= upto), *wrong]
    return right, mismatches or list(turn.contradictions())[:1]


def _gap(due: Value, said: Value) -> float:
    return 0 if isinstance(due, str) or isinstance(said, str) else float(min(abs(due - said), 1e300))


def _place(mismatch: Mismatch) -> int:
    return mismatch.due.end if mismatch.due else 0


def _is_twice_in_its_line(item: Item) -> bool:
    return item.sentence.values.count(item.datum.value) > 1


class _Turn:
    def __init__(self, due: Due, said: Turn, rules: Rules, homes: Homes) -> None:
        self._due, self._said, self._rules, self._homes = due, said, rules, homes
        self._shown = shown_in(said)

    def shortfall(self, series: Series, found: Found) -> Iterator[Mismatch]:
        item, instead = series.items[found.count], found.instead
        if not series.is_stream and self._is_said_in_words(item, instead):
            return
        is_cut_short = series.is_stream and found.count > 0
        if instead := instead or (
            None if is_cut_short or self.lacks_the_first_row(series) else self._unexplained(item)
        ):
            yield self._wrong(item, instead)._replace(in_stream=series.is_stream)
            return
        is_over = is_cut_short and self._rules.is_random and self._due.question is None
        last = found.last.sentence if found.last and series.is_stream else None
        kind, topic = "quits-early" if is_over else "missing-message", Topic("value", item.slot.frame)
        yield Mismatch(kind, topic, item.sentence, last, item.datum.text, in_stream=series.is_stream)

    def surplus(self, series: Series, found: Found) -> Iterator[Mismatch]:
        """Rows after the last that is due, unless the solution shows their values in another place."""
        assert found.column
        assert found.instead
        frame, column = series.slot.frame, self._shown.columns[found.column]
        extra = Counter(item.datum.value for item in column[[each is found.instead for each in column].index(True) :])
        elsewhere = Counter(value for each in self._due.turn.sentences if each.frame != frame for value in each.values)
        is_shared = any(
            each.slot.frame != frame and found.column in self._homes.of(each.slot) for each in self._due.series
        )
        if not is_shared and not (extra <= elsewhere and found.column.frame != frame):
            kind = "keeps-playing" if series.slot.place != WHOLE or self._rules.is_random else "wrong-number"
            last, instead = series.items[-1].sentence, found.instead
            yield Mismatch(kind, Topic("value", frame), last, instead.sentence, "", instead.datum.text, in_stream=True)

    def lacks_the_first_row(self, series: Series) -> bool:
        """Whether it leaves out where every game starts from. A search would only make later rows look like it."""
        first = series.items[0]
        if not (series.is_stream and self._rules.is_random):
            return False
        habits = (habit for slot, habit in self._rules.slots.habits.items() if slot.frame == series.slot.frame)
        if self._due.asked != START or series.slot not in self._shown.columns or any(len(h.firsts) > 1 for h in habits):
            return False
        upto = self._shown.columns[series.slot][0].sentence.end
        return all(each.values != first.sentence.values for each in self._said.sentences if each.end <= upto)

    def has_in_another_order(self, series: Series) -> bool:
        """Whether it shows the same rows, as it does if it sorts a hand of cards."""
        frame = series.slot.frame
        rows: dict[int, set[Value]] = defaultdict(set)
        for each in filter(None, map(self._homes.as_judged, self._due.series)):
            for item in each.items[:_MOST_DEALT] if each.slot.frame == frame else ():
                rows[id(item.sentence)].add(item.datum.value)
        frames = Counter(sentence.frame for sentence in self._said.sentences)
        theirs = [set(sentence.values) for sentence in self._said.sentences if frames[sentence.frame] == len(rows)]
        for row in rows.values():
            if (match := next((values for values in theirs if row <= values), None)) is None:
                return False
            theirs.remove(match)
        return len(rows) > 1

    def contradictions(self) -> Iterator[Mismatch]:
        """Wrong values in the solution's own sentences, and wrong ones that the program need not have shown."""
        due = self._due
        times = Counter(sentence.frame for sentence in due.turn.sentences)
        single = (item for series in due.series if not series.is_stream for item in series.items)
        for item in (*due.known, *single):
            is_needed = item.slot in self._rules.slots.needed and item.slot not in self._homes.untranslated
            if (
                times[item.slot.frame] > 1
                or item.slot.place == WHOLE
                or (isinstance(item.datum.value, str) and not is_needed)
            ):
                continue
            same = self._homes.same(item.slot)
            if self._has_the_same_sentence(item):
                there = candidates = self._alone_in([item.slot])
            elif item.sentence is due.turn.asking and is_needed:
                there = [
                    each for each in self._alone_in(self._homes.sure[item.slot]) if each.sentence is self._said.asking
                ]
                candidates = there
            elif is_needed and self._shows_too_few(item):
                there = candidates = self._alone_in([item.slot])
            elif is_needed and item not in due.known and (not self._rules.is_random or _is_twice_in_its_line(item)):
                there = candidates = self._alone_in(self._homes.sure[item.slot])  # one 3 does not show two dice
                if there and self._is_said_in_words(item, there[0]):
                    continue
            elif item in due.known and not self._rules.slots.habits[item.slot].is_counter:
                there, candidates = self._alone_in(self._homes.sure[item.slot]), self._shown.items
            else:
                continue
            if there and not any(same(item.datum, each.datum) for each in candidates):
                yield self._wrong(item, there[0])

    def _wrong(self, item: Item, instead: Item) -> Mismatch:
        due, said = item.datum.value, instead.datum.value
        is_a_name = isinstance(due, str) and (
            due in self._rules.reader.lexicon.listed or (len(due) == 1 and due.isalpha())
        )
        kind = "wrong-message" if is_a_name else "wrong-number"
        if item.sentence is self._due.turn.asking and item in self._due.known and item.slot in self._rules.slots.needed:
            kind = "other-question"  # the question had to be asked again
        topic = Topic("value", item.slot.frame)
        return Mismatch(
            kind, topic, item.sentence, instead.sentence, item.datum.text, instead.datum.text, _gap(due, said)
        )

    def _is_said_in_words(self, item: Item, instead: Item | None) -> bool:
        """ "No dimes", "at the first try" and "you lost 5" say 0, 1 and -5."""
        value = item.datum.value
        if isinstance(value, str):
            return False
        if value in (0, 1):
            has_words = any(each.frame not in self._due.turn.frames for each in self._said.statements)
            return instead is None and has_words and bool(self._homes.of(item.slot))
        reworded = (
            each for each in self._shown.items if each.sentence.is_worded and each.slot.frame != item.slot.frame
        )
        return value < 0 and any(each.datum.value == -value for each in reworded)

    def _unexplained(self, wanted: Item) -> Item | None:
        """A value of the same sort that stands in its place, or that nothing in the solution's turn accounts for."""
        is_text = isinstance(wanted.datum.value, str)
        items = [each for each in self._shown.items if each.datum.text and isinstance(each.datum.value, str) == is_text]
        slot = wanted.slot._replace(place=max(wanted.slot.place, 0))
        in_place = [each for each in items if each.slot == slot]
        if len(in_place) == 1:
            return in_place[0]
        known = {*self._due.turn.values, *self._due.typed.casefold().split()}
        rounded = [item for series in self._due.series for item in series.items[:50] if item.datum.decimals]
        strangers = [
            each
            for each in items[:200]
            if known.isdisjoint((each.datum.value, each.datum.text))
            and (each.sentence is self._said.asking) == (wanted.sentence is self._due.turn.asking)
            and not any(self._homes.same(item.slot)(item.datum, each.datum) for item in rounded)
        ]
        words = set(wanted.sentence.words) - {"#"}
        return max(strangers, key=lambda each: len(words.intersection(each.sentence.words)), default=None)

    def _has_the_same_sentence(self, item: Item) -> bool:
        sizes = [len(each.values) for each in self._said.sentences if each.frame == item.slot.frame]
        return item.sentence.is_worded and sizes == [len(item.sentence.values)]

    def _shows_too_few(self, item: Item) -> bool:
        """Whether a line of bare values, such as three reels, has this one less often than it is due."""
        values, value = item.sentence.values, item.datum.value
        rows = [each.values for each in self._said.sentences if each.frame == item.slot.frame]
        return (
            _is_twice_in_its_line(item)
            and list(map(len, rows)) == [len(values)]
            and rows[0].count(value) < values.count(value)
        )

    def _alone_in(self, columns: list[Slot]) -> list[Item]:
        return [items[0] for column in columns if len(items := self._shown.columns.get(column, [])) == 1]
