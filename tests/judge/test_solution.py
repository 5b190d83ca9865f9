"""Grading from a solution: what it refuses, what it asks, and what it never scores."""

import shutil
from dataclasses import replace

import pytest

from grader.errors import UserError
from grader.grading.choice import Choice
from grader.grading.options import Options
from grader.judge.solution.recording import Recording
from grader.spec.load import SPEC_FILE
from grader.spec.rulings import add_lines
from tests.support import ROOT, need_jdk, run_command, submission_of

DOUBLE = """
while (number := int(input("Number: "))) < 0:
    print("No negatives, please.")
print("Twice that is", 2 * number)
"""
GUESS = """
import random
secret = random.randint(1, 20)
while (guess := int(input("Guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Correct!")
"""


def choice_for(folder, source, **files):
    (folder / "solution").mkdir(exist_ok=True)
    for name, text in {"game.py": source, **files}.items():
        (folder / "solution" / name).write_text(text, encoding="utf-8")
    return Choice.of(None, folder / "solution", out=folder)


def graded(choice, source):
    (result,) = choice.grade(submission_of(source, "python"), Options())
    return result


def kinds(result):
    return {diagnosis.kind for diagnosis in result.diagnoses}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print('hi'", "does not compile. game.py, line 1"),
        ("print(1 / 0)", "crashes before it reads a line.*line 1: ZeroDivisionError"),
        ("input('Name: ')\nint(input('Age: '))\nprint(nothing)", "crashes after .* NameError"),
        ("while True:\n    pass", "does not stop before it reads a line"),
    ],
)
def test_a_broken_solution_is_refused(tmp_path, source, words):
    with pytest.raises(UserError, match=words):
        choice_for(tmp_path, source)


def test_the_summary_names_what_no_game_reached(tmp_path):
    source = DOUBLE + "if number == 7 * 7 * 7 * 7 * 7:\n    print('Jackpot')\n"
    summary = "\n".join(choice_for(tmp_path, source).named.summary)
    assert 'At "Number:" it takes answers such as 0' in summary
    assert "refuses -1" in summary
    assert "No game reached line 6 of game.py" in summary


def test_what_the_solution_merely_lets_through_is_not_scored(tmp_path):
    choice = choice_for(tmp_path, "print('Half is', int(input('Number: ')) / 2)")
    picky = "number = int(input('Number: '))\nassert number > 0\nprint(f'Half is {number / 2}')"
    assert graded(choice, picky).score == 10


def test_an_answer_to_a_question_gives_the_points_back(tmp_path):
    lax = DOUBLE.replace("< 0", "< -10**9")
    result = graded(choice_for(tmp_path, DOUBLE), lax)
    (question,) = result.questions
    assert kinds(result) == {"accepts-bad-input"}
    assert result.score < 10

    add_lines(tmp_path / SPEC_FILE, [question.answers[0].line])
    result = graded(choice_for(tmp_path, DOUBLE), lax)
    assert (result.score, result.questions) == (10, ())


def test_a_broken_rule_is_not_blamed_on_the_draws(tmp_path):
    choice = choice_for(tmp_path, GUESS)
    swapped = graded(choice, GUESS.replace("guess < secret", "guess > secret"))
    assert kinds(swapped) == {"wrong-message"}
    assert next(check for check in swapped.checks if check.id == "draws").passed

    limited = GUESS.replace("while (", "tries = 0\nwhile (").replace(
        'high.")', 'high.")\n    if (tries := tries + 1) == 7:\n        quit()'
    )
    result = graded(choice, limited)
    assert kinds(result) == {"quits-early"}
    assert [question.answers[0].line for question in result.questions] == ["allow: {limit-on-tries: 7}"]


@pytest.mark.parametrize(
    ("draw", "kind"),
    [("randint(1, 19)", "range-short"), ("randint(1, 21)", "out-of-range"), ("Random(4).randint(1, 20)", "not-random")],
)
def test_recorded_games_alone_never_cost_more(tmp_path, draw, kind):
    choice = choice_for(tmp_path, GUESS)
    handed_out = replace(choice, named=replace(choice.named, spec=replace(choice.named.spec, solution=None)))
    source = GUESS.replace("randint(1, 20)", draw)
    result = graded(choice, source)
    assert kinds(result) == {kind}
    assert graded(handed_out, source).score >= result.score == 9


@pytest.mark.parametrize("line", ["x += across[direction];", "y += up[direction];"])
def test_one_column_of_a_table_does_not_stand_in_for_another(line):
    need_jdk()
    example = ROOT / "examples/exercises/random-walker"
    source = (example / "RandomWalker.java").read_text(encoding="utf-8").replace(line, "")
    (result,) = Choice.of(example).grade(submission_of(source, "java"), Options())
    assert result.score < 10


def test_a_check_of_the_specs_own_may_not_take_the_id_of_one_that_is_found(tmp_path):
    (tmp_path / "game.py").write_text(DOUBLE, encoding="utf-8")
    own = "{id: runs, title: Runs, points: 1, source: {uses: [loop]}}"
    (tmp_path / SPEC_FILE).write_text(f"solution: game.py\nchecks: [{own}]\n", encoding="utf-8")
    with pytest.raises(UserError, match="has a check `runs` already"):
        Choice.of(tmp_path)


def test_only_the_files_that_the_solution_reads_reach_the_students(tmp_path):
    source = "total = sum(map(int, open('prices.txt')))\nopen('bill.txt', 'w').write(f'Total: {total * int(input())}')"
    choice = choice_for(tmp_path, source, **{"prices.txt": "3\n4\n", "answers.txt": "secret"})
    assert list(choice.named.spec.data) == ["prices.txt"]
    assert graded(choice, source).score == 10
    assert "In the file bill.txt" in graded(choice, source.replace("total *", "total +")).findings[0].message
    assert "write the file bill.txt" in graded(choice, source.replace("bill.txt", "other.txt")).findings[0].message


def test_a_solution_that_reads_to_the_end_of_its_input_is_played_to_that_end(tmp_path):
    source = (
        "total = 0\nwhile True:\n    try:\n        total += int(input('Add: '))\n"
        "    except EOFError:\n        break\nprint('Sum:', total)"
    )
    choice = choice_for(tmp_path, source)
    assert graded(choice, source).score == 10
    assert kinds(graded(choice, source.replace("EOFError", "ValueError"))) == {"crash"}
    assert kinds(graded(choice, source.replace("total +=", "total ="))) == {"wrong-number"}


def test_a_decimal_comma_is_wording(tmp_path):
    source = "price = int(input('Cups: ')) * 1.35\nprint(f'Price: {price:.2f}')"
    choice = choice_for(tmp_path, source)
    with_comma = source.replace(":.2f}'", ":.2f}'.replace('.', ',')")
    assert kinds(graded(choice, with_comma)) <= {"wording"}
    assert "wrong-number" in kinds(graded(choice, with_comma.replace("1.35", "1.45")))


def test_a_constant_seed_is_found_in_a_program_that_takes_arguments(tmp_path):
    source = "import random, sys\ncount = int(sys.argv[1])\nprint(*(random.randint(1, 6) for _ in range(count)))"
    seeded = source.replace("print(", "random.seed(7)\nprint(")
    assert kinds(graded(choice_for(tmp_path, source), seeded)) == {"not-random"}


def test_no_pattern_from_the_solutions_source_is_typed():
    need_jdk()
    spec = Choice.of(None, ROOT / "tests/programs/batches/8/pig-latin/solution").named.spec
    typed = {line for each in Recording.from_json(spec.explored).games for line in each.game.plan.inputs}
    assert "quit" in typed
    assert not any("[" in line for line in typed)


def test_a_grade_does_not_depend_on_the_order_of_sets(tmp_path):
    need_jdk()
    batch = ROOT / "tests/programs/batches/6/slot-machine"
    shutil.copytree(batch / "class/s07", tmp_path / "s07")
    runs = (
        run_command("check-mine", tmp_path / "s07", "--solution", batch / "solution", env={"PYTHONHASHSEED": seed})
        for seed in "13"
    )
    first, second = (run.stdout for run in runs)
    assert "A value is wrong" in first
    assert first == second
