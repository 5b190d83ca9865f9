"""Decides which lines are fair to type at a question, from what the solution does with many of them.

A solution takes more than its assignment speaks of: any word for "no", a negative height, `ROCK` for `rock`. To score
those would make its accidents compulsory. A line is fair if the solution plainly expects it, or plainly refuses it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.judge.prompts import named_answers, question_in
from grader.judge.reading import numbers_in
from grader.judge.solution.recipes import JUNK, Family, Recipe, form_of
from grader.judge.solution.sentences import Frame, Played, Turn

_NUMERIC = {Family.NUMBER, Family.ANSWER}
_MISTAKEN_FORMS = 2
_RANGE = re.compile(r"(?<![\w.])(-?\d+) ?(?:-|–|to|and|\.\.) ?\$?(-?\d+)(?![\w.]\d)")
_MAY_BE_NEGATIVE = re.compile(
    r"(?i)temperature|celsius|fahrenheit|degrees|coordinate|(?:may|can) be negative|or negative"
)
_ON_ONE_LINE = re.compile(r"(?i)separat|\bspaces?\b|comma|one line|\blist\b|row and col|row,? col|\bx,? y\b")
_TAKES_A_LETTER = re.compile(r"(?i)\bletter\b")
_TAKES_A_SIGN = re.compile(r"(?i)\b(?:symbol|character|char)\b")
_TAKES_ONE_WORD = re.compile(r"(?i)\b(?:word|name|item|guess|answer|product|noun|verb|adjective)\b")
_TAKES_A_SENTENCE = re.compile(r"(?i)\b(?:sentence|phrase|message|text|line|string|full name)\b")
_TAKES_A_PASSWORD = re.compile(r"(?i)password|passphrase|username|plate")
_LOWER_CASE = re.compile(r"(?i)lower.?case")
_EXAMPLE = re.compile(r"(?i)(?:e\.g\.|example|like|such as)[,:]? *['\"]?([^'\")\n?]+?)['\"]?(?:[)?]|:? *$)")


class Outcome(NamedTuple):
    """What a typed line brought about, whatever the values."""

    frames: frozenset[Frame]
    question: Frame | None

    @classmethod
    def of(cls, turn: Turn) -> "Outcome":
        """A line of values alone may be all that tells one outcome from another."""
        return cls(turn.frames | {each.frame for each in turn.statements if len(each.runs) > 1}, turn.question)


class Trial(NamedTuple):
    """A game whose last line is being tried."""

    recipe: Recipe
    line: str
    played: Played
    is_refused: bool

    @property
    def outcome(self) -> Outcome:
        return Outcome.of(self.played.turns[-1])

    @property
    def question(self) -> Frame | None:
        return self.played.turns[-2].question

    @property
    def reply(self) -> str:
        return self.played.turns[-1].text

    @property
    def number(self) -> float | None:
        return float(self.line) if re.fullmatch(r"-?\d{1,12}(\.\d+)?", self.line) else None


def offered(turn: str) -> tuple[str, ...]:
    """The answers and the examples that a question names."""
    return (*named_answers(turn), *_EXAMPLE.findall(question_in(turn)))


@dataclass
class Asked:
    """What is known of one of the solution's questions."""

    families: set[Family]
    spellings: set[str] = field(default_factory=set)
    """Lines that only say in another way what a named answer says."""
    other_forms: set[str] = field(default_factory=set)
    """Of lines with several numbers: `1 / 2` where `1/2` is taken too, and most of those that are never taken."""
    checked_form: str = ""
    """One that is taken with some numbers in it, and refused with others."""
    wrong_answer: str = ""
    """A line after which it tells the right one."""
    lowest: float = 1
    ceiling: float = float("inf")
    """From here on the solution's answers are too large to be meant, or it fails."""
    is_guess: bool = False
    """It tells whether a number is below or above a hidden one."""
    is_lower_case: bool = False
    is_one_word: bool = False
    visits: int = 0
    lines: set[str] = field(default_factory=set)
    """The fair ones so far."""
    results: dict[Outcome, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """How often each recipe has led to each outcome."""
    tries: Counter[str] = field(default_factory=Counter)
    refusals: set[Outcome] = field(default_factory=set)
    leads_on: dict[str, bool] = field(default_factory=dict)
    """For numbers that it takes without a word: whether the answer to the next question then makes any difference."""

    @property
    def good_halves(self) -> list[str]:
        """The few rows that are on the board, if the solution looks at a row only once it has the column too."""
        good = [line for line, leads_on in self.leads_on.items() if leads_on]
        return good if 2 * len(good) < len(self.leads_on) else []

    def admits(self, recipe: Recipe, line: str) -> bool:
        if recipe.family is Family.GIVEN:
            return True
        if recipe.family is Family.TEXT and (
            (self.is_one_word and " " in line) or (self.is_lower_case and not line.islower())
        ):
            return False
        if recipe.name.startswith("foreseen") and " " in line and Family.WORD not in self.families:
            return False  # a solution that reads a number may take a line that merely begins with one
        if recipe.family in _NUMERIC and "." in line:
            return Family.DECIMAL in self.families
        return recipe.family in self.families and line not in self.spellings and form_of(line) not in self.other_forms

    def is_outside(self, trial: Trial) -> bool:
        """Whether it is a number that the question does not invite."""
        if (number := trial.number) is None or trial.recipe.family is Family.GIVEN:
            return False
        turn = trial.played.turns[-2].text
        if trial.recipe.family is Family.ANSWER and trial.outcome.frames and not self.is_guess and number <= 0:
            return not trial.played.game.draws
        keys = [int(answer) for answer in named_answers(turn) if answer.isdecimal()]
        if ends := _RANGE.search(question_in(turn)):
            return not float(ends[1]) <= number <= float(ends[2])
        if len(keys) > 1:
            return not min(keys) <= number <= max(keys)
        return number < self.lowest and not 0 < number < 1


def survey(turn: str, before: str, trials: Sequence[Trial], wrong_answer: str) -> Asked:
    """`trials` are the lines that the solution survived at the question that ends `turn`."""
    question = question_in(turn)
    taken: dict[Family, list[Trial]] = defaultdict(list)
    for trial in trials:
        if not trial.is_refused:
            taken[trial.recipe.family].append(trial)
    named = [trial for trial in trials if trial.line in offered(turn) and not trial.is_refused]
    junk = next((trial for trial in trials if trial.line == JUNK), None)
    if junk is None or junk.is_refused:
        asked = Asked(_families_when_picky(question, trials, taken))
    elif wrong_answer and not any(trial.reply != junk.reply for trial in taken[Family.LETTER]):
        asked = Asked({Family.OPTION, Family.WORD} | (_NUMERIC if numbers_in(question) else set()))
    else:
        asked = Asked(_families_when_lax(question, junk, named, taken))
    asked.wrong_answer = wrong_answer
    is_checked = any(trial.recipe.family is Family.NO_WORD for trial in trials) and not taken[Family.NO_WORD]
    if is_checked and Family.WORD in asked.families and junk and not junk.is_refused:
        asked.families.add(Family.NO_WORD)
    if Family.SEVERAL in asked.families:
        asked.other_forms, asked.checked_form = _forms(trials)
    empty = next(iter(taken[Family.EMPTY]), None)
    if empty and empty.reply.strip() and all(empty.outcome != trial.outcome for trial in trials if trial.line):
        asked.families.add(Family.EMPTY)
    asked.spellings = _other_spellings(named, trials, junk, asked.families)
    refused = {trial.line for trial in trials if trial.is_refused}
    asked.lowest = -100 if _MAY_BE_NEGATIVE.search(before) else 0 if "-1" in refused else 1
    asked.is_lower_case = bool(_LOWER_CASE.search(question))
    asked.is_one_word = bool(_TAKES_ONE_WORD.search(question)) and not _TAKES_A_SENTENCE.search(question)
    return asked


def _forms(trials: Sequence[Trial]) -> tuple[set[str], str]:
    """`Asked.other_forms` and `Asked.checked_form`."""
    several = [trial for trial in trials if trial.recipe.family is Family.SEVERAL]
    taken = list(dict.fromkeys(form_of(trial.line) for trial in several if not trial.is_refused))
    refused = list(dict.fromkeys(form_of(trial.line) for trial in several if trial.is_refused))
    spaced = {form for form in taken if " " in form and form.replace(" ", "") in taken}
    never_taken = [form for form in refused if form not in taken]
    # Another mark between the numbers is another spelling. Another count of them is a mistake.
    counts = {form.count("{}") for form in taken}
    mistakes = [form for form in never_taken if form.count("{}") not in counts][:_MISTAKEN_FORMS]
    checked = next((form for form in taken if form in refused and form not in spaced), "")
    return spaced | (set(never_taken) - set(mistakes)), checked


def _families_when_picky(question: str, trials: Sequence[Trial], taken: dict[Family, list[Trial]]) -> set[Family]:
    """The solution refuses a junk word, or crashes on it, so what it takes is what it expects."""
    families = {Family.JUNK, Family.OPTION}
    numbers = [trial for family in _NUMERIC for trial in taken[family]]
    wants_more = numbers and all(not trial.reply for trial in numbers)  # it reads values, and not lines
    if taken[Family.SEVERAL] and (not numbers or _ON_ONE_LINE.search(question)):
        whole = any(trial.reply for trial in taken[Family.SEVERAL])
        return families | {Family.SEVERAL} | (set() if wants_more and whole else _NUMERIC if numbers else set())
    if numbers:
        is_code = len(numbers) < 8 and len(taken[Family.CODE]) > 1 and all(len(trial.line) > 2 for trial in numbers)
        is_menu = all(0 <= (trial.number or 0) < 10 for trial in numbers) and not taken[Family.DECIMAL]
        extra = {Family.CODE} if is_code else set() if is_menu and named_answers(question) else {Family.DECIMAL}
        return families | _NUMERIC | extra
    if len({trial.line for trial in taken[Family.LETTER]}) > 2:
        if _TAKES_A_SIGN.search(question) and taken[Family.SIGN]:
            return {Family.JUNK, Family.SIGN, Family.LETTER}
        is_checked = any(trial.line == "?" and trial.is_refused for trial in trials)
        return families | {Family.LETTER} | ({Family.NO_LETTER} if is_checked else set())
    options = {trial.line.lower()[:1] for trial in taken[Family.OPTION]}
    for family in (Family.WORD, Family.TEXT, Family.CODE, Family.PASSWORD):
        if any(trial.line.lower()[:1] not in options or family is Family.CODE for trial in taken[family]):
            families.add(family)
    bare = {trial.outcome for trial in taken[Family.OPTION]}
    if any(trial.outcome not in bare for trial in taken[Family.COMMAND]):
        families.add(Family.COMMAND)
    if len(families) == 2 and not taken[Family.OPTION]:  # nothing was taken yet, as with a quiz
        families |= _NUMERIC | {Family.WORD}
    return families


def _families_when_lax(
    question: str, junk: Trial, named: Sequence[Trial], taken: dict[Family, list[Trial]]
) -> set[Family]:
    """The solution takes any word, so the question and the variety of its replies have to tell what is meant."""
    texts = [trial for family in (Family.WORD, Family.TEXT) for trial in taken[family]]
    reads_text = len({trial.reply for trial in texts}) > 2 or len({trial.outcome for trial in texts}) > 1
    reads_text &= len(texts) > 2
    numbers = [trial for family in _NUMERIC for trial in taken[family]]
    is_else = any(trial.outcome == junk.outcome for trial in named)
    takes_initial = reads_text and any(
        each.line == JUNK[0] and each.reply == junk.reply for each in taken[Family.LETTER]
    )
    if _TAKES_A_SIGN.search(question) and len(named) < 2:
        return {Family.SIGN, Family.LETTER}
    if (_TAKES_A_LETTER.search(question) or (takes_initial and not _TAKES_ONE_WORD.search(question))) and len(
        named
    ) < 2:
        return {Family.LETTER}
    if len({trial.outcome for trial in named}) > 1 and (is_else or not reads_text):
        if all(trial.number is not None for trial in named):
            return {Family.OPTION, Family.NUMBER} | (set() if is_else else {Family.JUNK})
        return {Family.OPTION} | (set() if is_else else {Family.JUNK})
    if not reads_text and any(trial.reply != junk.reply for trial in numbers):
        return {*_NUMERIC, Family.OPTION, Family.JUNK}
    if _TAKES_A_PASSWORD.search(question):
        return {Family.PASSWORD, Family.WORD, Family.OPTION}
    bare = {junk.outcome, *(trial.outcome for trial in taken[Family.OPTION])}
    if any(trial.outcome not in bare for trial in taken[Family.COMMAND]) and not reads_text:
        return {Family.OPTION, Family.COMMAND, Family.JUNK}
    if len(named) > 1 and not reads_text:
        return {Family.OPTION}
    takes_sentences = reads_text or _TAKES_A_SENTENCE.search(question)
    return {Family.OPTION, Family.WORD} | ({Family.TEXT} if takes_sentences else set())


def _other_spellings(
    named: Sequence[Trial], trials: Sequence[Trial], junk: Trial | None, families: Collection[Family]
) -> set[str]:
    """Of options that do the same, those are kept that the question names, in the case that the source has."""
    options = [trial for trial in trials if trial.recipe.family is Family.OPTION and trial.number is None]
    in_source = {trial.line for trial in options if trial.recipe.name.startswith("option")}
    shown = {trial.line.lower() for trial in named}
    others = set()
    for trial in options:
        same = [each for each in options if each.reply == trial.reply and each.line != trial.line]
        is_named = trial.line.lower() in shown
        abbreviates = any(each.line.lower() in shown and each.line[0].lower() == trial.line[0].lower() for each in same)
        in_other_case = any(each.line.lower() == trial.line.lower() and each.line in in_source for each in same)
        does_as_junk = junk is not None and trial.outcome == junk.outcome and not is_named
        is_else = does_as_junk and not {Family.WORD, Family.LETTER} & set(families) and trial.line in in_source
        if (
            is_else
            or (not is_named and abbreviates)
            or (in_other_case and (trial.line not in in_source or not trial.line.islower()))
        ) or (trial.is_refused and (len(trial.line) < 3 or is_named)):
            others.add(trial.line)
    return others
