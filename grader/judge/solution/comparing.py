"""Finds the first turn in which a program's game departs from the solution's, and says in which way.

    comparer = Comparer(rules, tongue, allow={})
    if mismatch := comparer.first(due, said):
        print(mismatch.turn, mismatch.kind, mismatch.due, mismatch.said)

Both games were given the same lines. Whether other draws would have brought them together is for `settling` to say.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from grader.judge import breakage
from grader.judge.solution.mismatch import FLOW_KINDS, Mismatch, Topic, slug_of, topics_of
from grader.judge.solution.recipes import JUNK
from grader.judge.solution.rules import NAMES, REFUSED, START, Due, Rules
from grader.judge.solution.sentences import Frame, Played, Sentence, Turn
from grader.judge.solution.tongue import Tongue
from grader.judge.solution.values import shown_in
from grader.judge.solution.wrong_values import wrong_values
from grader.play.game import End

Allow = Mapping[str, bool | float]

LIMIT_ON_TRIES = "limit-on-tries"
_PLAINEST_FIRST = ("other-question", "wrong-message")


class Comparer:
    def __init__(self, rules: Rules, tongue: Tongue, allow: Allow) -> None:
        self.rules, self.tongue, self.allow = rules, tongue, allow
        self.in_turn = lru_cache(maxsize=50_000)(self._in_turn)
        self.first = lru_cache(maxsize=1024)(self._first)

    def _first(self, due: Played, said: Played, upto: int | None = None) -> Mismatch | None:
        """`upto` is the last turn to compare."""
        for index, each, turn in self.turns(due, said):
            if upto is not None and min(index, len(due.typed)) > upto:
                return None
            if index == len(said.typed) and said.game.broke:
                kind = "crash" if breakage.finding_for(said.game) == "crash" else "endless-loop"
                topic = next(iter(topics_of(each, self.rules)), Topic("flow", each.asked))
                broken = self._named(Mismatch(kind, topic, turn=index))
                return None if self.allows(broken) else broken
            if index == len(due.typed) and due in self.rules.in_doubt:
                return None
            mismatches = self.in_turn(each, turn) or self._moved_on(each, said, index)
            if mismatches and mismatches[0].kind == "quits-early" and self._may_give_up(due, index):
                # It may say that the tries are used up in place of its hint, but it has to say something.
                unsaid = [mismatch for mismatch in mismatches if mismatch.topic.sort == "case" and not turn.statements]
                return unsaid[0]._replace(turn=index) if unsaid else None
            for mismatch in mismatches:
                if not self.allows(mismatch):
                    return mismatch._replace(turn=index)
                if mismatch.kind in FLOW_KINDS:
                    return None
        return self._left_waiting(due, said, upto)

    def _left_waiting(self, due: Played, said: Played, upto: int | None) -> Mismatch | None:
        """A game that never got past what was taken for a side question has not been played."""
        index, lines = len(said.typed), len(due.typed) if upto is None else min(upto, len(due.typed))
        if said.game.end is not End.WAITING or index >= lines:
            return None
        topic = Topic("flow", self.rules.dues(due)[index].asked)
        return self._named(
            Mismatch("other-question", topic, due.turns[index].asking, said.turns[-1].asking, turn=index)
        )

    def allows(self, mismatch: Mismatch) -> bool:
        return bool(self.allow.get(mismatch.behaviour))

    def turns(self, due: Played, said: Played) -> Iterator[tuple[int, Due, Turn]]:
        """The turns that both games have and that say something about the rules, and then the files written."""
        if said.game.end in (End.SKIPPED, End.CUT):
            return
        is_whole = due.game.end in (End.WAITING, End.FINISHED)
        dues = self.rules.dues(due)
        yield from zip(range(len(due.turns) - (not is_whole)), dues, said.turns, strict=False)
        if len(said.turns) == len(due.turns) and said.game.end is End.FINISHED:
            written = {file.file.casefold(): file for file in said.files}
            for index, each in enumerate(dues[len(due.turns) :], len(due.turns)):
                yield index, each, written.get(each.turn.file.casefold(), Turn("", (), None))

    def _moved_on(self, due: Due, said: Played, index: int) -> list[Mismatch]:
        """A program may turn a line down in words, and play a round all the same."""
        news = self.tongue.homes.news(due, said.turns[: index + 1]) if due.is_refusal else None
        if not news:
            return []
        says_nothing_else = all(each.frame == news.sentence.frame for each in said.turns[index].statements)
        if not said.drew(index) and not (says_nothing_else and self.tongue.has_words_of_refusal(due)):
            return []
        is_redrawn = said.drew(index) and said.drew(0) and news.slot in shown_in(said.turns[0]).columns
        kind, refusal = "redrawn" if is_redrawn else "accepts-bad-input", Topic("refusal", due.asked)
        return [self._named(Mismatch(kind, refusal, None, news.sentence, said_value=news.datum.text))]

    def _may_give_up(self, due: Played, index: int) -> bool:
        fewest = self.allow.get(LIMIT_ON_TRIES, False)
        dues = self.rules.dues(due)
        tries = sum(each.asked == dues[index].asked for each in dues[: index + 1])
        return bool(fewest) and dues[index].question == dues[index].asked and tries >= max(fewest, 2)

    def _in_turn(self, due: Due, said: Turn) -> list[Mismatch]:
        """All that is wrong, the plainest first."""
        if due.turn.text == said.text and (due.question is None) == (said.question is None):
            return []
        right, values = wrong_values(due, said, self.rules, self.tongue.homes)
        first_value = min((each.due.end for each in values if each.due), default=0)
        messages = list(self._messages(due, said))
        if any(each.in_stream for each in values):  # with other rows, their messages come more or less often too
            messages = [each for each in messages if not each.due_value]
        found = sorted([*messages, *values], key=lambda each: _plainness(each, first_value))
        if due.turn.file:
            found = [mismatch._replace(topic=Topic("file")) for mismatch in found]
        elif flow := self._flow(due, said, found):
            found.insert(0, flow)
        if cause := _drawn_value_before(found, values, due):
            found = [cause, *(each for each in found if each is not cause)]
        return [self._named(mismatch._replace(progress=(right, -len(found)))) for mismatch in found]

    def _named(self, mismatch: Mismatch) -> Mismatch:
        return mismatch._replace(behaviour="-".join([mismatch.kind, *slug_of(mismatch.topic.frame, self.rules)]))

    def _flow(self, due: Due, said: Turn, others: Sequence[Mismatch]) -> Mismatch | None:
        """The way in which the game takes another course here, if it does."""
        another = self.tongue.asks_another(due, said)
        if not others and another is None and (due.question is None) == (said.question is None):
            return None
        ours, theirs = (turn.asking or next(reversed(turn.statements), None) for turn in (due.turn, said))
        refusal = Topic("refusal", due.asked)
        if due.is_refusal and self._takes_the_line(due, said, another, others):
            return Mismatch("accepts-bad-input", refusal, _first(due.turn, ours), _first(said, theirs))
        if not due.is_refusal and self._refuses_the_line(due, said, another, others):
            return Mismatch("refuses-good-input", refusal, _first(due.turn, ours), _first(said, theirs))
        topic = refusal if due.is_refusal else Topic("flow", due.asked)
        if due.question is None and said.question is not None:
            if due.asked == START and not said.statements:
                return Mismatch("other-question", topic, None, theirs)
            if message := next((each for each in others if each.topic.sort == "case"), None):
                return Mismatch("keeps-playing", message.topic, message.due, message.said or _first(said, None))
            return Mismatch("keeps-playing", topic, None, theirs)
        if due.question is not None and said.question is None:
            return Mismatch("quits-early", topic, ours, None)
        return None if another is None else Mismatch("other-question", topic, ours, theirs)

    def _takes_the_line(self, due: Due, said: Turn, another: Frame | None, others: Sequence[Mismatch]) -> bool:
        if self.tongue.refuses(due, said):
            return False
        if said.question is None and said.statements:
            may_end = self.rules.follows(due.asked, None) and not self.rules.ends_only_on_a_word(due.asked)
            return may_end and not self.tongue.is_all_new(said)
        if another is not None:
            return self.rules.follows(due.asked, another)
        has_news = bool(set(said.values) - set(due.turn.values)) and bool(self.tongue.untold(due, said))
        return has_news or any(each.kind == "wrong-message" or each.said_value for each in others)

    def _refuses_the_line(self, due: Due, said: Turn, another: Frame | None, others: Sequence[Mismatch]) -> bool:
        if due.asked == START or said.question is None or due.typed == JUNK:
            return False
        is_back = another == due.asked or (due.question is None and self.tongue.asks(due.asked, said))
        if self.tongue.refuses(due, said):
            is_unanswered = any(each.kind == "missing-message" or each.topic.sort == "refusal" for each in others)
            return is_back or (another is None and is_unanswered)
        may_refuse = due.asked in self.rules.refusing or due.question is None
        asked = self.rules.examples.get(due.asked)
        has_news = bool(due.series and set(said.values).difference(asked.values if asked else ()))
        return is_back and may_refuse and self.tongue.is_silent(due, said) and not has_news

    def _messages(self, due: Due, said: Turn) -> Iterator[Mismatch]:
        untold = self.tongue.untold(due, said)
        wanted = self._sentence_for(untold[0], due) if untold else None
        if misplaced := self.tongue.misplaced(due, said, bool(untold)):
            case, sentence = misplaced
            due_cases = [each for each in due.turn.statements if each.frame in self.rules.case_of]
            narrow = (each for each in due_cases if self.rules.case_of[each.frame] not in self.rules.redundant)
            instead = wanted or next(narrow, next(iter(due_cases), None))
            yield Mismatch("wrong-message", _topic_of(untold[0] if untold else case, due), instead, sentence)
        elif untold:
            yield Mismatch("missing-message", _topic_of(untold[0], due), wanted)
        elif miscounted := self.tongue.miscounted(due, said):
            times = str(due.cases.count(miscounted))
            yield Mismatch("wrong-message", Topic("case", miscounted), self.rules.examples[miscounted], None, times)
        elif stray := self.tongue.homes.out_of_place(due, said):
            yield Mismatch("wrong-message", Topic("value", stray.slot.frame), None, stray.sentence)

    def _sentence_for(self, case: Frame, due: Due) -> Sentence | None:
        frame = _topic_of(case, due).frame if case[0] == NAMES else None
        fitting = (
            each for each in due.turn.sentences if case == self.rules.case_of.get(each.frame) or frame == each.frame
        )
        return next(fitting, None)


def _topic_of(case: Frame, due: Due) -> Topic:
    if case == REFUSED:
        return Topic("refusal", due.asked)
    return Topic("value", case[1:-2]) if case[0] == NAMES else Topic("case", case)


def _first(turn: Turn, otherwise: Sentence | None) -> Sentence | None:
    return next(iter(turn.statements), otherwise)


def _drawn_value_before(found: Sequence[Mismatch], values: Sequence[Mismatch], due: Due) -> Mismatch | None:
    """After another roll, another message and another ending are only to be expected."""
    first = values[0] if values and due.is_by_chance else None
    if not (first and first.due and first.due_value and first.said_value) or found[0].topic.sort == "refusal":
        return None
    messages = [each.due.end for each in found if each.topic.sort == "case" and each.due]
    return first if first.in_stream or first.due.end < min(messages, default=len(due.turn.text) + 1) else None


def _plainness(mismatch: Mismatch, first_value: int) -> int:
    """`first_value` is where the first wrong value's line ends. What is left out before it is likelier the cause."""
    if mismatch.kind in _PLAINEST_FIRST:
        return _PLAINEST_FIRST.index(mismatch.kind)
    if mismatch.topic.sort == "case" and mismatch.due and mismatch.due.end < first_value:
        return len(_PLAINEST_FIRST) - 1
    return len(_PLAINEST_FIRST) + (mismatch.kind == "missing-message")
