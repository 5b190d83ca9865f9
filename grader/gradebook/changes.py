"""Whose score differs from the last run's, and why."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from grader.errors import UserError
from grader.report.feedback import counted, points, standing, steps
from grader.report.folder import RESULTS_FILE
from grader.report.record import read_results
from grader.result import Result
from grader.written import is_unchanged


class LastRun:
    """The results in `out`, read before a new run replaces them."""

    def __init__(self, out: Path) -> None:
        self._path = out / RESULTS_FILE
        self._results: list[Result] | None = None if self._path.exists() else []
        if is_unchanged(self._path):
            with suppress(UserError):
                self._results = [replace(result, findings=(), sources={}) for result in read_results(self._path)]

    def compared_with(self, results: Sequence[Result]) -> list[str]:
        if self._results is None:
            return [f"The earlier {self._path} could not be read, so no changes are listed."]
        if not self._results:
            return []
        lines = changes(self._results, results)
        summary = [f"{counted(len(lines), 'score')} changed since the last run:", *(f"  {line}" for line in lines)]
        before, now = ({result.student for result in each} for each in (self._results, results))
        return [
            *(summary if lines else ["No score changed since the last run."]),
            *([f"New in this run: {counted(len(now - before), 'student')}."] if now - before else []),
            *([f"No longer in the reports: {counted(len(before - now), 'student')}."] if before - now else []),
        ]


def changes(earlier: Sequence[Result], results: Sequence[Result]) -> list[str]:
    """One line for each. Students who are in only one of the runs have no change."""
    before: dict[str, dict[str, Result]] = defaultdict(dict)
    for result in earlier:
        before[result.student][result.exercise] = result
    graded = {(result.student, result.exercise) for result in results}
    lines = []
    for new in results:
        own = before[new.student]
        # A changed spec may have a new name too.
        renamed = [old for old in own.values() if (old.student, old.exercise) not in graded]
        old = own.get(new.exercise) or (renamed[0] if len(renamed) == 1 else None)
        if old and standing(old) != standing(new):
            reasons = "; ".join([*_reasons(old, new), *_checks(old, new)])
            lines.append(f"{new.student}: {standing(old)} -> {standing(new)} ({reasons})")
    return lines


def _reasons(old: Result, new: Result) -> list[str]:
    was, now = old.provenance, new.provenance
    reasons = []
    if (before := _decided(old)) != (after := _decided(new)):
        reasons.append("your override " + ("changed" if before and after else "is new" if after else "is gone"))
    if _changes_by(old, "late") != _changes_by(new, "late"):
        reasons.append("the late penalty changed")
    if old.status != new.status and (old.message or new.message):
        return [*reasons, f"now: {new.message}" if new.message else f"before: {old.message}"]
    differences = {
        "the spec changed": was.spec_hash != now.spec_hash,
        "the files changed": was.submission_hash != now.submission_hash and old.entry == new.entry,
        f"{new.entry} was graded instead of {old.entry}": old.entry != new.entry,
        f"the seed is {now.seed} instead of {was.seed}": was.seed != now.seed,
        f"playgrade is {now.grader} instead of {was.grader}": was.grader != now.grader,
        f"it ran on {now.runtime} instead of {was.runtime}": was.runtime != now.runtime,
    }
    if (old.score, old.max_score) != (new.score, new.max_score) or not reasons:
        reasons += [reason for reason, differs in differences.items() if differs]
    return reasons or ["the files, spec and seed are the same"]


def _decided(result: Result) -> object:
    """What the instructor set. A total that merely follows the machine's score is no decision."""
    if not (override := result.override):
        return None
    totals = [step.score for step in override.steps if step.kind == "total"]
    if not override.steps and override.final_score is not None:  # as format 1 first had it
        scores = {check.id: check.score for check in result.checks}
        follows = (result.score or 0) + sum(score - scores.get(check, 0) for check, score in override.checks.items())
        totals = [override.final_score] if abs(override.final_score - follows) > 1e-6 else []
    decided = dict(override.checks), totals, override.excused, _changes_by(result, "adjust")
    return decided if any(decided) else None


def _changes_by(result: Result, kind: str) -> list[float]:
    return [step.change for step in steps(result) if step.kind == kind]


def _checks(old: Result, new: Result) -> list[str]:
    if old.status != new.status:
        return []
    was, now = ({check.id: points(check.score) for check in each.checks} for each in (old, new))
    return [
        f"{check} {was.get(check, 'none')} -> {now.get(check, 'none')}"
        for check in {**was, **now}
        if was.get(check, "0") != now.get(check, "0")
    ]
