"""Small changes to Treasure Hunt's model answer cost their own checks, and no others."""

import pytest

from tests.support import CAVE, grade_text, replaced

GREETING = '    print("Welcome to treasure hunt!")'
ASK = "        direction = ask_direction()\n"
DISTANCE = "abs(chest_x - x) + abs(chest_y - y)"
FOUND = "        found = x == chest_x and y == chest_y"
WIN, LOSS = "Treasure found!", "You reached the end of the cave... you lost!"
SAMPLES = "sample-win sample-lose"


def asking(question, answer, line):
    return {GREETING: f'    if input("{question} ") == "{answer}":\n        print("{line}")\n{GREETING}'}


# The replacements, every check that they cost, and a finding that must be among those shown.
SLIPS = {
    "offers the rules": (asking("Do you want to read the rules? (y/n)", "y", "Walk to the chest."), "", None),
    "offers help in a word": (asking("Would you like some help?", "yes", "Walk to the chest."), "", None),
    "asks if the rules are known": (asking("Do you know the rules? (y/n)", "n", "Walk to the chest."), "", None),
    "asks to go": (asking("Shall we go?", "no", "Pity."), "", None),
    "endings in rare words": ({WIN: "Eureka, riches!", LOSS: "The abyss takes you."}, SAMPLES, "wording"),
    "reads in every test": (
        {ASK: "", "direction == ": "ask_direction() == ", "return  # the input has ended": "pass"},
        f"{SAMPLES} moves",
        "asks-again",
    ),
    "forgets the position": ({ASK: f"{ASK}        x = y = 0\n"}, f"{SAMPLES} moves lose", "move-wrong"),
    "adds a coordinate": ({DISTANCE: DISTANCE.replace("_x - x", "_x + x")}, f"{SAMPLES} distance", "distance-wrong"),
    "rounds a straight line up": (
        {DISTANCE: "-int(-(((chest_x - x) ** 2 + (chest_y - y) ** 2) ** 0.5) // 1)"},
        f"{SAMPLES} distance",
        "distance-euclidean",
    ),
    "adds a quarter": ({DISTANCE: f"{DISTANCE} + 0.25"}, f"{SAMPLES} distance", "distance-wrong"),
    "wins beside the chest": ({FOUND: f"        found = {DISTANCE} <= 1"}, "sample-win win", "win-early"),
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_costs_its_own_checks(name):
    edits, checks, finding = SLIPS[name]
    result = grade_text(replaced(CAVE, edits), "python", "treasure-hunt")
    found = [each.id for each in result.findings]
    assert {check.id for check in result.checks if not check.passed} == set(checks.split()), found
    assert finding in found if finding else not found


def test_a_program_that_shows_nothing_is_told_of_no_chest():
    result = grade_text("import random\nmove = input('Direction: ')", "python", "treasure-hunt")
    assert result.score == 0
    assert "chest-fixed" not in {finding.id for finding in result.findings}
    assert not any(finding.proof and finding.proof.setting for finding in result.findings)


def test_a_hang_that_seizes_the_host_leaves_the_samples_their_points():
    source = CAVE.replace(FOUND, f"        if y == 5:\n            sum(range(10**13))\n{FOUND}")
    result = grade_text(source, "python", "treasure-hunt")
    assert {check.id for check in result.checks if not check.passed} == {"runs"}
