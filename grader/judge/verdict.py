"""Collects what a referee finds, and turns it into checks and findings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.errors import UserError
from grader.judge import breakage
from grader.judge.lines import letters
from grader.judge.proof import proof_of
from grader.judge.sample import compare, without_wrong_ending
from grader.play.game import End, Game
from grader.play.program import Fact
from grader.result import Cause, CheckResult, Difference, Finding, Picture
from grader.spec.model import Advice, Spec
from grader.spec.wording import TYPED, fill

RUNS = "runs"
_MOST_KINDS_OF_BREAKAGE = 3


class Verdict:
    """A check earns its points if some game exercised it (`hold`) and none contradicted it (`fail`)."""

    def __init__(self, spec: Spec, facts: Sequence[Fact] = ()) -> None:
        self.describe: Callable[[Game], str] = lambda game: ""
        """A referee may set this to say what it arranged in a game, for findings that give no `setting`."""
        self._spec = spec
        self._facts = facts
        self._ids = [check.id for check in spec.checks]
        self._held: set[str] = set()
        self._share: dict[str, float] = {}
        self._findings: dict[object, tuple[int, Finding]] = {}
        self._explained: set[object] = set()
        self._disregarded: list[Game] = []
        self._lines_astray: dict[str, set[str]] = {}
        self._notes: dict[str, str] = {}
        self._review: dict[str, str] = {}

    def hold(self, *checks: str) -> None:
        self._held.update(checks)

    def failed(self, name: str) -> bool:
        """Whether this check has lost points, or this finding has been made."""
        return name in self._share or any(finding.id == name for _, finding in self._findings.values())

    def fail(
        self,
        checks: str | Sequence[str],
        finding: str,
        game: Game | None = None,
        *,
        values: Mapping[str, Any] | None = None,
        half: bool = False,
        since: int = 0,
        upto: int | None = None,
        difference: Difference | None = None,
        picture: Picture | None = None,
        setting: str = "",
        causes: Sequence[str] = (),
    ) -> None:
        """Take the checks' points, for the finding of that id in the spec.

        `game.output[since:upto]` is shown as proof. Of several games for one finding the shortest is kept, and
        a call with no game only adds checks to it. `causes` names the facts about the code that would explain
        it (`switch-fallthrough`, `string-identity`); the first that is true of this program is shown.
        """
        costs = [name for name in ([checks] if isinstance(checks, str) else checks) if name in self._ids]
        for name in costs:
            self._share[name] = min(self._share.get(name, 1), 0.5 if half else 0)
        key: object = finding
        shows_breakage = game is not None and game.broke and upto is None
        if game and game.broke and finding in breakage.FINDINGS:
            key, finding = breakage.signature(game), breakage.finding_for(game)
            values = breakage.values_for(game, self._spec.limits)
        elif game and shows_breakage and RUNS in costs:
            self._explained.add(breakage.signature(game))
        if game is None:
            key = next((k for k, (_, made) in self._findings.items() if made.id == finding), key)
        length = 10**9 if game is None else (len(game.output) if upto is None else upto) - since
        shortest, kept = self._findings.get(key, (10**10, None))
        checks_so_far = kept.checks if kept else ()
        if kept is None or length < shortest:
            advice = self._advice(finding, values or {})
            shortest, kept = (
                length,
                Finding(
                    id=finding,
                    title=advice.title,
                    message=advice.message,
                    hint=advice.hint,
                    diagnosis=advice.diagnosis and game is not None,
                    proof=proof_of(game, since, upto, setting or self.describe(game)) if game else None,
                    difference=difference,
                    picture=picture,
                    errors=(game.error,) if game and game.error and shows_breakage else (),
                    location=game.stopped_at if game and shows_breakage else None,
                    cause=self._cause(causes),
                ),
            )
        costs = [name for name in self._ids if name in costs or name in checks_so_far]
        self._findings[key] = (shortest, replace(kept, checks=tuple(costs)))

    def fail_broken(self, checks: str | Sequence[str], game: Game) -> None:
        """Take the points of checks that this game's crash or hang prevented."""
        self.fail(checks, breakage.finding_for(game), game)

    def disregard(self, game: Game) -> None:
        """Let this game's crash or hang cost nothing: its input turned out not to be legal."""
        self._disregarded.append(game)

    def sample(
        self,
        check: str,
        transcript: str,
        game: Game,
        *,
        because: str | None = None,
        opening: int = 0,
        setting: str = "",
        known_lines: Sequence[str] = (),
    ) -> None:
        """Judge a game against a transcript: full points, half for a near miss, or none.

        `because` is a finding already made that shows in this game; it then costs this check too. `opening`
        counts the answers to the program's own questions. What follows the transcript's last line is ignored.
        """
        if game.end is End.SKIPPED:
            return
        self.hold(check)
        texts = [transcript, *(scenario.transcript for scenario in self._spec.scenarios), *known_lines]
        known = list({TYPED.sub("", line): None for text in texts for line in text.split("\n") if line.strip()})
        slips = compare(transcript, game, opening, self._spec.spellings, known)
        logic = next((slip for slip in slips if slip.kind == "logic"), None)
        if because:
            self.fail(check, because)
            slips = without_wrong_ending(slips, game)
        elif logic and game.broke:
            self.fail_broken(check, game)
        elif logic:
            self.fail(check, "sample-differs", game, upto=logic.upto, difference=logic.difference, setting=setting)
        for kind in ("wording", "extra-output"):
            # Once the game has gone astray, its lines have no counterpart to be compared with.
            own = [slip for slip in slips if slip.kind == kind and (not logic or slip.upto <= logic.upto)]
            if own:
                lines = {letters(slip.difference.expected or slip.difference.actual or "") for slip in own}
                self._lines_astray.setdefault(kind, set()).update(lines)
                first, half = own[0], all(slip.near for slip in own)
                self.fail(check, kind, game, half=half, upto=first.upto, difference=first.difference, setting=setting)

    def note(self, finding: str, **values: Any) -> None:
        """Tell the student something that costs nothing."""
        advice = self._advice(finding, values)
        self._notes.setdefault(finding, f"{advice.message} {advice.hint}".strip())

    def review(self, finding: str, **values: Any) -> None:
        """Ask the instructor to take a look."""
        self._review.setdefault(finding, self._advice(finding, values).message)

    def _close(self, broken_games: Sequence[Game]) -> "Judgement":
        self.hold(RUNS)
        shortest: dict[object, Game] = {}
        for game in sorted(broken_games, key=lambda game: len(game.output)):
            if not any(game is other for other in self._disregarded):
                shortest.setdefault(breakage.signature(game), game)
        unexplained = [game for kind, game in shortest.items() if kind not in self._explained]
        for game in unexplained[:_MOST_KINDS_OF_BREAKAGE]:
            if RUNS in self._ids:
                self.fail_broken(RUNS, game)
        others = [check.id for check in self._spec.checks if check.id != RUNS and not check.bonus]
        if others and not self.failed(RUNS) and not any(self._share_of(name) == 1 for name in others):
            self.fail([RUNS, *(name for name in others if self._share_of(name))], "not-started")
        checks = tuple(
            CheckResult(
                id=check.id,
                title=check.title,
                passed=self._share_of(check.id) == 1,
                score=check.points * self._share_of(check.id),
                max_score=check.points,
                bonus=check.bonus,
                exercised=check.id in self._held or check.id in self._share,
            )
            for check in self._spec.checks
        )
        return checks, self._ordered_findings(), tuple(self._notes.values()), tuple(self._review.values())

    def _share_of(self, check: str) -> float:
        return self._share.get(check, 1 if check in self._held else 0)

    def _ordered_findings(self) -> tuple[Finding, ...]:
        order = [*breakage.FINDINGS, *self._spec.findings]
        free = {check.id for check in self._spec.checks if not check.points}
        findings = [made for _, made in self._findings.values() if not free.issuperset(made.checks)]
        for index, finding in enumerate(findings):
            if (lines := len(self._lines_astray.get(finding.id, ()))) > 1:
                more = self._advice("more-lines", {"lines": lines}).message
                findings[index] = replace(finding, message=f"{finding.message} {more}")
        return tuple(sorted(findings, key=lambda finding: order.index(finding.id)))

    def _advice(self, finding: str, values: Mapping[str, Any]) -> Advice:
        if finding not in self._spec.findings:
            raise UserError(f"{self._spec.path}: the referee reports `{finding}`. Add it under `findings`.")
        advice, known = self._spec.findings[finding], {**self._spec.settings, **values}
        title, message, hint = (fill(text, known) for text in (advice.title, advice.message, advice.hint))
        return Advice(title, message, hint, advice.diagnosis)

    def _cause(self, causes: Sequence[str]) -> Cause | None:
        for fact in (fact for cause in causes for fact in self._facts if fact.id == cause):
            advice = self._advice(fact.id, {"line": fact.location.line})
            return Cause(fact.id, advice.title, advice.message, advice.hint, fact.location)
        return None


Judgement = tuple[tuple[CheckResult, ...], tuple[Finding, ...], tuple[str, ...], tuple[str, ...]]
"""Checks, findings, notes and reasons for review."""
