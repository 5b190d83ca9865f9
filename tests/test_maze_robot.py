"""The Maze Robot referee, on real programs."""

import random
from dataclasses import replace

import pytest
import yaml

from grader.api import Draw, game_of, named_answers
from grader.errors import UserError
from grader.exercises.maze_robot.cleverness import Tally
from grader.exercises.maze_robot.maze import Maze
from grader.exercises.maze_robot.menu import Robot, robot_for
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Frame, Grid, Walk
from grader.kit.template import starter_files
from tests.support import ROOT, assert_label, exercise, grade_folder, grade_text, replaced

NAME = "maze-robot"
PROGRAMS = ROOT / "tests" / "programs" / NAME
LABELS = yaml.safe_load(PROGRAMS.with_suffix(".yaml").read_text(encoding="utf-8"))
EDITS = yaml.safe_load((PROGRAMS.parent / f"{NAME}-edits.yaml").read_text(encoding="utf-8"))
REFERENCE = (ROOT / "reference" / NAME / "python" / "maze_robot.py").read_text(encoding="utf-8")


def edited(edits, source=REFERENCE):
    return replaced(source, edits)


def grade_edit(name, seed=1):
    source = REFERENCE if "bonus" in EDITS[name] else edited({"kind = ask_robot()": "kind = 'D'"})
    return grade_text(edited(EDITS[name]["edits"], source), "python", NAME, seed)


def assert_whole_label(result, label):
    """Any finding but the label's would blame something that the program does not have."""
    assert_label(result, label)
    assert {finding.id for finding in result.findings} == set(label.get("findings", ()))


def variant(folder, settings):
    path = folder / "variant.yaml"
    path.write_text(yaml.safe_dump({"format": 1, "extends": NAME, "settings": settings}), encoding="utf-8")
    return path


@pytest.mark.parametrize("language", ["java", "python"])
def test_reference_earns_everything_and_its_bonus_is_flagged(language):
    result = grade_folder(ROOT / "reference" / NAME / language, NAME)
    assert (result.score, result.max_score, result.findings) == (11, 10, ())
    assert "four cells" in result.review[0]


@pytest.mark.parametrize("language", ["java", "python"])
def test_starter_scores_nothing(language):
    result = grade_folder(ROOT / "student_template" / NAME / language, NAME)
    assert (result.status, result.score, result.diagnoses) == ("graded", 0, ())


@pytest.mark.parametrize("name", LABELS)
def test_program_agrees_with_its_label(name):
    assert_whole_label(grade_folder(PROGRAMS / name, NAME), LABELS[name])


@pytest.mark.parametrize("name", EDITS)
def test_edit_of_the_reference_costs_exactly_its_checks(name):
    assert_whole_label(grade_edit(name), EDITS[name])


def test_program_that_only_prints_pictures_earns_nothing_for_its_walk_and_is_listed():
    frames = [["+" * 10, f"+{' ' * step}X{' ' * (3 - step)}E++++", *["+" * 10] * 8] for step in range(4)]
    source = "".join(f"print(*{frame}, 'Move number {step}', sep='\\n')\n" for step, frame in enumerate(frames))
    result = grade_text(source, "python", NAME)
    assert {"moves", "escape", "random", "method"} <= {check.id for check in result.checks if not check.passed}
    assert "fixed text" in result.review[0]


@pytest.mark.parametrize(
    ("student", "score", "findings"),
    [
        ("maze-smart-robot", 11, []),
        ("maze-leaves-trail", 8, ["robot-trail", "pause-wrong"]),
        ("maze-off-grid", 7, ["off-grid"]),
        ("maze-through-walls", 7.5, ["through-walls", "wording"]),
    ],
)
def test_demo_submission(student, score, findings):
    result = grade_folder(ROOT / "examples" / "submissions" / student, NAME)
    assert (result.score, [finding.id for finding in result.findings]) == (score, findings)


@pytest.mark.parametrize("seed", range(2, 6))
@pytest.mark.parametrize("name", ["one-gap-unguarded", "object-robot-second-exit-ignored"])
def test_rare_mistake_is_found_under_every_seed(name, seed):
    assert_label(grade_folder(PROGRAMS / name, NAME, seed), LABELS[name])


def test_proof_and_picture_show_the_wrong_step():
    (finding,) = grade_edit("walks into walls on its left").findings
    picture = finding.picture
    (x, y), before = picture.path[picture.wrong_step], picture.path[picture.wrong_step - 1]
    assert before == (x + 1, y)
    assert any(mark.cell == (x, y) and mark.kind == "wall" for mark in picture.marks)
    assert f"into the wall on row {y}, column {x}" in finding.message
    assert len(picture.frames) == len(picture.path)
    assert picture.frames[-1].split("\n")[y][x] == "X"
    shown = "".join(piece.text for piece in finding.proof.pieces if piece.kind == "output")
    assert shown.count("Move number") == 2
    assert picture.frames[-2] in shown
    assert picture.frames[-1] in shown


def test_variant_has_its_own_size_symbols_pace_and_wording(tmp_path):
    settings = {"rows": 11, "wall": "#", "exit": "O", "robot": "@", "counter": "Step N of the walk"}
    path = variant(tmp_path, settings | {"pause_ms": 250, "blank_lines": 0})
    source = edited(
        {
            '    "+ ++   + E",': '    "+ ++   + O",\n    "+        +",',
            'ESCAPE = "E"': 'ESCAPE = "O"',
            'WALL = "+"': 'WALL = "#"',
            "list(row)": 'list(row.replace("+", "#"))',
            'ROBOT = "X"': 'ROBOT = "@"',
            "column in range(SIZE)": "column in range(10)",
            "column < SIZE": "column < 10",
            '"Move number", moves': '"Step", moves, "of the walk"',
            "sleep(1)": "sleep(0.25)",
            "range(50)": "range(0)",
        }
    )
    assert grade_text(source, "python", path).score == 11
    lost = {check.id for check in grade_text(REFERENCE, "python", path).checks if not check.passed}
    assert lost == {"display", "counter", "pause", "clear"}
    (starter,) = starter_files(exercise(path).spec, "python").values()
    assert starter.decode().count('    "#') == 11


@pytest.mark.parametrize(
    "settings", [{"rows": 2}, {"robot": "+"}, {"wall": "##"}, {"counter": "Move"}, {"pause_ms": "long"}]
)
def test_unusable_setting_is_named(tmp_path, settings):
    with pytest.raises(UserError, match=f"`{next(iter(settings))}`"):
        exercise(variant(tmp_path, settings))


@pytest.mark.parametrize(
    ("text", "dumb", "smart"),
    [
        ("Dumb or smart robot? (D/S): ", "D", "S"),
        ("Which robot?\n  1) Smart robot\n  2) Dumb robot\nChoice: ", "2", "1"),
        ("Dumb (0) or smart (1)? ", "0", "1"),
        ("Press 1 for a smart robot or 2 for a dumb one", "2", "1"),
        ("For the dumb robot type A, for the smart robot type B: ", "A", "B"),
        ("Smart or dumb? (1/2) ", "2", "1"),
        ("[s]mart or [d]umb robot: ", "d", "s"),
        ("Do you want a smart robot? (y/n) ", "n", "y"),
        ("Use the dumb robot instead of the smart one? [yes/no] ", "yes", "no"),
        ("Type 'random' or 'clever': ", "random", "clever"),
        ("A. Robot without a plan (dumb)\nB. Robot with a memory\n> ", "A", "B"),
        ("Smart robot? 0 = no, 1 = yes: ", "0", "1"),
        ("E = exit, X = robot\nEnter D for dumb or E for the extra credit robot: ", "D", "E"),
    ],
)
def test_menu_is_read(text, dumb, smart):
    rules = Rules(exercise(NAME).spec)
    assert {dumb, smart} <= set(named_answers(text))
    assert (robot_for(dumb, text, rules), robot_for(smart, text, rules)) == (Robot.DUMB, Robot.SMART)


def test_random_walk_along_a_corridor_takes_the_square_of_its_length():
    assert Maze(1, 8, frozenset(), frozenset({(0, 7)})).random_walk[0, 0] == pytest.approx(49)


def test_random_walk_means_solve_their_equations():
    maze = Maze(6, 7, frozenset({(1, 1), (1, 2), (3, 3), (4, 3), (4, 6), (5, 5)}), frozenset({(0, 6), (5, 0)}))
    means = maze.random_walk
    assert (5, 6) not in means
    for place in means.keys() - maze.exits:
        near = maze.neighbours[place]
        assert means[place] == pytest.approx(1 + sum(means[other] for other in near) / len(near))


def simulated_bonus(maze, choose, rng):
    """Whether a robot earns the bonus. `choose` picks among the open neighbours, given the path so far."""
    tally = Tally(0.7)
    game = replace(game_of(""), draws=[Draw(0, 4)])
    frames = {place: Frame(0, 0, Grid(robots=frozenset([place]))) for place in maze.neighbours}
    while True:
        path = [(1, 1)]
        while path[-1] not in maze.exits:
            path.append(choose(rng, maze.neighbours[path[-1]], path))
        tally.add(Walk(game, "", [frames[place] for place in path], maze, stopped=True))
        if (earned := tally.verdict()) is not None:
            return earned


def at_random(rng, ways, path):
    return rng.choice(ways)


def seldom_back(rng, ways, path):
    return rng.choice([way for way in ways if way not in path[-2:-1]] or ways)


def often_back(rng, ways, path):
    return path[-2] if len(path) > 1 and rng.random() < 0.1 else rng.choice(ways)


@pytest.mark.parametrize(("choose", "earns"), [(at_random, False), (often_back, False), (seldom_back, True)])
def test_bonus_does_not_depend_on_luck(choose, earns):
    room = Maze(5, 5, frozenset({(2, 1), (2, 2)}), frozenset({(4, 0)}))
    rng = random.Random(0)
    assert {simulated_bonus(room, choose, rng) for _ in range(15)} == {earns}
