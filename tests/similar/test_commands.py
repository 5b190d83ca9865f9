"""The look for copies as an instructor meets it."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from grader.intake import read_one
from grader.similar import look
from tests.intake.packing import written
from tests.similar.disguise import disguised
from tests.similar.honest import honest_programs
from tests.support import records_in, status_of

ROOT = Path(__file__).parents[2]
(SOLUTION,) = read_one(ROOT / "reference/treasure-hunt/python").sources.values()
OTHER = "\n".join(read_one(ROOT / "examples/exercises/pig/reference/python").sources.values())
HONEST = {f"s{at}/game.py": text for at, text in enumerate(honest_programs(8))}


def copy_of(text):
    return disguised({"a.py": text})["a.py"]


def pairs_in(out, key="flagged"):
    return [pair["students"] for pair in json.loads((out / "similar.json").read_text())["pairs"] if pair[key]]


def similar(tmp_path, files, *options):
    folder = written(tmp_path / "class", files)
    assert status_of("grade-kit", "similar", folder, "--out", tmp_path / "out", *options) == 0
    return tmp_path / "out"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """A Canvas download, in which one student hands in the solution."""
    folder = tmp_path_factory.mktemp("graded")
    own = (ROOT / "examples/submissions/cave-correct-python/treasure_hunt.py").read_text(encoding="utf-8")
    files = {"ada_101_9001_treasure_hunt.py": own, "bo_102_9002_treasure_hunt.py": copy_of(SOLUTION)}
    command = ["grade", written(folder / "class", files), "--out", folder / "out", "--jobs", 1]
    assert status_of(*command) == 0
    return folder / "out", command


def test_grade_flags_a_copy_of_the_solution_and_tells_no_student(graded):
    out, _ = graded
    assert pairs_in(out) == [["bo_102", "(solution, python)"]]
    assert 'href="similar.html#set1"' in (out / "index.html").read_text(encoding="utf-8")
    assert 'id="set1"' in (page := (out / "similar.html").read_text(encoding="utf-8"))
    assert not re.search("plagiar|cheat|copied|suspic|dishonest", page, re.IGNORECASE)
    assert [record["final_score"] for record in records_in(out)] == [10, 10]
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        handed_back = [archive.read(name).decode() for name in archive.namelist()]
    assert len(handed_back) == 2
    for text in (*handed_back, *((out / name).read_text(encoding="utf-8") for name in ("grades.csv", "results.json"))):
        assert not re.search("similar|alike|your solution", text, re.IGNORECASE)


def test_a_fault_in_the_look_costs_no_grade_and_leaves_no_old_page(graded, monkeypatch, capsys):
    out, command = graded
    with monkeypatch.context() as patched:
        patched.setattr(look, "compare", lambda *arguments: 1 / 0)
        assert status_of(*command) == 0
    assert "look for copies failed" in capsys.readouterr().out
    assert not list(out.glob("similar.*")) and "similar.html" not in (out / "index.html").read_text(encoding="utf-8")
    assert status_of(*command) == 0
    assert "bo; your solution" in capsys.readouterr().out


def test_with_no_exercise_the_closest_pairs_are_listed_in_order(tmp_path, capsys):
    document = json.loads((similar(tmp_path, HONEST) / "similar.json").read_text())
    scores = [pair["score"] for pair in document["pairs"]]
    assert document["format"] == 1 and len(scores) == 28 and scores == sorted(scores, reverse=True)
    assert "No pair stands out" in capsys.readouterr().out


def test_earlier_terms_count_but_not_a_students_own_attempts(tmp_path):
    old = written(tmp_path / "2025", {"cy/a.py": OTHER, "dee/a.py": SOLUTION, "eve/a.py": "print(1)"})
    now = {"ada/a.py": copy_of(OTHER), "dee/a.py": SOLUTION, "dee-v2/a.py": SOLUTION}
    out = similar(tmp_path, HONEST | now, "--against", old)
    assert pairs_in(out) == [["ada", "2025/cy"]]
    assert len(pairs_in(out, "same_owner")) == 3


def test_a_group_of_the_roster_is_not_flagged(tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("name,username,group\nAda Ng,ada,Owls\nBo Li,bo,Owls\nCy Roy,cy,Elks\n")
    out = similar(tmp_path, {f"{name}/a.py": OTHER for name in ("ada", "bo", "cy")}, "--roster", roster)
    assert pairs_in(out) == [["ada", "cy"], ["bo", "cy"]]


def test_a_group_on_gradescope_is_not_flagged(tmp_path):
    people = "".join(f"  - {{':name': {name}, ':sid': '{sid}'}}\n" for sid, name in enumerate(("Ada", "Bo"), 1))
    files = {"submission_metadata.yml": f"submission_1:\n  ':submitters':\n{people}", "submission_1/a.py": OTHER}
    out = similar(tmp_path, files)
    assert not pairs_in(out) and pairs_in(out, "same_owner") == [["Ada (1)", "Bo (2)"]]


def test_a_named_starter_counts_for_nothing_and_a_named_solution_is_found(tmp_path):
    given = written(tmp_path / "given", {"starter/a.py": OTHER, "answer/a.py": SOLUTION})
    files = HONEST | {"ada/a.py": OTHER, "bo/a.py": OTHER, "cy/a.py": copy_of(SOLUTION)}
    out = similar(tmp_path, files, "--starter", given / "starter", "--solution", given / "answer")
    assert pairs_in(out) == [["cy", "(solution, python)"]]


def test_the_solution_that_a_spec_names_is_found(tmp_path):
    given = written(tmp_path / "given", {"answer.py": OTHER, "lab.yaml": "solution: answer.py\n"})
    out = similar(tmp_path, HONEST | {"cy/a.py": copy_of(OTHER)}, "--exercise", given / "lab.yaml")
    assert pairs_in(out) == [["cy", "(solution, python)"]]


def test_students_text_stays_text(tmp_path, capsys):
    text = OTHER + 'print("</li><script>alert(1)</script> \x1b[2J odd \u202e words")\n'
    page = (similar(tmp_path, HONEST | {"a&b/a.py": text, "c\u202ed/a.py": text}) / "similar.html").read_text("utf-8")
    assert "&lt;script&gt;alert" in page and "a&amp;b" in page
    assert not re.search("<script>alert|\x1b|\u202e", page + capsys.readouterr().out)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["class", "--against", "nowhere"], "nowhere"),
        (["class", "--against", "mine"], "mine"),
        (["class", "--starter", "nowhere.py"], "nowhere.py does not exist"),
        (["class", "--out", "mine"], "playgrade did not write"),
        (["class", "--out", "class/s0"], "a student's work"),
        (["mine"], "mine"),
    ],
)
def test_a_wrong_call_names_the_cause_and_writes_nothing(options, said, tmp_path, monkeypatch, capsys):
    written(tmp_path / "class", HONEST)
    written(tmp_path / "mine", {"similar.html": "my notes"})
    before = set(tmp_path.rglob("*"))
    monkeypatch.chdir(tmp_path)
    assert status_of("grade-kit", "similar", *options) == 2
    assert said in capsys.readouterr().err and set(tmp_path.rglob("*")) == before
