"""Finds the first turn in which a program's game departs from the solution's, and says in which way.

    comparer = Comparer(rules, tongue, allow={})
    if mismatch := comparer.first(due, said):
        print(mismatch.turn, mismatch.kind, mismatch.difference)

Both games were given the same lines. Whether other draws would have brought them together is for `searching` to say.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from grader.judge import breakage
from grader.judge.solution.recipes import JUNK
from grader.judge.solution.rules import NAMES, REFUSED, START, Due, Rules, Series
from grader.judge.solution.sentences import Frame, Played, Sentence, Turn
from grader.judge.solution.slots import WHOLE, Item
from grader.judge.solution.tongue import Tongue
from grader.judge.solution.values import Found, shown_in
from grader.play.game import End

LIMIT_ON_TRIES = "limit-on-tries"
FLOW = ("quits-early", "keeps-playing", "other-question", "accepts-bad-input", "refuses-good-input")


class Topic(NamedTuple):
    """The part of the rules that something is about."""

    sort: str
    """`flow`, `refusal`, `case`, `value` or `file`."""
    frame: Frame = ()


class Mismatch(NamedTuple):
    kind: str
    topic: Topic
    due: Sentence | None = None
    said: Sentence | None = None
    due_value: str = ""
    said_value: str = ""
    gap: float = 0
    in_stream: bool = False
    turn: int = 0
    progress: tuple[int, int] = (0, 0)
    """How many of the turn's values were right before it, and less how many other things are wrong."""
    behaviour: str = ""
    """Its name in a ruling. It is made of the solution's words alone, and so is the same for every student."""


def topics_of(due: Due, rules: Rules) -> list[Topic]:
    """What a turn puts to the test."""
    if due.turn.file:
        return [Topic("file")]
    cases = [Topic("case", case) for case in due.cases if case != REFUSED and case[0] != NAMES]
    values = [Topic("value", each.slot.frame) for each in due.series if each.slot not in rules.slots.scenery]
    return [*([Topic("refusal", due.asked)] if due.is_refusal else []), *cases, *values]


def slug_of(frame: Frame, rules: Rules) -> list[str]:
    example = rules.examples.get(frame)
    words = [word for word in example.words if word not in example.values] if example else []
    return [word for word in words if re.fullmatch("[a-z]+", word)][:4]


class Comparer:
    def __init__(self, rules: Rules, tongue: Tongue, allow: Mapping[str, bool | float]) -> None:
        self.rules, self.tongue, self._allow = rules, tongue, allow
        self.in_turn = lru_cache(maxsize=50_000)(self._in_turn)

    def first(self, due: Played, said: Played, upto: int | None = None) -> Mismatch | None:
        """`upto` is the last turn to compare."""
        for index, each, turn in self.turns(due, said):
            if upto is not None and index > upto and not (upto == len(due.typed) and each.turn.file):
                return None
            is_last = index == len(said.typed)
            if is_last and said.game.broke:
                kind = "crash" if breakage.finding_for(said.game) == "crash" else "endless-loop"
                broken = self._named(Mismatch(kind, self._topic_of(each), turn=index))
                return None if self._allow.get(broken.behaviour) else broken
            if is_last and due in self.rules.in_doubt and index == len(due.typed):
                return None
            mismatches = self.in_turn(each, turn)
            if mismatches and mismatches[0].kind == "quits-early" and self._may_give_up(due, index):
                missing = [each for each in mismatches[1:] if each.kind != "missing-message" or not turn.statements]
                return (
                    missing[0]._replace(turn=index)
                    if missing and missing[0].topic.sort == "case" and not turn.statements
                    else None
                )
            for mismatch in mismatches:
                if not self._allow.get(mismatch.behaviour):
                    return mismatch._replace(turn=index)
                if mismatch.kind in FLOW:
                    return None
        return None

    def turns(self, due: Played, said: Played) -> Iterator[tuple[int, Due, Turn]]:
        """The turns that both games have, and that say something about the rules."""
        if said.game.end in (End.SKIPPED, End.CUT):
            return
        is_whole = due.game.end in (End.WAITING, End.FINISHED)
        dues = self.rules.dues(due)
        yield from zip(range(len(due.turns) - (not is_whole)), dues, said.turns, strict=False)
        if len(said.turns) == len(due.turns) and said.game.end is End.FINISHED:
            written = {file.file.casefold(): file for file in said.files}
            for index, each in enumerate(dues[len(due.turns) :], len(due.turns)):
                yield index, each, written.get(each.turn.file.casefold(), Turn("", (), None))

    def tries_before(self, due: Played, index: int) -> int:
        """How many lines in a row the solution has taken at this question, up to this turn."""
        dues = self.rules.dues(due)[: index + 1]
        return sum(not each.is_refusal for each in dues if each.asked == dues[-1].asked)

    def _may_give_up(self, due: Played, index: int) -> bool:
        fewest = self._allow.get(LIMIT_ON_TRIES, False)
        dues = self.rules.dues(due)
        tries = sum(each.asked == dues[index].asked for each in dues[: index + 1])
        return bool(fewest) and dues[index].question == dues[index].asked and tries >= max(fewest, 2)

    def _topic_of(self, due: Due) -> Topic:
        return next(iter(topics_of(due, self.rules)), Topic("flow", due.asked))

    def _in_turn(self, due: Due, said: Turn) -> list[Mismatch]:
        """All that is wrong, the plainest first."""
        if due.turn.text == said.text and (due.question is None) == (said.question is None):
            return []
        right, values = self._values(due, said)
        messages = list(self._messages(due, said))
        plainest = sorted([*messages, *values], key=lambda mismatch: mismatch.kind == "missing-message")
        found = [*self._flow(due, said, plainest), *plainest]
        if due.turn.file:
            found = [mismatch._replace(topic=Topic("file")) for mismatch in found]
        return [self._named(mismatch._replace(progress=(right, -len(found)))) for mismatch in found]

    def _named(self, mismatch: Mismatch) -> Mismatch:
        return mismatch._replace(behaviour="-".join([mismatch.kind, *slug_of(mismatch.topic.frame, self.rules)]))

    def _flow(self, due: Due, said: Turn, others: list[Mismatch]) -> Iterator[Mismatch]:
        tongue, last = self.tongue, due.turn.asking or next(iter(due.turn.statements[-1:]), None)
        said_last = said.asking or next(iter(said.statements[-1:]), None)
        another = tongue.asks_another(due, said)
        is_off = bool(others or another is not None or (due.question is None) != (said.question is None))
        takes_it = any(each.kind == "wrong-message" or each.said_value for each in others)
        refusal = Topic("refusal", due.asked)
        if not is_off or due.turn.file:
            return
        if due.is_refusal and not tongue.refuses(due, said):
            goes_on = said.question is None and bool(said.statements) and self.rules.follows(due.asked, None)
            has_news = bool(set(said.values) - set(due.turn.values)) and tongue.untold(due, said)
            if takes_it or goes_on or has_news or (another is not None and self.rules.follows(due.asked, another)):
                yield Mismatch("accepts-bad-input", refusal, last, next((m.said for m in others if m.said), said_last))
                return
        if not due.is_refusal and due.typed and said.question is not None:
            asks_again = another == due.asked or due.question in (due.asked, None)
            is_back = another == due.asked or (due.question is None and tongue.asks(due.asked, said))
            is_mute = tongue.is_silent(due, said) and is_back and (refusal in self._refusals or due.question is None)
            is_mute &= due.typed != JUNK and not due.series
            is_unanswered = (
                another is not None or due.question is None or any(m.kind == "missing-message" for m in others)
            )
            if is_mute or (tongue.refuses(due, said) and (asks_again or another is None) and is_unanswered):
                yield Mismatch("refuses-good-input", refusal, last, next(iter(said.statements), said_last))
                return
        topic = next((each for each in topics_of(due, self.rules) if each.sort == "case"), Topic("flow", due.asked))
        if due.question is None and said.question is not None and due.asked == START and not said.statements:
            yield Mismatch("other-question", Topic("flow", START), None, said_last)
        elif due.question is None and said.question is not None:
            yield Mismatch("keeps-playing", topic, next(iter(due.turn.statements), None), said_last)
        elif due.question is not None and said.question is None:
            yield Mismatch("quits-early", refusal if due.is_refusal else Topic("flow", due.asked), last, None)
        elif another is not None:
            yield Mismatch("other-question", refusal if due.is_refusal else Topic("flow", due.asked), last, said_last)

    @cached_property
    def _refusals(self) -> set[Topic]:
        return {Topic("refusal", due.asked) for due in self.rules.all_dues if due.is_refusal}

    def _messages(self, due: Due, said: Turn) -> Iterator[Mismatch]:
        untold = self.tongue.untold(due, said)
        wanted = self._sentence_for(untold[0], due) if untold else None
        if misplaced := self.tongue.misplaced(due, said):
            case, sentence = misplaced
            instead = wanted or next((each for each in due.turn.statements if each.frame in self.rules.case_of), None)
            yield Mismatch("wrong-message", self._case_topic(untold[0] if untold else case, due), instead, sentence)
        elif untold:
            yield Mismatch("missing-message", self._case_topic(untold[0], due), wanted)
        elif case_ := self.tongue.miscounted(due, said):
            yield Mismatch(
                "wrong-message", Topic("case", case_), self._sentence_for(case_, due), None, str(due.cases.count(case_))
            )
        elif stray := self.tongue.homes.out_of_place(due, said):
            yield Mismatch("wrong-message", Topic("value", stray.slot.frame), None, stray.sentence)

    def _case_topic(self, case: Frame, due: Due) -> Topic:
        if case == REFUSED:
            return Topic("refusal", due.asked)
        return Topic("value", case[1:-2]) if case[0] == NAMES else Topic("case", case)

    def _sentence_for(self, case: Frame, due: Due) -> Sentence | None:
        frame = case[1:-2] if case[0] == NAMES else None
        return next(
            (each for each in due.turn.sentences if self.rules.case_of.get(each.frame) == case or each.frame == frame),
            None,
        )

    def _values(self, due: Due, said: Turn) -> tuple[int, list[Mismatch]]:
        """How many values are right before the first that is wrong, and what is wrong."""
        homes = self.tongue.homes
        wrong: list[tuple[int, Mismatch]] = []
        surplus = []
        for series in due.series:
            if series.slot in homes.untranslated:
                series = series._replace(
                    items=tuple(item for item in series.items if not isinstance(item.datum.value, str))
                )
            if not series.items or series.slot in homes.ignored:
                continue
            found = homes.find(series, said)
            if found.count < len(series.items):
                if mismatch := self._value_mismatch(due, said, series, found):
                    wrong.append((series.items[found.count].sentence.end, mismatch))
            elif series.is_stream and found.instead and found.column in homes.of(series.slot):
                surplus += self._surplus(due, said, series, found)
        wrong.sort(key=lambda each: each[0])
        upto = wrong[0][0] if wrong else len(due.turn.text) + 1
        right = sum(item.sentence.end < upto for series in due.series for item in series.items)
        # What follows the last row of a table that goes on too long is wrong because of that.
        first = [each for each in surplus if not wrong or (each.due and each.due.end <= upto)]
        mismatches = [*first, *(mismatch for _, mismatch in wrong)]
        return right, mismatches or list(self._contradictions(due, said))[:1]

    def _value_mismatch(self, due: Due, said: Turn, series: Series, found: Found) -> Mismatch | None:
        item, instead = series.items[found.count], found.instead
        value, topic = item.datum.value, Topic("value", item.slot.frame)
        if not series.is_stream and not isinstance(value, str):
            # "No dimes", "at the first try" and "you lost 5" say 0, 1 and -5.
            is_in_words = value in (0, 1) and instead is None and said.statements and self.tongue.homes.of(item.slot)
            others = [
                each for each in shown_in(said).items if each.sentence.is_worded and each.slot.frame != item.slot.frame
            ]
            if is_in_words or (value < 0 and any(each.datum.value == -value for each in others)):
                return None
        if instead is None and not (series.is_stream and found.count):
            instead = self._unexplained(due, said, item)
        if instead is None:
            kind = (
                "quits-early"
                if series.is_stream and found.count and self.rules.is_random and due.question is None
                else "missing-message"
            )
            return Mismatch(
                kind,
                topic,
                item.sentence,
                found.last and found.last.sentence if series.is_stream else None,
                item.datum.text,
                in_stream=series.is_stream,
            )
        is_number = not isinstance(value, str) and not isinstance(instead.datum.value, str)
        gap = (
            abs(float(value) - float(instead.datum.value))
            if is_number and abs(float(instead.datum.value)) < 1e300
            else 0
        )
        is_message = value in self.rules.reader.lexicon.listed or (
            isinstance(value, str) and len(value) == 1 and value.isalpha()
        )
        kind = "wrong-message" if is_message else "wrong-number"
        return Mismatch(
            kind, topic, item.sentence, instead.sentence, item.datum.text, instead.datum.text, gap, series.is_stream
        )

    def _unexplained(self, due: Due, said: Turn, wanted: Item) -> Item | None:
        """A value of the same sort that nothing in the solution's turn accounts for."""
        known = {*due.turn.values, *due.typed.casefold().split()}
        is_text = isinstance(wanted.datum.value, str)
        items = [
            each for each in shown_in(said).items if each.datum.text and isinstance(each.datum.value, str) == is_text
        ]
        same_place = [
            each for each in items if each.slot[:2] == wanted.slot[:2] and each.slot.place == max(wanted.slot.place, 0)
        ]
        strangers = [
            each
            for each in items
            if each.datum.value not in known and each.datum.text not in known and each.sentence is not said.asking
        ]
        strangers = [
            each
            for each in strangers
            if not any(
                item.datum.decimals and self.tongue.homes.same(item.slot)(item.datum, each.datum)
                for series in due.series
                for item in series.items
            )
        ]
        shared = set(wanted.sentence.words) - {"#"}
        strangers.sort(key=lambda each: -len(shared.intersection(each.sentence.words)))
        return next(iter(same_place if len(same_place) == 1 else strangers), None)

    def _surplus(self, due: Due, said: Turn, series: Series, found: Found) -> list[Mismatch]:
        """Rows after the last that is due, unless the solution shows their values in another place."""
        assert found.column and found.instead
        column = [item.datum.value for item in shown_in(said).columns[found.column]]
        first = next(at for at, item in enumerate(shown_in(said).columns[found.column]) if item is found.instead)
        elsewhere = Counter(due.turn.values) - Counter(
            value for each in due.turn.sentences if each.frame == series.slot.frame for value in each.values
        )
        shares_frame = any(
            other.slot.frame != series.slot.frame and found.column in self.tongue.homes.of(other.slot)
            for other in due.series
        )
        if shares_frame or (Counter(column[first:]) <= elsewhere and found.column.frame != series.slot.frame):
            return []
        kind = "keeps-playing" if series.slot.place != WHOLE or self.rules.is_random else "wrong-number"
        return [
            Mismatch(
                kind,
                Topic("value", series.slot.frame),
                series.items[-1].sentence,
                found.instead.sentence,
                "",
                found.instead.datum.text,
                in_stream=True,
            )
        ]

    def _contradictions(self, due: Due, said: Turn) -> Iterator[Mismatch]:
        """Wrong values in the solution's own sentences, and wrong ones that the program need not have shown."""
        shown, homes = shown_in(said), self.tongue.homes
        once = Counter(sentence.frame for sentence in due.turn.sentences)
        items = [*due.known, *(item for series in due.series if not series.is_stream for item in series.items)]
        for item in items:
            habit = self.rules.slots.habits[item.slot]
            if once[item.slot.frame] > 1 or item.slot.place == WHOLE or isinstance(item.datum.value, str):
                continue
            is_own_sentence = item.sentence.is_worded and [
                len(s.values) for s in said.sentences if s.frame == item.slot.frame
            ] == [len(item.sentence.values)]
            columns = (
                [item.slot]
                if is_own_sentence
                else []
                if habit.is_counter or item not in due.known
                else homes.sure.get(item.slot, [])
            )
            there = [shown.columns[column][0] for column in columns if len(shown.columns.get(column, ())) == 1]
            same = homes.same(item.slot)
            if there and not any(same(item.datum, each.datum) for each in (there if is_own_sentence else shown.items)):
                kind = (
                    "other-question"
                    if item.sentence is due.turn.asking and item in due.known and item.slot in self.rules.slots.needed
                    else "wrong-number"
                )
                yield Mismatch(
                    kind,
                    Topic("value", item.slot.frame),
                    item.sentence,
                    there[0].sentence,
                    item.datum.text,
                    there[0].datum.text,
                )
