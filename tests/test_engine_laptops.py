"""What works on a student's laptop works here, or leaves the work not graded. tests/differential compares the rest."""

import os
import re
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from grader.errors import NotGraded
from grader.grading.exercise import Exercise
from grader.grading.single import grade_submission
from grader.plan import Plan
from grader.play.deadline import OutOfTime, deadline
from grader.play.game import End
from grader.spec.model import Limits
from tests.engine_support import menu, opened, play
from tests.support import ROOT, exercise, grade_text, replaced, submission_of

CAVE = """\
import random
def ask(): return input("Enter direction (U, D, L, R): ")
print("Welcome to treasure hunt!")
gold = [random.randint(-4, 4), random.randint(-4, 4)]
print("Treasure coordinates randomly generated...")
me = [0, 0]
while me != gold and max(map(abs, me)) <= 5:
    print("Manhattan distance to chest:", abs(me[0] - gold[0]) + abs(me[1] - gold[1]))
    across, up = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}.get(ask(), (0, 0))
    me = [me[0] + across, me[1] + up]
print("Treasure found!" if me == gold else "You reached the end of the cave... you lost!")
"""
ASKING = 'return input("Enter direction (U, D, L, R): ")'
PROMPT = 'print("Enter direction (U, D, L, R): ", end="");'
# The lines that come first, another way to ask, and the score.
CAVES = {
    "a prompt by name": ("", ASKING.replace("input(", "input(prompt="), 0),
    "seconds by name": ("import time; time.sleep(seconds=1)", ASKING, 0),
    "fileinput": ("import fileinput; keys = fileinput.input()", f"{PROMPT} return keys.readline().strip()", 10),
    "an idle timer": (
        "import os, threading; timer = threading.Timer(600, os._exit, [0]); timer.daemon = True; timer.start()",
        ASKING,
        10,
    ),
    "a login and a locale": ("import locale, os; os.getlogin(); locale.setlocale(6, 'en_US.UTF-8')", ASKING, 10),
    "Enter as CR LF": ("import sys", f"{PROMPT} return sys.stdin.buffer.read(3)[:1].decode()", 10),
    "single keys": ("import tty; tty.setcbreak(0)", ASKING, None),
}
# Each prints "ok".
AT_HOME = {
    "another case": "print(open('MAZE.txt').read())",
    "a backslash": "print(open('data\\\\words.txt').read())",
    "under src": "print(open('src/maze.txt').read())",
    "a built path": "import pathlib; path = pathlib.Path(__file__).parent / 'Data' / 'Words.txt'\n"
    "path.exists() and os.path.isfile(path) and print(path.read_text())",
    "written with a backslash": "open('data\\\\new.txt', 'w').write('ok'); print(open('data/new.txt').read())",
    "appended in another case": "open('Maze.txt', 'a').write('\\n'); print(open('maze.txt').read(), end='')",
    "not in a folder that is there": "os.mkdir('saves'); os.path.exists('saves/maze.txt') or print('ok')",
    "a login": "os.getlogin() and print('ok')",
    "the user's locale": "import locale; locale.setlocale(locale.LC_ALL, '')\n"
    "locale.currency(1234.5, grouping=True) == '$1,234.50' and print('ok')",
    "a refusal that it survives": "try: import tty; tty.setraw(0)\nexcept Exception: print('ok')",
    "typing takes time": "before = int(time.time()); input(); int(time.time()) > before and print('ok')",
}
# What each needs, in the message's words.
LACKS = {
    "curses": ("import curses; curses.wrapper(print)", "whole lines"),
    "another locale": ("import locale; locale.setlocale(locale.LC_ALL, 'xx_YY.UTF-8')", "xx_YY"),
    "Windows' own calls": ("import ctypes; ctypes.windll.kernel32", "windll"),
    "a data file from Windows": ("open('legacy.txt').read()", "UTF-8"),
    "another program": ("import subprocess; subprocess.run([sys.executable, '-V'])", "another process"),
    "a socket": ("import socket; socket.socket()", "network"),
    "a raw descriptor": ("import io; io.FileIO(1, 'w').write(b'a')", "descriptor"),
    "a copied descriptor": ("os.write(os.dup(1), b'a')", "descriptor"),
}
OTHERS = {
    "read": "print(sys.stdin.read().split())",
    "readlines": "print([line.strip() for line in sys.stdin.readlines()])",
    "collecting": "lines = [line.strip() for line in sys.stdin]; random.random(); print(lines)",
    "one instant": "a, b = (random.Random(int(time.time() * 1000)) for _ in 'ab'); print(a.random() == b.random())",
    "a constant": "a, b = random.Random(1), random.Random(1); print(a.randrange(9), b.randrange(9))",
    "timers": "def tick(n):\n    print(n)\n    n < 2 and threading.Timer(1, tick, [n + 1]).start()\ntick(0)",
    "a race": "def count(name):\n    for n in range(5000): n % 500 or print(name)\n"
    "for name in 'abc': threading.Thread(target=count, args=name).start()",
    "overwritten": "print('thinking...', end='\\r'); time.sleep(1); print('Step', random.randrange(1), 'of two')",
    "first import": "import logging; print(time.time_ns())",
}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="written for POSIX")


@pytest.fixture(scope="module")
def program():
    data = {"maze.txt": b"ok", "data/words.txt": b"ok"}
    with opened(menu("python", AT_HOME | OTHERS), "python", data=data) as program:
        yield program


@pytest.mark.parametrize("name", CAVES)
def test_a_treasure_hunt_gets_the_score_that_it_earns_at_home(name):
    first, asking, score = CAVES[name]
    result = grade_text(f"{first}\n{replaced(CAVE, {ASKING: asking})}", "python", "treasure-hunt")
    assert (result.score, result.status) == (score, "not-graded" if score is None else "graded")


@pytest.mark.parametrize("name", AT_HOME)
def test_what_a_laptop_allows_works(program, name):
    game = play(program, name, "")
    assert (game.error, game.output) == (None, "ok\n")


@posix_only
@pytest.mark.parametrize("name", LACKS)
def test_what_the_grader_lacks_is_named_and_not_graded(name):
    code, words = LACKS[name]
    with opened(f"import os, sys\n{code}", "python", data={"legacy.txt": b"caf\xe9"}) as program:
        with pytest.raises(NotGraded, match=words):
            play(program)
        assert play(program, scored=False).end is End.CRASHED


@pytest.mark.parametrize("name", ["read", "readlines", "collecting"])
def test_the_end_of_input_comes_once_the_lines_are_typed(name):
    with opened(menu("python", OTHERS), "python") as program:
        lines = iter("12")
        games = [play(program, name, "1", "2"), program.play(Plan((name,)), lambda game: next(lines, None))]
    assert [(game.end, game.output) for game in games] == [(End.FINISHED, "['1', '2']\n")] * 2


def test_a_program_that_reads_without_prompts_is_still_waiting():
    with opened("import sys\nprint(sum(map(int, iter(sys.stdin.readline, ''))))", "python") as program:
        assert play(program, 1, 2).end is End.WAITING


def test_generators_of_one_instant_agree_and_those_of_a_constant_stay_steerable(program):
    games = program.play_all(Plan(("one instant",), seed=seed) for seed in range(200))
    assert {game.output for game in games} == {"True\n"}
    assert play(program, "a constant", draws=(0.01, 0.99)).output == "0 8\n"


def test_a_file_that_hides_random_at_home_gets_a_note():
    with opened({"cave.py": CAVE, "random.py": ""}, "python") as program:
        assert play(program).end is End.WAITING
        assert "rename it" in program.build.notes[0]


def test_a_timer_is_a_pause(program):
    game = play(program, "timers")
    assert (game.end, game.output, game.pauses) == (End.FINISHED, "0\n1\n2\n", [(2, 1000), (4, 1000)])


@pytest.mark.parametrize("name", ["a race", "first import"])
def test_a_game_goes_the_same_way_every_time(program, name):
    assert len({game.output for game in program.play_all([Plan((name,))] * 10)}) == 1


def test_what_happened_on_an_overwritten_line_stands_at_its_start(program):
    game = play(program, "overwritten")
    assert (game.output, game.pauses[0].at, game.draws[0].at) == ("Step 0 of two\n", 0, 0)


@posix_only
@pytest.mark.parametrize("write", ["log.write('.' * 200_000)", "try: log.write('.' * 200_000)\nexcept OSError: pass"])
def test_a_write_that_the_machine_refuses_is_not_graded(write):
    source = f"log = open('log.txt', 'w')\n{write}"
    code = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))\n"
    code += f"from tests.engine_support import *\nwith opened({source!r}, 'python') as program: play(program)"
    run = subprocess.run([sys.executable, "-B", "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)
    assert "NotGraded: This machine refused a write" in run.stderr


@posix_only
def test_a_moved_python_finds_its_library_and_gets_none_of_the_users(monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", os.pathsep.join(["/private", os.environ.get("LD_LIBRARY_PATH", "")]))
    with opened("import os; print(os.environ['LD_LIBRARY_PATH'])", "python") as program:
        folders = play(program).output.strip().split(os.pathsep)
    assert str(Path(sys.base_prefix, "lib")) in folders
    assert "/private" not in folders


@pytest.mark.parametrize("busy", ["in games", "in the grader"])
def test_a_submission_past_its_bound_is_not_graded(monkeypatch, busy):
    """No one game passes a limit."""
    known = exercise("treasure-hunt")
    hurried = replace(known, spec=replace(known.spec, limits=Limits(wall_seconds=0.5, total_seconds=0.5)))
    if busy == "in the grader":
        stretches, letters = (500, 20) if sys.platform == "win32" else (1, 29)  # there, no one call is interrupted
        slow = (re.match("(a+)+b", "a" * letters) for _ in range(stretches))
        monkeypatch.setattr(Exercise, "judge", lambda *_: list(slow))
    result = grade_submission(submission_of(f"sum(range(3 * 10**6))\n{CAVE}", "python"), hurried)
    assert (result.status, result.score) == ("not-graded", None)
    assert "more than 0.5 seconds" in result.message


def test_the_bound_holds_off_the_main_thread_too():
    stopped = []

    def grade():
        try:
            with deadline(0.2), opened("sum(range(10**6))", "python") as program:
                program.play_all([Plan()] * 500)
        except OutOfTime as error:
            stopped.append(error)

    thread = threading.Thread(target=grade)
    thread.start()
    thread.join()
    assert stopped
