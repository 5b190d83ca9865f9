"""The rules for comparing a game with a sample run."""

import pytest

from grader.api import Likeness, answer_for, decline, likeness, numbers_in
from tests.support import CAVE, grade_text

DISTANCE = "Manhattan distance to chest: 5"
PROMPT = "Enter direction (U, D, L, R): "


@pytest.mark.parametrize(
    ("expected", "actual", "alike"),
    [
        (DISTANCE, "  Manhattan   distance to chest :5 ", Likeness.SAME),
        (PROMPT, "Enter direction(U,D,L,R):", Likeness.SAME),
        ("Stuck after 1 steps.", "Stuck after 1 step.", Likeness.SAME),
        (DISTANCE, "manhattan Distance to chest = 5", Likeness.NEAR),
        (DISTANCE, "Manhattan distance to chest: 5.0", Likeness.NEAR),
        (DISTANCE, "Manhatan distence to chest: 5", Likeness.NEAR),
        (PROMPT, "Enter direction (u/d/l/r): ", Likeness.NEAR),
        (DISTANCE, "Manhattan distance to chest: -5", Likeness.OTHER_VALUES),
        (DISTANCE, "Manhattan distance to chest: 6", Likeness.OTHER_VALUES),
        ("Step 1: R [1,0]", "Step 1: L [1,0]", Likeness.OTHER_VALUES),
        (DISTANCE, "Manhatan distence to chst: 5", Likeness.DIFFERENT),
        (DISTANCE, "Distance: 5", Likeness.DIFFERENT),
    ],
)
def test_likeness_of_lines(expected, actual, alike):
    assert likeness(expected, actual) is alike


@pytest.mark.parametrize(
    ("old", "new", "score", "diagnoses"),
    [
        ('R): "', 'R):\\n\\n"', 1, []),
        ('"Treasure found!"', '"Treasure found!\\nThanks for playing."', 1, []),
        ("distance to chest", "distance chest", 1, []),
        ("Treasure found!", "treasure found", 0.5, ["wording"]),
        ("Welcome to treasure hunt!", "Welcome to treasure hunt!\\ndebug", 0.5, ["extra-output"]),
        ("Treasure found!", "You win, well done.", 0, ["wording"]),
        ("Welcome to treasure hunt!", "", 0, ["wording"]),
    ],
)
def test_a_slip_of_wording_costs_only_the_sample(old, new, score, diagnoses):
    assert old in CAVE
    result = grade_text(CAVE.replace(old, new), "python", "treasure-hunt")
    assert next(check.score for check in result.checks if check.id == "sample-win") == score
    assert all(check.passed for check in result.checks if not check.id.startswith("sample"))
    assert [diagnosis.id for diagnosis in result.diagnoses] == diagnoses


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        ("Press Enter to begin", ""),
        ("Ready? (Y/N) ", "Y"),
        ("Type 'start' to begin: ", "start"),
        ("1) Play\n2) Quit\nChoice: ", "1"),
        ("What is your name? ", "Robin"),
    ],
)
def test_a_question_before_the_game_is_answered(prompt, answer):
    assert answer_for(prompt) == answer


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        ("Play again? (y/n) ", "n"),
        ("Again? yes or no", "no"),
        ("1. Again\n2. Quit\n> ", "2"),
        ("Press Enter to exit", ""),
    ],
)
def test_a_question_after_the_game_is_declined(prompt, answer):
    assert decline(prompt) == answer


def test_a_dash_is_a_sign_only_where_it_can_be_one():
    assert numbers_in("step 1-4 at [-3,2], distance:-2.5") == [1, 4, -3, 2, -2.5]
