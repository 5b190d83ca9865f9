"""An output folder belongs to one assignment, and playgrade touches only what it wrote."""

import os
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from grader.errors import UserError
from grader.gradebook.book import Gradebook
from grader.grading.assignment import Assignment
from grader.grading.class_run import AnotherAssignment, ClassRun
from grader.grading.request import Request
from grader.intake import read_class
from tests.intake.packing import written, zipped
from tests.support import CAVE, ROOT, records_in, run_command, status_of

SPEC = "name: greet\nchecks: [{id: hello, points: 2, steps: [{says: hello}]}]\n"
RIGHT, WRONG = "print('hello')\n", "print('goodbye')\n"
OVERRIDES = "student,score\nbo,1.5\n"
STUDENTS = ("ada", "bo", "cy")


def work(folder="class", students=STUDENTS, mark=""):
    return {f"{folder}/{name}/greet.py": f"{WRONG if name == 'bo' else RIGHT}# {name}{mark}\n" for name in students}


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(written(tmp_path, {"greet.yaml": SPEC, **work()}))


def put(files):
    written(Path(), files)


def grade(submissions="class", out="reports", exercise="greet.yaml", regrade=False, **paths):
    """All that the run says."""
    paths = {name: Path(path) for name, path in paths.items()}
    run = ClassRun(Request(Path(submissions), Path(out), exercise, **paths), regrade)
    paragraphs = run.report([run.book.finished(result) for result in run.grade(jobs=1)])
    return "\n".join(line for lines in (run.remarks, *paragraphs) for line in lines)


def scores(out="reports"):
    return {record["student"]: record["final_score"] for record in records_in(out)}


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


REGRADES = {
    "a changed spec": ({"greet.yaml": SPEC.replace("2", "3")}, {}),
    "a renamed spec": ({"greet.yaml": SPEC.replace("greet", "welcome")}, {}),
    "a variant": ({"kind.yaml": "extends: greet.yaml\nname: kind\n"}, {"exercise": "kind.yaml"}),
    "a renamed zip": ({"lab (1).zip": zipped(work())}, {"submissions": "lab (1).zip"}),
    "a late download": ({**work("late"), **work("late", ["cy", "di", "ed", "flo"], "!")}, {"submissions": "late"}),
    "a corrected program": (work(students=["ada"], mark="!"), {}),
}
OTHERS = {
    "the same spec and place": (work(mark="!"), {}),
    "the same spec": (work("next", mark="!"), {"submissions": "next"}),
    "the same spec, and one student's old file": (
        {**work("next", mark="!"), **work("next", ["bo"])},
        {"submissions": "next"},
    ),
    "another section": (work("section", ["di", "ed", "bo"], "!"), {"submissions": "section"}),
    "only the late work": (work("late", ["di"]), {"submissions": "late"}),
    "one student of the class": ({}, {"submissions": "class/bo"}),
    "another lab in the same folders": ({"lab2.yaml": SPEC.replace("greet", "lab2")}, {"exercise": "lab2.yaml"}),
    "a solution in place of the spec": ({"key.py": WRONG}, {"exercise": None, "solution": "key.py"}),
}


@pytest.mark.parametrize("case", REGRADES)
def test_a_regrade_goes_ahead_with_its_overrides(case):
    put({"reports/overrides.csv": OVERRIDES})
    grade()
    put(REGRADES[case][0])
    grade(**REGRADES[case][1])
    assert scores()["bo"] == 1.5


@pytest.mark.parametrize("case", OTHERS)
def test_another_assignment_stops_before_anything_is_changed(case):
    grade()
    put({"reports/overrides.csv": OVERRIDES, **OTHERS[case][0]})
    before = contents()
    with pytest.raises(AnotherAssignment):
        grade(**OTHERS[case][1])
    assert contents() == before


def test_the_next_game_gets_a_command_that_keeps_the_last_ones_grades_and_overrides_apart():
    mouse = next((ROOT / "reference/mouse-island/python").glob("*.py")).read_text(encoding="utf-8")
    put({"week 1/bo/hunt.py": CAVE, "week 2/bo/mouse.py": mouse, "reports/overrides.csv": OVERRIDES})
    assert run_command("grade", "week 1").returncode == 0
    before = contents("reports")
    stopped = run_command("grade", "week 2", "--out=reports", "--overrides", "reports/overrides.csv")
    (command,) = (line for line in stopped.stderr.splitlines() if line.startswith("  grade"))
    assert (stopped.returncode, run_command(*shlex.split(command)).returncode) == (2, 0)
    assert (scores("reports-mouse-island"), contents("reports")) == ({"bo": 10}, before)


def test_a_look_for_copies_goes_only_into_its_own_assignments_folder(capsys):
    grade()
    put(work("next", mark="!"))
    assert [status_of("grade-kit", "similar", folder) for folder in ("class", "next")] == [0, 2]
    assert "another assignment" in capsys.readouterr().err


def test_the_instructor_can_say_that_it_is_a_regrade():
    grade()
    put({"reports/overrides.csv": OVERRIDES, **work(mark="!")})
    assert run_command("grade", "class", "--exercise", "greet.yaml", "--regrade").returncode == 0
    assert "No score changed" in grade()
    assert scores()["bo"] == 1.5


def test_a_platforms_title_tells_apart_assignments_with_much_the_same_work():
    def download(title, marks):
        names = (f"{title}_{name}_attempt_2026-09-15-09-00-00_greet.py" for name in STUDENTS)
        put({f"{title}/{name}": f"{RIGHT}#{mark}" for name, mark in zip(names, marks, strict=True)})
        return title

    grade(download("Lab 1", "abc"))
    with pytest.raises(AnotherAssignment, match="Lab 1 again"):
        grade(download("Lab 1 again", "abd"))


def test_a_corrected_solution_is_a_regrade_and_another_of_the_same_name_is_not():
    download = read_class(Path("class"))

    def by(solution):
        put({"key.py": solution})
        return Assignment.asked_for(Request(Path("class"), Path("reports"), solution=Path("key.py")), download)

    earlier, other = by(CAVE), next((ROOT / "reference/mouse-island/python").glob("*.py")).read_text(encoding="utf-8")
    assert by(CAVE.replace("<= EDGE", "< EDGE")).difference_from(earlier, download.handins, True) == ""
    assert "another solution" in by(other).difference_from(earlier, download.handins, True)


def test_the_page_of_a_student_who_has_left_goes_and_the_instructors_own_pages_stay():
    grade()
    put({"reports/notes.greet.html": "mine"})
    shutil.rmtree("class/cy")
    assert "No longer in the reports: 1 student" in grade()
    assert sorted(path.name for path in Path("reports").glob("*.greet.html")) == [
        f"{name}.greet.html" for name in ("ada", "bo", "notes")
    ]


def test_no_file_to_upload_outlasts_the_run_whose_scores_it_has():
    put({f"canvas/{name}_40{n}_880{n}_greet.py": f"{RIGHT}# {name}" for n, name in enumerate(STUDENTS)})
    put({"roster.csv": "Name\nada\nbo\ncy\n", "reports/gradebook-import.xlsx": "mine"})
    grade("canvas", roster="roster.csv")
    uploads = [Path("reports", name) for name in ("feedback.zip", "gradebook-import.csv", "gradebook-import.xlsx")]
    assert all(path.exists() for path in uploads)
    grade(regrade=True)
    assert [path.exists() for path in uploads] == [False, False, True]


@pytest.mark.parametrize(
    "name", ["grades.csv", "index.html", "results.json", "bo.greet.html", "gradebook-import.csv", "grades.csv/notes"]
)
def test_a_file_in_the_way_is_named_before_any_grading(name):
    put({f"course/{name}": "mine", "roster.csv": "Name\nada\nbo\ncy\n"})
    before = contents()
    with pytest.raises(UserError, match=f"{name.partition('/')[0]}, which playgrade did not write"):
        grade(out="course", roster="roster.csv")
    assert contents() == before


def test_the_instructors_other_files_outlast_any_number_of_runs():
    hidden = (".cache/notes.json", ".cache/pages.json", f".cache/{'a' * 32}.json", "deep/.thesis.unfinished")
    put({f"course/{name}": "[1]" for name in (*hidden, ".draft.unfinished", "feedback.zip", "week.1.html")})
    before = contents("course")
    for path in before:
        os.utime(path, (0, 0))
    grade(out="course")
    grade(out="course")
    assert before.items() <= contents("course").items()


def test_a_report_that_was_edited_is_kept_beside_the_new_one():
    grade()
    for text in ("first", "second"):
        put({"reports/grades.csv": text})
        said = grade()
    assert "grades.csv had been changed" in said and "edited-2.grades.csv" in said
    kept = [Path("reports", name).read_text(encoding="utf-8") for name in ("edited.grades.csv", "edited-2.grades.csv")]
    assert kept == ["first", "second"]
    assert "had been changed" not in grade()


@pytest.mark.parametrize("name", ["gradebook-import.csv", "grades.csv"])
def test_a_report_that_serves_as_the_roster_is_not_written_over(name):
    put({"roster.csv": "Name\nada\nbo\ncy\n"})
    grade(roster="roster.csv")
    with pytest.raises(UserError, match="would write over"):
        grade(roster=f"reports/{name}")


@pytest.mark.parametrize("out", ["class/ada", "class/ada/reports", "class/di"])
def test_the_reports_never_go_into_a_students_folder(out):
    put({"class/di/Screenshot.png": b"\x89PNG"})
    with pytest.raises(UserError, match="holds a student's work"):
        grade(out=out)


@pytest.mark.parametrize("out", ["class/reports", "class/graded/week1"])
def test_reports_among_the_students_keep_their_overrides(out):
    grade(out=out)
    put({f"{out}/overrides.csv": OVERRIDES})
    grade(out=out)
    assert scores(out) == {"ada": 2, "bo": 1.5, "cy": 2}


@pytest.mark.parametrize("submissions", ["bo", "bo/greet.py"])
@pytest.mark.parametrize("prepared", ["by hand", "by grading"])
def test_overrides_that_came_with_the_work_never_count(submissions, prepared):
    put({"theirs/bo/greet.py": WRONG})
    if prepared == "by grading":
        grade("theirs/bo", "theirs/bo/reports")
    put({"theirs/bo/reports/overrides.csv": "student,score\ngreet,2\n"})
    shutil.move("theirs/bo", "bo")
    for _ in range(2):
        assert "overrides.csv was not used" in grade(submissions, "bo/reports", regrade=True)
        assert list(scores("bo/reports").values()) == [0]
    with pytest.raises(UserError, match="You have not graded"):
        Request.of(Path("bo/reports"))


def test_rulings_that_came_with_the_work_are_never_loaded():
    put({"class/bo/reports/playgrade.yaml": SPEC, "key.py": RIGHT})
    with pytest.raises(UserError, match="may have come with it"):
        grade("class/bo", "class/bo/reports", exercise=None, solution="key.py")


def test_overrides_of_unknown_origin_in_a_class_count_once_they_have_been_named():
    put({"class/reports/overrides.csv": OVERRIDES})
    with pytest.raises(UserError, match="--overrides"):
        grade(out="class/reports")
    grade(out="class/reports", overrides="class/reports/overrides.csv")
    grade(out="class/reports")
    assert scores("class/reports")["bo"] == 1.5


def test_a_run_can_be_made_again_from_anywhere(monkeypatch):
    grade()
    monkeypatch.chdir("class")
    assert [result.score for result in ClassRun(Request.of(Path("../reports"))).grade(jobs=1)] == [2, 0, 2]


def test_a_file_that_is_nearly_the_overrides_is_named():
    names = ["overrides.xlsx", "overrides.csv.txt", "overrides.csv.csv", "override.csv", "Overrides (1).csv"]
    put({"overrides.csv": OVERRIDES, **{f"reports/{name}": OVERRIDES for name in (*names, "~$overrides.xlsx")}})
    unused = [Path(line.partition(" was not used")[0]) for line in grade().splitlines() if "was not used" in line]
    assert sorted(unused) == sorted([Path("overrides.csv"), *(Path("reports", name) for name in names)])


def test_a_change_is_listed_by_the_first_run_that_finishes(monkeypatch):
    def full_disk(*_):
        raise UserError("No space left")

    grade()
    put({"class/bo/greet.py": RIGHT})
    with monkeypatch.context() as patch, pytest.raises(UserError, match="No space"):
        patch.setattr(Gradebook, "hand_back", full_disk)
        grade()
    assert "bo: 0 / 2 -> 2 / 2" in grade()


def test_whatever_is_damaged_in_the_cache_or_the_records_is_made_again():
    grade()
    for damage in (
        *(lambda _, text=text: text for text in ("[1]", "[]", "{}", "null")),
        lambda text: text[: len(text) // 2],
        lambda text: text.replace('"score": 0', '"score": "none"'),
        lambda text: text.replace('"score": 0', '"score": 2'),
    ):
        for path in (*Path("reports/.cache").iterdir(), *Path("reports").glob(".playgrade-*")):
            path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
        assert "No score changed" in grade()
        assert scores() == {"ada": 2, "bo": 0, "cy": 2}


def check_mine(*arguments):
    return run_command("check-mine", *arguments, "--exercise", "greet.yaml")


@pytest.mark.parametrize("option", [("--out", "reports"), ("--out", "site"), ("--junit", "class/ada/greet.py")])
def test_check_mine_replaces_nothing_but_its_own(option):
    grade()
    put({"site/index.html": "mine"})
    before = contents()
    done = check_mine("class/ada", *option)
    assert (done.returncode, option[1] in done.stderr, contents()) == (2, True, before)


def test_with_no_program_check_mine_leaves_nothing_of_its_last_success():
    options = ("class/ada", "--junit", "j.xml", "--out", "feedback")
    assert [check_mine(*options).returncode for _ in range(2)] == [0, 0]
    Path("class/ada/greet.py").unlink()
    assert check_mine(*options).returncode == 2
    report = ElementTree.parse("j.xml").getroot()
    assert (report.get("tests"), report.get("errors")) == ("1", "1")
    assert "nothing to check" in report.findtext(".//error")
    assert not list(Path("feedback").glob("[!.]*"))
