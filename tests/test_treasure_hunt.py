"""Treasure Hunt's referee against labelled programs."""

import pytest
import yaml

from tests.support import ROOT, assert_label, grade_folder, need_jdk

PROGRAMS = ROOT / "tests" / "programs" / "treasure-hunt"
LABELS = yaml.safe_load(PROGRAMS.with_suffix(".yaml").read_text(encoding="utf-8"))
DEMO_CLASS = {
    "cave-correct-java": (10, None),
    "cave-correct-python": (10, None),
    "cave-chest-too-far": (8.5, "chest-out-of-range"),
    "cave-debug-line": (9, "extra-output"),
    "cave-does-not-compile": (0, "compile-error"),
    "cave-edge-early": (7.5, "edge-early"),
    "cave-missing-break": (8, "switch-fallthrough"),
    "cave-negative-distance": (7, "distance-no-abs"),
}


def grade(folder, **options):
    return grade_folder(folder, "treasure-hunt", **options)


def named(result):
    return {diagnosis.id for diagnosis in result.diagnoses}


def test_every_program_has_a_label():
    assert {folder.name for folder in PROGRAMS.iterdir()} == LABELS.keys()


@pytest.mark.parametrize("name", LABELS)
def test_grade_agrees_with_label(name):
    label = LABELS[name]
    if "needs_java" in label:
        need_jdk(label["needs_java"])
    result = grade(PROGRAMS / name)
    assert_label(result, label)
    assert named(result) <= {label.get("diagnosis"), *label.get("also", ())}


@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize("name", [name for name in LABELS if name.startswith("rare-")])
def test_a_rare_stray_chest_is_caught_under_any_seed(name, seed):
    assert_label(grade(PROGRAMS / name, seed=seed), LABELS[name])


@pytest.mark.parametrize("language", ["java", "python"])
def test_reference_gets_full_marks_and_no_notes(language):
    result = grade(ROOT / "reference" / "treasure-hunt" / language)
    assert (result.score, result.findings, result.notes) == (10, (), ())


@pytest.mark.parametrize("language", ["java", "python"])
def test_starter_runs_and_scores_nothing(language):
    result = grade(ROOT / "student_template" / "treasure-hunt" / language)
    assert (result.status, result.score) == ("graded", 0)
    assert "not-started" in {finding.id for finding in result.findings}


@pytest.mark.parametrize("student", DEMO_CLASS)
def test_demo_class_shows_the_mistakes_that_its_folders_name(student):
    score, diagnosis = DEMO_CLASS[student]
    result = grade(ROOT / "examples" / "submissions" / student)
    assert result.score == score
    assert diagnosis in named(result) if diagnosis else not named(result)
