import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from grader.report import github
from grader.report.junit import to_junit
from tests.report.samples import CLASS, CRASH, EDGE, FAILING, NOT_GRADED, PERFECT, SOURCE, saying
from tests.shipping.tools import commands_in, write

FORGERIES = [
    "x\n::error::forged\r::add-mask::y",
    "a%0A::notice::forged, title=b: ##[error]forged",
    "]]></failure><testcase name='x'/>&amp;\0\x1b[31m\ud800\uffff\u2028",
]


@pytest.fixture
def summary(monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    return write(tmp_path, {"summary.md": "Earlier.\n"}) / "summary.md"


def test_outside_actions_nothing_is_written(summary, monkeypatch, capsys, tmp_path):
    monkeypatch.delenv("GITHUB_ACTIONS")
    with github.guarded_log():
        github.publish([FAILING], tmp_path, False)
        github.publish_problem("None.")
    assert capsys.readouterr().out == ""
    assert summary.read_text(encoding="utf-8") == "Earlier.\n"


@pytest.mark.parametrize("root", ["lab, 4%", "lab, 4%/Cave.java"])
def test_annotations_name_the_line_by_its_path_in_the_workspace(summary, tmp_path, capsys, root):
    write(tmp_path, {"lab, 4%/Cave.java": SOURCE})
    github.publish([FAILING], tmp_path / root, False)
    annotations = commands_in(capsys.readouterr().out)
    assert [(level, place["file"], place["line"]) for level, place, _ in annotations] == [
        ("error", "lab, 4%/Cave.java", line) for line in "616"
    ]
    assert annotations[0][1]["title"] == EDGE.title
    assert "\nHint: " in annotations[0][2]
    assert summary.read_text(encoding="utf-8").startswith("Earlier.\n## Treasure Hunt: 7.5 / 10")


def test_a_file_outside_the_workspace_or_in_an_archive_has_no_place(summary, tmp_path, monkeypatch, capsys):
    github.publish([FAILING], write(tmp_path, {"work.zip": ""}) / "work.zip", False)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path / "elsewhere"))
    github.publish([FAILING], write(tmp_path, {"Cave.java": SOURCE}), False)
    assert [list(place) for _, place, _ in commands_in(capsys.readouterr().out)] == [["title"]] * 6


def test_the_level_follows_the_pass_mark_and_a_bonus_is_only_a_notice(summary, tmp_path, capsys):
    result = replace(FAILING, findings=(EDGE, replace(CRASH, checks=("smart",))))
    github.publish([result, PERFECT, NOT_GRADED], tmp_path, True)
    annotations = commands_in(capsys.readouterr().out)
    assert [level for level, _, _ in annotations] == ["warning", "notice", "error"]
    assert annotations[2][2] == NOT_GRADED.message


@pytest.mark.parametrize("text", FORGERIES, ids=range(len(FORGERIES)))
def test_a_students_text_is_never_a_command(summary, tmp_path, capsys, text):
    with pytest.raises(KeyError), github.guarded_log():
        print(text.encode("utf-8", "replace").decode(), end="")
        print("\n::error::forged", file=sys.stderr, end="")
        raise KeyError
    github.publish([saying(text)], tmp_path, False)
    github.publish_problem(text)
    captured = capsys.readouterr()
    assert captured.err == ""
    assert [(level, list(place)) for level, place, _ in commands_in(captured.out)] == [("error", ["title"])] * 2


def test_githubs_limits_are_kept(summary, tmp_path, capsys):
    long = replace(FAILING, findings=(replace(EDGE, message="𝄞" * 1400),) * 200)
    github.publish([long] * 8, tmp_path, False)
    assert len(commands_in(capsys.readouterr().out)) == 10
    assert summary.stat().st_size < 2**20
    assert summary.read_text(encoding="utf-8").count("The rest of the feedback") == 1


def test_a_summary_that_cannot_be_written_is_a_warning(summary, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path))
    github.publish([PERFECT], tmp_path, True)
    assert [level for level, _, _ in commands_in(capsys.readouterr().out)] == ["warning"]


def test_junit_has_a_case_for_each_check():
    root = ElementTree.fromstring(to_junit(CLASS[:4]))
    assert root.attrib == {"name": "playgrade", "tests": "12", "failures": "3", "errors": "2", "skipped": "2"}
    outcomes = {case.get("name"): [each.tag for each in case] for case in root[0].iter("testcase")}
    assert outcomes == {"runs": ["failure"], "sample": ["failure"], "distance": [], "lose": ["failure"]} | {
        "smart": ["skipped"]
    }
    failure = root[0].find("testcase[@name='lose']/failure")
    assert failure.get("message") == f"{EDGE.title} (0 / 1)"
    assert EDGE.message in failure.text
    assert root[3].find("testcase/error").text == NOT_GRADED.message
    assert root[3].find("properties/property[@name='score']") is None


@pytest.mark.parametrize("text", FORGERIES, ids=range(len(FORGERIES)))
def test_junit_stays_well_formed(text):
    root = ElementTree.fromstring(to_junit([saying(text), replace(NOT_GRADED, message=text)]).encode("utf-8"))
    assert len(list(root.iter("testcase"))) == len(FAILING.checks) + 1
