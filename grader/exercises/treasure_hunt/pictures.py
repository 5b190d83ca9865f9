"""The cave, with a walk or with where its chests land."""

from collections.abc import Mapping, Sequence

from grader.api import Cell, Mark, Picture
from grader.exercises.treasure_hunt.rules import ORIGIN, Rules, reach

_MARGIN = 3


def cave(rules: Rules, chest: Cell | None, path: Sequence[Cell], wrong_step: int) -> Picture:
    farthest = min(max(rules.edge + 1, *map(reach, path)), rules.edge + _MARGIN)
    visible = next((step for step, cell in enumerate(path) if reach(cell) > farthest), len(path))
    marks = [Mark(chest, "goal", "chest", "C")] if chest and reach(chest) <= farthest else []
    return Picture(
        title="The cave",
        x_range=(-farthest, farthest),
        y_range=(-farthest, farthest),
        area=_square(rules.edge),
        marks=(Mark(ORIGIN, "start", "start", "S"), *marks),
        path=tuple(path[:visible]),
        wrong_step=wrong_step if 0 < wrong_step < visible else None,
    )


def heat_map(rules: Rules, places: Mapping[Cell, int]) -> Picture | None:
    if not places:
        return None
    farthest = min(max(rules.edge, *map(reach, places)), rules.edge + _MARGIN)
    return Picture(
        title="Where the chest landed",
        x_range=(-farthest, farthest),
        y_range=(-farthest, farthest),
        area=_square(rules.chest_edge),
        heat=tuple((x, y, games) for (x, y), games in sorted(places.items()) if reach((x, y)) <= farthest),
    )


def _square(edge: int) -> tuple[Cell, Cell]:
    return (-edge, -edge), (edge, edge)
