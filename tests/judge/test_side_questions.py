"""Menus, and questions that come again and again, on real programs."""

import pytest

from grader.api import Dialogue, End, Plan, named_answers, opening_answers, openings
from tests.support import program_of

MENU = """
while (drink := input("1) Tea\\n2) Milk\\n3) Quit\\n> ")) not in ("1", "2", "3"):
    pass
if drink != "3":
    input("Press Enter")
    input("Press Enter")
    input("Cups of " + ["tea", "milk"][int(drink) - 1] + ": ")
"""
STEPS = """
for step in range(1, 901):
    input(f"Step {step}\\nPress Enter")
    if step == 600 and input("Keep going? (y/n) ") != "y":
        break
print("Again" if input("Play again? (y/n) ") != "n" else "Bye")
"""


def test_every_way_through_a_menu_is_found():
    with program_of(MENU, "python") as program:
        begun, ended = openings(
            lambda typed: program.play(Plan(typed)),
            lambda game: "Cups" in game.output,
            lambda game, _: ("x", *named_answers(game.turns[-1])) if not game.reads else ("",),
        )
        assert [game.plan.inputs for game in begun] == [("1", "", ""), ("2", "", "")]
        assert [game.plan.inputs for game in ended] == [("3",)]
        assert opening_answers(program, lambda turn: "Cups" in turn) == ("1", "", "")


@pytest.mark.parametrize("keep_questions", [False, True])
def test_question_after_every_step_is_answered_to_the_end(keep_questions):
    with program_of(STEPS, "python") as program:
        game = Dialogue(program, keep_questions=keep_questions).play(Plan())
        assert (game.reads, game.output.count("Step"), "Again" in game.output) == ([], 900, False)
        assert game.output.count("Press Enter") == 900 * keep_questions
        assert game.end is End.FINISHED
        assert program.play(game.plan).output.endswith("Bye\n")
