"""Plays the solution's games on a student's program, past the questions that are the program's own.

Whether a question is the program's own is first judged by its looks. `fitting` then tries the other roles, since
"Go on?" in the middle of a game and "Play again?" after it may look just alike.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache

from grader.judge import prompts
from grader.judge.knobs import Draws
from grader.judge.solution.ending import EndingDialogue
from grader.judge.solution.layouts import Layout
from grader.judge.solution.rules import Rules
from grader.judge.solution.sentences import Frame, Played, Reader
from grader.plan import Plan
from grader.play.draws import all_within_bounds
from grader.play.game import Game
from grader.play.program import Program

_MOST_ADAPTIONS = 12
_MOST_IN_A_ROW = 60
_MOST_ON_TRIAL = 8
"""A game's own question that is tried as a side question would be answered for ever."""


class Role(Enum):
    GAME = "one of the game's questions"
    PASS = "answered, to go on"
    STOP = "declined, to end"


class Seat:
    def __init__(
        self, program: Program, reader: Reader, rules: Rules, roles: Mapping[Frame, Role], by_looks: bool
    ) -> None:
        self.program, self.reader, self.roles, self.by_looks = program, reader, roles, by_looks
        self._rules = rules
        self.met: dict[Frame, str] = {}
        """A turn that ends in each question that the program has asked."""
        self._looks = {_look(turn.text) for turn in rules.questions.values()}
        most_in_a_row = _MOST_ON_TRIAL if roles else _MOST_IN_A_ROW
        self._dialogue = EndingDialogue(
            program, answers=lru_cache(maxsize=4096)(self._answers), most_in_a_row=most_in_a_row
        )
        self.spellings: dict[str, str] = {}
        """The program's own words for yes and no."""

    def with_role(self, question: Frame, role: Role) -> "Seat":
        seat = Seat(self.program, self.reader, self._rules, {**self.roles, question: role}, self.by_looks)
        seat.spellings = self.spellings
        return seat

    def role_of(self, question: Frame, turn: str) -> Role:
        if question in self.roles:
            return self.roles[question]
        look = _look(turn)
        is_the_solutions = look in self._looks or (look == "yes or no" and "again" in self._looks)
        if look == "wait" and question not in self._rules.questions:
            return Role.STOP if prompts.offers_another_game(turn) else Role.PASS
        if not self.by_looks or not look or is_the_solutions or question in self._rules.questions:
            return Role.GAME
        return Role.STOP if look == "again" else Role.PASS

    def plan(self, due: Played, draws: Draws, lines: int | None = None) -> Plan:
        typed = due.typed[:lines]
        if self.spellings:
            asked = zip(typed, due.turns, strict=False)
            typed = tuple(
                self.spellings.get(line, line) if prompts.is_yes_or_no(turn.text) else line for line, turn in asked
            )
        return Plan(typed, draws, seed=len(due.game.output), args=due.game.plan.args)

    def play(self, plans: Sequence[Plan]) -> list[Game]:
        with self.breakage_disregarded():
            return self._dialogue.play_all(plans)

    @contextmanager
    def breakage_disregarded(self) -> Iterator[None]:
        """A line that makes it crash may have been meant for another question. Only `comparing` can tell."""
        known = len(self.program.broken_games)
        yield
        del self.program.broken_games[known:]

    def follow(self, games: Sequence[Played], layout: Layout) -> list[Played]:
        """The program's games with the lines of these, and the draws that the layout makes of theirs."""
        drawn = [list(zip(due.game.plan.draws, due.sizes, strict=True)) for due in games]
        played: list[Game | None] = [None] * len(games)
        for _ in range(_MOST_ADAPTIONS if layout.adapts else 1):
            theirs = [[draw.outcomes for draw in game.draws] if game else [] for game in played]
            scripts = [tuple(all_within_bounds(layout.arrange(*each))) for each in zip(drawn, theirs, strict=True)]
            changed = [at for at, game in enumerate(played) if not game or not _plays_as(scripts[at], game)]
            for at, game in zip(changed, self.play([self.plan(games[at], scripts[at]) for at in changed]), strict=True):
                played[at] = game
        return [self.reader.read(game) for game in played if game]

    def _answers(self, turn: str) -> Sequence[str]:
        question = self.reader.turn(turn, waits=True).question or ()
        self.met.setdefault(question, turn)
        role = self.role_of(question, turn)
        if role is Role.GAME:
            return ()
        return prompts.stop_answers(turn) if role is Role.STOP else prompts.go_on_answers(turn)


def _look(turn: str) -> str:
    if prompts.only_waits(turn):
        return "wait"
    if prompts.offers_another_game(turn):
        return "again"
    if prompts.is_yes_or_no(turn):
        return "yes or no"
    answers = prompts.side_answers(turn)
    return "" if not answers else "name" if answers[0] == prompts.NAME else "setting"


def _plays_as(script: Draws, game: Game) -> bool:
    count = min(len(game.draws), len(script))
    return game.plan.draws[:count] == script[:count]
