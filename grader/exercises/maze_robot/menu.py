"""Which answers start a program's dumb robot, and which its smart one.

The words of a menu only suggest answers. What an answer does is found out by typing it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache
from itertools import groupby
from typing import NamedTuple

from grader.api import (
    End,
    Game,
    NotGraded,
    Plan,
    Program,
    answer_labels,
    go_on_answers,
    is_yes_or_no,
    last_line,
    only_waits,
    openings,
    question_in,
    stop_answers,
)
from grader.exercises.maze_robot.reader import Reader
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Walk

_MOST_TRIES = 90
_MOST_SMART_ROBOTS = 3
_FRAMES_PER_TRY = 15
_FRAMES_TO_TELL_APART = 60
_GAMES_TO_TELL_APART = 4
_USUAL_ANSWERS = ("D", "S", "1", "2", "0", "dumb", "smart", "n", "y", "no", "yes", "false", "true", "")
_LONE_KEY = re.compile(r"(?<![\w'’.+-])[^\W_](?![\w'’]|\.\d)")


class Robot(IntEnum):
    DUMB = -1
    UNKNOWN = 0
    SMART = 1


class Menu(NamedTuple):
    dumb: Game
    """A game that begins with what to type for the robot that the assignment asks for."""
    smart: Sequence[tuple[str, ...]] = ()
    offers_smart: bool = False
    is_mixed_up: bool = False
    """Whether the answer that stands for the smart robot starts the dumb one."""


def find_menu(program: Program, rules: Rules) -> Menu:
    trials = _Trials(program, rules)
    begun, ended = openings(trials.play, trials.has_begun, trials.answers, _MOST_TRIES)
    ended.sort(key=trials.promised)
    if not begun and not ended:
        raise NotGraded(
            f'The program asks "{last_line(trials.play(()).output)[:100].strip()}", and took none of our answers. '
            "Its question has to say what to type."
        )
    if not begun:
        return Menu(ended[0])
    broken = [game for game in ended if game.broke and trials.promised(game) is Robot.DUMB]
    if broken and all(trials.promised(game) is Robot.SMART for game in begun):
        return Menu(broken[0], [begun[0].plan.inputs], offers_smart=True)

    dumb = trials.dumbest(begun)
    # Only an answer to a question in words is the user's choice.
    smart = trials.rivals_of(dumb, begun) if any(map(_worded, dumb.turns[:-1])) else []
    offers_smart = any(_names_smart_robot(turn, rules) for turn in dumb.turns[:-1])
    # Only an answer such as S or "smart" leaves no doubt about what it stands for.
    is_plain = any(answer.lower() == "s" or rules.smart_words.search(answer) for answer in dumb.plan.inputs)
    is_mixed_up = is_plain and trials.promised(dumb) is Robot.SMART and Robot.DUMB in map(trials.promised, smart)
    return Menu(dumb, [game.plan.inputs for game in smart], offers_smart, is_mixed_up)


def robot_for(answer: str, turn: str, rules: Rules) -> Robot:
    """Which robot a question's words promise for an answer.

    That is the one that the answer or its label names, or whose initial it is, or which yes and no stand for. Failing
    that, the keys come in the order of the robots: "Smart or dumb? (1/2)".
    """
    labels = {key.lower(): label for key, label in answer_labels(turn).items()}
    initials = " ".join(word for word in re.findall(r"\w+", _worded(turn)) if word[0].lower() == answer.lower())
    for text in (answer, labels.get(answer.lower(), ""), initials):
        if meant := _robots_in(text, rules):
            return meant[0]
    named = _robots_in(question_in(turn), rules) or _robots_in(_worded(turn), rules)
    if named and is_yes_or_no("/".join(label.strip(",") for label in labels.values())):
        return Robot(-named[0]) if answer.lower() == stop_answers(turn)[0].lower() else named[0]
    return dict(zip(labels, named, strict=False)).get(answer.lower(), Robot.UNKNOWN)


def answers_to(turn: str, rules: Rules) -> tuple[str, ...]:
    """What may get the program past a question. A pause is set as the assignment has it, and a limit out of reach."""
    question = "" if only_waits(turn) or is_yes_or_no(turn) else last_line(turn).lower()
    if re.search(r"\b(delay|pause|speed|sleep)\b", question):
        pause = f"{rules.pause_ms / 1000:g}" if re.search(r"\bseconds?\b", question) else str(rules.pause_ms)
        return pause, *go_on_answers(turn)
    if re.search(r"\b(moves|steps)\b", question) and re.search(r"\b(max|limit|how many|number of)", question):
        return "1000000", *go_on_answers(turn)
    return go_on_answers(turn)


class _Trials:
    """Short games that share their draws, so that two of one robot show the same frames."""

    def __init__(self, program: Program, rules: Rules) -> None:
        self._program, self._rules = program, rules
        self._walk = cache(self._played)

    def play(self, inputs: tuple[str, ...]) -> Game:
        return self._walk(inputs)[0]

    def has_begun(self, game: Game) -> bool:
        film, turn = self._film(game), game.turns[-1]
        if game.end is not End.WAITING:
            return bool(film) or game.end is End.CUT
        shows_robot = any(grid.robots for grid in self._walk(game.plan.inputs)[1].grids)
        return len(film) > 1 or (bool(film) and shows_robot and not self._is_choice(turn))

    def answers(self, game: Game, found: Sequence[Game]) -> Iterator[str]:
        """All that a choice names, and then guesses until each robot that it promises has been found."""
        turn, asked = game.turns[-1], _worded(game.turns[-1])
        earlier = filter(None, map(_worded, game.turns[:-1]))
        if any(asked.endswith(text) or text.endswith(asked) for text in earlier) and not only_waits(turn):
            return
        named = answer_labels(turn) if self._is_choice(turn) else {}
        words = re.findall(r"\w+", asked) + re.findall(r"(?i)\w+ robot\b", asked)
        hinted = [word for word in words if _robots_in(word, self._rules)] + _LONE_KEY.findall(asked)[::-1][:6]
        guesses = [spelt for word in (*hinted, *_USUAL_ANSWERS) for spelt in (word, word.lower(), word.upper())]
        # A question without a word may be the menu too.
        wanted = 2 if _names_smart_robot(turn, self._rules) or not asked else 1
        likeliest = answers_to(turn, self._rules)
        for answer in dict.fromkeys([*(likeliest[:1] if wanted == 1 else ()), *named, *guesses, *likeliest]):
            if answer in named or len(self.different(found)) < wanted:
                yield answer

    def promised(self, game: Game) -> Robot:
        asked = zip(game.plan.inputs, game.turns, strict=False)
        robots = [robot_for(*each, self._rules) for each in asked if _names_smart_robot(each[1], self._rules)]
        return next((robot for robot in reversed(robots) if robot), Robot.UNKNOWN)

    def moves(self, game: Game) -> bool:
        return len(set(self._film(game))) > 1

    def different(self, games: Sequence[Game]) -> list[Game]:
        """The first game of each different robot."""
        moving = [game for game in games if self.moves(game)] or games
        films = list(map(self._film, moving))
        is_old = [any(all(map(tuple.__eq__, film, old)) for old in films[:index]) for index, film in enumerate(films)]
        return [game for game, old in zip(moving, is_old, strict=True) if not old]

    def dumbest(self, games: Sequence[Game]) -> Game:
        """A menu that mixes its robots up costs nothing, so deeds count before words."""

        def doubt(game: Game) -> tuple[Robot, bool, bool]:
            is_paced = any(pause.millis == self._rules.pause_ms for pause in game.pauses[len(game.pauses) // 2 :])
            return self.promised(game), not self.moves(game), not is_paced

        calling = sorted([game for game in games if game.calls] or games, key=doubt)
        rivals = self.different(calling) if self.moves(calling[0]) else []
        return next((game for game in rivals if len(rivals) > 1 and self._is_aimless(game.plan.inputs)), calling[0])

    def rivals_of(self, dumb: Game, games: Sequence[Game]) -> list[Game]:
        """The robots that walk otherwise, or else the one that is called smart."""
        others = sorted((game for game in games if game is not dumb), key=self.promised, reverse=True)
        rivals = [game for game in self.different([dumb, *others]) if game is not dumb and self.moves(game)]
        return rivals[:_MOST_SMART_ROBOTS] or [game for game in others[:1] if self.promised(game) is Robot.SMART]

    def _is_aimless(self, inputs: tuple[str, ...]) -> bool:
        """Whether the robot draws its moves, and turns back from a way that is new to it, as no smart one does."""
        for seed in range(_GAMES_TO_TELL_APART):
            game, walk = self._played(inputs, seed, _FRAMES_TO_TELL_APART)
            path = [place for place, _ in groupby(place for _, place in walk.known)]
            for index in range(1, len(path) - 1) if len(game.draws) >= len(path) / 2 else ():
                if path[index + 1] == path[index - 1] and set(walk.maze.neighbours[path[index]]) - set(path[:index]):
                    return True
        return False

    def _played(self, inputs: tuple[str, ...], seed: int = 0, frames: int = _FRAMES_PER_TRY) -> tuple[Game, Walk]:
        """The game, and the walk that follows its last answer."""
        for room in (1, 5, 25):  # A greeting can be long, and so can a frame.
            cut_after = room * frames * self._rules.frame_bytes
            game = self._program.play(Plan(inputs, seed=seed, cut_after=cut_after, watch=1, scored=False))
            late = replace(game, output=game.turns[-1])
            walk = Reader([late], self._rules).read(late, stopped=False)
            if game.end is not End.CUT or len(walk.frames) > frames / 2:
                break
        return game, walk

    def _film(self, game: Game) -> list[tuple[str, ...]]:
        return [grid.cells for grid in self._walk(game.plan.inputs)[1].grids]

    def _is_choice(self, turn: str) -> bool:
        return _names_smart_robot(turn, self._rules) or (len(answer_labels(turn)) > 1 and not only_waits(turn))


def _worded(turn: str) -> str:
    """A menu's last lines, without any maze among them."""
    return "\n".join([line.strip() for line in turn.splitlines() if re.search(r"[^\W\d]{2}|[?:>]\s*$", line)][-12:])


def _names_smart_robot(turn: str, rules: Rules) -> bool:
    """ "Press Enter" alone is no menu, whatever the greeting above it says."""
    return bool(rules.smart_words.search(_worded(turn))) and (not only_waits(turn) or " or " in last_line(turn))


def _robots_in(text: str, rules: Rules) -> list[Robot]:
    """In the order in which it first names them."""
    found = {Robot.DUMB: rules.dumb_words.search(text), Robot.SMART: rules.smart_words.search(text)}
    return [robot for _, robot in sorted((word.start(), robot) for robot, word in found.items() if word)]
