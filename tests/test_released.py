"""What version 0.1.0 stored opens whole. `tests/released/` was written by that version, and is never regenerated."""

import csv
import json
import os
import shutil

import pytest

from grader.grading.exercise import load_exercise
from grader.grading.single import grade_submission
from grader.intake import read_one
from grader.report.record import read_results, to_record
from tests.support import CAVE, ROOT, folder_with, records_in, run_command

RELEASED = ROOT / "tests/released"
GRADE = ("grade", "submissions.zip", "--roster", "roster.csv", "--out", "week4", "--jobs", "1")


@pytest.fixture
def course(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    for path in (tmp_path / "week4").iterdir():
        os.utime(path, (1e9, 1e9))  # git keeps no times
    return tmp_path


def is_within(old, new):
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_results_lose_no_field():
    reread = json.loads(json.dumps([to_record(each) for each in read_results(RELEASED / "week4/results.json")]))
    assert is_within(records_in(RELEASED / "week4"), reread)


@pytest.mark.parametrize("name", ["guess-the-number", "pig"])
def test_an_own_exercise_still_tells_right_from_wrong(tmp_path, name):
    exercise = load_exercise(RELEASED / name)
    (answer,) = (ROOT / "examples/exercises" / name / "reference/python").glob("*.py")
    faulty = folder_with(tmp_path, answer.read_text(encoding="utf-8").replace("randint(1,", "randint(0,"), answer.name)
    assert grade_submission(read_one(answer), exercise).score == 10
    assert 0 < grade_submission(read_one(faulty), exercise).score < 10


def test_every_recorded_game_is_loaded():
    spec = load_exercise(RELEASED / "guess-the-number").spec
    stored = json.loads((RELEASED / "guess-the-number/playgrade.games.json").read_bytes())["checks"]
    for check, recorded in stored.items():
        assert [game.transcript for game in spec.scenarios_of(check)] == [g["transcript"] for g in recorded["games"]]
    assert stored


@pytest.mark.parametrize("name", ["big-cave", "logic-only", "spanish"])
def test_a_variant_loads(name):
    spec = load_exercise(RELEASED / f"{name}.yaml").spec
    assert (spec.max_score, spec.lineage[0].stem) == (10, "treasure-hunt")


def test_an_output_folder_is_regraded_with_its_overrides(course):
    before = {path.name for path in (course / "week4").glob("[!.]*")}
    done = run_command(*GRADE, cwd=course)
    assert (done.returncode, "No score changed" in done.stdout) == (0, True), done.stderr
    assert [record["final_score"] for record in records_in(course / "week4")] == [8.25, 10, None]
    assert before <= {path.name for path in (course / "week4").glob("[!.]*")}
    assert not list((course / "week4").glob("edited*"))
    for name in ("gradebook-import.csv", "overrides.csv"):
        assert (course / "week4" / name).read_bytes() == (RELEASED / "week4" / name).read_bytes()
    old, new = (
        list(csv.DictReader((f / "week4/grades.csv").read_text("utf-8").splitlines())) for f in (RELEASED, course)
    )
    assert is_within(old, new)


def test_in_an_output_folder_a_stale_page_goes_and_an_edited_file_is_kept(course):
    folder_with(course / "week4", "student,comment\n", "overrides.csv")
    folder_with(course / "week4", "my own columns", "grades.csv")
    assert run_command("grade", "submissions.zip", "--out", "week4", "--jobs", "1", cwd=course).returncode == 0
    assert not list((course / "week4").glob("O-Neil*"))
    assert (course / "week4/edited.grades.csv").read_text(encoding="utf-8") == "my own columns"


@pytest.mark.parametrize("command", [["grade", "next"], ["check-mine", "next/ngcy_4025"]])
def test_an_output_folder_is_not_given_to_other_work(course, command):
    for student in ("ngcy_4025", "okaforbea_4021"):
        folder_with(course / "next" / student, f"{CAVE}# {student}, a week later\n")
    assert run_command(*command, "--out", "week4", cwd=course).returncode == 2
    assert (course / "week4/results.json").read_bytes() == (RELEASED / "week4/results.json").read_bytes()
