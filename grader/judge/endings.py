"""Finds a game's endings among the lines that a program prints, by their words and by where it prints them.

Words alone mislead ("it fell asleep"), and so does place alone, which takes two swapped endings for a new language.

>>> words = Vocabulary({"win": ["won"], "loss": ["lost"]})
>>> words.stated("You have not won: you lost")
{'loss'}
>>> row = RowReader({}).row
>>> closings = [("win", [row("Hurra!"), row("Tschüss")]), ("loss", [row("Schade."), row("Tschüss")])] * 3
>>> EndingReader(words, closings, plain="loss").said([row("Hurra!"), row("Tschüss")])
[('win', 0)]
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from grader.judge.meaning import Moment, Phrasebook, sounds_like_farewell, sounds_like_refusal
from grader.judge.reading import VALUE, Template, has_word
from grader.judge.rows import Row

Ending = TypeVar("Ending", bound=Hashable)

_CLAUSE = re.compile(r"[.,:;!?]|\b(?:and|but|so|oh no)\b")
_FALSE = re.compile(r"\w*\s*[:=?]\s*(?:false|no)\b")
_DEMAND = re.compile(r"\b(?:must|positive|greater|at least|valid)\b")
_LONGEST = 300
_ALWAYS = 0.95


class Vocabulary(Generic[Ending]):
    """`words` state an ending and `clues` only suggest one, unless one of `denials` stands shortly before them.
    `goodbyes` mark a closing line that stands for no ending. `subjects` are who or what an ending may be said of.

    >>> Vocabulary({"win": ["won"]}, clues={"win": ["prize"]}).suggested("Here is your prize")
    {'win'}
    >>> words = Vocabulary({"win": ["win"]}, subjects=["you"])
    >>> words.is_outright("You win"), words.is_outright("The wolves win")
    (True, False)
    """

    def __init__(
        self,
        words: Mapping[Ending, Sequence[str]],
        clues: Mapping[Ending, Sequence[str]] | None = None,
        denials: Sequence[str] = ("no", "not", "never"),
        goodbyes: Sequence[str] = (),
        subjects: Sequence[str] = (),
    ) -> None:
        self.endings, self.goodbyes, self._subjects = list(words), goodbyes, subjects
        self._words = {ending: _any_of(each) for ending, each in words.items()}
        self._hints = {ending: _any_of([*each, *(clues or {}).get(ending, ())]) for ending, each in words.items()}
        self._denial = re.compile(rf"(?:{_any_of(denials).pattern}|n['’]t)(?:\W+\w+){{0,3}}\W*$")

    def stated(self, text: str) -> set[Ending]:
        return {ending for ending, before in self._mentions(text, self._words) if not self._denial.search(before)}

    def suggested(self, text: str) -> set[Ending]:
        return {ending for ending, before in self._mentions(text, self._hints) if not self._denial.search(before)}

    def denied(self, text: str) -> set[Ending]:
        return {ending for ending, before in self._mentions(text, self._hints) if self._denial.search(before)}

    def is_outright(self, text: str) -> bool:
        """Whether it states an ending of one of the subjects, or of nobody."""
        return any(
            not self._subjects or not re.search(r"\w", before) or _any_of(self._subjects).search(before)
            for _, before in self._mentions(text, self._words)
        )

    def _mentions(self, text: str, patterns: Mapping[Ending, re.Pattern[str]]) -> Iterator[tuple[Ending, str]]:
        """Each ending whose word it holds, with what stands before that in its clause."""
        for clause in _CLAUSE.split(_FALSE.sub("", text[:_LONGEST].lower())):
            for ending, pattern in patterns.items():
                for found in pattern.finditer(clause):
                    yield ending, clause[: found.start()]


class _Meaning(NamedTuple, Generic[Ending]):
    ending: Ending
    doubt: float = 0
    """A line with any doubt is an ending only where there is no likelier one, and so is never a second ending."""


class EndingReader(Generic[Ending]):
    """What each of one program's lines says about how a game ends.

    `closings` are each game's last lines, with the ending that was due there, if any. `midway` is the same for the
    moments at which a game went on. `plain` is the ending at which nothing happens, such as running out of turns.
    `official` are the assignment's own ending lines.

        reader = EndingReader(words, closings, plain="draw", official={row("You won!").template: "win"})
    """

    def __init__(
        self,
        vocabulary: Vocabulary[Ending],
        closings: Sequence[tuple[Ending | None, Sequence[Row]]],
        midway: Sequence[tuple[Ending | None, Sequence[Row]]] = (),
        *,
        plain: Ending,
        official: Mapping[Template, Ending] | None = None,
    ) -> None:
        self._vocabulary, self._plain, self._official = vocabulary, plain, official or {}
        self._texts = {row.template: row.text for _, rows in (*closings, *midway) for row in rows}
        self._closing = Counter(template for _, rows in closings for template in _templates(rows))
        self._passing = Counter(template for due, rows in midway if due is None for template in _templates(rows))
        moments = [Moment([] if due is None else [due], _templates(rows)) for due, rows in (*closings, *midway)]
        self._said = Counter(template for _, said in moments for template in said)
        self._due = Counter(ending for due, _ in moments for ending in due)
        self._together = Counter((template, *due) for due, said in moments for template in said)
        is_varied = len({due for due, _ in closings}) > 1
        self._constant = {
            each for each, times in self._closing.items() if is_varied and times > _ALWAYS * len(closings)
        }
        # A line that serves two endings is the plain one's, so that is learnt first.
        self._book = Phrasebook(sorted(moments, key=lambda each: each.due != [plain]), self._official, self._is_barred)
        self._meanings = {template: meaning for template in self._texts if (meaning := self._meaning(template))}
        self._settle_guesses()

    def said(self, rows: Sequence[Row], *, guess: bool = True) -> list[tuple[Ending, int]]:
        """The endings that these lines say at one moment, each with its line's index.

        An ending may take several lines, and is then given once. One line said twice is two endings.
        """
        meant = [(meaning, index) for index, row in enumerate(rows) if (meaning := self._meanings.get(row.template))]
        sure = [(meaning, index) for meaning, index in meant if not meaning.doubt]
        likeliest = sorted(meant, key=lambda each: each[0].doubt)[:1] if guess else []
        firsts: dict[Ending, Template] = {}
        return [
            (meaning.ending, index)
            for meaning, index in sure or likeliest
            if firsts.setdefault(meaning.ending, rows[index].template) == rows[index].template
        ]

    def is_official(self, row: Row) -> bool:
        return row.template in self._official

    def comes_midway(self, row: Row) -> bool:
        """Whether it is also printed where no ending is due."""
        return row.template in self._passing

    def _is_barred(self, template: Template, ending: Ending) -> bool:
        return template in self._constant or self._is_idle(template)

    def _is_idle(self, template: Template) -> bool:
        """Whether it is mostly a remark on the way."""
        return 3 * self._passing[template] > self._said[template]

    def _purity(self, template: Template, ending: Ending) -> float:
        """How much of its use is where this ending is due."""
        return self._together[template, ending] / self._said[template]

    def _cover(self, template: Template, ending: Ending) -> float:
        """How often it is printed when this ending is due."""
        return self._together[template, ending] / max(self._due[ending], 1)

    def _meaning(self, template: Template) -> _Meaning[Ending] | None:
        if template in self._official:
            return _Meaning(self._official[template])
        if template in self._constant:
            return self._meaning_of_goodbye(template)
        return self._stated(template) or self._guessed(template)

    def _meaning_of_goodbye(self, template: Template) -> _Meaning[Ending] | None:
        """A line that every game ends with says nothing, unless it is all that there is for the plain ending."""
        is_stated = self._vocabulary.stated(self._texts[template]) == {self._plain}
        is_suggested = self._suggested(template) == {self._plain} and template not in self._passing
        if (is_stated or is_suggested) and not self._lines_for(self._plain):
            return _Meaning(self._plain)
        return self._meaning_between_two(template) if len(self._vocabulary.endings) == 2 else None

    def _meaning_between_two(self, template: Template) -> _Meaning[Ending] | None:
        """Of two endings, one may be told by the other's line being absent. "Game over" is no second ending."""
        text, words = self._texts[template].lower(), self._vocabulary
        if template in self._passing or sounds_like_farewell(text) or has_word(text, words.goodbyes):
            return None
        for ending in words.stated(text) if VALUE not in template else ():  # with a number, it is a tally
            if not any(ending in words.stated(self._texts[each]) for each in self._lines_for(ending)):
                return _Meaning(ending)
        unsaid = [ending for ending in words.endings if not self._lines_for(ending)]
        is_neutral = unsaid == [self._plain] or "game over" in text
        return _Meaning(unsaid[0], float(is_neutral)) if len(unsaid) == 1 else None

    def _stated(self, template: Template) -> _Meaning[Ending] | None:
        """Its words are believed, unless another line says that ending and this one is used for something else."""
        if len(stated := self._vocabulary.stated(self._texts[template])) != 1:
            return None
        (ending,) = stated
        if ending != self._plain and self._plain in self._suggested(template) & self._book.meanings(template):
            return None
        words, rivals = self._vocabulary, [self._texts[each] for each in self._lines_for(ending) - {template}]
        is_swapped = (
            words.is_outright(self._texts[template])
            and any(words.stated(each) and words.is_outright(each) for each in rivals)
            and not any(ending in words.stated(each) for each in rivals)
        )
        if not rivals or is_swapped or ending in self._book.meanings(template):
            return _Meaning(ending)
        return None if self._is_idle(template) or self._book.meanings(template) else _Meaning(ending, 0.5)

    def _guessed(self, template: Template) -> _Meaning[Ending] | None:
        text = self._texts[template][:_LONGEST].lower()
        is_complaint = sounds_like_refusal(text) or _DEMAND.search(text)
        closes_one = template not in self._passing and any(self._cover(template, each) > _ALWAYS for each in self._due)
        if self._is_idle(template) or (is_complaint and not closes_one):
            return None
        # A line that ends too many games still comes whenever its own ending is due.
        learnt = self._book.meanings(template) or {
            each for each in self._vocabulary.endings if self._cover(template, each) > _ALWAYS
        }
        if len(suggested := self._suggested(template)) == 1:
            is_swapped = self._plain not in suggested | learnt and not self._vocabulary.stated(text)
            if learnt <= suggested or is_swapped:
                (ending,) = suggested
                return _Meaning(ending, 1.01 - self._purity(template, ending))
        if learnt:
            ending = max(filter(learnt.__contains__, self._vocabulary.endings), key=partial(self._purity, template))
            return _Meaning(ending, 1.05 - self._purity(template, ending))
        # A line that ends games too early stands for the one ending that has no line.
        spare = [ending for ending in self._vocabulary.endings if ending != self._plain and not self._lines_for(ending)]
        return _Meaning(spare[0], 2) if len(spare) == 1 and self._closing[template] > 2 else None

    def _suggested(self, template: Template) -> set[Ending]:
        """To say that another ending did not come suggests the plain one."""
        text = self._texts[template]
        return self._vocabulary.suggested(text) or ({self._plain} if self._vocabulary.denied(text) else set())

    def _lines_for(self, ending: Ending) -> set[Template]:
        return self._book.phrases(ending) & self._texts.keys()

    def _settle_guesses(self) -> None:
        """Where no words state an ending, the line that goes best with it alone is taken to."""
        stated = {meaning.ending for meaning in self._meanings.values() if not meaning.doubt}
        for ending in (each for each in self._vocabulary.endings if each not in stated):
            others = [other for other in self._vocabulary.endings if other != ending]
            leads = {
                template: self._cover(template, ending) - max((self._cover(template, o) for o in others), default=0)
                for template, meaning in self._meanings.items()
                if meaning.ending == ending
            }
            if leads and leads[best := max(leads, key=leads.__getitem__)] > 0.4:
                self._meanings[best] = _Meaning(ending)


def _templates(rows: Iterable[Row]) -> list[Template]:
    return list({row.template: None for row in rows})


def _any_of(words: Sequence[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(re.escape(str(word).lower()) for word in words) or '(?!)'})\b")
