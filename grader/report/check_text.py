"""Why one check lost points, for tools that list each check as a test."""

from grader.report import feedback
from grader.report.text import finding_text, plain
from grader.result import CheckResult, Finding, Result

_NOT_REACHED = "No game got far enough to try this check"


def check_headline(result: Result, check: CheckResult) -> str:
    if check.by_hand:
        return f"To be marked by hand ({feedback.check_score(result, check)})"
    findings = _findings(result.for_student(), check)
    cause = findings[0].title if findings else "The bonus was not earned" if check.bonus else _NOT_REACHED
    return plain(f"{cause} ({feedback.out_of(check.score, check.max_score)})")


def check_text(result: Result, check: CheckResult) -> str:
    """Every finding that costs the check. With none, the mistake to fix first, which may be what is in its way."""
    result = result.for_student()
    if findings := _findings(result, check):
        required = feedback.required_notice(result) if check.required else ""
        return "\n\n".join(filter(None, (plain(required), *(finding_text(result, each) for each in findings))))
    if check.bonus or check.by_hand or not result.findings:
        return check_headline(result, check)
    return f"{_NOT_REACHED}. Fix this first:\n\n{finding_text(result, result.findings[0])}"


def _findings(result: Result, check: CheckResult) -> list[Finding]:
    return [finding for finding in result.findings if check.id in finding.checks]
