"""A mistake in a walk as a `Fault`, with its proof cut short and its picture."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from grader.api import Fault, Mark, Picture
from grader.exercises.mouse_island.accounts import Account
from grader.exercises.mouse_island.island import START, Cell, Island, ring

FALLTHROUGH, IDENTITY = "switch-fallthrough", "string-identity"

_CAUSES = {
    **dict.fromkeys(("move-wrong", "wrong-ending", "bridge-missing", "ending-missing"), (FALLTHROUGH, IDENTITY)),
    **dict.fromkeys(("count-wrong", "bridge-anywhere", "false-escape", "false-fall", "edge-early"), (FALLTHROUGH,)),
    **dict.fromkeys(("keeps-playing", "edge-unguarded"), (IDENTITY,)),
}
_BROADER = {"count-off-by-one": "count-wrong", "limit-off-by-one": "stops-early"}
_STEPS_AFTER = 2
"""How much of a walk that goes on is shown after the step that went wrong."""


def fault(
    check: str, finding: str, account: Account, step: int, values: Mapping[str, object], until: int | None = None
) -> Fault:
    """`step` went wrong, and `until` is the last step of the proof, if that is a later one."""
    walk, last = account.walk, step if until is None else until
    last = account.taken if account.taken <= last + _STEPS_AFTER else last
    ends = [walk.line_end(min(last, len(walk.steps))), *(ending.end for ending in account.said_at(last)[:2])]
    marked = walk.limit + 1 if finding in ("limit-off-by-one", "stops-early") else step
    return Fault(
        finding,
        (check,),
        walk.game,
        values={"limit": walk.limit, "step": step, **values},
        upto=max(ends) if last < account.taken or len(account.endings) > 2 else None,
        picture=partial(picture, account.island, account.path[: last + 1], marked),
        causes=_CAUSES.get(finding, ()),
        rank=(walk.limit == 0, last or 3),  # N = 0 would make any mistake look like a special case
    )


def without_coincidences(faults: list[Fault]) -> list[Fault]:
    """A count or a length that is mostly far out is one off in a few walks by accident.

    And a slip in the code that explains wrong moves is not blamed for the endings as well.
    """
    times = Counter(each.finding for each in faults)
    accidents = {narrow for narrow, broad in _BROADER.items() if times[broad] > times[narrow] * 3}
    return [
        replace(each, causes=()) if times["move-wrong"] and "steps" not in each.checks else each
        for each in faults
        if each.finding not in accidents
    ]


def picture(island: Island, path: list[Cell], wrong_step: int | None = None) -> Picture:
    reach = min(max(island.edge + 1, *map(ring, path)), 2 * island.edge + 2)
    path = path[: next((step for step, cell in enumerate(path) if ring(cell) > reach), len(path))]
    water = [cell for cell in island.cells(island.dry + 1) if cell not in island.bridges]
    return Picture(
        "The mouse's walk",
        (-reach, reach),
        (-reach, reach),
        area=((-island.dry, -island.dry), (island.dry, island.dry)),
        marks=(
            *(Mark(cell, "hazard", "water", "~") for cell in water),
            *(Mark(cell, "goal", "bridge", "B") for cell in island.bridges),
            Mark(START, "start", "start", "S"),
        ),
        path=tuple(path),
        wrong_step=wrong_step if wrong_step and wrong_step < len(path) else None,
    )


def steps_text(count: int) -> str:
    return f"{count} step" if count == 1 else f"{count} steps"
