"""Learns endings in words that the spec does not list, from when the program prints them."""

from collections.abc import Iterable, Sequence

from grader.exercises.treasure_hunt.reading import LOSE, WIN, Line
from grader.exercises.treasure_hunt.rules import path_of, reach
from grader.exercises.treasure_hunt.table import Table, Walk


def learn_endings(table: Table) -> None:
    """The same moves lose wherever the chest is, but they win only in some games."""
    walks = [walk for walks in table.walks.values() for walk in walks]
    ended = [walk for walk in walks if walk.moves and walk.closed and not walk.game.broke]
    if all(any(walk.announced[len(walk.moves)]) for walk in ended):
        return
    longer = {walk.moves for walk in walks}
    outlived = {moves for moves in {walk.moves for walk in ended} if any(_goes_on(m, moves) for m in longer)}
    far_out = [walk for walk in ended if reach(path_of(walk.moves)[-1]) >= table.rules.edge - 1]
    closings = {
        WIN: [_closing(walk) for walk in ended if walk.moves in outlived],
        LOSE: [_closing(walk) for walk in far_out if walk.moves not in outlived and _is_repeated(walk, far_out)],
    }
    for ending, other in ((WIN, LOSE), (LOSE, WIN)):
        if not any(line.ending == ending for walk in ended for line in _closing(walk)):
            elsewhere = _in_most(closings[other])
            lines = [line for shape, line in _in_most(closings[ending]).items() if shape not in elsewhere]
            if lines and elsewhere and not any(line.ending for line in lines):
                table.reader.learn_ending(lines[0], ending)
                table.read_with(table.reader)


def _goes_on(moves: str, start: str) -> bool:
    return len(moves) > len(start) and moves.startswith(start)


def _is_repeated(walk: Walk, walks: Iterable[Walk]) -> bool:
    return any(other.moves == walk.moves and other.world != walk.world for other in walks)


def _closing(walk: Walk) -> list[Line]:
    return walk.remarks(len(walk.moves))


def _in_most(closings: Sequence[Sequence[Line]]) -> dict[str, Line]:
    shapes = [{line.shape for line in lines} for lines in closings]
    every = {line.shape: line for lines in closings for line in lines}
    return {shape: line for shape, line in every.items() if 2 * sum(shape in some for some in shapes) > len(shapes)}
