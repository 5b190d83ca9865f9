"""Files that no compiler has accepted are read rightly, and once, whatever they hold."""

from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from grader.grading.recognise import candidates
from grader.intake import limits, read_one
from grader.languages import registry
from grader.languages.java import outline
from grader.spec.load import load_spec
from grader.submission import Submission
from tests.intake.packing import written
from tests.support import grade_folder, need_jdk

GAME = {
    "java": ("TreasureHunt.java", "class TreasureHunt { public static void main(String[] args) {} }"),
    "python": ("treasure_hunt.py", "print('chest')\n"),
}
# Each makes some scanner or parser start afresh at every repeat. At this size, that would take many minutes.
TRAPS = ["'\\", '"\\', "/* ", "a<", "{void main(", "package ", "from a ", "f'{", "\n ", '"""\\']


@pytest.mark.parametrize("language", GAME)
@pytest.mark.parametrize("trap", TRAPS)
def test_a_file_of_junk_does_not_hide_the_program(language, trap, tmp_path):
    name, source = GAME[language]
    (tmp_path / name).write_text(source)
    (tmp_path / f"Notes{registry.SUFFIXES[language]}").write_text("import " + trap * (150_000 // len(trap)))
    submission = read_one(tmp_path)
    assert len(submission.sources) == 2
    assert candidates(submission, load_spec("treasure-hunt"))[0].path == name


@pytest.mark.parametrize(
    "beside",
    [
        {"Notes.java": "'\\" * 100_000},
        {f"Lab{n}.java": f"class Lab{n} {{ public static void main(String[] args) {{}} }}" for n in range(900)},
    ],
    ids=["200 KB of open quotes", "900 other programs"],
)
def test_what_lies_beside_a_java_program_does_not_stall_its_grade(beside, tmp_path):
    need_jdk()
    good = Path(__file__).parents[2] / "examples/submissions/cave-correct-java/TreasureHunt.java"
    result = grade_folder(written(tmp_path / "ada", {good.name: good.read_bytes(), **beside}), "treasure-hunt")
    assert (result.score, result.entry) == (10, good.name)


def test_each_of_many_files_is_read_once(monkeypatch):
    read = []
    tokens = outline.tokens
    monkeypatch.setattr(outline, "tokens", lambda source: read.append(source) or tokens(source))
    lab = "class Lab{0} {{ public static void main(String[] args) {{ Lab{1}.main(args); }} }}"
    sources = {f"Lab{n}.java": lab.format(n, n + 1) for n in range(1, limits.SOURCE_FILES)} | dict([GAME["java"]])
    assert candidates(Submission("ada", sources), load_spec("treasure-hunt"))[0].path == "TreasureHunt.java"
    assert len(read) == len(set(read)) >= limits.SOURCE_FILES - 1


@pytest.mark.parametrize("language", registry.NAMES)
@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    strategies.lists(
        strategies.sampled_from(
            [*"\"'\\{}()\n #.-0_é;,*", '"""', "/*", "f", "\\ud83d", "1e999", "class ", "void main(", "import ", "from "]
        )
    ).map("".join)
)
def test_any_text_can_be_read(language, source):
    for token in registry.text(language).tokens(source):
        assert (source + "\n")[token.start : token.end] == token.text
    sources = {f"a{registry.SUFFIXES[language]}": source}
    assert len(registry.find_entries(sources)) == 1
    assert not any("\ud800" <= letter <= "\udfff" for text in registry.constants(sources).strings for letter in text)
    assert "" not in registry.files(language).needs(source)


def reach(sources):
    return {entry.path: set(entry.reach) - {entry.path} for entry in registry.find_entries(sources) if entry.runnable}


def test_an_import_counts_in_a_broken_file_but_not_in_a_string():
    sources = {
        "game.py": '"""\nimport old\n"""\nif x = 1: from . import (\n  board,  # draft\n  dice as die)\nprint("a)\n',
        **dict.fromkeys(["board.py", "dice.py", "old.py", "draft.py", "die.py"], ""),
    }
    assert reach(sources)["game.py"] == {"board.py", "dice.py"}


def test_each_lab_uses_its_own_helper():
    main = 'class Main { void main() { new Helper(); new Random(); say("Notes); } } // Notes'
    sources = {"lab1/Main.java": main, "lab2/Main.java": main, "lab1/Notes.java": "class Notes {}"}
    sources |= {
        path: f"class {path[5:-5]} {{}}" for path in ("lab1/Helper.java", "lab2/Helper.java", "lab2/Random.java")
    }
    assert reach(sources) == {
        "lab1/Main.java": {"lab1/Helper.java"},
        "lab2/Main.java": {"lab2/Helper.java", "lab2/Random.java"},
    }


def test_java_constants():
    source = """class A { static final String YES = "y"; // 99 "no"
        void f() { int[] n = {-5, 0x10, 010, 1_000L}; x = x - 7 + 2.5f;
            print("Again?\\n"); if (s.equals(YES) || "q".equalsIgnoreCase(s) || c == 'r') print("Bye", "now");
            switch (s) { case "u", "d" -> print("moved"); } String[] all = {"rock", "paper"}; } }"""
    numbers, strings = registry.constants({"A.java": source, "words.txt": "42"})
    assert numbers == (-5, 2.5, 7, 8, 16, 1000)
    assert [text for text, compared in strings.items() if compared] == ["y", "q", "r", "u", "d", "rock", "paper"]
    assert [text for text, compared in strings.items() if not compared] == ["Again?\n", "Bye", "now", "moved"]


def test_python_constants():
    source = """'''Level 99'''
answer = input("Level: ")
if answer in ("1", "2") or answer.startswith("q") or -1 < int(answer) <= 1e2:
    print(f"You chose {answer + 3:>10}.", end="")
moves = {"u": 4}
"""
    numbers, strings = registry.constants({"a.py": source})
    assert numbers == (-1, 3, 4, 100)
    assert strings == {"Level: ": False, "1": True, "2": True, "q": True, "You chose {}.": False, "": False, "u": True}
