"""The three commands, as installed."""

import csv
import shutil
import sys

import pexpect
import pytest

from tests.support import (
    CAVE,
    ROOT,
    command_path,
    folder_with,
    hear_ctrl_c,
    need_jdk,
    records_in,
    results_in,
    run_command,
    status_of,
)

EXERCISES = ["maze-robot", "mouse-island", "treasure-hunt"]
BIG_CAVE = ROOT / "examples/variants/big-cave.yaml"
NO_ABS = CAVE.replace("abs(", "(")
on_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="pexpect has no pty on Windows")


def test_references_get_full_marks_and_starters_none_in_one_mixed_class(tmp_path):
    need_jdk()
    for exercise in EXERCISES:
        for language in ("java", "python"):
            shutil.copytree(
                ROOT / "reference" / exercise / language, tmp_path / "class" / f"answer {exercise} {language}"
            )
            folder = tmp_path / "class" / f"starter {exercise} {language}"
            assert status_of("grade-kit", "start", exercise, folder, "--language", language) == 0
    done = run_command("grade", "class", "--jobs", "1", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    records = records_in(tmp_path / "reports")
    assert len(records) == 12
    for record in records:
        kind, exercise, language = record["student"].split()
        expected = 0 if kind == "starter" else 11 if exercise == "maze-robot" else 10
        assert (record["exercise"], record["language"], record["score"]) == (exercise, language, expected)
    with (tmp_path / "reports/grades.csv").open(encoding="utf-8-sig", newline="") as table:
        assert len(list(csv.DictReader(table))) == 12
    assert len(list((tmp_path / "reports").glob("*.*.html"))) == 12


def test_a_folder_with_several_exercises_gets_a_result_for_each(tmp_path):
    for exercise in EXERCISES:
        shutil.copytree(ROOT / "reference" / exercise / "python", tmp_path / "class/all" / exercise)
    folder_with(tmp_path / "class/all", "print('another lab'", "hello.py")
    folder_with(tmp_path / "class/cave", CAVE)
    folder_with(tmp_path / "class/unknown", "print('hello')", "hw.py")
    assert run_command("grade", "class", cwd=tmp_path).returncode == 0
    assert [(each["student"], each["exercise"], each["score"]) for each in records_in(tmp_path / "reports")] == [
        ("all", "maze-robot", 11),
        ("all", "mouse-island", 10),
        ("all", "treasure-hunt", 10),
        ("cave", "treasure-hunt", 10),
        ("unknown", "treasure-hunt", 0),
    ]


@pytest.mark.parametrize("exercise", ["treasure-hunt", BIG_CAVE])
def test_the_worked_on_file_is_taken_over_an_untouched_starter(tmp_path, exercise):
    need_jdk()
    status_of("grade-kit", "start", exercise, tmp_path / "lab")
    folder = folder_with(tmp_path / "lab", NO_ABS)
    run_command("check-mine", "--out", tmp_path / "out", cwd=folder)
    (record,) = records_in(tmp_path / "out")
    assert record["language"] == "python"
    assert record["score"] > 0
    assert not record["review"]


def test_a_handed_out_spec_is_found_from_deep_inside_src(tmp_path):
    run_command("grade-kit", "start", BIG_CAVE, "--language", "python", cwd=tmp_path)
    package = folder_with(tmp_path / "big-cave/src/main/lab", CAVE)
    run_command("check-mine", "--out", tmp_path / "out", cwd=package)
    assert [record["exercise"] for record in records_in(tmp_path / "out")] == ["big-cave"]


def test_a_folder_in_place_of_a_file_to_write_is_explained(tmp_path):
    done = run_command("check-mine", "--junit", ".", cwd=folder_with(tmp_path, CAVE))
    assert (done.returncode, done.stderr.startswith("check-mine: Cannot write .")) == (2, True)


def test_of_two_possible_answers_the_better_is_taken_and_named(tmp_path):
    folder_with(folder_with(tmp_path / "kim", NO_ABS), CAVE, "treasure_final.py")
    run_command("check-mine", "kim", "--out", "out", cwd=tmp_path)
    (record,) = records_in(tmp_path / "out")
    assert (record["entry"], record["score"]) == ("treasure_final.py", 10)
    assert "treasure_final.py was taken" in record["review"][0]


def test_without_a_jdk_python_is_graded_and_java_is_not(tmp_path):
    folder_with(tmp_path / "class/python", CAVE)
    shutil.copytree(ROOT / "reference/treasure-hunt/java", tmp_path / "class/java")
    assert run_command("grade", "class", "--jdk", tmp_path / "nowhere", cwd=tmp_path).returncode == 3
    results = results_in(tmp_path / "reports")
    assert results["python"]["score"] == 10
    assert (results["java"]["status"], results["java"]["score"]) == ("not-graded", None)
    assert "Install a JDK with:" in results["java"]["message"]
    assert run_command("check-mine", "class/java", "--jdk", "nowhere", "--pass-mark", "0", cwd=tmp_path).returncode == 2
    assert run_command("grade-kit", "doctor", "--jdk", tmp_path / "nowhere").returncode == 1


def test_check_mine_gives_the_result_that_grade_gives(tmp_path):
    folder = folder_with(tmp_path / "class/kim", NO_ABS)
    run_command("grade", "class", cwd=tmp_path)
    mine = run_command("check-mine", "--out", tmp_path / "mine", cwd=folder)
    assert mine.returncode == 1
    for shown in ("Hint:", "«", "expected", "printed"):
        assert shown in mine.stdout
    (own,), graded = records_in(tmp_path / "mine"), results_in(tmp_path / "reports")["kim"]
    for field in ("score", "checks", "findings", "provenance"):
        assert own[field] == graded[field]


def test_check_mine_works_from_src_and_takes_a_pass_mark(tmp_path):
    src = folder_with(tmp_path / "project/src", NO_ABS)
    assert [run_command("check-mine", "--pass-mark", mark, cwd=src).returncode for mark in ("3", "95%")] == [0, 1]


@pytest.mark.parametrize(
    ("command", "named"),
    [
        (["grade", "nowhere"], "nowhere"),
        (["grade", "class", "--exercise", "tresure-hunt"], "treasure-hunt"),
        (["grade", "class", "--exercise", "broken.yaml"], "broken.yaml"),
        (["grade", "class", "--jobs", "0"], "--jobs"),
        (["grade", "class", "--out", "broken.yaml"], "broken.yaml"),
        (["check-mine", "nowhere"], "nowhere"),
        (["check-mine", "empty"], "nothing to check"),
        (["check-mine", "other"], "--exercise"),
        (["check-mine", "class/kim", "--replay", "loose"], "lose"),
        (["check-mine", "class/kim", "--pass-mark", "half"], "75%"),
        (["check-mine", "class/kim", "--play", "--given", "chest=9,9"], "(9, 9)"),
        (["grade-kit", "start", "chess"], "chess"),
    ],
)
def test_a_wrong_call_gets_one_clear_message(tmp_path, monkeypatch, capsys, command, named):
    folder_with(tmp_path / "class/kim", CAVE)
    folder_with(tmp_path / "other", "print('hello')", "hw.py")
    folder_with(tmp_path, "checks: [", "broken.yaml")
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    assert status_of(*command) == 2
    assert named in capsys.readouterr().err


def test_list_and_doctor():
    need_jdk()
    assert [line.split()[0] for line in run_command("grade-kit", "list").stdout.splitlines()] == EXERCISES
    doctor = run_command("grade-kit", "doctor")
    assert doctor.returncode == 0
    assert all(subject in doctor.stdout for subject in ("Java", "Python", "Sandbox"))


def test_replay_shows_the_failing_game_again(tmp_path):
    folder = folder_with(tmp_path / "kim", NO_ABS)
    run_command("check-mine", "--out", tmp_path / "out", cwd=folder)
    finding = next(each for each in records_in(tmp_path / "out")[0]["findings"] if "distance" in each["checks"])
    failing = run_command("check-mine", "--replay", "distance", cwd=folder)
    assert failing.returncode == 1
    assert f"│ {finding['difference']['actual']}" in failing.stdout.partition(finding["title"])[0]
    passing = run_command("check-mine", "--replay", "runs", cwd=folder)
    assert (passing.returncode, "no failing game" in passing.stdout) == (0, True)


def test_the_same_seed_plays_the_same_game(tmp_path):
    folder = folder_with(tmp_path / "kim", CAVE)
    games = [
        run_command("check-mine", "--play", "--seed", seed, cwd=folder, input="U\nR\nR\n").stdout for seed in "1123"
    ]
    assert games[0] == games[1]
    assert len(set(games)) > 1


@on_a_terminal
def test_a_person_plays_with_a_chosen_chest(tmp_path):
    folder = folder_with(tmp_path / "kim", CAVE)
    game = pexpect.spawn(command_path("check-mine"), ["--play", "--given", "chest=-1,2"], cwd=folder, timeout=120)
    for distance, move in ((3, "L"), (2, "U"), (1, "U")):
        game.expect(f"chest: {distance}\r\nEnter direction")
        game.sendline(move)
    game.expect("Treasure found!")
    game.expect(pexpect.EOF)
    assert game.wait() == 0


@on_a_terminal
def test_watch_checks_again_on_save_and_opens_the_page_once(tmp_path, monkeypatch):
    folder = folder_with(tmp_path / "kim", NO_ABS)
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n', encoding="utf-8")
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("NO_COLOR", "1")
    arguments = ["--watch", "--open", "--out", str(tmp_path / "out")]
    watching = pexpect.spawn(command_path("check-mine"), arguments, cwd=folder, timeout=120, preexec_fn=hear_ctrl_c)
    watching.expect("Fix this first")
    watching.expect("Watching for changes")
    folder_with(folder, CAVE)
    watching.expect("10 / 10")
    watching.expect("Watching for changes")
    watching.sendintr()
    watching.expect(pexpect.EOF)
    assert watching.wait() == 0
    (page,) = (tmp_path / "opened").read_text(encoding="utf-8").split()
    assert page.startswith((tmp_path / "out").as_uri())


@on_a_terminal
def test_grade_shows_a_progress_bar_and_a_closing_table(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for student in ("ada", "kim"):
        folder_with(tmp_path / "class" / student, CAVE)
    shown = pexpect.run(f"'{command_path('grade')}' class", cwd=tmp_path, timeout=120).decode()
    assert "Grading" in shown
    assert "2/2" in shown
    assert "2 graded" in shown


def test_a_very_long_number_in_a_spec_does_not_stall_the_check(tmp_path):
    spec = f"extends: treasure-hunt\nreplace:\n  Manhattan distance to chest: '{'9' * 5000}'\n"
    folder = folder_with(folder_with(tmp_path, spec, "long.yaml") / "kim", CAVE)
    assert status_of("check-mine", folder, "--exercise", tmp_path / "long.yaml", "--out", tmp_path / "out") == 1
    assert [check["id"] for check in records_in(tmp_path / "out")[0]["checks"] if not check["passed"]] == [
        "sample-win",
        "sample-lose",
    ]
