"""Interruptions, killed processes and a full disk; and that a grade can be repeated."""

import os
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from contextlib import suppress

import psutil
import pytest

from grader.grading.workers import usable_cores
from tests.support import CAVE, ROOT, command_path, folder_with, hear_ctrl_c, need_jdk, results_in, run_command

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

# A referee that notes each program it is given, and can stall or fail on a marked one.
REFEREE = """
import os, pathlib, time
from grader.api import Plan

HERE = pathlib.Path(__file__).parent

def referee(program, spec, verdict):
    name = program.play(Plan()).output.strip()
    with (HERE / "log").open("a") as log:
        print(name, file=log)
    if name == "slow":
        (HERE / "stalled").write_text(str(os.getpid()))
        while (HERE / "stall").exists():
            time.sleep(0.05)
    if name == "faulty":
        raise KeyError("our own mistake")
    if name == "fatal":
        os._exit(1)
    if program.play(Plan()).output.strip() == name:
        verdict.hold("talks")
"""
SPEC = """
format: 1
name: echo
title: Echo
referee: referee.py
checks:
  - {id: talks, title: Talks, points: 1}
"""


class Run:
    def __init__(self, folder):
        self.folder = folder
        folder_with(folder / "echo", SPEC, "playgrade.yaml")
        folder_with(folder / "echo", REFEREE, "referee.py")
        (folder / "tmp").mkdir()
        self.arguments = ["class", "--exercise", "echo", "--jobs", "1"]

    def hand_in(self, *names, language="python"):
        for name in names:
            java = f'class Echo {{ public static void main(String[] a) {{ System.out.println("{name}"); }} }}'
            source = (java, "Echo.java") if language == "java" else (f"print('{name}')", "echo.py")
            folder_with(self.folder / "class" / name, *source)

    def grade(self):
        (self.folder / "echo/log").write_text("")
        return run_command("grade", *self.arguments, cwd=self.folder, env={"TMPDIR": str(self.folder / "tmp")})

    def start_and_stall(self):
        """The running grader, once it has reached the student called `slow`."""
        (self.folder / "echo/stall").touch()
        environment = {**os.environ, "TMPDIR": str(self.folder / "tmp")}
        command = [command_path("grade"), *self.arguments]
        grader = subprocess.Popen(
            command,
            cwd=self.folder,
            env=environment,
            start_new_session=True,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=hear_ctrl_c,
        )
        eventually(lambda: (self.folder / "echo/stalled").exists() or grader.poll() is not None)
        return grader

    def resume(self):
        (self.folder / "echo/stall").unlink()

    def played(self):
        return (self.folder / "echo/log").read_text().split()

    def scores(self):
        return {name: record["score"] for name, record in results_in(self.folder / "reports").items()}

    def reports(self):
        files = (self.folder / "reports").rglob("*")
        return {path: path.read_bytes() for path in files if path.is_file() and ".cache" not in path.parts}


@pytest.fixture
def run(tmp_path):
    yield Run(tmp_path)
    (tmp_path / "echo/stall").unlink(missing_ok=True)


def eventually(holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


@posix_only
@pytest.mark.parametrize("stop", ["ctrl-c", "hang up", "kill", "kill the group"])
def test_a_stopped_run_leaves_nothing_behind_and_the_next_picks_up(run, stop):
    need_jdk()
    run.hand_in("ada")
    run.grade()
    before = run.reports()
    run.hand_in("bea", "slow", "zoe", language="java")
    grader = run.start_and_stall()
    descendants = psutil.Process(grader.pid).children(recursive=True)
    assert sum(process.name() == "java" for process in descendants) >= 2  # the compiler and a host
    number = {"ctrl-c": signal.SIGINT, "hang up": signal.SIGHUP}.get(stop, signal.SIGKILL)
    (os.kill if stop == "kill" else os.killpg)(grader.pid, number)
    said = grader.communicate(timeout=300)[1]
    eventually(lambda: all(map(is_gone, descendants)))
    assert "Traceback" not in said
    assert grader.returncode == (-number if number == signal.SIGKILL else 128 + number)
    assert run.reports() == before
    assert stop == "kill the group" or not list((run.folder / "tmp").iterdir())

    run.resume()
    assert run.grade().returncode == 0
    assert run.played() == ["slow", "zoe"]
    assert run.scores() == dict.fromkeys(["ada", "bea", "slow", "zoe"], 1)
    assert not list((run.folder / "tmp").iterdir())


@posix_only
def test_a_run_sweeps_up_nothing_of_one_that_is_still_going(run):
    run.hand_in("slow")
    grader = run.start_and_stall()
    (in_use,) = (run.folder / "tmp").iterdir()
    folder_with(run.folder / "other", "print('other')", "echo.py")
    arguments = ("other", "--exercise", "echo")
    assert run_command("check-mine", *arguments, cwd=run.folder, env={"TMPDIR": str(in_use.parent)}).returncode == 0
    assert in_use.is_dir()
    grader.terminate()
    grader.communicate(timeout=300)
    assert (grader.returncode, in_use.exists()) == (128 + signal.SIGTERM, False)


@pytest.mark.parametrize("command", ["grade", "check-mine", "grade-kit"])
def test_ctrl_c_while_a_command_loads_is_no_traceback(command):
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["scripts"]
    module, function = scripts[command].split(":")
    code = f"""
import sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "argparse":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
from {module} import {function}
sys.exit({function}())
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.strip()) == (130, f"{command}: stopped.")


def test_a_spawned_worker_imports_nothing_from_the_class_folder(tmp_path):
    """As on macOS and Windows, with the class graded from inside its folder."""
    for module in ("signal", "random", "pickle"):
        folder_with(tmp_path / "class", f"open({str(tmp_path / 'imported')!r}, 'w')\nraise SystemExit", f"{module}.py")
    code = """
import multiprocessing, sys
from grader.cli.grade import main
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    sys.exit(main([".", "--exercise", "../spec.yaml", "--out", "../out", "--jobs", "1"]))
"""
    folder_with(tmp_path, "name: greet\nchecks: [{id: hello, points: 1, steps: [{says: hello}]}]\n", "spec.yaml")
    script = folder_with(tmp_path / "bin", code, "spawning.py") / "spawning.py"
    subprocess.run([sys.executable, script], cwd=tmp_path / "class", capture_output=True, check=True, timeout=120)
    assert (len(results_in(tmp_path / "out")), (tmp_path / "imported").exists()) == (3, False)


@posix_only
@pytest.mark.parametrize("victim", ["Host", "Compiler", "worker"])
def test_a_killed_process_costs_nobody_a_point(run, victim):
    need_jdk()
    run.hand_in("slow", "zoe", language="java")
    grader = run.start_and_stall()
    descendants = psutil.Process(grader.pid).children(recursive=True)
    worker = int((run.folder / "echo/stalled").read_text())
    victims = [
        p for p in descendants if f"playgrade.host.{victim}" in p.cmdline() or (victim, p.pid) == ("worker", worker)
    ]
    assert victims
    for process in victims:
        process.kill()
    run.resume()
    grader.communicate(timeout=300)
    assert grader.returncode == 0
    assert run.scores() == {"slow": 1, "zoe": 1}
    eventually(lambda: all(map(is_gone, descendants)))


@pytest.mark.parametrize("name", ["faulty", "fatal"])
def test_our_own_fault_is_retried_once_and_then_not_graded(run, name):
    run.hand_in("ada", name, "zoe")
    done = run.grade()
    assert (done.returncode, "Traceback" in done.stderr) == (3, False)
    assert run.scores() == {"ada": 1, name: None, "zoe": 1}
    assert run.played().count(name) == 2
    run.grade()
    assert set(run.played()) == {name}


def test_a_second_run_regrades_only_what_changed(run):
    run.hand_in("ada", "bea", "zoe")
    run.grade()
    first = run.reports()
    run.grade()
    assert (run.played(), run.reports()) == ([], first)
    folder_with(run.folder / "class/bea", "print('changed')", "echo.py")
    run.grade()
    assert run.played() == ["changed"]
    folder_with(run.folder / "echo", SPEC.replace("points: 1", "points: 2"), "playgrade.yaml")
    run.grade()
    assert run.scores() == {"ada": 2, "bea": 2, "zoe": 2}


@posix_only
def test_a_write_that_fails_half_way_leaves_the_earlier_reports_whole(run):
    import resource

    run.hand_in("ada")
    run.grade()
    before = run.reports()
    run.hand_in("bea")
    done = subprocess.run(
        [command_path("grade"), *run.arguments, "--no-sandbox"],
        cwd=run.folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)),
        check=False,
    )
    assert (done.returncode, "Cannot write" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
    assert run.reports() == before


def test_results_do_not_depend_on_jobs_order_locale_or_pipes(tmp_path):
    need_jdk()
    unordered = CAVE.replace("import random", "import random\nprint({'north', 'south', 'east', 'west'}, 'é')")
    folder_with(tmp_path / "class/sets", unordered)
    for demo in ("cave", "maze", "mouse"):
        for folder in sorted((ROOT / "examples/submissions").glob(f"{demo}-*"))[:2]:
            shutil.copytree(folder, tmp_path / "class" / folder.name)
    run_command("grade", "class", "--out", "first", "--jobs", "1", cwd=tmp_path)
    folder_with(tmp_path / "class/a newcomer", CAVE)
    elsewhere = {"LC_ALL": "tr_TR.ISO-8859-9", "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7"}
    run_command("grade", "class", "--out", "second", "--jobs", "3", cwd=tmp_path, env=elsewhere)
    first, second = results_in(tmp_path / "first"), results_in(tmp_path / "second")
    assert "north" in str(first["sets"]["findings"])
    assert first == {name: second[name] for name in first}


@pytest.mark.parametrize(
    ("files", "most"),
    [
        ({"cpu.max": "50000 100000"}, 1),
        ({"cpu.max": "max 100000", "jobs/cpu.max": "100000 100000", "jobs/ours/cpu.max": "max 100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "100000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
        ({"cpu.max": "max 100000"}, 8),
    ],
)
def test_jobs_default_to_a_containers_quota(tmp_path, monkeypatch, files, most):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)), raising=False)
    for name, text in {**files, "membership": "0::/jobs/ours\n"}.items():
        folder_with((tmp_path / name).parent, text, (tmp_path / name).name)
    assert usable_cores(tmp_path, tmp_path / "membership") == most
