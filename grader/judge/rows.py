"""Finds the lines that a program prints once a round, in whatever words, from a few games of known length.

A *row* is a line as numbers, names (such as directions) and the words around them. Rows that take turns at showing a
round form a *family*:

>>> reader = RowReader({"heads": "H", "tails": "T"})
>>> games = ["Here goes\\nToss 1: heads\\nToss 2: tails\\nDone", "Here goes\\nToss 1: tails\\nToss 2: tails\\nDone"]
>>> repeats = Repeats([[reader.row(line) for line in game.splitlines()] for game in games], rounds=[2, 2])
>>> family = max(repeats.families(), key=repeats.fit)
>>> [[row.names for row in rows] for rows in repeats.rows(family)]
[[('H',), ('T',)], [('T',), ('T',)]]
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from grader.judge.reading import VALUE, Template, Token, numbers_in, read_line

Family = frozenset[Template]

_MOST_TEMPLATES = 40
_MOSTLY = 0.7
_LARGEST = 10**18
_ALL_ONES = str.maketrans("023456789", "111111111")
_NO_NAMES = {"(s)", "{d}", "{n}", "{r}", "{s}"}
"""As in "step(s)", and in an f-string that lacks its f."""


class Row(NamedTuple):
    """Its `template` leaves the names out, so a list of them that grows is still the same line.

    >>> RowReader({"l": "L", "r": "R"}).row("Path after 3 steps: RRL")[2:]
    (('path', 'after', '#', 'step'), (3,), ('R', 'R', 'L'))
    """

    text: str
    places: tuple[Token, ...]
    """Where each word, number and name stands. A name has no `word`, and a number no `value`."""
    template: Template
    numbers: tuple[int, ...]
    names: tuple[str, ...]


class RowReader:
    """`names` gives, for each word in lower case, the name that it stands for. It is made for thousands of lines.

    >>> RowReader({"up": "U", "north": "U"}).row("2: North to [0,2]").names
    ('U',)
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._initials = {name for name in names.values() if len(name) == 1}
        self._patterns: dict[str, tuple[Row, list[slice]]] = {}

    def row(self, text: str) -> Row:
        # Lines that differ only in their digits are read once.
        if (pattern := text.translate(_ALL_ONES)) not in self._patterns:
            places = tuple(self._places(pattern))
            template = tuple(place.word for place in places if place.word)
            names = tuple(str(place.value) for place in places if not place.word)
            spans = [slice(place.start, place.end) for place in places if place.word == VALUE]
            self._patterns[pattern] = Row(pattern, places, template, (), names), spans
        like, spans = self._patterns[pattern]
        return Row(text, like.places, like.template, tuple([_whole(text[span]) for span in spans]), like.names)

    def _places(self, text: str) -> Iterator[Token]:
        for token in read_line(text).tokens:
            if token.word == VALUE:
                yield token._replace(value=None)
            elif (word := token.text.lower()) in self._names and text[token.start - 1 : token.end + 1] not in _NO_NAMES:
                yield token._replace(word="", value=self._names[word])
            elif self._initials.issuperset(token.text):
                yield from (Token(text[at], at, at + 1, "", text[at]) for at in range(token.start, token.end))
            else:
                yield token


class Repeats:
    """The rows of a few games, which should have had so many `rounds`.

    `shows_start` is given a family's rows in each game, and says whether the first of them comes before round 1.

        repeats = Repeats(games, rounds=[5, 6], shows_start=lambda rows: all(0 in each[0].numbers for each in rows))
    """

    def __init__(
        self,
        games: Sequence[Sequence[Row]],
        rounds: Sequence[int],
        shows_start: Callable[[list[list[Row]]], bool] = lambda rows: False,
    ) -> None:
        self._games, self._rounds, self._shows_start = games, rounds, shows_start
        self._counts = [Counter(row.template for row in rows if row.numbers or row.names) for rows in games]
        self._names: dict[Template, set[tuple[str, ...]]] = defaultdict(set)
        for row in chain(*games):
            if row.names:
                self._names[row.template].add(row.names)
        self.has_lists = any(len(row.names) > 1 for row in chain(*games))
        """Whether some row has several names, and so may show all the rounds at once."""

    def families(self) -> list[Family]:
        """All that may show a round, the simplest first."""
        repeated = self._repeated()
        families = chain(self._alone(repeated), self._with_other_tails(repeated), self._taking_turns(repeated))
        return list(dict.fromkeys(families))

    def rows(self, family: Family) -> list[list[Row]]:
        """Its rows in each game, from round 1 on."""
        skipped = self.skipped(family)
        return [rows[skipped:] for rows in self._all_rows(family)]

    def skipped(self, family: Family) -> int:
        """How many of its rows come before round 1."""
        return int(self._shows_start(self._all_rows(family)))

    def fit(self, family: Family) -> float:
        """How nearly its rows come once a round, from 0 to 1."""
        pairs = zip(map(len, self.rows(family)), self._rounds, strict=True)
        return fmean(min(pair) / max(pair) for pair in pairs)

    def keeps_pace(self, family: Family, main: Family) -> bool:
        """Whether it adds a line of its own to each round that `main` shows."""
        pairs = zip(self.rows(family), self.rows(main), strict=True)
        return not family & main and fmean(0 <= len(ours) - len(theirs) <= 1 for ours, theirs in pairs) > _MOSTLY

    def _all_rows(self, family: Family) -> list[list[Row]]:
        return [[row for row in rows if row.template in family] for rows in self._games]

    def _repeated(self) -> list[Template]:
        repeated = {template for count in self._counts for template, times in count.items() if times > 1}
        if repeated or self.has_lists:
            return sorted(repeated)[:_MOST_TEMPLATES]
        # Every game may have ended in its first round.
        return [template for template, names in self._names.items() if VALUE in template and len(names) > 1]

    def _alone(self, repeated: list[Template]) -> Iterator[Family]:
        """Step 1: R [1,0]
        Step 2: U [1,1]
        """
        return (frozenset([template]) for template in repeated)

    def _with_other_tails(self, repeated: list[Template]) -> Iterator[Family]:
        """Step 1: R [1,0]
        Step 2: null [1,0]
        """

        def outline(template: Template) -> tuple[Template, int]:
            return template[:2], template.count(VALUE)

        for template in repeated:
            yield frozenset(other for other in chain(*self._counts) if outline(other) == outline(template))

    def _taking_turns(self, repeated: list[Template]) -> Iterator[Family]:
        """The mouse scurries east.
        It climbs up the hill.
        """
        # Rows that always come together do not take turns, however early the games end.
        paces = {template: tuple(map(len, self.rows(frozenset([template])))) for template in repeated}
        sharing = Counter(paces.values())
        occasional = {each for each in repeated if sharing[paces[each]] == 1 and self.fit(frozenset([each])) < _MOSTLY}
        if not occasional:
            return
        rare = {template for template in self._names if not all(template in count for count in self._counts)}
        for templates in (occasional, occasional | rare):
            for size in sorted({template.count(VALUE) for template in occasional}):
                yield frozenset(template for template in templates if template.count(VALUE) == size)
            yield frozenset(templates)


def _whole(number: str) -> int:
    try:
        return int(number)
    except ValueError:
        return int(max(-_LARGEST, min(numbers_in(number)[0], _LARGEST)))
