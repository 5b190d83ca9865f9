"""What has to be typed to get into a program's game, and to make one move in it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from grader.api import End, Game, Plan, Program, Read, last_line, opening_answers
from grader.exercises.treasure_hunt.reading import Reader
from grader.exercises.treasure_hunt.rules import Rules

_MOST_READS_IN_A_MOVE = 5


class Keyboard:
    def __init__(self, program: Program, rules: Rules, reader: Reader) -> None:
        self.keys = rules.keys
        self.opening = _opening(program, reader)
        self._further: dict[str, tuple[str, ...]] = {}
        """The lines that must follow a key, before the program shows the next distance."""

    @property
    def repeats(self) -> dict[str, int]:
        """The moves whose key has to be typed more than once, and how often."""
        times = {move: 1 + self._further.get(key, ()).count(key) for move, key in self.keys.items()}
        return {move: count for move, count in times.items() if count > 1}

    def inputs(self, moves: str) -> tuple[str, ...]:
        keys = map(self.keys.__getitem__, moves)
        if not self._further:
            return (*self.opening, *keys)
        return (*self.opening, *(line for key in keys for line in (key, *self._further.get(key, ()))))

    def reads(self, game: Game) -> Sequence[Read]:
        """The first read of each move."""
        if not self._further:
            return game.reads[len(self.opening) :]
        return [game.reads[index] for index in self._starts(game)]

    def turns(self, game: Game) -> Sequence[str]:
        """What it printed before the first move, and after each. A distance may precede an opening question."""
        texts = game.turns
        if not self.opening and not self._further:
            return texts
        cuts = [0, *(index + 1 for index in self._starts(game)), len(texts)]
        return ["\n".join(texts[start:end]) for start, end in pairwise(cuts)]

    def learn_further_reads(self, program: Program, reader: Reader, games: Sequence[Game]) -> bool:
        """Whether it reads more than once in a move: in each `if`, say, or to wait for Enter."""
        skipping = next((game for game in games if self._skips_a_distance(game, reader)), None)
        if skipping is None:
            return False
        found = {}
        for key in self.keys.values():
            plans = (
                Plan((*self.opening, key, *[line] * _MOST_READS_IN_A_MOVE), seed=game.plan.seed, scored=False)
                for line in (key, "")
                for game in (skipping, *games[:2])
            )
            found[key] = next(filter(None, (self._further_in(game, reader) for game in program.play_all(plans))), ())
        self._further = {key: lines for key, lines in found.items() if lines}
        return bool(self._further)

    def _skips_a_distance(self, game: Game, reader: Reader) -> bool:
        turns = [reader.turn(text) for text in self.turns(game)]
        shown = [turn.distance is not None for turn in turns[:-1]]
        has_ended = any(line.ending and not line.weak for turn in turns[1:-1] for line in turn.remarks)
        return not has_ended and shown[:1] == [True] and (False, True) in pairwise(shown)

    def _further_in(self, game: Game, reader: Reader) -> tuple[str, ...]:
        first = len(self.opening) + 1
        turns = [reader.turn(text) for text in game.turns[first : None if game.end is End.WAITING else -1]]
        count = next((count for count, turn in enumerate(turns) if turn.distance is not None), 0)
        if any(line.ending and not line.weak for turn in turns[:count] for line in turn.remarks):
            return ()
        typed = game.reads[first : first + count]
        return tuple("" if turn.asks_something_else else read.text for turn, read in zip(turns, typed, strict=False))

    def _starts(self, game: Game) -> list[int]:
        starts, index = [], len(self.opening)
        while index < len(game.reads):
            starts.append(index)
            index += 1 + len(self._further.get(game.reads[index].text, ()))
        return starts


def _opening(program: Program, reader: Reader) -> tuple[str, ...]:
    """A question such as "Shall we go?" sounds like the prompt for a move, until the real one follows it."""
    answers, first = _answers_until(program, reader.game_has_begun)
    if reader.is_surely_a_turn(first) or reader.names_the_keys(last_line(first)):
        return answers
    more, last = _answers_until(program, reader.is_surely_a_turn)
    return more if reader.is_surely_a_turn(last) and last_line(last) != last_line(first) else answers


def _answers_until(program: Program, has_begun: Callable[[str], bool]) -> tuple[tuple[str, ...], str]:
    """The answers, and the last text that `has_begun` was asked about."""
    seen = [""]

    def noting(text: str) -> bool:
        seen.append(text)
        return has_begun(text)

    answers = opening_answers(program, noting)
    return answers, seen[-1]
