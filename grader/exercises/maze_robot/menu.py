"""Getting past a program's questions, to its dumb robot and to its smart one.

The words of a menu only suggest answers. What an answer does is found out by typing it.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from grader.api import End, Game, NotGraded, Plan, Program
from grader.exercises.maze_robot.questions import Question, Robot
from grader.exercises.maze_robot.reader import Reader
from grader.exercises.maze_robot.rules import Rules

_MOST_TRIES = 90
_MOST_QUESTIONS = 6
_MOST_SMART_ROBOTS = 3
_FRAMES_PER_TRY = 25
_FRAMES_TO_TELL_APART = 80
_GAMES_TO_TELL_APART = 4
_REFUSAL = re.compile(
    r"(?im)invalid|not (a |an )?(valid|option|choice)|unrecogni|try again|understand"
    r"|^\W*(unknown|wrong|error)|(unknown|wrong) (choice|option|input|answer|robot|key|letter|number)"
)


@dataclass(frozen=True)
class Menu:
    dumb: tuple[str, ...]
    """What to type for the robot that the assignment asks for."""
    smart: tuple[tuple[str, ...], ...] = ()
    offers_smart: bool = False
    is_mixed_up: bool = False
    """Whether the answer that stands for the smart robot starts the dumb one."""


@dataclass(frozen=True)
class _Start:
    """Answers after which the maze appeared."""

    inputs: tuple[str, ...]
    robot: Robot
    drawings: tuple[tuple[str, ...], ...]
    calls_method: bool
    is_paced: bool
    """False after an answer such as "skip the pauses"."""

    @property
    def moves(self) -> bool:
        return len(set(self.drawings)) > 1

    def is_like(self, other: "_Start") -> bool:
        return all(own == theirs for own, theirs in zip(self.drawings, other.drawings, strict=False))


def find_menu(program: Program, rules: Rules) -> Menu:
    search = _Search(program, rules)
    starts = search.starts((), Robot.UNKNOWN, ())
    if not starts:
        if search.dead_ends:
            return Menu(min(search.dead_ends, key=lambda dead_end: dead_end[0].value)[1])
        raise NotGraded(
            f'The program asks "{search.first_question[:100]}", and took none of our answers. '
            "Its question has to say what to type."
        )

    # A menu that mixes its robots up costs nothing, so deeds count before words.
    calling = [start for start in starts if start.calls_method] or starts
    calling.sort(key=lambda start: (start.robot.value, not start.moves, not start.is_paced))
    dumb = calling[0]
    if len(rivals := _distinct(calling)) > 1 and dumb.moves:
        dumb = next((start for start in rivals if _is_aimless(program, rules, start.inputs)), dumb)
    if search.broken_dumb is not None and all(start.robot is Robot.SMART for start in starts):
        return Menu(search.broken_dumb, (starts[0].inputs,), offers_smart=True)
    smart: list[_Start] = []
    for start in sorted(starts, key=lambda start: -start.robot.value):
        if start.moves and not any(start.is_like(other) for other in (dumb, *smart)):
            smart.append(start)
    if not smart and search.offers_smart:
        smart = [start for start in starts if start.robot is Robot.SMART and start is not dumb][:1]
    if not search.first_question:
        return Menu(dumb.inputs)
    # Only an answer such as S or "smart" leaves no doubt about what it stands for.
    is_plain = any(answer.lower() == "s" or rules.smart_words.search(answer) for answer in dumb.inputs)
    is_mixed_up = is_plain and dumb.robot is Robot.SMART and any(start.robot is Robot.DUMB for start in smart)
    inputs = tuple(start.inputs for start in smart[:_MOST_SMART_ROBOTS])
    return Menu(dumb.inputs, inputs, search.offers_smart, is_mixed_up)


def _is_aimless(program: Program, rules: Rules, inputs: tuple[str, ...]) -> bool:
    """Whether the robot draws its moves, and turns back from a way that is new to it, as no smart one does."""
    for seed in range(_GAMES_TO_TELL_APART):
        game = program.play(Plan(inputs, seed=seed, cut_after=_FRAMES_TO_TELL_APART * rules.frame_bytes, scored=False))
        walk = Reader([game], rules).read(game, stopped=False)
        path = [place for place, _ in groupby(place for _, place in walk.known)]
        if len(game.draws) < len(path) / 2:
            continue
        for index in range(1, len(path) - 1):
            is_new_way = not set(walk.maze.neighbours.get(path[index], ())) <= set(path[:index])
            if is_new_way and path[index + 1] == path[index - 1]:
                return True
    return False


class _Search:
    def __init__(self, program: Program, rules: Rules) -> None:
        self._program = program
        self._rules = rules
        self._tries = 0
        self.first_question = ""
        self.offers_smart = False
        self.broken_dumb: tuple[str, ...] | None = None
        self.dead_ends: list[tuple[Robot, tuple[str, ...]]] = []
        """Answers that were taken, although no maze followed."""

    def starts(self, inputs: tuple[str, ...], robot: Robot, asked: tuple[str, ...]) -> list[_Start]:
        """The games that begin with these answers. `asked` holds the questions that they answer."""
        if self._tries >= _MOST_TRIES:
            return []
        self._tries += 1
        for room in (1, 15):  # A greeting can be long.
            cut_after = room * _FRAMES_PER_TRY * self._rules.frame_bytes
            game = self._program.play(Plan(inputs, cut_after=cut_after, watch=1, scored=False))
            walk = Reader([game], self._rules).read(game, stopped=False)
            if game.end is not End.CUT or len(walk.frames) > 1:
                break
        turn = game.turns[-1]
        question = Question(turn, self._rules)
        frames = [frame for frame in walk.frames if frame.start >= len(game.output) - len(turn)]

        if game.end is End.WAITING:
            under_way = len(frames) > 1 or (frames and frames[0].grid.robots and not question.is_choice)
            if not under_way:
                return self._answer(question, inputs, robot, asked)
        elif not frames and game.end is not End.CUT:
            if not (inputs and _was_refused(game)):
                self.dead_ends.append((robot, inputs))
                if game.broke and robot is Robot.DUMB:
                    self.broken_dumb = self.broken_dumb or inputs
            return []
        is_paced = any(pause.millis == self._rules.pause_ms for pause in game.pauses[len(game.pauses) // 2 :])
        return [_Start(inputs, robot, tuple(frame.grid.cells for frame in frames), bool(game.calls), is_paced)]

    def _answer(
        self, question: Question, inputs: tuple[str, ...], robot: Robot, asked: tuple[str, ...]
    ) -> list[_Start]:
        repeated = any(question.text.endswith(text) or text.endswith(question.text) for text in asked if text)
        if repeated or len(asked) >= _MOST_QUESTIONS or (asked and _REFUSAL.search(question.text)):
            return []
        self.first_question = self.first_question or question.last_line
        self.offers_smart |= question.names_smart_robot
        offered = question.offered() if question.is_choice else [question.plain_answer()]
        # A question without a word may be the menu too.
        wanted = 2 if question.names_smart_robot or not question.text else 1
        starts: list[_Start] = []
        for answer in dict.fromkeys([*offered, *question.guesses()]):
            if answer not in offered and len(_distinct(starts)) >= wanted:
                break
            promised = question.robot_for(answer) if question.names_smart_robot else robot
            starts += self.starts((*inputs, answer), promised, (*asked, question.text))
            if not question.is_choice and question.text and starts:
                break
        return starts


def _distinct(starts: list[_Start]) -> list[_Start]:
    """The first start of each different robot."""
    moving = [start for start in starts if start.moves] or starts
    return [start for index, start in enumerate(moving) if not any(map(start.is_like, moving[:index]))]


def _was_refused(game: Game) -> bool:
    """Whether it was our last answer that ended the game."""
    if not game.error:
        return bool(_REFUSAL.search(game.turns[-1]))
    answer, message = game.plan.inputs[-1], game.error.message
    is_quoted = any(f"{quote}{answer}{quote}".lower() in message.lower() for quote in "'\"")
    return not answer or is_quoted or "InputMismatch" in game.error.kind or "unpack" in message
