"""Judges `win` and `lose`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from grader.api import Cell, Verdict, has_word
from grader.exercises.treasure_hunt.case import Case, Fault
from grader.exercises.treasure_hunt.reading import LOSE, WIN, Line
from grader.exercises.treasure_hunt.rules import ORIGIN, Rules, manhattan, reach, shown
from grader.exercises.treasure_hunt.table import World

_CHECK = {WIN: "win", LOSE: "lose"}
_OTHER = {WIN: LOSE, LOSE: WIN}
_OPEN_SIDE = "a short walk left the cave and went on"


class Endings:
    """A program may use its own words, so its endings are also told apart by when it prints them."""

    def __init__(self, rules: Rules, cases: Sequence[Case], verdict: Verdict) -> None:
        self._rules = rules
        self._verdict = verdict
        self._cases = cases
        self._closing: dict[str, dict[str, Line]] = {WIN: {}, LOSE: {}}
        for case in cases:
            last = len(case.walk.moves)
            if last and case.walk.closed and (due := self._due(case, last)):
                self._closing[due] |= {line.shape: line for line in case.walk.remarks(last)}

    def faults(self, cases: Sequence[Case]) -> list[Fault]:
        faults = [fault for case in cases for fault in self._faults_of(case)]
        faults = [*_settle_open_sides(faults), *_idle_endings(cases), *_wins_on_two_cells(cases)]
        in_line = [fault for fault in faults if fault.finding == "win-one-axis"]
        is_beside = len({fault.case.chest for fault in in_line}) > 2 and all(map(_is_beside_the_chest, in_line))
        if is_beside or any(fault.finding == "win-early" for fault in faults):  # so being in line is not the cause
            return [replace(f, finding="win-early") if f.finding == "win-one-axis" else f for f in faults]
        return faults

    @cached_property
    def _usual(self) -> tuple[set[Cell], set[str]]:
        """The cells from which some game went on, and what was said there, where no ending was due."""
        going = [
            (case, step)
            for case in self._cases
            for step in range(len(case.walk.moves))
            if step not in case.walk.announced and not self._due(case, step)
        ]
        said = {line.shape for case, step in going for line in case.walk.remarks(step)}
        return {case.path[step] for case, step in going}, said

    def _always_loses_at(self, cell: Cell) -> bool:
        return cell not in self._usual[0] and any(
            case.walk.closed and case.path[-1] == cell and cell not in case.chests for case in self._cases
        )

    def _unheeded_ending(self, case: Case, step: int, due: str) -> Fault | None:
        """A line that it prints only where an ending is due is one, in words that we do not know."""
        turns = case.walk.turns
        was_stopped = due == LOSE and turns[step].distance == turns[step - 1].distance
        lines = [line for line in case.walk.remarks(step) if line.shape not in self._usual[1]]
        if not lines or was_stopped:
            return None
        return Fault(_CHECK[due], "keeps-playing", case, step, {"said": _said(lines, due)})

    def _due(self, case: Case, step: int) -> str:
        cell = case.path[step]
        return LOSE if reach(cell) > self._rules.edge else WIN if cell == case.chest else ""

    def _faults_of(self, case: Case) -> Iterator[Fault]:
        walk, edge = case.walk, self._rules.edge
        if case.chest and reach(case.chest) > edge:
            return
        for step, cell in enumerate(case.path):
            if step not in walk.announced and cell != case.chest and reach(cell) <= edge:
                continue
            due = self._due(case, step)
            if due == LOSE and step not in walk.announced:
                yield self._unheeded_ending(case, step, due) or self._went_on_outside(case, step)
            elif due == WIN and step not in walk.announced:
                if step:  # with the chest on the start, playing on is right
                    yield self._unheeded_ending(case, step, due) or Fault("win", "win-missed", case, step, {})
                continue
            elif (
                WIN in walk.announced[step]
                and (cell in case.chests or case.path[step - 1] == case.chest)
                and due != WIN
            ):
                return  # a win a move late has been reported, and this cell may hold the chest
            elif due == WIN and walk.announced[step] == {LOSE} and self._always_loses_at(cell):
                return  # the cave is too small, which other games show
            elif due:
                yield from self._judge_ending(case, step, due)
            elif walk.closes_at(step) or any(line.sure for line in walk.remarks(step)):
                yield from self._judge_early_ending(case, step)
            else:
                continue  # a remark that only sounds like an ending
            return

    def _judge_ending(self, case: Case, step: int, due: str) -> Iterator[Fault]:
        walk, check = case.walk, _CHECK[due]
        lines = walk.remarks(step)
        wrong = next((line for line in lines if self._is_ending(line, _OTHER[due])), None)
        own = [line for line in lines if line.ending == due or line.shape not in self._closing[_OTHER[due]]]
        own.sort(key=lambda line: line.ending != due)
        if walk.game.broke and walk.closes_at(step) and not (walk.game.error and own and own[0].ending == due):
            yield Fault(check, "crash", case, step, {})
        elif wrong:
            yield Fault(check, "wrong-ending", case, step, {"due": due, "said": wrong.text})
        elif not walk.closes_at(step):
            yield Fault(check, "keeps-playing", case, step, {"said": (own or lines)[0].text})
        elif not own and step and not any(map(self._may_be_an_ending, lines)):
            yield Fault(check, "ending-unsaid", case, step, {"due": due})
        elif step:
            self._verdict.hold(check)

    def _may_be_an_ending(self, line: Line) -> bool:
        """A line that closes both endings can stand for one, if it is no mere goodbye and the other says more."""
        is_goodbye = has_word(line.text, self._rules.spec.settings["goodbye_words"])
        return not is_goodbye and self._closing[WIN].keys() != self._closing[LOSE].keys() and line.text[:1].isalpha()

    def _is_ending(self, line: Line, ending: str) -> bool:
        """Its words are not enough: the program must use it for that ending, or have no other line that it does."""
        if not line.ending and "game over" not in line.text.lower() and self._may_be_an_ending(line):
            # It is all that the program says at that ending, and the other one has a line of its own.
            return self._closing[ending].keys() == {line.shape} and len(self._closing[_OTHER[ending]]) > 1
        if line.ending != ending or line.sure:
            return line.ending == ending
        closing = self._closing[ending]
        if line.shape in closing:
            return all(other.shape == line.shape for other in closing.values() if other.ending == ending)
        named = {other.ending for other in closing.values()}
        return not line.weak and ending not in named and (not closing or _OTHER[ending] in named)

    def _judge_early_ending(self, case: Case, step: int) -> Iterator[Fault]:
        walk, cell = case.walk, case.path[step]
        lines = walk.remarks(step)
        named = walk.announced[step] or {
            ending
            for ending, closing in self._closing.items()
            if any(line.shape in closing and line.shape not in self._closing[_OTHER[ending]] for line in lines)
        }
        if (walk.game.broke and not named) or (case.chest is None and (WIN in named or cell == ORIGIN)):
            return
        on_border = reach(cell) == self._rules.edge
        in_line = case.chest is not None and _in_line(cell, case.chest)
        if WIN in named or (not named and in_line and not on_border):
            said = _said(lines, WIN)
            yield Fault("win", "win-one-axis" if in_line else "win-early", case, step, {"said": said})
        else:
            said = _said(lines, LOSE)
            # A cell that other games walk over is no edge: something else ended this one.
            finding = "edge-early" if said and step and cell not in self._usual[0] else "lose-early"
            values = {"said": said, "early": "one step too early" if on_border else "too early"}
            yield Fault("lose", finding, case, step, values)

    def _went_on_outside(self, case: Case, step: int) -> Fault:
        walk = case.walk
        later = min((after for after in walk.announced if after > step), default=None)
        if later is not None and walk.game.broke and not walk.announced[later]:
            return Fault("lose", "crash", case, later, {})
        if (
            later is not None
            and walk.announced[later] != {WIN}
            and self._beyond(case.path[later]) == self._beyond(case.path[step])
        ):
            return Fault("lose", "edge-late", case, step, {"lost_at": shown(case.path[later])}, until=later)
        # Only a walk that went far out shows that the side is not guarded at all.
        went_far = max(map(reach, case.path)) >= 2 * self._rules.edge + 2
        return Fault(
            "lose",
            "edge-unguarded" if went_far else _OPEN_SIDE,
            case,
            step,
            {"length": len(walk.moves)},
            until=min(step + 2, len(walk.moves)),
        )

    def _beyond(self, cell: Cell) -> list[int]:
        """For each axis, on which side of the cave the cell lies, or 0."""
        return [(value > self._rules.edge) - (value < -self._rules.edge) for value in cell]


def lost_at_once(cases: Sequence[Case]) -> list[Fault]:
    """Every game stops after one move. Where it stops with the loss and no distance, the edge is the cause."""
    lost = [c for c in cases if LOSE in c.walk.announced.get(1, ()) and c.walk.turns[1].distance is None]
    return [
        Fault("lose", "edge-early", case, 1, {"said": _said(case.walk.remarks(1), LOSE), "early": "too early"})
        for case in (lost if 2 * len(lost) > len(cases) else ())
    ]


def won_at_once(case: Case) -> Fault:
    return Fault("win", "win-one-axis", case, 0, {"said": _said(case.walk.remarks(0), WIN)})


def _idle_endings(cases: Sequence[Case]) -> Iterator[Fault]:
    """An ending that the program prints after any move."""
    for case in cases:
        if len(case.walk.moves) > 1 and case.path[1] not in case.chests:
            for line in case.walk.turns[1].remarks:
                if line.sure and line.shape in case.walk.chatter:
                    yield Fault(_CHECK[line.ending], "ending-every-move", case, 1, {"said": line.text})


def _wins_on_two_cells(cases: Sequence[Case]) -> Iterator[Fault]:
    """Wherever the chest is, it is not on both."""
    first_win: dict[World, Cell] = {}
    for case in cases:
        step = min(case.walk.announced, default=0)
        if step and case.chest is None and case.walk.announced[step] == {WIN} and case.path[step] in case.chests:
            other = first_win.setdefault(case.walk.world, case.path[step])
            if other != case.path[step]:
                yield Fault("win", "win-twice", case, step, {"other": shown(other)})


def _settle_open_sides(faults: list[Fault]) -> list[Fault]:
    """A short walk cannot tell a late edge from none, so it goes by what the long ones found."""
    findings = {fault.finding for fault in faults}
    if findings & {"edge-late", "edge-unguarded"}:
        return [fault for fault in faults if fault.finding != _OPEN_SIDE]
    return [replace(fault, finding="edge-unguarded") if fault.finding == _OPEN_SIDE else fault for fault in faults]


def _is_beside_the_chest(fault: Fault) -> bool:
    return fault.case.chest is not None and manhattan(fault.case.path[fault.step], fault.case.chest) == 1


def _in_line(cell: Cell, chest: Cell) -> bool:
    return cell[0] == chest[0] or cell[1] == chest[1]


def _said(lines: Sequence[Line], ending: str) -> str:
    return next((line.text for line in sorted(lines, key=lambda line: line.ending != ending)), "")
