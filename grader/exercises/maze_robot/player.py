"""Plays one of a program's robots for so many frames, and keeps its walks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from grader.api import (
    Dialogue,
    End,
    Game,
    Plan,
    Program,
    decline,
    fold,
    last_line,
    offers_another_game,
    question_in,
    read_line,
    side_answers,
)
from grader.exercises.maze_robot.menu import answers_to
from grader.exercises.maze_robot.reader import Reader
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Ending, Walk

_MOST_BYTES = 6_000_000
"""Below the engine's limit on output, so that a long walk is cut and never called a hang."""
_FIRST_GAMES = (30, 30, 14, 14, 14, 14)
_FEWEST_FRAMES = 8
_MOST_QUESTIONS = 6


class Player:
    def __init__(self, program: Program, rules: Rules, plan: Plan, reader: Reader | None = None) -> None:
        """Without a `reader` it plays a few games, from which it learns to read the program.

        `plan` has the answers to the menu, and says whether seeds are kept, games scored and calls watched.
        """
        self._rules = rules
        self._dialogue = Dialogue(program, plan.inputs, self._answers, keep_questions=True)
        self._plan = replace(plan, inputs=(), watch=0)
        self._seeds = count(1)
        self._greeting_bytes, self._frame_bytes = 0.0, float(rules.frame_bytes)
        self._questions: set[tuple[str, ...]] = set()
        """Those that are asked in the middle of a game."""
        self._has_rambled = False
        self.walks: list[Walk] = []
        self.reader = reader or self._learn_to_read(plan.watch)

    def plan(self, frames: int, draws: tuple[float, ...] = (), watch: int = 0) -> Plan:
        cut_after = min(int(self._greeting_bytes + (frames + 2) * self._frame_bytes), _MOST_BYTES)
        return replace(self._plan, draws=draws, seed=next(self._seeds), cut_after=cut_after, watch=watch)

    def play(self, plans: Sequence[Plan]) -> list[Walk]:
        walks = [self._read(game) for game in self._dialogue.play_all(plans)]
        while any(map(self._learn_question, walks)):
            walks = [self._read(game) for game in self._dialogue.play_all(plans)]
        return self._keep(walks)

    def decline(self, walk: Walk) -> Walk:
        """The same game with no as the answer to its last question."""
        inputs = (*walk.game.plan.inputs, decline(walk.gaps[-1]))
        cut_after = self.plan(len(walk.frames) + 10).cut_after
        plan = replace(walk.game.plan, inputs=inputs, cut_after=cut_after, scored=False)
        game = self._dialogue.program.play(plan)
        return self._read(fold(game, range(len(game.reads)), keep_questions=True))

    def learn_again(self) -> bool:
        """A blank row or column at the maze's edge shows only once the robot has stood in it."""
        old = self.reader.layout
        all_fit = all(grid.uneven_row is None for walk in self.walks for grid in walk.grids)
        if all_fit and old.height >= self._rules.rows and old.width >= self._rules.columns:
            return False
        games = [walk.game for walk in self.walks]
        self.reader = Reader(games, self._rules, is_complete=True)
        self.walks = [self._read(game) for game in games]
        return replace(self.reader.layout, usual=old.usual) != old

    def _learn_to_read(self, watch: int) -> Reader:
        for attempt in range(4):
            plans = [self.plan(frames) for frames in _FIRST_GAMES]
            games = self._dialogue.play_all([replace(plans[0], watch=watch), *plans[1:]])
            self.reader = Reader(games, self._rules)
            walks = [self._read(game) for game in games]
            short = [walk for walk in walks if walk.game.end is End.CUT and len(walk.frames) < _FEWEST_FRAMES]
            if any(walk.frames or not attempt for walk in short):
                self._frame_bytes *= 5
            elif not any(map(self._learn_question, walks)):
                break
        self._keep(walks)
        return self.reader

    def _keep(self, walks: list[Walk]) -> list[Walk]:
        for index, walk in enumerate(walks):
            if walk.game.end is not End.CUT or not walk.game.plan.cut_after:
                continue
            if len(walk.gaps[-1]) > 6 * self._frame_bytes and not self._has_rambled:
                # It prints on without frames. Only the engine's limits can tell whether that ever ends.
                self._has_rambled = True
                walks[index] = self._read(self._dialogue.play(replace(walk.game.plan, inputs=(), cut_after=None)))
            elif len(walk.frames) >= _FEWEST_FRAMES:
                # Colours and wide symbols take more bytes than they show, and the count grows longer.
                scale = 1.02 * walk.game.plan.cut_after / len(walk.game.output)
                self._greeting_bytes = scale * walk.frames[0].start
                self._frame_bytes = scale * (walk.frames[-1].start - walk.frames[0].start) / (len(walk.frames) - 1)
        self.walks += walks
        return walks

    def _read(self, game: Game) -> Walk:
        waits_for_us = game.end is End.WAITING and self._answers(game.output)
        walk = self.reader.read(game, stopped=game.end in (End.FINISHED, End.WAITING) and not waits_for_us)
        # Showing the smart robot after the dumb one is a try for the bonus, which never costs a point.
        is_announced = any(map(self._rules.smart_words.search, walk.gaps[walk.length : walk.length + 2]))
        if walk.ending is Ending.OVERRAN and is_announced and not self._dialogue.opening:
            walk.ending = Ending.ESCAPED
        return walk

    def _answers(self, turn: str) -> Sequence[str]:
        return answers_to(turn, self._rules) if self._questions and _question(turn) in self._questions else ()

    def _learn_question(self, walk: Walk) -> bool:
        """A program may wait for Enter before its first move or every one, or ask whether to go on."""
        turn = walk.game.output
        if walk.game.end is not End.WAITING or walk.ending is Ending.ESCAPED or not walk.frames or self._answers(turn):
            return False
        is_new_game = (
            len(self._questions) > _MOST_QUESTIONS
            or offers_another_game(turn)
            or self._rules.smart_words.search(question_in(turn))
        )
        if is_new_game or not (len(walk.frames) == 1 or side_answers(turn)):
            return False
        self._questions.add(_question(turn))
        return True


def _question(turn: str) -> tuple[str, ...]:
    return read_line(last_line(turn[-300:])).template
