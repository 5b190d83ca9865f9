"""Why one check lost points, for tools that list each check as a test."""

from grader.report import feedback
from grader.report.text import finding_text, plain
from grader.result import CheckResult, Finding, Result

_NOT_REACHED = "No game got far enough to try this check"


def check_headline(result: Result, check: CheckResult) -> str:
    findings = _findings(result, check)
    cause = findings[0].title if findings else "The bonus was not earned" if check.bonus else _NOT_REACHED
    return plain(f"{cause} ({feedback.out_of(check.score, check.max_score)})")


def check_text(result: Result, check: CheckResult) -> str:
    """Every finding that costs the check. With none, the mistake to fix first, which may be what is in its way."""
    if findings := _findings(result, check):
        return "\n\n".join(finding_text(result, finding) for finding in findings)
    if check.bonus or not result.findings:
        return check_headline(result, check)
    return f"{_NOT_REACHED}. Fix this first:\n\n{finding_text(result, result.findings[0])}"


def _findings(result: Result, check: CheckResult) -> list[Finding]:
    return [finding for finding in result.findings if check.id in finding.checks]
