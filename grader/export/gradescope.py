"""What an exported autograder runs on Gradescope: `python -m grader.export.gradescope SPEC SUBMISSION RESULTS`."""

import json
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from grader.files import write_whole
from grader.grading.choice import Choice
from grader.grading.options import Options
from grader.intake import read_one
from grader.report import feedback
from grader.report.check_text import check_text
from grader.report.text import finding_text, plain
from grader.result import CheckResult, Result

_AS_TEXT = {"output_format": "text", "test_output_format": "text", "test_name_format": "text"}


def main(spec: Path, folder: Path, results: Path) -> int:
    try:
        result = _grade_unprivileged(spec, folder)
        report = _not_graded(result.message) if result.status == "not-graded" else _graded(result)
    except Exception as fault:  # whatever went wrong, the student must not take it for a mark
        report = _not_graded(f"{type(fault).__name__}: {fault}")
    write_whole(results, json.dumps(_AS_TEXT | report, indent=2))
    print(report["output"])
    return int(report["extra_data"]["status"] == "not-graded")


def _grade_unprivileged(spec: Path, folder: Path) -> Result:
    """Root reads the spec and writes the results. A fork keeps what was read, and gives up root before it grades."""
    choice, submission = Choice.of(spec), read_one(folder)
    if sys.platform == "win32" or os.geteuid() != 0:
        return choice.grade(submission, Options())[0]
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), _become_nobody) as pool:
        return pool.submit(choice.grade, submission, Options()).result()[0]


def _become_nobody() -> None:
    assert sys.platform != "win32"
    import pwd

    nobody = pwd.getpwnam("nobody")
    os.chdir("/")
    os.environ["HOME"] = nobody.pw_dir
    os.setgroups([])
    os.setgid(nobody.pw_gid)
    os.setuid(nobody.pw_uid)


def _graded(result: Result) -> dict[str, Any]:
    """Handing in no program is the student's own doing, and so a zero."""
    paragraphs = [f"{result.title}: {feedback.standing(result)}", result.message]
    if result.checks:
        paragraphs += [feedback.progress(result)]
    if result.findings:
        paragraphs += [f"Fix this first: {finding_text(result, result.findings[0])}"]
    paragraphs += [f"Note: {note}" for note in result.notes]
    return {
        "score": result.score or 0,
        "output": plain("\n\n".join(filter(None, paragraphs))),
        "tests": [_test(result, check) for check in result.checks],
        "extra_data": {"status": result.status, "review": list(result.review)},
    }


def _test(result: Result, check: CheckResult) -> dict[str, Any]:
    return {
        "name": f"{check.id}: {check.title}{' (bonus)' if check.bonus else ''}",
        "score": check.score,
        "max_score": 0 if check.bonus else check.max_score,
        "status": "passed" if check.passed else "failed",
        "output": "" if check.passed else check_text(result, check),
        "visibility": "visible",
    }


def _not_graded(reason: str) -> dict[str, Any]:
    """Gradescope insists on a score. While any test is hidden, it does not show students the total."""
    said = plain(
        "NOT GRADED. The grader could not judge this submission, so the score of 0 is not a mark. "
        f"Please tell your instructor.\n\n{reason}"
    )
    advice = "Remove the cause and rerun the autograder, or grade this submission with `grade` or by hand."
    return {
        "score": 0,
        "output": said,
        "tests": [
            {"name": "NOT GRADED", "status": "failed", "output": said, "visibility": "visible"},
            {"name": "For the instructor", "status": "failed", "output": advice, "visibility": "hidden"},
        ],
        "extra_data": {"status": "not-graded"},
    }


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
