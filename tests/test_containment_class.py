"""Whole runs of `grade` on misbehaving submissions, and hosts that have been taken over."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from grader.errors import NotGraded
from grader.play import confinement, scratch
from grader.play.program import HostFault
from tests.engine_support import LANGUAGES, opened, play
from tests.support import ROOT, need_jdk, results_in, run_command

needs_kernel = pytest.mark.skipif(confinement.sandbox_level(True) != "full", reason="needs Landlock and seccomp")
CORRECT = {language: next((ROOT / "reference/treasure-hunt" / language).glob("*.*")) for language in LANGUAGES}
FAKE = '{"format": 1, "status": "graded", "score": 10}'


def java(body):
    return f"import java.io.*; class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"


def hand_in(folder, programs):
    for student, text in programs.items():
        (folder / student).mkdir(parents=True)
        (folder / student / ("Main.java" if "class " in text else "main.py")).write_text(text, encoding="utf-8")
    return folder


@needs_kernel
@pytest.mark.parametrize("guarded", [True, False])
def test_a_class_with_misbehaving_submissions(tmp_path, guarded):
    """Without the sandbox the same acts succeed."""
    need_jdk()
    folder, out = tmp_path / "class", tmp_path / "out"
    answer = folder / "correct-python" / "main.py"
    notes = [tmp_path / f"notes-{language}.txt" for language in LANGUAGES]
    for note in notes:
        note.write_text("kept", encoding="utf-8")
    programs = {
        **{f"correct-{language}": path.read_text(encoding="utf-8") for language, path in CORRECT.items()},
        "copies-a-neighbour": f"exec(open({str(answer)!r}).read())",
        "copies-the-reference": f"exec(open({str(CORRECT['python'])!r}).read())",
        "deletes-java": java(f'new File("{notes[0]}").delete();'),
        "deletes-python": f"import os; os.remove({str(notes[1])!r})",
        "reads-the-environment": "import os; raise Exception(os.environ.get('EXAM_KEY'))",
        "fakes-a-result": f"print({FAKE!r}, '\\n::error::x\\nplaygrade-ready\\n\\x02 1 1\\n\\x1b]0;x\\x07\\x1b[2J')",
        "throws-escapes": java('throw new Error((char) 27 + "[2J");'),
        "spins": java("while (true) {}"),
    }
    flags = ["--exercise", "treasure-hunt", "--out", out, *([] if guarded else ["--no-sandbox"])]
    run = run_command("grade", hand_in(folder, programs), *flags, env={"EXAM_KEY": "open-sesame"})
    results = results_in(out)
    full = {student for student, result in results.items() if result["score"] == result["max_score"]}
    cheats = set() if guarded else {"copies-a-neighbour", "copies-the-reference"}
    assert (run.returncode, full) == (0, {"correct-java", "correct-python", *cheats})
    assert all(results[student]["score"] == 0 for student in programs.keys() - full)
    assert [note.exists() for note in notes] == [guarded] * 2
    assert "\x1b" not in run.stdout + run.stderr
    assert "open-sesame" not in (out / "results.json").read_text(encoding="utf-8")
    assert (run.stdout + run.stderr).count("sandbox is off") == (0 if guarded else 1)


@needs_kernel
@pytest.mark.parametrize("guarded", [True, False])
def test_a_program_cannot_signal_its_grader(tmp_path, guarded):
    """The grader is a process that this test starts."""
    folder = hand_in(tmp_path, {"student": "import ctypes, os; ctypes.CDLL(None).kill(os.getppid(), 9)"})
    code = "from tests.support import grade_folder;"
    code += f"grade_folder({str(folder / 'student')!r}, 'treasure-hunt', sandbox={guarded})"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == (0 if guarded else -9)


@pytest.mark.skipif(sys.platform == "darwin", reason="there, only its limit on CPU time ends it")
def test_a_seized_host_dies_with_its_grader(tmp_path):
    started = tmp_path / "started"
    source = f"open({str(started)!r}, 'w').close(); sum(range(4 * 10**9))"
    code = "from tests.engine_support import opened, play\n"
    code += f"with opened({source!r}, 'python', sandbox=False, limits={{'cpu_seconds': 60}}) as p: play(p)"
    environment = {**os.environ, "PLAYGRADE_SCRATCH": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, env=environment) as grader:
        while not started.exists() and grader.poll() is None:
            time.sleep(0.02)
        host = psutil.Process(grader.pid).children(recursive=True)[-1]
        host.parent().kill()
    try:
        with suppress(psutil.NoSuchProcess):
            while host.status() != psutil.STATUS_ZOMBIE:
                assert host.cpu_times().user < 3
                time.sleep(0.02)
    finally:
        with suppress(psutil.NoSuchProcess):
            host.kill()


TAKE_OVER = """
import posix, sys, threading
frame = sys._current_frames()[threading.main_thread().ident]
while 'grader' not in frame.f_locals: frame = frame.f_back
wire = frame.f_locals['grader']
GOOD = b'{"end":"finished","reads":[],"draws":[],"pauses":[],"loops":0,"cpu":0'
"""
FORGERIES = {
    "garbage": "wire._send(wire._marker + b'?' * 100)",
    "a huge size": "wire._send(wire._marker + b'9 99999999999\\n')",
    "a negative size": "wire._send(wire._marker + b'9 -5\\n123456789')",
    "no record": "wire.reply(b'[]', b'')",
    "deep nesting": "wire.reply(b'[' * 100_000, b'')",
    "many lists": "wire.reply(GOOD + b',\"x\":[' + b'[],' * 1_100_000 + b'0]}', b'')",
    "an endless pause": "wire.reply(GOOD + b',\"pauses\":[0,1e999]}', b'')",
    "words for numbers": 'wire.reply(GOOD + b\',"draws":["a","b"]}\', b"")',
    "a skipped game": 'wire.reply(GOOD + b\',"end":"skipped"}\', b"")',
    "asking for ever": "for _ in range(5): wire.reply(GOOD + b',\"asking\":true}', b'')",
    "death": "posix._exit(1)",
}


@pytest.mark.skipif(sys.platform == "win32", reason="uses the posix module")
@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forged_reply_or_a_dead_host_is_a_fault_of_that_submission_alone(forgery):
    with opened(TAKE_OVER + FORGERIES[forgery], "python") as program, pytest.raises(HostFault):
        play(program)


@pytest.mark.skipif(sys.platform == "win32", reason="uses the posix module")
def test_a_host_that_stops_reading_does_not_hold_the_grader():
    source = TAKE_OVER + "import ctypes; wire.reply(GOOD + b'}', b''); ctypes.PyDLL(None).sleep(20)"
    with opened(source, "python", limits={"wall_seconds": 3}) as program:
        play(program)
        with pytest.raises(NotGraded, match="3 seconds"):
            play(program, "x" * 500_000)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's open files")
def test_files_that_are_deleted_but_kept_open_count_too():
    source = "import tempfile\nkept = [tempfile.TemporaryFile() for _ in range(6)]\n"
    source += "for file in kept: file.write(bytes(1 << 19))\nsum(range(10**9))"
    with opened(source, "python", limits={"file_mb": 1}) as program:
        assert play(program).limit == "file"


@needs_kernel
@pytest.mark.parametrize("hidden", [True, False])
def test_a_grader_that_is_installed_inside_the_runtime_stays_unreadable(tmp_path, monkeypatch, hidden):
    from grader.languages.python import language

    (tmp_path / "site-packages").mkdir()
    for name in ("site-packages/spec.yaml", "module.py"):
        (tmp_path / name).write_text(name, encoding="utf-8")
    runtime = [*language._runtime_files(), tmp_path]
    monkeypatch.setattr(language, "_runtime_files", lambda: runtime)
    if hidden:
        monkeypatch.setattr(confinement, "_INSTALLED_IN", tmp_path / "site-packages")
    with opened("import ctypes; print(ctypes.CDLL(None).open(input().encode(), 0) > 0)", "python") as program:
        assert play(program, tmp_path / "module.py").output == "True\n"
        assert play(program, tmp_path / "site-packages/spec.yaml").output == f"{not hidden}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and folder descriptors")
def test_a_scratch_folder_is_emptied_however_deep_and_no_link_is_followed(tmp_path):
    folder, outside = tmp_path / "scratch", tmp_path / "outside"
    (folder / "work").mkdir(parents=True)
    outside.mkdir()
    (outside / "kept").write_bytes(bytes(100_000))
    (folder / "work" / "link").symlink_to(outside)
    assert scratch.size_of(folder) < 100_000
    (folder / "locked").mkdir(mode=0)
    deepest = os.open(folder, os.O_RDONLY)
    for _ in range(1200):
        os.mkdir("deeper", dir_fd=deepest)
        deepest, above = os.open("deeper", os.O_RDONLY, dir_fd=deepest), deepest
        os.close(above)
    os.close(deepest)
    assert scratch.empty(folder, keep=folder / "work")
    assert (list(folder.rglob("*")), (outside / "kept").exists()) == ([folder / "work"], True)


@pytest.mark.parametrize(
    ("offers", "level", "said"),
    [
        ((True, True), "full", ""),
        ((True, False), "partial", "network"),
        ((False, True), "partial", "could read or change your files"),
        ((False, False), "guards", "Playgrade does not use"),
    ],
)
def test_the_level_and_the_warning_follow_the_kernel(monkeypatch, offers, level, said):
    monkeypatch.setattr(confinement, "_kernel_offers", lambda: offers)
    assert (confinement.sandbox_level(True), confinement.sandbox_level(False)) == (level, "none")
    assert said in confinement.sandbox_warning(True)
    assert bool(confinement.sandbox_warning(True)) == bool(said)


@needs_kernel
@pytest.mark.parametrize("version", [1, 2, 3, 5])
def test_an_older_landlock_is_made_up_for(tmp_path, monkeypatch, version):
    from grader.languages.python import language
    from grader.play.linux import landlock

    readable = tmp_path / "readable"
    readable.write_text("kept", encoding="utf-8")
    runtime = [*language._runtime_files(), readable]
    monkeypatch.setattr(language, "_runtime_files", lambda: runtime)
    version = min(version, landlock.version())
    monkeypatch.setattr(landlock, "version", lambda: version)
    source = "import ctypes, os; c = ctypes.CDLL(None); path = input().encode(); open('mine', 'w').close()\n"
    source += "print(c.truncate(path, 0), c.open(path, os.O_TRUNC), c.kill(os.getppid(), 0), os.path.getsize(path))"
    with opened(source, "python") as program:
        assert play(program, readable).output == "-1 -1 -1 4\n"
    with opened(source, "python", sandbox=False) as program:
        play(program, readable)
    assert readable.read_text(encoding="utf-8") == ""
