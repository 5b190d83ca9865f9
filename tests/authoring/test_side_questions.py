"""A spec in YAML alone gets past a program's own questions, and never takes one of the game's for such."""

import pytest

from tests.support import grade_text

GUESS = """
name: guess
random: {secret: {between: [1, 9], shown: "It was {secret}"}}
checks:
  - {id: runs, points: 1}
  - {id: secret, points: 2, varies: secret, inputs: [0, 0, 0]}
  - {id: hints, points: 3, given: {secret: 4}, steps: [{type: 3}, {says: Low}, {type: 5}, {says: High}]}
  - id: last
    points: 2
    given: {secret: 7}
    steps: [{type: 1}, {type: 2}, {type: 7}, {says: Yes}, {ends: true}]
"""
SAMPLE = """\
  - id: sample
    points: 2
    given: {secret: 6}
    transcript: |
      Guess: «2»
      Low
      Guess: «6»
      Yes
"""
GAME = """import random
def play():
    secret = %(draw)s
    for turn in range(%(tries)s):
        guess = int(input("Guess: "))
        if guess == secret:
            return print("Yes")
        print("Low" if guess < secret else "High")
        %(between)s
    print("It was", secret)
%(before)s
play()
%(after)s
"""
PLAIN = {"draw": "random.randint(1, 9)", "tries": 3, "between": "", "before": "", "after": ""}
AGAIN = "while {'y': True, 'n': False}[input('Play again? (y/n) ')]: play()"


@pytest.fixture
def grade(tmp_path):
    def grade_program(spec, source):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.yaml"
        path.write_text(spec, encoding="utf-8")
        return grade_text(source, "python", path)

    return grade_program


@pytest.mark.parametrize("spec", [GUESS, GUESS + SAMPLE], ids=["steps", "with a transcript"])
@pytest.mark.parametrize(
    "changes",
    [
        {"before": "print('Hello,', input('What is your name? '))", "after": AGAIN},
        {"before": "input('Student number: ')", "draw": "10 - random.randint(1, 9)"},
        {"before": "assert input('Ready? (y/n) ') == 'y'", "between": "input('Press Enter to go on')"},
        {"between": "if turn < 2 and input('Try again? (y/n) ') != 'y': return"},
    ],
    ids=["name", "a question that looks like nothing", "pauses", "go on"],
)
def test_side_questions_cost_nothing(grade, spec, changes):
    result = grade(spec, GAME % (PLAIN | changes))
    assert (result.score, result.findings) == (result.max_score, ())


def test_a_second_game_does_not_stand_in_for_a_missing_try(grade):
    result = grade(GUESS, GAME % (PLAIN | {"tries": 2, "after": AGAIN}))
    assert [(each.id, each.kind) for each in result.diagnoses] == [("last", "quits-early")]


def test_a_fault_behind_a_side_question_is_shown_as_it_was_played(grade):
    source = GAME.replace("guess < secret", "guess > secret") % (PLAIN | {"before": "input('Your name: ')"})
    (finding,) = grade(GUESS, source).findings
    assert (finding.kind, finding.message) == ("wrong-message", 'After "3" is typed, the program should say "Low".')
    assert [piece.text for piece in finding.proof.pieces if piece.kind == "typed"] == ["Robin", "3"]


def test_a_crash_after_a_side_question_is_a_crash(grade):
    result = grade(GUESS, GAME % (PLAIN | {"before": "input('Your name: ')", "draw": "1 / 0"}))
    assert (result.score, [each.id for each in result.findings]) == (0, ["crash"])


@pytest.mark.parametrize("opening", ["", "input('Press Enter to start')"])
def test_the_games_own_questions_may_look_like_side_questions(grade, opening):
    spec = "name: hi\nchecks: [{id: hi, points: 1, steps: [{type: Ada}, {type: 36}, {says: Ada is 36}]}]"
    source = f"{opening}\nprint(input('Your name? '), 'is', input('How old are you? '))"
    assert grade(spec, source).score == 1
    assert grade(spec, source.replace("'is'", "'was'")).score == 0
