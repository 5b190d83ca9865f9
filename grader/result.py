"""The one record from which every report is rendered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from grader.plan import Plan

Status = Literal["graded", "missing", "not-graded"]
Cell = tuple[int, int]
KINDS = (
    "compile-error",
    "crash",
    "endless-loop",
    "not-random",
    "out-of-range",
    "range-short",
    "uneven",
    "redrawn",
    "not-redrawn",
    "shows-secret",
    "quits-early",
    "keeps-playing",
    "other-question",
    "accepts-bad-input",
    "refuses-good-input",
    "wrong-message",
    "missing-message",
    "wrong-number",
    "code-rule",
    "wording",
    "extra-output",
)
"""Every diagnosis is of one of these kinds."""


@dataclass(frozen=True)
class Location:
    file: str
    line: int
    column: int = 0
    """From 1, in characters; 0 when unknown."""


@dataclass(frozen=True)
class Explanation:
    label: str
    """What the language prints before an error's message."""
    meaning: str
    """The error in plain words; empty for one that we don't know."""


@dataclass(frozen=True)
class ProgramError:
    """A compile error or an uncaught exception, in the language's own words."""

    phase: Literal["compile", "run"]
    kind: str
    """javac's key (`compiler.err.expected`) or the exception's class (`java.lang.X`, `NameError`)."""
    message: str
    frames: tuple[Location, ...] = ()
    """Places in the student's own files, innermost first."""
    explanation: Explanation | None = None
    """In a result, those errors have one that are worth showing."""


@dataclass(frozen=True)
class Piece:
    """Part of a transcript. Typed text excludes its Enter; a gap says what was left out."""

    kind: Literal["output", "typed", "gap"]
    text: str


@dataclass(frozen=True)
class Proof:
    """The game that shows a finding, up to where it went wrong."""

    pieces: tuple[Piece, ...]
    plan: Plan
    setting: str = ""
    """What the grader arranged, such as "The chest was at (2, 3)."."""
    upto: int | None = None
    """How much of the game's output it covers; None for all."""


@dataclass(frozen=True)
class Difference:
    """The first line that is not as it should be. None stands for no line at all."""

    expected: str | None
    actual: str | None


@dataclass(frozen=True)
class Mark:
    cell: Cell
    kind: Literal["wall", "hazard", "goal", "start"]
    label: str
    """Its name in the legend, such as "chest"."""
    symbol: str
    """One ASCII character."""


@dataclass(frozen=True)
class Picture:
    """A grid of cells (x, y), with any of: marks, a walk, counts and frames."""

    title: str
    x_range: tuple[int, int]
    y_range: tuple[int, int]
    """Both ends are included."""
    y_up: bool = True
    area: tuple[Cell, Cell] | None = None
    """Lowest and highest corner of the legal area, which is outlined."""
    marks: tuple[Mark, ...] = ()
    path: tuple[Cell, ...] = ()
    wrong_step: int | None = None
    """The step that went wrong ends at this index of `path`."""
    heat: tuple[tuple[int, int, int], ...] = ()
    """(x, y, how often)."""
    frames: tuple[str, ...] = ()
    """The program's own screens, one for each cell of `path`, to step through."""


@dataclass(frozen=True)
class Cause:
    """Something in the code that explains a finding, such as a missing `break`."""

    id: str
    title: str
    message: str
    hint: str
    location: Location
    kind: str = ""
    """That of the finding which it explains."""


@dataclass(frozen=True)
class Finding:
    """One mistake, with every check that it costs."""

    id: str
    title: str
    message: str
    hint: str = ""
    checks: tuple[str, ...] = ()
    diagnosis: bool = False
    """True when `id` names the mistake; False when only a symptom is known."""
    proof: Proof | None = None
    difference: Difference | None = None
    picture: Picture | None = None
    errors: tuple[ProgramError, ...] = ()
    location: Location | None = None
    cause: Cause | None = None
    kind: str = ""
    """One of `KINDS`. Only a symptom, or a result of an older release, has none."""
    played_for: tuple[str, ...] = ()
    """The checks for which the game shown was played. When empty, it may be any of `checks`."""


@dataclass(frozen=True)
class Answer:
    """One way for the instructor to rule on a question."""

    label: str
    line: str
    """What it adds to the spec: a top-level YAML map on one line, such as `rulings: {limit-on-tries: allowed}`."""


@dataclass(frozen=True)
class Question:
    """A behaviour on which the instructor can rule, once for everybody who shows it."""

    id: str
    """The same for every student who behaves so."""
    text: str
    answers: tuple[Answer, ...]
    scored: bool
    """Whether it costs points until it is ruled on. What the judge could not settle does not."""
    always_ask: bool
    """False for a plain mistake, which is worth asking about only if much of the class shares it."""
    proof: Proof | None = None
    difference: Difference | None = None
    spec_file: str = ""
    """Where an answer's line goes. Empty for a built-in exercise, which takes a spec that extends it."""


@dataclass(frozen=True)
class CheckResult:
    id: str
    title: str
    passed: bool
    score: float
    max_score: float
    bonus: bool = False
    exercised: bool = True
    """False when no game got far enough to try it."""
    by_hand: bool = False
    """A person gives its points, so `score` is 0 and `passed` false."""
    hidden: bool = False
    required: bool = False
    """Without it the work scores 0. The other checks keep their own scores, for when it is overridden."""


def unmet(checks: Sequence[CheckResult], marks: Mapping[str, float]) -> list[CheckResult]:
    """The required checks that make the score 0. A person's mark meets a check unless it gives nothing."""

    def is_met(check: CheckResult) -> bool:
        if check.id in marks:
            return marks[check.id] > 0 or check.max_score == 0
        return check.passed or check.by_hand

    return [check for check in checks if check.required and not is_met(check)]


def score_of(checks: Sequence[CheckResult], marks: Mapping[str, float] | None = None) -> float:
    """The total, with a person's `marks` in place of the machine's."""
    marks = marks or {}
    return 0 if unmet(checks, marks) else round(sum(marks.get(check.id, check.score) for check in checks), 6)


@dataclass(frozen=True)
class Provenance:
    """What it takes to reproduce a grade."""

    grader: str = ""
    runtime: str = ""
    seed: int = 0
    spec_hash: str = ""
    submission_hash: str = ""
    sandbox: str = ""
    command: str = ""


@dataclass(frozen=True)
class Identity:
    """Who handed the work in and when, as far as the download tells."""

    name: str = ""
    ids: Mapping[str, str] = field(default_factory=dict)
    submitted: str = ""
    late: bool | None = None


@dataclass(frozen=True)
class ScoreStep:
    """One step from the machine's score to the final one."""

    kind: Literal["check", "total", "adjust", "late", "floor"]
    reason: str
    change: float
    score: float
    """After this step."""


@dataclass(frozen=True)
class LineComment:
    location: Location
    text: str


@dataclass(frozen=True)
class Override:
    """The instructor's own decisions and late penalty. The result's `score` and `checks` stay the machine's."""

    final_score: float | None
    checks: Mapping[str, float] = field(default_factory=dict)
    comment: str = ""
    excused: bool = False
    steps: tuple[ScoreStep, ...] = ()
    line_comments: tuple[LineComment, ...] = ()
    outdated: bool = False
    """Some of it was decided on an earlier version of the work."""
    seen: bool = False
    """The instructor has looked at what the work was flagged for."""


@dataclass(frozen=True)
class Result:
    student: str
    exercise: str
    language: str | None
    status: Status
    score: float | None
    max_score: float
    title: str = ""
    """The exercise's name for people."""
    message: str = ""
    """Why the work is missing or not graded."""
    checks: tuple[CheckResult, ...] = ()
    findings: tuple[Finding, ...] = ()
    """The one to fix first comes first."""
    notes: tuple[str, ...] = ()
    """Worth knowing, and never scored."""
    review: tuple[str, ...] = ()
    """Reasons for the instructor to take a look."""
    entry: str = ""
    sources: Mapping[str, str] = field(default_factory=dict)
    provenance: Provenance = field(default_factory=Provenance)
    identity: Identity = field(default_factory=Identity)
    override: Override | None = None
    questions: tuple[Question, ...] = ()
    """For the instructor alone."""
    unchecked_points: float = 0
    """Of the hidden checks that this copy of the spec lacks. They are outside `max_score`."""

    @property
    def final_score(self) -> float | None:
        if self.override:
            return self.override.final_score
        return None if self.unmarked else self.score

    @property
    def marks(self) -> Mapping[str, float]:
        """The points that a person gave, by check."""
        return self.override.checks if self.override else {}

    @property
    def unmarked(self) -> list[CheckResult]:
        """The checks that keep the work from a final score. A total or an excuse settles them all."""
        if self.override and (self.override.excused or self.override.final_score is not None):
            return []
        return [check for check in self.checks if check.by_hand and check.id not in self.marks]

    @property
    def machine_max(self) -> float:
        """`max_score` without the points that a person gives."""
        return round(self.max_score - sum(each.max_score for each in self.checks if each.by_hand and not each.bonus), 6)

    @property
    def has_full_marks(self) -> bool:
        """On all that the machine judges."""
        scored = (check for check in self.checks if not (check.bonus or check.by_hand))
        complete = all(check.score >= check.max_score for check in scored)
        return self.score is not None and complete and not unmet(self.checks, {})

    @property
    def diagnoses(self) -> tuple[Finding | Cause, ...]:
        """The named mistakes, each once."""
        named: dict[str, Finding | Cause] = {}
        for finding in self.findings:
            if finding.cause:
                named.setdefault(finding.cause.id, finding.cause)
            if finding.diagnosis:
                named.setdefault(finding.id, finding)
        return tuple(named.values())

    def for_student(self) -> "Result":
        """Without what is the instructor's alone: the questions, and whatever tells a hidden check's game."""
        hidden = {check.id for check in self.checks if check.hidden}
        shown = [each for each in self.findings if not _tells_a_game_of(hidden, each)]
        withheld = {check for each in self.findings if _tells_a_game_of(hidden, each) for check in each.checks}
        withheld -= {check for each in shown for check in each.checks} - hidden
        # A finding's own words are filled in from its game, so none of them can stay.
        stand_in = Finding(
            id="hidden-check",
            title="A hidden check found a mistake",
            message="The games of a hidden check are not shown.",
            hint="Read the handout again, and try your program on cases that the sample runs leave out.",
            checks=tuple(check.id for check in self.checks if check.id in withheld),
        )
        findings = (*shown, stand_in) if withheld else tuple(shown)
        return replace(self, findings=findings, questions=(), review=() if hidden else self.review)


def _tells_a_game_of(checks: set[str], finding: Finding) -> bool:
    about_the_source = finding.id in ("compile-error", "hidden-check") or finding.kind in ("compile-error", "code-rule")
    if about_the_source and not finding.proof:
        return False
    return not checks.isdisjoint(finding.played_for or finding.checks)
