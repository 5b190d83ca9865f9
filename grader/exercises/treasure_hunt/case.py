"""One walk, with what the model makes of it, and the way to report a fault in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from grader.api import Cell, Difference, Verdict
from grader.exercises.treasure_hunt import pictures
from grader.exercises.treasure_hunt.rules import ORIGIN, Rules, shown
from grader.exercises.treasure_hunt.table import Walk


@dataclass(frozen=True)
class Case:
    walk: Walk
    path: Sequence[Cell]
    """Where the program's own moves took the player."""
    chests: Sequence[Cell]
    """Where the chest may be. Usually that is one cell."""

    @cached_property
    def chest(self) -> Cell | None:
        return self.chests[0] if len(self.chests) == 1 else None


@dataclass(frozen=True)
class Fault:
    check: str
    finding: str
    case: Case
    step: int
    """The move after which it shows."""
    values: dict[str, Any]
    until: int | None = None
    """A later move, up to which the game is needed as proof."""
    difference: Difference | None = None
    causes: Sequence[str] = ()


def report(faults: Sequence[Fault], rules: Rules, verdict: Verdict) -> None:
    """Each finding is shown in the shortest game that proves it."""
    shortest: dict[tuple[str, str], Fault] = {}
    for fault in sorted(faults, key=_unclearness):
        shortest.setdefault((fault.check, fault.finding), fault)
    for fault in shortest.values():
        walk, path, last = fault.case.walk, fault.case.path, fault.until or fault.step
        if fault.finding == "crash":
            verdict.fail_broken(fault.check, walk.game)
            continue
        where = {"walk": rules.spelled(walk.moves[:last]), "position": shown(path[fault.step]), "moves": fault.step}
        where["walked"] = (
            f"You walked {where['walk']}, to {where['position']}" if last else "You had not moved from (0, 0) yet"
        )
        verdict.fail(
            fault.check,
            fault.finding,
            walk.game,
            values=where | fault.values,
            upto=walk.upto(last) or len(walk.game.output),
            difference=fault.difference,
            picture=pictures.cave(rules, fault.case.chest, path[: last + 1], fault.step),
            causes=fault.causes,
        )


def _unclearness(fault: Fault) -> tuple[bool, bool, bool, int]:
    """A chest on the start is a special case, and so a poor example."""
    chest = fault.case.chest
    return chest == ORIGIN, chest is None, fault.step == 0, fault.until or fault.step
