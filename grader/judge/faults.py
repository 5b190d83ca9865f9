"""The one record of a mistake, and the one choice of what to show for it.

A referee adds a `Fault` for every game in which it sees a mistake. Faults of one finding become one `Finding`, which
costs all their checks and shows the clearest of their games:

>>> long, short = game_of("Pot: 4\\nPot: 9\\nPot: 9\\n"), game_of("Pot: 0\\n")
>>> faults = [Fault("pot-wrong", ("pot",), long), Fault("pot-wrong", ("bust",), short)]
>>> clearest(faults).game is short, clearest(faults).checks
(True, ('pot', 'bust'))
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from grader.judge import breakage
from grader.play.game import Game
from grader.result import Difference, Location, Picture
from grader.spec.model import Advice


@dataclass(frozen=True)
class Fault:
    """A mistake, as seen in one game. With no game, it only adds its checks to the same finding made elsewhere.

    verdict.add(Fault("total-wrong", ("total",), game, values={"total": 13}, upto=printed.end))
    """

    finding: str
    """Its id, under which the spec has its words unless it brings `advice`."""
    checks: Sequence[str]
    game: Game | None = None
    _: KW_ONLY
    values: Mapping[str, Any] = field(default_factory=dict)
    """For the `{name}`s in its words."""
    advice: Advice | None = None
    """Its own words and kind, for a finding that no spec lists."""
    kind: str = ""
    """One of `KINDS`, where the finding's own does not fit this game."""
    why: str = ""
    """Why it is believed, where the game alone does not show it: "In 600 games, it was never 9."."""
    half: bool = False
    since: int = 0
    upto: int | None = None
    """`game.output[since:upto]` is the proof. With None it runs to the end, and shows a crash or hang there."""
    setting: str = ""
    """What the grader arranged in the game."""
    difference: Difference | None = None
    picture: Picture | Callable[[], Picture] | None = None
    """A function is called only if this fault is the one shown."""
    location: Location | None = None
    """The place in the source, for a fault that no game shows."""
    causes: Sequence[str] = ()
    """Facts about the code that would explain it. The first that is true of the program is shown."""
    played_for: Sequence[str] = ()
    """The checks for which the game was played, if not its own. A hidden check's game is kept from the student."""
    rank: tuple[float, ...] = ()
    """The lowest is shown, and then the shortest proof. Rank a special case high, since it is a poor example."""

    @property
    def shows_breakage(self) -> bool:
        return self.game is not None and self.game.broke and self.upto is None

    @property
    def is_breakage(self) -> bool:
        """Whether the mistake is the crash or hang itself."""
        return self.game is not None and self.game.broke and not self.advice and self.finding in breakage.FINDINGS


def by_mistake(faults: Iterable[Fault]) -> list[list[Fault]]:
    """The faults of each finding together. Crashes are one mistake only if they happen in the same way."""
    groups: dict[object, list[Fault]] = {}
    for fault in sorted(faults, key=lambda fault: fault.game is None):
        if fault.game is None and fault.advice is None:
            key = next((key for key, group in groups.items() if group[0].finding == fault.finding), fault.finding)
        elif fault.game and fault.is_breakage:
            key = breakage.signature(fault.game)
        else:
            key = fault.finding, fault.advice is None
        groups.setdefault(key, []).append(fault)
    return list(groups.values())


def clearest(faults: Sequence[Fault], hidden: Collection[str] = ()) -> Fault:
    """The one to show of a mistake's faults, with the checks of them all. `hidden` are the hidden checks."""

    def unclearness(fault: Fault) -> tuple[bool, bool, tuple[float, ...], int]:
        is_hidden = any(check in hidden for check in fault.played_for or fault.checks)
        end = len(fault.game.output) if fault.game and fault.upto is None else fault.upto or 0
        return fault.game is None, is_hidden, fault.rank, end - fault.since

    shown = min(faults, key=unclearness)
    checks = tuple({check: None for fault in faults for check in fault.checks})
    return replace(shown, checks=checks, played_for=shown.played_for or shown.checks)
