"""Settles the games that differ, by looking for other draws under which they agree. It looks both ways.

*Forwards*, the program must be able to play the solution's game. *Backwards*, the solution must be able to play the
program's. A right program that only draws in another way passes both. Where one way fails, the draws are at fault:

    only forwards fails     range-short, not-redrawn, not-random
    only backwards fails    out-of-range, redrawn
    both fail               the rules are, and the kind is that of the first mismatch
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.judge.dialogue import Dialogue
from grader.judge.knobs import Draws, shuffles
from grader.judge.solution.comparing import Mismatch, topics_of
from grader.judge.solution.fitting import Fit
from grader.judge.solution.sentences import Played
from grader.judge.steering import Progress, Steered, steer
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import End, Game

_BUDGET = 3000
"""For each way, in short games."""
_MOST_FOR_A_GAME = 1700
_TURNS_AHEAD = 6
_FEW_VALUES = 20
_LINED_UP = 0.45
_REPEATS_THAT_PROVE = 2
_BROKEN = ("crash", "endless-loop")


class Pair(NamedTuple):
    due: Played
    said: Played
    mismatch: Mismatch | None

    def but(self, mismatch: Mismatch | None) -> "Pair":
        return self._replace(mismatch=mismatch)


class Search(NamedTuple):
    """The closest that the two games came."""

    pair: Pair
    is_complete: bool = True
    has_moved: bool = False
    alternatives: int = 0
    games: int = 0


class Proven(NamedTuple):
    kind: str
    pair: Pair
    mismatch: Mismatch
    is_about_draws: bool = False
    tried: int = 0
    """How many other draws were tried, if that is the proof."""


@dataclass
class Settled:
    proven: list[Proven] = field(default_factory=list)
    agreed: list[Pair] = field(default_factory=list)
    """Games that agree, though not under the layout."""
    unsettled: list[Pair] = field(default_factory=list)


class Searcher:
    def __init__(self, fit: Fit, solution: Callable[[], Dialogue] | None) -> None:
        """`solution` starts it when it is first needed. Without it, only the recorded games can be used."""
        self._fit, self._solution, self._rules = fit, solution, fit.comparer.rules
        self._first = fit.comparer.first
        self._cost = {"forwards": 0.0, "backwards": 0.0}
        self._broken: list[Pair] = []
        self._pairs = [Pair(due, said, self._first(due, said)) for due, said in fit.pairs.items()]
        self._draws_at_all = any(said.game.draws for said in fit.pairs.values())

    @property
    def is_spent(self) -> bool:
        return self._cost["forwards"] > _BUDGET

    def settle(self) -> Settled:
        settled = Settled()
        differing = []
        for pair in self._pairs:
            if pair.mismatch and (pair.mismatch.kind in _BROKEN or not self._hangs_on_draws(pair)):
                settled.proven.append(Proven(pair.mismatch.kind, pair, pair.mismatch))
            elif pair.mismatch:
                differing.append(pair)
        differing = _most_telling_first(differing)
        self._settle_forwards(differing, settled)
        if self._solution:
            self._settle_backwards(differing, settled)
        settled.proven += [
            Proven(pair.mismatch.kind, pair, pair.mismatch) for pair in self._broken[:5] if pair.mismatch
        ]
        return settled

    def forwards(self, pair: Pair) -> Search:
        def play(scripts: Sequence[Draws], lines: int | None) -> list[Game]:
            return self._fit.seat.play([self._fit.seat.plan(pair.due, script, lines) for script in scripts])

        def pair_of(game: Game, upto: int | None) -> Pair:
            said = self._fit.seat.reader.read(game)
            found = Pair(pair.due, said, self._first(pair.due, said, upto))
            if found.mismatch and found.mismatch.kind in _BROKEN:
                self._broken.append(found)
            return found

        return self._climb("forwards", pair, play, pair_of)

    def backwards(self, pair: Pair) -> Search:
        assert self._solution
        solution, last = self._solution(), self._last_fair_turn(pair)

        def play(scripts: Sequence[Draws], lines: int | None) -> list[Game]:
            typed = pair.due.typed[:last][:lines]
            return solution.play_all(
                Plan(typed, script, args=pair.due.game.plan.args, scored=False) for script in scripts
            )

        def pair_of(game: Game, upto: int | None) -> Pair:
            due = self._rules.reader.read(game)
            return Pair(due, pair.said, self._first(due, pair.said, last if upto is None else min(upto, last)))

        return self._climb("backwards", pair, play, pair_of)

    def _settle_forwards(self, differing: Sequence[Pair], settled: Settled) -> None:
        stuck: Counter[str] = Counter()
        for number, pair in enumerate(differing):
            assert pair.mismatch
            if self.is_spent or len(settled.proven) > 12:
                settled.unsettled += differing[number:][:1] if len(settled.agreed) < 10 else []
                return
            if any(
                each.mismatch.behaviour == pair.mismatch.behaviour and not each.is_about_draws
                for each in settled.proven
            ):
                continue
            search = self.forwards(pair)
            if not (mismatch := search.pair.mismatch):
                settled.agreed.append(search.pair)
                continue
            stuck[mismatch.behaviour] += not search.has_moved and self._fit.score >= _LINED_UP
            if search.is_complete or stuck[mismatch.behaviour] >= _REPEATS_THAT_PROVE + len(settled.agreed):
                settled.proven.append(self._explained(pair, search))
                if sum(each.is_about_draws for each in settled.proven) > 2:
                    return
            else:
                settled.unsettled.append(search.pair)

    def _settle_backwards(self, differing: Sequence[Pair], settled: Settled) -> None:
        """Faults of the rules are known by now, and would only be found again."""
        known = {each.mismatch.topic for each in settled.proven if not each.is_about_draws}
        for pair in (pair for pair in differing if pair.mismatch and pair.mismatch.topic not in known):
            if self._cost["backwards"] > _BUDGET / (4 if known else 1):
                return
            search = self.backwards(pair)
            if (mismatch := search.pair.mismatch) and search.is_complete and mismatch.topic not in known:
                is_drawn = search.alternatives > 1 and mismatch.kind == "wrong-number"
                if (
                    is_drawn
                    or (not known and any(each.due is pair.due for each in settled.agreed))
                    or (not known and not self.forwards(pair).pair.mismatch)
                ):
                    kind = "redrawn" if self._draws_again(search.pair) else "out-of-range"
                    settled.proven.append(Proven(kind, search.pair, mismatch, True, search.games))
                    return
                if not any(each.pair.due is pair.due for each in settled.proven):
                    settled.proven.append(Proven(mismatch.kind, search.pair, mismatch))
                    known.add(mismatch.topic)
            elif mismatch and mismatch.topic not in known:
                settled.unsettled.append(search.pair)

    def _explained(self, pair: Pair, search: Search) -> Proven:
        """The fault of a program that cannot play the solution's game."""
        mismatch = search.pair.mismatch
        assert mismatch
        is_drawn = search.alternatives > 1 and mismatch.kind == "wrong-number" and not self._is_usual(mismatch)
        if mismatch.kind in _BROKEN or (
            self._draws_at_all and self._is_usual(mismatch) and not self._keeps_a_draw(search)
        ):
            return Proven(mismatch.kind, search.pair, mismatch)
        if not is_drawn:
            is_explained = (
                not self.backwards(search.pair).pair.mismatch if self._solution else not self._is_usual(mismatch)
            )
            if not is_explained:
                return Proven(mismatch.kind, search.pair, mismatch)
        kind = (
            "not-random" if not self._draws_at_all else "not-redrawn" if self._keeps_a_draw(search) else "range-short"
        )
        return Proven(kind, search.pair, mismatch, True, search.games)

    def _is_usual(self, mismatch: Mismatch) -> bool:
        """Whether most games that get as far go wrong in this way, which a range that is a little off does not cause."""
        reaching = [
            pair
            for pair in self._pairs
            if any(
                mismatch.topic in topics_of(due, self._rules)
                for due in self._rules.dues(pair.due)[: pair.mismatch.turn + 1 if pair.mismatch else None]
            )
        ]
        failing = sum(pair.mismatch is not None and pair.mismatch.topic == mismatch.topic for pair in reaching)
        is_raw = mismatch.topic.sort == "value" and mismatch.progress[0] == 0
        return failing > 0.8 * len(reaching) > 2 and self._fit.score >= _LINED_UP and not is_raw

    def _hangs_on_draws(self, pair: Pair) -> bool:
        assert pair.mismatch
        return pair.due.draws_before(pair.mismatch.turn + 1) > 0

    def _keeps_a_draw(self, search: Search) -> bool:
        due, said, mismatch = search.pair
        assert mismatch
        upto = mismatch.turn + 1
        rounds = [sum(map(played.drew, range(upto))) for played in (due, said)]
        is_short = said.draws_before(upto) < due.draws_before(upto)
        return (
            is_short
            and search.alternatives <= 1
            and (
                rounds[0] > rounds[1] > 0
                or (mismatch.in_stream and 0 < len(said.game.draws) <= 2 < len(due.game.draws))
            )
        )

    def _draws_again(self, pair: Pair) -> bool:
        assert pair.mismatch
        turns = range(pair.mismatch.turn + 1)
        return sum(map(pair.said.drew, turns)) > sum(map(pair.due.drew, turns)) and any(
            pair.said.drew(turn) and not pair.due.drew(turn) and pair.said.draws_before(turn) for turn in turns
        )

    def _last_fair_turn(self, pair: Pair) -> int:
        """Lines are made for the solution's game. Once the program's takes another course, they may mean anything."""
        comparer = self._fit.comparer
        last = 0
        for last, due, said in comparer.turns(pair.due, pair.said):
            if (due.question is None) != (said.question is None) or comparer.tongue.asks_another(due, said) is not None:
                break
        is_doubtful = pair.due in self._rules.in_doubt and last == len(pair.due.typed)
        return min(last - is_doubtful, len(pair.due.typed))

    def _climb(
        self,
        way: str,
        pair: Pair,
        play: Callable[[Sequence[Draws], int | None], list[Game]],
        pair_of: Callable[[Game, int | None], Pair],
    ) -> Search:
        """Steers a few turns at a time, since a long game is slow to play again and again."""
        start, spent = pair.mismatch, 0
        steered = pair.said if way == "forwards" else pair.due
        script = steered.game.drawn()
        while pair.mismatch:
            upto = pair.mismatch.turn + _TURNS_AHEAD
            weight = 1 + min(upto, len(pair.due.typed)) / 12 + len(pair.due.game.output) / 1500

            def goal(game: Game, upto: int = upto) -> Progress:
                return _progress(pair_of(game, upto), way)

            def some(scripts: Sequence[Draws], upto: int = upto) -> list[Game]:
                return play(scripts, upto)

            values = self._values(pair)
            found = steer(
                some,
                some([script])[0],
                goal,
                values=min(values, _FEW_VALUES) if pair.mismatch.gap else values,
                most_games=self._games_left(way, spent, weight),
            )
            if pair.mismatch.gap and values > _FEW_VALUES and not found.progress.done and not _is_at_an_end(found):
                spent += found.games
                found = steer(some, found.game, goal, values=values, most_games=self._games_left(way, spent, weight))
            spent += found.games
            self._cost[way] += (found.games + 2) * weight
            if not found.progress.done:
                closest = pair_of(found.game, upto)
                assert closest.mismatch
                assert start
                has_moved = (closest.mismatch.turn, closest.mismatch.progress[0]) != (start.turn, start.progress[0])
                is_complete = (found.complete and _can_be_told_apart(closest)) or _is_at_an_end(found)
                return Search(closest, is_complete, has_moved, len(found.alternatives), spent)
            script = (
                *found.game.drawn(),
                *found.game.plan.draws[len(found.game.draws) :],
                *script[len(found.game.plan.draws) :],
            )
            further = pair_of(play([script], None)[0], None)
            if further.mismatch and further.mismatch.turn <= pair.mismatch.turn:
                return Search(further, is_complete=False, has_moved=True)
            pair = further
        return Search(pair, games=spent)

    def _games_left(self, way: str, spent: int, weight: float) -> int:
        return max(int(min(_MOST_FOR_A_GAME, 1.5 * _BUDGET - self._cost[way]) / weight) - spent, 1)

    def _values(self, pair: Pair) -> int:
        """How many things a fraction may be turned into."""
        draws = [*pair.due.game.draws, *pair.said.game.draws]
        if sizes := [draw.outcomes for draw in draws if 0 < draw.outcomes <= 1500]:
            return max(*sizes, 6)
        typed = [int(line) for line in pair.due.typed if line.isdecimal() and len(line) < 5]
        shown = [abs(value) for turn in pair.due.turns for value in turn.values if isinstance(value, int)]
        return min(max([12, *typed, *shown, 100 * (len(pair.due.game.draws) < 3)]), 1200 if typed else 100)


def _progress(pair: Pair, way: str) -> Progress:
    due, said, mismatch = pair
    if mismatch is None:
        return Progress(done=said.game.end is not End.SKIPPED)
    steered, sentence = (said, mismatch.said) if way == "forwards" else (due, mismatch.due)
    at = steered.start(mismatch.turn + 1)
    if mismatch.in_stream and sentence and mismatch.said_value and mismatch.due_value:
        at = steered.start(mismatch.turn) + sentence.end
    other = due if way == "forwards" else said
    first = other.draws_before(mismatch.turn)
    hints = (
        other.game.drawn(first + 2)[first:]
        if other.drew(mismatch.turn) and len(other.game.draws) >= first + 2
        else other.game.drawn()[-1:]
    )
    shown = (
        mismatch.kind,
        (mismatch.said_value if way == "forwards" else mismatch.due_value) or (sentence and sentence.line),
    )
    return Progress(False, (mismatch.turn, *mismatch.progress), at, shown, mismatch.gap, hints)


def _can_be_told_apart(pair: Pair) -> bool:
    """Many draws that show only as a total, and that the two make in different ways, are more than a search can try."""
    assert pair.mismatch
    made = [played.game.draws[: played.draws_before(pair.mismatch.turn + 1)] for played in (pair.due, pair.said)]
    unseen = max(Counter(draw.at for draw in draws if draw.outcomes < 20).most_common(1)[0][1] if any(draw.outcomes < 20 for draw in draws) else 0 for draws in made)
    is_dealt = any(shuffles([draw.outcomes for draw in draws]) for draws in made)
    are_alike = len(made[0]) == len(made[1]) or {draw.outcomes for draw in made[0]} == {draw.outcomes for draw in made[1]}
    return unseen <= 3 or is_dealt or are_alike or not made[1] or len(pair.due.typed) > 3


def _is_at_an_end(found: Steered) -> bool:
    """Whether a number follows a draw, and comes nearest to the one wanted where the draw can go no further."""
    ends = (LOWEST_DRAW, HIGHEST_DRAW)
    latest = [
        value for value, draw in zip(found.game.drawn(), found.game.draws, strict=True) if draw.at <= found.progress.at
    ]
    is_outermost = any(min(abs(value - end) for end in ends) < 0.002 for value in latest[-4:])
    return bool(found.progress.gap) and len(found.alternatives) > _FEW_VALUES and is_outermost


def _most_telling_first(pairs: Sequence[Pair]) -> list[Pair]:
    """Short games, and those with draws at the ends of their ranges. Each way of differing comes early."""
    seen: Counter[object] = Counter()

    def places() -> Iterator[tuple[int, int]]:
        for number, pair in enumerate(pairs):
            assert pair.mismatch
            ends = frozenset({LOWEST_DRAW, HIGHEST_DRAW}.intersection(pair.due.game.plan.draws))
            key = (
                pair.mismatch.behaviour,
                ends,
                pair.due.typed[:1] if ends and len(pair.due.typed[:1]) and len(pair.due.typed[0]) == 1 else (),
            )
            seen[key] += 1
            yield seen[key] - bool(ends), number

    return [pairs[number] for _, number in sorted(places())]
