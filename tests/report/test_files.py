"""results.json, grades.csv and the names of pages."""

import csv
import json
import re
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.report.folder import page_name, write_class_files, write_student_page
from grader.report.record import from_record, read_results, to_record
from tests.report.samples import CLASS, FAILING, PERFECT, saying


def rows_of(folder):
    with (folder / "grades.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_results_json_keeps_the_contract(tmp_path):
    write_class_files(tmp_path, CLASS)
    document = json.loads((tmp_path / "results.json").read_text(encoding="ascii"))
    ada, _, missing, not_graded, overridden = document["submissions"]
    assert document["format"] == 1
    assert [ada[key] for key in ("student", "exercise", "language", "status", "score", "max_score")] == [
        "ada", "treasure-hunt", "java", "graded", 7.5, 10,
    ]  # fmt: skip
    assert ada["checks"][1].items() >= {"id": "sample", "passed": False, "score": 0.5, "max_score": 1}.items()
    assert [check["id"] for check in ada["checks"] if check["bonus"]] == ["smart"]
    assert [each["id"] for each in ada["diagnoses"]] == ["string-identity", "edge-early", "wording", "crash"]
    assert (missing["status"], missing["score"]) == ("missing", None)
    assert (not_graded["status"], not_graded["score"]) == ("not-graded", None)
    assert (overridden["score"], overridden["final_score"]) == (7.5, 8.5)


@pytest.mark.parametrize("results", [[], CLASS, [saying("é\ud800\x00\n")]], ids=["empty", "class", "odd"])
def test_results_come_back_as_they_were(tmp_path, results):
    write_class_files(tmp_path, results)
    assert read_results(tmp_path / "results.json") == results


def test_a_record_is_plain_json_and_may_hold_fields_that_we_do_not_know():
    record = to_record(FAILING)
    assert json.loads(json.dumps(record)) == record
    record["later"] = record["checks"][0]["later"] = 1
    assert from_record(record) == FAILING


def test_the_same_results_give_the_same_bytes(tmp_path):
    def written(folder, results):
        write_class_files(folder, results)
        write_student_page(folder, results[0])
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    first = written(tmp_path / "a", CLASS)
    assert written(tmp_path / "b", read_results(tmp_path / "a" / "results.json")) == first


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read"),
        ('{"format": 1, "submissions": [{"stu', "damaged"),
        ('{"format": 1, "submissions": [{"student": "a"}]}', "damaged"),
        ("[]", "not a results file"),
        ('{"format": 2}', "format 2"),
    ],
)
def test_a_bad_results_file_is_named_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "results.json"
    if content:
        path.write_text(content, encoding="utf-8")
    with pytest.raises(UserError, match=cause) as refusal:
        read_results(path)
    assert str(path) in str(refusal.value)


def test_grades_csv_has_both_scores_and_leaves_the_ungraded_empty(tmp_path):
    write_class_files(tmp_path, CLASS)
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"student,")
    assert [(row["student"], row["score"], row["final_score"], row["lose"]) for row in rows_of(tmp_path)] == [
        ("ada", "7.5", "7.5", "0"), ("bo", "10", "10", "1"), ("cy", "", "", ""), ("di", "", "", ""),
        ("ed", "7.5", "8.5", "1"),
    ]  # fmt: skip


def test_excel_is_told_about_accents(tmp_path):
    write_class_files(tmp_path, [replace(PERFECT, student="Zoë")])
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert rows_of(tmp_path)[0]["student"] == "Zoë"


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+2", "@SUM(1)", " =1", "\t=1", "\r=1", "a;=1", "a\n=1", "＝1"])
def test_no_cell_is_a_formula_with_either_separator(tmp_path, text):
    write_class_files(tmp_path, [saying(text)])
    lines = (tmp_path / "grades.csv").read_text(encoding="utf-8-sig").splitlines()
    assert len(lines) == 2
    cells = [cell for separator in ",;" for cell in next(csv.reader(lines[1:], delimiter=separator))]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]


def test_page_names_are_stable():
    assert page_name(FAILING) == "ada.treasure-hunt.html"
    assert page_name(replace(FAILING, student="Zoë O'Neil")) == "Zoe-O-Neil.treasure-hunt.35f10ba0529d.html"


AWKWARD = [
    "index",
    "ada",
    "Ada",
    "ADA",
    "ada.",
    "ada ",
    "con",
    "CON",
    "com¹",
    "nul.txt",
    "../a",
    "",
    "é",
    "e\u0301",
]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.text(max_size=300)))
def test_page_names_are_distinct_and_safe_on_every_disk(students):
    keys = {(student, exercise) for student in [*students, *AWKWARD, "\udc80", "x" * 300] for exercise in ("a", "A")}
    names = [page_name(replace(FAILING, student=student, exercise=exercise)) for student, exercise in keys]
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names} - {"index.html"}) == len(keys)
    for name in names:
        assert re.fullmatch(r"\w[\w.-]*\.html", name, re.ASCII)
        assert len(name.encode()) < 120
        assert name.split(".")[0].upper() not in ("CON", "NUL", "COM1", "COM¹")
