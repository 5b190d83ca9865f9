"""Results that use every field, to render without grading anything."""

from dataclasses import replace

from grader.languages.explain import explained
from grader.plan import Plan
from grader.result import (
    Cause,
    CheckResult,
    Difference,
    Finding,
    Identity,
    Location,
    Mark,
    Override,
    Picture,
    Piece,
    ProgramError,
    Proof,
    Provenance,
    Result,
)

SOURCE = """\
public class Cave {
    public static void main(String[] args) {
        int[] steps = new int[4];
        String move = "L"; /* a comment
        over two lines */
        if (move == "L") steps[4]++;
    }
}
"""
WALK = Proof(
    (
        Piece("output", "Welcome!\nDistance: 5\nDirection: "),
        Piece("typed", "L"),
        Piece("gap", "3 moves"),
        Piece("output", "Direction: "),
        Piece("typed", "L"),
        Piece("output", "You lost!\n"),
    ),
    Plan(inputs=("L",) * 5, draws=(0.75, 0.85)),
    "The chest was at (2, 3).",
)
CAVE = Picture(
    "The cave",
    (-6, 6),
    (-6, 6),
    area=((-5, -5), (5, 5)),
    marks=(Mark((2, 3), "goal", "chest", "C"), Mark((0, 0), "start", "start", "S")),
    path=tuple((-x, 0) for x in range(6)),
    wrong_step=5,
)
HEAT = Picture(
    "Where the chest lands",
    (-6, 6),
    (-6, 6),
    area=((-4, -4), (4, 4)),
    heat=tuple((x, y, 1 + (x * y) % 7) for x in range(-4, 6) for y in range(-4, 5)),
)
MAZE = Picture(
    "The maze",
    (0, 3),
    (0, 2),
    y_up=False,
    marks=(
        *(Mark((x, y), "wall", "wall", "+") for x in range(4) for y in (0, 2)),
        Mark((3, 1), "goal", "exit", "E"),
    ),
    path=((0, 1), (1, 1), (1, 0)),
    wrong_step=2,
    frames=("++++\nX  E\n++++\nMove 0", "++++\n X E\n++++\nMove 1", "+X++\n   E\n++++\nMove 2"),
)
EDGE = Finding(
    "edge-early",
    "The game ends one step too early",
    "You walked to (-5, 0), which is inside the cave.",
    "Which values does your test treat as outside?",
    ("lose",),
    True,
    WALK,
    picture=CAVE,
    cause=Cause(
        "string-identity",
        "Strings are compared with ==",
        "See line 6.",
        "How is text compared?",
        Location("Cave.java", 6),
    ),
)
WORDING = Finding(
    "wording",
    "The wording differs",
    "A line differs.",
    "Compare.",
    ("sample",),
    True,
    WALK,
    Difference("Treasure found!", "Treasure Found!"),
    HEAT,
)
CRASH = Finding(
    "crash",
    "The program crashes",
    "It stopped.",
    "Look at the line.",
    ("runs",),
    True,
    WALK,
    picture=MAZE,
    errors=(
        ProgramError(
            "run",
            "java.lang.ArrayIndexOutOfBoundsException",
            "Index 4 out of bounds for length 4",
            (Location("Cave.java", 6), Location("Cave.java", 2)),
        ),
    ),
    location=Location("Cave.java", 6),
)
CRASH = replace(CRASH, errors=explained("java", CRASH.errors, {}))
FAILING = Result(
    "ada",
    "treasure-hunt",
    "java",
    "graded",
    7.5,
    10,
    "Treasure Hunt",
    checks=(
        CheckResult("runs", "Runs without crashing", False, 0, 1),
        CheckResult("sample", "The sample run", False, 0.5, 1),
        CheckResult("distance", "The distance is right", True, 7, 7),
        CheckResult("lose", "Leaving the cave loses", False, 0, 1),
        CheckResult("smart", "The smart robot", False, 0, 1, bonus=True, exercised=False),
    ),
    findings=(EDGE, WORDING, CRASH),
    notes=("Lower-case moves are not understood.",),
    entry="Cave.java",
    sources={"Cave.java": SOURCE},
    provenance=Provenance("0.1.0", "Java 17.0.9", 2024, "a" * 64, "b" * 64, "landlock", "check-mine --seed 2024"),
    identity=Identity("Ada Example", {"id": "4021"}, "2026-03-01 09:00", late=True),
)
PERFECT = Result(
    "bo",
    "treasure-hunt",
    "python",
    "graded",
    10,
    10,
    "Treasure Hunt",
    checks=tuple(
        check if check.bonus else replace(check, passed=True, score=check.max_score) for check in FAILING.checks
    ),
    entry="cave.py",
    sources={"cave.py": "print('hello')\n"},
)
MISSING = Result("cy", "treasure-hunt", None, "missing", None, 10, "Treasure Hunt", "Only a PDF was handed in.")
NOT_GRADED = Result("di", "treasure-hunt", "java", "not-graded", None, 10, "Treasure Hunt", "No JDK was found.")
OVERRIDDEN = replace(
    FAILING,
    student="ed",
    identity=Identity(),
    review=("Two files could be the answer.",),
    override=Override(8.5, {"lose": 1}, "The handout was unclear."),
)
CLASS = [FAILING, PERFECT, MISSING, NOT_GRADED, OVERRIDDEN]


def saying(text):
    """A result with `text` wherever a student's or a download's words can end up."""
    where = Location(text, 1, 2)
    finding = Finding(
        "crash",
        text,
        text,
        text,
        ("runs",),
        True,
        Proof((Piece("output", text), Piece("typed", text), Piece("gap", text)), Plan(), text),
        Difference("Treasure found!", text),
        replace(MAZE, title=text, frames=(text,) * 3, marks=(Mark((0, 0), "goal", text, "<"),)),
        (
            ProgramError("run", text, text, (where, where)),
            ProgramError(
                "compile",
                "compiler.err.cant.resolve",
                f"cannot find symbol\nsymbol: variable {text}",
                (where,),
            ),
        ),
        where,
        Cause("string-identity", text, text, text, where),
    )
    finding = replace(finding, errors=explained("java", finding.errors, {text: text}))
    return replace(
        FAILING,
        student=text,
        message=text,
        findings=(finding,),
        notes=(text,),
        review=(text,),
        entry=text,
        sources={text: text, "a.java": text, "a.py": text},
        identity=Identity(text, {text: text}, text, True),
        provenance=Provenance(command=text),
        override=Override(1, {}, text),
    )
