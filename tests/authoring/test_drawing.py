"""A spec in YAML alone takes any order of drawing, and says what a program can and cannot draw."""

import pytest

from grader.judge.scripted import seeking
from tests.support import grade_text

LEFT, RIGHT = [3, 8, 1, 6, 0, 7, 2, 9, 4, 5], [5, 2, 7, 4, 8, 1, 6, 3, 0, 6]
SUMS = f"""
name: ten-sums
random:
  left: {{between: [0, 9], shown: "{{left}} plus"}}
  right: {{between: [0, 9], shown: "plus {{right}}"}}
checks:
  - {{id: runs, points: 1}}
  - {{id: range, points: 3, varies: left, inputs: [1]}}
  - id: sample
    points: 6
    given: {{left: {LEFT}, right: {RIGHT}}}
    transcript: |
{"".join(f"      {a} plus {b}? «{a + b}»{chr(10)}" for a, b in zip(LEFT, RIGHT, strict=True))}\
      Points: 10
"""
QUIZ = """from random import *
def ten(): return [randint(0, 9) for _ in range(10)]
print("Points:", sum(input(f"{a} plus {b}? ") == str(a + b) for a, b in %s))
"""
UP_TO_TOP = """
name: up-to-top
random: {secret: {between: [1, 10]}}
checks:
  - {id: runs, points: 1}
  - id: hints
    points: 3
    given: {secret: 4}
    steps: [{type: 10}, {type: 3}, {says: Higher}, {type: 5}, {says: Lower}, {type: 4}, {says: Got it}]
  - id: ends
    points: 4
    scenarios:
      - {given: {secret: 1}, steps: [{type: 10}, {type: 1}, {says: Got it}]}
      - {given: {secret: 10}, steps: [{type: 10}, {type: 10}, {says: Got it}]}
  - {id: only-one, points: 2, steps: [{type: 1}, {type: 1}, {says: Got it}]}
"""
GUESSER = """from random import *
top = int(input("Top: "))
secret = %s
while (guess := int(input("Try: "))) != secret:
    print("Higher" if guess < secret else "Lower")
print("Got it")
"""


@pytest.fixture
def spec(tmp_path):
    def written(text):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.yaml"
        path.write_text(text, encoding="utf-8")
        return path

    return written


@pytest.mark.parametrize(
    "pairs",
    [
        "((randint(0, 9), randint(0, 9)) for _ in range(10))",
        "zip(ten(), ten())",
        "zip(*[ten(), ten()][::-1])",
        "zip(ten()[::-1], [9 - each for each in ten()])",
    ],
)
def test_operands_may_be_drawn_in_any_order(spec, pairs):
    result = grade_text(QUIZ % pairs, "python", spec(SUMS))
    assert (result.score, result.findings, result.questions) == (10, (), ())


def test_a_short_range_is_named_first_and_the_program_counts_as_started(spec):
    result = grade_text(QUIZ.replace("randint", "randrange") % "zip(ten(), ten())", "python", spec(SUMS))
    (finding,) = result.findings
    assert (result.score, finding.kind, finding.checks) == (1, "range-short", ("range", "sample"))
    assert "it was never 9" in finding.message


@pytest.mark.parametrize("seed", [1, 3])
@pytest.mark.parametrize(
    ("draw", "score", "kind", "says"),
    [
        ("randint(1, top)", 10, None, ""),
        ("randint(0, top)", 8, "out-of-range", "It drew 0 as the secret"),
        ("randint(1, top + 1)", 8, "out-of-range", "It drew 2 as the secret"),
        ("randrange(1, max(top, 2))", 6, "range-short", "its secret goes from 1 to 9"),
    ],
)
def test_a_range_that_the_player_sets(spec, seed, draw, score, kind, says):
    result = grade_text(GUESSER % draw, "python", spec(UP_TO_TOP), seed)
    assert (result.score, [each.kind for each in result.diagnoses]) == (score, [kind] if kind else [])
    assert all(says in each.message and "grader steered" not in each.proof.setting for each in result.findings)


def test_a_game_with_no_given_values_may_rest_on_a_likely_draw(spec):
    text = "name: big\nchecks: [{id: low, points: 1, steps: [{type: 1000000}, {type: 1}, {says: Higher}]}]"
    assert grade_text(GUESSER % "randint(1, top)", "python", spec(text)).score == 1


def test_a_search_that_gives_up_is_the_instructors_question_and_not_the_students_mistake(spec, monkeypatch):
    monkeypatch.setattr(seeking, "MOST_GAMES", 20)
    source = QUIZ % "zip(ten()[::-1], [9 - each for each in ten()])"
    result = grade_text(source, "python", spec(SUMS))
    (question,) = result.questions
    assert (result.score, result.findings, question.scored) == (10, (), False)
    ruled = [grade_text(source, "python", spec(f"{SUMS}{answer.line}\n")) for answer in question.answers]
    assert [(each.score, each.questions) for each in ruled] == [(10, ()), (4, ())]
