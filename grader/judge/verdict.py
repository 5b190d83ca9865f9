"""Where a referee says what it saw: which checks a game exercised, and each mistake.

    def referee(program, spec, verdict):
        game = program.play(Plan(inputs=("2", "3")))
        verdict.hold("sum")
        if 5 not in numbers_in(game.turns[-1]):
            verdict.fail("sum", "sum-wrong", game)

It only collects. `judgement` turns what it holds into points, and `findings` chooses what to show.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.judge import breakage
from grader.judge.faults import Fault
from grader.judge.findings import advice_for
from grader.judge.folding import fold, unfold
from grader.judge.samples import sample_faults
from grader.play.game import End, Game
from grader.play.program import Fact
from grader.result import Question
from grader.spec.model import Spec


class Verdict:
    """A check earns its points if some game exercised it (`hold`) and none contradicted it (`add`, `fail`).

    verdict.hold("win")
    verdict.fail("win", "win-missed", game, values={"cell": "(2, 3)"})
    """

    def __init__(self, spec: Spec, facts: Sequence[Fact] = ()) -> None:
        self.spec = spec
        self.facts = facts
        self.describe: Callable[[Game], str] = lambda game: ""
        """A referee may set this to say what it arranged in a game, for faults that give no `setting`."""
        self.faults: list[Fault] = []
        self.held: set[str] = set()
        self.left_out: set[str] = set()
        self.disregarded: list[Game] = []
        self.notes: dict[str, str] = {}
        self.reviews: dict[str, str] = {}
        self.questions: dict[str, Question] = {}
        self._judged = {check.id for check in spec.checks if not check.by_hand}
        self._lost: set[str] = set()
        self._found: set[str] = set()

    def hold(self, *checks: str) -> None:
        """Say that some game showed these checks to hold."""
        self.held.update(checks)

    def leave_out(self, *checks: str) -> None:
        """Say that games of these checks were not played, because the program can never draw what they need.

        They earn nothing by it, but the program is not taken for one that has yet to be written.
        """
        self.left_out.update(checks)

    def add(self, *faults: Fault) -> None:
        """Take the points of each fault's checks. Add every fault seen: the clearest of each finding is shown."""
        for fault in faults:
            if fault.game and fault.is_breakage:
                values = breakage.values_for(fault.game, self.spec.limits)
                fault = replace(fault, finding=breakage.finding_for(fault.game), values=values)
            if not fault.advice and fault.finding not in self.spec.findings:
                advice_for(fault.finding, self.spec, {})  # raises, and names the finding
            checks = tuple(check for check in fault.checks if check in self._judged)
            setting = fault.setting or (self.describe(fault.game) if fault.game else "")
            self.faults.append(replace(fault, checks=checks, setting=setting))
            self._lost.update(checks)
            self._found.add(fault.finding)

    def fail(
        self,
        checks: str | Sequence[str],
        finding: str,
        game: Game | None = None,
        *,
        values: Mapping[str, Any] | None = None,
        **details: Any,
    ) -> None:
        """Short for `add(Fault(finding, checks, game, ...))`."""
        checks = (checks,) if isinstance(checks, str) else checks
        self.add(Fault(finding, checks, game, values=values or {}, **details))

    def fail_broken(self, checks: str | Sequence[str], game: Game) -> None:
        """Take the points of checks that this game's crash or hang prevented."""
        self.fail(checks, breakage.finding_for(game), game)

    def lost(self, check: str) -> bool:
        """Whether this check has lost points."""
        return check in self._lost

    def found(self, finding: str) -> bool:
        """Whether this finding has been made."""
        return finding in self._found

    def failed(self, name: str) -> bool:
        """Either of `lost` and `found`."""
        return self.lost(name) or self.found(name)

    def disregard(self, game: Game) -> None:
        """Let this game's crash or hang cost nothing: its input turned out not to be legal."""
        self.disregarded.append(unfold(game)[0])

    def sample(
        self,
        check: str,
        transcript: str,
        game: Game,
        *,
        because: str | None = None,
        opening: int = 0,
        setting: str = "",
        known_lines: Iterable[str] = (),
    ) -> None:
        """Judge a game against a transcript: full points, half for a near miss, or none.

        `because` is a finding already made that shows in this game; it then costs this check too. `opening` counts
        the answers to side questions that are not folded away yet. What follows the transcript's last line is free.
        """
        if game.end is not End.SKIPPED:
            self.hold(check)
            game = fold(game, range(min(opening, len(game.reads))))
            known_lines = list(known_lines)
            faults = list(sample_faults(self.spec, check, transcript, game, because, known_lines))
            if because and self._is_only_in_hidden_games(because):  # the student has to be shown this game instead
                faults += sample_faults(self.spec, check, transcript, game, None, known_lines)
            self.add(*(replace(fault, setting=setting) for fault in faults))

    def note(self, finding: str, **values: Any) -> None:
        """Tell the student something that costs nothing."""
        advice = advice_for(finding, self.spec, values)
        self.notes.setdefault(finding, f"{advice.message} {advice.hint}".strip())

    def review(self, finding: str, **values: Any) -> None:
        """Ask the instructor to take a look."""
        self.reviews.setdefault(finding, advice_for(finding, self.spec, values).message)

    def ask(self, question: Question) -> None:
        """Put a behaviour to the instructor, who rules on it once for everybody who shows it."""
        self.questions.setdefault(question.id, question)

    def _is_only_in_hidden_games(self, finding: str) -> bool:
        hidden = {check.id for check in self.spec.checks if check.hidden}
        played = [fault.played_for or fault.checks for fault in self.faults if fault.finding == finding and fault.game]
        return bool(played) and all(hidden.intersection(checks) for checks in played)
