"""The Gradescope and Classroom 50 autograders, run as those platforms run them."""

import io
import json
import os
import re
import shutil
import stat
import sys
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from grader.export import bundles, classroom50, gradescope
from grader.pass_mark import PassMark
from grader.spec.model import Check
from tests.shipping.tools import CAVE, DEMO, commands_in, files_in, on_posix, run, traps, write
from tests.support import ROOT, exercise, grade_folder, need_jdk

pytestmark = on_posix

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
NO_JDK = {"PLAYGRADE_JDK": "/no/jdk/here"}
TOOLS = {
    "python3": f'#!/bin/sh\nexec "{sys.executable}" "$@"\n',
    "apt-get": '#!/bin/sh\necho "$@" >> "$(dirname "$0")/apt.log"\n',
    "apt-cache": "#!/bin/sh\nprintf 'openjdk-%s\\n' 8-jdk-headless 21-jdk-headless 25-jre 11-jdk-headless\n",
}
CLASSROOM = {
    "CLASSROOM": "cs101",
    "ASSIGNMENT": "lab4",
    "SUBMISSION_TAG": "submit/2026-09-14T21-05-33Z-a1b2c3d",
    "COMMIT_URL": "https://example.test/commit/a1b2c3d",
    "RELEASE_URL": "https://example.test/releases/1",
    "GITHUB_ACTIONS": "true",
}


def python_for_nobody():
    base = Path(sys._base_executable).resolve()
    if not IS_ROOT or all(folder.stat().st_mode & stat.S_IXOTH for folder in base.parents):
        return base
    probe = "import sys; sys.exit(sys.version_info < (3, 11))"
    if not os.path.exists("/usr/bin/python3") or run("/usr/bin/python3", "-c", probe, cwd="/", status=None).returncode:
        pytest.skip("as root, needs a Python that other users may run")
    return Path("/usr/bin/python3")


def upload(installed, exercise, root):
    """Unpacks the export where Gradescope does."""
    with tempfile.TemporaryDirectory() as folder:
        run(installed / "grade-kit", "export", "gradescope", exercise, "upload", cwd=folder)
        with zipfile.ZipFile(Path(folder, "upload/autograder.zip")) as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & stat.S_IXUSR
            archive.extractall(root / "source")
    Path(shutil.copy(root / "source/run_autograder", root)).chmod(0o755)
    return root


@pytest.fixture(scope="module")
def image(installed):
    """/autograder after the image is built. This machine's JDK and Python stand in for those that it downloads."""
    need_jdk()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o1777)  # it is the temporary folder of `nobody` too
        root = upload(installed, "treasure-hunt", Path(folder, "autograder"))
        tools = write(Path(folder, "tools"), TOOLS)
        for name in TOOLS:
            (tools / name).chmod(0o755)
        setup = (root / "source/setup.sh").read_text(encoding="utf-8")
        write(root, {"source/setup.sh": re.sub(r"--python 3\.\d+", f"--python '{python_for_nobody()}'", setup)})
        env = {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}", "UV_PYTHON_DOWNLOADS": "never"}
        run("bash", root / "source/setup.sh", cwd="/", env=env)
        assert {"python3-pip", "openjdk-21-jdk-headless"} <= set(
            (tools / "apt.log").read_text(encoding="utf-8").split()
        )
        yield root


def run_autograder(image, files, env=None, status=0):
    for name in ("submission", "results"):
        shutil.rmtree(image / name, ignore_errors=True)
        (image / name).mkdir()
    write(image / "submission", files)
    return run(image / "run_autograder", cwd=image, env={"TMPDIR": image.parent, **(env or {})}, status=status)


def submit(image, files):
    run_autograder(image, files)
    report = json.loads((image / "results/results.json").read_text(encoding="utf-8"))
    assert set(report) <= {"score", "output", "tests", "extra_data", *gradescope._AS_TEXT}
    assert report["output_format"] == report["test_output_format"] == "text"
    assert report["score"] == sum(test.get("score", 0) for test in report["tests"])
    for test in report["tests"]:
        assert set(test) <= {"name", "score", "max_score", "status", "output", "visibility"}
        assert test["status"] in ("passed", "failed")
        assert test["visibility"] == "visible"
    return report


@pytest.mark.parametrize("language", ["java", "python"])
def test_gradescope_gives_the_reference_full_marks(image, language):
    report = submit(image, files_in(CAVE / language))
    assert report["score"] == sum(test["max_score"] for test in report["tests"]) == 10


def test_gradescope_gives_the_same_score_as_grade_and_obeys_nothing_in_the_submission(image, tmp_path):
    expected = grade_folder(DEMO / "cave-edge-early", "treasure-hunt")
    tricks = traps(tmp_path / "sprung") | {"playgrade.yaml": "not: [a spec"}
    report = submit(image, files_in(DEMO / "cave-edge-early") | tricks)
    assert report["score"] == expected.score < 10
    failed = [test for test in report["tests"] if test["status"] == "failed"]
    assert failed
    assert all(expected.findings[0].title in test["output"] for test in failed)
    assert not (tmp_path / "sprung").exists()


@pytest.mark.skipif(not IS_ROOT, reason="Gradescope runs it as root")
def test_gradescope_runs_the_program_as_a_user_who_cannot_reach_the_results(image):
    report = submit(image, {"treasure_hunt.py": "import os\nraise RuntimeError(f'user {os.getuid()}.')\n"})
    assert "user 65534." in report["output"]
    assert [(image / name).stat().st_mode & 0o077 for name in ("source", "results")] == [0, 0]


def test_gradescope_grades_by_a_solution_that_the_program_cannot_read(image, installed):
    root = upload(installed, ROOT / "examples/exercises/level-guess", image.with_name("solved"))
    (root / "playgrade").symlink_to(image / "playgrade")
    (solution,) = (root / "source/.playgrade/solution").iterdir()
    answer = solution.read_text(encoding="utf-8")
    redrawing = answer.replace('guess = ask("Guess: ")', 'guess, secret = ask("Guess: "), random.randint(1, secret)')
    report = submit(root, {"game.py": redrawing})
    assert 0 < report["score"] < 10
    assert "recorded games" not in report["output"]
    report = submit(root, {"game.py": f"raise RuntimeError(open({str(solution)!r}).read())"})
    assert "PermissionError" in report["output"]
    assert "Too small" not in report["output"]


def test_gradescope_gets_no_results_and_so_no_score_when_it_could_not_grade(image):
    said = run_autograder(image, files_in(CAVE / "java"), NO_JDK, status=2).stdout
    assert said.startswith("NOT GRADED")
    assert "JDK" in said
    assert files_in(image / "results") == {}


def test_gradescope_and_github_install_the_python_that_students_do():
    spec = exercise("treasure-hunt").spec
    files = bundles.for_github(spec, None, PassMark.parse("100%"))
    (version,) = set(re.findall(rb"--python (3\.\d+)", files["INSTALL.md"]))
    assert b'python-version: "%s"' % version in files[".github/workflows/grade.yml"]
    with zipfile.ZipFile(io.BytesIO(bundles.for_gradescope(spec))) as archive:
        assert b"uv venv --quiet --no-project --python %s playgrade" % version in archive.read("setup.sh")


def test_gradescope_names_what_was_handed_in_instead_of_a_program(image):
    report = submit(image, {"lab.pdf": "%PDF-1.4"})
    assert report["score"] == 0
    assert "lab.pdf is a PDF" in report["output"]


def classroom_report(checkout):
    report = json.loads((checkout / "result.json").read_text(encoding="utf-8"))
    names = ["schema", "classroom", "assignment", "submission", "commit", "release", "review", "datetime"]
    assert set(report) == {*names, "score", "max-score", "tests"}
    assert [report[name] for name in names[:3]] == ["classroom50/result/v1", "cs101", "lab4"]
    assert report["submission"] == CLASSROOM["SUBMISSION_TAG"]
    assert report["review"] == report["commit"] == CLASSROOM["COMMIT_URL"]
    for each in (report, *report["tests"]):
        assert type(each["score"]) is type(each["max-score"]) is int
        assert 0 <= each["score"] <= each["max-score"]
    assert all(test["test-name"] and type(test["passed"]) is bool for test in report["tests"])
    for name in ("score", "max-score"):
        assert report[name] == sum(test[name] for test in report["tests"])
    return report


def test_classroom50_records_part_points_exactly(export, tmp_path):
    bundle = export("classroom50", "treasure-hunt")
    tricks = traps(tmp_path / "sprung") | {"playgrade.yaml": "not: [a spec", "result.json": '{"score": 1000}'}
    source = (CAVE / "python/treasure_hunt.py").read_text(encoding="utf-8").replace("Welcome", "WELCOME")
    checkout = write(tmp_path / "checkout", {"treasure_hunt.py": source})
    expected = grade_folder(checkout, "treasure-hunt")
    assert any(check.score % 1 and not check.passed for check in expected.checks)

    done = run(sys.executable, bundle / "autograder.py", cwd=write(checkout, tricks), env=CLASSROOM)
    report = classroom_report(checkout)
    assert (report["score"], report["max-score"]) == (expected.score * 100, 1000)
    assert expected.findings[0].title in (checkout / "release-body.md").read_text(encoding="utf-8")
    assert commands_in(done.stdout) == []
    assert not (tmp_path / "sprung").exists()


def test_classroom50_gets_an_error_and_no_score_when_it_could_not_grade(export, installed, tmp_path):
    spec = export("classroom50", "treasure-hunt") / "playgrade.yaml"
    checkout = write(tmp_path / "checkout", files_in(CAVE / "java") | {"result.json": '{"score": 1000}'})
    command = (installed / "python", "-I", "-m", "grader.export.classroom50", spec, checkout)
    done = run(*command, cwd=tmp_path, env=CLASSROOM | NO_JDK, status=2)
    assert not (checkout / "result.json").exists()
    ((level, _, message),) = commands_in(done.stdout)
    assert level == "error"
    assert "JDK" in message


def test_classroom50_gets_an_error_when_a_step_of_the_autograder_fails(export, tmp_path):
    bundle = export("classroom50", "treasure-hunt")
    next(bundle.glob("*.whl")).write_text("no wheel", encoding="utf-8")
    checkout = write(tmp_path / "checkout", files_in(CAVE / "python"))
    run(sys.executable, bundle / "autograder.py", cwd=checkout, env=CLASSROOM, status=1)
    assert not (checkout / "result.json").exists()


@pytest.fixture
def in_classroom(monkeypatch):
    monkeypatch.delenv("REVIEW_URL", raising=False)
    for name, value in CLASSROOM.items():
        monkeypatch.setenv(name, value)


def test_classroom50_scores_nothing_handed_in_as_zero(in_classroom, tmp_path):
    assert classroom50.main(exercise("treasure-hunt").spec.path, write(tmp_path, {"lab.pdf": "%PDF"})) == 0
    report = classroom_report(tmp_path)
    assert (report["score"], report["max-score"]) == (0, 1000)
    assert "lab.pdf is a PDF" in report["tests"][0]["message"]


def test_both_platforms_add_an_earned_bonus_and_do_not_miss_an_unearned_one(tmp_path):
    spec = write(tmp_path, {"bonus.yaml": "extends: treasure-hunt\nchecks:\n  - {id: lose, bonus: true}\n"})
    checks = exercise(str(spec / "bonus.yaml")).spec.checks
    earned = grade_folder(CAVE / "python", str(spec / "bonus.yaml"))
    assert earned.score == 10 > earned.max_score
    tests = classroom50._tests(earned, checks)
    assert sum(test["score"] for test in tests) == sum(test["max-score"] for test in tests) == 1000
    report = gradescope._graded(earned)
    assert (report["score"], sum(test["max_score"] for test in report["tests"])) == (10, earned.max_score)

    lost = tuple(replace(check, passed=False, score=0) if check.bonus else check for check in earned.checks)
    tests = classroom50._tests(replace(earned, checks=lost), checks)
    assert all(test["passed"] for test in tests)
    assert sum(test["max-score"] for test in tests) == earned.max_score * 100


@pytest.mark.parametrize(("points", "scale"), [(1, 100), (1.5, 100), (0.1, 100), (0.25, 1000), (1 / 3, 10_000)])
def test_classroom50_units_keep_half_of_a_check_whole(points, scale):
    assert classroom50.scale_for([Check("a", "A", 2), Check("b", "B", points)]) == scale


def test_gradescope_zip_grades_an_own_exercise(image, installed):
    pig = ROOT / "examples/exercises/pig"
    own = upload(installed, pig, image.with_name("own"))
    (own / "playgrade").symlink_to(image / "playgrade")
    ((name, solution),) = files_in(pig / "reference/python").items()
    report = submit(own, {name: solution})
    spec = exercise(str(pig)).spec
    assert [test["name"].partition(":")[0] for test in report["tests"]] == [check.id for check in spec.checks]
    assert report["score"] == spec.max_score
    assert 0 < submit(own, {name: solution.replace(b"randint(1, 6)", b"randint(1, 5)")})["score"] < spec.max_score
