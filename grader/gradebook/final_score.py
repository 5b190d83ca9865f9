"""From the machine's score to the final one: marks, a total, adjustments, the late penalty, and never below 0."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from grader.gradebook.late import LatePolicy
from grader.gradebook.overrides import Decision
from grader.report.excerpts import place
from grader.report.feedback import out_of
from grader.result import LineComment, Location, Override, Result, ScoreStep, score_of, unmet

_ON_WORK = "work "
_SEEN = "seen "


def work_stamp(result: Result) -> str:
    """What a decision notes of the work, to be flagged when that has changed."""
    return _ON_WORK + _short_hash(result.provenance.submission_hash, result.entry)


def seen_stamp(result: Result) -> str:
    """A look holds for as long as the work, and what the machine made of it, stay the same."""
    return _SEEN + _short_hash(work_stamp(result), result.status, result.score, [each.id for each in result.findings])


def is_outdated(stamp: str, result: Result) -> bool:
    return stamp.startswith(_ON_WORK) and stamp != work_stamp(result)


def is_a_look(stamp: str) -> bool:
    return stamp.startswith(_SEEN)


def decided(result: Result, decisions: Sequence[Decision], policy: LatePolicy) -> Result:
    """The machine's result, with the student's decisions and lateness. One that does not fit it is left out."""
    lateness = policy.lateness(result.identity.submitted, next((each.due for each in decisions if each.due), None))
    if lateness:
        result = replace(result, identity=replace(result.identity, late=lateness.is_late))
    marks = {each.check: each.score for each in decisions if each.score is not None and not _misfit(result, each)}
    total = marks.pop("", None)
    excused = any(each.excused for each in decisions)
    ladder = _Ladder(result.score)
    if not excused and (result.score is not None or total is not None):
        ladder.mark(result, marks, total)
        for decision in decisions:
            if decision.adjust:
                ladder.add("adjust", _reason(result, decision), decision.adjust.of(result.max_score))
        if penalty := policy.penalty(lateness, result.max_score):
            ladder.add("late", penalty[1], -penalty[0])
        if ladder.score < 0:
            ladder.add("floor", "A score is never below 0", -ladder.score)
    waits = result.score is None or any(check.by_hand and check.id not in marks for check in result.checks)
    override = Override(
        final_score=None if excused or (waits and total is None) else ladder.score,
        checks=marks,
        comment="\n".join(dict.fromkeys(each.comment for each in decisions if each.comment and not each.line)),
        excused=excused,
        steps=tuple(ladder.steps),
        line_comments=tuple(
            LineComment(located(result, each.line), each.comment) for each in decisions if each.line and each.comment
        ),
        outdated=any(is_outdated(each.stamp, result) for each in decisions),
        seen=any(is_a_look(each.stamp) and each.stamp == seen_stamp(result) for each in decisions),
    )
    return replace(result, override=None if override == Override(override.final_score) else override)


def misfits(result: Result, decisions: Sequence[Decision]) -> Iterator[tuple[Decision, str]]:
    """The decisions that were left out of a finished result, each with words to follow the student's name."""
    has_a_score = result.score is not None or result.final_score is not None
    for decision in decisions:
        if why := _misfit(result, decision):
            yield decision, why
        elif decision.adjust and not has_a_score and not (result.override and result.override.excused):
            yield decision, "has no score to adjust. Give a total in `score`"


class _Ladder:
    def __init__(self, score: float | None) -> None:
        self.score = score or 0
        self.steps: list[ScoreStep] = []

    def add(self, kind: Literal["check", "total", "adjust", "late", "floor"], reason: str, change: float) -> None:
        self.score = round(self.score + change, 6) + 0  # adding 0 turns -0.0 into 0.0
        self.steps.append(ScoreStep(kind, reason, round(change, 6), self.score))

    def mark(self, result: Result, marks: Mapping[str, float], total: float | None) -> None:
        given: dict[str, float] = {}
        # A required check comes first, since the others count only with it.
        for check in sorted(result.checks, key=lambda check: not check.required):
            if check.id in marks:
                before, was_unmet = score_of(result.checks, given), unmet(result.checks, given)
                given[check.id] = marks[check.id]
                how = "marked" if check.by_hand else "changed to"
                reason = f"{check.title or check.id}: {how} {out_of(marks[check.id], check.max_score)}"
                if bool(was_unmet) != bool(unmet(result.checks, given)):
                    reason += ", so the other checks count" if was_unmet else ", and it is required"
                self.add("check", reason, score_of(result.checks, given) - before)
        if total is not None:
            self.add("total", f"The total was set to {out_of(total, result.max_score)}", total - self.score)


def _misfit(result: Result, decision: Decision) -> str:
    if decision.score is None:
        return ""
    checks = {check.id: check for check in result.checks if result.status == "graded"}
    if not decision.check:
        most = result.max_score + sum(check.max_score for check in result.checks if check.bonus)
        return f"can earn at most {most:g}" if checks and decision.score > most + 1e-9 else ""
    if decision.check not in checks:
        return f"has no score for `{decision.check}` to replace. Leave `check` empty to give a total"
    most = checks[decision.check].max_score
    return f"can earn at most {most:g} for `{decision.check}`" if decision.score > most + 1e-9 else ""


def located(result: Result, line: Location) -> Location:
    """A file may be named without its folders."""
    fitting = [name for name in (result.entry, *result.sources) if f"/{name}".endswith(f"/{line.file or name}")]
    return line if line.file in result.sources or not fitting else replace(line, file=fitting[0])


def _reason(result: Result, decision: Decision) -> str:
    reason = decision.comment or "Adjusted by the instructor"
    return f"{reason} ({place(located(result, decision.line))})" if decision.line else reason


def _short_hash(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode("ascii")).hexdigest()[:8]
