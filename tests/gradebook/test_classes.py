"""An invented, messy class on each platform, from its download to the file to import."""

import csv
import io
import json
import re
import zipfile
from typing import NamedTuple

import pytest

from tests.intake.packing import downloaded, tarred, written, zipped
from tests.support import ROOT, grade_text, run_command

REFERENCE = ROOT / "reference" / "treasure-hunt"
JAVA = (REFERENCE / "java" / "TreasureHunt.java").read_text(encoding="utf-8") + "// Zoë\n"
PYTHON = (REFERENCE / "python" / "treasure_hunt.py").read_text(encoding="utf-8") + "# Zoë\n"
EDGE_EARLY = JAVA.replace("<= EDGE", "< EDGE")
OWN_WORDS = PYTHON.replace("Welcome to treasure hunt!", "Hello, brave explorer")
OTHER_LAB = 'public class Lab1 { public static void main(String[] a) { System.out.println("Hi"); } }'
ECLIPSE = {
    "Lab 4/.classpath": "",
    "Lab 4/src/module-info.java": "module lab {}",
    "Lab 4/src/Lab1.java": OTHER_LAB,
    "Lab 4/src/Unfinished.java": "public class Unfinished { int",
    "Lab 4/src/TreasureHunt.java": EDGE_EARLY.replace("\n", "\r\n").encode("cp1252"),
    "Lab 4/bin/TreasureHunt.class": b"\xca\xfe\xba\xbe",
    "__MACOSX/Lab 4/src/._TreasureHunt.java": b"\0\5",
}


class Student(NamedTuple):
    first: str
    last: str
    user: str
    number: int
    file: str
    content: bytes | str
    clean: str | None

    @property
    def name(self):
        return f"{self.first} {self.last}"


CLASS = [
    Student("Bea", "Okafor", "b_okafor", 4021, "TreasureHunt (1).java.txt", JAVA.encode("utf-16"), JAVA),
    Student("Zoë", "van Dyk", "zvd", 4022, "Lab 4.ZIP", zipped({"inner.zip": zipped(ECLIPSE)}), EDGE_EARLY),
    Student("明", "李", "mli", 4023, "作业.tar.gz", tarred({"hw/Hunt.PY": "\ufeff" + OWN_WORDS}), OWN_WORDS),
    Student("Ann", "Lee", "alee", 4024, "my game.py", PYTHON.replace("\n", "\r"), PYTHON),
    Student("Cy", "Ng", "cng", 4025, "Screenshot.png", b"\x89PNG", None),
    Student("Dee", "Roy", "droy", 4026, "hw.zip", zipped({"../escape.py": PYTHON}), None),
    Student("Eli", "O'Neil", "eoneil", 4027, "", "", None),
]
SENDERS = CLASS[:-1]


def sheet(rows, **style):
    text = io.StringIO()
    csv.writer(text, **style).writerows(rows)
    return text.getvalue()


def canvas(score):
    files = {
        f"{(s.last + s.first).lower()}_{'LATE_' * (s.user == 'alee')}{s.number}_88{s.number}_".replace(" ", "")
        + s.file.replace("game.py", "game-1.py"): s.content
        for s in SENDERS
    }
    rows = [
        ["Student", "ID", "SIS Login ID", "Section", "Quiz (7)", "Lab 4: Treasure Hunt (5501)"],
        ["    Points Possible", "", "", "", "5.00", "20.00"],
        *([f"{s.last}, {s.first}", s.number, s.user, "A", "4.00", score(s, 20)] for s in CLASS),
    ]
    return files, sheet(rows).encode("utf-8-sig"), "okaforbea_4021_884021_feedback.html"


def moodle(score):
    files = {f"{s.name}_{s.number}_assignsubmission_file/{s.file}": s.content for s in SENDERS}
    rows = [
        ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)", "Feedback comments"],
        *([f"Participant {s.number}", s.name, score(s, 100), "100.00", "-", ""] for s in CLASS),
    ]
    return files, sheet(rows).encode("utf-8-sig"), "Bea Okafor_4021_assignsubmission_file/feedback.html"


def blackboard(score):
    files = {"Lab 4_b_okafor_attempt_2026-09-13-09-00-00_TreasureHunt.java": EDGE_EARLY}
    for s in SENDERS:
        files[f"Lab 4_{s.user}_attempt_2026-09-14-21-05-33_{s.file}"] = s.content
        files[f"Lab 4_{s.user}_attempt_2026-09-14-21-05-33.txt"] = f"Name: {s.name} ({s.user})\n"
    rows = [
        ["Last Name", "First Name", "Username", "Lab 3 [Total Pts: 5 Score] |7", "Lab 4 [Total Pts: 10 Score] |8"],
        *([s.last, s.first, s.user, "3", score(s, 10)] for s in CLASS),
    ]
    return files, sheet(rows, delimiter="\t", quoting=csv.QUOTE_ALL).encode("utf-16"), None


def brightspace(score):
    files = {f"{s.number}-607 - {s.name} - Sep 14, 2026 115 PM/{s.file}": s.content for s in SENDERS}
    files |= {"4021-607 - Bea Okafor - Sep 14, 2026 1105 AM/TreasureHunt.java": EDGE_EARLY, "index.html": ""}
    grade = "Lab 4 Points Grade <Numeric MaxPoints:50 Weight:5>"
    rows = [
        ["OrgDefinedId", "Username", "Last Name", "First Name", grade, "End-of-Line Indicator"],
        *([f"#20{s.number}", f"#{s.user}", s.last, s.first, score(s, 50), "#"] for s in CLASS),
    ]
    return files, sheet(rows).encode(), "4021-607 - Bea Okafor - Sep 14, 2026 115 PM/feedback.html"


def gradescope(score):
    files = {f"assignment_5_export/submission_9{s.number}/{s.file}": s.content for s in SENDERS}
    files["assignment_5_export/submission_metadata.yml"] = "".join(
        f"submission_9{s.number}:\n  :submitters:\n  - :name: {s.name}\n    :sid: {s.number}\n" for s in SENDERS
    )
    rows = [["CS 101"], [], ["NAME", "SID", "SCORE"], *([s.name, s.number, score(s, 10)] for s in CLASS)]
    return files, sheet(rows, delimiter=";").encode(), None


def repositories(score):
    files = {f"hunt-{s.user}/{name}": s.content for s in SENDERS for name in (s.file, ".git/HEAD")}
    rows = [["github_username", "name", "Treasure Hunt"], *([s.user, s.name, score(s, 10)] for s in CLASS)]
    return files, sheet(rows).encode(), None


@pytest.fixture(scope="module")
def clean_scores():
    languages = {JAVA: "java", EDGE_EARLY: "java", PYTHON: "python", OWN_WORDS: "python"}
    scores = {text: grade_text(text, language, "treasure-hunt").score for text, language in languages.items()}
    assert scores[JAVA] == scores[PYTHON] == 10
    assert 0 < scores[EDGE_EARLY] < scores[OWN_WORDS] < 10
    return scores


@pytest.mark.parametrize("platform", [canvas, moodle, blackboard, brightspace, gradescope, repositories])
def test_every_student_gets_the_score_of_their_clean_program(tmp_path, platform, clean_scores):
    files, export, beas_page = platform(lambda student, most: "")
    _, expected, _ = platform(lambda s, most: f"{clean_scores[s.clean] * most / 10:g}" if s.clean else "")
    roster, out = written(tmp_path, {"export.csv": export}) / "export.csv", tmp_path / "out"
    download = downloaded(tmp_path, files, packed=platform is not repositories)

    run = run_command("grade", download, "--roster", roster, "--out", out, "--jobs", "1")

    assert run.returncode == 0, run.stderr
    assert (out / "gradebook-import.csv").read_bytes() == expected
    assert "Handed in nothing (1): " in run.stdout
    results = json.loads((out / "results.json").read_bytes())["submissions"]
    assert sorted(result["status"] for result in results) == ["graded"] * 4 + ["missing"] * 3
    assert (out / "feedback.zip").exists() == bool(beas_page)
    if beas_page:
        with zipfile.ZipFile(out / "feedback.zip") as pages:
            assert len(pages.namelist()) == len(SENDERS)
            assert "Bea" in pages.read(beas_page).decode() and "Lee" not in pages.read(beas_page).decode()


def test_overrides_survive_regrading_and_changes_are_explained(tmp_path):
    room = written(tmp_path / "class", {"ann/hunt.py": PYTHON, "ann/first_try.py": OWN_WORDS, "bea.py": OWN_WORDS})
    out = written(
        tmp_path / "out",
        {"overrides.csv": "student,check,score,comment,file\nann,,,,first_try.py\nbea,sample-win,1,Fine by me,\n"},
    )

    def graded(*options):
        run = run_command("grade", room, "--out", out, *options)
        assert run.returncode == 0, run.stderr
        results = json.loads((out / "results.json").read_bytes())["submissions"]
        return " ".join(run.stdout.split()), [(each["entry"], each["score"], each["final_score"]) for each in results]

    first = [("first_try.py", 8, 8), ("bea.py", 8, 9)]
    assert graded()[1] == first
    said, again = graded()
    assert again == first and "No score changed" in said
    page = (out / "bea.treasure-hunt.html").read_text(encoding="utf-8")
    assert "9 / 10" in page and re.search(r"The automatic checks\D*8<", page) and "Fine by me" in page

    spec = "format: 1\nextends: treasure-hunt\nchecks:\n  - {id: sample-lose, points: 0}\n  - {id: win, points: 2}\n"
    said, scores = graded("--exercise", written(tmp_path, {"lenient.yaml": spec}) / "lenient.yaml")
    assert scores == [("first_try.py", 9, 9), ("bea.py", 9, 10)]
    assert "ann: 8 / 10 -> 9 / 10 (the spec changed; win 1 -> 2)" in said


@pytest.mark.parametrize("option", ["--roster", "--overrides"])
def test_a_wrong_file_stops_the_run_before_any_grading(tmp_path, option):
    written(tmp_path, {"class/bea.py": PYTHON, "wrong.csv": "colour,size\nred,4\n"})
    run = run_command("grade", tmp_path / "class", option, tmp_path / "wrong.csv", "--out", tmp_path / "out")
    assert run.returncode == 2
    assert "wrong.csv has no header row" in run.stderr and "Traceback" not in run.stderr
    assert not (tmp_path / "out").exists()
