"""Every key of a spec. The loader reads by this table, and the published JSON Schema is written from it."""

from typing import Any

from grader.spec.shapes import Anything, Flag, Lines, ListOf, MapOf, Name, Number, Record, Shape, Text

FORMAT = 1

SCENARIO_KEYS: dict[str, Shape] = {
    "given": MapOf(Anything(), "What the random draws should produce, such as `secret: 42`."),
    "inputs": ListOf(Text(), "The lines to type, for a game with no transcript."),
    "transcript": Lines("The whole game as the screen shows it, with typed text between « and »."),
}

_CHECK = Record(
    {
        "id": Name("The check's name in results. In a variant, an inherited id changes that check."),
        "title": Text("The check's name for people."),
        "points": Number(0, 10_000, "What the check is worth. With 0 it is reported and costs nothing."),
        "rule": Text("What must hold, as the handout states it. `{name}` stands for a setting."),
        "bonus": Flag("Whether its points come on top of the maximum."),
        **SCENARIO_KEYS,
        "scenarios": ListOf(Record(SCENARIO_KEYS), "The check's games, when it has more than one."),
    },
    required=("id",),
)

_FINDING = Record(
    {
        "title": Text("The mistake in a few words."),
        "message": Text("What went wrong. `{name}` stands for a setting or a value from the referee."),
        "hint": Text("A nudge that does not give the solution away."),
        "diagnosis": Flag("False when the finding tells only a symptom, and not the mistake."),
    }
)

_LIMITS: dict[str, Shape] = {
    "loops": Number(1000, 10**10, "Turns of the program's loops between two reads or pauses.", whole=True),
    "cpu_seconds": Number(0.1, 600, "Processor time."),
    "output_kb": Number(1, 262_144, "Printed text.", whole=True),
    "draws": Number(1, 10**9, "Random draws.", whole=True),
    "memory_mb": Number(32, 16_384, "Memory.", whole=True),
    "threads": Number(1, 1024, "Threads.", whole=True),
    "file_mb": Number(1, 1024, "The size of a file that the program writes.", whole=True),
    "wall_seconds": Number(1, 3600, "Time on the clock, after which the work is not graded."),
}

SPEC = Record(
    {
        "format": Number(1, FORMAT, "The version of the spec format.", whole=True),
        "name": Name("The exercise's name in commands and results."),
        "title": Text("The exercise's name for people."),
        "extends": Text("The built-in exercise or the spec file that this one is a variant of."),
        "replace": MapOf(Text(), "Inherited wording, each with the words that take its place."),
        "referee": Text("A Python file beside the spec, or a built-in exercise whose referee to use."),
        "recognise": Record(
            {
                "names": ListOf(Text(), "Parts of a solution's file name."),
                "words": ListOf(Text(), "Text that a solution is likely to hold."),
            },
            "How to tell this exercise from a student's other files.",
        ),
        "settings": MapOf(Anything(), "Values for the referee, the rules, the findings and the handout."),
        "spellings": MapOf(Text(), "Other accepted spellings, each with the one that the transcripts use."),
        "watch": ListOf(Text(), "Names of the student's functions whose calls are recorded."),
        "limits": Record(_LIMITS, "What one game may use."),
        "checks": ListOf(_CHECK, "The rubric, in the order in which it is shown."),
        "findings": MapOf(_FINDING, "The words for each mistake, in the order in which to fix them."),
    }
)


def json_schema() -> dict[str, Any]:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "playgrade spec", **SPEC.schema()}
