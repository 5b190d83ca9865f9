"""What one short Python game costs: a guessing game that reads seven lines."""

import resource
import time
from collections.abc import Callable

from grader.grading.exercise import load_exercise
from grader.grading.single import open_program
from grader.plan import Plan
from grader.play.program import Program
from grader.submission import Submission

_GAMES = 3000
_SOURCE = """\
import random
secret = random.randint(1, int(input("Level: ")))
while (guess := int(input("Guess: "))) != secret:
    print("Too small!" if guess < secret else "Too large!")
print("Just right!")
"""
WAYS: dict[str, Callable[[Program], object]] = {
    "typed ahead": lambda program: program.play_all([Plan(tuple("6123456"), draws=(0.99,))] * _GAMES),
    "typed by `reply`": lambda program: [
        program.play(Plan(draws=(0.99,)), lambda game: str(len(game.reads) or 6)) for _ in range(_GAMES)
    ],
}


def microseconds(way: str) -> tuple[float, float]:
    """Of CPU for one game, in the grader and in the host."""
    exercise = load_exercise("treasure-hunt")
    before = _clocks()
    with open_program(Submission("student", {"game.py": _SOURCE}), exercise) as program:
        WAYS[way](program)
    grader, host = ((end - start) / _GAMES * 1e6 for start, end in zip(before, _clocks(), strict=True))
    return grader, host


def _clocks() -> tuple[float, float]:
    return time.process_time(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
