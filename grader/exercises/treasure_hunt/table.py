"""Plays walks through the cave, and keeps them by the world whose draws placed the chest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from grader.api import End, Game, Keyboard, Plan, Program, World, opening_outcomes
from grader.exercises.treasure_hunt.reading import Phrase, Reader, Turn
from grader.exercises.treasure_hunt.rules import STEPS, WIN, Rules

_MOVE_WORDS = ("direction", "move", "way", "where", "step", "go", "up", "down", "left", "right")


@dataclass(eq=False)
class Walk:
    world: World
    game: Game
    moves: str
    """Those that the program took."""
    turns: Sequence[Turn]
    """The first, and one after each move."""
    idle: frozenset[Phrase]
    """What the program says after any move, which is no ending whatever its words."""
    stop: int | None = field(init=False)
    """The step at which it first announced an ending, or asked for no more moves."""
    distances: tuple[float | None, ...] = field(init=False)
    """Those shown before that."""

    def __post_init__(self) -> None:
        sounding = (step for step, turn in enumerate(self.turns) if turn.sounding and self.named(step))
        last = [len(self.moves)] if self.closed else []
        self.stop = min((*islice(sounding, 1), *self._starts_again(), *last), default=None)
        self.distances = tuple([turn.distance for turn in self.turns[: self.stop]])

    @property
    def closed(self) -> bool:
        return self.game.end is not End.WAITING

    def closes_at(self, step: int) -> bool:
        return self.closed and step == len(self.moves)

    def upto(self, step: int) -> int:
        """Where the turn after that many moves ends in the output."""
        return self.game.reads[step].at if step < len(self.game.reads) else len(self.game.output)

    def draws_in(self, step: int) -> int:
        reads = self.game.reads
        by_its_end = reads[step].draws_before if step < len(reads) else len(self.game.draws)
        return by_its_end - (reads[step - 1].draws_before if step else 0)

    def _starts_again(self) -> list[int]:
        """The steps at which it greets the player and draws, as it did at the start."""
        greeting = next(iter(self.turns[0].lines), None)
        enough = min(self.draws_in(0), 2)  # one draw may only pick a remark
        if greeting in self.idle or not enough or len(self.game.draws) == self.draws_in(0):
            return []
        later = range(1, len(self.turns))
        return [step for step in later if greeting in self.turns[step].lines and self.draws_in(step) >= enough]

    def named(self, step: int) -> set[str]:
        """The endings that it seems to announce there, before it is known what its own words mean."""
        turn, closes = self.turns[step], self.closes_at(step)
        official = {each.sounds for each in turn.sounding if each.is_official and (closes or each not in self.idle)}
        if official or not step:
            return official
        own = {each.sounds for each in turn.sounding if each not in self.idle and each not in self.turns[0].lines}
        # Where the game goes on, a remark may only sound like an ending: "You have almost found it!".
        is_over = not turn.distance or self.draws_in(step) >= self.draws_in(0) > 0
        return own if closes else own & {WIN} if own and is_over else set()


class Table:
    def __init__(self, program: Program, rules: Rules) -> None:
        self.program, self.rules, self.reader = program, rules, Reader(rules)
        self.keyboard = Keyboard(program, list(rules.keys.values()), _MOVE_WORDS, self.reader.shows_distance)
        self.walks: dict[World, dict[str, Walk]] = {}
        """By the moves that were offered."""
        self.idle: frozenset[Phrase] = frozenset()
        self.redraws = 0
        """For a program that places its chest again on every move: how many draws to repeat to hold it still."""

    def walks_in(self, world: World) -> list[Walk]:
        return list(self.walks.get(world, {}).values())

    def play(self, orders: Iterable[tuple[World, str]]) -> None:
        """Plays and keeps those that have not been played yet."""
        new = [(world, moves) for world, moves in dict.fromkeys(orders) if moves not in self.walks.get(world, ())]
        for (world, moves), walk in self.try_out(new, self.redraws).items():
            self.walks.setdefault(world, {})[moves] = walk

    def try_out(self, orders: Sequence[tuple[World, str]], redraws: int = 0) -> dict[tuple[World, str], Walk]:
        games = self.keyboard.play_all(self.plan(world, moves, redraws) for world, moves in orders)
        played = zip(orders, games, strict=True)
        return {order: self.read(*order, game) for order, game in played if game.end is not End.SKIPPED}

    def plan(self, world: World, moves: str, redraws: int = 0) -> Plan:
        draws = world.draws + world.draws[-redraws:] * len(moves) if redraws else world.draws
        return Plan(tuple(map(self.rules.keys.__getitem__, moves)), draws, world.seed, world.keep_seeds)

    def read(self, world: World, moves: str, game: Game) -> Walk:
        return Walk(world, game, moves[: len(game.reads)], list(map(self.reader.turn, game.turns)), self.idle)


def shortest_opening(walks: Iterable[Walk]) -> list[int]:
    """What the draws before the first move choose between, when none is made again."""
    return min((opening_outcomes(walk.game) for walk in walks), key=len, default=[])[:500]


def fatal_moves(walks: Iterable[Walk]) -> frozenset[str]:
    """Those that none of these games has survived."""
    return frozenset(STEPS).difference(*(walk.moves[: -1 if walk.closed else None] for walk in walks))
