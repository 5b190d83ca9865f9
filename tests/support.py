"""What the tests share."""

import json
import os
import signal
import subprocess
import sysconfig
from functools import cache
from pathlib import Path

import pytest

from grader.cli.start import start
from grader.errors import NotGraded
from grader.grading.exercise import load_exercise
from grader.grading.options import DEFAULT_SEED, Options
from grader.grading.single import grade_submission, open_program
from grader.intake import read_one
from grader.languages.java.jdk import find_jdk
from grader.languages.registry import SUFFIXES
from grader.result import KINDS
from grader.submission import Submission

ROOT = Path(__file__).resolve().parent.parent
CAVE = (ROOT / "reference/treasure-hunt/python/treasure_hunt.py").read_text(encoding="utf-8")
exercise = cache(load_exercise)


def need_jdk(version=11, exactly=False):
    """Skips the test when the JDK is missing. In CI, having no JDK at all is a failure."""
    try:
        find_jdk(Options().jdk)
    except NotGraded as missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))
    try:
        found = find_jdk(str(version) if exactly else Options().jdk).major
    except NotGraded:
        found = 0
    if found < version:
        pytest.skip(f"needs JDK {version}")


def _needs_of(submission):
    if any(path.endswith(".java") for path in submission.sources):
        need_jdk()
    return submission


def submission_of(source, language):
    """`source` is one file's text, or a dict of several by path."""
    files = source if isinstance(source, dict) else {f"Main{SUFFIXES[language]}": source}
    return _needs_of(Submission("student", files))


def grade_folder(path, exercise_name, seed=DEFAULT_SEED, **options):
    return grade_submission(_needs_of(read_one(Path(path))), exercise(exercise_name), Options(seed, **options))


def grade_text(source, language, exercise_name, seed=DEFAULT_SEED, **options):
    return grade_submission(submission_of(source, language), exercise(exercise_name), Options(seed, **options))


def program_of(source, language, exercise_name="treasure-hunt", **options):
    """A context manager for a Program that is ready to play."""
    return open_program(submission_of(source, language), exercise(exercise_name), Options(**options))


def assert_label(result, label):
    """Exactly the checks in `fails` lose points, and a label with `keeps` names all the others there.

    It may also have `status`, `scores`, `diagnosis`, `never` (untrue diagnoses), `bonus` and `needs_java`.
    """
    if "needs_java" in label:
        need_jdk(label["needs_java"])
    assert result.status == label.get("status", "graded"), result.message
    if result.status != "graded":
        return
    checks = {check.id: check for check in result.checks}
    lost = {check.id for check in result.checks if not check.passed and not check.bonus}
    kept = {check.id for check in result.checks if check.passed and not check.bonus}
    named = {diagnosis.id for diagnosis in result.diagnoses}
    said = [(finding.id, finding.checks, finding.message) for finding in result.findings]
    assert lost == set(label["fails"]), said
    assert kept == set(label.get("keeps", kept)), "the label must state every check as lost or kept"
    assert lost or "bonus" in label or not named, said
    assert {name: checks[name].score for name in label.get("scores", {})} == label.get("scores", {}), said
    assert "diagnosis" not in label or label["diagnosis"] in named, said
    assert named.isdisjoint(label.get("never", ())), said
    assert all(diagnosis.kind in KINDS for diagnosis in result.diagnoses), said
    if "bonus" in label:
        assert any(check.bonus and check.passed for check in result.checks) == label["bonus"], said


def replaced(source, edits):
    """Each edit must find its text, or the test would be of the unchanged program."""
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


def command_path(command):
    return str(Path(sysconfig.get_path("scripts"), command))


def run_command(command, *arguments, cwd=None, env=None, input=""):
    """Runs an installed command."""
    return subprocess.run(
        [command_path(command), *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        input=input,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def status_of(command, *arguments):
    """Runs a command in this process, which is much quicker. `capsys` has what it says."""
    try:
        return start(command, list(map(str, arguments)))
    except SystemExit as stop:
        return stop.code


def hear_ctrl_c():
    """For `preexec_fn`. A test run that was started in the background has Ctrl-C ignored, and passes that on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def folder_with(folder, source, name="treasure_hunt.py"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(source, encoding="utf-8")
    return folder


def records_in(out):
    return json.loads((Path(out) / "results.json").read_text(encoding="utf-8"))["submissions"]


def results_in(out):
    """The records of `out`/results.json, by student."""
    return {record["student"]: record for record in records_in(out)}
