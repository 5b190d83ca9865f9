"""Works out how to play a program so that its games line up with the solution's, and learns its words from them.

    fit = fitted(program, rules, allow)
    for due, said in fit.pairs.items():
        fit.comparer.first(due, said)

The roles of its questions and the layout of its draws are chosen by how much of a few games then agrees.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from grader.judge import prompts
from grader.judge.solution.comparing import Allow, Comparer
from grader.judge.solution.homes import Homes, left_unsaid
from grader.judge.solution.layouts import SAME, Layout, layouts_for, refinements_of
from grader.judge.solution.mismatch import BROKEN_KINDS, FLOW_KINDS
from grader.judge.solution.rules import Due, Rules
from grader.judge.solution.seat import Role, Seat
from grader.judge.solution.sentences import WITH_DECIMAL_COMMA, Frame, Lexicon, Played, Reader, Turn, stem
from grader.judge.solution.slots import Slot
from grader.judge.solution.tongue import Tongue
from grader.judge.solution.values import Spoken
from grader.languages import registry
from grader.play.program import Program

Pairs = Mapping[Played, Played]

_SAMPLE = 16
_SCREENED = 6
_FINALISTS = 3
_MOST_DEALS = 8
_SHORT_GAME = 1000
_GOOD_ENOUGH = 0.93
_MOST_QUESTIONS_TRIED = 8


class Fit(NamedTuple):
    seat: Seat
    layout: Layout
    pairs: Pairs
    """Each of the solution's games, with the program's."""
    comparer: Comparer
    score: float
    """From 0 to 1."""


def fitted(program: Program, rules: Rules, allow: Allow) -> Fit:
    own = Lexicon.of(registry.constants(program.sources).strings)
    listed = rules.reader.lexicon.listed
    # A word is data where the solution has it so, whether the program keeps it in a list or in a chain of ifs.
    phrases = own.phrases - {(stem(word),) for word in listed} | {(stem(word),) for word in own.listed - listed}
    reader = Reader(Lexicon(phrases, listed))
    fitter = _Fitter(rules, allow)
    sample = _sample(rules.games)
    fit = fitter.fit(Seat(program, reader, rules, {}, by_looks=True), SAME, sample)
    if fit.score < 1 and _may_have_decimal_commas(fit):
        seat = Seat(program, Reader(reader.lexicon, has_decimal_commas=True), rules, {}, by_looks=True)
        fit = _better(fit, fitter.fit(seat, SAME, sample))
    if fit.score < 1:
        laid_out = fitter.with_best_layout(fitter.with_best_roles(fit))
        fit = fitter.with_best_roles(laid_out)
        if fit.seat is not laid_out.seat:  # no layout fits while a question of the game is answered as a side question
            fit = fitter.with_best_layout(fit)
    whole = fitter.fit(fit.seat, fit.layout, rules.games)
    # A question that the sample never met may still be the program's own.
    strange = [
        due for due, said in whole.pairs.items() if (m := whole.comparer.first(due, said)) and m.kind in FLOW_KINDS
    ]
    if strange and not set(strange[:6]) <= set(sample):
        again = fitter.with_best_roles(fitter.fit(fit.seat, fit.layout, [*sample[:8], *strange[:6]]))
        if again.seat is not fit.seat:
            layout = fitter.with_best_layout(fitter.fit(again.seat, fit.layout, sample)).layout
            whole = max(whole, fitter.fit(again.seat, layout, rules.games), key=lambda each: each.score)
    return whole


def learnt_from(pairs: Pairs, rules: Rules, allow: Allow, spoken: Spoken) -> Comparer:
    """Words are learnt from turns that values and endings line up, and again from those that the words do too."""
    comparer = Comparer(rules, Tongue(rules, {}, Homes(rules, {}, spoken)), allow)
    unsaid: set[Slot] = set()
    for _ in range(2):
        moments = Counter(moment for due, said in pairs.items() for moment in _lined_up(comparer, due, said))
        alike = {moment: times for moment, times in moments.items() if not _may_be_drawn_apart(comparer, *moment)}
        unsaid |= left_unsaid(comparer.tongue.homes.untranslated, moments)
        comparer = Comparer(rules, Tongue(rules, alike, Homes(rules, moments, spoken, unsaid)), allow)
        if not any(comparer.first(due, said) for due, said in pairs.items()):
            break
    return comparer


def _lined_up(comparer: Comparer, due: Played, said: Played) -> Iterator[tuple[Due, Turn]]:
    mismatch = comparer.first(due, said)
    for index, each, turn in comparer.turns(due, said):
        is_last = mismatch is not None and index == mismatch.turn
        is_unsure = (due in comparer.rules.in_doubt and index == len(due.typed)) or (
            said.game.broke and index == len(said.typed)
        )
        if is_unsure or (each.question is None) != (turn.question is None):
            return
        if not (
            is_last and mismatch and mismatch.topic.sort == "value" and due.drew(index) and not mismatch.progress[0]
        ):
            yield each, turn
        if is_last:
            return


def _may_be_drawn_apart(comparer: Comparer, due: Due, said: Turn) -> bool:
    """Such turns show where the program puts its values. Its words there may be about another case."""
    return due.is_by_chance and any(each.topic.sort == "value" for each in comparer.in_turn(due, said))


class _Fitter:
    def __init__(self, rules: Rules, allow: Allow) -> None:
        self._rules, self._allow = rules, allow
        self._spoken = Spoken()

    def fit(self, seat: Seat, layout: Layout, games: Sequence[Played]) -> Fit:
        pairs = dict(zip(games, seat.follow(games, layout), strict=True))
        self._spoken.add(pairs.values())
        comparer = learnt_from(pairs, self._rules, self._allow, self._spoken)
        score = sum(_agreement(comparer, due, said) for due, said in pairs.items()) / len(pairs)
        return Fit(seat, layout, pairs, comparer, score)

    def with_best_roles(self, fit: Fit) -> Fit:
        games = list(fit.pairs)
        if (
            fit.score < 1
            and any(fit.seat.role_of(*each) is not Role.GAME for each in fit.seat.met.items())
            and not fit.seat.roles
        ):
            plain = Seat(fit.seat.program, fit.seat.reader, self._rules, {}, by_looks=False)
            fit = _better(fit, self.fit(plain, fit.layout, games))
        fit = self._with_own_yes_and_no(fit)
        tried = _working_questions(fit)
        for _ in range(_MOST_QUESTIONS_TRIED):
            open_ones = [each for each in fit.seat.met.items() if each[0] not in tried and self._may_be_its_own(*each)]
            if not open_ones or fit.score == 1:
                break
            question, turn = open_ones[0]
            tried.add(question)
            seat = fit.seat
            for role in (role for role in Role if role is not seat.role_of(question, turn)):
                fit = _better(fit, self.fit(seat.with_role(question, role), fit.layout, games))
        return fit

    def with_best_layout(self, fit: Fit) -> Fit:
        games = list(fit.pairs)
        ours, theirs = ([each.sizes for each in side] for side in (games, fit.pairs.values()))
        if fit.score >= _GOOD_ENOUGH or not any(ours) or not any(theirs):
            return fit
        drawing = [due for due in games if due.game.draws]
        layouts = list(layouts_for(ours, theirs))
        deals = self._likeliest_deals(fit, [layout for layout in layouts if layout.deal], drawing)
        screened = []
        for layout in (*deals, *(layout for layout in layouts if not layout.deal)):
            screened.append(self.fit(fit.seat, layout, drawing[-_SCREENED:]))
            if screened[-1].score == 1 and (fit := _better(fit, self.fit(fit.seat, layout, games))).score == 1:
                return fit
        for each in sorted(screened, key=lambda each: -each.score)[:_FINALISTS]:
            fit = _better(fit, self.fit(fit.seat, each.layout, games))
        return fit

    def _likeliest_deals(self, fit: Fit, deals: Sequence[Layout], games: Sequence[Played]) -> list[Layout]:
        """A deal that gets only the ranks right agrees in no game, and yet shows more of the cards than others."""
        if len(deals) <= _MOST_DEALS:
            return list(deals)
        few = [due for due in games if len(due.game.output) < _SHORT_GAME][-_SCREENED:] or games[:_SCREENED]

        @cache
        def share_shown(layout: Layout) -> float:
            return _share_shown(fit.comparer, dict(zip(few, fit.seat.follow(few, layout), strict=True)))

        best = sorted(deals, key=share_shown, reverse=True)[:_MOST_DEALS]
        refined = [layout for each in best[:2] for layout in refinements_of(each)]
        return sorted([*best, *refined], key=share_shown, reverse=True)[:_MOST_DEALS]

    def _may_be_its_own(self, question: Frame, turn: str) -> bool:
        """A question that wants a number, and names none, is no side question: its answer would change the game."""
        answers = prompts.go_on_answers(turn)
        is_open_number = answers[0].isdecimal() and not prompts.side_answers(turn)
        return bool(question) and question not in self._rules.questions and not is_open_number

    def _with_own_yes_and_no(self, fit: Fit) -> Fit:
        """It may ask the solution's yes-or-no question in another language, or want whole words for letters."""
        ours = [turn.text for turn in self._rules.questions.values() if prompts.is_yes_or_no(turn.text)]
        theirs = [turn for turn in fit.seat.met.values() if prompts.is_yes_or_no(turn)]
        for our_turn, their_turn in zip(ours if fit.score < 1 else (), theirs[::-1], strict=False):
            (our_yes, our_no), (their_yes, their_no) = _yes_and_no(our_turn), _yes_and_no(their_turn)
            if (our_yes, our_no) != (their_yes, their_no):
                seat = fit.seat.with_role((), Role.GAME)
                seat.spellings = {our_yes: their_yes, our_no: their_no}
                fit = _better(fit, self.fit(seat, fit.layout, list(fit.pairs)))
        return fit


def _may_have_decimal_commas(fit: Fit) -> bool:
    has_decimals = any(habit.has_decimals for habit in fit.comparer.rules.slots.habits.values())
    return has_decimals and any(WITH_DECIMAL_COMMA.search(said.game.output) for said in fit.pairs.values())


def _working_questions(fit: Fit) -> set[Frame]:
    """The program's questions at which the solution's lines mostly do what they should, and so are the game's."""
    works: Counter[Frame] = Counter()
    for due, said in fit.pairs.items():
        mismatch = fit.comparer.first(due, said)
        for index, each, _ in fit.comparer.turns(due, said):
            question = said.turns[index - 1].question if 0 < index < len(said.turns) else None
            is_wrong = mismatch is not None and index == mismatch.turn
            if question and (is_wrong or each.series):
                works[question] += -1 if is_wrong else 1
            if is_wrong:
                break
    return {question for question, balance in works.items() if balance > 4}


def _yes_and_no(turn: str) -> tuple[str, str]:
    no = prompts.decline(turn).lower()
    return next((answer.lower() for answer in prompts.named_answers(turn) if answer.lower() != no), "y"), no


def _better(first: Fit, second: Fit) -> Fit:
    return second if second.score > first.score + 0.01 or second.score == 1 > first.score else first


def _share_shown(comparer: Comparer, pairs: Pairs) -> float:
    homes = comparer.tongue.homes
    turns = (turn for due, said in pairs.items() for turn in comparer.turns(due, said))
    shown = [
        homes.find(series, said).count / len(series.items)
        for _, due, said in turns
        for series in filter(None, map(homes.as_judged, due.series))
    ]
    return sum(shown) / max(len(shown), 1)


def _agreement(comparer: Comparer, due: Played, said: Played) -> float:
    if (mismatch := comparer.first(due, said)) is None:
        return 1
    if mismatch.kind in BROKEN_KINDS and not mismatch.turn:
        return -0.1  # perhaps on an answer to what only looked like a side question
    dues = comparer.rules.dues(due)
    values = sum(len(series.items) for series in dues[mismatch.turn].series)
    flows_alike = len(said.typed) == len(due.typed) and said.game.end is due.game.end
    right = mismatch.progress[0] + 1 / (1 - mismatch.progress[1])
    return 0.8 * (mismatch.turn + right / (values + 1)) / len(dues) + 0.1 * flows_alike


def _sample(games: Sequence[Played]) -> list[Played]:
    """Games of all lengths but the longest, with finished ones for choice."""
    finished = [played for played in games if played.turns[-1].question is None]
    usable = finished if len(finished) >= _SAMPLE else list(games)
    usable = usable[: max(len(usable) * 9 // 10, _SAMPLE)]
    return [
        usable[place] for place in sorted({number * (len(usable) - 1) // (_SAMPLE - 1) for number in range(_SAMPLE)})
    ]
