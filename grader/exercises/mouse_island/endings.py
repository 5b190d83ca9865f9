"""Finds the endings among a program's remarks, by their words and by where it says them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from grader.exercises.mouse_island.form import BRACKETED
from grader.exercises.mouse_island.island import Cell, Fate, Island
from grader.exercises.mouse_island.reading import Remark, Walk
from grader.exercises.mouse_island.tokens import Line, Shape

_PREFIXES = {Fate.ESCAPE: "escape", Fate.FALL: "fall", Fate.STUCK: "stuck"}
_CLAUSE = re.compile(r"[.,;!?]|\b(?:and|but|so|oh no)\b")
_FALSE = re.compile(r"\w*\s*[:=?]\s*(?:false|no)\b")
_UNIT = r"(?:step|move|turn|tries|attempt|count)"
_NOT_TAKEN = re.compile(
    rf"\d+ (?:\w+ )?(?:left|remaining|to spare|unused)|(?:left|remaining|allowed|max\w*|limit|out of|of)\D{{0,12}}: ?\d+"
    rf"|\d+ (?:allowed|possible)|(?<=\d) (?:out )?of (?:the )?\d+|/\d+|\b[xy] ?[:=] ?-?\d+|{BRACKETED.pattern}"
)
_COUNT = re.compile(rf"(\d+)(?:st|nd|rd|th|\.0)? ?(?:\w+ )?{_UNIT}|(?:{_UNIT}|after)[^\d.!]{{0,20}}(\d+)")


class Ending(NamedTuple):
    fate: Fate
    after: int
    line: Line
    end: int
    counts: tuple[int, ...]
    """The numbers that may be its count of steps."""


class Vocabulary:
    """What a line's words say, apart from where it is printed."""

    def __init__(self, settings: Mapping[str, Any], official: Mapping[Shape, Fate]) -> None:
        self.official = official
        self._words = {fate: _any_of(settings[f"{name}_words"]) for fate, name in _PREFIXES.items()}
        self._clues = {fate: _any_of(settings[f"{name}_clues"]) for fate, name in _PREFIXES.items()}
        self._denial = re.compile(rf"(?:{_any_of(settings['denial_words']).pattern}|n['’]t)(?:\W+\w+){{0,3}}\W*$")

    def stated(self, text: str) -> set[Fate]:
        return {fate for fate, denied in self._mentions(text, self._words) if not denied}

    def suggested(self, text: str) -> set[Fate]:
        mentions = [*self._mentions(text, self._words), *self._mentions(text, self._clues)]
        fates = {fate for fate, denied in mentions if not denied}
        return fates or ({Fate.STUCK} if (Fate.ESCAPE, True) in mentions else set())

    def _mentions(self, text: str, patterns: Mapping[Fate, re.Pattern[str]]) -> Iterator[tuple[Fate, bool]]:
        for clause in _CLAUSE.split(_FALSE.sub("", text[:300].lower())):
            for fate, pattern in patterns.items():
                for found in pattern.finditer(clause):
                    yield fate, bool(self._denial.search(clause[: found.start()]))


@dataclass
class _Use:
    """Where one line is printed, counted in walks."""

    line: Line
    opening: int = 0
    closing: int = 0
    passing: int = 0
    """On the way, where no ending is due."""
    due: Counter[Fate | None] = field(default_factory=Counter)

    @property
    def usual(self) -> tuple[Fate | None, float]:
        """The ending that is most often due when it is printed, and how often."""
        fate, times = self.due.most_common(1)[0] if self.due else (None, 0)
        return fate, times / (self.due.total() + self.passing or 1)


class Phrasebook:
    """What each of one program's lines means."""

    def __init__(self, vocabulary: Vocabulary, island: Island, paths: Mapping[Walk, list[Cell]]) -> None:
        self._vocabulary = vocabulary
        self._uses: dict[Shape, _Use] = {}
        for walk, path in paths.items():
            self._observe(island, walk, path)
        self._walked = sum(bool(walk.steps) for walk in paths)
        self._closed = sum(not walk.game.broke for walk in paths)
        self._serving: dict[Fate | None, set[Shape]] = defaultdict(set)
        for shape, use in self._uses.items():
            fate, share = use.usual
            if share > 0.5 and not self._is_constant(use):
                self._serving[fate].add(shape)
        self._meanings = {shape: self._meaning(shape, use) for shape, use in self._uses.items()}

    def endings(self, walk: Walk) -> list[Ending]:
        endings = []
        for after, group in groupby(walk.remarks, lambda remark: remark.after):
            remarks = [remark for remark in group if not self._is_opening(self._uses[remark.line.shape])][:40]
            meant = [(remark, *self._meanings[remark.line.shape]) for remark in remarks]
            said = [(remark, fate, doubt) for remark, fate, doubt in meant if fate]
            # A line that is only guessed to be an ending never counts as a second one.
            chosen = [each for each in said if not each[2]] or sorted(said, key=lambda each: each[2])[:1]
            shapes: dict[Fate, Shape] = {}
            for remark, fate, _ in chosen:
                # One ending may take several lines, but not the same line twice.
                if shapes.setdefault(fate, remark.line.shape) == remark.line.shape:
                    endings.append(Ending(fate, after, remark.line, remark.end, self._counts(remark, remarks)))
        return endings

    def _observe(self, island: Island, walk: Walk, path: list[Cell]) -> None:
        taken = len(walk.steps)
        first = island.first_end(path, walk.limit)
        last = island.fate_at(path[-1]) or (first[1] if first else Fate.STUCK if taken == walk.limit - 1 else None)
        seen = set()
        for remark in walk.remarks:
            use = self._uses.setdefault(remark.line.shape, _Use(remark.line))
            fate = last if remark.after == taken else island.fate_at(path[remark.after])
            where = (remark.line.shape, remark.after == taken, remark.after == 0, fate)
            if where in seen:
                continue
            seen.add(where)
            use.closing += remark.after == taken
            use.opening += remark.after == 0 < taken
            if fate or remark.after == taken:
                use.due[fate] += 1
            elif remark.after:
                use.passing += 1
            else:
                use.due[last] += 1

    def _is_opening(self, use: _Use) -> bool:
        return use.opening > 0.9 * self._walked and use.line.shape not in self._vocabulary.official

    def _is_constant(self, use: _Use) -> bool:
        """Whether it is printed however the walk ends."""
        return self._is_opening(use) or (use.closing > 0.95 * self._closed and len(use.due) > 1)

    def _meaning(self, shape: Shape, use: _Use) -> tuple[Fate | None, float]:
        """The ending that a line stands for, and the doubt about it."""
        if shape in self._vocabulary.official:
            return self._vocabulary.official[shape], 0
        stated, suggested = self._vocabulary.stated(use.line.text), self._vocabulary.suggested(use.line.text)
        usual, share = use.usual
        if self._is_constant(use):
            # A goodbye, unless it is all that the program has to say for a mouse that is stuck.
            stuck = stated == {Fate.STUCK} or (suggested == {Fate.STUCK} and not self._serving[Fate.STUCK])
            return (Fate.STUCK if stuck and (stated or not use.passing) else None), 0
        idle = use.passing > use.due.total() / 2
        if len(stated) == 1:
            (fate,) = stated
            # "Fell asleep" and "made it to the shore" are no fall and no escape, when another line says those.
            if not self._serving[fate] - {shape} or usual is fate:
                return fate, 0
            if not idle and share < 0.9:
                return fate, 0.5
        if idle:
            return None, 0
        if len(suggested) == 1 and not stated:
            (fate,) = suggested
            swapped = {fate, usual} == {Fate.ESCAPE, Fate.FALL}
            if share < 0.9 or usual in (fate, None) or swapped:
                return fate, 1.01 - share * (usual is fate)
        return (usual if share > 0.6 else None), 1.05 - share

    def _counts(self, ending: Remark, remarks: Sequence[Remark]) -> tuple[int, ...]:
        if ending.line.shape in self._vocabulary.official:
            return ending.line.numbers
        closing = [remark for remark in remarks if not self._uses[remark.line.shape].passing]
        return _counts_in([ending]) or _counts_in(closing)


def _counts_in(remarks: Sequence[Remark]) -> tuple[int, ...]:
    texts = (_NOT_TAKEN.sub(".", remark.line.text[:300].lower()) for remark in remarks)
    return tuple(int(found[1] or found[2]) for text in texts for found in _COUNT.finditer(text))


def _any_of(words: Sequence[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(re.escape(word.lower()) for word in words) or '(?!)'})\b")
