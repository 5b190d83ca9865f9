"""Plays walks through the cave, and keeps them by the draws that placed the chest."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from grader.api import End, Game, Plan, Program, Read, Verdict, decline
from grader.exercises.treasure_hunt.keyboard import Keyboard
from grader.exercises.treasure_hunt.reading import Line, Reader, Turn
from grader.exercises.treasure_hunt.rules import Rules

_MOST_FAREWELL_QUESTIONS = 3


class World(NamedTuple):
    """Games in one world start alike, and so have the same chest."""

    draws: tuple[float, ...]
    seed: int
    keep_seeds: bool = False


@dataclass(frozen=True)
class Walk:
    world: World
    game: Game
    moves: str
    """Those that the program took, up to the end of its game."""
    turns: Sequence[Turn]
    """The first, and one after each move."""
    closed: bool
    """After the last move it asked for no other."""
    reads: Sequence[Read] = field(repr=False)
    """The first of each move."""
    chatter: frozenset[str] = field(repr=False)

    def upto(self, step: int) -> int | None:
        """Where the turn after that many moves ends in the output."""
        return self.reads[step].at if step < len(self.reads) else None

    def closes_at(self, step: int) -> bool:
        return self.closed and step == len(self.moves)

    def remarks(self, step: int) -> list[Line]:
        """What it said there, apart from what it says on any move."""
        remarks = self.turns[step].remarks
        return [line for line in remarks if line.shape not in self.chatter or (line.sure and self.closes_at(step))]

    @cached_property
    def distances(self) -> tuple[float | None, ...]:
        """Those shown before any ending."""
        return tuple([turn.distance for turn in self.turns[: min(self.announced, default=None)]])

    @cached_property
    def announced(self) -> dict[int, frozenset[str]]:
        """The endings named at each step at which the game closed, or seemed to announce one."""
        endings = {}
        last = len(self.moves) if self.closed else None
        for step, turn in enumerate(self.turns):
            closes = step == last
            if turn.remarks or closes:
                named = [line for line in self.remarks(step) if line.sure or (closes and line.ending)]
                named = named or [line for line in self.remarks(step) if step and line.ending and not line.weak]
                if named or closes:
                    endings[step] = frozenset(line.ending for line in named)
        return endings


class Table:
    def __init__(self, program: Program, rules: Rules, verdict: Verdict) -> None:
        self.program = program
        self.rules = rules
        self.reader = Reader(rules)
        self.keyboard = Keyboard(program, rules, self.reader)
        self.opening = self.keyboard.opening
        self.walks: dict[World, list[Walk]] = {}
        self.redraws = 0
        """For a program that places its chest again on every move: how many draws to repeat to hold it still."""
        self._verdict = verdict
        self._has_played = False
        self._chatter: frozenset[str] = frozenset()

    def plan(self, world: World, moves: str) -> Plan:
        draws = world.draws + world.draws[-self.redraws :] * len(moves) if self.redraws else world.draws
        return Plan(self.keyboard.inputs(moves), draws, world.seed, world.keep_seeds)

    def play(self, orders: Iterable[tuple[World, str]], keep: bool = True) -> list[Walk]:
        orders = list(orders)
        games = self.program.play_all(self.plan(world, moves) for world, moves in orders)
        if not self._has_played and self.keyboard.learn_further_reads(self.program, self.reader, games):
            for game in games:
                self._verdict.disregard(game)
            games = self.program.play_all(self.plan(world, moves) for world, moves in orders)
        self._has_played = True
        if not self.reader.prompt:
            self._learn(games)
        walks = [
            self._walk(world, moves, game)
            for (world, moves), game in zip(orders, games, strict=True)
            if game.end is not End.SKIPPED
        ]
        for walk in walks if keep else ():
            self.walks.setdefault(walk.world, []).append(walk)
        return walks

    def reader_of(self, place: int) -> Reader:
        reader = Reader(self.rules, place)
        reader.prompt = self.reader.prompt
        return reader

    def reread(self, walk: Walk, reader: Reader) -> Walk:
        return replace(walk, turns=list(map(reader.turn, self.keyboard.turns(walk.game)[: len(walk.turns)])))

    def read_with(self, reader: Reader) -> None:
        self.reader = reader
        for walks in self.walks.values():
            walks[:] = [self.reread(walk, reader) for walk in walks]

    def opening_draws(self, game: Game) -> int:
        """How many draws came before the first move."""
        reads = game.reads[len(self.opening) :]
        return reads[0].draws_before if reads else len(game.draws)

    def _learn(self, games: Sequence[Game]) -> None:
        started = [game for game in games if len(self.keyboard.reads(game)) > 1]
        if started:
            self.reader.learn_prompt(started[0].turns[len(self.opening)])
            self._chatter = _chatter_of([self._turns(game) for game in started])

    def _turns(self, game: Game) -> list[Turn]:
        return list(map(self.reader.turn, self.keyboard.turns(game)))

    def _walk(self, world: World, moves: str, game: Game) -> Walk:
        turns = self._turns(game)
        closed = game.end is not End.WAITING
        last = next((step for step, turn in enumerate(turns) if not turn.asks_for_move and _is_farewell(turn)), None)
        if last is not None and (last < len(turns) - 1 or not closed):
            declined = self.program.play(self.plan(world, moves[:last]), self._declining(moves[:last]))
            after = self._turns(declined)[last + 1 :]
            if turns[last].asks_something_else or not any(turn.asks_for_move for turn in after):
                self._verdict.disregard(game)  # our moves were typed at a question about something else
                game, turns, closed = declined, turns[: last + 1], True
            else:
                self._verdict.disregard(declined)
        return Walk(world, game, moves[: len(turns) - 1], turns, closed, self.keyboard.reads(game), self._chatter)

    def _declining(self, moves: str) -> "_Declining":
        return _Declining(self.reader, len(self.keyboard.inputs(moves)))


@dataclass(frozen=True)
class _Declining:
    reader: Reader
    lines_before: int

    def __call__(self, game: Game) -> str | None:
        asked = len(game.reads) - self.lines_before
        if asked >= _MOST_FAREWELL_QUESTIONS or (asked and self.reader.turn(game.turns[-1]).asks_for_move):
            return None
        return decline(game.turns[-1])


def _is_farewell(turn: Turn) -> bool:
    return turn.asks_something_else or any(line.sure or (line.ending and not line.weak) for line in turn.remarks)


def _chatter_of(games: Sequence[Sequence[Turn]]) -> frozenset[str]:
    """The shapes of lines that are no ending, whatever their words: greetings, and what is said on the way."""
    after_first_move = Counter(
        line.shape
        for turns in games
        for line in turns[1].remarks
        # The assignment's own ending has to come twice running: the chest may be one step away.
        if not line.sure or line in turns[2].remarks
    )
    chatter = {shape for shape, count in after_first_move.items() if 2 * count > len(games)}
    for turns in games:
        # An ending that is not heeded may stay on for many turns, but a walk meets it anew only twice.
        onsets = Counter(
            line.shape for before, turn in pairwise(turns) for line in turn.remarks if line not in before.remarks
        )
        own_words = [line for turn in turns for line in turn.remarks if not line.sure]
        chatter |= {line.shape for line in own_words if onsets[line.shape] > 2 or line in turns[0].remarks}
    return frozenset(chatter)
