"""Why two programs are alike: the reasons in words, and the lines that match."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from statistics import mode
from typing import NamedTuple

from grader.similar.pairs import Comparison, Pair
from grader.similar.traces import Stretch, key_of, stretches, within_reach
from grader.similar.work import Work

_LEAST_SHARE = 0.1
_MOST_QUOTES = 4
_MOST_NAMES = 8
_LONGEST_QUOTE = 90
_WHOLE_LINE = -1
_MARKED = ("code", "board", "wording", "comments")
_LEADS = {"wording": "The same uncommon wording", "comments": "The same comments", "names": "The same uncommon names"}


class Reason(NamedTuple):
    kind: str
    text: str
    quotes: Sequence[str] = ()


class Line(NamedTuple):
    text: str
    passage: int
    """The same number stands beside its match in the other program. It is 0 for a line with no match."""


@dataclass(frozen=True)
class Side:
    work: Work
    files: Mapping[str, Sequence[Line]]


class Evidence:
    def __init__(self, comparison: Comparison, pair: Pair) -> None:
        self.pair = pair
        self._shared = comparison.shared(pair)

    @cached_property
    def reasons(self) -> list[Reason]:
        shares, found = self.pair.likeness.shares, []
        if shares.get("text"):
            found.append(Reason("text", "The source files are the same, character for character."))
        if share := self.pair.likeness.code_in_common:
            text = f"{share:.0%} of the code that is uncommon in this class is in both, apart from names and layout."
            found.append(Reason("code", text))
        if shares.get("board", 0) >= _LEAST_SHARE:
            found.append(Reason("board", "A maze or board has walls in the same places."))
        for kind, lead in _LEADS.items():
            if shares.get(kind, 0) >= _LEAST_SHARE and (quotes := self._quotes(kind)):
                found.append(Reason(kind, f"{lead}:", quotes))
        if titles := [
            title for name, title in self.pair.one.mistakes.items() if key_of(name) in self._shared["mistakes"]
        ]:
            found.append(Reason("mistakes", "The same mistake, which few others made:", titles[:_MOST_QUOTES]))
        return found

    def _quotes(self, kind: str) -> list[str]:
        """The rarest first. A string or comment is quoted only if the other program has most of it."""
        weights: dict[str, float] = {}
        shared = self._shared[kind]
        for stretch in (each for each in _stretches(self.pair.one) if each.kind == kind):
            if stretch.width:
                weights |= {
                    token.text: shared.get(key, 0) for key, token in zip(stretch.keys, stretch.tokens, strict=True)
                }
            elif self._is_mostly_shared(stretch):
                quote = " ".join(stretch.tokens[0].text.split())
                quote = quote[:_LONGEST_QUOTE] + ("..." if quote[_LONGEST_QUOTE:] else "")
                weights[quote] = sum(shared.get(key, 0) for key in stretch.keys)
        ranked = sorted((text for text in weights if weights[text]), key=lambda text: (-weights[text], -len(text)))
        return ranked[: _MOST_NAMES if kind == "names" else _MOST_QUOTES]

    def _is_mostly_shared(self, stretch: Stretch) -> bool:
        shared = self._shared[stretch.kind]
        in_both = [key for key in stretch.keys if key in self._keys_of_other[stretch.kind]]
        return 2 * len(in_both) > len(stretch.keys) and any(key in shared for key in in_both)

    @cached_property
    def _keys_of_other(self) -> Mapping[str, set[int]]:
        keys: dict[str, set[int]] = defaultdict(set)
        for stretch in _stretches(self.pair.other):
            keys[stretch.kind].update(stretch.keys)
        return keys

    def sides(self) -> tuple[Side, Side]:
        """A passage is a run of matching lines in one function of the first program. The second gets its numbers."""
        first, second = self._matching_lines(self.pair.one), self._matching_lines(self.pair.other)
        in_second = {key for keys in second.values() for key in keys}
        left: dict[tuple[str, int], int] = {}
        passage_of: dict[int, int] = {}
        count, starts = 0, self._first_lines_of_routines(self.pair.one)
        for file, line in sorted(place for place, keys in first.items() if not in_second.isdisjoint(keys)):
            before = next((above for above in (line - 1, line - 2) if (file, above) in left), None)
            count += before is None or not starts.isdisjoint({(file, before + 1), (file, line)})
            left[file, line] = count
            for key in first[file, line]:
                passage_of.setdefault(key, count)
        votes = {place: [passage_of[key] for key in keys if key in passage_of] for place, keys in second.items()}
        right = {place: mode(numbers) for place, numbers in votes.items() if numbers}
        return _side(self.pair.one, left), _side(self.pair.other, right)

    @staticmethod
    def _first_lines_of_routines(work: Work) -> set[tuple[str, int]]:
        routines = (each for each in _stretches(work) if each.kind == "code" and len(each.keys) > 1)
        return {(each.file, bisect_right(_line_ends(work)[each.file], each.tokens[0].start)) for each in routines}

    def _matching_lines(self, work: Work) -> dict[tuple[str, int], list[int]]:
        """The shared keys on each line that is mostly matched."""
        ends = _line_ends(work)
        keys_on: dict[tuple[str, int], list[int]] = defaultdict(list)
        matched: dict[tuple[str, int], set[int]] = defaultdict(set)
        tokens_on: Counter[tuple[str, int]] = Counter()
        for stretch in (each for each in _stretches(work) if each.kind in _MARKED):
            places = [(stretch.file, bisect_right(ends[stretch.file], token.start)) for token in stretch.tokens]
            shared = [(at, key) for at, key in enumerate(stretch.keys) if key in self._shared[stretch.kind]]
            if stretch.kind == "code":
                tokens_on.update(places)
                for at, key in shared:
                    run = slice(at, at + stretch.width)
                    for place, token in zip(places[run], stretch.tokens[run], strict=True):
                        matched[place].add(token.start)
                        keys_on[place].append(key)
            elif stretch.width or 2 * len(shared) > len(stretch.keys):
                for at, key in shared:
                    run = slice(at, at + stretch.width) if stretch.width else slice(None)
                    for (file, line), token in zip(places[run], stretch.tokens[run], strict=True):
                        for number in range(line, line + token.text.count("\n") + 1):
                            keys_on[file, number].append(key)
                            matched[file, number].add(_WHOLE_LINE)
        return {
            place: keys
            for place, keys in keys_on.items()
            if _WHOLE_LINE in matched[place] or 2 * len(matched[place]) > tokens_on[place]
        }


@lru_cache(maxsize=16)
def _stretches(work: Work) -> list[Stretch]:
    return list(stretches(work))


@lru_cache(maxsize=16)
def _line_ends(work: Work) -> dict[str, list[int]]:
    return {file: list(accumulate(len(line) + 1 for line in text.split("\n"))) for file, text in _files(work)}


def _files(work: Work) -> Iterator[tuple[str, str]]:
    yield from sorted(within_reach(work.sources))
    yield from sorted(within_reach(work.data))


def _side(work: Work, passages: Mapping[tuple[str, int], int]) -> Side:
    return Side(
        work,
        {
            file: [Line(line, passages.get((file, at), 0)) for at, line in enumerate(text.rstrip().split("\n"))]
            for file, text in _files(work)
        },
    )
