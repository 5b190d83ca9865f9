"""What an exported autograder runs on Classroom 50: `python -m grader.export.classroom50 SPEC CHECKOUT`."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from grader.errors import NotGraded, UserError
from grader.files import write_whole
from grader.grading.choice import Choice
from grader.grading.options import Options
from grader.intake import read_one
from grader.report import feedback, github
from grader.report.check_text import check_headline
from grader.report.markdown import to_markdown
from grader.report.terminal import print_result
from grader.result import Result
from grader.spec.model import Check

_SCALES = (100, 1000, 10_000)
_LONGEST_RELEASE_BODY = 120_000
_VARIABLES = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
}


def scale_for(checks: Sequence[Check]) -> int:
    """The platform takes whole numbers only: this many of them make one point, and half of any check is exact."""
    halves = [check.points / 2 for check in checks]
    exact = (scale for scale in _SCALES if all(round(half * scale, 6).is_integer() for half in halves))
    return next(exact, _SCALES[-1])


def main(spec: Path, checkout: Path) -> int:
    """With no grade there is no result.json, and the status makes the platform record an error and not a zero."""
    report, release_body = checkout / "result.json", checkout / "release-body.md"
    for stale in (report, release_body):
        stale.unlink(missing_ok=True)
    try:
        submitted = _submitted(checkout)
        choice = Choice.of(spec)
        assert choice.named
        (result,) = choice.grade(read_one(checkout), Options())
        if result.status == "not-graded":
            raise NotGraded(result.message)
    except (UserError, NotGraded) as problem:
        with github.guarded_log():
            print(f"Not graded: {problem}")
        github.publish_problem(str(problem))
        return 2
    with github.guarded_log():
        print_result(result)
    checks = choice.named.spec.checks
    tests = _tests(result, checks)
    totals = {name: sum(test[name] for test in tests) for name in ("score", "max-score")}
    write_whole(report, json.dumps({**submitted, **totals, "tests": tests}, indent=2))
    units = f"Classroom 50 records this as {totals['score']} / {totals['max-score']}: {scale_for(checks)} to a point."
    write_whole(release_body, f"{units}\n\n{to_markdown(result)}"[:_LONGEST_RELEASE_BODY])
    return 0


def _submitted(checkout: Path) -> dict[str, str]:
    if unset := [name for name in _VARIABLES.values() if not os.environ.get(name)]:
        raise UserError(
            f"Classroom 50 sets {', '.join(unset)} when it runs this autograder. Elsewhere, use check-mine."
        )
    return {
        "schema": "classroom50/result/v1",
        **{field: os.environ[name] for field, name in _VARIABLES.items()},
        "review": os.environ.get("REVIEW_URL") or os.environ["COMMIT_URL"],
        "datetime": f"{_committed(checkout):%Y-%m-%dT%H:%M:%SZ}",
    }


def _committed(checkout: Path) -> datetime:
    """The platform marks work late by this time, so grading it again must not move it."""
    try:
        log = subprocess.run(["git", "log", "-1", "--format=%ct"], cwd=checkout, capture_output=True, check=True)
        return datetime.fromtimestamp(int(log.stdout), UTC)
    except (OSError, ValueError, subprocess.CalledProcessError):  # a runner with no git gets the files as an archive
        return datetime.now(UTC)


def _tests(result: Result, checks: Sequence[Check]) -> list[dict[str, Any]]:
    """No score may pass its maximum there, so a bonus counts towards both, and only as far as it is earned.

    The total must be the tests' sum, so a required check that is not met takes the points of all. A check by hand
    is left out, since a 0 would be taken for its mark.
    """
    scale = scale_for(checks)
    judged = {check.id: check for check in result.checks if result.score or not check.score}
    tests = []
    for check in checks:
        outcome = judged.get(check.id)
        score = round(outcome.score * scale) if outcome else 0
        if check.by_hand or (check.bonus and not score):
            continue
        test: dict[str, Any] = {
            "test-name": f"{check.id}: {check.title}{' (bonus)' if check.bonus else ''}",
            "passed": check.bonus or bool(outcome and outcome.passed),
            "score": score,
            "max-score": score if check.bonus else round(check.points * scale),
        }
        if not test["passed"]:
            why = result.message or feedback.required_notice(result)
            test["message"] = check_headline(result, outcome) if outcome else why
        tests.append(test)
    return tests


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
