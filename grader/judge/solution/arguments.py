"""Finds the command lines on which to run a solution: the instructor's, or else those that it turns out to take."""

import random
import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import product

from grader.judge.solution.recipes import RANGE, Pantry, pick
from grader.plan import Plan
from grader.play.game import Game
from grader.play.program import Program

Arguments = tuple[str, ...]

_MOST = 60
_MOST_OUTPUT = 20_000
_WORDS = ("banana", "Level", "zebra", "noon", "Quiz", "oxygen")


def command_lines(solution: Program, given: Sequence[str], pantry: Pantry, files: Sequence[str]) -> list[Arguments]:
    chance = random.Random(0)
    if given:
        picked = (
            line for written in given for line in (*_ends(written), *(pick(written, chance) for _ in range(_MOST)))
        )
        return sorted({tuple(shlex.split(line)) for line in picked}, key=lambda args: (len(" ".join(args)), args))
    constants = [int(number) + step for number in pantry.numbers if 1 < number < 10**5 for step in (-1, 0, 1)]
    numbers = tuple(map(str, (3, 1, 2, 4, 5, 6, 7, 8, 10, 12, *constants)))
    pools = [numbers, _WORDS, *((word,) for word in (*files[:2], *pantry.options[:4]))]
    shapes = [shape for size in (1, 2, 3) for shape in product(pools, repeat=size)] + [(numbers,) * 4, (numbers,) * 5]
    bare, *probes = _run(solution, [(), *(tuple(pool[0] for pool in shape) for shape in [*shapes[:2], (numbers,) * 2])])
    ignores_them = all((game.output, game.lines) == (bare.output, bare.lines) for game in probes)
    if ignores_them and not bare.broke and not re.search(r"(?i)usage|argument", bare.output):
        return [()]
    games = _run(solution, [tuple(pool[0] for pool in shape) for shape in shapes])
    found: list[Arguments] = [] if bare.broke else [()]
    reached = set() if bare.broke else set(bare.lines)
    outputs: dict[int, set[str]] = {}
    for shape, game in zip(shapes, games, strict=True):
        is_longer_list = set(shape) == {numbers} and not any(game.output in each for each in outputs.values())
        if not game.broke and (game.lines - reached or (is_longer_list and game.output != bare.output)):
            reached |= game.lines
            found += [game.plan.args, *(tuple(map(chance.choice, shape)) for _ in range(_MOST // 2))]
        outputs.setdefault(len(shape), set()).add(game.output)
    found += _refused_numbers(solution, found)
    unique = list(dict.fromkeys(found))
    games = [game for game in _run(solution, unique) if not game.broke and len(game.output) < _MOST_OUTPUT]
    return [game.plan.args for game in games if not _is_let_through(game, games)] or [()]


def _is_let_through(game: Game, games: Sequence[Game]) -> bool:
    """Whether numbers are in an order that leaves it nothing to do, as a stake above the goal does."""
    args = game.plan.args
    if len(set(args)) < 2 or not all(map(str.isdecimal, args)) or (game.output.strip() and game.draws):
        return False
    working = [other for other in games if other.draws or (other.output.strip() and not game.output.strip())]
    return bool(working) and game.lines <= {line for other in working for line in other.lines}


def _ends(written: str) -> Iterator[str]:
    for end in (r"\1", r"\2"):
        yield RANGE.sub(end, written)


def _refused_numbers(solution: Program, found: Sequence[Arguments]) -> list[Arguments]:
    """Zero, a negative and a decimal, where the solution has lines of its own for them."""
    reached = {line for game in _run(solution, found) for line in game.lines}
    odd = [
        (*args[:place], number, *args[place + 1 :])
        for args in found[:4]
        for place in range(len(args))
        for number in ("0", "-1", "2.5")
        if args[place].isdecimal()
    ]
    return [game.plan.args for game in _run(solution, odd) if game.lines - reached]


def _run(solution: Program, lines: Sequence[Arguments]) -> list[Game]:
    return solution.play_all(Plan(args=args, scored=False, trace=True, cut_after=_MOST_OUTPUT) for args in lines)
