"""Each way of judging from YAML alone, on a program that should pass it and ones that should not."""

import json
from textwrap import dedent, indent

import pytest

from grader.grading.exercise import load_exercise
from grader.grading.single import grade_submission
from tests.support import grade_text, submission_of

# Half of a check counts only if another one is passed.
HEAD = "name: tiny\nchecks:\n  - {id: free, points: 0, steps: [never: xyzzy]}\n  - id: it\n    points: 2\n"


@pytest.fixture
def grade(tmp_path):
    def grade_program(check, source, language="python", top=""):
        path = tmp_path / "playgrade.yaml"
        path.write_text(dedent(top) + "\n" + HEAD + indent(dedent(check), "    "), encoding="utf-8")
        result = grade_submission(submission_of(dedent(source), language), load_exercise(path))
        assert result.status == "graded", result.message
        return result

    return grade_program


def prints(text):
    return f"print('Radius?', end=' '); input(); print({json.dumps(text)})"


AREA = "transcript: |\n  Radius? «2»\n  The area is 12.57.\n  Well done!\n"


@pytest.mark.parametrize(
    ("printed", "exact", "sample", "loose", "numbers"),
    [
        ("The area is 12.57.\nWell done!", 2, 2, 2, 2),
        ("The area is 12.57.\nWell done!\nGoodbye.", 2, 2, 2, 2),
        ("The area  is 12.57 .\n\nWell done!", 0, 2, 2, 2),
        ("the area is 12.570\nWELL DONE", 0, 1, 2, 2),
        ("debug\nThe area is 12.57.\nWell done!", 0, 1, 2, 2),
        ("Radius 2 gives 12.57", 0, 0, 0, 2),
        ("The area is 12.57.\nNot well done!", 0, 0, 0, 2),
        ("The area is 12.57.\nWell done!\nThe area is 3.", 0, 0, 0, 2),
        ("The area is 12.56.\nWell done!", 0, 0, 0, 0),
        ("The area is -12.57.\nWell done!", 0, 0, 0, 0),
        ("The area is 112.57.\nWell done!", 0, 0, 0, 0),
    ],
)
def test_each_match_takes_what_it_says(grade, printed, exact, sample, loose, numbers):
    modes = ("exact", "sample", "loose", "numbers")
    scores = [grade(f"match: {mode}\n{AREA}", prints(printed)).score for mode in modes]
    assert scores == [exact, sample, loose, numbers]


@pytest.mark.parametrize(("area", "score"), [("12.566", 2), ("12.58", 2), ("1.257E1", 2), ("12.59", 0)])
@pytest.mark.parametrize(
    "check",
    [
        f"match: loose\n{AREA}",
        f"match: numbers\n{AREA}",
        "steps: [{type: 2}, {number: 12.57}]",
        "steps: [{type: 2}, {says: area is 12.57}]",
    ],
)
def test_a_tolerance(grade, check, area, score):
    assert grade(f"tolerance: 0.01\n{check}", prints(f"The area is {area}.\nWell done!")).score == score


@pytest.mark.parametrize(
    ("step", "passes", "fails"),
    [
        ("says: you win", "So... YOU,  win!", "You winced"),
        ("says: Score 5", "score=5.0", "Score: -5"),
        ("says: Score 5", "Score 55, score 5", "Score 5.5"),
        ("says: 1 to -3", "1 to -3", "1 to 3"),
        ("number: 100", "from 1-100", "from -100"),
        ("number: 12", "x12cm", "x120cm"),
        ("says: 赢了", "你赢了吗", "你输了"),
        ("never: you lose", "Close!", "You LOSE."),
        ("line: Hi, Ada!", "x\nHi, Ada!  ", "hi, Ada!"),
        ("regex: '^\\d{2}:\\d{2}$'", "\n12:30", "\n1:30"),
        ("says: ¡Ganó!", "¡GANÓ!", "Gano"),
    ],
)
def test_a_step_looks_for_what_it_says(grade, step, passes, fails):
    check = f"steps:\n  - type: 2\n  - {step}\n"
    assert (grade(check, prints(passes)).score, grade(check, prints(fails)).score) == (2, 0)


def test_steps_are_looked_for_in_order_and_in_their_own_turn(grade):
    check = "steps: [{says: radius}, {type: 2}, {says: one}, {says: two}]"
    assert grade(check, prints("one two")).score == 2
    assert grade(check, prints("two one")).score == 0
    assert grade(check, "print('Radius one two'); input()").score == 0


CODE = """
    import random
    code = f"{random.choice('ABC')}{random.randrange(1000)}"
    print("Your code is", code + ".")
    print(%s if input("Code? ") == code else "Locked")
"""


@pytest.mark.parametrize("capture", ["says: Your code is {code}", r"regex: 'is (?P<code>\w+)'"])
def test_a_captured_value_can_be_typed_and_expected(grade, capture):
    check = f"steps:\n  - {capture}\n  - type: '{{code}}'\n  - says: Opened with {{code}}\n"
    assert grade(check, CODE % "'Opened with ' + code").score == 2
    (finding,) = grade(check, CODE % "'Opened with ' + code + '0'").findings
    typed = next(piece.text for piece in finding.proof.pieces if piece.kind == "typed")
    assert finding.message == f'After "{typed}" is typed, the program should say "Opened with {typed}".'


@pytest.mark.parametrize(
    ("source", "over", "going"),
    [
        ("input('Move? ')", 2, 0),
        ("input('Move? '); input('Play again? ')", 2, 2),
        ("while True: input('Move? ')", 0, 2),
    ],
)
def test_whether_the_game_ends(grade, source, over, going):
    scores = [grade(f"steps: [{{type: a}}, {{ends: {ends}}}]", source).score for ends in ("true", "false")]
    assert scores == [over, going]


def test_a_watched_function_may_be_spelt_in_either_languages_way(grade):
    check = "steps: [{call: totalOf, with: [[1, 2], x], returns: true}]"
    python = "def total_of(items, letter): return %s\ntotal_of([1, 2], 'x')"
    java = """public class Main {
        static boolean totalOf(int[] items, char letter) { return true; }
        public static void main(String[] args) { totalOf(new int[] {1, 2}, 'x'); }
    }"""
    assert grade(check, python % "True").score == grade(check, java, "java").score == 2
    assert grade(check, python % "1").score == 0


HIDDEN = """
    given: {hand: paper}
    transcript: |
      Your hand? «rock»
      I win.
"""
HANDS = "random: {hand: {one_of: [rock, paper, scissors]}}"


@pytest.mark.parametrize("order", [["rock", "paper", "scissors"], ["paper", "scissors", "rock"]])
def test_a_value_that_is_never_shown_is_found_from_the_transcript(grade, order):
    source = f"import random\nmine = random.choice({order})\ninput('Your hand? ')\n"
    assert grade(HIDDEN, source + "print('I win.' if mine == 'paper' else 'No.')", top=HANDS).score == 2
    assert grade(HIDDEN, source + "print('No.')", top=HANDS).score == 0


def test_a_shown_value_keeps_other_draws_from_hiding_a_fault(grade):
    top = "random: {hand: {one_of: [rock, paper, scissors], shown: 'I chose {hand}'}}"
    check = "given: {hand: paper}\nsteps: [{says: I win}]"
    source = "import random\nmine = random.choice(%s)\nprint('I chose', mine, 'so I win' * (mine == %r))"
    for order in (["rock", "paper", "scissors"], ["paper", "scissors", "rock"], ["paper", "rock", "scissors"]):
        assert grade(check, source % (order, "paper"), top=top).score == 2
        assert grade(check, source % (order, "rock"), top=top).score == 0


ROUNDS = """import random
hands = ['rock', 'paper', 'scissors']
%s
for _ in range(8):
    input()
    print('I chose', %s)"""
CHOSEN = ["paper", "rock", "rock", "scissors", "paper", "scissors", "rock", "paper"]
SHOWN_HANDS = "random: {hand: {one_of: [rock, paper, scissors], shown: 'I chose {hand}'}}"
EIGHT = f"given: {{hand: {CHOSEN}}}\ntranscript: |\n" + "".join(f"  «go»\n  I chose {hand}\n" for hand in CHOSEN)


@pytest.mark.parametrize("taken", ["pile.pop(0)", "pile.pop()"])
def test_values_may_all_be_drawn_beforehand(grade, taken):
    source = ROUNDS % ("pile = [random.choice(hands[::-1]) for _ in range(50)]", taken)
    assert grade(EIGHT, source, top=SHOWN_HANDS).score == 2


@pytest.mark.parametrize("match", ["sample", "loose"])
def test_a_value_that_is_drawn_only_once_is_named_as_the_mistake(grade, match):
    result = grade(f"match: {match}\n{EIGHT}", ROUNDS % ("mine = random.choice(hands)", "mine"), top=SHOWN_HANDS)
    (finding,) = (finding for finding in result.findings if finding.id == "it")
    assert (result.score, finding.title) == (0, "The hand is not drawn afresh")
    assert finding.proof.setting.startswith("The grader tried to steer")


def test_two_values_may_be_drawn_in_either_order(grade):
    top = "random: {row: {between: [1, 8]}, column: {between: [1, 5]}}"
    check = "given: {row: [7, 2], column: [3, 4]}\ntranscript: |\n  At 7, 3\n  At 2, 4\n"
    source = "from random import *\nfor _ in 'ab':\n    c = randint(1, 5); print(f'At {randint(1, 8)}, {c}')"
    assert grade(check, source, top=top).score == 2


@pytest.mark.parametrize(("draw", "score"), [("randint(1, 5000)", 2), ("randint(1, 4999)", 0), ("7", 0)])
def test_a_wide_range_is_judged_by_its_ends(grade, draw, score):
    top = "random: {ticket: {between: [1, 5000], shown: 'Ticket {ticket}'}}"
    assert grade("varies: ticket", f"from random import *\nprint('Ticket', {draw})", top=top).score == score


def test_a_crash_or_a_hang_costs_the_check_that_it_prevents(grade):
    for ending, finding in (("1 / 0", "crash"), ("while True: pass", "endless-loop")):
        result = grade(f"match: loose\n{AREA}", f"input('Radius? ')\n{ending}")
        assert (result.score, [each.id for each in result.findings]) == (0, [finding])


def test_a_check_can_have_its_own_words(grade):
    top = "findings: {it: {title: Área, message: 'Mal. {problem}', diagnosis: true}}"
    (finding,) = grade("hint: Use pi.\nsteps: [{says: area}]", "print()", top=top).diagnoses
    assert (finding.title, finding.hint) == ("Área", "Use pi.")
    assert finding.message == 'Mal. At the start, the program should say "area".'


@pytest.mark.parametrize(
    ("check", "source", "kind"),
    [
        (AREA, prints("The area is 12.5.\nWell done!"), "wrong-number"),
        (AREA, prints("The area is 12.57."), "missing-message"),
        (AREA, "print('Radius?')", "quits-early"),
        (AREA, "while True: input('Radius? '); print('The area is 12.57.\\nWell done!')", "keeps-playing"),
        (f"match: exact\n{AREA}", prints("the area is 12.57.\nWell done!"), "wording"),
        (f"match: exact\n{AREA}", prints("debug\nThe area is 12.57.\nWell done!"), "extra-output"),
        ("steps: [{type: 2}, {says: Score 5}]", prints("Score 6"), "wrong-number"),
        ("steps: [{type: 2}, {says: You win}]", prints("You lose"), "wrong-message"),
        ("steps: [{type: 2}, {says: You win}]", prints(""), "missing-message"),
        ("steps: [{call: area}]", "print()", "code-rule"),
    ],
)
def test_a_mistake_is_named_with_its_kind(grade, check, source, kind):
    assert [(each.id, each.kind) for each in grade(check, source).diagnoses] == [("it", kind)]


def test_a_check_may_have_the_name_of_a_common_finding(tmp_path):
    path = tmp_path / "playgrade.yaml"
    text = "name: tiny\nchecks:\n- {id: crash, points: 1, steps: [says: radius]}\n- id: wording\n  points: 2\n"
    path.write_text(text + indent(AREA, "  "), encoding="utf-8")
    results = [grade_text(prints(f"the area is {area}\nWell done!"), "python", path) for area in (12.57, 3)]
    assert [(each.score, each.findings[0].id) for each in results] == [(2, "wording"), (1, "wording-check")]
