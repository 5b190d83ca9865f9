"""Small changes to Treasure Hunt's model answer cost their own checks, and no others."""

import pytest

from grader.authoring.mutations import mutations
from grader.errors import UserError
from grader.grading.exercise import load_exercise
from tests.support import CAVE, ROOT, grade_text, replaced

JAVA = (ROOT / "reference/treasure-hunt/java/TreasureHunt.java").read_text(encoding="utf-8")
GREETING = '    print("Welcome to treasure hunt!")'
ASK = "        direction = ask_direction()\n"
PROMPT = "Enter direction (U, D, L, R): "
DISTANCE = "abs(chest_x - x) + abs(chest_y - y)"
MATCH = "x == chest_x and y == chest_y"
FOUND = f"        found = {MATCH}"
INSIDE = "abs(x) <= EDGE and abs(y) <= EDGE"
DRAW = "random.randint(-CHEST_EDGE, CHEST_EDGE)"
START = 'if __name__ == "__main__":\n    main()\n'
WIN, LOSS = "Treasure found!", "You reached the end of the cave... you lost!"
GERMAN = {
    WIN: "Schatz gehoben!",
    LOSS: "Du bist abgestürzt.",
    PROMPT: "Dein Zug: ",
    "Manhattan distance to chest": "Weg",
}
PUSH = {
    "    x = 0\n": "    if abs(chest_x) + abs(chest_y) == 1:\n        chest_x *= 5\n        chest_y *= 5\n    x = 0\n"
}
SAMPLES = "sample-win sample-lose"
OWN_WORDS = (SAMPLES, "wording")
FULL_MARKS = ("", "")


def asking(question, answer, line):
    return {GREETING: f'    if input("{question} ") == "{answer}":\n        print("{line}")\n{GREETING}'}


def insisting(question, *answers):
    return before(f"while input({question!r}) not in {answers!r}:\n    pass")


def before(code):
    return {"import random\n": f"import random\n{code}\n"}


def after(code):
    return {START: f"main()\n{code}\n"}


def replaying(question, yes):
    return after(f"while input({question!r}) == {yes!r}:\n    main()")


def each_move(line):
    return {f"{INSIDE}\n": f"{INSIDE}\n        if inside and not found:\n            {line}\n"}


# The replacements, every check that they cost, and every finding but `extra-output`.
QUESTIONS = {
    "offers the rules": (asking("Do you want to read the rules? (y/n)", "y", "Walk to the chest."), *FULL_MARKS),
    "offers help in a word": (asking("Would you like some help?", "yes", "Walk to the chest."), *FULL_MARKS),
    "asks if the rules are known": (asking("Do you know the rules? (y/n)", "n", "Walk to the chest."), *FULL_MARKS),
    "asks to go": (asking("Shall we go?", "no", "Pity."), *FULL_MARKS),
    "insists on a mode": (insisting("Choose a mode (easy/hard): ", "easy", "hard"), *FULL_MARKS),
    "insists on a yes in Spanish": (insisting("¿Quieres jugar? (s/n): ", "s"), *FULL_MARKS),
    "asks left or right first": (insisting("Take the left or right tunnel? ", "left", "right"), *FULL_MARKS),
    "has a main menu": ({START: "while input('1. Play\\n2. Quit\\nChoice: ') == '1':\n    main()"}, *FULL_MARKS),
    "waits for Enter on each move": (each_move("input('Press Enter to continue')"), *FULL_MARKS),
    "asks to go on now and then": (each_move("if x == 3 and input('Keep going? (y/n) ') != 'y': return"), *FULL_MARKS),
    "holds the window open": (after("input()"), *FULL_MARKS),
    "reads to the end of its input": (after("import sys\nsys.stdin.read()"), *FULL_MARKS),
    "wants a rating": (after("int(input('How many stars do you give it? '))"), *FULL_MARKS),
    "cannot be declined": (after("while True:\n    input('Press Enter to play again')\n    main()"), *FULL_MARKS),
    "offers more on the ending's line": (
        {'!")\n    else': '!", end=" ")\n    else', 'lost!")': 'lost!", end=" ")'} | replaying("Again? (y/n) ", "y"),
        *FULL_MARKS,
    ),
    "asks a name after a story with a distance": (
        before("print('You are up to 8 steps away.')\ninput('Before you go, tell me your name: ')"),
        SAMPLES,
        "",
    ),
}
WORDS = {
    "endings in rare words": ({WIN: "Eureka, riches!", LOSS: "The abyss takes you."}, *OWN_WORDS),
    "own endings, then Enter": (
        {LOSS: "A wall. The end."} | after("input('<ENTER> closes')"),
        "sample-lose",
        "wording",
    ),
    "German with an offer": (GERMAN | replaying("Nochmal? (j/n) ", "j"), *OWN_WORDS),
    "German with a question that we do not know": (GERMAN | before("input('Dein Held: ')"), *OWN_WORDS),
    "German with one goodbye": (GERMAN | after("print('Spiel vorbei')"), *OWN_WORDS),
    "a prompt that sounds like an offer": ({PROMPT: "Which way do you want to go? "}, *OWN_WORDS),
    "a prompt that varies": ({f'"{PROMPT}"': "random.choice(['Now what? ', 'Go on then: ', 'Next: '])"}, *OWN_WORDS),
    "one line for every ending, and one more for a win": (
        {LOSS: "", WIN: "Reich!"} | after("print('Ende')"),
        *OWN_WORDS,
    ),
    "a loss in own words after every game": (
        {WIN: "You win!", LOSS: "A wall."} | after("print('You lost')"),
        f"{SAMPLES} win",
        "wording wrong-ending",
    ),
    "a tally": ({WIN: "Rich!", LOSS: "Splat!"} | after("print('Games won: 0')"), *OWN_WORDS),
    "a remark that sounds like a win": (each_move(f"if {DISTANCE} == 1: print('Almost found!')"), "sample-win", ""),
    "long turns": (each_move("print('~ ~ the cave is dark and damp ~ ~\\n' * 135)"), SAMPLES, ""),
    "each ending holds the other's word": ({WIN: "The lost treasure is yours", LOSS: "The wolves win"}, *OWN_WORDS),
    "another dies, and another finds": ({WIN: "The dragon is dead", LOSS: "Wolves found you"}, *OWN_WORDS),
    "German endings swapped": (
        {WIN: "Du hast verloren", LOSS: "Du hast gewonnen"},
        f"{SAMPLES} win lose",
        "wording wrong-ending",
    ),
    "own endings swapped": ({WIN: "You lose!", LOSS: "You win!"}, f"{SAMPLES} win lose", "wording wrong-ending"),
    "one word for both endings": ({WIN: "Fin", LOSS: "Fin"}, f"{SAMPLES} win lose", "wording ending-unsaid"),
    "German, losing early": (GERMAN | {"<= EDGE": "< EDGE"}, f"{SAMPLES} lose", "wording edge-early"),
    "German, winning in line": (GERMAN | {MATCH: MATCH.replace("and", "or")}, f"{SAMPLES} win", "wording win-one-axis"),
    "German, starting again": (
        GERMAN | after("while True:\n    main()"),
        f"{SAMPLES} win lose",
        "wording keeps-playing",
    ),
}
MISTAKES = {
    "reads in every test": (
        {ASK: "", "direction == ": "ask_direction() == ", "return  # the input has ended": "pass"},
        f"{SAMPLES} moves",
        "asks-again",
    ),
    "forgets the position": ({ASK: f"{ASK}        x = y = 0\n"}, f"{SAMPLES} moves lose", "move-wrong"),
    "quits on one letter": ({'== "D"': '== "d"'}, "sample-win moves", "move-wrong"),
    "adds a coordinate": ({DISTANCE: DISTANCE.replace("_x - x", "_x + x")}, f"{SAMPLES} distance", "distance-wrong"),
    "takes the chest's x twice": ({"chest_y - y": "chest_x - y"}, f"{SAMPLES} distance", "distance-wrong"),
    "takes the player's x twice": ({"chest_y - y": "chest_y - x"}, f"{SAMPLES} distance", "distance-wrong"),
    "rounds a straight line up": (
        {DISTANCE: "-int(-(((chest_x - x) ** 2 + (chest_y - y) ** 2) ** 0.5) // 1)"},
        f"{SAMPLES} distance",
        "distance-euclidean",
    ),
    "adds a quarter": ({DISTANCE: f"{DISTANCE} + 0.25"}, f"{SAMPLES} distance", "distance-wrong"),
    "wins beside the chest": ({FOUND: f"        found = {DISTANCE} <= 1"}, "sample-win win", "win-early"),
    "wins on mirror images": ({MATCH: "(abs(x), abs(y)) == (abs(chest_x), abs(chest_y))"}, "win", "win-early"),
    "wins beyond the chest": ({FOUND: "        found = x >= chest_x and y >= chest_y"}, "win", "win-early"),
    "wins where the differences cancel": (
        {MATCH: "within(x, y) and chest_x - x + chest_y - y == 0"} | before(f"within = lambda x, y: {INSIDE}"),
        "win",
        "win-early",
    ),
    "draws only even cells": ({DRAW: "random.randrange(-4, 5, 2)"}, "chest", "chest-narrow"),
    "draws y from x": ({f"_y = {DRAW}": "_y = chest_x * random.choice([1, -1])"}, "chest", "chest-narrow"),
    "takes too large a remainder": ({DRAW: "int(random.random() * 10**6) % 10 - 4"}, "chest", "chest-out-of-range"),
    "pushes a near chest away": (PUSH, "chest", "chest-out-of-range"),
    "pushes a near chest away, drawn as a fraction": (
        PUSH | {DRAW: "int(random.random() * 9) - 4"},
        "chest",
        "chest-out-of-range",
    ),
}
SLIPS = QUESTIONS | WORDS | MISTAKES


def grade(source, language="python"):
    return grade_text(source, language, "treasure-hunt")


def lost(result):
    return {check.id for check in result.checks if not check.passed}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_costs_its_own_checks(name):
    edits, checks, findings = SLIPS[name]
    result = grade(replaced(CAVE, edits))
    found = {each.id for each in result.findings}
    assert lost(result) == set(checks.split()), found
    assert found - {"extra-output"} == set(findings.split())


# By the first of these that a changed line holds, the checks whose mistakes may be named.
PARTS = {
    "CHEST_EDGE": {"chest"},
    "while not found": {"win", "lose"},
    "EDGE": {"lose"},
    "you lost": {"lose"},
    "found": {"win"},
    "distance": {"distance"},
    "direction ==": {"moves"},
    "+=": {"moves"},
    "-=": {"moves"},
}
CHANGES = {
    change.label: (change.source, checks)
    for change in mutations({"treasure_hunt.py": CAVE}, "python")
    if (checks := next((checks for text, checks in PARTS.items() if text in change.before), None))
}


@pytest.mark.parametrize("label", CHANGES)
def test_a_faulty_change_is_not_blamed_on_another_part(label):
    source, checks = CHANGES[label]
    named = [finding for finding in grade(source).findings if finding.diagnosis and finding.id != "crash"]
    assert {check for finding in named for check in finding.checks} <= {*checks, *SAMPLES.split()}


@pytest.mark.parametrize(
    ("edits", "diagnoses"),
    [
        ({"= x == chestX && y == chestY": '= x + "," + y == chestX + "," + chestY'}, {"string-identity"}),
        (
            {"y--;": "switch (y) { case 9: x++; default: y++; }"},  # the missing break is not what turns D round
            {"move-wrong"},
        ),
    ],
)
def test_the_code_is_blamed_only_for_what_it_explains(edits, diagnoses):
    result = grade({"TreasureHunt.java": replaced(JAVA, edits)}, "java")
    assert {each.id for each in result.diagnoses} == diagnoses


def test_a_program_that_shows_nothing_is_told_of_no_chest():
    result = grade("import random\nmove = input('Direction: ')")
    assert result.score == 0
    assert "chest-fixed" not in {finding.id for finding in result.findings}
    assert not any(finding.proof and finding.proof.setting for finding in result.findings)


@pytest.mark.parametrize(("distance", "is_listed"), [("5", True), ("random.randint(1, 8)", False)])
def test_a_number_with_no_chest_behind_it_is_no_distance(distance, is_listed):
    result = grade(f"import random\nwhile True:\n    print('Distance:', {distance})\n    input({PROMPT!r})")
    assert "distance" in lost(result)
    assert bool(result.review) == is_listed


def test_a_hang_that_seizes_the_host_leaves_the_samples_their_points():
    source = CAVE.replace(FOUND, f"        if y == 5:\n            sum(range(10**13))\n{FOUND}")
    assert lost(grade(source)) == {"runs"}


@pytest.mark.parametrize("setting", ["edge: 21", "chest_edge: 6", "keys: [W, S, A]", "keys: [W, S, A, A]"])
def test_a_cave_that_cannot_be_played_is_refused_with_its_line(tmp_path, setting):
    path = tmp_path / "cave.yaml"
    path.write_text(f"extends: treasure-hunt\nsettings:\n  {setting}\n", encoding="utf-8")
    with pytest.raises(UserError, match=rf"cave\.yaml\D+3\b.*`{setting.partition(':')[0]}`"):
        load_exercise(path)
