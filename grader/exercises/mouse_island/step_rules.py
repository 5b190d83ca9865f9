"""The `steps` check: numbers, moves and the closing count."""

from collections.abc import Iterator
from dataclasses import replace

from grader.api import Fault
from grader.exercises.mouse_island.accounts import Account
from grader.exercises.mouse_island.faults import fault, steps_text
from grader.exercises.mouse_island.island import DIRECTIONS, LETTERS, START, Cell, Fate, minus, written


def step_faults(account: Account, names: dict[str, str], start: Cell) -> Iterator[Fault]:
    return filter(None, (_move(account, names, start), _numbering(account), _closing_count(account)))


def _move(account: Account, names: dict[str, str], start: Cell) -> Fault | None:
    before = START
    # Where the mouse goes after an escape or a fall is the business of that ending's check.
    over = next((ending.after for ending in account.endings if ending.fate is not Fate.STUCK), None)
    for number, step in enumerate(account.walk.steps[: over or None], start=1):
        if step.cell is None:
            return None
        shift = minus(step.cell, before)
        if shift not in LETTERS or (step.letter and shift != DIRECTIONS[step.letter]):
            shown = [START, *(each.cell or START for each in account.walk.steps)]
            values = {
                "move": f", shown as {names[step.letter]}," if step.letter else "",
                "before": written(before),
                "after": written(step.cell),
            }
            found = fault("steps", "move-wrong", replace(account, path=shown), number, values)
            return (
                found if start == START else replace(found, why=f"Its positions seem to start from {written(start)}.")
            )
        before = step.cell
    return None


def _numbering(account: Account) -> Fault | None:
    steps = account.walk.steps
    offsets = {None if step.number is None else step.number - number for number, step in enumerate(steps, start=1)}
    for number, step in enumerate(steps, start=1):
        if step.number is None:
            return fault("steps", "count-wrong", account, number, {"evidence": f"Step {number} has no number."})
        # It takes a few steps to tell a count that is one off from one that is stuck.
        if step.number != number and len(steps) > 2:
            finding = "count-off-by-one" if offsets in ({1}, {-1}) else "count-wrong"
            evidence = f"Step {number} is shown with the number {step.number}."
            return fault("steps", finding, account, number, {"evidence": evidence})
    return None


def _closing_count(account: Account) -> Fault | None:
    if not account.endings or not (ending := account.endings[0]).counts:
        return None
    shown = min(ending.after, len(account.walk.steps))
    step, fate = account.due or (shown, ending.fate)
    # A wrong ending, or a walk that goes on after its ending, is another check's business.
    overran = fate is not Fate.STUCK and step < shown and step in ending.counts
    if shown in ending.counts or (fate is not ending.fate and step <= shown) or overran:
        return None
    count = min(ending.counts, key=lambda count: abs(count - shown))
    evidence = f"The walk shows {steps_text(shown)}, but its closing line counts {count}."
    finding = "count-off-by-one" if abs(count - shown) == 1 else "count-wrong"
    return fault("steps", finding, account, ending.after, {"evidence": evidence})
