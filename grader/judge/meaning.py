"""Learns what a program's own words mean: a phrase stands for the event that is due where it is printed.

>>> moments = [Moment(due=["low"], said=["más alto", "otra"]), Moment(due=["high"], said=["más bajo", "otra"])]
>>> book = Phrasebook(moments * 3)
>>> book.phrases("low"), book.says("high", ["más alto", "otra"])
({'más alto'}, 0)

The moments must be lined up by something other than the words, such as values and endings. Words that are learnt from
games that went different ways give confident false faults.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

Event = TypeVar("Event", bound=Hashable)
Phrase = TypeVar("Phrase", bound=Hashable)

_SURE = 0.85
_LIKELY = 0.5


class Moment(NamedTuple, Generic[Event, Phrase]):
    due: Sequence[Event]
    said: Sequence[Phrase]


class Phrasebook(Generic[Event, Phrase]):
    """`official` phrases stand only for their own events, however they are used, so that a swap is no new language.

    `barred(phrase, event)` rules a meaning out. A phrase in `chatter` is one that the program prints whatever happens.
    """

    def __init__(
        self,
        moments: Iterable[tuple[Sequence[Event], Sequence[Phrase]]] = (),
        official: Mapping[Phrase, Event] | None = None,
        barred: Callable[[Phrase, Event], bool] = lambda phrase, event: False,
        chatter: Collection[Phrase] = (),
    ) -> None:
        self._official, self._barred = official or {}, barred
        self._moments = Counter((tuple(due), tuple(said)) for due, said in moments)
        self._due: Counter[Event] = Counter()
        self._said: Counter[Phrase] = Counter()
        self._together: dict[Event, Counter[Phrase]] = defaultdict(Counter)
        self._count()
        self._own: dict[Event, set[Phrase]] = defaultdict(set)
        self._shared: dict[Event, set[Phrase]] = defaultdict(set)
        self._meanings: dict[Phrase, set[Event]] = defaultdict(set)
        for phrase, event in self._official.items():
            self._add(phrase, event)
        for event in self._due:
            for phrase in self._candidates(event):
                if self._together[event][phrase] >= _SURE * self._said[phrase]:
                    self._add(phrase, event)
        for event in [event for event in self._due if self.coverage(event) < _SURE]:
            phrases = [phrase for phrase in self._candidates(event) if phrase not in chatter]
            if not self._learn_shared(event, phrases):
                self._learn_misused(event, phrases)

    def phrases(self, event: Event) -> set[Phrase]:
        """Those that stand for it, and for nothing that excludes it."""
        return self._own.get(event, set())

    def meanings(self, phrase: Phrase) -> set[Event]:
        return self._meanings.get(phrase, set())

    def says(self, event: Event, said: Iterable[Phrase]) -> int:
        """How many of these phrases tell the event."""
        own, shared = self._own.get(event, ()), self._shared.get(event, ())
        return sum(phrase in own or phrase in shared for phrase in said)

    def coverage(self, event: Event) -> float:
        """The share of the moments at which it was due that tell it."""
        told = [(times, self.says(event, said)) for (due, said), times in self._moments.items() if event in due]
        return sum(times for times, says in told if says) / max(sum(times for times, _ in told), 1)

    def _count(self) -> None:
        for (due, said), times in self._moments.items():
            phrases = Counter(said)
            for phrase, count in phrases.items():
                self._said[phrase] += count * times
            for event, wanted in Counter(due).items():
                self._due[event] += wanted * times
                together = self._together[event]
                for phrase, count in phrases.items():
                    together[phrase] += min(count, wanted) * times

    def _add(self, phrase: Phrase, event: Event) -> None:
        self._own[event].add(phrase)
        self._meanings[phrase].add(event)

    def _candidates(self, event: Event) -> list[Phrase]:
        return [
            phrase
            for phrase in self._together[event]
            if not self._is_misplaced(phrase) and not self._barred(phrase, event)
        ]

    def _is_misplaced(self, phrase: Phrase) -> bool:
        """An official phrase tells a second event only by telling its own, which that one comes with."""
        if phrase not in self._official:
            return False
        return self._together[self._official[phrase]][phrase] < _SURE * self._said[phrase]

    def _learn_shared(self, event: Event, phrases: list[Phrase]) -> bool:
        """ "You win" tells a plain win, if every other kind of win has words of its own beside it."""
        undecided: Counter[Phrase] = Counter()
        for (due, said), times in self._moments.items():
            own_words = set(said).difference(phrases)
            told_apart = any(self._excludes(other, event) and self.phrases(other) & own_words for other in due)
            if event not in due and not told_apart:
                undecided.update(dict.fromkeys(said, times))
        for phrase in (phrase for phrase in phrases if phrase not in self._official):
            hits = self._together[event][phrase]
            if hits >= _SURE * self._due[event] and hits >= _SURE * (hits + undecided[phrase]):
                self._shared[event].add(phrase)
        return event in self._shared

    def _excludes(self, event: Event, other: Event) -> bool:
        return not any(event in due and other in due for due, _ in self._moments)

    def _learn_misused(self, event: Event, phrases: list[Phrase]) -> None:
        """A faulty program uses a phrase rightly most of the time. Knowing it shows where the fault lies."""

        def fit(phrase: Phrase) -> float:
            return 2 * self._together[event][phrase] / (self._said[phrase] + self._due[event])

        best = max((phrase for phrase in phrases if not self.meanings(phrase)), key=fit, default=None)
        if best is not None and fit(best) >= _LIKELY:
            self._add(best, event)


_TOO = r"\b(?:too?|zu|trop|demasiado|muy|troppo|te) (?:{})\b"
_SENSES = {
    "go up": _TOO.format("low|small|little|few|klein|niedrig|petit|bas|bajo|pequeño|basso|piccolo|laag")
    + r"|^(?:go |try |guess |aim |it is |it s |my number is )?(?:higher|bigger|larger|greater|höher|größer)$",
    "go down": _TOO.format("high|large|big|many|much|groß|gross|hoch|grand|haut|alto|grande|hoog")
    + r"|^(?:go |try |guess |aim |it is |it s |my number is )?(?:lower|smaller|less|niedriger|kleiner)$",
    "won": r"\b(?:you (?:have |ve )?w[io]n|you are the winner|(?:has )?ganado|ganaste|du hast gewonnen)\b",
    "lost": r"\b(?:you (?:have |ve )?los[et]|(?:has )?perdido|perdiste|du hast verloren)\b"
    + r"|\b(?:computer|dealer|house|cpu) (?:wins|won|has won|is the winner)\b",
    "right": r"^(?:that s |that is )?(?:correct|right|correcto|richtig)$",
    "wrong": r"^(?:that s |that is )?(?:incorrect|wrong|incorrecto|falsch)$",
    "even": r"\bis (?:an )?even\b|^even$",
    "odd": r"\bis (?:an )?odd\b|^odd$",
}
_OPPOSITES = [{"go up", "go down"}, {"won", "lost"}, {"right", "wrong"}, {"even", "odd"}]
_DENIAL = re.compile(r"\b(?:not|no|never|nicht|kein\w*|pas|non|\w+n t)\b")
_REFUSAL = re.compile(
    r"\b(?:invalid\w*|inv[aá]lid[oa]|ung[üu]ltig\w*|illegal|error|erreur|fehler|not (?:an? )?(?:valid|allowed|number)"
    r"|no v[aá]lid[oa]|must be|out of range|unknown|unrecogni[sz]ed|no such|already|not enough|insufficient"
    r"|bad (?:pick|input|choice|move|value|number))\b"
)
_FAREWELL = re.compile(r"\b(?:thanks?|bye|goodbye|gracias|adi[oó]s|danke|tschüss|merci|revoir|see you)\b")


@lru_cache(maxsize=4096)
def are_opposite(first: str, second: str) -> bool:
    """Whether two phrases, as lower-case words, plainly say opposite things. It knows few languages.

    >>> are_opposite("too small", "go lower"), are_opposite("too small", "go higher")
    (True, False)
    """
    if bool(_DENIAL.search(first)) != bool(_DENIAL.search(second)):
        return _DENIAL.sub("", first).split() == _DENIAL.sub("", second).split()
    senses = [{sense for sense, words in _SENSES.items() if re.search(words, text)} for text in (first, second)]
    return all(len(found) == 1 for found in senses) and senses[0] | senses[1] in _OPPOSITES


def sounds_like_refusal(words: str) -> bool:
    return bool(_REFUSAL.search(words))


def sounds_like_farewell(words: str) -> bool:
    return bool(_FAREWELL.search(words))
