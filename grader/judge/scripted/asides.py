"""Tells a program's side questions from the game's own, so that `dialogue` can answer them.

A question that a transcript asks is the game's. Any other is first taken by its looks, but "Your name?" may be either.
So where a game goes wrong, it is played under other *readings*, and one that does better is kept.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from grader.judge.dialogue import Dialogue
from grader.judge.folding import Folded, game_of, unfold
from grader.judge.prompts import go_on_answers, is_yes_or_no, offers_another_game, prompt_of, side_answers, stop_answers
from grader.judge.reading import Template
from grader.play.game import End, Game
from grader.play.program import Program
from grader.spec.model import Spec

_MOST_READINGS = 12
_MOST_IN_A_ROW = 40


class Role(Enum):
    OWN = "own"
    ASIDE = "aside"
    """It is answered as it looks, so another game is declined."""
    GO_ON = "go on"
    """It gets whatever lets the game go on."""


class Reading(NamedTuple):
    roles: frozenset[tuple[Template, Role]] = frozenset()
    by_looks: bool = True
    """Whether a question with no role may be a side question."""

    def with_role(self, question: Template, role: Role) -> "Reading":
        return self._replace(roles=frozenset((dict(self.roles) | {question: role}).items()))


class Asides:
    def __init__(self, program: Program, spec: Spec) -> None:
        self._program = program
        self._own = {prompt_of(turn) for each in spec.scenarios for turn in game_of(each.transcript).turns[:-1]}
        self.reading = Reading()

    def dialogue(self, reading: Reading) -> Dialogue:
        def answers(turn: str) -> Sequence[str]:
            role = self._role(turn, reading)
            return () if role is Role.OWN else go_on_answers(turn) if role is Role.GO_ON else side_answers(turn)

        return Dialogue(self._program, answers=answers, most_in_a_row=_MOST_IN_A_ROW)

    def keep(self, reading: Reading, game: Game) -> None:
        """The game went as it should, so the questions that took its lines are the game's own for good."""
        self.reading = reading
        self._own.update(map(prompt_of, game.turns[:-1]))

    def other_readings(self, game: Game, play: Callable[[Reading], Game]) -> Iterator[Reading]:
        """Those under which the game goes otherwise, the nearest to the present one first."""
        tried, seen = {self.reading}, {_course(game)}
        queue = [self.reading._replace(by_looks=False)] * isinstance(game, Folded)
        queue += self._neighbours(self.reading, game)
        while queue and len(tried) <= _MOST_READINGS:
            if (reading := queue.pop(0)) in tried:
                continue
            tried.add(reading)
            other = play(reading)
            if _course(other) not in seen and not starts_afresh(other):
                seen.add(_course(other))
                queue += self._neighbours(reading, other)
                yield reading

    def _role(self, turn: str, reading: Reading) -> Role:
        question = prompt_of(turn)
        if question in self._own:
            return Role.OWN
        return dict(reading.roles).get(question, Role.ASIDE if reading.by_looks and side_answers(turn) else Role.OWN)

    def _neighbours(self, reading: Reading, game: Game) -> Iterator[Reading]:
        real = unfold(game)[0]
        turns = real.turns[: len(real.reads) + (real.end is End.WAITING)]
        questions = list(map(prompt_of, turns))
        first_move = next((at for at, turn in enumerate(turns) if self._role(turn, reading) is Role.OWN), None)
        for at, (question, turn) in enumerate(zip(questions, turns, strict=True)):
            if question in self._own or questions.index(question) < at:
                continue
            roles = [Role.OWN, Role.ASIDE] if side_answers(turn) else []
            # One that looks like nothing is an aside only if it is asked once, before the game.
            if offers_another_game(turn) or (at == first_move and not roles and questions.count(question) == 1):
                roles.append(Role.GO_ON)
            yield from (reading.with_role(question, role) for role in roles if role is not self._role(turn, reading))


def starts_afresh(game: Game) -> bool:
    """Whether an offer to play again was taken up with new draws. That is a second game, and not more of the first."""
    if not isinstance(game, Folded):
        return False
    offers = [aside for aside in game.asides if offers_another_game(aside.question)]
    return any(
        aside.real_end == draw.at and any(read.at >= aside.at for read in game.reads)
        for aside in offers
        for draw in game.real.draws
    )


def answers_amiss(game: Game) -> bool:
    """Whether a line of the scenario went to a yes-or-no question that it cannot have been meant for."""
    return any(
        (offers_another_game(turn) or is_yes_or_no(turn)) and read.text not in go_on_answers(turn) + stop_answers(turn)
        for turn, read in zip(game.turns, game.reads, strict=False)
    )


def ends_on_an_aside(game: Game) -> bool:
    """Whether the last line typed was an answer that the grader made up."""
    return isinstance(game, Folded) and (not game.reads or game.asides[-1].at > game.reads[-1].at)


def _course(game: Game) -> tuple[object, ...]:
    return game.end, *game.turns, *(read.text for read in unfold(game)[0].reads)
