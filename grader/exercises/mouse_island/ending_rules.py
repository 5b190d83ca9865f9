"""The `bridges`, `water` and `limit` checks: the names of the ways in which a walk can end wrongly.

Each walk is judged up to its first departure. What to call that, and which check it costs, can depend on the other
walks: an escape that is missed only on step N is a mistake about the limit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.api import Departure, End, Fault, Moment, first_moment
from grader.exercises.mouse_island.accounts import Account
from grader.exercises.mouse_island.faults import fault, steps_text
from grader.exercises.mouse_island.island import Cell, Fate, Island, ring, written

_LIMIT = Fate.STUCK.value
_EVENTS = {
    Fate.ESCAPE: "reached the bridge at {}",
    Fate.FALL: "stepped into the water at {}",
    Fate.STUCK: "was on dry land at {}",
}


@dataclass(frozen=True)
class _Spot(Moment[Fate]):
    """A walk's first moment, on the island."""

    account: Account

    @classmethod
    def of(cls, account: Account) -> "_Spot":
        said = [(ending.after, ending.fate) for ending in account.endings]
        return cls(**vars(first_moment(account.walk.game, account.due, said, account.taken)), account=account)

    @property
    def cell(self) -> Cell:
        return self.account.path[self.step]

    @property
    def at_limit(self) -> bool:
        """Step N - 1 counts too, as a program whose counter is one off takes it for step N."""
        return self.step >= self.account.walk.limit - 1

    @property
    def is_false_alarm(self) -> bool:
        return self.due in (None, Fate.STUCK) and bool(self.said) and self.said[0] is not Fate.STUCK

    def fault(self, check: str, finding: str, until: int | None = None, **values: object) -> Fault:
        known = {
            "cell": written(self.cell),
            "event": _EVENTS[self.due or Fate.STUCK].format(written(self.cell)),
            "when": f"after {steps_text(self.step)}" + (" (the limit)" * (self.step == self.account.walk.limit)),
            "said": next((each.text for each in self.account.said_at(self.step) if each.fate is not self.due), ""),
            "also": "also " * (self.due in self.said),
            "taken": steps_text(self.account.taken),
        }
        return fault(check, finding, self.account, self.step, {**known, **values}, until)


class EndingRules:
    def __init__(self, island: Island, accounts: Sequence[Account]) -> None:
        self._island, self._accounts = island, accounts
        self._spots = [_Spot.of(_without_early_stuck(account)) for account in accounts]
        midway = [spot for spot in self._spots if not spot.at_limit]
        self._passed = {cell for spot in self._spots for cell in spot.account.path[1 : spot.step]}
        self._noticed = {spot.cell for spot in self._spots if spot.due in spot.said}
        self._alarms = {(spot.said[0], spot.cell) for spot in midway if spot.is_false_alarm}
        self._right = {spot.cell for spot in midway if spot.is_right}
        self._faulty = {spot.due for spot in midway if not spot.is_right}
        self._stops_anywhere = any(spot.departure is Departure.STOPS for spot in midway)
        self._ever_ends = any(account.walk.game.end is End.FINISHED or account.endings for account in accounts)
        self._ever_steps = any(account.taken for account in accounts)

    def held(self) -> set[str]:
        return {spot.due.value for spot in self._spots if spot.due and spot.is_right}

    def faults(self) -> Iterator[Fault]:
        yield from filter(None, map(_early_stuck, self._accounts))
        overruns = []
        for spot in self._spots:
            if spot.game.end is End.WAITING and self._ever_steps and not (spot.account.taken or spot.said):
                yield spot.fault(_LIMIT, "limit-refused")
            elif spot.departure is None:
                continue
            elif spot.is_false_alarm:
                yield from self._false_alarm(spot)
            elif spot.due is None or spot.due is Fate.STUCK:
                yield from self._at_wrong_time(spot)
            elif spot.at_limit:
                if spot.cell in self._right or spot.due not in self._faulty:
                    yield self._mishandled(spot, _LIMIT)
            elif spot.departure is Departure.MISSED and self._ever_ends:
                overruns.append(spot)
            else:
                yield self._mishandled(spot, spot.due.value)
        yield from self._past_bridges([spot for spot in overruns if spot.due is Fate.ESCAPE])
        yield from self._past_water([spot for spot in overruns if spot.due is Fate.FALL])

    def _false_alarm(self, spot: _Spot) -> Iterator[Fault]:
        """An escape or a fall where there is neither a bridge nor water."""
        fate, edge = spot.said[0], self._island.edge
        alarms = [cell for said, cell in self._alarms if said is fate]
        if spot.at_limit and (fate, spot.cell) not in self._alarms:
            if spot.cell in self._passed or not alarms:
                yield spot.fault(_LIMIT, "wrong-ending")
        elif fate is Fate.FALL:
            yield spot.fault(fate.value, "edge-early" if ring(spot.cell) >= edge - 1 else "false-fall")
        else:
            anywhere = ring(spot.cell) == edge and sum(ring(cell) == edge for cell in alarms) > 1
            yield spot.fault(fate.value, "bridge-anywhere" if anywhere else "false-escape")

    def _at_wrong_time(self, spot: _Spot) -> Iterator[Fault]:
        """The walk stopped before step N, or not properly on it."""
        surplus = spot.account.taken - spot.account.walk.limit
        if surplus == -1 and self._stops_anywhere and not spot.said:
            return
        if abs(surplus) == 1 and spot.departure is not Departure.UNHEEDED:
            yield spot.fault(_LIMIT, "limit-off-by-one", spot.account.taken)
        elif spot.due is None:
            yield spot.fault(_LIMIT, "stops-early")
        else:
            yield self._mishandled(spot, _LIMIT)

    def _mishandled(self, spot: _Spot, check: str) -> Fault:
        """An ending was due, and something else happened."""
        match spot.departure:
            case Departure.WRONG:
                on_shore = any(fate is Fate.FALL and ring(cell) == ring(spot.cell) for fate, cell in self._alarms)
                return spot.fault(check, "edge-early" if on_shore and Fate.FALL in spot.said else "wrong-ending")
            case Departure.UNHEEDED | Departure.MISSED:
                return spot.fault(check, "keeps-playing", spot.step + 1, sequel="then it took another step")
            case Departure.REPEATED:
                return spot.fault(check, "keeps-playing", sequel="your program printed that ending more than once")
            case Departure.BROKE:
                return spot.fault(check, "crash" if spot.game.error else "endless-loop")
        return spot.fault(check, "ending-missing")

    def _past_bridges(self, overruns: Sequence[_Spot]) -> Iterator[Fault]:
        unnoticed = {spot.cell for spot in overruns} - self._noticed
        unnoticed -= {spot.cell for spot in overruns if self._is_announced_late(spot)}
        for spot in overruns:
            if spot.cell in unnoticed:
                rest = [written(cell) for cell in self._island.bridges if cell in unnoticed - {spot.cell}]
                others = f" Nor did it at {', '.join(rest)}." if rest else ""
                yield spot.fault(Fate.ESCAPE.value, "bridge-missing", spot.step + 1, others=others)
            else:
                yield self._mishandled(spot, Fate.ESCAPE.value)

    def _past_water(self, overruns: Sequence[_Spot]) -> Iterator[Fault]:
        check = Fate.FALL.value
        noticed = [spot for spot in overruns if spot.cell in self._noticed or self._is_announced_late(spot)]
        yield from (self._mishandled(spot, check) for spot in noticed)
        guarded = {self._side(spot.cell) for spot in noticed}
        unguarded = []
        for spot in overruns:
            falls = [ending.after for ending in spot.account.endings if ending.fate is Fate.FALL]
            if not falls:
                unguarded.append(spot)
            elif self._side(fell := spot.account.path[falls[0]]) == self._side(spot.cell):
                guarded.add(self._side(fell))
                if not noticed:
                    yield spot.fault(check, "edge-late", falls[0], fell=written(fell))
        # A mouse that turns back at once does not show that it would never have fallen.
        unguarded = [spot for spot in unguarded if self._side(spot.cell) not in guarded]
        deep = [spot for spot in unguarded if max(map(ring, spot.account.path)) > self._island.dry + 4]
        for spot in deep or ([] if guarded else unguarded):
            yield spot.fault(check, "edge-unguarded", spot.step + 4)
        if overruns and not guarded and not unguarded:
            yield self._mishandled(overruns[0], check)

    def _is_announced_late(self, spot: _Spot) -> bool:
        """Whether the ending that was due is printed later, at a cell that does not account for it."""
        cells = [spot.account.path[each.after] for each in spot.account.endings if each.fate is spot.due]
        return bool(cells) and cells[0] in self._passed and (spot.due, cells[0]) not in self._alarms

    def _side(self, cell: Cell) -> Cell:
        x, y = ((part > self._island.dry) - (part < -self._island.dry) for part in cell)
        return x, y


def _without_early_stuck(account: Account) -> Account:
    """A stuck line within the loop is a mistake of its own, and leaves the rest of the walk to be judged."""
    last = min(account.taken, account.walk.limit)
    return replace(
        account, endings=[each for each in account.endings if each.fate is not Fate.STUCK or each.after >= last]
    )


def _early_stuck(account: Account) -> Fault | None:
    first = next((ending for ending in account.endings if ending.fate is Fate.STUCK), None)
    if first is None or first.after >= min(account.taken, account.walk.limit):
        return None
    spot = _Spot(account.walk.game, first.after, None, (first.fate,), goes_on=True, account=account)
    return spot.fault(
        _LIMIT, "keeps-playing", spot.step + 1, sequel=f'your program said "{first.text}" and then went on'
    )
