"""Judges `moves` and `distance`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.api import Difference, Verdict
from grader.exercises.treasure_hunt.case import Case, Fault
from grader.exercises.treasure_hunt.formulas import MANHATTAN, UNKNOWN
from grader.exercises.treasure_hunt.keyboard import Keyboard
from grader.exercises.treasure_hunt.model import Model
from grader.exercises.treasure_hunt.rules import STEPS, manhattan, path_of, reach

_OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


def distance_faults(model: Model, cases: Sequence[Case], verdict: Verdict) -> list[Fault]:
    faults = list(_distance_faults(model, cases, verdict))
    unexplained = [fault for fault in faults if fault.finding == UNKNOWN.finding]
    if unexplained and all(map(_repeats_last_distance, unexplained)):  # some moves do not update it
        return [
            replace(fault, finding="distance-stale") if fault.finding == UNKNOWN.finding else fault for fault in faults
        ]
    return faults


def _repeats_last_distance(fault: Fault) -> bool:
    turns = fault.case.walk.turns
    return fault.step > 0 and turns[fault.step].distance == turns[fault.step - 1].distance


def _distance_faults(model: Model, cases: Sequence[Case], verdict: Verdict) -> Iterator[Fault]:
    for case in cases:
        walk = case.walk
        for step, turn in enumerate(walk.turns[: len(walk.distances)]):
            if reach(case.path[step]) > model.rules.edge or (step and case.path[step] == case.chest):
                break
            if step == 1 and turn.distance is not None:
                verdict.hold("distance")
            if turn.distance is None:
                if step and not model.goes_anywhere:  # it asks again, having refused the move
                    break
                yield Fault("distance", "distance-missing", case, step, {})
                break
            if case.chest and turn.distance != (expected := manhattan(case.path[step], case.chest)):
                line = turn.distance_line
                is_plain = sum(character.isdigit() for character in line) == len(f"{abs(turn.distance):g}")
                difference = Difference(model.rules.with_distance(line.replace(" -", " "), expected), line)
                yield _wrong_distance(model, case, step, expected, difference if is_plain else None)
                break
        if case.chest is None and model.formula is not MANHATTAN and (step := _first_impossible(model, case)) >= 0:
            yield _wrong_distance(model, case, step, "the number of steps to the chest", None)


def _wrong_distance(model: Model, case: Case, step: int, expected: object, difference: Difference | None) -> Fault:
    explained = model.formula is not MANHATTAN and model.by_distance([case.walk])
    values = {"shown": f"{case.walk.turns[step].distance:g}", "expected": expected}
    is_whole = float(case.walk.turns[step].distance or 0).is_integer()
    finding = model.formula.finding if explained else UNKNOWN.finding if is_whole else "distance-fraction"
    return Fault("distance", finding, case, step, values, difference=difference)


def _first_impossible(model: Model, case: Case) -> int:
    """The first step whose distance is right for no chest at all, or -1."""
    right = replace(model, formula=MANHATTAN)
    if right.by_distance([case.walk]):
        return -1
    steps = range(len(case.walk.distances))
    return next(step for step in steps if not right.by_distance([case.walk], until=step))


def unasked_moves(cases: Sequence[Case]) -> list[Fault]:
    """For a program that never reads a second move, and so shows nothing of its moves or endings."""
    ended = [case for case in cases if case.walk.moves and case.walk.closed and not case.walk.game.broke]
    return [Fault(check, "asks-once", case, 1, {}) for case in ended for check in ("moves", "win", "lose")]


def repeated_keys(keyboard: Keyboard, cases: Sequence[Case]) -> Iterator[Fault]:
    for move, times in keyboard.repeats.items():
        for case in cases:
            if move in case.walk.moves:
                values = {"key": keyboard.keys[move], "times": times}
                yield Fault("moves", "asks-again", case, case.walk.moves.index(move) + 1, values)


def move_faults(model: Model, cases: Sequence[Case], verdict: Verdict) -> Iterator[Fault]:
    if any(case.walk.moves and (case.walk.announced or model.formula is not UNKNOWN) for case in cases):
        verdict.hold("moves")
    yield from _moves_that_crash(cases)
    wrong = model.wrong_moves
    if not wrong:
        return
    stays = any(model.steps[move] == (0, 0) for move in wrong)
    causes = ("string-identity", "switch-fallthrough") if stays else ("switch-fallthrough",)
    for case in cases:
        if (step := _first_sign_of_wrong_move(model, case)) is not None:
            taken = [move for move in wrong if move in case.walk.moves[:step]]
            fault = " ".join(dict.fromkeys(_what_it_does(model, move) for move in taken))
            first = min(case.walk.moves.index(move) for move in taken) + 1
            yield Fault("moves", "move-wrong", case, first, {"fault": fault}, until=step, causes=causes)


def _moves_that_crash(cases: Sequence[Case]) -> Iterator[Fault]:
    """A letter that no game has survived."""
    broken = [case for case in cases if case.walk.game.broke and case.walk.moves]
    if not broken:
        return
    survived = {move for case in cases for move in case.walk.moves[: -1 if case.walk.game.broke else None]}
    for case in broken:
        if case.walk.moves[-1] not in survived:
            yield Fault("moves", "crash", case, len(case.walk.moves), {})


def _first_sign_of_wrong_move(model: Model, case: Case) -> int | None:
    """The first step at which the game differs from one with the right moves."""
    walk, formula, edge = case.walk, model.formula, model.rules.edge
    right_path = path_of(walk.moves)
    chests = [case.chest] if case.chest else model.by_distance([walk])
    for step, turn in enumerate(walk.turns):
        if turn.distance is not None:
            chests = formula.fitting(chests, right_path, step, turn.distance)
        should_end = reach(right_path[step]) > edge or right_path[step] == case.chest
        if right_path[: step + 1] != case.path[: step + 1] and (not chests or should_end != (step in walk.announced)):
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
