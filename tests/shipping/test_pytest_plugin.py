import sys

import pytest

from tests.shipping.tools import CAVE, DEMO, files_in, run, write
from tests.support import ROOT, exercise

ASK = "[pytest]\nplaygrade = treasure-hunt\n"
CHECKS = [check.id for check in exercise("treasure-hunt").spec.checks]


def pytest_in(folder, *arguments, status=0, env=None):
    done = run(
        sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", *arguments, cwd=folder, env=env, status=status
    )
    return done.stdout + done.stderr


def test_each_check_is_a_test_that_a_panel_can_list_and_run_alone(tmp_path):
    write(tmp_path, files_in(DEMO / "cave-negative-distance") | {"pytest.ini": ASK})
    listed = pytest_in(tmp_path, "--collect-only", "-q", ".").splitlines()
    assert listed[: len(CHECKS)] == [f"pytest.ini::{check}" for check in CHECKS]
    assert "1 passed in" in pytest_in(tmp_path, "pytest.ini::runs")
    said = pytest_in(tmp_path, "pytest.ini::distance", status=1)
    assert "1 failed in" in said
    assert "Hint:" in said
    assert "pytest_plugin.py" not in said


def test_an_exported_folder_passes_with_plain_pytest_even_beside_a_grader_of_its_own(export):
    pig = ROOT / "examples/exercises/pig"
    folder = write(export("student", pig, "--language", "python"), files_in(pig / "reference/python"))
    write(folder, {"grader.py": "MINE = 1\n"})
    assert f"{len(exercise(str(pig)).spec.checks)} passed in" in pytest_in(folder)


@pytest.mark.parametrize("start", ["", "src"])
def test_the_checks_run_beside_the_projects_own_tests_and_from_src(tmp_path, start):
    settings = '[tool.pytest.ini_options]\nplaygrade = "treasure-hunt"\ntestpaths = ["tests"]\n'
    write(tmp_path, {"pyproject.toml": settings, "tests/test_mine.py": "def test_mine():\n    assert True\n"})
    write(tmp_path / "src", files_in(CAVE / "python"))
    said = pytest_in(tmp_path / start)
    assert f"{len(CHECKS) + (not start)} passed in" in said
    assert "Treasure Hunt: 10 / 10" in said


def test_no_score_is_an_error_and_not_a_failure(tmp_path):
    write(tmp_path, files_in(CAVE / "java") | {"pytest.ini": ASK})
    said = pytest_in(tmp_path, status=1, env={"PLAYGRADE_JDK": tmp_path / "none"})
    assert f"{len(CHECKS)} errors in" in said
    assert "Not graded" in said


def test_an_unearned_bonus_is_skipped(tmp_path):
    bonus = "extends: treasure-hunt\nchecks:\n  - {id: chest, bonus: true}\n"
    write(
        tmp_path,
        files_in(DEMO / "cave-chest-too-far") | {"b.yaml": bonus, "pytest.ini": "[pytest]\nplaygrade = b.yaml"},
    )
    assert "1 skipped in" in pytest_in(tmp_path)


def test_an_unknown_exercise_is_explained(tmp_path):
    said = pytest_in(write(tmp_path, {"pytest.ini": ASK.replace("hunt", "hnut")}), status=2)
    assert "neither a built-in exercise" in said
    assert "Traceback" not in said


def test_it_is_inert_in_a_project_that_does_not_ask_even_one_with_a_grader_of_its_own(tmp_path):
    own = "import sys\ndef test_own():\n    assert 'grader' not in sys.modules\n    from grader import MINE\n"
    files = {"grader.py": "MINE = 1\n", "test_own.py": own, "playgrade.yaml": "extends: treasure-hunt\n"}
    said = pytest_in(write(tmp_path, files | files_in(CAVE / "python") | {"pytest.ini": "[pytest]\n"}))
    assert "1 passed in" in said
