"""What the solution's games show the rules to be: what is due in each turn of any game that it plays.

    rules = Rules(recording)
    for due in rules.dues(rules.games[0]):
        print(due.cases, due.series, due.question)

A *case* is something that the solution says in some turns and not in others, such as "Too small!". Sentences that
always come together are one case. Greetings, menus and goodbyes are none, and no program has to print them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from grader.judge.meaning import sounds_like_farewell
from grader.judge.prompts import is_yes_or_no, offers_another_game
from grader.judge.solution.decks import deals_for
from grader.judge.solution.recording import Recording
from grader.judge.solution.sentences import Frame, Played, Reader, Sentence, Turn, stem
from grader.judge.solution.slots import WHOLE, Item, Slot, Slots

REFUSED: Frame = ("#refused",)
START: Frame = ("#start",)
NAMES = "#names"
"""Begins the case in which a slot holds one word of a short list."""

Key = TypeVar("Key")
Member = TypeVar("Member")

FEW_WORDS = 6
_FEW_CHOICES = 9


class Series(NamedTuple):
    """Values that have to be shown in one turn."""

    items: tuple[Item, ...]
    is_stream: bool
    """A column of a table, or a list of any length."""
    is_ordered: bool
    is_dealt: bool = False
    """Its rows are drawn at random, so that a program may as well show them sorted."""

    @property
    def slot(self) -> Slot:
        return self.items[0].slot


@dataclass(frozen=True, eq=False)
class Due:
    turn: Turn
    asked: Frame
    """The question that the line before it answers."""
    typed: str
    question: Frame | None
    """After a refusal it is the question before, in whatever words the solution asks again."""
    is_refusal: bool
    cases: tuple[Frame, ...]
    series: tuple[Series, ...]
    known: tuple[Item, ...]
    """Values that need not be shown, and have to be right if they are."""
    is_by_chance: bool
    """Something is drawn or dealt in this turn."""

    @property
    def context(self) -> Hashable:
        return self.asked, self.question, self.is_refusal

    @cached_property
    def signature(self) -> Hashable:
        return self.context, self.turn.frames, frozenset(series.slot for series in self.series)


class _Moment(NamedTuple):
    asked: Frame
    typed: str
    turn: Turn
    is_refusal: bool


class Rules:
    def __init__(self, recording: Recording) -> None:
        self.reader = Reader(recording.lexicon)
        self.games = [self.reader.read(each.game) for each in recording.games]
        self.in_doubt = {played for played, each in zip(self.games, recording.games, strict=True) if each.ends_in_doubt}
        self.is_random = any(played.game.draws for played in self.games)
        votes: Counter[Hashable] = Counter()
        self._refused = {played: each.refused for played, each in zip(self.games, recording.games, strict=True)}
        for played, refused in self._refused.items():
            for index in range(1, len(played.turns)):
                votes[_reply(played, index)] += 1 if index in refused else -1
        self._refusals = {reply for reply, count in votes.items() if count > 0}
        self._moments = [moment for played in self.games for moment in self._moments_of(played)]
        self.examples = {s.frame: s for moment in reversed(self._moments) for s in reversed(moment.turn.sentences)}
        self.questions = {m.turn.question: m.turn for m in reversed(self._moments) if m.turn.question is not None}
        self._opening: set[str] = set()
        """Lines that are the same at the start of every game, and change later, as a balance does."""
        self._furniture = self._find_furniture()
        self.slots = Slots(self.games, self._sentences)
        self.case_of = self._find_cases()
        self._parts = lru_cache(maxsize=20_000)(self._parts_of)
        self.dues = lru_cache(maxsize=2000)(self._dues)
        self.all_dues = [due for played in self.games for due in self.dues(played)]

    @cached_property
    def valued(self) -> set[Frame]:
        """The cases that carry a needed value."""
        return {self.case_of[slot.frame] for slot in self.slots.needed if slot.frame in self.case_of}

    @cached_property
    def named(self) -> set[Slot]:
        """The slots that hold only words of the solution's lists, of which none is another's plural."""
        return {
            slot
            for slot, habit in self.slots.habits.items()
            if self.reader.lexicon.listed.issuperset(habit.values)
            and len({stem(str(value)) for value in habit.values}) == len(habit.values)
        }

    @cached_property
    def repeating(self) -> set[Frame]:
        return {case for due in self.all_dues for case, times in Counter(due.cases).items() if times > 1}

    @cached_property
    def implied(self) -> set[Frame]:
        """The cases that a player can tell from the questions before and after them, and from a menu's choice."""
        cases = set(self.case_of.values())
        by_questions = self.determined(cases, lambda due, case: due.context)
        by_choice = self.determined(cases & self.valued, lambda due, case: (due.context, self.choice(due)))
        return (by_questions | by_choice) - (self.repeating - self.valued)

    @cached_property
    def redundant(self) -> set[Frame]:
        """The cases that always come with a narrower one, as "Wrong." does with "Too low." or "Too high."."""
        turns = _grouped((case, due) for due in self.all_dues for case in due.cases if case[0] != NAMES)
        return {
            case
            for case, dues in turns.items()
            if dues <= set().union(*(narrower for narrower in turns.values() if narrower < dues))
        }

    @cached_property
    def refusing(self) -> set[Frame]:
        """The questions at which some answer is refused."""
        return {due.asked for due in self.all_dues if due.is_refusal}

    def determined(self, cases: Iterable[Frame], key: Callable[[Due, Frame], Hashable]) -> set[Frame]:
        """Those of the cases that are due either in all turns with the same key, or in none."""
        found = set()
        for case in cases:
            seen: dict[Hashable, bool] = {}
            if all(seen.setdefault(key(due, case), case in due.cases) == (case in due.cases) for due in self._distinct):
                found.add(case)
        return found

    def choice(self, due: Due) -> str:
        """What was typed, if its question takes only a few answers."""
        return due.typed if due.asked in self._menus else ""

    def follows(self, asked: Frame, question: Frame | None) -> bool:
        """Whether the solution ever goes on from the one to the other."""
        return any((due.asked, due.question, due.is_refusal) == (asked, question, False) for due in self._distinct)

    def ends_only_on_a_word(self, asked: Frame) -> bool:
        """Whether, of the many answers that it takes, only one such as `quit` ends the game."""
        return asked not in self._menus and len(self._last_lines.get(asked, ())) == 1

    @cached_property
    def _last_lines(self) -> dict[Frame, set[str]]:
        return _grouped((moment.asked, moment.typed) for moment in self._moments if moment.turn.question is None)

    @cached_property
    def deals_cards(self) -> bool:
        return any(deals_for([played.sizes for played in self.games]))

    @cached_property
    def _distinct(self) -> list[Due]:
        return list({(due.context, self.choice(due), due.cases): due for due in self.all_dues}.values())

    @cached_property
    def _menus(self) -> set[Frame]:
        answers = _grouped((moment.asked, moment.typed) for moment in self._moments if not moment.is_refusal)
        return {asked for asked, lines in answers.items() if len(lines) <= _FEW_CHOICES}

    def _moments_of(self, played: Played) -> Iterator[_Moment]:
        asked = START
        refused = self._refused.get(played)
        for index, turn in enumerate(played.turns):
            is_refusal = (
                index in refused if refused is not None else index > 0 and _reply(played, index) in self._refusals
            )
            yield _Moment(asked, played.typed[index - 1] if index else "", turn, is_refusal)
            if turn.question is not None and not (is_refusal and self._only_asks_again(played, index)):
                asked = turn.question
        yield from (_Moment((file.file,), "", file, False) for file in played.files)

    def _only_asks_again(self, played: Played, index: int) -> bool:
        return (
            played.turns[index].question not in self._first_asked
            or played.turns[index].question == played.turns[index - 1].question
        )

    @cached_property
    def _first_asked(self) -> set[Frame | None]:
        """The questions that come other than after a refusal."""
        return {
            t.question
            for played, refused in self._refused.items()
            for i, t in enumerate(played.turns)
            if i not in refused
        }

    def _find_furniture(self) -> set[str]:
        """Lines that stand before a question whenever it is asked, or open every game: menus, banners and rules."""
        if len({played.game.output for played in self.games}) == 1:
            return set()
        groups = _grouped(
            (m.turn.question, m.turn) for m in self._moments if m.turn.question is not None and not m.is_refusal
        )
        found: set[str] = set()
        for turns in (*(each for each in groups.values() if len(each) > 1), {played.turns[0] for played in self.games}):
            found |= set.intersection(*({each.line for each in turn.statements} for turn in turns))
            found -= {line for turn in turns if turn.question is None for line in _said_again(turn)}
        for turn in dict.fromkeys(moment.turn for moment in self._moments):  # the first row of a table is no heading
            for first, second in zip(turn.sentences, turn.sentences[1:], strict=False):
                if first.frame == second.frame and not {first.line, second.line} <= found:
                    found -= {first.line, second.line}
        varied = {
            each.frame for m in self._moments for each in m.turn.sentences if each.line not in found and each.is_worded
        }
        self._opening = {
            each.line for m in self._moments for each in m.turn.sentences if each.line in found and each.frame in varied
        }
        return found - self._opening

    def _sentences(self, turn: Turn) -> list[Sentence]:
        return [sentence for sentence in turn.sentences if sentence.line not in self._furniture]

    def _find_cases(self) -> dict[Frame, Frame]:
        said: dict[Frame, Counter[int]] = defaultdict(Counter)
        for number, moment in enumerate(self._moments):
            for sentence in self._sentences(moment.turn):
                if sentence.is_worded and sentence is not moment.turn.asking:
                    said[sentence.frame][number] += 1
        together: dict[Hashable, list[Frame]] = defaultdict(list)
        for frame, numbers in said.items():
            together[frozenset(numbers.items())].append(frame)
        cases: dict[Frame, Frame] = {}
        for frames in together.values():
            numbers = said[frames[0]]
            if all(self._moments[number].is_refusal for number in numbers):
                cases |= dict.fromkeys(frames, REFUSED)
            elif max(numbers.values()) > 1 or not self._is_routine(frames, numbers):
                cases |= dict.fromkeys(frames, frames[0])
        return cases

    def _is_routine(self, frames: Sequence[Frame], numbers: Collection[int]) -> bool:
        """Whether sentences only acknowledge a line, lead up to a question, or say goodbye."""
        if all(sounds_like_farewell(" ".join(self.examples[frame].words)) for frame in frames):
            return True
        own = [self._moments[number] for number in numbers]
        others = [
            moment for number, moment in enumerate(self._moments) if number not in numbers and not moment.is_refusal
        ]

        def follows_from(key: Callable[[_Moment], Hashable]) -> bool:
            return set(map(key, own)).isdisjoint(map(key, others))

        if follows_from(lambda moment: moment.asked):
            return True
        if not follows_from(lambda moment: (moment.asked, moment.turn.question)):
            return False
        is_chosen = len({moment.typed for moment in own}) <= 2 and follows_from(
            lambda moment: (moment.asked, moment.typed)
        )
        return is_chosen or not any(_closes_a_round(moment.turn) for moment in own)

    def _parts_of(self, turn: Turn) -> tuple[tuple[Frame, ...], tuple[Series, ...], tuple[Item, ...]]:
        cases = [
            each.frame
            for each in self._sentences(turn)
            if each is not turn.asking and self.case_of.get(each.frame) == each.frame
        ]
        groups: dict[Hashable, list[Item]] = defaultdict(list)
        known = []
        for item in self.slots.items(turn):
            habit = self.slots.habits.get(item.slot)
            if habit and (item.slot in self.slots.needed or item.slot in self.slots.scenery):
                groups[item.slot if habit.in_rows or self.is_random else item.slot[:2]].append(item)
                if item.datum.value in self.reader.lexicon.listed and len(habit.values) <= FEW_WORDS:
                    cases.append((NAMES, *item.slot.frame, str(item.slot[1:]), str(item.datum.value)))
            elif habit:
                known.append(item)
        series = []
        for items in groups.values():
            habit = self.slots.habits[items[0].slot]
            is_list = items[0].slot.place == WHOLE
            is_dealt = self.is_random and not habit.is_sorted and len(habit.firsts) > 1
            is_dealt &= not habit.in_rows or self.deals_cards
            is_free = is_list and not habit.in_rows and (is_dealt or habit.grows > 0)
            series.append(Series(tuple(items), habit.in_rows or is_list, not is_free, is_dealt))
        return tuple(cases), tuple(series), tuple(known)

    def _dues(self, played: Played) -> list[Due]:
        dues = []
        before: dict[Slot, list[object]] = {}
        moments = list(self._moments_of(played))
        for index, (asked, typed, turn, is_refusal) in enumerate(moments):
            cases, all_series, known = self._parts(turn)
            series, old = [], list(known)
            for each in all_series:
                values: list[object] = [item.datum.value for item in each.items]
                habit = self.slots.habits[each.slot]
                is_display = is_refusal or (each.slot.frame not in self.case_of and turn.question is not None)
                if (not index and each.items[0].sentence.line in self._opening and not played.drew(index)) or (
                    before.get(each.slot) == values
                    and (is_display or self._is_a_reminder(each.slot))
                    and not played.drew(index)
                ):
                    old += each.items
                elif habit.grows > 0 and not each.is_ordered and not self._is_a_new_list(before.get(each.slot), values):
                    new = tuple(
                        item
                        for item in each.items
                        if item.datum.value not in before.get(each.slot, ()) and str(item.datum.value) != typed
                    )
                    series += [each._replace(items=new)] if new else []
                else:
                    series.append(each)
                before[each.slot] = values
            question = (
                turn.question if turn.question is None or not is_refusal else self._asked_after(played, index, asked)
            )
            refusal = (REFUSED,) if is_refusal else ()
            is_by_chance = played.drew(index) or (self.deals_cards and not is_refusal)
            parts = (*cases, *refusal), tuple(series), tuple(old)
            dues.append(Due(turn, asked, typed, question, is_refusal, *parts, is_by_chance))
        return dues

    def _asked_after(self, played: Played, index: int, asked: Frame) -> Frame | None:
        return asked if self._only_asks_again(played, index) else played.turns[index].question

    def _is_a_new_list(self, before: Sequence[object] | None, values: Sequence[object]) -> bool:
        return before is not None and not Counter(before) <= Counter(values)

    def _is_a_reminder(self, slot: Slot) -> bool:
        return self.slots.habits[slot].turns > len(self._moments) / 2


def _reply(played: Played, index: int) -> Hashable:
    return played.turns[index - 1].question, played.turns[index].frames, played.turns[index].question


def _said_again(turn: Turn) -> set[str]:
    """A message that comes now and then in a game of one long turn is in every game, and yet is no banner."""
    places = Counter((each.line, each.frame) for each in turn.statements if each.is_worded and not each.runs)
    return {line for (line, _), times in places.items() if times > 1}


def _closes_a_round(turn: Turn) -> bool:
    return turn.question is None or is_yes_or_no(turn.text) or offers_another_game(turn.text)


def _grouped(pairs: Iterable[tuple[Key, Member]]) -> dict[Key, set[Member]]:
    groups: dict[Key, set[Member]] = defaultdict(set)
    for key, member in pairs:
        groups[key].add(member)
    return groups
