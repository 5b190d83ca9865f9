"""Finds the first moment at which a game's ending is not as it is due, and says in which way.

A referee works out on which step the game has to end, and how, from what the program itself showed: so a wrong move
is one mistake, and not a wrong ending as well. An ending is any value of the referee's own.

>>> said = [(7, "won"), (7, "lost")]
>>> moment = first_moment(game_of(""), due=(7, "won"), said=said, steps=7)
>>> moment.departure, moment.wrong
(<Departure.WRONG: 'wrong-ending'>, ['lost'])
>>> first_moment(game_of(""), due=(7, "won"), said=[], steps=9).departure.kind
'keeps-playing'

What to call a departure is the referee's business, since a name such as "the edge is a step late" takes several games.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, TypeVar

from grader.play.game import End, Game

Ending = TypeVar("Ending")


class Departure(Enum):
    """The ways in which an ending can be wrong.

    >>> Departure.UNSAID.kind
    'missing-message'
    """

    FALSE = "false-ending"
    """It says an ending where none is due."""
    STOPS = "stops-early"
    """It stops, with no word, where no ending is due."""
    WRONG = "wrong-ending"
    """It says another ending than the one due, or that one and another."""
    UNHEEDED = "unheeded"
    """It says the ending that is due, and goes on."""
    MISSED = "missed"
    """It goes on past the ending that is due, with no word."""
    REPEATED = "repeated"
    """It says the ending that is due more than once."""
    UNSAID = "unsaid"
    """It stops where an ending is due, with no word."""
    BROKE = "broke"
    """A crash or a hang prevents the ending that is due."""

    @property
    def kind(self) -> str:
        return _KINDS[self]


_KINDS = {
    Departure.FALSE: "quits-early",
    Departure.STOPS: "quits-early",
    Departure.WRONG: "wrong-message",
    Departure.UNHEEDED: "keeps-playing",
    Departure.MISSED: "keeps-playing",
    Departure.REPEATED: "keeps-playing",
    Departure.UNSAID: "missing-message",
    Departure.BROKE: "crash",
}


@dataclass(frozen=True)
class Moment(Generic[Ending]):
    """The first step of a game at which an ending was due, or was said, or the game stopped.

    >>> Moment(game_of(""), step=3, due="won", said=("won",), goes_on=False).is_right
    True
    """

    game: Game
    step: int
    due: Ending | None
    said: tuple[Ending, ...]
    goes_on: bool

    @property
    def is_right(self) -> bool:
        """Whether an ending was due and came as it should, which shows its check to hold."""
        return self.said == (self.due,) and not self.goes_on

    @property
    def wrong(self) -> list[Ending]:
        """The endings said that were not due."""
        return [ending for ending in self.said if ending != self.due]

    @property
    def departure(self) -> Departure | None:
        """None if it is right, or if the game shows nothing either way because we stopped it."""
        if self.wrong:
            return Departure.FALSE if self.due is None else Departure.WRONG
        if self.due is None:
            return Departure.STOPS if self.game.end is End.FINISHED else None
        if self.goes_on:
            return Departure.UNHEEDED if self.said else Departure.MISSED
        if self.said:
            return Departure.REPEATED if len(self.said) > 1 else None
        if self.game.end in (End.CUT, End.SKIPPED):
            return None
        return Departure.BROKE if self.game.broke else Departure.UNSAID


def first_moment(
    game: Game, due: tuple[int, Ending] | None, said: Sequence[tuple[int, Ending]], steps: int, asks_on: bool = False
) -> Moment[Ending]:
    """The moment to judge. `due` is the step on which the game has to end, and how, if it got that far.

    `said` are the endings that the program printed, each with its step, in order. It took `steps` steps, and
    `asks_on` says whether it then asked for another.

    >>> first_moment(game_of(""), due=None, said=[(2, "lost")], steps=2).departure.name
    'FALSE'
    """
    step, ending = due or (steps, None)
    if said and said[0][0] < step:
        step, ending = said[0][0], None
    return Moment(game, step, ending, tuple(each for at, each in said if at == step), steps > step or asks_on)
