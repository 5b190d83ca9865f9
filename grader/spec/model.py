"""An exercise's spec, validated and frozen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.spec.wording import reword
from grader.submission import Submission

UNSETTLED = "unsettled-games"
"""The ruling on games for which the search for draws gave up."""


@dataclass(frozen=True)
class Limits:
    """What one game may use. All but the times on the clock count work, so load changes no grade."""

    loops: int = 5_000_000
    """Turns of the program's loops with no read or paused frame between; Java gets 40 times as many."""
    cpu_seconds: float = 2.5
    output_kb: int = 8192
    draws: int = 1_000_000
    memory_mb: int = 256
    threads: int = 32
    file_mb: int = 8
    wall_seconds: float = 120
    total_seconds: float = 180
    """On the clock, for the whole submission. It is never less than `wall_seconds`."""


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    points: float
    rule: str = ""
    """What must hold, as the handout states it."""
    bonus: bool = False
    scripted: bool = False
    """Judged from the YAML alone, and not by the spec's referee."""
    varies: str = ""
    """The random value whose range this check tests."""
    agree: "Agreement | None" = None
    by_hand: bool = False
    """A person gives its points."""
    hidden: bool = False
    """Its games are in nothing that students receive."""
    required: bool = False
    """Without it the work scores 0."""
    source: "SourceRule | None" = None
    hint: str = ""
    calls: "tuple[DueCall, ...]" = ()
    """Direct calls of the student's functions."""
    finding: str = ""
    """The finding under which it reports, if it is judged from the YAML alone."""


@dataclass(frozen=True)
class DueCall:
    name: str
    args: tuple[Any, ...] = ()
    inputs: tuple[str, ...] = ()
    returns: Any = None
    raises: str = ""
    scored: bool = True
    """False if a miss is only noted."""


@dataclass(frozen=True)
class Exploring:
    """What a spec says about judging from a solution."""

    path: Path | None = None
    """None in a copy for students, which has only `Spec.explored`."""
    out_of: float = 10
    args: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    changes: Mapping[str, Any] = field(default_factory=dict)
    """What the spec writes about each check that comes from the solution, by id."""
    drops_hidden: bool = False
    """True in a copy for students."""
    is_bare: bool = False
    """True under `--solution`: no spec that students have names this solution."""
    has_its_checks: bool = False
    """Whether `Spec.checks` holds those that come from the solution yet."""


@dataclass(frozen=True)
class SourceRule:
    """Constructs, and names that are called or imported."""

    uses: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Agreement:
    """How to make up the games in which a program must agree with the reference."""

    inputs: tuple[str, ...] = ()
    first: tuple[str, ...] = ()
    games: int = 20
    turns: int = 20


@dataclass(frozen=True)
class Chance:
    """Something that the game draws at random, such as a die."""

    values: Sequence[int | str]
    shown: str = ""
    """Words with which the program tells the value, which stands there as `{name}`."""


@dataclass(frozen=True)
class Step:
    """A line to type, or something that must be so before the next one is."""

    kind: str
    """`type`, `says`, `never`, `line`, `regex`, `number`, `call` or `ends`."""
    text: str = ""
    details: Mapping[str, Any] = field(default_factory=dict)
    """A call's `with` and `returns`, or whether the game `ends`."""


@dataclass(frozen=True)
class Scenario:
    """One scripted game of a check."""

    check: str
    given: Mapping[str, Any] = field(default_factory=dict)
    """What the draws should produce, such as `chest: [2, 3]`."""
    inputs: tuple[str, ...] = ()
    """The typed lines: those between « and » when there is a transcript."""
    transcript: str = ""
    steps: tuple[Step, ...] = ()
    draws: tuple[float, ...] = ()
    """The reference's draws, in a recorded game whose random values have no names."""
    match: str = "sample"
    tolerance: float = 0


@dataclass(frozen=True)
class Advice:
    """The words for one finding. `{name}` stands for a setting, or a value that the referee supplies."""

    title: str
    message: str
    hint: str = ""
    diagnosis: bool = True
    kind: str = ""


@dataclass(frozen=True)
class Recognition:
    """How to tell this exercise from a student's other files."""

    names: tuple[str, ...] = ()
    """Parts of a file's name, compared without case, spaces or punctuation."""
    words: tuple[str, ...] = ()
    """Text that a solution is likely to hold, compared without case."""


@dataclass(frozen=True)
class Spec:
    name: str
    title: str
    path: Path
    digest: str
    """Changes whenever this spec, one that it extends, its own referee file or its recorded games do."""
    checks: tuple[Check, ...]
    scenarios: tuple[Scenario, ...] = ()
    referee: str = ""
    """A built-in referee's name (`treasure-hunt`), or the absolute path of a Python file."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    findings: Mapping[str, Advice] = field(default_factory=dict)
    """In the order in which a student should fix them."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """Other accepted spellings, each with the one that the transcripts use."""
    watch: tuple[str, ...] = ()
    """Names of the student's functions whose calls a game can record."""
    recognise: Recognition = field(default_factory=Recognition)
    limits: Limits = field(default_factory=Limits)
    template: Path | None = None
    """The folder with the handout, and starters under `java/` and `python/`."""
    random: Mapping[str, Chance] = field(default_factory=dict)
    files: tuple[Path, ...] = ()
    """All that grading needs beyond the package: own spec files, the referee and recorded games."""
    lineage: tuple[Path, ...] = ()
    """The spec files that make this one: the oldest that it extends first, and `path` last."""
    replacements: tuple[Mapping[str, str], ...] = ()
    """The `replace` of each variant in the lineage. The spec's own text has been through them already."""
    data: Mapping[str, bytes] = field(default_factory=dict)
    """Files that lie in the working folder of every game."""
    allow: Mapping[str, bool | float] = field(default_factory=dict)
    """The instructor's ruling on each behaviour."""
    exploring: Exploring | None = None
    """Set if checks come from a solution. They join `checks` when the exercise is loaded."""
    solution: Submission | None = None
    explored: str = ""
    """The solution's recorded games, as JSON."""
    unchecked_points: float = 0
    """The points of the hidden checks that this copy lacks."""

    @property
    def max_score(self) -> float:
        return sum(check.points for check in self.checks if not check.bonus)

    def scenarios_of(self, check: str) -> tuple[Scenario, ...]:
        return tuple(scenario for scenario in self.scenarios if scenario.check == check)

    def reword(self, text: str) -> str:
        """Inherited text, such as a starter or a handout's template, in this variant's words."""
        for replacements in self.replacements:
            text = reword(text, replacements)
        return text


def is_referee_file(referee: str) -> bool:
    """Whether a spec's `referee` is the instructor's own, and not a built-in one's name."""
    return referee.endswith(".py")
