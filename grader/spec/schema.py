"""Every key of a spec. The loader reads by this table, and the published JSON Schema is written from it."""

import json

from grader import resources
from grader.result import KINDS
from grader.spec.shapes import Anything, Choice, Flag, Lines, ListOf, MapOf, Name, Number, Record, Shape, Text

FORMAT = 1
SCHEMA_FILE = resources.SPECS / "playgrade.schema.json"

_STEP = Record(
    {
        "type": Text("A line to type. `{name}` stands for a given or captured value."),
        "says": Text("Words that must come next, in any case or punctuation. A new `{name}` captures a value."),
        "never": Text("Words that must not appear between the typed lines before and after this step."),
        "line": Text("A whole line that must come next, character for character."),
        "regex": Text("A regular expression that must match next. `(?P<name>...)` captures a value."),
        "number": Text("A number that must come next, within the `tolerance`."),
        "call": Text("A function of the student's that must be called at this point."),
        "with": ListOf(Anything(), "The arguments of that call."),
        "returns": Anything("The result of that call."),
        "ends": Flag("Whether the game must be over here, or must go on."),
    }
)

SCENARIO_KEYS: dict[str, Shape] = {
    "given": MapOf(Anything(), "What the random draws should produce, such as `secret: 42`."),
    "inputs": ListOf(Text(), "The lines to type, for a game with no transcript."),
    "transcript": Lines("The whole game as the screen shows it, with typed text between « and »."),
    "steps": ListOf(_STEP, "The game as lines to type and things to look for, in order."),
    "draws": ListOf(Number(0, 1), "The reference's raw draws, as `grade-kit record` writes them."),
    "match": Choice(("sample", "exact", "loose", "numbers"), "How closely a transcript must be followed."),
    "tolerance": Number(0, 10**9, "How far a number may be from the expected one."),
}

_AGREE = Record(
    {
        "inputs": ListOf(Text(), "The lines to choose from at random. `1..9` is any of those numbers."),
        "first": ListOf(Text(), "Lines that start each game, in order, written as in `inputs`."),
        "games": Number(1, 200, "How many games to record.", whole=True),
        "turns": Number(0, 1000, "The most lines to choose in one game.", whole=True),
    },
    "Games of random input in which the program must agree with the reference.",
)

_CALL = Record(
    {
        "call": Text("The function's name, spelt likeThis or like_this."),
        "with": ListOf(Anything(), "Its arguments."),
        "inputs": ListOf(Text(), "The lines to type while it runs."),
        "returns": Anything("Its result. `1..6` is any of those whole numbers."),
        "raises": Text("The exception that it must raise. `any` stands for every one."),
        "scored": Flag("False if a miss is only noted."),
    },
    required=("call",),
)

_CHANCE = Record(
    {
        "between": ListOf(Number(-(10**9), 10**9, whole=True), "Its lowest and highest whole number."),
        "one_of": ListOf(Text(), "The words that it can be."),
        "shown": Text("Words with which the program tells the value, which stands there as `{name}`."),
    }
)

_CHECK = Record(
    {
        "id": Name("The check's name in results. In a variant, an inherited id changes that check."),
        "title": Text("The check's name for people."),
        "points": Number(0, 10_000, "What the check is worth. With 0 it is reported and costs nothing."),
        "rule": Text("What must hold, as the handout states it. `{name}` stands for a setting."),
        "bonus": Flag("Whether its points come on top of the maximum."),
        "by_hand": Flag("Whether a person gives its points. The work has no final score until then."),
        "hidden": Flag("Whether its games are kept out of all that students receive."),
        "required": Flag("Whether the work scores 0 without it."),
        "source": Record(
            {
                "uses": ListOf(Text(), "Constructs, and called or imported names, that the program must have."),
                "avoids": ListOf(Text(), "Those that it must not have."),
            },
            "A rule about the program's source.",
        ),
        **SCENARIO_KEYS,
        "scenarios": ListOf(Record(SCENARIO_KEYS), "The check's games, when it has more than one."),
        "varies": Text("A name under `random` that must take all of its values, and no others."),
        "agree": _AGREE,
        "calls": ListOf(_CALL, "Direct calls of the student's functions."),
        "hint": Text("A nudge for a student who fails this check, when it is judged from YAML."),
    },
    required=("id",),
)

_FINDING = Record(
    {
        "title": Text("The mistake in a few words."),
        "message": Text("What went wrong. `{name}` stands for a setting or a value from the referee."),
        "hint": Text("A nudge that does not give the solution away."),
        "diagnosis": Flag("False when the finding tells only a symptom, and not the mistake."),
        "kind": Choice(KINDS, "The kind of mistake."),
    }
)

_LIMITS: dict[str, Shape] = {
    "loops": Number(1000, 10**10, "Turns of the program's loops between two reads or pauses.", whole=True),
    "cpu_seconds": Number(0.1, 600, "Processor time."),
    "output_kb": Number(1, 262_144, "Printed text.", whole=True),
    "draws": Number(1, 10**9, "Random draws.", whole=True),
    "memory_mb": Number(32, 16_384, "Memory.", whole=True),
    "threads": Number(1, 1024, "Threads.", whole=True),
    "file_mb": Number(1, 1024, "All that a game writes to files.", whole=True),
    "wall_seconds": Number(1, 3600, "Time on the clock, after which the work is not graded."),
    "total_seconds": Number(1, 86_400, "The same for a whole submission: building it, and all of its games."),
}

SPEC = Record(
    {
        "format": Number(1, FORMAT, "The version of the spec format.", whole=True),
        "name": Name("The exercise's name in commands and results."),
        "title": Text("The exercise's name for people."),
        "extends": Text("The built-in exercise or the spec file that this one is a variant of."),
        "replace": MapOf(Text(), "Inherited wording, each with the words that take its place."),
        "referee": Text("A Python file beside the spec, or a built-in exercise whose referee to use."),
        "solution": Text("The program, or its folder, from which the rules and the rubric are learnt."),
        "explored": Text("The solution's recorded games, which stand in for it in a copy for students."),
        "out_of": Number(0.5, 10_000, "What all checks are worth, in a spec with a solution."),
        "args": ListOf(Text(), "The command lines to try on the solution. `1..9` is any of those numbers."),
        "inputs": ListOf(Text(), "Lines to try typing, besides those that the grader thinks of."),
        "allow": MapOf(Anything(), "Rulings on ways in which a program may differ from the solution."),
        "data": ListOf(Text(), "Files, or folders of them, that lie in the working folder of every game."),
        "unchecked_points": Number(0, 10**6, "In a copy for students, the points of the hidden checks."),
        "recognise": Record(
            {
                "names": ListOf(Text(), "Parts of a solution's file name."),
                "words": ListOf(Text(), "Text that a solution is likely to hold."),
            },
            "How to tell this exercise from a student's other files.",
        ),
        "settings": MapOf(Anything(), "Values for the referee, the rules, the findings and the handout."),
        "random": MapOf(_CHANCE, "What the game draws at random, by name, in the order of drawing."),
        "spellings": MapOf(Text(), "Other accepted spellings, each with the one that the transcripts use."),
        "watch": ListOf(Text(), "Names of the student's functions whose calls are recorded."),
        "limits": Record(_LIMITS, "What one game may use."),
        "checks": ListOf(_CHECK, "The rubric, in the order in which it is shown."),
        "findings": MapOf(_FINDING, "The words for each mistake, in the order in which to fix them."),
    }
)


def schema_text() -> str:
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "playgrade spec",
        **SPEC.schema(),
    }
    return json.dumps(schema, ensure_ascii=False, indent=2) + "\n"
