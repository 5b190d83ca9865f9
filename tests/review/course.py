"""A small exercise that has every kind of check and a referee that asks, and the programs handed in for it."""

SPEC = """\
name: doubler
title: Doubler
referee: referee.py
settings: {chat: ask}
checks:
  - {id: runs, title: Runs without crashing, points: 1}
  - {id: doubles, title: Doubles the number, points: 4, required: true}
  - {id: only-the-answer, title: Prints nothing more, points: 1}
  - id: large
    title: Doubles a large number
    points: 1
    hidden: true
    steps: [{type: 271828}, {says: "543656"}]
  - {id: own-function, title: Has a function, points: 1, source: {uses: [function], avoids: [eval]}}
  - {id: style, title: Style, points: 2, by_hand: true}
findings:
  not-doubled: {title: The number is not doubled, message: Twice 21 is 42.}
  chat: {title: It prints more than the answer, message: Print the answer alone.}
"""
REFEREE = """\
from grader.api import Answer, Plan, Question, proof_of

ANSWERS = (Answer("Allow it", "settings: {chat: allowed}"), Answer("It costs points", "settings: {chat: costs}"))


def referee(program, spec, verdict):
    game = program.play(Plan(inputs=("21",)))
    verdict.hold("doubles", "only-the-answer")
    if "42" not in game.turns[-1]:
        verdict.fail("doubles", "not-doubled", game)
    if len(game.turns[-1].strip().splitlines()) > 1 and spec.settings["chat"] != "allowed":
        verdict.fail("only-the-answer", "chat", game)
        if spec.settings["chat"] == "ask":
            verdict.ask(Question("chat", "May a program say goodbye?", ANSWERS, True, True, proof_of(game, 0, None)))
"""

RIGHT = 'def twice(number):\n    return 2 * number\n\n\nprint(twice(int(input("Number: "))))\n'
CHATTY = RIGHT + 'print("Goodbye")\n'
SMALL_ONLY = RIGHT.replace("2 * number", "2 * number % 1000")
TRIPLES = RIGHT.replace("2 * number", "3 * number if number < 100 else 2 * number")
EVALS = RIGHT.replace("(int(", "(eval(")


def write_exercise(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "referee.py").write_text(REFEREE, encoding="utf-8")
    (folder / "playgrade.yaml").write_text(SPEC, encoding="utf-8")
    return folder / "playgrade.yaml"
