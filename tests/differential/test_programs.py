"""The labelled programs show the same screen, and end in the same way, on a real terminal and in the grader.

A real runtime's draws cannot be steered, so both sides get the same copy, in which the usual generators are seeded.
"""

import re
from dataclasses import replace

import pytest

from grader.errors import NotGraded
from grader.intake import read_one
from grader.plan import Plan
from grader.play.program import DoesNotCompile
from tests.differential.compare import paired
from tests.differential.conftest import seeded_part
from tests.support import ROOT

PROGRAMS = ROOT / "tests/programs"
INPUTS = {"treasure-hunt": ("R", "U", *"LLLLLLL", "n"), "mouse-island": ("12", "n"), "maze-robot": ("D", "1", "")}
OTHER_INPUTS = ("50", "25", "r", "h", "n")
SHOWN = 700
"""A few frames of a maze, each of which takes a real second."""
SEEDINGS = {
    ".py": {r"\A": "__import__('random').seed(7)\n", r"\bRandom\(\)": "Random(__import__('random').random())"},
    ".java": {
        r"\bMath\.random\(\)": "Seeded.DICE.nextDouble()",
        r"\b(?:java\.util\.concurrent\.)?ThreadLocalRandom\.current\(\)": "Seeded.DICE",
        r"(?<=Random\()(?=\))": "Seeded.DICE.nextLong()",
    },
}
SEEDED = "\nclass Seeded { static final java.util.Random DICE = new java.util.Random(7); }\n"
TERMINAL_COMMAND = re.compile(r"""["'](?:cls|clear|pause)\b""")


def names(suffix):
    found = (path.relative_to(PROGRAMS).parts for path in PROGRAMS.rglob(f"*{suffix}"))
    return {"/".join(parts[: 3 if parts[0] == "examples" else 2]) for parts in found}


def seeded(sources):
    copies = dict(sources)
    for path in sources:
        for pattern, replacement in SEEDINGS[path[path.rindex(".") :]].items():
            copies[path] = re.sub(pattern, replacement, copies[path])
    if user := next((path for path, text in copies.items() if "Seeded." in text), None):
        copies[user] += SEEDED
    return copies


def start_of(seen):
    """A game that is cut is cut at another byte on a terminal."""
    text = "«»".join(seen.turns)
    return text[: SHOWN // 2] if seen.end == "cut" or len(text) > SHOWN // 2 else seen


@pytest.mark.parametrize("name", seeded_part(names(".py") - names(".java"), 10) + seeded_part(names(".java"), 2))
def test_a_program_does_the_same_on_a_terminal(name):
    submission = read_one(PROGRAMS / name)
    if any(map(TERMINAL_COMMAND.search, submission.sources.values())):
        pytest.skip("`cls` and its like do nothing in the grader, by rule")
    plan = Plan(INPUTS.get(name.partition("/")[0], OTHER_INPUTS), keep_seeds=True, cut_after=SHOWN)
    try:
        with paired(None, seeded(submission.sources), submission.data) as pair:
            games = [pair.in_grader(replace(plan, seed=seed)) for seed in range(8)]
            if len(set(games)) > 1 or games[0].end in ("hung", "not graded"):
                pytest.skip("its draws cannot be seeded, or it has no end to compare")
            assert start_of(games[0]) == start_of(pair.on_terminal(plan))
    except (DoesNotCompile, NotGraded):
        pytest.skip("it cannot be run")
