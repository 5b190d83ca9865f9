"""Rosters, overrides and import files, with results that stand in for the engine's."""

import csv
import io
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.gradebook.book import Gradebook
from grader.gradebook.changes import changes
from grader.gradebook.roster import read_roster
from grader.intake import Download, Handin
from grader.result import CheckResult, Identity, Override, Provenance, Result
from grader.spec.load import load_spec
from tests.intake.packing import written

SPEC = load_spec("treasure-hunt")
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Treasure Hunt (5501),Current Score\r\n"
    "    Points Possible,,,,,5,{},(read only)\r\n"
    '"Okafor, Bea",4021,20417,bokafor,A,3.00,{},60\r\n'
    '"Lee, Ann",4022,20418,alee,A,4.00,{},80\r\n'
)
seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def account(name, **ids):
    return Handin(f"{name} {'/'.join(ids.values())}", identity=Identity(name, ids))


BEA, ANN = account("okaforbea", canvas="4021"), account("leeann", canvas="4022")


def result_of(student, score):
    status = "missing" if score is None else "graded"
    checks = () if score is None else (CheckResult("lose", "", False, 0, 1.5),)
    return Result(student, SPEC.name, "java", status, score, 10, SPEC.title, checks=checks)


class Run:
    def __init__(self, folder, handins, roster=None, overrides=None, scores=(8.5, 7, 6, 5), **options):
        handins = [Handin(each) if isinstance(each, str) else each for each in handins]
        files = {name: text for name, text in (("roster", roster), ("overrides", overrides)) if text is not None}
        written(folder, {f"{name}.csv": text for name, text in files.items()})
        paths = {name: folder / f"{name}.csv" for name in files}
        book = Gradebook(Download("folder", handins), [SPEC], **paths, **options)
        earned = {handin.student: score for handin, score in zip(handins, scores, strict=False)}
        self.results = [book.finished(result_of(each.student, earned.get(each.student))) for each in book.handins]
        self.notes = "\n".join(book.hand_back(folder, self.results))
        self.path = folder / "gradebook-import.csv"

    @property
    def text(self):
        return self.path.read_bytes().decode("utf-8")

    @property
    def last_column(self):
        return [row[-1] for row in csv.reader(io.StringIO(self.text))][1:]


def test_only_the_exercises_column_changes_and_it_is_scaled(tmp_path):
    run = Run(tmp_path, [BEA], "\ufeff" + CANVAS.format("25.00", "", ""))
    assert run.text == "\ufeff" + CANVAS.format("25.00", "21.25", "")
    assert "scaled from 10 points to 25" in run.notes
    assert "Handed in nothing (1): Lee, Ann (4022)" in run.notes
    assert [each.identity.name for each in run.results] == ["Okafor, Bea", "Lee, Ann"]


@pytest.mark.parametrize(
    ("most", "cell"), [("1,000", "850"), ("1,000.00", "850"), ("1.000,00", "850"), ("2,5", "2.13")]
)
def test_a_maximum_may_group_its_thousands(tmp_path, most, cell):
    roster = f'"Username","Lab [Total Pts: {most} Score] |77"\n"bokafor",""\n'
    assert Run(tmp_path, ["bokafor"], roster).last_column == [cell]


def test_out_of_scales_and_rounds_half_up(tmp_path):
    assert Run(tmp_path, ["Bea"], "Name\nBea\n", out_of=0.5).last_column == ["0.43"]


def test_grades_entered_by_hand_are_not_lost_in_silence(tmp_path):
    run = Run(tmp_path, [BEA], CANVAS.format(10, 2, 9))
    assert run.text == CANVAS.format(10, 8.5, 9)
    assert "is replaced (1): Okafor" in run.notes and "stays (1): Lee" in run.notes
    assert Run(tmp_path, [BEA], CANVAS.format(10, "EX", "")).text == CANVAS.format(10, "EX", "")


def test_an_unclear_column_is_not_guessed(tmp_path):
    roster = CANVAS.replace("Treasure Hunt", "Lab 1")
    run = Run(tmp_path, [BEA], roster.format(10, "", ""))
    assert not run.path.exists()
    assert "--column: Quiz (7); Lab 1 (5501)" in run.notes
    for name in ("lab 1", "5501", "Lab 1 (5501)"):
        assert Run(tmp_path, [BEA], roster.format(10, "", ""), column=name).text == roster.format(10, 8.5, "")
    with pytest.raises(UserError, match="no column for grades called Lab 2"):
        Run(tmp_path, [BEA], roster.format(10, "", ""), column="Lab 2")
    later = Run(tmp_path, [BEA], roster.format(10, "", ""))
    assert "had an earlier run's scores, so it was removed" in later.notes and not later.path.exists()


def test_rows_that_are_no_students_are_skipped(tmp_path):
    sheet = "Section,ID,Student,Lab (1)\n,,Points Possible,2E+01\nA,4021,Bea Okafor,{}\n,,---\n,,Total\n"
    run = Run(tmp_path, [BEA], sheet.format(""))
    assert (len(run.results), run.text) == (1, sheet.format(17))


def test_a_new_heading_is_no_formula(tmp_path):
    assert Run(tmp_path, ["Bea"], "Name\nBea", column="=1+1").text == "Name,'=1+1\nBea,8.5"


def test_moodle_in_german(tmp_path):
    sheet = 'ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in7312,Bea Okafor,{},"5,00"\n'
    run = Run(tmp_path, [account("Bea Okafor", moodle="7312")], sheet.format(""))
    assert run.text == sheet.format('"4,25"')


def test_moodle_teams_lateness_and_bonus(tmp_path):
    sheet = (
        "Identifier,Full name,Status,Group,Maximum grade,Grade\n"
        "Participant 2,Ann Lee,Submitted for grading - 3 mins late,Blue,10.00,\n"
        "Participant 3,Bea Okafor,Submitted for grading,Red,10.00,\n"
        "Participant 4,Cy Ng,Submitted for grading,Red,10.00,\n"
    )
    run = Run(tmp_path, [account("Red", moodle="2"), account("Blue", moodle="3")], sheet, scores=(11, 7))
    assert run.last_column == ["7", "10", "10"]
    assert "Bonus left out" in run.notes and "Late, with nothing deducted (1): Blue" in run.notes
    without_groups = sheet.replace("Group", "Other")
    assert Run(tmp_path, [account("Red", moodle="2")], without_groups).last_column == ["", "", ""]


PEOPLE = """Name,Student ID,Email
José van Dyk,00417,jvd@example.edu
Ann Lee,2,a1@example.edu
Ann Lee,3,a2@example.edu
"""


@pytest.mark.parametrize(
    "handins",
    [
        *([name] for name in ("jose-van-dyk", "van Dyk, Jose\u0301", "417", "JVD", "jvd@example.edu")),
        ["van_Dyk_Jose_00417"],
        ["lab-1-jvd", "lab-1-nobody"],
        [account("vandykjose", canvas="9")],
        [account("jvd José van Dyk", brightspace="2")],
        [account("Pepe", student="417")],
    ],
    ids=str,
)
def test_a_student_is_found_by_name_or_id(tmp_path, handins):
    assert Run(tmp_path, handins, PEOPLE).last_column == ["8.5", "", ""]


@pytest.mark.parametrize(
    ("handins", "why"),
    [
        (["ann-lee"], "could be Ann Lee (2) on line 3 or Ann Lee (3) on line 4"),
        (["jvd", "417"], "jvd matches line 2, and so does 417"),
        (["jose"], "jose matches nobody"),
        ([account("José van Dyk", student="2")], "could be"),
    ],
)
def test_nobody_is_guessed(tmp_path, handins, why):
    run = Run(tmp_path, handins, PEOPLE)
    assert run.last_column == ["", "", ""]
    assert why in run.notes


def test_a_brightspace_export_with_no_names(tmp_path):
    sheet = "OrgDefinedId,Username,Lab Points Grade,End-of-Line Indicator\n#1,#bokafor,{},#\n#2,#x,{},#\n#3,#ann,,#\n"
    handins = [
        account(name, brightspace=user) for name, user in (("bokafor Bea O", "7"), ("Cy", "2"), ("Ann Lee", "8"))
    ]
    assert Run(tmp_path, handins, sheet.format("", "")).text == sheet.format(8.5, 7)


def test_a_username_counts_in_any_column(tmp_path):
    run = Run(tmp_path, [account("Bea", username="bo1")], "Name,GitHub,NetID\nBea,bea-codes,bo1\n")
    assert run.last_column == ["8.5"]


def test_moodle_with_blind_marking(tmp_path):
    sheet = "Identifier,Full name,Grade\nParticipant 7,Bea Okafor,\nParticipant 8,Ann Lee,\n"
    assert Run(tmp_path, [account("Participant", moodle="8")], sheet).last_column == ["", "8.5"]


def test_a_namesake_with_another_platform_id_is_somebody_else(tmp_path):
    sheet = CANVAS.format(10, "", "")
    assert Run(tmp_path, [account("okaforbea", canvas="20418")], sheet).text == sheet


def test_the_instructor_can_say_who_is_who(tmp_path):
    run = Run(tmp_path, ["ann-lee", "jvd", "417"], PEOPLE, "student,roster\nann-lee,a2@example.edu\njvd,417\n")
    assert run.last_column == ["7", "", "8.5"]


def test_a_student_in_two_sections_has_both_rows_filled(tmp_path):
    assert Run(tmp_path, ["bea"], "Username,Section\nbea,A\nbea,Lab\n").last_column == ["8.5", "8.5"]


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("", "is empty"),
        ("Bea Okafor\nAnn Lee\n", "no header row"),
        ("Name,ID\n", "lists no students"),
        (b"PK\3\4", "Save it as CSV"),
        ('Name,ID\n"Bea,1\nAnn,2\n', "line 2: A quotation mark is not closed"),
        ("Name,ID\nOkafor, Bea,1\n", "line 2: This row has more cells"),
        ("Name\nSomebody Else\n", "None of the 3 submissions"),
    ],
)
def test_a_wrong_roster_is_refused(tmp_path, roster, cause):
    with pytest.raises(UserError, match=cause):
        Run(tmp_path, ["a", "b", "c"], roster)


cell = st.text(st.sampled_from("abéß ,;\"\n'=0"), max_size=6)
name = st.from_regex(r"[A-ZÉ][a-zø]{2,6}(, [A-Z][a-z]{1,5})?", fullmatch=True)


@seeded
@given(
    st.lists(st.tuples(name, cell), min_size=1, max_size=4),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from([str.upper, str.lower, str.title]),
    st.sampled_from([[], [["Students"], []], [["Name", "CS 101"], ["", ""]]]),
)
def test_any_saved_roster_is_read_and_written_back(tmp_path, people, separator, encoding, end, quoting, case, title):
    def saved(scores):
        lines = []
        rows = [[name, f"u{n}", note, scores[n]] for n, (name, note) in enumerate(people)]
        for row in [
            *title,
            list(map(case, ["Name", "Username", "Remark", "Treasure Hunt"])),
            [],
            *rows,
            ["", ""],
        ]:
            line = io.StringIO()
            csv.writer(line, delimiter=separator, quoting=quoting).writerow(row)
            lines.append(line.getvalue().removesuffix("\r\n") + end)
        return "".join(lines).encode(encoding)

    run = Run(tmp_path, [f"u{n}" for n in range(len(people))], saved([""] * 4))
    assert [each.identity.name for each in run.results] == [name for name, _ in people]
    assert run.path.read_bytes() == saved(["8.5", "7", "6", "5"])


@seeded
@given(
    st.sampled_from([b"", b"Name,ID\n", CANVAS.encode(), b"\xff\xfe"]),
    st.binary(max_size=40) | cell.map(str.encode),
)
def test_noise_gives_a_roster_or_a_message(tmp_path, start, noise):
    path = written(tmp_path, {"noise.csv": start + noise}) / "noise.csv"
    try:
        roster = read_roster(path)
    except UserError as error:
        assert "noise.csv" in str(error)
    else:
        assert roster.table.with_column(0, {}) == start + noise


def test_overrides_keep_the_machines_score_beside_the_final_one(tmp_path):
    overrides = "Student;Check;Score;Comment;Excused\nBea Okafor;LOSE;0,75;Nearly;\nbokafor;;;See me;\nalee;;;;yes\n"
    run = Run(tmp_path, [BEA], CANVAS.format(10, "", ""), overrides)
    bea, ann = run.results
    assert (bea.score, replace(bea.override, steps=())) == (8.5, Override(9.25, {"lose": 0.75}, "Nearly\nSee me"))
    assert ann.override == Override(None, excused=True)
    assert run.text == CANVAS.format(10, 9.25, "EX")


def test_a_student_with_no_score_can_be_given_a_total_only(tmp_path):
    run = Run(tmp_path, ["a", "b"], None, "student,check,score\na,,6\nb,lose,1\n", scores=())
    assert [each.final_score for each in run.results] == [6, None]
    assert "line 3 was not applied" in run.notes


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ("student,score\nbae-okafor,1", "line 2: `bae-okafor` is not in this class. Is it bea-okafor?"),
        ("student,score\nAnn Lee,1", "could be Ann Lee 1 or Ann Lee 2"),
        ("student,check,score\nbea-okafor,loose,1", "`loose` is not a check"),
        ("student,check,score\nbea-okafor,lose,2", "from 0 to 1.5"),
        ("student,check,score\nbea-okafor,lose,", "from 0 to 1.5"),
        ("student,score\nbea-okafor,85%", "from 0 to 10"),
        ("student,score\nbea-okafor,-1", "from 0 to 10"),
        ("student,score\nbea-okafor,1\nBea Okafor,2", "line 3: This contradicts line 2"),
        ("student,scroe\nbea-okafor,1", "`scroe` is not known"),
        ("student,excused\nbea-okafor,maybe", "Write yes"),
        ("student,exercise\nbea-okafor,chess", "not an exercise of this run"),
        ("student,score\n,1", "`student` cell is empty"),
        ("student,file\nbea-okafor,Game.java", "can't be graded"),
    ],
)
def test_a_wrong_override_is_refused(tmp_path, overrides, cause):
    handins = ["bea-okafor", account("Ann Lee", canvas="1"), account("Ann Lee", canvas="2")]
    with pytest.raises(UserError) as raised:
        Run(tmp_path, handins, None, overrides)
    assert cause in str(raised.value) and "overrides.csv" in str(raised.value)


def test_changes_name_their_cause():
    old = replace(result_of("bea", 8.5), provenance=Provenance(submission_hash="a"))
    fixed = replace(old, score=10, checks=(CheckResult("lose", "", True, 1.5, 1.5),), provenance=Provenance())
    assert changes([old], [old, result_of("new", 3)]) == []
    assert changes([old], [fixed]) == ["bea: 8.5 / 10 -> 10 / 10 (the files changed; lose 0 -> 1.5)"]
    assert changes([replace(old, override=Override(9))], [old]) == ["bea: 9 / 10 -> 8.5 / 10 (your override is gone)"]
