"""Looks for other draws under which two games agree: the program's draws, or the solution's.

    search = Searcher(fit, solution).forwards(pair)
    if search.pair.mismatch and search.is_complete:
        ...  # whatever it draws, the program cannot play this game of the solution's

*Forwards*, the program has to play the solution's game. *Backwards*, the solution has to play the program's.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.judge.dialogue import Dialogue
from grader.judge.knobs import Draws, shuffles
from grader.judge.solution.fitting import Fit, learnt_from
from grader.judge.solution.mismatch import BROKEN_KINDS, Mismatch
from grader.judge.solution.sentences import Played
from grader.judge.solution.values import Spoken
from grader.judge.steering import MOST_JOINT, Progress, Steered, steer
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import End, Game

BUDGET = 2500
"""For each way, in short games."""

_MOST_FOR_A_GAME = 2100
_TURNS_AHEAD = 6
_FEW_VALUES = 20
_MOST_AS_ONE = 60
_MOST_UNSEEN_DRAWS = 3
_WORDS_ARE_SURE = 0.75
_GAMES_TO_LEARN_FROM = 30


class Pair(NamedTuple):
    due: Played
    said: Played
    mismatch: Mismatch | None


class Search(NamedTuple):
    pair: Pair
    """The closest that the two games came."""
    is_complete: bool = True
    has_moved: bool = False
    alternatives: int = 0
    """How many different things other draws gave where they part."""
    is_at_an_end: bool = False
    draws: int = 0
    """How many the side that was steered had made by then."""


class _Way(NamedTuple):
    is_forwards: bool
    play: Callable[[Sequence[Draws], int | None], list[Game]]
    """Plays the side that is steered, with only so many of the lines."""
    pair_of: Callable[[Game, int | None], Pair]


class Searcher:
    def __init__(self, fit: Fit, solution: Callable[[], Dialogue] | None) -> None:
        self._fit, self._solution, self._rules = fit, solution, fit.comparer.rules
        self._first = fit.comparer.first
        self.cost = {True: 0.0, False: 0.0}
        """Of the games played forwards, and backwards."""
        self.broken: list[Pair] = []
        """Games met on the way in which the program broke, with all before it right."""

    def forwards(self, pair: Pair) -> Search:
        seat = self._fit.seat

        def play(scripts: Sequence[Draws], lines: int | None) -> list[Game]:
            return seat.play([seat.plan(pair.due, script, lines) for script in scripts])

        def pair_of(game: Game, upto: int | None) -> Pair:
            said = seat.reader.read(game)
            found = Pair(pair.due, said, self._first(pair.due, said, upto))
            if found.mismatch and found.mismatch.kind in BROKEN_KINDS:
                self.broken.append(found)
            return found

        return self._climb(_Way(True, play, pair_of), pair)

    def backwards(self, pair: Pair) -> Search:
        assert self._solution
        solution, last = self._solution(), self._last_fair_turn(pair)

        def play(scripts: Sequence[Draws], lines: int | None) -> list[Game]:
            typed, args = pair.due.typed[:last][:lines], pair.due.game.plan.args
            return solution.play_all(Plan(typed, script, args=args, scored=False) for script in scripts)

        def pair_of(game: Game, upto: int | None) -> Pair:
            due = self._rules.reader.read(game)
            return Pair(due, pair.said, self._first(due, pair.said, last if upto is None else min(upto, last)))

        return self._climb(_Way(False, play, pair_of), pair)

    def _last_fair_turn(self, pair: Pair) -> int:
        """Lines are made for the solution's game. Once the program's takes another course, they may mean anything."""
        comparer = self._fit.comparer
        last = 0
        for index, due, said in comparer.turns(pair.due, pair.said):
            last = index
            if (due.question is None) != (said.question is None) or comparer.tongue.asks_another(due, said) is not None:
                break
        is_doubtful = pair.due in self._rules.in_doubt and last == len(pair.due.typed)
        return min(last - is_doubtful, len(pair.due.typed))

    def _climb(self, way: _Way, pair: Pair) -> Search:
        """Steers a few turns at a time, since a long game is slow to play again and again."""
        start = pair.mismatch
        limit = min(self.cost[way.is_forwards] + _MOST_FOR_A_GAME, 1.7 * BUDGET)
        script = (pair.said if way.is_forwards else pair.due).game.drawn()
        while start and pair.mismatch:
            upto = pair.mismatch.turn + _TURNS_AHEAD
            values = _values_of_a_fraction(pair)
            # A number that rises or falls with its draw is found in a few strides, and a sweep is then seldom needed.
            strides_first = bool(pair.mismatch.gap) and values > _FEW_VALUES
            found = self._steer(way, pair, script, upto, _FEW_VALUES if strides_first else values, limit)
            if strides_first and not found.progress.done and not _is_at_an_end(found):
                found = self._steer(way, pair, found.game.plan.draws, upto, values, limit)
            if not found.progress.done:
                closest = way.pair_of(found.game, upto)
                is_complete = (found.complete and self._is_searchable(closest)) or _is_at_an_end(found)
                has_moved = found.progress.rank != (start.turn, start.progress[0])
                draws = sum(draw.at <= found.progress.at for draw in found.game.draws)
                return Search(closest, is_complete, has_moved, len(found.alternatives), _is_at_an_end(found), draws)
            planned = found.game.plan.draws
            script = (*found.game.drawn(), *planned[len(found.game.draws) :], *script[len(planned) :])
            further = way.pair_of(way.play([script], None)[0], None)
            if further.mismatch and further.mismatch.turn <= pair.mismatch.turn:
                return Search(further, is_complete=False, has_moved=True)
            pair = further
        return Search(pair)

    def _steer(self, way: _Way, pair: Pair, script: Draws, upto: int, values: int, limit: float) -> Steered:
        weight = 1 + min(upto, len(pair.due.typed)) / 12 + len(pair.due.game.output) / 1500
        found = steer(
            lambda scripts: way.play(scripts, upto),
            way.play([script], upto)[0],
            lambda game: _progress(way.pair_of(game, upto), way.is_forwards),
            values=values,
            most_games=max(int((limit - self.cost[way.is_forwards]) / weight), 1),
        )
        self.cost[way.is_forwards] += (found.games + 2) * weight
        return found

    def _is_searchable(self, pair: Pair) -> bool:
        """Many draws that a game hides, and that the two make in different ways, are more than a search can try."""
        if self._fit.comparer.tongue.homes.hides_values and self._fit.score < _WORDS_ARE_SURE:
            return False
        turn = pair.mismatch.turn if pair.mismatch else 0
        ours, theirs = (played.game.draws[: played.draws_before(turn + 1)] for played in (pair.due, pair.said))
        if self._has_a_code(pair, turn) and self._fit.score < _WORDS_ARE_SURE:
            return [draw.outcomes for draw in ours] == [draw.outcomes for draw in theirs]
        are_alike = len(ours) == len(theirs) or {draw.outcomes for draw in ours} == {draw.outcomes for draw in theirs}
        is_dealt = self._rules.deals_cards and any(
            shuffles([draw.outcomes for draw in draws]) for draws in (ours, theirs)
        )
        at_once = [Counter(draw.at for draw in draws if draw.outcomes < _FEW_VALUES) for draws in (ours, theirs)]
        our_unseen, their_unseen = (max(counts.values(), default=0) for counts in at_once)
        are_few = our_unseen <= _MOST_UNSEEN_DRAWS and (their_unseen <= _MOST_UNSEEN_DRAWS or len(pair.due.typed) > 3)
        return are_few or is_dealt or are_alike or not theirs

    def _has_a_code(self, pair: Pair, turn: int) -> bool:
        """Whether all is drawn before the first line, in more ways than can be tried, and only hinted at after it."""
        due = pair.due
        is_drawn_first = turn > 0 and due.draws_before(1) == len(due.game.draws) and not self._rules.dues(due)[0].series
        is_drawn_first &= len({draw.at for draw in pair.said.game.draws}) <= 1
        ways = (math.prod(draw.outcomes or _FEW_VALUES for draw in played.game.draws) for played in (due, pair.said))
        return is_drawn_first and len(due.game.draws) + len(pair.said.game.draws) > 2 and max(ways) > MOST_JOINT


def with_sure_words(fit: Fit) -> Fit:
    """If no layout lines the games up, words are learnt from those that values and endings can be steered to."""
    rules, allow = fit.comparer.rules, fit.comparer.allow
    frames = {frame for said in fit.pairs.values() for turn in said.turns[1:] for frame in turn.frames}
    if not rules.is_random or fit.score >= _WORDS_ARE_SURE or frames <= rules.examples.keys():
        return fit
    spoken = Spoken(fit.pairs.values())
    bare = learnt_from({}, rules, allow, spoken)
    searcher = Searcher(fit._replace(comparer=bare), None)
    finished = [due for due in fit.pairs if due.turns[-1].question is None] or list(fit.pairs)
    closest: list[Pair] = []
    for due in finished[:: max(len(finished) // _GAMES_TO_LEARN_FROM, 1)]:
        closest.append(searcher.forwards(Pair(due, fit.pairs[due], bare.first(due, fit.pairs[due]))).pair)
        if searcher.cost[True] > BUDGET or sum(pair.mismatch is not None for pair in closest) > max(
            len(closest) / 2, 2
        ):
            break
    if sum(pair.mismatch is None for pair in closest) < max(len(closest) / 2, 6):
        return fit
    return fit._replace(comparer=learnt_from({pair.due: pair.said for pair in closest}, rules, allow, spoken))


def _values_of_a_fraction(pair: Pair) -> int:
    """How many different things a fraction may be turned into."""
    draws = [*pair.due.game.draws, *pair.said.game.draws]
    if sizes := [draw.outcomes for draw in draws if 0 < draw.outcomes <= 1500]:
        throws = (math.prod(sizes[at : at + 2]) for at in range(len(sizes)) if len(set(sizes[at : at + 2])) > 1)
        return max(*sizes, 6, *(both for both in throws if both <= _MOST_AS_ONE))  # a suit and a rank in one draw
    typed = [int(line) for line in pair.due.typed if line.isdecimal() and len(line) < 5]
    shown = [abs(value) for turn in pair.due.turns for value in turn.values if isinstance(value, int)]
    return min(max([12, *typed, *shown, 100 * (len(pair.due.game.draws) < 3)]), 1200 if typed else 100)


def _progress(pair: Pair, is_forwards: bool) -> Progress:
    due, said, mismatch = pair
    if mismatch is None:
        return Progress(done=said.game.end is not End.SKIPPED)
    steered, other = (said, due) if is_forwards else (due, said)
    sentence, value = (mismatch.said, mismatch.said_value) if is_forwards else (mismatch.due, mismatch.due_value)
    at = steered.start(mismatch.turn + 1)
    if mismatch.in_stream and sentence and mismatch.said_value and mismatch.due_value:
        at = steered.start(mismatch.turn) + sentence.end
    hints = other.game.drawn(other.draws_before(mismatch.turn + 1))[-2:]
    right, others = mismatch.progress
    shown = mismatch.kind, value or (sentence.line if sentence else "")
    slips = -2 * others + bool(mismatch.due_value and not mismatch.said_value)  # a wrong value is nearer than none
    return Progress(False, (mismatch.turn, right), at, shown, mismatch.gap, hints, slips)


def _is_at_an_end(found: Steered) -> bool:
    """Whether a number follows a draw, and comes nearest to the one wanted where the draw can go no further."""
    drawn = zip(found.game.drawn(), found.game.draws, strict=True)
    latest = [value for value, draw in drawn if draw.at <= found.progress.at][-4:]
    is_outermost = any(abs(value - end) < 0.002 for value in latest for end in (LOWEST_DRAW, HIGHEST_DRAW))
    return bool(found.progress.gap) and len(found.alternatives) > _FEW_VALUES and is_outermost
