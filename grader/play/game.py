"""The record of one game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise, repeat
from typing import Any, NamedTuple

from grader.plan import Plan
from grader.play.draws import draw_at
from grader.result import Location, ProgramError


class End(Enum):
    FINISHED = "finished"
    """It returned or exited, with any status."""
    WAITING = "waiting"
    """It wanted another line when ours ran out."""
    CUT = "cut"
    """We stopped it at `Plan.cut_after`."""
    CRASHED = "crashed"
    LIMIT = "limit"
    """It hung, or used too much of something; `Game.limit` says what."""
    SKIPPED = "skipped"
    """Not played, because the program keeps bringing its host down. It proves nothing."""


class Read(NamedTuple):
    at: int
    text: str
    draws_before: int


class Draw(NamedTuple):
    at: int
    outcomes: int
    """9 for `nextInt(9)`; 0 for a fraction or a very wide integer."""


class Pause(NamedTuple):
    at: int
    millis: float


@dataclass(frozen=True)
class Call:
    """A call of a watched function. Arrays are lists, enums their names, objects dicts of their fields."""

    name: str
    at: int
    static: bool
    before: list[Any]
    after: list[Any]
    """The same arguments when it returned, or when the game ended inside it."""
    result: Any
    returned: bool


@dataclass(frozen=True)
class Game:
    """Every `at` is how much of `output` had been printed by then."""

    plan: Plan
    end: End
    output: str = ""
    """All that it printed, with `\\n` line ends and without colour or cursor codes."""
    reads: Sequence[Read] = ()
    draws: Sequence[Draw] = ()
    pauses: Sequence[Pause] = ()
    calls: Sequence[Call] = ()
    seeds: Sequence[str] = ()
    """The first seeds that the program gave its generators."""
    error: ProgramError | None = None
    limit: str = ""
    """`loops`, `blocked`, `cpu`, `output`, `draws`, `memory`, `threads` or `file`."""
    stopped_at: Location | None = None
    stream: int = 0
    """The seed of the draws that follow the plan's own."""
    written: Mapping[str, str] = field(default_factory=dict)
    """The text of the files that it made or changed, by POSIX path from the working folder."""
    opened: frozenset[str] = frozenset()
    """The files in the scratch folder that it read, as the host names them."""
    lines: frozenset[Location] = frozenset()
    """The source lines that ran, under `Plan.trace`."""
    found: bool = True
    """False when the program has no function that `Plan.call` fits, by name and arguments."""
    returned: bool = False
    """Whether that function returned. If it raised, `error` has what."""
    result: Any = None
    """What it returned, in the form that `Call` describes."""
    after: Sequence[Any] = ()
    """Its arguments when it returned."""

    @property
    def broke(self) -> bool:
        return self.end in (End.CRASHED, End.LIMIT)

    @cached_property
    def turns(self) -> list[str]:
        """The output before the first typed line, and after each one."""
        cuts = [0, *[read.at for read in self.reads], len(self.output)]
        return [self.output[start:end] for start, end in pairwise(cuts)]

    def drawn(self, count: int | None = None) -> tuple[float, ...]:
        """The values of the first `count` draws. As a plan's `draws`, they repeat the game that far."""
        count = len(self.draws) if count is None else count
        scripted = self.plan.draws[:count]
        return (*scripted, *map(draw_at, repeat(self.stream), range(len(scripted), count)))
