"""A small exercise that has every kind of check and a referee that asks, and the programs handed in for it."""

import csv
import subprocess
import zipfile
from contextlib import contextmanager

from tests.support import command_path, run_command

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


ON_TIME, A_DAY_LATE = "Monday, 2 March 2026, 9:05 PM", "Tuesday, 3 March 2026, 8:12 AM"
GRADE = ("download.zip", "--exercise", "doubler", "--roster", "worksheet.csv", "--jobs", 1)
GRADE += ("--due", "2026-03-02 23:59", "--late", "10%/day")
_HEADINGS = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments"
)


def write_class(folder, students):
    """Moodle's download and worksheet. `students` has, by name, the files handed in and when."""
    rows = [_HEADINGS]
    with zipfile.ZipFile(folder / "download.zip", "w") as download:
        for number, (name, (files, time)) in enumerate(students.items(), 501):
            rows.append(f'Participant {number},{name},s{number}@example.edu,sent,,100.00,Yes,"{time}",-,')
            for file, source in files.items():
                download.writestr(f"{name}_{number}_assignsubmission_file/{file}", source)
    (folder / "worksheet.csv").write_text("\n".join(rows) + "\n", encoding="utf-8")


def grade(folder):
    run = run_command("grade", *GRADE, cwd=folder)
    assert run.returncode == 0, run.stderr
    return run.stdout


def imported(folder):
    """The grade of each student in the file to import."""
    with (folder / "reports" / "gradebook-import.csv").open(encoding="utf-8-sig") as file:
        return {row["Full name"]: row["Grade"] for row in csv.DictReader(file)}


@contextmanager
def reviewing(folder):
    """The real command, started in another folder than `grade` was. Yields its address and its process."""
    command = [command_path("grade-kit"), "review", folder / "reports", "--no-browser", "--jobs", "1"]
    with subprocess.Popen(command, cwd=folder.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1], server
        finally:
            server.terminate()
