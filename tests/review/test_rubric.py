"""Questions, and checks that are by hand, hidden, required or about the source: from the spec to every report."""

import pytest

from tests.review import course
from tests.support import folder_with, results_in, run_command

PROGRAMS = {
    "ada": course.RIGHT,
    "bo": course.CHATTY,
    "cy": course.CHATTY + "# by Cy\n",
    "di": course.SMALL_ONLY,
    "ed": course.TRIPLES,
    "flo": course.EVALS,
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """The folder, and what `grade` printed."""
    folder = tmp_path_factory.mktemp("rubric")
    course.write_exercise(folder / "doubler")
    for student, source in PROGRAMS.items():
        folder_with(folder / "class" / student, source, "doubler.py")
    run = run_command("grade", "class", "--exercise", "doubler", "--jobs", 1, cwd=folder)
    assert run.returncode == 0, run.stderr
    return folder, " ".join(run.stdout.split())


def page(folder, name):
    return (folder / "reports" / f"{name}.html").read_text(encoding="utf-8")


def test_a_question_is_asked_once_for_the_class_and_never_of_a_student(graded):
    folder, printed = graded
    asked = {name for name, record in results_in(folder / "reports").items() if record["questions"]}
    assert asked == {"bo", "cy"}
    for text in (printed, page(folder, "index")):
        assert text.count("May a program say goodbye?") == 1
        assert "it costs 2 students points" in text
        assert "settings: {chat: allowed}" in text
    assert printed.index("May a program") < printed.index("ada")
    assert page(folder, "index").index("May a program") < page(folder, "index").index("Passed each check")
    assert "May a program" not in page(folder, "bo.doubler")


def test_a_rule_about_the_source_costs_its_check_and_shows_the_line(graded):
    folder, _ = graded
    records = results_in(folder / "reports")
    assert (records["ada"]["score"], records["flo"]["score"]) == (8, 7)
    (finding,) = records["flo"]["findings"]
    assert (finding["kind"], finding["checks"], finding["location"]["line"]) == ("code-rule", ["own-function"], 5)
    assert "Line 5 of doubler.py uses" in page(folder, "flo.doubler")
