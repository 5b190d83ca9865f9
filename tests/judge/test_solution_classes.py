"""Labelled classes, each graded from its solution. `--all-programs` grades every one, and otherwise a part is."""

from functools import cache

import pytest
import yaml

from grader.grading.choice import Choice
from grader.grading.options import DEFAULT_SEED, Options
from grader.intake import read_one
from tests.support import ROOT, need_jdk

PROGRAMS = ROOT / "tests/programs"
WORDING = {"wording", "extra-output"}
MISSED = yaml.safe_load((PROGRAMS / "batches/missed.yaml").read_text(encoding="utf-8"))
CLASSES = {
    **{path.stem: (path, path.with_suffix("")) for path in sorted(PROGRAMS.glob("solutions/*.yaml"))},
    **{path.parent.name: (path, path.parent / "class") for path in sorted(PROGRAMS.glob("batches/*/*/labels.yaml"))},
}
USUAL_PART = {
    "level-guess": "java-spanish scolds secret-can zero-gets new-secret word-falls levels-two java-never second",
    "sum-quiz": "draws-all-first bare-sum returns-a-pair no-third sum-after stale-sum",
    "high-low": "describes go-on tallies last-guess prints-secret spins-after game-never",
    "random-walker": "axis-then-sign tight-commas one-percent counts-positions radius",
    "hollow-diamond": "s01 s02 s03 s04 s10",
    "missing-letters": "s02 s03 s06 s07 s09 s10",
    "bank-menu": "s01 s02 s03 s04 s07",
    "card-higher-lower": "s04 s06",
    "grade-report": "s01 s02 s03 s04",
    "word-jumble": "s02 s04 s10",
    "fuel-gauge": "s03 s06 s07 s08",
    "gamblers-ruin": "s01 s06",
    "element-quiz": "s02 s05",
    "roll-doubles": "s01 s04",
    "tortoise-and-hare": "s05",
    "three-doors": "s02",
    "word-chain": "s02 s08",
    "making-change": "s01",
}


def pytest_generate_tests(metafunc):
    everything = metafunc.config.getoption("--all-programs")
    cases = [
        pytest.param(name, student, label, id=f"{name}/{student}")
        for name, (labels, _) in CLASSES.items()
        for student, label in yaml.safe_load(labels.read_text(encoding="utf-8")).items()
        if everything or student.startswith(tuple(USUAL_PART.get(name, "").split()))
    ]
    metafunc.parametrize(("name", "student", "label"), cases)


@cache
def choice_for(name):
    example = ROOT / "examples/exercises" / name
    return Choice.of(example) if example.is_dir() else Choice.of(None, CLASSES[name][0].parent / "solution")


def test_a_program_is_graded_as_labelled(name, student, label):
    need_jdk()
    (result,) = choice_for(name).grade(read_one(CLASSES[name][1] / student), Options(DEFAULT_SEED))
    assert result.status == "graded", result.message
    faults = {diagnosis.kind for diagnosis in result.diagnoses} - WORDING
    said = [(finding.id, finding.message) for finding in result.findings]
    missed = MISSED.get(f"{name}/{student}")
    if label["play"] == "right":
        assert not faults, said
        assert result.score >= (10 if label["wording"] == "same" else 8), said
    elif missed == "passes":
        assert not faults, "it is caught now: take it out of missed.yaml"
    else:
        assert result.score < 10
        assert faults, said
        assert bool(faults & set(label["kinds"])) == (missed is None), said
