"""The `bridges`, `water` and `limit` checks.

Each walk is judged up to the first thing that goes wrong in it. What to call that, and which check it costs, can
depend on the other walks: an escape that is missed only on step N is a mistake about the limit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.api import End
from grader.exercises.mouse_island.accounts import Account
from grader.exercises.mouse_island.endings import Ending
from grader.exercises.mouse_island.faults import Fault, steps_text
from grader.exercises.mouse_island.island import Cell, Fate, Island, ring, written

_LIMIT = Fate.STUCK.value
_EVENTS = {
    Fate.ESCAPE: "reached the bridge at {}",
    Fate.FALL: "stepped into the water at {}",
    Fate.STUCK: "was on dry land at {}",
}


@dataclass(frozen=True)
class _Moment:
    """The first step of a walk at which an ending was due, or was printed, or the walk stopped."""

    account: Account
    step: int
    due: Fate | None

    @property
    def cell(self) -> Cell:
        return self.account.path[self.step]

    @property
    def said(self) -> list[Ending]:
        return self.account.said_at(self.step)

    @property
    def fates(self) -> list[Fate]:
        return [ending.fate for ending in self.said]

    @property
    def goes_on(self) -> bool:
        return self.account.taken > self.step

    @property
    def at_limit(self) -> bool:
        """Step N - 1 counts too, as a program whose counter is one off takes it for step N."""
        return self.step >= self.account.walk.limit - 1

    @property
    def is_right(self) -> bool:
        return self.fates == [self.due] and not self.goes_on

    @property
    def is_false_alarm(self) -> bool:
        return self.due in (None, Fate.STUCK) and bool(self.fates) and self.fates[0] is not Fate.STUCK

    def fault(self, check: str, finding: str, until: int | None = None, **values: object) -> Fault:
        wrong = [ending for ending in self.said if ending.fate is not self.due]
        known = {
            "cell": written(self.cell),
            "event": _EVENTS[self.due or Fate.STUCK].format(written(self.cell)),
            "when": f"after {steps_text(self.step)}" + (" (the limit)" * (self.step == self.account.walk.limit)),
            "said": wrong[0].line.text.strip()[:200] if wrong else "",
            "also": "also " * (self.due in self.fates),
            "taken": steps_text(self.account.taken),
        }
        return Fault(check, finding, self.account, self.step, {**known, **values}, until)


class EndingRules:
    def __init__(self, island: Island, accounts: Sequence[Account]) -> None:
        self._island = island
        self._early = [moment for account in accounts if (moment := _stuck_too_soon(account))]
        self._moments = [self._moment(account) for account in accounts]
        self._midway = [moment for moment in self._moments if not moment.at_limit]
        self._passed = {cell for moment in self._moments for cell in moment.account.path[1 : moment.step]}
        self._alarms = {(moment.fates[0], moment.cell) for moment in self._midway if moment.is_false_alarm}
        self._right = {moment.cell for moment in self._midway if moment.is_right}
        self._faulty = {moment.due for moment in self._midway if not moment.is_right}
        self._stops_anywhere = any(moment.due is None and not moment.said for moment in self._midway)
        self._ever_ends = any(account.walk.game.end is End.FINISHED or account.endings for account in accounts)
        self._ever_steps = any(account.taken for account in accounts)
        self._noticed = {moment.cell for moment in self._moments if moment.due in moment.fates}

    def held(self) -> set[str]:
        return {moment.due.value for moment in self._moments if moment.due and moment.is_right}

    def faults(self) -> Iterator[Fault]:
        for moment in self._early:
            sequel = f'your program said "{moment.said[0].line.text.strip()[:200]}" and then went on'
            yield moment.fault(_LIMIT, "keeps-playing", moment.step + 1, sequel=sequel)
        overruns = []
        for moment in self._moments:
            if moment.is_right or (moment.account.walk.game.end is End.CUT and not (moment.said or moment.goes_on)):
                continue
            if moment.is_false_alarm:
                yield from self._false_alarm(moment)
            elif moment.due is None or moment.due is Fate.STUCK:
                yield from self._at_wrong_time(moment)
            elif moment.at_limit:
                if moment.cell in self._right or moment.due not in self._faulty:
                    yield self._mishandled(moment, _LIMIT)
            elif moment.goes_on and not moment.said and self._ever_ends:
                overruns.append(moment)
            else:
                yield self._mishandled(moment, moment.due.value)
        yield from self._past_bridges([moment for moment in overruns if moment.due is Fate.ESCAPE])
        yield from self._past_water([moment for moment in overruns if moment.due is Fate.FALL])

    def _moment(self, account: Account) -> _Moment:
        if _stuck_too_soon(account):
            last = min(account.taken, account.walk.limit)
            kept = [ending for ending in account.endings if ending.fate is not Fate.STUCK or ending.after >= last]
            account = replace(account, endings=kept)
        step, due = self._island.first_end(account.path, account.walk.limit) or (account.taken, None)
        if account.endings and account.endings[0].after < step:
            return _Moment(account, account.endings[0].after, None)
        return _Moment(account, step, due)

    def _false_alarm(self, moment: _Moment) -> Iterator[Fault]:
        """An escape or a fall where there is neither a bridge nor water."""
        fate, edge = moment.fates[0], self._island.edge
        alarms = [cell for said, cell in self._alarms if said is fate]
        if moment.at_limit and (fate, moment.cell) not in self._alarms:
            if moment.cell in self._passed or not alarms:
                yield moment.fault(_LIMIT, "wrong-ending")
        elif fate is Fate.FALL:
            yield moment.fault(fate.value, "edge-early" if ring(moment.cell) >= edge - 1 else "false-fall")
        else:
            anywhere = ring(moment.cell) == edge and sum(ring(cell) == edge for cell in alarms) > 1
            yield moment.fault(fate.value, "bridge-anywhere" if anywhere else "false-escape")

    def _at_wrong_time(self, moment: _Moment) -> Iterator[Fault]:
        """The walk stopped before step N, or not properly on it."""
        account = moment.account
        surplus = account.taken - account.walk.limit
        if account.walk.game.end is End.WAITING and self._ever_steps and not (account.taken or moment.said):
            yield moment.fault(_LIMIT, "limit-refused")
            return
        if moment.due is None and account.walk.game.end is not End.FINISHED and not moment.said:
            return
        if surplus == -1 and self._stops_anywhere and not moment.said:
            return
        if abs(surplus) == 1 and not (moment.goes_on and moment.said):
            yield moment.fault(_LIMIT, "limit-off-by-one", account.taken)
        elif moment.due is None:
            yield moment.fault(_LIMIT, "stops-early")
        else:
            yield self._mishandled(moment, _LIMIT)

    def _mishandled(self, moment: _Moment, check: str) -> Fault:
        """An ending was due, and something else happened."""
        if set(moment.fates) - {moment.due}:
            on_shore = any(fate is Fate.FALL and ring(cell) == ring(moment.cell) for fate, cell in self._alarms)
            return moment.fault(check, "edge-early" if on_shore and Fate.FALL in moment.fates else "wrong-ending")
        if moment.goes_on:
            return moment.fault(check, "keeps-playing", moment.step + 1, sequel="then it took another step")
        if moment.said:
            return moment.fault(check, "keeps-playing", sequel="your program printed that ending more than once")
        game = moment.account.walk.game
        finding = {End.CRASHED: "crash", End.LIMIT: "endless-loop"}.get(game.end, "ending-missing")
        return moment.fault(check, finding)

    def _past_bridges(self, overruns: Sequence[_Moment]) -> Iterator[Fault]:
        unnoticed = {moment.cell for moment in overruns} - self._noticed
        unnoticed -= {moment.cell for moment in overruns if self._is_announced_late(moment)}
        for moment in overruns:
            if moment.cell in unnoticed:
                rest = [written(cell) for cell in self._island.bridges if cell in unnoticed - {moment.cell}]
                others = f" Nor did it at {', '.join(rest)}." if rest else ""
                yield moment.fault(Fate.ESCAPE.value, "bridge-missing", moment.step + 1, others=others)
            else:
                yield self._mishandled(moment, Fate.ESCAPE.value)

    def _past_water(self, overruns: Sequence[_Moment]) -> Iterator[Fault]:
        check = Fate.FALL.value
        noticed = [moment for moment in overruns if moment.cell in self._noticed or self._is_announced_late(moment)]
        yield from (self._mishandled(moment, check) for moment in noticed)
        guarded = {self._side(moment.cell) for moment in noticed}
        unguarded = []
        for moment in overruns:
            falls = [ending.after for ending in moment.account.endings if ending.fate is Fate.FALL]
            if not falls:
                unguarded.append(moment)
            elif self._side(fell := moment.account.path[falls[0]]) == self._side(moment.cell):
                guarded.add(self._side(fell))
                if not noticed:
                    yield moment.fault(check, "edge-late", falls[0], fell=written(fell))
        # A mouse that turns back at once does not show that it would never have fallen.
        unguarded = [moment for moment in unguarded if self._side(moment.cell) not in guarded]
        deep = [moment for moment in unguarded if max(map(ring, moment.account.path)) > self._island.dry + 4]
        for moment in deep or ([] if guarded else unguarded):
            yield moment.fault(check, "edge-unguarded", moment.step + 4)
        if overruns and not guarded and not unguarded:
            yield self._mishandled(overruns[0], check)

    def _is_announced_late(self, moment: _Moment) -> bool:
        """Whether the ending that was due is printed later, at a cell that does not account for it."""
        cells = [moment.account.path[each.after] for each in moment.account.endings if each.fate is moment.due]
        return bool(cells) and cells[0] in self._passed and (moment.due, cells[0]) not in self._alarms

    def _side(self, cell: Cell) -> Cell:
        x, y = ((part > self._island.dry) - (part < -self._island.dry) for part in cell)
        return x, y


def _stuck_too_soon(account: Account) -> _Moment | None:
    """A stuck line within the loop is a mistake of its own, and leaves the rest of the walk to be judged."""
    last = min(account.taken, account.walk.limit)
    early = (ending for ending in account.endings if ending.fate is Fate.STUCK and ending.after < last)
    return next((_Moment(account, ending.after, None) for ending in early), None)
