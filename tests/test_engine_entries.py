"""A submission's files are found, built and kept apart from the host's own."""

import sys

import pytest

from grader.errors import NotGraded
from grader.languages.registry import find_entries
from grader.play.program import DoesNotCompile
from tests.engine_support import opened, play


def java_main(name, body, head=""):
    return f"{head}public class {name} {{ public static void main(String[] args) throws Exception {{ {body} }} }}"


SAYS_OK = 'System.out.println("ok");'
LAYOUTS = {
    "packages": {
        "Lab/src/game/Cave.java": java_main("Cave", "util.Say.ok();", "package game; "),
        "Lab/src/util/Say.java": f"package util; public class Say {{ public static void ok() {{ {SAYS_OK} }} }}",
    },
    "a package without its folder": {"Cave.java": java_main("Cave", SAYS_OK, "package edu.school; ")},
    "a broken file that it does not use": {"Cave.java": java_main("Cave", SAYS_OK), "Old.java": "class Old { int ; "},
    "classes named like the host's": {
        "Host.java": java_main("Host", "for (int i = 0; i < 2; i++) Math.random(); new Game().show();"),
        "Game.java": f"class Game {{ void show() {{ {SAYS_OK} }} }} class Hooks {{}} class Dice {{}} class Guard {{}}",
    },
    "a class in the host's own package": {
        "Cave.java": java_main(
            "Cave", f"for (int i = 0; i < 2; i++) Math.random(); {SAYS_OK} playgrade.host.Hooks.tick();"
        ),
        "Hooks.java": "package playgrade.host;"
        'public class Hooks { public static void tick() { System.out.print("mine"); } }',
    },
    "modules": {
        "lab/cave.py": "import say\nfrom util.more import ok\nok()",
        "lab/say.py": "",
        "lab/util/more.py": "def ok(): print('ok')",
    },
    "modules named like the host's and Python's": {
        "cave.py": "import random, time\nrandom.seed(1); random.gauss(0, 1); time.sleep(1); print('ok')",
        **{
            f"{name}.py": "def mine(): pass\nassert not 'loaded'"
            for name in ("random", "sitecustomize", "usercustomize", "_json", "statistics", "playgrade_host/game")
        },
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_program_is_found_and_runs(layout):
    with opened(LAYOUTS[layout], None) as program:
        game = play(program)
    assert (game.error, game.output) == (None, "ok\n")


def test_a_misnamed_public_class_runs_with_a_note():
    with opened({"cave (1).java": java_main("Cave", SAYS_OK)}, "java") as program:
        assert play(program).output == "ok\n"
        assert "named Cave.java" in program.build.notes[0]


def test_only_files_that_can_start_are_runnable():
    sources = {
        **LAYOUTS["packages"],
        **LAYOUTS["modules"],
        "test_cave.py": "import cave",
        "Notes.java": "// void main()",
    }
    runnable = {entry.path: len(entry.reach) for entry in find_entries(sources) if entry.runnable}
    assert runnable == {"Lab/src/game/Cave.java": 2, "lab/cave.py": 3}


@pytest.mark.parametrize(
    ("language", "source"), [("java", java_main("Main", "\nint x = ;")), ("python", "x = 1\nx = = 2")]
)
def test_a_compile_error_has_its_place(language, source):
    with pytest.raises(DoesNotCompile) as failure, opened(source, language) as program:
        play(program)
    assert failure.value.errors[0].frames[0].line == 2


def test_a_missing_package_is_not_graded_but_a_misspelt_one_is_a_crash():
    with pytest.raises(NotGraded, match="`pytest`"), opened("import pytest", "python") as program:
        play(program)
    with opened("import randon", "python") as program:
        assert play(program).error.kind == "ModuleNotFoundError"


@pytest.mark.parametrize(
    ("since", "source"), [((3, 11), "try: print('ok')\nexcept* OSError: pass"), ((3, 12), "print(f'{'ok'}')")]
)
def test_newer_python_runs_or_is_not_graded(since, source):
    with opened(source, "python") as program:
        if sys.version_info >= since:
            assert play(program).output == "ok\n"
        else:
            with pytest.raises(NotGraded, match=f"Python 3.{since[1]} or later"):
                play(program)
