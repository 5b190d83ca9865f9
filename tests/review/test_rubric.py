"""Questions, and checks that are by hand, hidden, required or about the source: from the spec to every report."""

import zipfile

import pytest

from grader.errors import UserError
from grader.files import write_whole
from grader.grading.exercise import exercise_of, load_exercise
from grader.kit.spec_copy import spec_files
from grader.kit.template import student_files
from grader.spec.load import load_spec
from tests.review import course
from tests.support import CAVE, ROOT, folder_with, grade_text, replaced, results_in, run_command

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
        assert "2 students lose points for it" in text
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


def test_work_with_a_check_by_hand_has_no_final_score_and_the_summary_counts_it(graded):
    folder, printed = graded
    assert {record["final_score"] for record in results_in(folder / "reports").values()} == {None}
    assert "Left to mark by hand: 6 students" in printed
    assert "2 more points are given by hand, and still to be marked" in page(folder, "ada.doubler")


def test_without_a_required_check_the_work_scores_nothing_and_is_told_why(graded):
    folder, _ = graded
    record = results_in(folder / "reports")["ed"]
    assert record["score"] == 0 < sum(check["score"] for check in record["checks"])
    assert "is required: without it the work scores 0" in page(folder, "ed.doubler")


def test_a_hidden_game_is_shown_to_the_instructor_alone(graded):
    folder, _ = graded
    assert "271828" in str(results_in(folder / "reports")["di"]["findings"])
    own = run_command("check-mine", "class/di", "--exercise", "doubler", "--out", "own", "--junit", "j.xml", cwd=folder)
    received = [own.stdout, page(folder, "di.doubler"), (folder / "j.xml").read_text(encoding="utf-8")]
    for text in received:
        assert "The games of a hidden check are not shown" in text
    received += [path.read_text(encoding="utf-8") for path in (folder / "own").iterdir()]
    assert not [text for text in received if "271828" in text]


def test_a_crash_is_withheld_only_if_a_hidden_game_caused_it(graded):
    spec = str(graded[0] / "doubler")
    crashing = course.RIGHT.replace("    return", "    assert number < LIMIT, number\n    return")
    in_hidden, in_all = (grade_text(crashing.replace("LIMIT", most), "python", spec) for most in ("100", "1"))
    assert "271828" in repr(in_hidden) and "271828" not in repr(in_hidden.for_student())
    assert {error.message for finding in in_all.for_student().findings for error in finding.errors} == {"21"}


@pytest.mark.parametrize("target", ["student", "github", "classroom50", "gradescope"])
def test_only_the_gradescope_export_holds_a_hidden_game(graded, target, tmp_path):
    run = run_command("grade-kit", "export", target, "doubler", tmp_path, cwd=graded[0])
    assert run.returncode == 0, run.stderr
    files = [path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".whl"]
    texts = [zipfile.Path(path, "playgrade.yaml") if path.suffix == ".zip" else path for path in files]
    assert any(b"271828" in each.read_bytes() for each in texts) == (target == "gradescope")
    assert ("does not hold the hidden checks (large: 1 of 10 points)" in run.stderr) == (target != "gradescope")


def test_check_mine_passes_and_says_what_it_could_not_check(graded, tmp_path):
    assert run_command("grade-kit", "start", "doubler", tmp_path, cwd=graded[0]).returncode == 0
    run = run_command("check-mine", cwd=folder_with(tmp_path, course.SMALL_ONLY, "doubler.py"))
    said = " ".join(run.stdout.split())
    assert run.returncode == 0, run.stdout + run.stderr
    assert "7 / 7 so far" in said
    assert "1 more point is for hidden checks, which could not be checked here" in said
    assert "2 more points are given by hand, and still to be marked" in said
    assert "`large` | 1 | Doubles a large number (Hidden" in (tmp_path / "README.md").read_text(encoding="utf-8")


def students_copy(folder, text):
    """The whole spec, the files that students receive, and the spec that those make."""
    (folder / "variant.yaml").write_text(text, encoding="utf-8")
    whole = load_spec(folder / "variant.yaml")
    files = student_files(whole, None) | spec_files(whole)
    for name, content in files.items():
        write_whole(folder / "copy" / name, content)
    return whole, b"".join(files.values()).decode(), load_spec(folder / "copy")


def test_a_students_copy_keeps_all_but_the_hidden_checks(tmp_path):
    base = ROOT / "examples/exercises/guess-the-number"
    recorded = next(check.id for check in load_spec(base).checks if check.agree)
    whole, received, copy = students_copy(
        tmp_path,
        f"extends: {base.as_posix()}\n"
        "settings: {odd: 8675309}  # as in 8675309\n"
        f"checks:\n- {{id: {recorded}, hidden: true}}\n- {{id: last-try, hidden: true}}\n"
        "- {id: odd, title: Odd, points: 2, hidden: true, steps: [{type: '{odd}'}, {says: Too high}]}\n"
        "- id: told\n  title: Told\n  points: 1\n  hidden: true\n  transcript: |\n    Guess: «8675309»\n",
    )
    shown = tuple(check for check in whole.checks if not check.hidden)
    assert copy.checks == shown
    assert copy.scenarios == tuple(each for each in whole.scenarios if each.check in {check.id for check in shown})
    assert copy.max_score + copy.unchecked_points == whole.max_score
    assert "8675309" not in received and "secret: 9}" not in received and f'"{recorded}"' not in received


@pytest.mark.parametrize("check", ["lose", "runs"])
def test_a_built_in_check_can_be_hidden(tmp_path, check):
    whole, _, copy = students_copy(tmp_path, f"extends: treasure-hunt\nchecks: [{{id: {check}, hidden: true}}]")
    result = grade_text(CAVE, "python", str(copy.path))
    assert check not in [each.id for each in result.checks]
    assert result.score == result.max_score == whole.max_score - result.unchecked_points < whole.max_score


def test_a_hidden_check_of_a_solution_leaves_the_others_their_points_in_a_students_copy(tmp_path):
    solution = folder_with(tmp_path / "solution", course.RIGHT, "doubler.py")
    own = "{id: large, title: Large, points: 1, hidden: true, steps: [{type: 271828}, {says: '543656'}]}"
    (tmp_path / "lab.yaml").write_text(f"name: lab\nsolution: solution\nchecks: [{{id: flow, hidden: true}}, {own}]")
    whole = load_exercise(tmp_path / "lab.yaml").spec
    for name, content in spec_files(whole).items():
        assert b"271828" not in content
        write_whole(tmp_path / name, content)
    copy = exercise_of(load_spec(tmp_path / "playgrade.yaml", solution=solution)).spec
    assert copy.checks == tuple(check for check in whole.checks if not check.hidden)
    assert copy.max_score + copy.unchecked_points == whole.max_score == 10


def test_a_sample_run_that_fails_with_a_hidden_check_is_still_shown(tmp_path):
    (tmp_path / "variant.yaml").write_text("extends: treasure-hunt\nchecks: [{id: lose, hidden: true}]")
    faulty = replaced(CAVE, {"<= EDGE": "< EDGE"})
    plain, hiding = (grade_text(faulty, "python", name) for name in ("treasure-hunt", str(tmp_path / "variant.yaml")))
    assert hiding.score == plain.score
    told = {finding.checks: bool(finding.proof) for finding in hiding.for_student().findings}
    assert told == {("sample-lose",): True, ("lose",): False}


def test_verify_asks_no_points_by_hand_of_a_reference(graded):
    run = run_command("grade-kit", "verify", "--exercise", "doubler", "--reference", "class/ada", cwd=graded[0])
    assert "ok    The Python reference gets full marks" in run.stdout


def test_a_hidden_game_that_cannot_be_kept_from_students_is_refused(graded, tmp_path):
    with pytest.raises(UserError, match="'sample-win' is hidden, so a handout cannot show its game"):
        students_copy(tmp_path, "extends: treasure-hunt\nchecks: [{id: sample-win, hidden: true}]")
    with pytest.raises(UserError, match=r"`doubles` has its games in .*referee\.py"):
        students_copy(tmp_path, f"extends: {graded[0].as_posix()}/doubler\nchecks: [{{id: doubles, hidden: true}}]")
