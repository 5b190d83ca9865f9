"""How much each trace counts in this class, and so how alike two programs are.

A trace that two programs alone have counts 1. It counts less the more programs have it, and nothing once half do.
Programs known to be one family are counted once, or a source would look the more ordinary the more it was copied.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from grader.similar.traces import KINDS, Traces


class Worth(NamedTuple):
    most: float
    """The score that this kind of trace could give alone."""
    doubt: float
    """Weight that is added to both programs as if it differed, so that having little in common proves little."""


WORTH = {
    "code": Worth(1.0, 25),
    "wording": Worth(0.7, 4),
    "comments": Worth(0.6, 4),
    "names": Worth(0.3, 4),
    "board": Worth(0.6, 1),
    "mistakes": Worth(0.15, 1),
    "text": Worth(0.3, 0),
}
_DOUBT_OF_SAME_CODE = 8
_DOUBT_OF_SAME_TEXT = 3
_TELLING_CLASS = 16
_FEWEST_FOR_COMMON = 4
_TIE_BREAK = 0.1
_LEAN = 0.75
_OF_ONE_LANGUAGE = ("code", "names")


class Likeness(NamedTuple):
    score: float
    shares: Mapping[str, float]
    """By kind: how much of what is uncommon in the two programs is in both, from 0 to 1, less doubt."""
    code_in_common: float
    """The plain share, of the program that has less uncommon code."""


class _Scale(NamedTuple):
    """For one kind of trace, among the programs that could have it."""

    weights: Sequence[float]
    """By the number of programs that have a trace."""
    trust: float


class Rarity:
    def __init__(self, programs: Sequence[Traces], languages: Sequence[Hashable], families: Sequence[Sequence[int]]):
        """`families` has the numbers of the programs that make up the class."""
        self._programs = programs
        self.counts: dict[str, Counter[int]] = {kind: Counter() for kind in KINDS}
        for family, kind in product(families, KINDS):
            keys = [programs[member][kind] for member in family]
            self.counts[kind].update(set().union(*keys) if keys[1:] else keys[0])
        speakers = Counter(languages[family[0]] for family in families)
        scales = {
            language: {
                kind: _scale(kind, speakers[language] if kind in _OF_ONE_LANGUAGE else len(families), len(families))
                for kind in KINDS
            }
            for language in set(languages)
        }
        self._scales = [scales[language] for language in languages]
        self._totals = [{kind: self.weigh(at, kind, each[kind]) for kind in KINDS} for at, each in enumerate(programs)]

    def weigh(self, program: int, kind: str, keys: Iterable[int]) -> float:
        return sum(map(self._scales[program][kind].weights.__getitem__, map(self.counts[kind].__getitem__, keys)))

    def likenesses(self, one: int, others: Iterable[int]) -> Iterator[Likeness]:
        own = {kind: set(keys) for kind, keys in self._programs[one].items() if keys}
        for other in others:
            shares, unlike, overlaps, code_in_common = {}, 1.0, [], 0.0
            for kind, keys in own.items():
                theirs = self._programs[other][kind]
                shared = keys.intersection(theirs)
                if kind in ("code", "wording") and theirs:
                    overlaps.append(2 * len(shared) / (len(keys) + len(theirs)))
                if shared and (weight := min(self.weigh(one, kind, shared), self._totals[other][kind])):
                    smaller, larger = sorted((self._totals[one][kind], self._totals[other][kind]))
                    doubt = WORTH[kind].doubt
                    if kind == "code":
                        code_in_common = min(1.0, weight / smaller)
                        same_text = self._programs[one]["text"] == self._programs[other]["text"]
                        doubt = _doubt_of_code(len(shared), min(len(keys), len(theirs)), same_text)
                    # Nearer to the smaller, since padding a copy takes nothing of its source away.
                    shares[kind] = weight / (smaller**_LEAN * larger ** (1 - _LEAN) + doubt)
                    unlike *= 1 - WORTH[kind].most * self._scales[one][kind].trust * shares[kind]
            plain = sum(overlaps) / len(overlaps) if overlaps else 0.0
            yield Likeness((1 - _TIE_BREAK) * (1 - unlike) + _TIE_BREAK * plain, shares, code_in_common)


def _doubt_of_code(shared: int, size: int, same_text: bool) -> float:
    """Less when all of a program that is not tiny is in the other, the common code too: chance seldom does that."""
    most = WORTH["code"].doubt
    if same_text:
        return most - (most - _DOUBT_OF_SAME_TEXT) * _between(size, 15, 40)
    return most - (most - _DOUBT_OF_SAME_CODE) * _between(size, 35, 70) * _between(shared / size, 0.85, 0.97)


def _between(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))


def _scale(kind: str, among: int, most: int) -> _Scale:
    common = max(_FEWEST_FOR_COMMON, among / 2 + 1)
    weights = [max(0.0, math.log(common / max(count, 2)) / math.log(common / 2)) for count in range(most + 1)]
    # A handful of programs cannot show which wording or names the task itself suggests.
    trust = min(1.0, math.log(max(among, 2) / 2) / math.log(_TELLING_CLASS / 2))
    return _Scale(weights, 1.0 if kind in ("code", "text") else trust)
