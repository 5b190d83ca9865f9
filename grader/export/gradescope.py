"""What an exported autograder runs on Gradescope: `python -m grader.export.gradescope SPEC SUBMISSION RESULTS`."""

import json
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from grader.errors import NotGraded, UserError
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
    """Every results.json must have a score, so with no grade there is none.

    Gradescope then says that the autograder failed, and shows the instructor what it printed.
    """
    results.unlink(missing_ok=True)
    try:
        result = _grade_unprivileged(spec, folder)
        if result.status == "not-graded":
            raise NotGraded(result.message)
    except (UserError, NotGraded) as problem:
        print(plain(f"NOT GRADED: {problem}\nRemove the cause and rerun the autograder, or grade this work by hand."))
        return 2
    report = _graded(result)
    write_whole(results, json.dumps(_AS_TEXT | report, indent=2))
    print(report["output"])
    return 0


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
    """Handing in no program is the student's own doing, and so a zero. Points by hand are Gradescope's to add."""
    result = result.for_student()
    paragraphs = [f"{result.title}: {feedback.standing(result)}", result.message, feedback.required_notice(result)]
    if result.checks:
        paragraphs += [feedback.progress(result)]
    if result.findings:
        paragraphs += [f"Fix this first: {finding_text(result, result.findings[0])}"]
    paragraphs += [f"Note: {note}" for note in result.notes]
    return {
        "score": result.score or 0,
        "output": plain("\n\n".join(filter(None, paragraphs))),
        "tests": [_test(result, check) for check in result.checks if not check.by_hand],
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


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
