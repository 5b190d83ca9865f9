"""Keeps the shortest proof of each mistake, and hands it in with a picture."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from grader.api import Mark, Picture, Verdict
from grader.exercises.mouse_island.accounts import Account
from grader.exercises.mouse_island.island import START, Cell, Island, ring

_CAUSES = {
    "move-wrong": ("switch-fallthrough", "string-identity"),
    "count-wrong": ("switch-fallthrough",),
    "wrong-ending": ("switch-fallthrough", "string-identity"),
    "keeps-playing": ("string-identity",),
    "ending-missing": ("string-identity",),
}
_BROADER = {"count-off-by-one": "count-wrong", "limit-off-by-one": "stops-early"}
_STEPS_AFTER = 2
"""How much of a walk that goes on is shown after the step that went wrong."""


@dataclass(frozen=True)
class Fault:
    check: str
    finding: str
    account: Account
    step: int
    """The step that went wrong."""
    values: Mapping[str, object] = field(default_factory=dict)
    until: int | None = None
    """The last step of the proof, if that is a later one."""

    @property
    def wrong_step(self) -> int | None:
        """For a walk of the wrong length, the first step too many, if there is one."""
        return self.account.walk.limit + 1 if self.finding in ("limit-off-by-one", "stops-early") else self.step

    @property
    def last_step(self) -> int:
        until = self.step if self.until is None else self.until
        return self.account.taken if self.account.taken <= until + _STEPS_AFTER else until


def without_coincidences(faults: list[Fault]) -> list[Fault]:
    """A count or a length that is mostly far out is one off in a few walks by accident."""
    times = Counter(fault.finding for fault in faults)
    accidents = {narrow for narrow, broad in _BROADER.items() if times[broad] > times[narrow] * 3}
    return [fault for fault in faults if fault.finding not in accidents]


def report(verdict: Verdict, island: Island, faults: list[Fault]) -> None:
    # N = 0 would make any mistake look like a special case.
    ranked = sorted(faults, key=lambda fault: (fault.account.walk.limit == 0, fault.last_step or 3))
    for fault in {(fault.check, fault.finding): fault for fault in reversed(ranked)}.values():
        walk, last = fault.account.walk, fault.last_step
        said = [ending.end for ending in fault.account.said_at(last)[:2]]
        cut = last < fault.account.taken or len(fault.account.endings) > 2
        verdict.fail(
            [fault.check],
            fault.finding,
            walk.game,
            values={"limit": walk.limit, "step": fault.step, **fault.values},
            upto=max([walk.line_end(min(last, len(walk.steps))), *said]) if cut else None,
            picture=picture(island, fault.account.path[: last + 1], fault.wrong_step),
            causes=_CAUSES.get(fault.finding, ()),
        )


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
