"""The first thing in a game that is not as its scenario says."""

from typing import NamedTuple

from grader.judge.prompts import prompt_of
from grader.play.game import End, Game
from grader.result import Difference


class Miss(NamedTuple):
    kind: str
    fault: str
    """The mistake in a few words."""
    problem: str
    turn: int
    at: int
    """Where in the output it shows. Later draws are not to blame."""
    progress: tuple[int, ...] = ()
    """How much was right before it."""
    difference: Difference | None = None
    gap: float = 0
    """How far a wrong number is from the right one."""


def when(game: Game, turn: int) -> str:
    if turn == 0 or not game.reads:
        return "At the start"
    typed = game.reads[min(turn, len(game.reads)) - 1].text
    return f'After "{typed}" is typed' if typed else "After Enter is pressed"


def turn_start(game: Game, turn: int) -> int:
    return game.reads[turn - 1].at if turn else 0


def turn_end(game: Game, turn: int) -> int:
    return game.reads[turn].at if turn < len(game.reads) else len(game.output)


def asks_again(game: Game) -> bool:
    """Whether it waits with a prompt that it has used before. A new one, like "Play again?", is no move."""
    *earlier, last = map(prompt_of, game.turns)
    return game.end is End.WAITING and (not earlier or (bool(last) and last in earlier))


def goes_on_too_long(game: Game, progress: tuple[int, ...]) -> Miss:
    turn = len(game.reads)
    problem = f"{when(game, turn)}, the game should be over, but the program asks for more."
    return Miss("keeps-playing", "The game goes on after its end", problem, turn, len(game.output), progress)
