"""Plays a game that asks for one of a few keys on every turn, whatever else the program asks.

    keyboard = Keyboard(program, keys=["H", "S"], move_words=["hit", "stand"], shows_state=lambda turn: "Total" in turn)
    for game in keyboard.play_all(Plan(("H", "H", "S"), seed=seed) for seed in range(20)):
        ...  # game.turns[n] is what it printed after n moves

It learns the program's own prompt for a move. Any other question is no part of the game: `dialogue` answers it and
folds it away, so each game comes back with one read for each move.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, groupby, pairwise, takewhile

from grader.judge.chance import Draws, noise
from grader.judge.dialogue import Dialogue, openings
from grader.judge.folding import Folded, fold
from grader.judge.meaning import sounds_like_refusal
from grader.judge.prompts import (
    go_on_answers,
    is_yes_or_no,
    named_answers,
    offers_another_game,
    only_waits,
    prompt_of,
    question_in,
    question_start,
    side_answers,
    stop_answers,
)
from grader.judge.reading import Template, has_word, numbers_in, read_lines
from grader.plan import Plan
from grader.play.game import End, Game
from grader.play.program import Program

_MOST_READS_IN_A_MOVE = 5
_MOST_IN_A_ROW = 8
_TRIALS = 3
_TRIAL_DRAWS = 8
_ASKS_AGAIN = ("try again", "wrong")
_ASKS_TO_GO_ON = ("continue", "keep", "carry on", "go on", "give up")


class Keyboard:
    """`move_words` may stand in a prompt for a move. `shows_state` tells a turn that shows how the game stands.

    game = Keyboard(program, "UDLR", ["direction"], lambda turn: "Distance" in turn).play_all([Plan(("U", "L"))])[0]
    """

    def __init__(
        self, program: Program, keys: Sequence[str], move_words: Sequence[str], shows_state: Callable[[str], bool]
    ) -> None:
        self._program, self._keys, self._move_words, self._shows_state = program, keys, move_words, shows_state
        self.repeats: dict[str, int] = {}
        """The keys that have to be typed several times for one move, as when each `if` reads, and how often."""
        self.opening = self._opening(self._has_begun)
        asking = self._trial(0)
        if (prompt := self._later_prompt(asking)) is not None:
            self.opening = self._opening(lambda game: prompt_of(game.turns[-1]) == prompt)
            asking = self._trial(0)
        first, *later = asking or [""]
        self._prompts = {*map(prompt_of, asking[:1]), *_insisted_on(asking)}
        self._state_lines = {line.template for line in read_lines(first) if line.numbers}
        is_plain = self._prompts.issuperset(map(prompt_of, later[:1]))
        self._every_move = None if is_plain else self._asked_after_a_move()
        self._dialogue = Dialogue(program, self.opening, cache(self._answers), most_in_a_row=_MOST_IN_A_ROW)
        shown = [shows_state(turn) for turn in (first, *later) if not self._answers(turn)]
        if shown[:1] == [True] and (False, True) in pairwise(shown):
            self.repeats = {key: times for key in keys if (times := self._reads_for(key)) > 1}

    def play_all(self, plans: Iterable[Plan]) -> list[Game]:
        """Each plan's `inputs` are the moves. A game is over once the program offers another."""
        if self.repeats:
            return list(map(self._play_repeating, plans))
        return list(map(self._first_game, self._dialogue.play_all(plans)))

    def _play_repeating(self, plan: Plan) -> Game:
        times = [self.repeats.get(key, 1) for key in plan.inputs]
        typed = tuple(key for key, count in zip(plan.inputs, times, strict=True) for _ in range(count))
        game = self._first_game(self._dialogue.play(replace(plan, inputs=typed)))
        return fold(game, set(range(len(game.reads))) - {0, *accumulate(times)}, keep_questions=True)

    def _first_game(self, game: Game) -> Game:
        """What follows the ending costs nothing, even where no answer of ours gets the program to stop."""
        if not isinstance(game, Folded):
            return game
        later = game.asides[len(self.opening) :]
        last_move = game.reads[-1].at if game.reads else 0
        offer = next((aside for aside in later if offers_another_game(aside.question)), None)
        if offer and (game.end is End.WAITING or last_move > offer.at):  # "Press Enter to play again"
            return _cut(game, offer.at)
        closing = [aside for aside in later if aside.at > last_move]
        if closing and game.end is End.WAITING and self._answers(game.real.turns[-1]):
            return _cut(game, closing[0].at)
        if closing and game.end is End.CRASHED and not side_answers(closing[-1].question):  # we only guessed
            self._program.broken_games[:] = [each for each in self._program.broken_games if each is not game.real]
            return _cut(game, closing[0].at)
        return game

    def _opening(self, has_begun: Callable[[Game], bool]) -> tuple[str, ...]:
        begun, _ = openings(
            lambda answers: self._program.play(Plan(answers, _trial_draws(0), scored=False)),
            lambda game: has_begun(game) or (game.end is not End.WAITING and self._shows_state(game.turns[-1])),
            lambda game, found: takewhile(lambda _: not found, go_on_answers(game.turns[-1])),
        )
        return begun[0].plan.inputs if begun else ()

    def _has_begun(self, game: Game) -> bool:
        turn = game.turns[-1]
        question = question_in(turn)
        if game.end is not End.WAITING or only_waits(question) or is_yes_or_no(question):
            return False
        if self._names_the_moves(question):
            return True
        shows_state = self._shows_state(turn) or bool(game.draws and numbers_in(turn))
        signs = shows_state, has_word(question, self._move_words)
        return all(signs) if side_answers(turn) or len(named_answers(question)) > 1 else any(signs)

    def _trial(self, number: int) -> list[str]:
        """The turns that ended in a question, from the first move on, when keys are typed blindly."""
        moves = [key for key in self._keys for _ in range(_MOST_READS_IN_A_MOVE - 1)]
        game = self._program.play(Plan((*self.opening, *moves), _trial_draws(number), number, scored=False))
        return game.turns[len(self.opening) : len(game.reads)]

    def _later_prompt(self, asking: Sequence[str]) -> Template | None:
        """The question that keeps coming, if the one at which the game seemed to begin never comes back."""
        if not asking or prompt_of(asking[0]) in map(prompt_of, asking[1:]):
            return None
        if self._sounds_like_prompt(asking[0]) and not side_answers(asking[0]):  # "Your first move:"
            return None
        return next(iter(_insisted_on([turn for turn in asking if numbers_in(turn)])), None)

    def _asked_after_a_move(self) -> Template | None:
        """A question that follows most first moves is asked in the middle of the game, and not after it."""
        asked = Counter(prompt_of(turn) for number in range(_TRIALS) for turn in self._trial(number)[1:2])
        return next((question for question, times in asked.items() if 2 * times > _TRIALS), None)

    def _answers(self, turn: str) -> Sequence[str]:
        if not self._prompts or prompt_of(turn) in self._prompts:
            return ()
        question = question_in(turn)
        answers = side_answers(turn) if only_waits(question) or not self._names_the_moves(question) else ()
        shows_state = any(line.template in self._state_lines for line in read_lines(turn))
        is_refusal = sounds_like_refusal(turn.lower()) or has_word(turn, _ASKS_AGAIN)
        if not answers and (is_refusal or shows_state or self._sounds_like_prompt(turn)):
            return ()
        says_no_more = all(line.template in self._state_lines for line in read_lines(turn[: question_start(turn)]))
        is_midway = prompt_of(turn) == self._every_move or (says_no_more and has_word(question, _ASKS_TO_GO_ON))
        return go_on_answers(turn) if is_midway else stop_answers(turn)

    def _sounds_like_prompt(self, turn: str) -> bool:
        question = question_in(turn)
        is_statement = question.endswith((".", "!"))
        return self._names_the_moves(question) or (has_word(question, self._move_words) and not is_statement)

    def _names_the_moves(self, question: str) -> bool:
        named = (sum(has_word(question, [word]) for word in words) for words in (self._keys, self._move_words))
        return max(named) >= len(self._keys)

    def _reads_for(self, key: str) -> int:
        plans = (Plan((key,) * _MOST_READS_IN_A_MOVE, _trial_draws(n), n, scored=False) for n in range(_TRIALS))
        counts = Counter(
            next((count for count, turn in enumerate(game.turns) if count and self._shows_state(turn)), 1)
            for game in self._dialogue.play_all(plans)
            if len(game.reads) > 1
        )
        return min(counts, default=1)


def _trial_draws(number: int) -> Draws:
    """Not left to `--seed`, which now and then would end the trial before its first move."""
    return noise(number, _TRIAL_DRAWS)


def _insisted_on(asking: Sequence[str]) -> list[Template]:
    """The questions that came three times running, and do not look like side questions."""
    runs = groupby(prompt_of(turn) if not side_answers(turn) else None for turn in asking)
    return [question for question, run in runs if question is not None and len(list(run)) > 2]


def _cut(game: Game, at: int) -> Game:
    reads, draws = [read for read in game.reads if read.at <= at], [draw for draw in game.draws if draw.at <= at]
    return replace(game, output=game.output[:at], reads=reads, draws=draws, end=End.FINISHED, error=None)
