"""The two example exercises, against correct programs in several idioms and against faulty ones."""

import pytest

from tests.support import ROOT, grade_folder, grade_text

EXAMPLES = ROOT / "examples" / "exercises"
GUESS, PIG = "guess-the-number", "pig"
PROGRAMS = sorted((ROOT / "tests" / "programs" / "examples").glob("*/*"))
DRAW = {
    (GUESS, "java"): "new Random().nextInt(HIGHEST) + 1",
    (GUESS, "python"): "random.randint(1, HIGHEST)",
    (PIG, "java"): "dice.nextInt(6) + 1",
    (PIG, "python"): "random.randint(1, 6)",
}


def grade_changed(name, language, old, new):
    (path,) = (EXAMPLES / name / "reference" / language).glob("*.*")
    source = path.read_text(encoding="utf-8")
    assert old in source
    return grade_text({path.name: source.replace(old, new)}, language, EXAMPLES / name)


def lost(result):
    assert result.status == "graded", result.message
    return {check.id: check.score for check in result.checks if not check.passed}


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_correct_program_gets_full_marks(path):
    result = grade_folder(path, EXAMPLES / path.parent.name)
    assert (result.score, result.findings) == (10, ())


@pytest.mark.parametrize(
    ("name", "language", "draw"),
    [
        (GUESS, "java", "Math.abs(new Random().nextInt()) % 100 + 1"),
        (GUESS, "java", "(int) (Math.random() * 1000) % 100 + 1"),
        (GUESS, "java", "(int) Math.round(Math.random() * 99) + 1"),
        (GUESS, "python", "random.randrange(10) + 10 * random.randrange(10) + 1"),
        (GUESS, "python", "random.sample(range(1, 101), 100)[-1]"),
        (GUESS, "python", "next(n for n in iter(lambda: random.getrandbits(7), -1) if 1 <= n <= 100)"),
        (PIG, "java", "6 - dice.nextInt(6)"),
        (PIG, "java", "dice.nextInt(600) % 6 + 1"),
        (PIG, "java", "dice.ints(1, 1, 7).sum()"),
        (PIG, "python", "(random.shuffle(faces := [1, 2, 3, 4, 5, 6]), faces[0])[1]"),
        (PIG, "python", "(random.random(), random.randint(1, 6))[1]"),
        (PIG, "python", "next(n for n in iter(lambda: random.randint(0, 9), -1) if 1 <= n <= 6)"),
    ],
)
def test_any_fair_way_to_draw_gets_full_marks(name, language, draw):
    assert lost(grade_changed(name, language, DRAW[name, language], draw)) == {}


@pytest.mark.parametrize("name", [GUESS, PIG])
def test_leftover_lines_that_upset_a_question_after_the_game_cost_nothing(name):
    again = "\nmain()\nwhile {'y': True, 'n': False}[input('Again (y/n)? ')]:\n    main()\n"
    assert lost(grade_changed(name, "python", "\nmain()\n", again)) == {}


FAULTS = [
    (GUESS, "java", "nextInt(HIGHEST) + 1", "nextInt(HIGHEST)", "secret", "It was 0, and must be from 1 to 100"),
    (GUESS, "java", "new Random()", "new Random(42)", "secret", "fixed seed"),
    (GUESS, "java", "attempt <= TRIES", "attempt < TRIES", "last-try any-game sample", 'should read "9"'),
    (GUESS, "java", "order == -1", "order == 1", "hints any-game sample", 'should say "Too low"'),
    (GUESS, "java", "attempt);\n                return;", "attempt);", "last-try any-game sample", "be over"),
    (GUESS, "python", "randint(1, HIGHEST)", "randrange(1, HIGHEST)", "secret", "never 100"),
    (GUESS, "python", "compare(", "judge(", "compare", "should call compare(10, 60)"),
    (GUESS, "python", "-1", "-2", "compare", "should return -1, but it returns -2"),
    (GUESS, "python", "used: {attempt}", "used: {attempt - 1}", "any-game sample", "other than what is due"),
    (GUESS, "python", "guess < secret", "guess < secret - 1", "hints sample", 'should say "Too low"'),
    (PIG, "java", "nextInt(6) + 1", "nextInt(7) + 1", "die", "It was 7"),
    (PIG, "java", "return 0;", "return pot;", "bust sample", "After the 1"),
    (PIG, "java", "score < GOAL", "score <= GOAL", "goal", '"turns taken'),
    (PIG, "java", '.equals("h")', ' == "h"', "hold goal sample", "After the hold"),
    (PIG, "python", "randint(1, 6)", "randrange(1, 6)", "die sample", "never 6"),
    (PIG, "python", "pot += die", "pot = die", "pot sample", '"pot '),
    (PIG, "python", "return pot", "return die", "hold sample", "After the hold"),
    (PIG, "python", "turns = 0", "turns = 1", "goal sample", '"turns taken'),
]


@pytest.mark.parametrize(("name", "language", "old", "new", "costs", "says"), FAULTS)
def test_a_fault_costs_its_own_checks_and_is_explained(name, language, old, new, costs, says):
    result = grade_changed(name, language, old, new)
    assert lost(result) == dict.fromkeys(costs.split(), 0)
    assert any(says in finding.message and finding.proof for finding in result.findings), result.findings


def test_a_slip_of_wording_costs_half_of_the_sample_even_when_the_draws_must_be_searched_for():
    old = 'random.randint(1, 6)\n        print(f"You rolled {die}.")'
    result = grade_changed(PIG, "python", old, "7 - random.randint(1, 6)\n        print(f'you rolled {die}!')")
    assert lost(result) == {"sample": 1}


def test_a_debugging_line_costs_half_of_the_sample():
    result = grade_changed(GUESS, "python", "    for attempt", "    print('debug', secret)\n    for attempt")
    assert lost(result) == {"sample": 1}
    assert [finding.id for finding in result.findings] == ["extra-output"]
