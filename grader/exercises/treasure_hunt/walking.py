"""Judges `moves` and `distance`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from grader.api import Difference, Fault
from grader.exercises.treasure_hunt.case import Case
from grader.exercises.treasure_hunt.formulas import MANHATTAN, UNKNOWN
from grader.exercises.treasure_hunt.model import Model
from grader.exercises.treasure_hunt.rules import STEPS, manhattan, path_of, reach
from grader.exercises.treasure_hunt.table import fatal_moves

_OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


def distance_faults(model: Model, cases: Sequence[Case]) -> Iterator[Fault]:
    wrong = [(case, step) for case in cases if (step := _first_wrong_distance(model, case)) is not None]
    shown = [(case.walk.distances, step) for case, step in wrong if case.walk.distances[step] is not None]
    some_moves_keep_it = all(step and distances[step] == distances[step - 1] for distances, step in shown)
    for case, step in wrong:
        turn = case.walk.turns[step]
        if turn.distance is None:
            yield case.fault("distance", "distance-missing", step, {})
            continue
        finding = UNKNOWN.finding if model.formula is MANHATTAN else model.formula.finding
        if not model.by_distance([case.walk]):
            finding = UNKNOWN.finding if float(turn.distance).is_integer() else "distance-fraction"
        if finding == UNKNOWN.finding and some_moves_keep_it:
            finding = "distance-stale"
        values, difference = {"shown": f"{turn.distance:g}", "expected": "the number of steps to the chest"}, None
        if case.chest:
            values["expected"] = str(expected := manhattan(case.path[step], case.chest))
            if sum(map(str.isdigit, turn.distance_line)) == len(f"{abs(turn.distance):g}"):
                right_line = model.rules.with_distance(turn.distance_line.replace(" -", " "), expected)
                difference = Difference(right_line, turn.distance_line)
        yield case.fault("distance", finding, step, values, difference=difference)


def _first_wrong_distance(model: Model, case: Case) -> int | None:
    right = model if model.formula is MANHATTAN else replace(model, formula=MANHATTAN)
    is_impossible = case.chest is None and right is not model and not right.by_distance([case.walk])
    for step, distance in enumerate(case.walk.distances[: case.due[0] if case.due else None]):
        if distance is None:
            was_refused = step and case.path[step] == case.path[step - 1]
            return None if was_refused else step
        if case.chest and distance != manhattan(case.path[step], case.chest):
            return step
        if is_impossible and not right.by_distance([case.walk], until=step):
            return step
    return None


def ended_by_a_key(cases: Sequence[Case]) -> dict[Case, Fault]:
    """The games that crashed, or just stopped, on a letter that no game has survived."""
    fatal = fatal_moves(case.walk for case in cases)
    faults = {}
    for case in cases:
        walk, step = case.walk, len(case.walk.moves)
        if step and walk.moves[-1] in fatal and walk.game.broke:
            faults[case] = case.breakage("moves")
        elif step and walk.moves[-1] in fatal and not walk.named(step):
            fault = f"{case.rules.keys[walk.moves[-1]]} ends the game, wherever the player is."
            faults[case] = case.fault("moves", "move-wrong", step, {"fault": fault})
    return faults


def move_faults(model: Model, cases: Sequence[Case], repeats: Mapping[str, int]) -> Iterator[Fault]:
    wrong, causes = model.wrong_moves, _causes(model)
    for case in cases:
        moves = case.walk.moves
        for move, key in model.rules.keys.items() if repeats else ():
            if key in repeats and move in moves:
                yield case.fault("moves", "asks-again", moves.index(move) + 1, {"key": key, "times": repeats[key]})
        if wrong and (step := _first_sign_of_wrong_move(model, case)) is not None:
            taken = [move for move in wrong if move in moves[:step]]
            fault = " ".join(dict.fromkeys(_what_it_does(model, move) for move in taken))
            first = min(map(moves.index, taken)) + 1
            yield case.fault("moves", "move-wrong", first, {"fault": fault}, until=step, causes=causes)


def _causes(model: Model) -> list[str]:
    """A missing `break` adds other moves to a letter's own. A comparison that is never true leaves a letter none."""
    causes = ["string-identity"] if any(model.steps[move] == (0, 0) for move in STEPS) else []
    for move in model.wrong_moves:
        others = (each for count in (1, 2, 3) for each in combinations(STEPS.keys() - {move}, count))
        if model.steps[move] not in {path_of(move + "".join(each))[-1] for each in others}:
            return causes
    return [*causes, "switch-fallthrough"]


def _first_sign_of_wrong_move(model: Model, case: Case) -> int | None:
    """The first step at which the game differs from one with the right moves."""
    walk, right_path = case.walk, path_of(case.walk.moves)
    chests = [case.chest] if case.chest else model.by_distance([walk])
    has_strayed = False
    for step, turn in enumerate(walk.turns[: None if walk.stop is None else walk.stop + 1]):
        if turn.distance is not None and step != walk.stop:
            chests = model.formula.fitting(chests, right_path, step, turn.distance)
        has_strayed |= right_path[step] != case.path[step]
        should_end = reach(right_path[step]) > model.rules.edge or right_path[step] == case.chest
        if has_strayed and (not chests or should_end != (step == walk.stop)):
            return step
    return None


def _what_it_does(model: Model, move: str) -> str:
    keys, (x, y) = model.rules.keys, model.steps[move]
    if model.forgets == "position":
        return "Every move sets out from (0, 0) again, and not from where the player was."
    if model.forgets:
        return "The first move that is typed is read, but never made."
    if move in model.assigning:
        return f"{keys[move]} puts the player in the same row or column wherever they were, and not one cell further."
    if not model.goes_anywhere:
        return "No letter moves the player at all." if x == y == 0 else "Every letter moves the player the same way."
    if x == y == 0:
        return f"{keys[move]} leaves the player where they were."
    if x and y:
        return f"{keys[move]} moves the player diagonally, along both axes at once."
    if reach((x, y)) > 1:
        return f"{keys[move]} moves the player two cells at once."
    twin = next((other for other in STEPS if other != move and model.steps[other] == (x, y)), None)
    if twin:
        return f"{keys[move]} moves the player the same way as {keys[twin]}."
    return f"{keys[move]} does not undo {keys[_OPPOSITE[move]]}."
