"""Playing one of a program's robots for so many frames, and keeping its walks."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from grader.api import End, Game, Plan, Program, decline, last_line
from grader.exercises.maze_robot.questions import Question
from grader.exercises.maze_robot.reader import Reader
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Ending, Walk

_FIRST_GAMES = 6
_FIRST_FRAMES = 40
_MOST_BYTES = 6_000_000
"""Below the engine's limit on output, so that a long walk is cut and never called a hang."""
_MOST_ANSWERS = 2500
_GOING_ON = re.compile(r"(?i)continue|keep going|go on|carry on|next")
_ANOTHER_GAME = re.compile(r"(?i)again|another (game|run|round|go|maze)|replay|restart|new game|once more")


class Player:
    def __init__(
        self,
        program: Program,
        rules: Rules,
        inputs: tuple[str, ...],
        *,
        keep_seeds: bool = False,
        scored: bool = True,
    ) -> None:
        """Plays the first few games, from which it learns to read the program."""
        self._program = program
        self._rules = rules
        self._plan = Plan(inputs, keep_seeds=keep_seeds, scored=scored)
        self._seeds = count(1)
        self._frame_bytes = float(rules.frame_bytes)
        self._answers: dict[str, str] = {}
        """For the questions that are asked in the middle of a game."""
        self._has_rambled = False
        self.walks: list[Walk] = []

        for attempt in range(4):
            games = self._games([self.plan(_FIRST_FRAMES) for _ in range(_FIRST_GAMES)])
            self.reader = Reader(games, rules)
            walks = [self._read(game) for game in games]
            if any([self._learn_question(walk) for walk in walks]):  # noqa: C419
                continue
            short = [walk for walk in walks if walk.game.end is End.CUT and len(walk.frames) < 8]
            if not any(walk.frames or not attempt for walk in short):
                break
            self._frame_bytes *= 6
        self.first_walks = self._keep(walks)

    def plan(self, frames: int, draws: tuple[float, ...] = (), watch: int = 0) -> Plan:
        cut_after = min(int((frames + 2) * self._frame_bytes), _MOST_BYTES)
        return replace(self._plan, draws=draws, seed=next(self._seeds), cut_after=cut_after, watch=watch)

    def play(self, plans: Sequence[Plan]) -> list[Walk]:
        walks = [self._read(game) for game in self._games(plans)]
        for index, walk in enumerate(walks):
            if self._learn_question(walk):
                walks[index] = self._read(self._games([walk.game.plan])[0])
        return self._keep(walks)

    def decline(self, walk: Walk) -> Walk | None:
        """The same game with no as the answer to its last question, if that is a plain offer of another."""
        game = walk.game
        prompt = last_line(game.output)
        if not _ANOTHER_GAME.search(prompt) or not re.search(r"(?i)\by(es)?\W+(or )?no?\b", prompt):
            return None
        inputs = (*(read.text for read in game.reads), decline(prompt))
        cut_after = int((len(walk.frames) + 10) * self._frame_bytes)
        return self._read(self._program.play(replace(game.plan, inputs=inputs, cut_after=cut_after, scored=False)))

    def learn_again(self) -> bool:
        """A blank row or column at the maze's edge shows only once the robot has stood in it."""
        old = self.reader.layout
        if old is None or (old.height >= self._rules.rows and old.width >= self._rules.columns):
            return False
        games = [walk.game for walk in self.walks]
        self.reader = Reader(games, self._rules, is_complete=True)
        self.walks = [self._read(game) for game in games]
        self.first_walks = self.walks[: len(self.first_walks)]
        new = self.reader.layout
        return new is not None and (new.height, new.width) != (old.height, old.width)

    def _games(self, plans: Sequence[Plan]) -> list[Game]:
        if self._answers:
            return [self._answered(replace(plan, inputs=self._plan.inputs)) for plan in plans]
        return self._program.play_all(plans)

    def _answered(self, plan: Plan) -> Game:
        """Play, and answer the known questions. Typing ahead, on trial, saves a round trip for each."""
        game = self._program.play(plan)
        while game.end is End.WAITING and (answer := self._answer_at(game, len(game.reads))) is not None:
            if len(plan.inputs) >= _MOST_ANSWERS:
                break
            ahead = (*plan.inputs, *[answer] * (_MOST_ANSWERS - len(plan.inputs)))
            trial = self._program.play(replace(plan, inputs=ahead, scored=False))
            reads = range(len(plan.inputs) + 1, len(trial.reads))
            fitting = next((read for read in reads if self._answer_at(trial, read) != answer), reads.stop)
            plan = replace(plan, inputs=ahead[: max(fitting, reads.start)])
            is_right = fitting == len(trial.reads) and not trial.broke
            game = replace(trial, plan=plan) if is_right else self._program.play(plan)
        return game

    def _answer_at(self, game: Game, read: int) -> str | None:
        return self._answers.get(_prompt(game, read))

    def _keep(self, walks: list[Walk]) -> list[Walk]:
        for index, walk in enumerate(walks):
            if walk.game.end is not End.CUT or not walk.game.plan.cut_after:
                continue
            if len(walk.gap(len(walk.frames))) > 6 * self._frame_bytes and not self._has_rambled:
                # It prints on without frames. Only the engine's limits can tell whether that ever ends.
                self._has_rambled = True
                walks[index] = self._read(self._games([replace(walk.game.plan, cut_after=None)])[0])
            elif len(walk.frames) >= 20 and len(walk.text) > len(walk.game.output) / 2:
                self._frame_bytes = walk.game.plan.cut_after / len(walk.frames)
        self.walks += walks
        return walks

    def _read(self, game: Game) -> Walk:
        waits_for_us = game.end is End.WAITING and self._answer_at(game, len(game.reads)) is not None
        walk = self.reader.read(game, stopped=game.end in (End.FINISHED, End.WAITING) and not waits_for_us)
        if walk.ending is Ending.OVERRAN and walk.arrival is not None and walk.length < len(walk.frames):
            # Showing the smart robot after the dumb one is a try for the bonus, which never costs a point.
            gaps = (walk.gap(index) for index in range(walk.length, min(walk.length + 2, len(walk.frames))))
            if any(self._rules.smart_words.search(gap) for gap in gaps) and not self._plan.inputs:
                walk.ending = Ending.ESCAPED
        return walk

    def _learn_question(self, walk: Walk) -> bool:
        """A program may wait for Enter before its first move or every one, or ask whether to go on."""
        game = walk.game
        if game.end is not End.WAITING or walk.ending is Ending.ESCAPED or not walk.frames:
            return False
        prompt = _prompt(game, len(game.reads))
        question = Question(game.output[walk.frames[-1].end :], self._rules)
        if prompt in self._answers or _ANOTHER_GAME.search(prompt) or question.names_smart_robot:
            return False
        if len(walk.frames) > 1 and not question.only_waits and not _GOING_ON.search(prompt):
            return False
        self._answers[prompt] = question.plain_answer()
        return True


def _prompt(game: Game, read: int) -> str:
    """The line before a read, without its numbers."""
    end = game.reads[read].at if read < len(game.reads) else len(game.output)
    start = game.reads[read - 1].at if read else 0
    return re.sub(r"\d+", "", last_line(game.output[max(start, end - 300) : end]))
