"""Tells a sample run again for another walk or another island, in the transcript's own words."""

from collections.abc import Sequence
from dataclasses import replace

from grader.api import VALUE, Row, Scenario, Spec
from grader.exercises.mouse_island.island import DIRECTIONS, Cell, Fate, Island, trace
from grader.exercises.mouse_island.routes import Atlas
from grader.exercises.mouse_island.settings import direction_names, row_reader

_SPARE_STEPS = 5


def retell(spec: Spec, scenario: Scenario) -> Scenario:
    """The sample as it goes on this spec's island: it keeps its ending, and as much of its walk as it can."""
    if "walk" not in scenario.given:
        return scenario
    island, fate = Island.of(spec.settings), fate_of(scenario)
    walk, limit = scenario.given["walk"], int(scenario.inputs[-1])
    if island.first_end(path_of(walk), limit) == (len(walk), fate):
        return scenario
    longer = walk + walk[-1] * 2 * island.edge
    step, found = island.first_end(path_of(longer), limit if fate is Fate.STUCK else len(longer)) or (0, None)
    walk = longer[:step] if found is fate else _shortest(island, fate, limit)
    return retold(spec, scenario, walk, limit if len(walk) <= limit else len(walk) + _SPARE_STEPS)


def retold(spec: Spec, scenario: Scenario, walk: str, limit: int) -> Scenario:
    """The same sample with another walk to the same kind of ending. It takes one line for each step."""
    reader, names = row_reader(spec.settings), direction_names(spec.settings)
    old = scenario.given["walk"]
    lines = scenario.transcript.splitlines()
    first = 1 + max(index for index, line in enumerate(lines) if "«" in line)
    opening, steps, closing = lines[:first], lines[first : first + len(old)], lines[first + len(old) :]
    opening[-1] = opening[-1].replace(f"«{scenario.inputs[-1]}»", f"«{limit}»")
    # A step whose number, x and y differ shows best which is which. Equal ones stand in that order.
    facts = [(number, *cell) for number, cell in enumerate(path_of(old))][1:]
    model, text = max(zip(facts, steps, strict=False), key=lambda pair: len(set(pair[0])))
    shown = [
        _rewritten(reader.row(text), list(zip(model, (number, *cell), strict=True)), names[letter])
        for number, (letter, cell) in enumerate(zip(walk, path_of(walk)[1:], strict=True), start=1)
    ]
    closing = [_rewritten(reader.row(line), [(len(old), len(walk))], None) for line in closing]
    return replace(
        scenario,
        given={**scenario.given, "walk": walk},
        inputs=(*scenario.inputs[:-1], str(limit)),
        transcript="\n".join([*opening, *shown, *closing]) + "\n",
    )


def up_to_step(scenario: Scenario, step: int) -> str:
    """The transcript as far as that step's line."""
    head, typed, rest = scenario.transcript.rpartition("»\n")
    return head + typed + "".join(rest.splitlines(keepends=True)[:step])


def samples_of(spec: Spec) -> list[Scenario]:
    return [scenario for scenario in spec.scenarios if "walk" in scenario.given]


def fate_of(scenario: Scenario) -> Fate:
    return Fate.ESCAPE if scenario.given.get("escapes") else Fate.FALL if scenario.given.get("falls") else Fate.STUCK


def path_of(walk: Sequence[str]) -> list[Cell]:
    return trace(DIRECTIONS[letter] for letter in walk)


def _shortest(island: Island, fate: Fate, limit: int) -> str:
    if fate is Fate.STUCK:
        return ("RLUD" * limit)[:limit]
    goals = island.bridges if fate is Fate.ESCAPE else island.cells(island.dry + 1)
    ways = ["".join(Atlas(island, DIRECTIONS).way(goal) or ()) for goal in goals if island.fate_at(goal) is fate]
    return min((way for way in ways if way), key=len)


def _rewritten(row: Row, numbers: list[tuple[int, int]], direction: str | None) -> str:
    """Puts the second number of each pair in place of the first, and `direction` in place of the last one."""
    changes = {place: direction for place in [place for place in row.places if place.value][-1:] if direction}
    held = list(zip((place for place in row.places if place.word == VALUE), row.numbers, strict=True))
    for old, new in numbers:
        if place := next((place for place, number in held if number == old and place not in changes), None):
            changes[place] = str(new)
    text = row.text
    for place in sorted(changes, key=lambda place: -place.start):
        text = text[: place.start] + changes[place] + text[place.end :]
    return text
