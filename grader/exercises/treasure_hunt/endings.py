"""Judges `win` and `lose`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.api import Cell, Verdict
from grader.exercises.treasure_hunt.case import Case, Fault
from grader.exercises.treasure_hunt.reading import LOSE, WIN, Line
from grader.exercises.treasure_hunt.rules import ORIGIN, Rules, reach, shown

_CHECK = {WIN: "win", LOSE: "lose"}
_OTHER = {WIN: LOSE, LOSE: WIN}
_OPEN_SIDE = "a short walk left the cave and went on"


class Endings:
    """A program may use its own words, so its endings are also told apart by when it prints them."""

    def __init__(self, rules: Rules, cases: Sequence[Case], verdict: Verdict) -> None:
        self._rules = rules
        self._verdict = verdict
        self._closing: dict[str, dict[str, Line]] = {WIN: {}, LOSE: {}}
        for case in cases:
            last = len(case.walk.moves)
            if last and case.walk.closed and (due := self._due(case, last)):
                self._closing[due] |= {line.shape: line for line in case.walk.remarks(last)}

    def faults(self, cases: Sequence[Case]) -> list[Fault]:
        faults = [fault for case in cases for fault in self._faults_of(case)]
        faults = _settle_open_sides(faults)
        if any(fault.finding == "win-early" for fault in faults):  # so being in line with the chest is not the cause
            return [replace(f, finding="win-early") if f.finding == "win-one-axis" else f for f in faults]
        if any(fault.finding == "lose-early" for fault in faults):
            return [replace(f, finding="lose-early") if f.finding == "edge-early" else f for f in faults]
        return faults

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
                yield self._went_on_outside(case, step)
            elif due == WIN and step not in walk.announced:
                if step:  # with the chest on the start, playing on is right
                    yield Fault("win", "win-missed", case, step, {})
                continue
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
        elif not own and step:
            yield Fault(check, "ending-unsaid", case, step, {"due": due})
        elif step:
            self._verdict.hold(check)

    def _is_ending(self, line: Line, ending: str) -> bool:
        """Its words are not enough: the program must use it for that ending, or have no other line that it does."""
        usual = [other for other in self._closing[ending].values() if other.ending == ending]
        is_only_one = all(other.shape == line.shape for other in usual)
        return line.ending == ending and (line.sure or (is_only_one and (bool(usual) or not line.weak)))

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
            yield Fault("lose", "edge-early" if on_border and said else "lose-early", case, step, {"said": said})

    def _went_on_outside(self, case: Case, step: int) -> Fault:
        walk = case.walk
        later = min((after for after in walk.announced if after > step), default=None)
        if later is not None and walk.game.broke and not walk.announced[later]:
            return Fault("lose", "crash", case, later, {})
        if later is not None and walk.announced[later] != {WIN}:
            return Fault("lose", "edge-late", case, step, {"lost_at": shown(case.path[later])}, until=later)
        # Only a walk that went far out shows that the side is not guarded at all.
        went_far = max(map(reach, case.path)) >= 2 * self._rules.edge + 2
        return Fault("lose", "edge-unguarded" if went_far else _OPEN_SIDE, case, step, {}, until=len(walk.moves))


def _settle_open_sides(faults: list[Fault]) -> list[Fault]:
    """A short walk cannot tell a late edge from none, so it goes by what the long ones found."""
    findings = {fault.finding for fault in faults}
    if findings & {"edge-late", "edge-unguarded"}:
        return [fault for fault in faults if fault.finding != _OPEN_SIDE]
    return [replace(fault, finding="edge-unguarded") if fault.finding == _OPEN_SIDE else fault for fault in faults]


def _in_line(cell: Cell, chest: Cell) -> bool:
    return cell[0] == chest[0] or cell[1] == chest[1]


def _said(lines: Sequence[Line], ending: str) -> str:
    return next((line.text for line in sorted(lines, key=lambda line: line.ending != ending)), "")
