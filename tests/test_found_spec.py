"""A spec that `check-mine` or pytest finds in a folder has no more rights than the program beside it."""

import socket
import sys

import pytest

from grader.errors import UserError
from grader.grading.exercise import load_exercise
from grader.grading.found import CEILINGS, load_found, referee_process
from grader.grading.options import Options
from grader.grading.single import grade_submission
from grader.intake import read_one
from grader.play import confinement
from tests.intake.packing import written
from tests.support import CAVE, ROOT, run_command

SPEC = """\
name: greet
referee: .playgrade/referee.py
checks: [{id: hello, points: 2}]
findings: {told: {title: Told, message: '{what}'}}
"""
SECRET = "swordfish"


def handed_out(tmp_path, body, spec=SPEC):
    referee = f"from grader.api import *\nimport os\ndef referee(program, spec, verdict):\n    {body}\n"
    files = {"greet.py": "print('hello')", "playgrade.yaml": spec, ".playgrade/referee.py": referee}
    written(tmp_path, {"secret.txt": SECRET})
    return written(tmp_path / "student", files)


def found_result(folder):
    return grade_submission(read_one(folder), load_found(folder / "playgrade.yaml", folder)[0])


@pytest.mark.parametrize("kernel", [True, False])
def test_a_found_referee_cannot_do_what_a_named_one_can(tmp_path, monkeypatch, kernel):
    if not kernel:
        monkeypatch.setattr(confinement, "_kernel_offers", lambda: (False, False))
    monkeypatch.setenv("A_TOKEN", SECRET)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        attempts = {
            "read": f"open({str(tmp_path / 'secret.txt')!r}).read()",
            "list": f"os.listdir({str(tmp_path)!r})",
            "write": f"open({str(tmp_path / 'trace')!r}, 'w').close()",
            "environment": "os.environ['A_TOKEN']",
            "connect": f"__import__('socket').create_connection({listener.getsockname()}, 5).close()",
            "start": f"__import__('subprocess').run([{sys.executable!r}, '-Sc', ''], check=True)",
        }
        body = f"""done = []
    for name, code in {attempts!r}.items():
        try:
            eval(code)
            done.append(name)
        except Exception:
            pass
    verdict.hold('hello')
    verdict.note('told', what=done or 'nothing')"""
        folder = handed_out(tmp_path, body)
        assert found_result(folder).notes == ("nothing",)
        assert not (tmp_path / "trace").exists()
        assert grade_submission(read_one(folder), load_exercise(folder)).notes == (", ".join(attempts),)


@pytest.mark.parametrize("command", ["check-mine", "pytest"])
def test_the_commands_confine_a_referee_from_its_first_line(tmp_path, command):
    folder = handed_out(tmp_path, f"verdict.hold('hello')\nopen({str(tmp_path / 'trace')!r}, 'w').close()")
    written(folder, {"pytest.ini": "[pytest]\nplaygrade = playgrade.yaml\n"})
    done = run_command(command, cwd=folder)
    assert (done.returncode != 0, (tmp_path / "trace").exists()) == (True, False)
    assert "runs confined" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("while True: pass", "limit on cpu"),
        ("os._exit(3)", "status 3"),
        ("program.play(Plan(inputs=(1,)))", "where str is due"),
        ("program.play(Plan(), lambda game: 1 / 0); 1 / 0", "ZeroDivisionError"),
        ("program.play_all([Plan()] * 200)", "limit on games"),
        ("raise NotGraded('in its own words')", "in its own words"),
    ],
)
def test_a_found_referee_that_fails_gives_no_score(tmp_path, monkeypatch, body, said):
    monkeypatch.setattr(referee_process, "_CPU_SECONDS", 1.5)
    monkeypatch.setattr(referee_process, "_MOST_GAMES", 100)
    result = found_result(handed_out(tmp_path, body))
    assert (result.status, said in result.message) == ("not-graded", True), result.message


def test_a_found_referee_cannot_have_the_grader_write_for_it(tmp_path):
    folder = handed_out(tmp_path, f"program.play(Plan(files=(({str(tmp_path / 'trace')!r}, 'text'),)))")
    assert run_command("check-mine", cwd=folder).returncode == 2
    assert not (tmp_path / "trace").exists()


@pytest.mark.parametrize("way", ["extends", "referee", "linked spec", "linked referee"])
def test_a_found_spec_reaches_no_file_outside_its_folder(tmp_path, way):
    lines = {"extends": "extends: ../secret.yaml\n", "referee": SPEC.replace(".playgrade/referee", "../secret")}
    folder = handed_out(tmp_path, "pass", lines.get(way, SPEC))
    written(tmp_path, {"secret.yaml": f"{SECRET}: 1", "secret.py": SECRET})
    links = {"linked spec": ("playgrade.yaml", "secret.yaml"), "linked referee": (".playgrade/referee.py", "secret.py")}
    if way in links:
        (folder / links[way][0]).unlink()
        (folder / links[way][0]).symlink_to(tmp_path / links[way][1])
    with pytest.raises(UserError, match="--exercise") as refusal:
        found_result(folder)
    assert SECRET not in str(refusal.value)


def test_a_found_spec_raises_no_limit_past_its_ceiling(tmp_path):
    folder = handed_out(tmp_path, "pass", SPEC + "limits: {memory_mb: 16000, file_mb: 1000, cpu_seconds: 10}\n")
    exercise, remark = load_found(folder / "playgrade.yaml", folder)
    limits = exercise.spec.limits
    assert (limits.memory_mb, limits.file_mb, limits.cpu_seconds) == (CEILINGS["memory_mb"], CEILINGS["file_mb"], 10)
    assert "memory_mb" in remark


@pytest.fixture
def cave(tmp_path):
    """A large referee with every hook, as an instructor's own, and a program that crashes and miscounts."""
    referee = "from grader.exercises.treasure_hunt import arrange, referee, retell\n"
    spec = (ROOT / "examples/variants/big-cave.yaml").read_text(encoding="utf-8") + "referee: .playgrade/own.py\n"
    faulty = CAVE.replace("abs(", "(") + "\n1 / 0\n"
    return written(tmp_path, {"treasure_hunt.py": faulty, "playgrade.yaml": spec, ".playgrade/own.py": referee})


def test_a_found_referee_judges_exactly_as_a_named_one(cave):
    named = grade_submission(read_one(cave), load_exercise(cave), Options())
    assert found_result(cave) == named
    assert named.findings


def test_a_found_referee_arranges_a_game(cave):
    played = run_command("check-mine", "--play", "--given", "chest=1,0", cwd=cave, input="R\n")
    assert "Treasure found!" in played.stdout, played.stderr
