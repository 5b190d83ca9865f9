"""Which symbol a program uses for what. The robot is the one that gets about, whatever the assignment says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from grader.exercises.maze_robot.maze import Place
from grader.exercises.maze_robot.rules import FLOOR, Rules

Symbols = Mapping[str, frozenset[Place]]
"""One frame: where each of its symbols stands."""

_MOST_EXITS = 4
_NOWHERE: frozenset[Place] = frozenset()


@dataclass(frozen=True)
class Legend:
    robot: str
    exit: str
    walls: frozenset[str]
    crumbs: frozenset[str] = frozenset()
    scenery: frozenset[str] = frozenset()
    """All that most frames have."""

    def robot_in(self, symbols: Symbols) -> str:
        """A lone new symbol stands in for a robot that is missing, as when an arrow points its way."""
        if self.robot in symbols:
            return self.robot
        strays = symbols.keys() - self.scenery - self.walls - self.crumbs - {self.exit, FLOOR}
        return stray if len(strays) == 1 and len(symbols[stray := min(strays)]) == 1 else self.robot


class _Use(NamedTuple):
    """How the sample uses one symbol."""

    share: float
    """Of the frames that have it."""
    per_frame: float
    arrangements: int
    """The most different ways in which it stands within one game."""
    spreads: bool


@lru_cache(maxsize=1024)
def symbols_of(cells: tuple[str, ...]) -> Symbols:
    places: dict[str, list[Place]] = {}
    for row, symbols in enumerate(cells):
        for column, symbol in enumerate(symbols):
            places.setdefault(symbol, []).append((row, column))
    return {symbol: frozenset(own) for symbol, own in places.items()}


def learn_legend(games: Sequence[Sequence[Symbols]], wall: str, rules: Rules) -> Legend:
    """`games` holds the different frames of each game."""
    drawn = {symbol for frames in games for frame in frames for symbol in frame}
    uses = {symbol: _use_of(symbol, games) for symbol in sorted(drawn - {wall, FLOOR})}
    scenery = frozenset(symbol for symbol, use in uses.items() if use.share > 0.5 and use.arrangements <= 3)
    robot = _robot_among(uses, rules) or (rules.robot if rules.robot != wall else "")
    uses.pop(robot, None)
    way_out = _exit_among(uses, rules)
    uses.pop(way_out, None)
    walls = [symbol for symbol, use in uses.items() if use.arrangements == 1 and use.per_frame > _MOST_EXITS]
    if FLOOR not in drawn and walls and all(use.arrangements == 1 for use in uses.values()):
        walls.remove(max(walls, key=lambda symbol: uses[symbol].per_frame))  # the floor of a robot that stands still
    crumbs = frozenset(symbol for symbol, use in uses.items() if use.arrangements > 2 and use.spreads)
    return Legend(robot, way_out, frozenset([wall, *walls]), crumbs, scenery)


def _use_of(symbol: str, games: Sequence[Sequence[Symbols]]) -> _Use:
    films = [[frame.get(symbol, _NOWHERE) for frame in frames] for frames in games if frames]
    counts = [len(places) for film in films for places in film]
    return _Use(
        share=sum(map(bool, counts)) / len(counts),
        per_frame=sum(counts) / len(counts),
        arrangements=max(len(set(film) - {_NOWHERE}) for film in films),
        spreads=any(len(film[-1]) > len(film[0]) + 1 for film in films),
    )


def _robot_among(uses: Mapping[str, _Use], rules: Rules) -> str:
    """From `#@..O#` to `#.@.O#` both `@` and `.` move, and the robot is the rarer."""
    most = max((use.arrangements for use in uses.values()), default=0)
    roaming = [symbol for symbol, use in uses.items() if use.arrangements > max(1, most / 2)]
    if rules.robot in uses and (uses[rules.robot].arrangements > 1 or not roaming):
        return rules.robot
    if roaming:
        return min(roaming, key=lambda symbol: (symbol == rules.exit, uses[symbol].per_frame))
    single = (symbol for symbol, use in uses.items() if use.per_frame <= 1 and symbol != rules.exit)
    return next(single, "") if rules.exit in uses else ""


def _exit_among(uses: Mapping[str, _Use], rules: Rules) -> str:
    """In `#@..O#` it is `O`: rare, nearly always there, and in one place."""
    rare = [
        symbol
        for symbol, use in uses.items()
        if use.per_frame <= _MOST_EXITS and use.share > 0.5 and use.arrangements <= 3
    ]
    return rules.exit if rules.exit in uses or not rare else min(rare, key=lambda symbol: uses[symbol].per_frame)
