import re
import shutil
import sys

import pytest

from grader import __version__
from tests.shipping.tools import CAVE, DEMO, commit, files_in, run, write
from tests.support import ROOT, need_jdk, results_in

COMMANDS = ("grade", "check-mine", "grade-kit")


def test_the_installed_wheel_grades_the_demo_class_from_another_folder(installed, tmp_path):
    need_jdk()
    shutil.copytree(DEMO, tmp_path / "Klasse Ü 1")
    run(installed / "grade", "Klasse Ü 1", "--jobs", "1", cwd=tmp_path)
    results = results_in(tmp_path / "reports")
    assert set(results) == {path.name for path in DEMO.iterdir() if path.is_dir()}
    assert {result["status"] for result in results.values()} <= {"graded", "missing"}
    assert results["cave-correct-java"]["score"] == results["cave-correct-python"]["score"] == 10
    assert "edge-early" in [diagnosis["id"] for diagnosis in results["cave-edge-early"]["diagnoses"]]
    assert (tmp_path / "reports/index.html").is_file()


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_a_version_and_help_with_examples(installed, tmp_path, command):
    assert run(installed / command, "--version", cwd=tmp_path).stdout == f"playgrade {__version__}\n"
    text = run(installed / command, "--help", cwd=tmp_path).stdout
    assert f"\n  {command}" in text.partition("examples:")[2]
    assert run(installed / "python", "-m", "grader", command, "--help", cwd=tmp_path).stdout == text


def test_python_m_grader_names_its_commands(installed, tmp_path):
    module = (installed / "python", "-m", "grader")
    assert run(*module, "--version", cwd=tmp_path).stdout == f"playgrade {__version__}\n"
    assert "examples:" in run(*module, "--help", cwd=tmp_path).stdout
    assert "check-mine" in run(*module, cwd=tmp_path, status=2).stderr


def test_python_m_grader_imports_nothing_from_the_students_folder(installed, tmp_path):
    trap = f"open({str(tmp_path / 'sprung')!r}, 'w').close()\n"
    folder = write(tmp_path / "work", files_in(CAVE / "python") | {"argparse.py": trap, "yaml.py": trap})
    run(installed / "python", "-m", "grader", "check-mine", cwd=folder)
    assert not (tmp_path / "sprung").exists()


def test_the_command_that_students_are_given_ignores_a_grader_of_their_own(export, installed):
    folder = export("student", "treasure-hunt", "--language", "python")
    (command,) = re.findall(r"`python ([^`]*check-mine)`", (folder / "INSTALL.md").read_text(encoding="utf-8"))
    write(folder, files_in(CAVE / "python") | {"grader.py": "print('mine')\n"})
    assert "10 / 10" in run(installed / "python", *command.split(), cwd=folder).stdout


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    repository = tmp_path_factory.mktemp("playgrade")
    for name in ("grader", "specs", "student_template", "reference"):
        shutil.copytree(ROOT / name, repository / name, ignore=shutil.ignore_patterns("__pycache__"))
    commit(repository, {name: (ROOT / name).read_bytes() for name in ("pyproject.toml", "pytest_playgrade.py")})
    return f"git+{repository.as_uri()}"


# pip from a wheel is the `installed` fixture. One source is enough for each of the others: all build the same way.
@pytest.mark.parametrize(("tool", "source"), [("uv", "wheel"), ("pipx", "git")])
def test_other_installers_give_working_commands(tool, source, git_url, export, tmp_path):
    pytest.importorskip(tool)
    scripts = tmp_path / "scripts"
    places = {"UV_TOOL_DIR": tmp_path / "uv", "UV_TOOL_BIN_DIR": scripts, "UV_PYTHON_DOWNLOADS": "never"}
    places |= {"PIPX_HOME": tmp_path / "pipx", "PIPX_BIN_DIR": scripts, "PIPX_MAN_DIR": tmp_path / "man"}
    places |= {"PIP_COMPILE": "false"}
    package = git_url if source == "git" else next(export("student", "treasure-hunt").glob("*.whl"))
    install = ("tool", "install") if tool == "uv" else ("install",)
    run(sys.executable, "-m", tool, *install, "--python", sys.executable, package, cwd=tmp_path, env=places)

    run(scripts / "grade-kit", "export", "student", "treasure-hunt", "class/ada", cwd=tmp_path)
    run(scripts / "check-mine", cwd=write(tmp_path / "class/ada", files_in(CAVE / "python")))
    run(scripts / "grade", "class", cwd=tmp_path)
    assert results_in(tmp_path / "reports")["ada"]["score"] == 10
    assert not list(tmp_path.glob("*/**/reference"))
