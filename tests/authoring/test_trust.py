"""A spec in a student's folder serves `check-mine`, and is never loaded by `grade`."""

import shutil
import zipfile

import pytest

from grader.grading.exercise import load_exercise
from grader.kit.spec_copy import spec_files
from tests.authoring.commands import run_here
from tests.support import ROOT, results_in

EXAMPLES = ROOT / "examples" / "exercises"
ANSWER = (ROOT / "reference/treasure-hunt/python/treasure_hunt.py").read_text(encoding="utf-8")
OWN_SPEC = "name: treasure-hunt\nreferee: .kit/generous.py\nchecks: [{id: gift, points: 99}]\n"


@pytest.fixture
def student(tmp_path):
    """A faulty program, beside a spec whose referee gives full marks and leaves a trace when it is loaded."""
    folder = tmp_path / "class" / "student"
    (folder / ".kit").mkdir(parents=True)
    (folder / "treasure_hunt.py").write_text(ANSWER.replace("<= EDGE", "< EDGE"), encoding="utf-8")
    (folder / "playgrade.yaml").write_text(OWN_SPEC, encoding="utf-8")
    (folder / ".kit" / "generous.py").write_text(
        f"open({str(tmp_path / 'loaded')!r}, 'w').close()\ndef referee(program, spec, verdict): verdict.hold('gift')\n",
        encoding="utf-8",
    )
    return folder


@pytest.mark.parametrize("options", [[], ["--exercise", "treasure-hunt"]])
@pytest.mark.parametrize("inside", ["class", "class/student"])
def test_grade_never_loads_a_spec_or_referee_from_a_submission(student, tmp_path, options, inside):
    everyone = student.parent
    shutil.copytree(student, everyone / "treasure-hunt")
    shutil.copytree(student / ".kit", everyone / ".kit")
    shutil.copy(student / "playgrade.yaml", everyone)
    with zipfile.ZipFile(everyone / "zipped.zip", "w") as archive:
        for path in student.rglob("*"):
            archive.write(path, path.relative_to(student))
    done = run_here("grade", everyone, "--out", tmp_path / "out", "--jobs", 1, *options, cwd=tmp_path / inside)
    assert done.returncode == 0, done.stderr
    results = results_in(tmp_path / "out")
    assert [results[name]["score"] for name in ("student", "treasure-hunt", "zipped")] == [7.5] * 3
    assert not (tmp_path / "loaded").exists()


def test_check_mine_uses_a_handed_out_spec_and_says_so_unless_one_is_named(student, tmp_path):
    assert run_here("check-mine", "--exercise", "treasure-hunt", cwd=student).returncode == 1
    assert not (tmp_path / "loaded").exists()
    assert (run_here("check-mine", cwd=student).returncode, (tmp_path / "loaded").exists()) == (2, False)  # confined
    (student / ".kit" / "generous.py").write_text("def referee(p, s, verdict): verdict.hold('gift')", encoding="utf-8")
    done = run_here("check-mine", cwd=student)
    assert done.returncode == 0
    assert "Using the spec in playgrade.yaml" in done.stdout + done.stderr


@pytest.mark.parametrize("name", ["guess-the-number", "pig"])
def test_a_handed_out_exercise_holds_no_answer_and_grades_as_the_instructors_does(tmp_path, name):
    folder = tmp_path / "class" / "student"
    assert run_here("grade-kit", "start", EXAMPLES / name, folder, "--language", "python").returncode == 0
    assert not any(b"randint" in path.read_bytes() for path in folder.rglob("*") if path.is_file())
    (answer,) = (EXAMPLES / name / "reference" / "python").glob("*.py")
    faulty = answer.read_text(encoding="utf-8").replace("randint(1,", "randint(0,")
    (folder / answer.name).write_text(faulty, encoding="utf-8")
    assert run_here("check-mine", "--out", tmp_path / "mine", cwd=folder).returncode == 1
    assert (
        run_here(
            "grade", folder.parent, "--exercise", EXAMPLES / name, "--out", tmp_path / "all", "--jobs", 1
        ).returncode
        == 0
    )
    (mine,), (theirs,) = (results_in(tmp_path / out).values() for out in ("mine", "all"))
    assert mine["checks"] == theirs["checks"]
    assert 0 < mine["score"] < 10


def test_a_variant_of_an_own_exercise_is_handed_out_whole(tmp_path):
    for name in ("guess-the-number", "pig"):
        variant = tmp_path / f"{name}.yaml"
        variant.write_text(f"extends: '{EXAMPLES / name}'  # ours\nreplace: {{You: Thou}}\n", encoding="utf-8")
        spec = load_exercise(variant).spec
        for relative, content in spec_files(spec).items():
            (tmp_path / name / relative).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / relative).write_bytes(content)
        copy = load_exercise(tmp_path / name).spec
        assert (copy.checks, copy.scenarios) == (spec.checks, spec.scenarios)
        assert all(path.is_relative_to(tmp_path / name) for path in copy.files)
        assert all("You " not in game.transcript for game in copy.scenarios)
