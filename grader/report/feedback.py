"""What every view says about a result, whatever its markup."""

from collections.abc import Sequence
from typing import Literal

from grader.result import CheckResult, Finding, Result, ScoreStep, unmet

Outcome = Literal["passed", "partly", "failed", "untried", "unmarked"]

OUTCOMES = {
    "passed": ("✓", "passed"),
    "partly": ("~", "partly right"),
    "failed": ("✗", "failed"),
    "untried": ("-", "not earned"),
    "unmarked": ("?", "to be marked by hand"),
}
STATUS_WORDS = {"graded": "Graded", "missing": "Nothing to grade", "not-graded": "Not graded"}
_MOST_LISTED = 100


def points(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def signed(value: float) -> str:
    return ("-" if value < 0 else "+") + points(abs(value))


def out_of(score: float, most: float) -> str:
    return f"{points(score)} / {points(most)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listing(lead: str, names: Sequence[str]) -> list[str]:
    """One line that names them, or none if there is nobody."""
    more = f"; and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
    return [f"{lead} ({len(names):,}): {'; '.join(names[:_MOST_LISTED])}{more}"] if names else []


def display_name(result: Result) -> str:
    return result.identity.name or result.student


def standing(result: Result) -> str:
    """The final score, or why there is none."""
    if result.override and result.override.excused:
        return "Excused"
    if result.unmarked:
        so_far = steps(result)[-1].score if steps(result) else result.score or 0
        waiting = sum(check.max_score for check in result.unmarked if not check.bonus)
        return f"{out_of(so_far, result.max_score - waiting)} so far"
    if result.final_score is None:
        return STATUS_WORDS[result.status]
    return out_of(result.final_score, result.max_score)


def steps(result: Result) -> Sequence[ScoreStep]:
    return result.override.steps if result.override else ()


def machine_score(result: Result) -> str:
    return "no score" if result.score is None else out_of(result.score, result.machine_max)


def override_notice(result: Result) -> str:
    if not result.override or result.final_score == result.score or result.unmarked:
        return ""
    return f"This is the instructor's decision. The automatic checks gave {machine_score(result)}."


def required_notice(result: Result) -> str:
    """Why the checks that pass earn nothing, if that is so."""
    checks = unmet(result.checks, result.marks)
    if not checks or any(step.kind == "total" for step in steps(result)):
        return ""
    names = " and ".join(f'"{check.title or check.id}"' for check in checks)
    return (
        f"The check {names} is required: without it the work scores 0."
        if len(checks) == 1
        else f"The checks {names} are required: without them the work scores 0."
    )


def notices(result: Result) -> list[str]:
    """What the score leaves unsaid."""
    said = [required_notice(result)]
    if result.unmarked:
        waiting = sum(check.max_score for check in result.unmarked)
        said.append(f"{_more_points(waiting)} given by hand, and still to be marked.")
    if result.unchecked_points:
        said.append(f"{_more_points(result.unchecked_points)} for hidden checks, which could not be checked here.")
    return list(filter(None, said))


def _more_points(amount: float) -> str:
    return "1 more point is" if amount == 1 else f"{points(amount)} more points are"


def general_comment(result: Result) -> str:
    """The instructor's comment, without what already stands beside a step."""
    told = {line for step in steps(result) for line in step.reason.split("\n")}
    lines = result.override.comment.split("\n") if result.override else ()
    return "\n".join(line for line in lines if not line or line not in told).strip()


def final_points(result: Result, check: CheckResult) -> float | None:
    """None while it waits for a mark."""
    return result.marks.get(check.id, None if check.by_hand else check.score)


def check_score(result: Result, check: CheckResult) -> str:
    score = final_points(result, check) if check.by_hand else check.score
    return f"? / {points(check.max_score)}" if score is None else out_of(score, check.max_score)


def outcome(check: CheckResult, result: Result | None = None) -> Outcome:
    """A check by hand has one only in the `result` that holds its mark."""
    if check.by_hand:
        mark = final_points(result, check) if result else None
        return "unmarked" if mark is None else "passed" if mark >= check.max_score else "partly" if mark else "failed"
    if check.passed:
        return "passed"
    if check.score > 0:
        return "partly"
    return "failed" if check.exercised and not check.bonus else "untried"


def remark(result: Result, check: CheckResult) -> str:
    """What a check's points leave unsaid."""
    final = final_points(result, check)
    kinds = [kind for kind in ("required", "hidden", "bonus") if getattr(check, kind)]
    if check.by_hand:
        kinds.append("to be marked by hand" if check in result.unmarked else "marked by hand")
    elif final is not None and final != check.score:
        kinds.append(f"the instructor gave {points(final)}")
    elif not (check.passed or check.exercised or check.bonus):
        kinds.append("no game got this far")
    return ", ".join(kinds)


def has_full_marks(result: Result) -> bool:
    """A bonus does not make up for a lost point, but the instructor's decision does."""
    if result.final_score != result.score or result.machine_max < result.max_score:
        return result.final_score is not None and result.final_score >= result.max_score - 1e-6
    return result.has_full_marks


def progress(result: Result) -> str:
    """What works, in one sentence."""
    judged = [check for check in result.checks if not (check.bonus or check.by_hand)]
    passed = sum(check.passed for check in judged)
    if passed < len(judged):
        return f"{passed} of {counted(len(judged), 'check')} {'passes' if passed == 1 else 'pass'}."
    bonus = any(check.bonus and check.passed for check in result.checks)
    which = ""
    if any(check.by_hand for check in result.checks):
        which = "automatic "
    elif any(check.bonus for check in result.checks):
        which = "regular "
    return f"Every {which}check passes{', and so does the bonus' if bonus else ''}. Well done!"


def heading(result: Result, index: int) -> str:
    """What stands above the finding at that index, if anything."""
    if result.has_full_marks:
        return "" if index else "For the bonus"
    return ("Fix this first", "After that", "")[min(index, 2)]


def checks_of(result: Result, finding: Finding) -> list[CheckResult]:
    return [check for check in result.checks if check.id in finding.checks]


def check_names(result: Result, finding: Finding) -> str:
    named = [check.id for check in checks_of(result, finding)]
    everything = len(named) > 2 and all(check.id in named or check.bonus or check.by_hand for check in result.checks)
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
