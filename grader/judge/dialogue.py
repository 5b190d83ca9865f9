"""Gets past the questions that are no part of a program's game: before it, in the middle of it and after it.

    dialogue = Dialogue(program, opening_answers(program, lambda turn: "guess" in turn.lower()))
    for game in dialogue.play_all(Plan(("50", "25"), seed=seed) for seed in range(20)):
        ...

A plan holds only the game's own lines. The name is given, Enter is pressed and "Play again?" is declined wherever
they are asked for, and each game comes back without them. `prompts` says what to answer, and `folding` takes them out.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from grader.judge.folding import fold
from grader.judge.prompts import go_on_answers, question_in, side_answers
from grader.judge.reading import numbers_in, read_line
from grader.plan import Plan
from grader.play.game import End, Game
from grader.play.program import Program

Answers = Callable[[str], Sequence[str]]
"""Given a turn, the answers to try if it ends in a side question, and none if the question is the game's own."""

_MOST_QUESTIONS = 5
_MOST_TRIES = 40
_TRIAL_BYTES = 200_000


def opening_answers(program: Program, game_has_begun: Callable[[str], bool]) -> tuple[str, ...]:
    """The lines that get past a program's own questions, to the first turn that `game_has_begun` accepts.

    An answer is dropped for the next if the program asks again, quits or crashes.

        opening = opening_answers(program, lambda turn: has_word(turn, ["guess"]))  # ("Robin", "easy")
    """
    waiting: list[tuple[str, ...]] = [()]
    played_out: tuple[str, ...] = ()
    for _ in range(_MOST_TRIES):
        if not waiting:
            break
        answers = waiting.pop()
        game = program.play(Plan(answers, scored=False, cut_after=_TRIAL_BYTES))
        if len(game.reads) < len(answers) or (answers and was_refused(game)):
            continue
        if game_has_begun(game.turns[-1]):
            return answers
        if game.end is End.FINISHED and len(answers) > 1:
            played_out = played_out or answers
        if game.end is End.WAITING and len(answers) < _MOST_QUESTIONS:
            waiting += [(*answers, answer) for answer in reversed(go_on_answers(game.turns[-1]))]
    return played_out


def was_refused(game: Game) -> bool:
    """Whether the last typed line only brought the same question back, with nothing drawn and no number shown.

    >>> was_refused(game_of("Easy or hard? «1»\\nPardon?\\nEasy or hard? ", End.WAITING))
    True
    """
    if game.end is not End.WAITING or not game.reads or len(game.draws) > game.reads[-1].draws_before:
        return False
    before, after = game.turns[-2:]
    question = question_in(after)
    if read_line(question).template != read_line(question_in(before)).template:
        return False
    return set(numbers_in(after)) <= set(numbers_in(f"{question_in(before)} {game.reads[-1].text}"))


class Dialogue:
    """Plays a program's games with its side questions answered and folded away. It plays as a `Program` does.

    `opening` is typed first. `answers` tells later side questions from the game's own, by default from their looks:

        def answers(turn):
            return () if "hit or stand" in turn.lower() else side_answers(turn)

        game = Dialogue(program, answers=answers).play(Plan(("hit", "stand")))
    """

    def __init__(self, program: Program, opening: Sequence[str] = (), answers: Answers = side_answers) -> None:
        self.program = program
        self.opening = tuple(opening)
        self._answers = answers

    def play(self, plan: Plan) -> Game:
        return self.play_all([plan])[0]

    def play_all(self, plans: Iterable[Plan]) -> list[Game]:
        """Lines are typed ahead, which is fast. A game in which one met a side question is played again."""
        typed_ahead = [replace(plan, inputs=(*self.opening, *plan.inputs)) for plan in plans]
        games = self.program.play_all(typed_ahead)
        return [self._mended(plan, game) for plan, game in zip(typed_ahead, games, strict=True)]

    def _mended(self, plan: Plan, game: Game) -> Game:
        asides = set(range(min(len(self.opening), len(game.reads))))
        questions = range(len(self.opening), len(game.reads) + (game.end is End.WAITING))
        first = next((index for index in questions if self._answers(game.turns[index])), None)
        if first is None:
            return fold(game, asides)
        if game.broke:  # on a line that was not meant for that question
            self.program.broken_games[:] = [other for other in self.program.broken_games if other is not game]
        own_lines = iter(plan.inputs[first:])
        refusals = 0

        def reply(so_far: Game) -> str | None:
            nonlocal refusals
            index = len(so_far.reads)
            if not (answers := self._answers(so_far.turns[-1])):
                return next(own_lines, None)
            is_refused = len(answers) > 1 and index - 1 in asides and was_refused(so_far)
            refusals = refusals + 1 if is_refused else 0
            if refusals >= len(answers):
                return None
            asides.add(index)
            return answers[refusals]

        game = self.program.play(replace(plan, inputs=plan.inputs[:first]), reply)
        return fold(game, {index for index in asides if index < len(game.reads)})
