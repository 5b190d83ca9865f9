"""Arguments, data files, written files, direct calls and traced lines."""

import json
from dataclasses import replace

import pytest

from grader.errors import UserError
from grader.plan import Invocation, Plan
from grader.play.game import End
from grader.report.record import from_record, to_record
from grader.result import Finding, Proof, Result
from tests.engine_support import menu, opened, play

FILES = {
    "args": "print(sys.argv[1:])",
    "read": "print(open(input()).read())",
    "write": "open('out.txt', 'wb').write(b'a\\r\\n'); open('words.txt', 'r+').write('ours'); open('other.txt').read()",
    "never closed": "log = open('log.txt', 'w'); log.write('kept')\ndef holds_the_globals(): pass",
}
UNGUARDED = """\
import random
from helper import *
SQUARES = []
for n in range(5):
    SQUARES.append(n * n)
print("Welcome", random.random())
def square(n): return SQUARES[n]
while True:
    try:
        level = int(input("Level: "))
        break
    except:
        print("Again")
while True:
    print("playing")
LIMIT = 3
def getLevel():
    return int(input("Level: ")) + random.randrange(10) * LIMIT
def echo(*values): return values
def sort_in_place(values): values.sort()
def refuse(): raise ValueError("no")
def leave(): exit()
class Maths:
    @staticmethod
    def twice(n): return 2 * n
"""


@pytest.fixture(scope="module")
def files():
    data = {"words.txt": b"mine", "data/Words.txt": b"mine", "other.txt": b"other"}
    with opened(menu("python", FILES), "python", data=data, supplied={"sub/given.txt": b"given"}) as program:
        yield program


@pytest.fixture(scope="module")
def functions():
    with opened({"game.py": UNGUARDED, "helper.py": "input()\ndef half(n): return n / 2"}, "python") as program:
        yield program


def called(program, name, *args, **plan):
    return program.play(Plan(call=Invocation(name, args), **plan))


def test_arguments_arrive_as_given(files):
    assert play(files, "args", args=("3", "", "é ;\t")).output == "['3', '', 'é ;\\t']\n"


def test_a_plans_files_lie_over_the_students_for_that_game_only(files):
    laid = (("words.txt", "ours"),)
    reads = [("words.txt", ()), ("words.txt", laid), ("data/Words.txt", laid), ("words.txt", ()), ("sub/given.txt", ())]
    games = files.play_all(Plan(("read", name), files=given) for name, given in reads)
    assert [game.output.strip() for game in games] == ["mine", "ours", "ours", "mine", "given"]


@pytest.mark.parametrize("name", ["../up.txt", "/root.txt", "C:drive.txt", "a\\..\\..\\up.txt", ""])
def test_a_file_outside_the_working_folder_is_refused(files, name):
    with pytest.raises(UserError, match="must lie inside"):
        play(files, "args", files=((name, ""),))


def test_what_a_game_writes_is_recorded(files):
    games = files.play_all(Plan((name,)) for name in ("write", "args", "never closed"))
    assert [game.written for game in games] == [{"out.txt": "a\n", "words.txt": "ours"}, {}, {"log.txt": "kept"}]


def test_a_function_gets_the_plans_inputs_and_draws_though_its_file_plays_a_game(functions):
    game = called(functions, "get_level", inputs=("2",), draws=(0.55,))
    assert (game.end, game.output, game.result, len(game.draws)) == (End.FINISHED, "Level: ", 17, 1)


@pytest.mark.parametrize(("name", "result"), [("square", 16), ("half", 2.0), ("twice", 8)])
def test_a_function_is_found_wherever_it_is_defined(functions, name, result):
    assert called(functions, name, 4).result == result


def test_values_keep_their_types_both_ways(functions):
    values = [None, True, 1, 1.0, 10**400, float("-inf"), "", "é" * 5000, [[1], []], {"a": {"b": 2}}]
    assert repr(called(functions, "echo", *values).result) == repr(values)
    assert called(functions, "sortInPlace", [2, 1]).after == ([1, 2],)


def test_a_call_that_does_not_return_says_why(functions):
    games = [called(functions, *call) for call in (["refuse"], ["leave"], ["absent"], ["square", 1, 2], ["random"])]
    assert [(game.found, game.returned) for game in games] == [(True, False)] * 2 + [(False, False)] * 3
    assert (games[0].error.kind, functions.broken_games) == ("ValueError", [])


def test_a_traced_game_gives_the_lines_that_ran():
    source = "def sign(n):\n    if n < 0:\n        return -1\n    else:\n        return 1\n\nprint(sign(int(input())))"
    with opened(source, "python") as program:
        games = [play(program, 1, trace=True), play(program, -1, trace=True), play(program, 1)]
        missed = [sorted(place.line for place in program.all_lines() - game.lines) for game in games]
    assert missed == [[3], [5], [1, 2, 3, 5, 7]]


def test_a_plan_is_hashable_and_survives_the_results_file():
    plan = Plan(args=("1",), files=(("a.txt", "x"),), call=Invocation("f", (1, (2, 3), {"k": None})), trace=True)
    result = Result("ada", "sums", "python", "graded", 0, 1, findings=(Finding("", "", "", proof=Proof((), plan)),))
    assert {from_record(json.loads(json.dumps(to_record(result)))).findings[0].proof.plan} == {plan}
    assert len({replace(plan, call=Invocation("f", (value,))) for value in (1, 1.0, True)}) == 3
