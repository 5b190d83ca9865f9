"""Puts faults into words and into order. It is a pure function of the faults, the spec and the facts about the code.

findings_of([Fault("edge-early", ("lose",), game, values={"said": "You lost!"})], spec, program.build.facts)
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.errors import UserError
from grader.judge import breakage
from grader.judge.faults import Fault, by_mistake, clearest
from grader.judge.likeness import letters
from grader.judge.proof import proof_of
from grader.play.program import Fact
from grader.result import KINDS, Cause, Finding
from grader.spec.model import Advice, Spec
from grader.spec.wording import fill


def findings_of(faults: Iterable[Fault], spec: Spec, facts: Sequence[Fact] = ()) -> tuple[Finding, ...]:
    """What the student is told, the one to fix first coming first. A mistake that costs no points is left out."""
    scored = {check.id for check in spec.checks if check.points or check.required}
    hidden = {check.id for check in spec.checks if check.hidden}
    shown = [_with_tally(clearest(group, hidden), group, spec) for group in by_mistake(faults)]
    shown.sort(key=lambda fault: _place(fault, spec))
    return tuple(_finding(fault, spec, facts) for fault in shown if scored.intersection(fault.checks))


def advice_for(finding: str, spec: Spec, values: Mapping[str, Any]) -> Advice:
    """The spec's words for a finding, filled in."""
    if finding not in spec.findings:
        raise UserError(f"{spec.path}: the referee reports `{finding}`. Add it under `findings`.")
    return _filled(spec.findings[finding], {**spec.settings, **values})


def kind_of(fault: Fault, spec: Spec) -> str:
    """The kind that it names, or else the plainest that is true of it."""
    if named := fault.kind or (fault.advice or spec.findings[fault.finding]).kind:
        return named
    if fault.finding in KINDS:
        return fault.finding
    if fault.game and fault.shows_breakage:
        return "crash" if fault.game.error else "endless-loop"
    return "missing-message" if fault.difference and fault.difference.actual is None else "wrong-message"


def _with_tally(shown: Fault, group: Sequence[Fault], spec: Spec) -> Fault:
    """One line of wording is shown, and the student is told how many more there are to mend."""
    if shown.finding not in ("wording", "extra-output") or shown.why:
        return shown
    lines = {letters(each.difference.expected or each.difference.actual or "") for each in group if each.difference}
    return (
        replace(shown, why=advice_for("more-lines", spec, {"lines": len(lines)}).message) if len(lines) > 1 else shown
    )


def _finding(fault: Fault, spec: Spec, facts: Sequence[Fact]) -> Finding:
    game = fault.game
    advice = _filled(fault.advice, fault.values) if fault.advice else advice_for(fault.finding, spec, fault.values)
    is_diagnosis = advice.diagnosis and (game is not None or fault.advice is not None)
    return Finding(
        id=fault.finding,
        title=advice.title,
        message=f"{advice.message} {fault.why}".strip(),
        hint=advice.hint,
        checks=tuple(check.id for check in spec.checks if check.id in fault.checks),
        diagnosis=is_diagnosis,
        proof=proof_of(game, fault.since, fault.upto, fault.setting) if game else None,
        difference=fault.difference,
        picture=fault.picture() if callable(fault.picture) else fault.picture,
        errors=(game.error,) if game and game.error and fault.shows_breakage else (),
        location=game.stopped_at if game and fault.shows_breakage else fault.location,
        cause=_cause(fault, spec, facts),
        kind=kind_of(fault, spec) if is_diagnosis else fault.kind or advice.kind,
        played_for=tuple(fault.played_for),
    )


def _cause(fault: Fault, spec: Spec, facts: Sequence[Fact]) -> Cause | None:
    for fact in (fact for cause in fault.causes for fact in facts if fact.id == cause):
        advice = advice_for(fact.id, spec, {"line": fact.location.line})
        return Cause(fact.id, advice.title, advice.message, advice.hint, fact.location, kind_of(fault, spec))
    return None


def _place(fault: Fault, spec: Spec) -> tuple[int, int]:
    """Crashes, then the spec's own order. Findings that it does not list go by their kind, ahead of the wording."""
    order = [*breakage.FINDINGS, *spec.findings]
    if fault.advice is None:
        return order.index(fault.finding), len(KINDS)
    kind = kind_of(fault, spec)
    return 0 if kind in breakage.FINDINGS else order.index("wording"), KINDS.index(kind)


def _filled(advice: Advice, values: Mapping[str, Any]) -> Advice:
    title, message, hint = (fill(text, values) for text in (advice.title, advice.message, advice.hint))
    return replace(advice, title=title, message=message, hint=hint)
