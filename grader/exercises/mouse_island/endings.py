"""Finds the endings among a program's remarks, by their words and by where it prints them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from grader.api import End
from grader.exercises.mouse_island.island import Cell, Fate, Island
from grader.exercises.mouse_island.reading import Remark, Walk
from grader.exercises.mouse_island.tokens import Line, Shape
from grader.exercises.mouse_island.vocabulary import Vocabulary, counts_in, is_refusal

_NEARLY_ALL = 0.9
_MOST_REMARKS_A_STEP = 60


class Ending(NamedTuple):
    fate: Fate
    after: int
    line: Line
    end: int
    counts: tuple[int, ...]
    """The numbers that may be its count of steps."""


class _Meaning(NamedTuple):
    fate: Fate
    doubt: float = 0
    """A line with any doubt is an ending only where there is no likelier one, and so is never a second ending."""


@dataclass
class _Use:
    """In how many walks one line is printed, and where."""

    line: Line
    stated: set[Fate]
    suggested: set[Fate]
    opening: int = 0
    closing: int = 0
    passing: int = 0
    """On the way, where no ending is due."""
    due: Counter[Fate | None] = field(default_factory=Counter)

    def purity(self, fate: Fate) -> float:
        """How much of its use is where this ending is due."""
        return self.due[fate] / (self.due.total() + self.passing)

    @property
    def is_idle(self) -> bool:
        return self.passing > self.due.total() / 2


class Phrasebook:
    """What each of one program's lines means."""

    def __init__(self, vocabulary: Vocabulary, island: Island, paths: Mapping[Walk, list[Cell]]) -> None:
        self._vocabulary = vocabulary
        self._uses: dict[Shape, _Use] = {}
        self._due: Counter[Fate | None] = Counter()
        for walk, path in paths.items():
            self._observe(island, walk, path)
        self._walked = sum(bool(walk.steps) for walk in paths)
        self._closed = sum(not walk.game.broke for walk in paths)
        self._serving: dict[Fate | None, set[Shape]] = defaultdict(set)
        for shape, use in self._uses.items():
            if shape in vocabulary.official:
                self._serving[vocabulary.official[shape]].add(shape)
            elif not self._is_constant(use) and not use.is_idle:
                self._serving[self._usual(use)].add(shape)
        self._meanings = {shape: meaning for shape, use in self._uses.items() if (meaning := self._meaning(use))}
        self._settle_guesses()

    def endings(self, walk: Walk) -> list[Ending]:
        endings = []
        for after, group in groupby(walk.remarks, lambda remark: remark.after):
            remarks = [remark for remark in group if not self._is_opening(self._uses[remark.line.shape])]
            said = [(each, self._meanings[each.line.shape]) for each in remarks if each.line.shape in self._meanings]
            sure = [(remark, meaning) for remark, meaning in said if not meaning.doubt][:_MOST_REMARKS_A_STEP]
            if walk.game.end is End.WAITING:
                said = []  # it asks for N again, so a doubtful line is more likely a complaint or the prompt
            shapes: dict[Fate, Shape] = {}
            for remark, (fate, _) in sure or sorted(said, key=lambda each: each[1].doubt)[:1]:
                # One ending may take several lines, but not the same line twice.
                if shapes.setdefault(fate, remark.line.shape) == remark.line.shape:
                    endings.append(Ending(fate, after, remark.line, remark.end, self._counts(remark, remarks)))
        return endings

    def _observe(self, island: Island, walk: Walk, path: list[Cell]) -> None:
        taken = len(walk.steps)
        first = island.first_end(path, walk.limit)
        nearly = Fate.STUCK if taken == walk.limit - 1 else None
        last = island.fate_at(path[-1]) or (first[1] if first else nearly)
        self._due[last] += not walk.game.broke
        seen = set()
        for after, line, _ in walk.remarks:
            fate = last if after in (0, taken) else island.fate_at(path[after])
            if (where := (line.shape, after == 0, after == taken, fate)) in seen:
                continue
            seen.add(where)
            if line.shape not in self._uses:
                words = self._vocabulary
                self._uses[line.shape] = _Use(line, words.stated(line.text), words.suggested(line.text))
            use = self._uses[line.shape]
            use.closing += after == taken
            use.opening += after == 0 < taken
            if fate or after in (0, taken):
                use.due[fate] += 1
            else:
                use.passing += 1

    def _is_opening(self, use: _Use) -> bool:
        return use.opening > _NEARLY_ALL * self._walked and use.line.shape not in self._vocabulary.official

    def _is_constant(self, use: _Use) -> bool:
        """Whether it is printed however the walk ends."""
        return self._is_opening(use) or (use.closing > 0.95 * self._closed and len(use.due) > 1)

    def _cover(self, use: _Use, fate: Fate) -> float:
        """How often it is printed when this ending is due."""
        return min(use.due[fate] / self._due[fate], 1) if self._due[fate] else 0

    def _usual(self, use: _Use) -> Fate | None:
        """The ending that it goes with, whatever its words. A line that two share is the stuck one."""
        fates = (Fate.STUCK, Fate.ESCAPE, Fate.FALL)
        purest, fullest = max(fates, key=use.purity), max(fates, key=lambda fate: round(self._cover(use, fate), 1))
        if use.purity(purest) < _NEARLY_ALL and self._cover(use, fullest) > 0.5:
            return fullest
        return purest if use.purity(purest) > 0.6 else None

    def _meaning(self, use: _Use) -> _Meaning | None:
        shape = use.line.shape
        if shape in self._vocabulary.official:
            return _Meaning(self._vocabulary.official[shape])
        if self._is_constant(use):
            # A goodbye, unless it is all that the program has to say for a mouse that is stuck.
            stuck = use.stated == {Fate.STUCK} or (use.suggested == {Fate.STUCK} and not use.passing)
            return _Meaning(Fate.STUCK) if stuck and not self._serving[Fate.STUCK] else None
        usual = self._usual(use)
        if len(use.stated) == 1:
            (fate,) = use.stated
            # "Fell asleep" and "made it to the shore" are no fall and no escape, when another line says those.
            if not self._serving[fate] - {shape} or use.purity(fate) >= _NEARLY_ALL:
                return _Meaning(fate)
            if not use.is_idle and not (usual and use.purity(usual) >= _NEARLY_ALL):
                return _Meaning(fate, 0.5)
        if use.is_idle or is_refusal(use.line.text):
            return None
        if len(use.suggested) == 1:
            (fate,) = use.suggested
            swapped = {fate, usual} == {Fate.ESCAPE, Fate.FALL} and not use.stated
            if usual in (fate, None) or swapped:
                return _Meaning(fate, 1.01 - use.purity(fate))
        if usual:
            return _Meaning(usual, 1.05 - use.purity(usual))
        # A line that ends walks too early stands for the one ending that has no line.
        spare = [fate for fate in (Fate.ESCAPE, Fate.FALL) if not self._serving[fate]]
        return _Meaning(spare[0], 2) if len(spare) == 1 and use.closing > 2 else None

    def _settle_guesses(self) -> None:
        """Where no words state an ending, the line that goes best with it alone is taken to."""
        for fate in set(Fate) - {meaning.fate for meaning in self._meanings.values() if not meaning.doubt}:
            leads = {
                shape: self._cover(use, fate) - max(self._cover(use, other) for other in Fate if other is not fate)
                for shape, use in self._uses.items()
                if shape in self._meanings and self._meanings[shape].fate is fate
            }
            if leads and leads[best := max(leads, key=leads.__getitem__)] > 0.4:
                self._meanings[best] = _Meaning(fate)

    def _counts(self, ending: Remark, remarks: Sequence[Remark]) -> tuple[int, ...]:
        if ending.line.shape in self._vocabulary.official:
            return ending.line.numbers
        closing = [each.line for each in remarks[:_MOST_REMARKS_A_STEP] if not self._uses[each.line.shape].passing]
        # "Steps to the right: 3" is no total.
        others = [count for line in closing if not line.letters for count in counts_in(line.text)]
        return tuple(counts_in(ending.line.text) or others)
