"""The README's first example."""

import re

import pytest

from grader.report.record import read_results
from tests.support import ROOT, need_jdk, status_of

GUESS = ROOT / "examples" / "guess"


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    need_jdk()
    out = tmp_path_factory.mktemp("reports")
    assert status_of("grade", GUESS / "submissions", "--solution", GUESS / "guess.py", "--out", out, "--jobs", 1) == 0
    return out


def test_the_readme_shows_the_scores_and_mistakes_that_the_class_gets(reports):
    shown = re.findall(r"(?m)^  [✓✗] (\S+) +([\d.]+) / 10 *(.*)$", (ROOT / "README.md").read_text(encoding="utf-8"))
    graded = [
        (result.student, f"{result.score:g}", ", ".join(each.id for each in result.diagnoses))
        for result in read_results(reports / "results.json")
    ]
    assert shown and set(shown) <= set(graded)


def test_a_page_names_no_command_that_needs_the_solution(reports):
    page = (reports / "own-words.guess.html").read_text(encoding="utf-8")
    assert "wording" in page
    assert "check-mine" not in page
