"""An exercise that is made from a solution: what its author gets, and what students do."""

import io
import json
import shutil
import zipfile

import pytest

from grader.authoring.handouts import handout_text, sample_problems, sample_runs
from grader.errors import UserError
from grader.export import bundles
from grader.grading.exercise import load_exercise
from grader.grading.single import grade_submission
from grader.kit.template import start
from grader.pass_mark import PassMark
from tests.support import ROOT, folder_with, need_jdk, replaced, status_of, submission_of

DICE = """\
import random

TELLTALE = 6
while (call := input("Odd or even? ")) not in ("odd", "even"):
    print("Pardon?")
die = random.randint(1, TELLTALE)
print("The die shows", die)
print("You win!" if (call == "odd") == (die % 2 == 1) else "Bad luck.")
"""
SHOP = """\
prices = dict(line.split() for line in open("stock/prices.txt"))
item = input("Item: ")
print(f"That is {prices[item]} coins." if item in prices else "Sold out.")
"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    folder_with(folder / "mine", DICE, "my dice.py")
    (folder / "mine" / "marks.csv").write_text("private", encoding="utf-8")
    assert status_of("grade-kit", "new", folder / "dice", "--solution", folder / "mine" / "my dice.py") == 0
    return folder / "dice"


@pytest.fixture
def dice(made, tmp_path):
    return shutil.copytree(made, tmp_path / "dice")


def add(folder, lines):
    with (folder / "playgrade.yaml").open("a", encoding="utf-8") as spec:
        spec.write(lines)
    return load_exercise(folder)


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def unpacked(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return load_exercise(folder)


def score(source, exercise):
    return grade_submission(submission_of(source, "python"), exercise).score


def test_new_writes_a_spec_a_handout_starters_and_only_the_solution(made):
    assert sorted(files_in(made)) == [
        *("playgrade.schema.json", "playgrade.yaml", "solution/my dice.py"),
        *("template/README.md.j2", "template/java/Dice.java", "template/python/dice.py"),
    ]
    spec = load_exercise(made).spec
    handout = handout_text(spec)
    for line in ("Odd or even? odd", "Pardon?", "The die shows", "You win!", "Bad luck."):
        assert f"\n{line}" in handout.partition("## Points")[0]
    assert all(f"| `{check.id}` | {check.points:g} |" in handout for check in spec.checks)
    assert "**Wording counts**, in `wording` only" in handout


def test_the_comments_of_a_new_spec_work_once_they_are_keys(dice):
    path = dice / "playgrade.yaml"
    lines = path.read_text(encoding="utf-8").split("\n")
    is_key = [line.startswith("# ") and not line[2].isupper() and "yaml-" not in line for line in lines]
    path.write_text("\n".join(line[2 * key :] for line, key in zip(lines, is_key, strict=True)), encoding="utf-8")
    spec = load_exercise(dice).spec
    assert (spec.max_score, spec.checks[0].points, spec.allow["other-text"]) == (10, 0.5, True)
    assert spec.checks[1].hint and spec.checks[-1].calls
    assert "after 5 tries or more" in handout_text(spec)


@pytest.mark.parametrize(("source", "says"), [("print(", "does not compile"), (None, "There is no")])
def test_new_writes_nothing_without_a_working_solution(tmp_path, capsys, source, says):
    if source:
        folder_with(tmp_path, source, "bad.py")
    assert status_of("grade-kit", "new", tmp_path / "new", "--solution", tmp_path / "bad.py") == 2
    assert says in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


def test_new_points_to_the_rulings_of_an_earlier_grading(made, tmp_path, monkeypatch, capsys):
    folder_with(tmp_path / "reports", "allow: {uneven: true}\n", "playgrade.yaml")
    monkeypatch.chdir(tmp_path)
    assert status_of("grade-kit", "new", "dice", "--solution", made / "solution" / "my dice.py") == 0
    assert "copy them into its spec" in capsys.readouterr().out


def test_new_writes_the_spec_for_a_solution_that_must_be_told_its_arguments(tmp_path, capsys):
    folder_with(tmp_path, "import sys\nprint(int(sys.argv[1].split('/')[1]) * 2)", "day.py")
    assert status_of("grade-kit", "new", tmp_path / "day", "--solution", tmp_path / "day.py") == 0
    assert "under `args:`" in capsys.readouterr().out
    assert "With the arguments `3/" in handout_text(add(tmp_path / "day", "args: [3/4, 3/9]\n").spec)


def test_verify_grades_the_solution_and_faulty_changes_to_it(dice, capsys):
    need_jdk()
    assert status_of("grade-kit", "verify", "--exercise", dice, "--seeds", 1, "--jobs", 1, "--changes", 5) == 0
    said = capsys.readouterr().out
    assert "ok    5 of 5 faulty changes to the Python solution lose points" in said
    assert "ok    The Python solution gets full marks from the students' recorded games" in said
    assert said.count("starter gets no points") == 2


@pytest.mark.parametrize("target", ["student", "github", "classroom50", "gradescope"])
def test_every_export_has_the_checks_and_the_rulings_and_only_gradescopes_the_solution(dice, tmp_path, target):
    rude = replaced(DICE, {"Odd or even? ": "Call it: "})
    assert score(rude, load_exercise(dice)) == 8
    own = add(dice, "allow: {other-text: true}\nchecks: [{id: runs, points: 2.5, hint: Look again.}]\n")
    if target == "gradescope":
        with zipfile.ZipFile(io.BytesIO(bundles.for_gradescope(own.spec))) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    elif target == "classroom50":
        files = bundles.for_classroom50(own.spec)
    elif target == "github":
        files = bundles.for_github(own.spec, None, PassMark.parse("100%"))
    else:
        files = bundles.for_students(own.spec, None)
    copy = unpacked(files, tmp_path / "copy")
    assert copy.spec.checks == own.spec.checks
    holds_it = any(b"TELLTALE" in content for content in files.values())
    assert holds_it == bool(copy.spec.solution) == (target == "gradescope")
    result = grade_submission(submission_of(rude, "python"), copy)
    assert (result.score, any("grading plays more" in note for note in result.notes)) == (10, not holds_it)


@pytest.mark.parametrize(("target", "says"), [("classroom50", "not your solution"), ("gradescope", "keep it from")])
def test_an_export_says_whether_it_holds_the_solution(made, tmp_path, capsys, target, says):
    assert status_of("grade-kit", "export", target, made, tmp_path / "out") == 0
    assert says in capsys.readouterr().err


@pytest.mark.parametrize(
    "edits", [{"= 6": "= 5"}, {"= 6": "= 7"}, {"== 1)": "== 0)"}, {"while": "if"}, {"luck.": "luck"}], ids=str
)
def test_the_students_copy_finds_a_fault_and_never_gives_less(made, tmp_path, edits):
    own = load_exercise(made)
    start(own.spec, None, tmp_path)
    graded, checked = (score(replaced(DICE, edits), exercise) for exercise in (own, load_exercise(tmp_path)))
    assert graded <= checked
    assert graded < 10 and (checked < 10 or edits == {"= 6": "= 7"})


def test_a_hidden_checks_games_are_in_nothing_that_students_receive(dice, tmp_path):
    secret = "  - {id: mine, hidden: true, points: 1, steps: [{type: xyzzy}, {says: Pardon}]}\n"
    hidden = "  - {id: refuses-odd-or-even, hidden: true}\n  - {id: wording, hidden: true}\n"
    own = add(dice, f"inputs: [plugh]\nchecks:\n{hidden}{secret}")
    start(own.spec, None, tmp_path / "out")
    handed_out = b"".join(files_in(tmp_path / "out").values())
    assert [word for word in (b"Pardon", b"xyzzy", b"plugh") if word in handed_out] == []
    copy = load_exercise(tmp_path / "out")
    assert copy.spec.checks == tuple(check for check in own.spec.checks if not check.hidden)
    assert copy.spec.max_score + copy.spec.unchecked_points == 10
    assert score(DICE, copy) == score(replaced(DICE, {"while": "if"}), copy) == copy.spec.max_score


def test_a_check_whose_games_the_others_need_cannot_be_hidden(dice, tmp_path):
    check = next(check.id for check in load_exercise(dice).spec.checks if check.id.startswith("shows"))
    with pytest.raises(UserError, match=f"without the games of `{check}`"):
        start(add(dice, f"checks: [{{id: {check}, hidden: true}}]\n").spec, None, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_solution_is_not_handed_out_by_accident(dice, tmp_path):
    spec = load_exercise(dice).spec
    with pytest.raises(UserError, match="would hand out the solution"):
        start(spec, None, dice)
    (dice / "template" / "python" / "dice.py").write_text(f"# Yours.\n{DICE}", encoding="utf-8")
    with pytest.raises(UserError, match="holds a copy of the solution"):
        start(spec, None, tmp_path / "out")


def test_data_files_go_with_the_exercise_and_a_copy_with_code_works_in_a_bare_check_mine(tmp_path, monkeypatch):
    folder_with(folder_with(tmp_path / "mine", SHOP, "shop.py") / "stock", "apple 3\npear 12\n", "prices.txt")
    assert status_of("grade-kit", "new", tmp_path / "shop", "--solution", tmp_path / "mine") == 0
    own = add(tmp_path / "shop", "checks: [{id: asks, points: 1, steps: [regex: Item]}]\n")
    start(own.spec, "python", tmp_path / "out")
    assert (tmp_path / "out" / "stock" / "prices.txt").read_text(encoding="utf-8") == "apple 3\npear 12\n"
    shutil.rmtree(tmp_path / "out" / "stock")
    monkeypatch.chdir(folder_with(tmp_path / "out", SHOP, "shop.py"))
    assert status_of("check-mine") == 0


def test_a_variant_may_change_a_solutions_points_and_is_handed_out_whole(made, tmp_path):
    variant = folder_with(tmp_path, f"extends: {json.dumps(str(made))}\nchecks: [{{id: wording, points: 0}}]", "v.yaml")
    spec = load_exercise(variant / "v.yaml").spec
    start(spec, None, tmp_path / "out")
    assert load_exercise(tmp_path / "out").spec.checks == spec.checks
    assert not any(b"my dice" in content for content in files_in(tmp_path / "out").values())
    assert "Wording is not scored" in handout_text(spec)


@pytest.mark.parametrize("name", ["level-guess", "sum-quiz", "high-low", "random-walker"])
def test_an_example_is_handed_out_with_its_checks_and_starters(tmp_path, name):
    need_jdk()
    spec = load_exercise(ROOT / "examples" / "exercises" / name).spec
    suffixes = [path.suffix for path in start(spec, None, tmp_path)]
    assert suffixes == [".md", ".java", ".py", ".yaml", ".json"]
    assert load_exercise(tmp_path).spec.checks == spec.checks
    handout = (tmp_path / "README.md").read_text(encoding="utf-8")
    assert "### Run 2" in handout
    assert list(sample_problems(spec, sample_runs(spec, handout))) == []
