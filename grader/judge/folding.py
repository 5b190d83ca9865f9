"""Takes a program's side questions out of a game, so that it can be judged as if it had asked none.

>>> real = game_of("Hello!\\nYour name? «Robin»\\nGuess: «7»\\nRight! Play again? «n»")
>>> folded = fold(real, [0, 2])
>>> folded.turns, [read.text for read in folded.reads]
(['Hello!\\nGuess: ', 'Right! \\n'], ['7'])

A referee gives offsets into the folded game. The proof shows the real one, since that is what the student can replay.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from grader.judge.prompts import question_start, side_answers
from grader.plan import Plan
from grader.play.game import End, Game, Read
from grader.spec.wording import TYPED


class Aside(NamedTuple):
    """A question that was folded away. `at` is where it stood in the folded output."""

    at: int
    question: str
    answer: str
    real_start: int
    real_end: int
    filler: int
    """1 where a line break took its place, as the player's Enter did on the screen."""


@dataclass(frozen=True)
class Folded(Game):
    """Its `plan` is still the real game's, side answers and all, and so replays it."""

    real: Game = field(kw_only=True, repr=False)
    asides: Sequence[Aside] = field(kw_only=True)


def fold(game: Game, reads: Collection[int], *, keep_questions: bool = False) -> Game:
    """The game without the reads of these indexes, nor the questions that they answer.

    The index `len(game.reads)` stands for the question at which the game waits; without it, the game is over.
    With `keep_questions` their text stays, as lines of output.

    >>> fold(game_of("Step 1\\nPress Enter«»\\nStep 2"), [0], keep_questions=True).turns
    ['Step 1\\nPress Enter\\nStep 2']
    """
    if not reads:
        return game
    cuts = [0, *(read.at for read in game.reads), len(game.output)]
    answers = [*(read.text for read in game.reads), ""]
    parts: list[str] = []
    asides: list[Aside] = []
    kept: list[Read] = []
    length = 0
    for index, turn in enumerate(game.turns):
        text = turn
        if index in reads:
            is_unasked = kept and turn.endswith("\n") and not _is_a_question(turn)  # a read that holds the window open
            text = turn if keep_questions or is_unasked else turn[: question_start(turn)]
            filler = int(bool(text) and not text.endswith("\n"))
            start = cuts[index] + len(text)
            asides.append(Aside(length + len(text), turn[len(text) :], answers[index], start, cuts[index + 1], filler))
            text += "\n" * filler
        elif index < len(game.reads):
            kept.append(game.reads[index]._replace(at=length + len(text)))
        parts.append(text)
        length += len(text)

    starts = [aside.real_start for aside in asides]

    def moved(at: int) -> int:
        if not (passed := bisect_right(starts, at)):
            return at
        aside = asides[passed - 1]
        return aside.at if at < aside.real_end else aside.at + aside.filler + at - aside.real_end

    changes: dict[str, Any] = {
        "output": "".join(parts),
        "reads": kept,
        "draws": [draw._replace(at=moved(draw.at)) for draw in game.draws],
        "pauses": [pause._replace(at=moved(pause.at)) for pause in game.pauses],
        "calls": [replace(call, at=moved(call.at)) for call in game.calls],
        "end": End.FINISHED if game.end is End.WAITING and len(game.reads) in reads else game.end,
    }
    unchanged = {each.name: getattr(game, each.name) for each in fields(Game)}
    return Folded(**(unchanged | changes), real=game, asides=asides)


def unfold(game: Game, since: int = 0, upto: int | None = None) -> tuple[Game, int, int | None]:
    """The game as it was played, and where the stretch from `since` to `upto` lies in it."""
    while isinstance(game, Folded):
        since = _real_offset(game, since) if since else 0
        upto = None if upto is None else _real_offset(game, upto)
        game = game.real
    return game, since, upto


def game_of(transcript: str, end: End = End.FINISHED) -> Game:
    """The game that a transcript tells of, with typed lines between « and ». It is for trying a referee out.

    >>> game_of("Guess: «7»\\nToo low").turns
    ['Guess: ', 'Too low']
    """
    first, *rest = TYPED.split(transcript)
    output, reads = first, []
    for typed, text in zip(rest[::2], rest[1::2], strict=True):
        reads.append(Read(len(output), typed, 0))
        output += text.removeprefix("\n")
    return Game(Plan(tuple(read.text for read in reads)), end, output, reads)


def _is_a_question(turn: str) -> bool:
    return turn.rstrip().endswith(("?", ":")) or bool(side_answers(turn))


def _real_offset(game: Folded, at: int) -> int:
    if not (passed := bisect_left(game.asides, at, key=lambda aside: aside.at)):
        return at
    aside = game.asides[passed - 1]
    return aside.real_end + at - aside.at - aside.filler
