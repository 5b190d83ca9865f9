"""Learns a program's own words: which of its sentences tell each of the solution's cases, and ask each question.

Any sentence that only ever comes with a case may *tell* it. Far fewer may *accuse* a program of saying a case that is
not due: only those without which it would not tell that case at all, and only where the case makes a difference.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable
from functools import lru_cache
from itertools import product

from grader.judge.meaning import Moment, Phrasebook, are_opposite, sounds_like_farewell, sounds_like_refusal
from grader.judge.prompts import NAME
from grader.judge.solution.homes import Homes, Moments
from grader.judge.solution.rules import NAMES, REFUSED, START, Due, Rules
from grader.judge.solution.sentences import Frame, Sentence, Turn

_SPELT = "#spelt"
_CHATTER = 0.8
_FEWEST_SPELT = 3
_GAP_WORTH_FILLING = 0.3


class Tongue:
    """With no moments it knows only the sentences that are the solution's own."""

    def __init__(self, rules: Rules, moments: Moments, homes: Homes) -> None:
        self._rules, self.homes = rules, homes
        self._words: dict[Frame, str] = {}
        self._tellings: dict[tuple[str, Turn], list[Frame]] = {}
        self._asks = self._learn_questions(moments)
        self._spelt = Counter(
            phrase for due, said in moments for phrase, _ in _phrases(said, due.typed) if phrase[0] == _SPELT
        )
        self._said = {moment: self._telling(*moment) for moment in moments}
        self._learnt = {case for due, _ in moments for case in due.cases}
        self._words_met = {frame for due, said in moments if not due.is_refusal for frame in said.frames}
        self._chatter = self._find_chatter()
        self._menus = self._find_menus()
        self._book: Phrasebook[Frame, Frame] = Phrasebook(
            (Moment(due.cases, said) for (due, _), said in self._said.items()),
            official=rules.case_of,
            barred=self._is_barred,
            chatter=self._chatter.get(None, ()),
        )
        self._accusers = self._find_accusers()
        self._dispensable = self._find_dispensable()
        self._counted = self._find_counted()

    def asks_another(self, due: Due, said: Turn) -> Frame | None:
        """The solution's question that the program asks in the place of the one that is due."""
        if due.question is None or not said.question or said.question == due.question:
            return None
        usual = self._asks.get(due.question)
        if usual is None or usual == said.question:
            return None
        others = [question for question, phrase in self._asks.items() if phrase == said.question]
        return others[0] if others else None

    def asks(self, question: Frame, said: Turn) -> bool:
        return said.question in (question, self._asks.get(question, question))

    def misplaced(self, due: Due, said: Turn, is_untold: bool) -> tuple[Frame, Sentence] | None:
        """A case that the program says, though it is not due. `is_untold` says that it also leaves one out."""
        cases = set(due.cases)
        for phrase, sentence in dict(reversed(_phrases(said, due.typed))).items():
            meanings = self._book.meanings(phrase)
            meanings = meanings - self._rules.redundant or meanings  # what comes with every ending tells none apart
            if meanings.isdisjoint(cases) and phrase not in due.turn.frames:
                for case in sorted(meanings):
                    if self._is_accused(case, phrase, due, said, is_untold):
                        return case, sentence
        return self._opposite(due, said)

    def _opposite(self, due: Due, said: Turn) -> tuple[Frame, Sentence] | None:
        phrases, examples = self._telling(due, said), self._rules.examples
        unsaid = [case for case in dict.fromkeys(due.cases) if case in examples and not self._book.says(case, phrases)]
        own = {each.frame: each for each in said.statements if each.is_worded and each.frame not in due.turn.frames}
        for case, sentence in product(unsaid, own.values()):
            if are_opposite(" ".join(sentence.words), " ".join(examples[case].words)):
                return case, sentence
        return None

    def untold(self, due: Due, said: Turn) -> list[Frame]:
        """The cases that are due, and that a player cannot tell from what the program says."""
        phrases = self._telling(due, said)
        told = {case for case in set(due.cases) if self._book.says(case, phrases)}
        found = []
        for case in dict.fromkeys(due.cases):
            if case in told or case not in self._learnt or case in self._rules.valued:
                continue
            if case[0] == NAMES:
                is_missed = bool(self._book.phrases(case)) and any(
                    s.frame == case[1:-2] for s in self.homes.untranslated
                )
            elif case == REFUSED or case in self._rules.implied:
                is_missed = self.is_silent(due, said) and (case != REFUSED or self.has_words_of_refusal(due))
            else:
                is_missed = not (case in self._dispensable and any(other[0] != NAMES for other in told))
            found += [case] * is_missed
        return found

    def miscounted(self, due: Due, said: Turn) -> Frame | None:
        """A case that comes several times in a turn, and that the program says more or less often than it is due."""
        phrases = self._telling(due, said)
        wrong = (case for case, own in self._counted.items() if _times(own, phrases) != due.cases.count(case))
        return next(wrong, None)

    def refuses(self, due: Due, said: Turn) -> bool:
        """Whether the program says what it says to a line that it does not take."""
        for phrase, sentence in _phrases(said, due.typed):
            if (due.is_refusal or phrase not in due.turn.frames) and phrase not in self._chatter.get(due.asked, ()):
                meanings = self._book.meanings(phrase)
                if REFUSED in meanings or (
                    sounds_like_refusal(" ".join(sentence.words)) and phrase not in self._rules.case_of
                ):
                    return True
        return False

    def is_all_new(self, said: Turn) -> bool:
        """Whether the program says only what it never says in a turn that goes rightly."""
        return bool(self._said) and all(
            each.is_worded and each.frame not in self._words_met for each in said.statements
        )

    def told(self, due: Due, said: Turn) -> dict[Frame, str]:
        """The cases that the program tells, each with its line."""
        return {case: each.line for phrase, each in _phrases(said, due.typed) for case in self._book.meanings(phrase)}

    def _telling(self, due: Due, said: Turn) -> list[Frame]:
        if (found := self._tellings.get((due.typed, said))) is not None:
            return found
        self._tellings[due.typed, said] = found = []
        for phrase, sentence in _phrases(said, due.typed):
            is_rare = (
                phrase[0] == _SPELT
                and self._spelt[phrase] < _FEWEST_SPELT
                and self._rules.reader.lexicon.listed.isdisjoint(phrase)
            )
            is_plain_question = sentence is said.asking and sentence.frame in self._usual_questions
            if not is_rare and not is_plain_question:
                self._words.setdefault(phrase, " ".join(sentence.words))
                found.append(phrase)
        return found

    def _learn_questions(self, moments: Moments) -> dict[Frame, Frame]:
        """The words in which the program mostly asks each question."""
        asked: dict[Frame, Counter[Frame]] = defaultdict(Counter)
        for due, said in moments:
            if due.question is not None and said.question is not None and not due.is_refusal:
                asked[due.question][said.question] += 1
        usual = {question: counts.most_common(1)[0] for question, counts in asked.items()}
        self._usual_questions = {
            phrase for question, (phrase, times) in usual.items() if times >= 0.9 * asked[question].total()
        }
        asks = {question: phrase for question, (phrase, times) in usual.items() if times > asked[question].total() / 2}
        # Words that the program uses for several of the solution's questions do not say which it means.
        shared = {
            phrase
            for question, counts in asked.items()
            for phrase, times in counts.items()
            if phrase != asks.get(question) and phrase not in self._rules.questions and times >= 0.35 * counts.total()
        }
        return {question: phrase for question, phrase in asks.items() if phrase not in shared}

    def _find_chatter(self) -> dict[Frame | None, set[Frame]]:
        """What the program says after nearly every line, by the question that the line answers, and in all."""
        turns: Counter[Frame | None] = Counter()
        said: Counter[tuple[Frame | None, Frame]] = Counter()
        kinds: dict[tuple[Frame | None, Frame], set[Hashable]] = defaultdict(set)
        for (due, _), phrases in self._said.items():
            for asked in (due.asked, None) if due.asked != START else ():
                turns[asked] += 1
                for phrase in dict.fromkeys(phrases):
                    said[asked, phrase] += 1
                    kinds[asked, phrase].add(due.cases)
        chatter: dict[Frame | None, set[Frame]] = defaultdict(set)
        for (asked, phrase), times in said.items():
            if times >= _CHATTER * turns[asked] and len(kinds[asked, phrase]) > 1 and phrase not in self._rules.case_of:
                chatter[asked].add(phrase)
        return chatter

    def _find_menus(self) -> dict[Frame | None, set[Frame]]:
        """What the program says before each question whenever it comes to it, which is no word of refusal."""
        leading: dict[Frame | None, list[set[Frame]]] = defaultdict(list)
        for (due, _), phrases in self._said.items():
            if not due.is_refusal:
                leading[due.question].append(set(phrases))
        return {question: set.intersection(*turns) for question, turns in leading.items() if len(turns) > 1}

    def _is_barred(self, phrase: Frame, case: Frame) -> bool:
        words = self._words.get(phrase, "")
        if case not in self._rules.examples:
            return False
        return sounds_like_farewell(words) or are_opposite(words, " ".join(self._rules.examples[case].words))

    def is_silent(self, due: Due, said: Turn) -> bool:
        chatter = self._chatter.get(due.asked, set()) | (
            self._menus.get(due.question, set()) if due.is_refusal else set()
        )
        phrases = [phrase for phrase in self._telling(due, said) if phrase not in chatter and phrase[0] != _SPELT]
        has_own_words = any(not sounds_like_farewell(self._words[phrase]) for phrase in phrases)
        return not has_own_words and (
            due.is_refusal or not any(not each.is_worded for each in said.statements if due.series)
        )

    def has_words_of_refusal(self, due: Due) -> bool:
        return any(self._rules.case_of.get(frame) == REFUSED for frame in due.turn.frames)

    def _find_accusers(self) -> dict[Frame, set[Frame]]:
        """For each case, as few and as exact phrases as will tell it."""
        hits: dict[Frame, dict[Frame, set[int]]] = defaultdict(lambda: defaultdict(set))
        totals: Counter[Frame] = Counter()
        times_due: Counter[Frame] = Counter()
        self._regular: dict[tuple[Hashable, Frame], int] = Counter()
        self._signatures: Counter[Hashable] = Counter()
        for number, ((due, _), phrases) in enumerate(self._said.items()):
            totals.update(set(phrases))
            times_due.update(set(due.cases))
            self._signatures[due.signature] += 1
            for phrase in dict.fromkeys(phrases):
                self._regular[due.signature, phrase] += 1
                for case in sorted(self._book.meanings(phrase).intersection(due.cases)):
                    hits[case][phrase].add(number)
        accusers: dict[Frame, set[Frame]] = defaultdict(set)
        for case, moments in hits.items():
            covered: set[int] = set()
            for phrase in sorted(
                moments, key=lambda phrase: (-len(moments[phrase]) / totals[phrase], -len(moments[phrase]))
            ):
                new = len(moments[phrase] - covered)
                is_exact = len(moments[phrase]) == totals[phrase]
                if new >= (1 if is_exact or phrase in self._rules.case_of else _GAP_WORTH_FILLING * times_due[case]):
                    covered |= moments[phrase]
                    if len(moments[phrase]) > 2 and (phrase[0] != _SPELT or case[0] == NAMES or is_exact):
                        accusers[case].add(phrase)
        return accusers

    def _is_accused(self, case: Frame, phrase: Frame, due: Due, said: Turn, is_untold: bool) -> bool:
        rules = self._rules
        is_official = phrase in rules.case_of
        if case[0] == NAMES:
            return is_untold and any(slot.frame == case[1:-2] for slot in self.homes.untranslated)
        if is_untold and is_official:
            return True
        if phrase not in self._accusers.get(case, ()) and (self._learnt or not is_official):
            return False
        if case in rules.valued:
            return case not in rules.implied and self._has_rival_unsaid(case, due, said)
        if case in rules.redundant and not is_official:
            return is_untold
        if case == REFUSED or case in rules.implied:
            is_regular = self._regular[due.signature, phrase] == self._signatures[due.signature]
            return is_official or not is_regular or is_untold or sounds_like_refusal(self._words.get(phrase, ""))
        return True

    def _has_rival_unsaid(self, case: Frame, due: Due, said: Turn) -> bool:
        """Whether another case is due in its place, that is more than its form for one or none of something."""
        phrases = self._telling(due, said)
        for rival in dict.fromkeys(due.cases):
            if rival[0] != NAMES and rival not in self._rules.implied and not self._book.says(rival, phrases):
                values = {
                    value for frame in (rival, case) for value in self._rules.examples.get(frame, _NOTHING).values
                }
                is_form = any(
                    set(self._rules.slots.habits[s].values) <= {0, 1}
                    for s in self._rules.slots.habits
                    if s.frame in (rival, case)
                )
                if not (values and is_form) and not {"first", "one"} & {*rival, *case}:
                    return True
        return False

    def _find_dispensable(self) -> set[Frame]:
        """The cases that the program never tells, and that follow from those that it does."""
        silent = {case for case in self._learnt if case[0] != NAMES and self._book.coverage(case) < 0.5}
        return self._rules.determined(
            silent, lambda due, case: (due.context, self._rules.choice(due), frozenset(due.cases) - silent)
        )

    def _find_counted(self) -> dict[Frame, set[Frame]]:
        """The phrases by which a repeating case can be counted, without any that merely ends the same turns."""
        counted = {}
        for case in sorted(self._rules.repeating & self._learnt - self._rules.valued):
            turns = [(due.cases.count(case), said) for (due, _), said in self._said.items() if case in due.cases]
            own: set[Frame] = set()
            agreed = 0
            for phrase in sorted(self._book.phrases(case), key=lambda p: (-sum(said.count(p) for _, said in turns), p)):
                agrees = sum(_times({*own, phrase}, said) == times for times, said in turns)
                if agrees > agreed:
                    own, agreed = {*own, phrase}, agrees
            if own and case[0] != NAMES and agreed >= 0.3 * len(turns):
                counted[case] = own
        return counted


def _times(phrases: Container[Frame], said: Iterable[Frame]) -> int:
    return sum(phrase in phrases for phrase in said)


_NOTHING = Sentence((), (), (), False, "", "")


@lru_cache(maxsize=8192)
def _phrases(turn: Turn, typed: str) -> list[tuple[Frame, Sentence]]:
    """Each worded sentence's frame. Words that are data may be the message too, as in "Result: WIN"."""
    echoes = {*typed.casefold().split(), NAME.casefold()}
    found = []
    for sentence in turn.sentences:
        if sentence.is_worded:
            found.append((sentence.frame, sentence))
        texts = {value for value in sentence.values if isinstance(value, str)}
        if texts - echoes:
            found.append(((_SPELT, *sentence.words), sentence))
    return found
