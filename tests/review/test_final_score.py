"""Marks by hand, adjustments and late work, with results that stand in for the engine's."""

import pytest

from grader.errors import UserError
from grader.gradebook.book import Gradebook
from grader.gradebook.late import LatePolicy
from grader.intake import Download, Handin
from grader.result import CheckResult, Identity, Result, score_of
from grader.spec.load import load_spec

CAVE, MAZE = load_spec("treasure-hunt"), load_spec("maze-robot")
PLAYED = (CheckResult("win", "Wins", True, 8.5, 8.5), CheckResult("lose", "Loses", False, 0, 1.5))
STYLE = CheckResult("style", "Style", False, 0, 2, by_hand=True)


def finish(folder, overrides="student", due="", late="", times=("",), checks=PLAYED, spec=CAVE, platform="blackboard"):
    """The students are a, b, c and so on, one for each of `times`. Returns their results, and the summary."""
    (folder / "overrides.csv").write_text(overrides, encoding="utf-8")
    handins = [Handin(name, identity=Identity(submitted=time)) for name, time in zip("abcdef", times, strict=False)]
    download, policy = Download(platform, handins), LatePolicy.of(due, late)
    book = Gradebook(download, [spec], overrides=folder / "overrides.csv", late=policy)
    most = sum(check.max_score for check in checks)
    machine = [
        Result(each.student, spec.name, "java", "graded", score_of(checks), most, checks=checks) for each in handins
    ]
    results = list(map(book.finished, machine))
    return results, "\n".join(book.hand_back(folder, results))


def finals(*arguments, **options):
    return [result.final_score for result in finish(*arguments, **options)[0]]


@pytest.fixture
def styled(tmp_path):
    path = tmp_path / "styled.yaml"
    path.write_text("extends: treasure-hunt\nchecks:\n  - {id: style, title: Style, points: 2, by_hand: true}\n")
    return {"spec": load_spec(path), "checks": (*PLAYED, STYLE)}


@pytest.mark.parametrize(
    ("due", "late", "submitted", "final"),
    [
        ("2026-03-02 23:59", "10%/day", "2026-03-02 23:59:59", 8.5),
        ("2026-03-02 23:59", "10%/day", "2026-03-03 00:00:00", 7.5),
        ("2026-03-02 23:59", "10%/day", "2026-03-03 23:59:59", 7.5),
        ("2026-03-02 23:59", "10%/day", "2026-03-04 00:00:01", 6.5),
        ("2026-03-02", "0.5/hour", "2026-03-03 02:30:00", 7),
        ("2026-03-02 5:00 pm", "1 point per day", "2026-03-02 17:01:00", 7.5),
        ("2026-03-02 23:59", "50%/day", "2026-03-09 12:00:00", 0),
        ("2026-03-02 23:59", "", "2026-03-09 12:00:00", 8.5),
        ("2026-03-02 23:59 -05:00", "10%/day", "2026-03-03T04:59:00Z", 8.5),
        ("2026-03-02 23:59 America/New_York", "10%/day", "2026-03-02 21:00:00 -08:00", 7.5),
    ],
)
def test_each_day_or_hour_begun_costs_a_share_of_the_maximum(tmp_path, due, late, submitted, final):
    assert finals(tmp_path, due=due, late=late, times=[submitted]) == [final]


def test_the_steps_lead_from_the_machines_score_to_one_never_below_zero(tmp_path):
    overrides = "student,check,score,adjust,comment\na,lose,1,,\na,,,-20%,No header\na,,,−7,Copied\n"
    (result,), _ = finish(tmp_path, overrides, "2026-03-02 23:59", "10%/day", ["2026-03-03 08:00:00"])
    steps = [(step.kind, step.change, step.score) for step in result.override.steps]
    assert steps == [("check", 1, 9.5), ("adjust", -2, 7.5), ("adjust", -7, 0.5), ("late", -1, -0.5), ("floor", 0.5, 0)]
    assert (result.score, result.final_score) == (8.5, 0)


def test_a_students_own_deadline_replaces_the_classs(tmp_path):
    overrides = "student,due\na,2026-03-05 12:00\nb,2026-03-03T23:59\n"
    results, summary = finish(tmp_path, overrides, "2026-03-02 23:59", "10%/day", ["2026-03-04 09:00:00"] * 3)
    assert [(each.final_score, each.identity.late) for each in results] == [(8.5, False), (7.5, True), (6.5, True)]
    assert "deducted (2): b (-1); c (-2)" in summary
    assert "compared directly" in summary and "late policy in Blackboard, it will deduct again" in summary


def test_with_no_times_nothing_is_deducted_and_the_summary_says_what_can_be_done(tmp_path):
    (result,), summary = finish(tmp_path, due="2026-03-02", late="10%/day", platform="canvas")
    assert result.final_score == 8.5
    assert "says who was late, but not when" in summary and "`adjust`" in summary


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"late": "10%/day"}, "--late needs the deadline"),
        ({"due": "2026-03-02", "late": "10%"}, "like 10%/day"),
        ({"due": "2026-02-30"}, "not on the calendar"),
        ({"due": "03/04/2026"}, "month 3 or in month 4"),
        ({"due": "2026-03-02 23:59 EST"}, "time zone EST"),
        ({"due": "2026-03-02 23:59", "times": ["2026-03-02T20:00:00-08:00"]}, "has no time zone, but"),
        ({"due": "2026-03-02 23:59 UTC", "times": ["2026-03-02 20:00:00"]}, "has a time zone, but"),
        ({"overrides": "student,due\na,Friday"}, "line 2: The deadline `Friday`"),
        ({"overrides": "student,adjust\na,a bit"}, "line 2: `adjust` is `a bit`"),
    ],
)
def test_nothing_about_a_deadline_is_guessed(tmp_path, options, cause):
    with pytest.raises(UserError, match=cause):
        finish(tmp_path, **options)


def test_unmarked_work_has_no_final_score(tmp_path, styled):
    overrides = "student,check,score,adjust\na,style,1.5,\nb,style,,\nc,,,-1\nd,,7,\ne,style,0,\n"
    assert finals(tmp_path, overrides, times=[""] * 6, **styled) == [10, None, None, 7, 8.5, None]


def test_a_mark_on_a_required_check_brings_the_other_points_back(tmp_path):
    checks = (PLAYED[0], CheckResult("lose", "Loses", False, 0, 1.5, required=True))
    assert finals(tmp_path, "student,check,score\na,lose,1\nb,lose,0\n", times=[""] * 3, checks=checks) == [9.5, 0, 0]


@pytest.mark.parametrize(("row", "said"), [("a,loose,1", "The checks are: "), ("a,,99", "from 0 to 10,")])
def test_an_error_speaks_of_that_students_exercise_only(tmp_path, row, said):
    (tmp_path / "overrides.csv").write_text(f"student,check,score\n{row}\n")
    download = Download("folder", [Handin("a")])
    with pytest.raises(UserError, match=said) as raised:
        Gradebook(download, [MAZE, CAVE], overrides=tmp_path / "overrides.csv", recognise=lambda submission: [CAVE])
    others = {check.id for check in MAZE.checks} - {check.id for check in CAVE.checks}
    assert others.isdisjoint(str(raised.value).rstrip(".").replace(",", " ").split())
