"""Grades the submissions that this branch has changed since it left BASE. Run it in the repository's root.

    python scripts/grade_changed.py BASE

Work in submissions/ needs full marks. The demo class is wrong on purpose, so it only needs to get a score.
Unlike check-mine, this never takes up a playgrade.yaml that lies in a submission.
"""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from grader.grading.choice import Choice
from grader.grading.options import Options
from grader.intake import read_one
from grader.intake.names import is_clutter, is_instructors
from grader.report import github
from grader.report.terminal import print_result

CLASS, DEMO_CLASS = Path("submissions"), Path("examples/submissions")


def changed_submissions(base: str) -> list[Path]:
    listed = subprocess.check_output(["git", "diff", "--name-only", "--no-renames", "-z", f"{base}...HEAD", "--"])
    changed = {
        folder / path.relative_to(folder).parts[0]
        for path in map(Path, os.fsdecode(listed).split("\0"))
        for folder in (CLASS, DEMO_CLASS)
        if folder in path.parents
    }
    return sorted(
        path
        for path in changed
        if path.exists() and not is_clutter(path.name) and (path.is_dir() or not is_instructors(path.name))
    )


def passes(path: Path, choice: Choice) -> bool:
    if path.is_symlink():
        github.publish_problem(f"{path} is a link. Commit the files themselves.")
        return False
    submission = read_one(path)
    results = [replace(result, title=f"{path.name}: {result.title}") for result in choice.grade(submission, Options())]
    if not results:
        problem = f"{path}: {submission.problem or 'it looks like none of the built-in exercises.'}"
        with github.guarded_log():
            print(problem)
        github.publish_problem(problem)
        return False
    demo = path.parent == DEMO_CLASS
    passed = all(result.score is not None if demo else result.has_full_marks for result in results)
    with github.guarded_log():
        for result in results:
            print_result(result)
    github.publish(results, path, passed)
    return passed


def main(base: str) -> int:
    choice = Choice.of(None)
    outcomes = [passes(path, choice) for path in changed_submissions(base)]
    print(f"{sum(outcomes)} of {len(outcomes)} changed submissions pass.")
    return int(not all(outcomes))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
