"""What every view says about a result, whatever its markup."""

from typing import Literal

from grader.result import CheckResult, Finding, Result

Outcome = Literal["passed", "partly", "failed", "untried"]

OUTCOMES = {
    "passed": ("✓", "passed"),
    "partly": ("~", "partly right"),
    "failed": ("✗", "failed"),
    "untried": ("-", "not earned"),
}
STATUS_WORDS = {"graded": "Graded", "missing": "Nothing to grade", "not-graded": "Not graded"}


def points(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def out_of(score: float, most: float) -> str:
    return f"{points(score)} / {points(most)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def display_name(result: Result) -> str:
    return result.identity.name or result.student


def standing(result: Result) -> str:
    """The final score, or why there is none."""
    if result.override and result.override.excused:
        return "Excused"
    if result.final_score is None:
        return STATUS_WORDS[result.status]
    return out_of(result.final_score, result.max_score)


def override_notice(result: Result) -> str:
    if not result.override or result.final_score == result.score:
        return ""
    machine = "gave no score" if result.score is None else f"gave {out_of(result.score, result.max_score)}"
    return f"This is the instructor's decision. The automatic checks {machine}."


def final_points(result: Result, check: CheckResult) -> float:
    return result.override.checks.get(check.id, check.score) if result.override else check.score


def outcome(check: CheckResult) -> Outcome:
    if check.passed:
        return "passed"
    if check.score > 0:
        return "partly"
    return "failed" if check.exercised and not check.bonus else "untried"


def remark(result: Result, check: CheckResult) -> str:
    """What a check's points leave unsaid."""
    if final_points(result, check) != check.score:
        return f"the instructor gave {points(final_points(result, check))}"
    if check.bonus:
        return "bonus"
    return "" if check.passed or check.exercised else "no game got this far"


def has_full_marks(result: Result) -> bool:
    """A bonus does not make up for a lost point, but the instructor's decision does."""
    if result.final_score != result.score:
        return result.final_score is not None and result.final_score >= result.max_score
    return result.status == "graded" and all(check.score >= check.max_score or check.bonus for check in result.checks)


def progress(result: Result) -> str:
    """What works, in one sentence."""
    required = [check for check in result.checks if not check.bonus]
    passed = sum(check.passed for check in required)
    if passed < len(required):
        return f"{passed} of {counted(len(required), 'check')} {'passes' if passed == 1 else 'pass'}."
    bonus = any(check.bonus and check.passed for check in result.checks)
    return f"Every required check passes{', and so does the bonus' if bonus else ''}. Well done!"


def heading(result: Result, index: int) -> str:
    """What stands above the finding at that index, if anything."""
    if has_full_marks(result) and result.final_score == result.score:
        return "" if index else "For the bonus"
    return ("Fix this first", "After that", "")[min(index, 2)]


def checks_of(result: Result, finding: Finding) -> list[CheckResult]:
    return [check for check in result.checks if check.id in finding.checks]


def check_names(result: Result, finding: Finding) -> str:
    named = [check.id for check in checks_of(result, finding)]
    everything = len(named) > 2 and all(check.id in named or check.bonus for check in result.checks)
    return "every check" if everything else ", ".join(named)


def earned(result: Result, finding: Finding) -> str:
    """The points of the checks that the finding costs. A bonus counts only when it is all of them."""
    checks = checks_of(result, finding)
    checks = [check for check in checks if not check.bonus] or checks
    if not checks:
        return ""
    return out_of(sum(check.score for check in checks), sum(check.max_score for check in checks))


def replay_command(result: Result, finding: Finding) -> str:
    """`--replay CHECK` shows the first finding with a game for that check, so a later one may have none."""
    for check in finding.checks if finding.proof else ():
        if next(each for each in (*result.findings, finding) if each.proof and check in each.checks) == finding:
            return f"check-mine --replay {check}"
    return ""


def finding_number(result: Result, check: CheckResult) -> int | None:
    """The place, from 1, of the first finding that costs the check."""
    return next((number for number, each in enumerate(result.findings, 1) if check.id in each.checks), None)


def finding_ids(result: Result) -> str:
    """The diagnoses, then the findings that name only a symptom."""
    return ", ".join(dict.fromkeys(each.id for each in (*result.diagnoses, *result.findings)))
