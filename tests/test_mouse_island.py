"""Mouse Island's referee against labelled programs, slips in the model answer, and variants of the spec."""

import json

import pytest
import yaml

from grader.errors import UserError
from grader.grading.exercise import load_exercise
from tests.support import ROOT, assert_label, exercise, grade_folder, grade_text, program_of, replaced

PROGRAMS = ROOT / "tests" / "programs" / "mouse-island"
LABELS = yaml.safe_load(PROGRAMS.with_suffix(".yaml").read_text(encoding="utf-8"))
MODEL = (ROOT / "reference" / "mouse-island" / "python" / "mouse_island.py").read_text(encoding="utf-8")
DEMO_CLASS = {
    "mouse-correct": (10, set()),
    "mouse-corner-missing": (8.5, {"bridge-missing"}),
    "mouse-last-step-stuck": (9, {"wrong-ending"}),
    "mouse-never-goes-down": (9, {"direction-missing"}),
}

ASK = "    max_steps = ask_max_steps()"
DRAW = "random.randint(0, 3)"
BRIDGE = "(left_or_right and top_or_bottom) or (left_or_right and y == 0) or (top_or_bottom and x == 0)"
WATER = "abs(x) > EDGE or abs(y) > EDGE"
LIMIT = "steps < max_steps and "
STUCK = '    else:\n        print(f"The mouse is stuck'
SHOW = "{steps}: {letter} [{x},{y}]"
STEP = """[{x},{y}]")\n"""
START = "    x = 0\n"
RUN = '"__main__":\n    main()'
# What to replace in the model answer, with what, every check that it costs, and every finding.
SLIPS = {
    "down goes up": ("y -= 1", "y += 1", "steps", "move-wrong"),
    "double step": ("x -= 1", "x -= 2", "sample steps", "move-wrong"),
    "wrong letter": ('"D"', '"U"', "steps", "move-wrong"),
    "y shown first": ("[{x},{y}]", "[{y},{x}]", "sample steps", "move-wrong"),
    "x shown twice": ("[{x},{y}]", "[{x},{x}]", "sample steps", "move-wrong"),
    "counts from a corner": ("[{x},{y}]", "[{x + 7},{y + 7}]", "sample steps", "move-wrong"),
    "numbered from 0": ("Step {steps}", "Step {steps - 1}", "sample steps", "count-off-by-one"),
    "always step 1": ("Step {steps}", "Step 1", "sample steps", "count-wrong"),
    "closes with N": ("bridge after {steps}", "bridge after {max_steps}", "sample steps", "count-wrong"),
    "never right": (DRAW, "random.randint(1, 3)", "random", "direction-missing"),
    "always right": (DRAW, "int(random.random()) * 4", "sample random water", "not-random direction-missing"),
    "one value too many": (DRAW, "random.randint(0, 4)", "random", "uneven-draw"),
    "a die": (DRAW, "random.randint(1, 6) % 4", "random", "uneven-draw"),
    "just too uneven": (DRAW, "random.choices(range(4), [31, 23, 23, 23])[0]", "random", "uneven-draw"),
    "seeded": ("    steps = 0", "    steps = 0\n    random.seed(7)", "random", "not-random"),
    "seeded with the step": (DRAW, "random.Random(steps).randint(0, 3)", "random", "not-random"),
    "every other step": (DRAW, f"direction if steps % 2 else {DRAW}", "random", "not-random"),
    "never turns back": (
        DRAW,
        "random.choice([way for way in range(4) if not steps or way != direction ^ 1])",
        "random",
        "not-random",
    ),
    "no corners": (BRIDGE, BRIDGE.partition(" or ")[2], "bridges", "bridge-missing"),
    "whole shore": (BRIDGE, "left_or_right or top_or_bottom", "sample bridges water", "bridge-anywhere"),
    "one inland bridge": (BRIDGE, f"{BRIDGE} or (x, y) == (-5, 6)", "bridges", "false-escape"),
    "shore is water": (WATER, WATER.replace(">", ">="), "sample water", "edge-early"),
    "one shore is water": (WATER, f"{WATER} or y == -EDGE", "water", "edge-early"),
    "water by distance": (WATER, "abs(x) + abs(y) > 9", "sample water", "edge-late edge-early false-fall"),
    "one side late": (WATER, "x > EDGE or x < -EDGE - 1 or abs(y) > EDGE", "water", "edge-late"),
    "no abs": (WATER, "x > EDGE or y > EDGE", "water", "edge-unguarded"),
    "and for or": (WATER, WATER.replace(" or ", " and "), "sample water", "edge-unguarded"),
    "swims on": (" and not is_water(x, y)", "", "sample water", "keeps-playing"),
    "one step more": (LIMIT, "steps <= max_steps and ", "sample limit", "limit-off-by-one"),
    "always one step": (LIMIT, "steps < max(max_steps, 1) and ", "limit", "limit-off-by-one"),
    "asks again for 0": ("answer.isdecimal()", "answer.isdecimal() and int(answer)", "limit", "limit-refused"),
    "no limit": (LIMIT, "", "sample limit", "keeps-playing"),
    "at most 200": (LIMIT, "steps < min(max_steps, 200) and ", "limit", "stops-early"),
    "at most 1000": (LIMIT, "steps < min(max_steps, 1000) and ", "limit", "stops-early"),
    "a list of 500": ("        steps += 1\n", "        steps += ([1] * 500)[steps]\n", "runs", "crash"),
    "seeded by the clock on each step": (
        DRAW,
        'random.Random(int(__import__("time").time())).randint(0, 3)',
        "sample random water",
        "not-random",
    ),
    "always also stuck": (STUCK, STUCK.replace("else", "if True"), "sample bridges water", "wrong-ending"),
    "also stuck on step N": (STUCK, STUCK.replace("else", "if steps == max_steps"), "limit", "wrong-ending"),
    "never says stuck": (STUCK, STUCK.replace("else", "elif False"), "sample limit", "ending-missing"),
    "only the numbers": (SHOW, "{steps}", "sample steps random bridges water", "steps-not-shown"),
    "round brackets": (SHOW, "{steps}: {letter} ({x},{y})", "sample", "wording"),
    "no line ends": ('[{x},{y}]")', '[{x},{y}]", end=" ")', "sample", "wording"),
}
HARMLESS = {
    "a menu that takes a 3": [
        (ASK, f'    if input("1) Play  2) Quit  3) Credits: ") == "3":\n        print("Me")\n{ASK}')
    ],
    "a number before N": [(ASK, f'    float(input("How many seconds between steps? "))\n{ASK}')],
    "a choice that it insists on": [(START, f'    while input("slow or fast? ") != "fast":\n        pass\n{START}')],
    "Enter for each step": [("        steps += 1\n", "        steps += 1\n        input()\n")],
    "another game in Spanish": [(RUN, f'{RUN}\n    while input("¿Otra vez? (s/n) ") != "n":\n        main()')],
    "reads to the end of the input": [
        ('input("Maximum', '(print(end="Maximum'),
        ('steps: ").strip()', 'steps: ") or __import__("sys").stdin.read()).strip()'),
    ],
    "overwrites a word": [("        steps += 1\n", '        steps += 1\n        print("thinking", end="\\r")\n')],
    "a list that is long enough": [("        steps += 1\n", "        steps += ([1] * 10_000)[steps]\n")],
}
ENDINGS = ("escaped over a bridge after", "fell into the water after", "is stuck on the island after")
OWN_ENDINGS = {
    "Spanish": ("cruzó tras", "se ahogó tras", "sigue allí tras"),
    "misleading": ("found a bridge after", "met the sharks after", "never found a bridge, and fell asleep after"),
}
JAVA = (ROOT / "reference" / "mouse-island" / "java" / "MouseIsland.java").read_text(encoding="utf-8")
JAVA_BRIDGE = "return (leftOrRight && topOrBottom) ||"
JAVA_SLIPS = {
    "a built string is never a bridge": (
        {JAVA_BRIDGE: 'String at = Math.abs(x) + "," + Math.abs(y); return at == "7,7" ||'},
        {"bridge-missing", "string-identity"},
    ),
    "a case runs on in the test for a bridge": (
        {
            JAVA_BRIDGE: f"switch (x) {{ case 0: leftOrRight = true; default: }} {JAVA_BRIDGE}",
            "&& !isB": "&& (steps == 0 || !isB",
            "(x, y) && !isW": "(x, y)) && !isW",
        },
        {"switch-fallthrough"},
    ),
    "== on literals works": (
        {"y--;": 'String[] all = {letter, x > 0 ? "a" : "b"}; y += all[0] == "D" ? 1 : 0;'},
        {"move-wrong"},
    ),
}


def grade(folder, **options):
    return grade_folder(folder, "mouse-island", **options)


def changed(*pairs):
    source = MODEL
    for old, new in pairs:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def grade_slip(name, **options):
    return grade_text(changed(SLIPS[name][:2]), "python", "mouse-island", **options)


def named(result):
    return {diagnosis.id for diagnosis in result.diagnoses}


def lost(result):
    assert result.status == "graded", result.message
    return {check.id for check in result.checks if not check.passed}


def variant(folder, **changes):
    path = folder / "variant.yaml"
    path.write_text(json.dumps({"format": 1, "name": "variant", "extends": "mouse-island", **changes}), "utf-8")
    return path


def test_every_program_has_a_label():
    assert {folder.name for folder in PROGRAMS.iterdir()} == LABELS.keys()


@pytest.mark.parametrize("name", LABELS)
def test_grade_agrees_with_label(name):
    label = LABELS[name]
    result = grade(PROGRAMS / name)
    assert_label(result, label)
    assert named(result) <= {label.get("diagnosis"), *label.get("also", ())}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_costs_its_own_checks_and_no_others(name):
    result = grade_slip(name)
    checks, findings = SLIPS[name][2:]
    assert lost(result) == set(checks.split())
    assert {finding.id for finding in result.findings} == set(findings.split())
    assert all(finding.proof and "{" not in finding.message for finding in result.findings)


@pytest.mark.parametrize("name", HARMLESS)
def test_what_the_assignment_allows_costs_nothing(name):
    assert lost(grade_text(changed(*HARMLESS[name]), "python", "mouse-island")) == set()


@pytest.mark.parametrize(
    ("words", "slip"), [("Spanish", "whole shore"), ("Spanish", "no corners"), ("misleading", "shore is water")]
)
def test_endings_in_a_programs_own_words_are_judged_alike(words, slip):
    checks, finding = SLIPS[slip][2:]
    result = grade_text(
        changed(SLIPS[slip][:2], *zip(ENDINGS, OWN_ENDINGS[words], strict=True)), "python", "mouse-island"
    )
    assert (lost(result), named(result)) == ({"sample", *checks.split()}, {finding, "wording"})


@pytest.mark.parametrize("name", JAVA_SLIPS)
def test_the_code_is_blamed_only_where_it_is_the_cause(name):
    edits, diagnoses = JAVA_SLIPS[name]
    assert named(grade_text({"MouseIsland.java": replaced(JAVA, edits)}, "java", "mouse-island")) == diagnoses


def test_a_program_that_only_prints_earns_no_sample_and_is_listed_for_review():
    source = changed((DRAW, "steps % 2"))
    result = grade_text(source, "python", "mouse-island")
    assert lost(result) == {"sample", "random", "bridges", "water"}
    assert "fixed text" in result.review[0]


def test_a_question_that_cannot_be_answered_is_no_zero():
    source = changed((ASK, f'    while input("Password: ") != "cheese":\n        pass\n{ASK}'))
    result = grade_text(source, "python", "mouse-island")
    assert (result.status, '"Password:"' in result.message) == ("not-graded", True)


def test_a_wrong_start_is_named():
    (finding,) = grade_text(changed((START, "    x = 1\n")), "python", "mouse-island").findings
    assert "start from [1,0]" in finding.message


def test_a_long_turn_is_read_to_its_end():
    result = grade_text(changed((STEP, f'{STEP}        print(("~" * 40 + "\\n") * 135)\n')), "python", "mouse-island")
    assert (result.score, named(result)) == (9, {"extra-output"})


def test_a_prompt_after_each_step_is_only_extra_output():
    result = grade_text(changed((STEP, f'{STEP}        input("Press Enter.")\n')), "python", "mouse-island")
    assert (result.score, [finding.id for finding in result.findings]) == (9, ["extra-output"])


@pytest.mark.parametrize("language", ["java", "python"])
def test_reference_gets_full_marks_and_no_notes(language):
    result = grade(ROOT / "reference" / "mouse-island" / language)
    assert (result.score, result.findings, result.notes) == (10, (), ())


@pytest.mark.parametrize("language", ["java", "python"])
def test_starter_runs_and_scores_nothing(language):
    result = grade(ROOT / "student_template" / "mouse-island" / language)
    assert (result.status, result.score) == ("graded", 0)
    assert [finding.id for finding in result.findings] == ["not-started"]


@pytest.mark.parametrize("student", DEMO_CLASS)
def test_demo_class_shows_the_mistakes_that_its_folders_name(student):
    result = grade(ROOT / "examples" / "submissions" / student)
    assert (result.score, named(result)) == DEMO_CLASS[student]


def test_fairness_is_measured_alike_under_every_seed():
    assert len({grade_slip("a die", seed=seed).findings[0].message for seed in range(4)}) == 1


@pytest.mark.parametrize("weights", [(30, 30, 20, 20), (20, 20, 30, 30), (30, 20, 25, 25), (26, 24, 29, 21)])
def test_shares_at_the_very_edge_of_the_rule_are_fair(weights):
    source = changed((DRAW, f"random.choices(range(4), {weights})[0]"))
    assert grade_text(source, "python", "mouse-island").score == 10


def test_a_finding_shows_the_walk_up_to_the_wrong_step():
    (finding,) = grade_slip("one shore is water").findings
    path = finding.picture.path
    assert (path[0], path[finding.picture.wrong_step][1]) == ((0, 0), -7)
    assert sum(mark.kind == "goal" for mark in finding.picture.marks) == 8
    assert f"[{path[-1][0]},-7]" in finding.message
    assert finding.proof.pieces[-1].text.rstrip().endswith(f"fell into the water after {len(path) - 1} steps.")


def test_a_proof_of_a_walk_that_goes_on_ends_with_a_whole_line():
    (finding,) = grade_slip("no corners").findings
    assert finding.proof.pieces[-1].text.rstrip().endswith("]")


def test_a_crash_on_a_word_for_n_is_only_noted():
    result = grade(ROOT / "examples" / "submissions" / "mouse-correct")
    assert result.score == 10
    assert "crashes when a word" in result.notes[0]


def test_a_walk_can_be_arranged():
    mouse = exercise("mouse-island")
    with program_of(MODEL, "python", "mouse-island") as program:
        plan = mouse.hook("arrange")(program, mouse.spec, {"walk": "ddlu"})
        assert "Step 4: U [-1,-1]" in program.play(plan, lambda game: "4").output
        with pytest.raises(UserError, match="R, L, U and D"):
            mouse.hook("arrange")(program, mouse.spec, {"walk": "north"})


@pytest.mark.parametrize(
    ("changes", "edits"),
    [
        ({"settings": {"edge": 4}}, [("EDGE = 7", "EDGE = 4")]),
        ({"settings": {"edge": 20}}, [("EDGE = 7", "EDGE = 20")]),
        ({"settings": {"shore_is_land": False}}, [SLIPS["shore is water"][:2]]),
        ({"settings": {"bridges": [[1, 1], [-1, -1]]}}, [(BRIDGE, "left_or_right and x == y")]),
        (
            {"replace": {"fell into the water": "melted in the lava", "Step": "Hop", "R": "E"}},
            [("fell into the water after", "melted in the lava after"), ("Step {", "Hop {"), ('"R"', '"E"')],
        ),
    ],
)
def test_a_variant_wants_its_own_answer(tmp_path, changes, edits):
    spec = variant(tmp_path, **changes)
    assert grade_text(changed(*edits), "python", spec).score == 10
    assert grade_text(MODEL, "python", spec).score < 10


def test_samples_are_retold_for_a_smaller_island(tmp_path):
    _, escape, fall = load_exercise(variant(tmp_path, settings={"edge": 5})).spec.scenarios
    assert escape.transcript.endswith("Step 5: R [5,0]\nThe mouse escaped over a bridge after 5 steps.\n")
    assert fall.transcript.endswith("Step 7: R [6,1]\nThe mouse fell into the water after 7 steps.\n")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"edge": 1}, "`edge` is `1`.*from 4 to 20"),
        ({"bridges": [[0, 7]]}, "units of `edge`"),
        ({"bridges": [[1, 1]], "shore_is_land": False}, "No bridge can be reached"),
        ({"least_share": 25}, "`least_share` is `25`.*from 1 to 23"),
        ({"up_words": []}, "`up_words` needs"),
    ],
)
def test_an_unplayable_variant_is_refused(tmp_path, settings, cause):
    with pytest.raises(UserError, match=cause):
        load_exercise(variant(tmp_path, settings=settings))
