"""Gets past the questions that are no part of a program's game: before it, in the middle of it and after it.

    dialogue = Dialogue(program, opening_answers(program, lambda turn: "guess" in turn.lower()))
    for game in dialogue.play_all(Plan(("50", "25"), seed=seed) for seed in range(20)):
        ...

A plan holds only the game's own lines. The name is given, Enter is pressed and "Play again?" is declined wherever
they are asked for, and each game comes back without them. `prompts` says what to answer, and `folding` takes them out.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from grader.judge.folding import fold
from grader.judge.prompts import go_on_answers, only_waits, question_in, side_answers
from grader.judge.reading import numbers_in, read_line
from grader.plan import Plan
from grader.play.game import End, Game
from grader.play.program import Program

Answers = Callable[[str], Sequence[str]]
"""Given a turn, the answers to try if it ends in a side question, and none if the question is the game's own."""

_MOST_QUESTIONS = 6
_MOST_TRIES = 40
_TRIAL_BYTES = 200_000
_REPEATS_BEFORE_TYPING_AHEAD = 4
_MOST_LINES = 2500
_OBJECTION = re.compile(
    r"(?i)\A\W*[^\n]{0,40}?(invalid|not (a |an )?(valid|option|choice)|unrecogni|try again|n.t understand"
    r"|(unknown|wrong) (choice|option|input|answer|key|letter|number))|\A\W*(unknown|wrong|error)"
)


def opening_answers(program: Program, game_has_begun: Callable[[str], bool]) -> tuple[str, ...]:
    """The lines that get past a program's own questions, to the first turn that `game_has_begun` accepts.

    An answer is dropped for the next if the program asks again, quits or crashes.

        opening = opening_answers(program, lambda turn: has_word(turn, ["guess"]))  # ("Robin", "easy")
    """
    begun, ended = openings(
        lambda answers: program.play(Plan(answers, scored=False, cut_after=_TRIAL_BYTES)),
        lambda game: game_has_begun(game.turns[-1]),
        lambda game, found: takewhile(lambda _: not found, go_on_answers(game.turns[-1])),
    )
    played_out = [game for game in ended if game.end is End.FINISHED and len(game.reads) > 1]
    return next((game.plan.inputs for game in (*begun, *played_out)), ())


def openings(
    play: Callable[[tuple[str, ...]], Game],
    has_begun: Callable[[Game], bool],
    answers: Callable[[Game, Sequence[Game]], Iterable[str]],
    most_tries: int = _MOST_TRIES,
) -> tuple[list[Game], list[Game]]:
    """The games that some answers began, and those that they ended first. It is for a menu of several games.

    `answers` gets a game that waits at a question, and the growing list of games that its answers have begun.

        begun, ended = openings(play, has_begun, lambda game, found: named_answers(game.turns[-1]))
    """
    ended: list[Game] = []
    tries = iter(range(most_tries))

    def begun_by(typed: tuple[str, ...]) -> list[Game]:
        if next(tries, None) is None:
            return []
        game = play(typed)
        if len(game.reads) < len(typed) or (was_refused(game) and not only_waits(game.turns[-1])):
            return []
        if has_begun(game):
            return [game]
        found: list[Game] = []
        if typed and _objects(game):
            return found
        if game.end is not End.WAITING:
            ended.append(game)
        elif len(typed) < _MOST_QUESTIONS:
            for answer in answers(game, found):
                found += begun_by((*typed, answer))
        return found

    return begun_by(()), ended


def _objects(game: Game) -> bool:
    """Whether the program calls the last typed line wrong, or crashed on reading it."""
    if not game.error:
        return bool(_OBJECTION.search(game.turns[-1]))
    answer, message = game.reads[-1].text.lower(), game.error.message.lower()
    is_quoted = any(f"{quote}{answer}{quote}" in message for quote in "'\"")
    return not answer or is_quoted or "Mismatch" in game.error.kind or "unpack" in message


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

    With `keep_questions` only the reads are folded away, and the questions stay as lines of output.
    After `most_in_a_row` side questions with none of the game's own between them, the game is left waiting.
    """

    def __init__(
        self,
        program: Program,
        opening: Sequence[str] = (),
        answers: Answers = side_answers,
        *,
        keep_questions: bool = False,
        most_in_a_row: int = _MOST_LINES,
    ) -> None:
        self.program = program
        self.opening = tuple(opening)
        self._answers = answers
        self._keep_questions = keep_questions
        self._most_in_a_row = most_in_a_row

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
            return fold(game, asides, keep_questions=self._keep_questions)
        if game.broke:  # on a line that was not meant for that question
            self.program.broken_games[:] = [other for other in self.program.broken_games if other is not game]
        own_lines = iter(plan.inputs[first:])
        refusals = 0

        def keeps_asking(so_far: Game) -> bool:
            """Whether the plan's lines are used up, and one answer has served again and again since."""
            late = so_far.reads[-_REPEATS_BEFORE_TYPING_AHEAD:]
            is_steady = len(late) == _REPEATS_BEFORE_TYPING_AHEAD and {read.text for read in late} == {late[0].text}
            are_asides = asides.issuperset(range(len(so_far.reads) - len(late), len(so_far.reads)))
            is_over = len(so_far.reads) - len(asides) >= len(plan.inputs) - len(self.opening)
            return is_steady and are_asides and is_over and self._is_answer(late[0].text, so_far.turns[-1])

        def reply(so_far: Game) -> str | None:
            nonlocal refusals
            index = len(so_far.reads)
            if not (answers := self._answers(so_far.turns[-1])):
                return next(own_lines, None)
            is_refused = len(answers) > 1 and index - 1 in asides and was_refused(so_far)
            refusals = refusals + 1 if is_refused else 0
            is_enough = asides.issuperset(range(index - 1, index - 1 - self._most_in_a_row, -1))
            if refusals >= len(answers) or is_enough or keeps_asking(so_far):
                return None
            asides.add(index)
            return answers[refusals]

        game = self.program.play(replace(plan, inputs=plan.inputs[:first]), reply)
        while game.end is End.WAITING and len(game.reads) < self._most_in_a_row and keeps_asking(game):
            typed_ahead, is_whole = self._typed_ahead(game)
            asides.update(range(len(game.reads), len(typed_ahead.plan.inputs)))
            game = typed_ahead if is_whole else self.program.play(typed_ahead.plan, reply)
        return fold(game, {index for index in asides if index < len(game.reads)}, keep_questions=self._keep_questions)

    def _typed_ahead(self, game: Game) -> tuple[Game, bool]:
        """The game with its last answer typed on and on, which saves a round trip for each.

        Its plan has only the lines that met their question. Unless the game is whole, it has to be played again.
        """
        answer, answered = game.reads[-1].text, len(game.reads)
        lines = (*game.plan.inputs, *[answer] * (self._most_in_a_row - answered))
        trial = self.program.play(replace(game.plan, inputs=lines, scored=False))
        later = range(answered + 1, len(trial.reads))
        fitting = next((index for index in later if not self._is_answer(answer, trial.turns[index])), later.stop)
        plan = replace(game.plan, inputs=lines[: max(fitting, later.start)])
        return replace(trial, plan=plan), len(plan.inputs) == len(trial.reads) and not trial.broke

    def _is_answer(self, answer: str, turn: str) -> bool:
        return answer in self._answers(turn)[:1]
