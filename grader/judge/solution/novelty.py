"""Tells which of the games that are being made up show something that none has shown yet."""

import heapq
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, takewhile

from grader.judge.reading import numbers_in
from grader.judge.solution.legal import Asked, Outcome, Trial
from grader.judge.solution.recipes import JUNK, Family, Recipe
from grader.judge.solution.sentences import Frame, Played
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW

BOUNDARY = Recipe("boundary", Family.NUMBER, str, is_exact=True)
VARIATION = Recipe("variation", Family.SEVERAL, str)

_GAMES_FOR_EACH_CASE = 4
_LONGEST_COUNTED = 12


@dataclass
class Draft:
    """A game that is being made up."""

    played: Played
    steps: tuple[Trial, ...] = ()
    foreseen: Sequence[str] = ()
    likings: dict[Outcome, float] = field(default_factory=dict)
    ends_in_doubt: bool = False
    stubbornness: float = 0
    """The chance that a line is made as the one before was."""

    def then(self, trial: Trial) -> "Draft":
        return replace(self, played=trial.played, steps=(*self.steps, trial))


class Novelty:
    def __init__(self, constants: Collection[float], asked: Mapping[Frame | None, Asked]) -> None:
        self._constants, self._asked = set(constants) - {1, 2}, asked
        self._seen: Counter[Hashable] = Counter()
        self._waiting: list[tuple[int, int, int, Draft, Hashable]] = []
        self._order = count()

    def is_new(self, draft: Draft) -> bool:
        return any(self._is_wanted(*each) for each in self._features(draft))

    def note(self, draft: Draft) -> None:
        self._seen.update({feature for _, feature in self._features(draft)})

    def put_by(self, draft: Draft) -> None:
        """Keep a game that was not chosen, if it shows something new."""
        if news := [each for each in self._features(draft) if self._is_wanted(*each)]:
            tier, feature = min(news, key=lambda each: each[0])
            heapq.heappush(self._waiting, (tier, len(draft.steps) // 4, next(self._order), draft, feature))

    def take(self) -> Draft | None:
        """Of the games that were put by, the one that matters most and is still new."""
        while self._waiting:
            tier, _, _, draft, feature = heapq.heappop(self._waiting)
            if self._is_wanted(tier, feature):
                self.note(draft)
                return replace(draft, likings={})
            if draft.steps[-1].recipe is VARIATION:  # they are tried only once, and may show more than one thing
                self.put_by(draft)
        return None

    def _is_wanted(self, tier: int, feature: Hashable) -> bool:
        return self._seen[feature] < (1 if tier else _GAMES_FOR_EACH_CASE)

    def _features(self, draft: Draft) -> Iterator[tuple[int, Hashable]]:
        """What the last line of a game shows, each with its tier. Lower tiers matter more."""
        step = draft.steps[-1]
        game, question = step.played.game, step.question
        case = (question, step.outcome)
        if draft.ends_in_doubt:
            yield 1, ("outside", case)
            return
        yield 0, case
        yield from ((1, line) for line in game.lines)
        is_over = step.outcome.question is None
        if is_over and 0 < len(game.draws) < 4 and game.plan.draws[:1] in ((LOWEST_DRAW,), (HIGHEST_DRAW,)):
            yield 1, (case, game.plan.draws[0])
        if step.recipe is BOUNDARY:
            yield 2, (case, len(draft.steps) == 1 if game.draws else step.line)
        if step.recipe is VARIATION:
            yield 2, (case, *(min(max(number, -1), 2) for number in numbers_in(step.line)))
            if not step.is_refused:
                yield 3, (case, game.lines, *(n if n in self._constants else n == 100 for n in numbers_in(step.line)))
        if step.line == JUNK:
            yield 2, (case, "junk", sum(1 for _ in takewhile(lambda each: each.line == JUNK, draft.steps[:-5:-1])))
        for sentence in step.played.turns[-1].statements if not game.draws or len(draft.steps) > 1 else ():
            for value in self._constants.intersection(sentence.values):
                yield 2 if value > 9 else 4, (case, sentence.frame, value)
        earlier = [each.outcome for each in draft.steps[-4:-1]]
        yield 3, (case, *earlier[-1:])
        if is_over and len(draft.steps) <= _LONGEST_COUNTED:
            yield 3, (case, "length", len(draft.steps))
        if step.recipe.is_exact:
            yield 5 if step.is_refused or self._asked[question].is_guess else 4, (case, step.recipe.name)
        if len(set(earlier)) == 1:
            yield 4, (case, *earlier)
        yield 5, (case, *earlier[-2:])
