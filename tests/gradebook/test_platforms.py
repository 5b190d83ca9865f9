"""A grade reaches the right cell or no cell, however a platform names its files and translates its headings."""

from dataclasses import replace

import pytest

from grader.errors import UserError
from grader.gradebook.book import Gradebook
from grader.gradebook.late import LatePolicy
from grader.gradebook.roster import read_roster
from grader.intake import read_class
from grader.report.folder import page_name
from grader.result import Result
from grader.spec.load import load_spec
from tests.intake.packing import PYTHON, as_bytes, written

SPEC = load_spec("treasure-hunt")
MOODLE = ["Ada Lima_501_assignsubmission_file/a.py", "Bo Novak_502_assignsubmission_file/b.py"]
BLACKBOARD = ["Cave_alima_intento_2026-09-14-21-05-33_a.py", "Cave_bnovak_intento_2026-09-15-00-06-10_b.py"]
BRIGHTSPACE = [
    "111111-60789 - S0000001 - Ada Lima- 14 September 2026 1315 - a.py",
    "111112-60789 - S0000002 - Bo Novak- 15 September 2026 0020 - b.py",
]
CANVAS = ["limaada_101_9001_a.py", "novakbo_102_9002_b.py"]
CANVAS_EXPORT = (
    "Student,ID,SIS Login ID,Section,Cave (5501)\n    Points Possible,,,,100.00\n"
    '"Lima, Ada",101,alima,A,{}\n"Novak, Bo",102,bnovak,A,{}\n'
)
NAMES = "Name,Username,Score\nAda Lima,alima2s,{}\nBo Novak,bnovak2s,{}\n"


class Run:
    """A real download and roster. In place of the engine, `a.py` earns 8 of 10 and `b.py` 6."""

    def __init__(self, folder, files, roster, **options):
        files = files if isinstance(files, dict) else dict.fromkeys(files, PYTHON)
        download = read_class(written(folder / "download", files))
        written(folder, {"roster.csv": roster})
        book = Gradebook(download, [SPEC], roster=folder / "roster.csv", **options)
        self.results = [book.finished(self._graded(handin.load())) for handin in book.handins]
        out = written(folder / "out", dict.fromkeys(map(page_name, self.results), ""))
        self.said = "\n".join([*book.introduction(), *book.hand_back(out, self.results)])
        self.imported = next((path.read_bytes() for path in out.glob("gradebook-import.*")), None)

    @staticmethod
    def _graded(submission):
        missing = Result(submission.student, SPEC.name, None, "missing", None, 10, SPEC.title)
        if not submission.sources:
            return replace(missing, message=submission.problem)
        return replace(missing, status="graded", score=8 if "a.py" in submission.sources else 6)


def worksheet(headings, word, limit="100.00", changeable=("Yes", "Yes"), times=("-", "-")):
    """With the columns that Moodle always has, in its order."""
    rows = zip((501, 502), ("Ada Lima", "Bo Novak"), changeable, times, strict=True)
    return f"\ufeff{headings}\n" + "".join(
        f'"{word}{number}","{name}",s{number}@example.edu,sent,{{}},{limit},{may},"{time}",-,\n'
        for number, name, may, time in rows
    )


ENGLISH = (
    "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments",
    "Participant ",
)
JAPANESE = (
    "識別子,氏名,メールアドレス,ステータス,評点,最大評点,評点を変更できます,更新日時 (提出),更新日時 (評点),コメント",
    "参加者",
)
CHINESE = ("标识符,全名,电子邮件,状态,成绩,最高分,成绩可以修改,最后修改 (提交),最后修改 (评分),反馈", "参与者")
GERMAN = (
    "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,"
    "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar",
    "Teilnehmer/in",
)
RUSSIAN = ("Идентификатор,Полное имя,Почта,Статус,Оценка,Максимум,Можно изменить,Ответ,Изменение,Отзыв", "Участник ")

EXPORTS = {
    "Moodle in Japanese": (MOODLE, worksheet(*JAPANESE)),
    "Moodle in Chinese": (MOODLE, worksheet(*CHINESE, changeable="是是")),
    "Moodle in Russian": (MOODLE, worksheet(*RUSSIAN, changeable=("Да", "Да"))),
    "Blackboard in Spanish": (
        BLACKBOARD,
        '"Apellidos","Nombre","Nombre de usuario","ID de estudiante","Cave [Puntos totales: 100 Puntuación] |5501"\n'
        '"Lima","Ada","alima","1001","{}"\n"Novak","Bo","bnovak","1002","{}"\n',
    ),
    "Blackboard in Japanese": (
        BLACKBOARD,
        "姓,名,ユーザ名,学生ID,合計 [合計点: 最大 100 スコア] |7,Cave [合計点: 100 スコア] |5501\n"
        "Lima,Ada,alima,1001,,{}\nNovak,Bo,bnovak,1002,,{}\n",
    ),
    "Blackboard with its preview user": (
        BLACKBOARD,
        "Last Name,First Name,Username,Cave [Total Pts: 100 Score] |5501\n"
        "Lima,Ada,alima,{}\nNovak,Bo,bnovak,{}\nRoy,Dee,droy_previewuser,\n",
    ),
    "Brightspace with student numbers": (
        BRIGHTSPACE,
        "OrgDefinedId,Last Name,First Name,Cave Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\n"
        "#S0000001,Lima,Ada,{},#\n#S0000002,Novak,Bo,{},#\n",
    ),
    "Brightspace in French": (
        BRIGHTSPACE,
        "Code défini par l'organisation,Cave Note en points <Numérique Points max.:100>,Indicateur de fin de ligne\n"
        "#S0000001,{},#\n#S0000002,{},#\n",
    ),
    "Canvas's quiz uploads": (
        ["lima_ada101_question_777_9001_a.py", "novak_bo102_question_777_9002_b.py"],
        CANVAS_EXPORT,
    ),
    "Canvas's test student": (CANVAS, CANVAS_EXPORT + f'"Student, Test",999,{"3f9c0a7b" * 5},A,\n'),
    "Canvas in Spanish": (
        CANVAS,
        "Estudiante,ID,ID de inicio de sesión del SIS,Sección,Cave (5501)\n    Puntos posibles,,,,100.00\n"
        f'"Lima, Ada",101,alima,A,{{}}\n"Novak, Bo",102,bnovak,A,{{}}\n'
        f'"prueba, Estudiante de",999,{"3f9c0a7b" * 5},A,\n',
    ),
    "Canvas's groups of one": (["team_1_101_9001_a.py", "group_2_7_102_9002_b.py"], CANVAS_EXPORT),
    "ILIAS": (["Lima_Ada_alima2s_1000001/a.py", "Novak_Bo_bnovak2s_1000002/b.py"], NAMES),
    "ILIAS with names alone": (
        ["Lima_Ada_alima2s_1000001/a.py", "Novak_Bo_bnovak2s_1000002/b.py"],
        "Name,Score\nAda Lima,{}\nBo Novak,{}\n",
    ),
}


@pytest.mark.parametrize("case", EXPORTS)
def test_each_grade_reaches_its_cell_and_nobody_is_missing(tmp_path, case):
    files, export = EXPORTS[case]
    run = Run(tmp_path, files, export.format("", ""))
    assert run.imported == as_bytes(export.format(*((80, 60) if "100" in export else (8, 6))))
    assert "2 students in" in run.said and "with 2 grades" in run.said
    assert [result.status for result in run.results] == ["graded", "graded"]


KOREAN_COLUMNS = {
    "id": ("식별자", "참가자 501", "참가자 502"),
    "name": ("이름", "Ada Lima", "Bo Novak"),
    "number": ("학번", "20417", "20418"),
    "status": ("상태", "제출 완료", "제출 완료"),
    "group": ("모둠", "Red", "Blue"),
    "marker": ("채점자", "", ""),
    "grade": ("성적", "{}", "{}"),
    "most": ("최대 성적", "100.00", "100.00"),
    "workflow": ("채점 흐름", "채점 안 됨", "채점 중"),
    "changeable": ("성적 변경 가능", "예", "예"),
    "submitted": ("수정 (제출)", "2026년 9월 14일 오후 1:15", "-"),
    "text": ("온라인 텍스트", "42", "42"),
    "graded": ("수정 (성적)", "-", "-"),
    "feedback": ("피드백", "", ""),
}
TEAMS = ["Red_7_assignsubmission_file/a.py", "Blue_8_assignsubmission_file/b.py"]
BLIND = ["참가자_501_assignsubmission_file/a.py", "참가자_502_assignsubmission_file/b.py"]


@pytest.mark.parametrize("before", [("", ""), ("100.00", "100.00"), ("55.00", "")], ids=["fresh", "alike", "begun"])
@pytest.mark.parametrize(
    ("files", "without"),
    [
        (MOODLE, ""),
        (MOODLE, "number group marker workflow submitted text feedback"),
        (MOODLE, "group workflow"),
        (TEAMS, "marker workflow"),
        (BLIND, "name number group marker"),
    ],
)
def test_moodles_grade_column_is_found_under_any_settings(tmp_path, files, without, before):
    columns = [cells for name, cells in KOREAN_COLUMNS.items() if name not in without.split()]
    export = "".join(",".join(row) + "\n" for row in zip(*columns, strict=True))
    run = Run(tmp_path, files, export.format(*before))
    assert (run.imported, "locked" in run.said) == (as_bytes(export.format(80, 60)), False)


@pytest.mark.parametrize(
    ("headings", "word"), [(ENGLISH[0].replace("Maximum grade", "Scale"), ENGLISH[1]), GERMAN, JAPANESE]
)
def test_a_moodle_scale_gets_no_file(tmp_path, headings, word):
    run = Run(tmp_path, MOODLE, worksheet(headings, word, '"Not yet\nDone"').format("", ""))
    assert run.imported is None
    assert "uses a scale (Not yet, Done)" in run.said and "To import" not in run.said


@pytest.mark.parametrize("language", [ENGLISH, JAPANESE])
def test_a_moodle_assignment_that_takes_no_points_gets_no_file(tmp_path, language):
    rows = [line.split(",") for line in worksheet(*language).format("", "").splitlines()]
    run = Run(tmp_path, MOODLE, "\n".join(",".join(row[:5] + row[6:]) for row in rows))
    assert (run.imported, "takes no points" in run.said) == (None, True)


@pytest.mark.parametrize(
    ("files", "export", "before", "listed"),
    [
        (CANVAS, CANVAS_EXPORT, "complete", True),
        (*EXPORTS["Blackboard in Spanish"], "B+", True),
        (*EXPORTS["Blackboard in Spanish"], "Necesita calificación", False),
        (CANVAS, CANVAS_EXPORT, "-", False),
    ],
    ids=["a word", "a letter", "a status", "a dash"],
)
def test_a_grade_in_words_is_not_replaced_in_silence(tmp_path, files, export, before, listed):
    assert ("is replaced (1)" in Run(tmp_path, files, export.format(before, "")).said) == listed


def test_moodle_gets_no_grade_above_its_maximum(tmp_path):
    run = Run(tmp_path, MOODLE, worksheet(*ENGLISH).format("", ""), out_of=200)
    assert (run.imported, "skips any grade above 100" in run.said) == (None, True)


@pytest.mark.parametrize(
    ("language", "changeable"), [(ENGLISH, ("No", "Yes")), (GERMAN, ("Nein", "Ja")), (CHINESE, "否是")]
)
def test_a_locked_grade_is_listed_and_not_counted(tmp_path, language, changeable):
    export = worksheet(*language, changeable=changeable)
    run = Run(tmp_path, MOODLE, export.format("", ""))
    assert run.imported == as_bytes(export.format("", 60))
    assert "unlock it there (1): Ada Lima" in run.said and "with 1 grade in" in run.said


def test_locks_in_an_unknown_language_are_pointed_out(tmp_path):
    def said(*changeable):
        return Run(tmp_path, MOODLE, worksheet(*GERMAN, changeable=changeable).format("", "")).said

    assert 'locked, as the column "Bewertung kann geändert werden" shows' in said("Hapana", "Ndiyo")
    assert "locked" not in said("Ndiyo", "Ndiyo")


@pytest.mark.parametrize(
    ("files", "export", "caution"),
    [
        (MOODLE, worksheet(*ENGLISH), "download a fresh worksheet, or tick"),
        (MOODLE, worksheet(*ENGLISH).replace("Last modified (grade)", "Notes"), "Moodle will refuse it"),
        (BLACKBOARD, "Username,Cave [Total Pts: 100 Score]\nalima,{}\nbnovak,{}\n", "has lost its id"),
        (BLACKBOARD, "Username,Cave [Total Pts: 100 Letter] |5\nalima,{}\nbnovak,{}\n", "as Letter"),
    ],
    ids=["a second upload", "a deleted column", "a heading with no id", "a column of letters"],
)
def test_what_would_keep_the_platform_from_taking_the_grades_is_said(tmp_path, files, export, caution):
    run = Run(tmp_path, files, export.format("", ""))
    assert (run.imported, caution in run.said) == (as_bytes(export.format(80, 60)), True)


def test_the_other_members_of_a_canvas_group_are_not_said_to_have_handed_in_nothing(tmp_path):
    files, export = ["team_1_101_9001_a.py"], CANVAS_EXPORT.format("", "")
    run = Run(tmp_path, files, export)
    assert run.imported == as_bytes(CANVAS_EXPORT.format(80, ""))
    assert "may be in a group (1): Novak, Bo" in run.said and "Handed in nothing" not in run.said
    assert "may be in a group" in run.results[1].message
    written(tmp_path, {"overrides.csv": "student,roster\nteam_1_101,alima\nteam_1_101,bnovak\n"})
    both = Run(tmp_path, files, export, overrides=tmp_path / "overrides.csv")
    assert both.imported == as_bytes(CANVAS_EXPORT.format(80, 80))


@pytest.mark.parametrize(("name", "encoding"), [("Bo Nováček", "cp1250"), ("Борис Новак", "cp1251"), ("王明", "gbk")])
def test_a_name_that_was_misread_gets_no_score_and_the_encoding_is_named(tmp_path, name, encoding):
    export = f"Name;Score\nAda Lima;{{}}\n{name};\n"
    run = Run(tmp_path, ["Ada Lima/a.py", f"{name}/b.py"], export.format("").encode(encoding))
    assert run.imported == export.format(8).encode(encoding)
    assert "is the likely cause: it is not UTF-8" in run.said and "Handed in nothing" not in run.said
    assert "may be misread" in run.results[-1].message


def test_a_roster_that_cannot_be_read_is_reported_as_such(tmp_path):
    with pytest.raises(UserError, match=r"roster\.csv .* encoding that cannot be read"):
        Run(tmp_path, ["ada/a.py"], "Name\n森　葵\n".encode("shift_jis"))


def test_a_million_empty_rows_are_passed_over(tmp_path):
    written(tmp_path, {"roster.csv": "Name,ID,\nAda,1,\n" + ",,\r\n" * 500_000 + "\n" * 500_000 + "Bo,2,\n"})
    assert [person.lines for person in read_roster(tmp_path / "roster.csv").people] == [(2,), (1_000_003,)]


def gradescope(*times):
    people = zip((1, 2), ("Ada Lima", "Bo Novak"), times, strict=True)
    metadata = "".join(
        f"submission_{number}:\n  :submitters:\n  - :name: {name}\n  :created_at: {time}\n"
        for number, name, time in people
    )
    return {"submission_1/a.py": PYTHON, "submission_2/b.py": PYTHON, "submission_metadata.yml": metadata}


TIMED = {
    "Moodle": (
        MOODLE,
        worksheet(*ENGLISH, times=("Monday, 14 September 2026, 11:59 PM", "Tuesday, 15 September 2026, 12:00 AM")),
    ),
    "Moodle in German": (
        MOODLE,
        worksheet(*GERMAN, times=("Montag, 14. September 2026, 23:59", "Dienstag, 15. September 2026, 00:00")),
    ),
    "Moodle in Japanese": (
        MOODLE,
        worksheet(*JAPANESE, times=("2026年 09月 14日(月曜日) 23:59", "2026年 09月 15日(火曜日) 00:00")),
    ),
    "Blackboard": EXPORTS["Blackboard in Spanish"],
    "Blackboard with a late screenshot": (
        [*BLACKBOARD, "Cave_alima_intento_2026-09-20-09-00-00_shot.png"],
        EXPORTS["Blackboard in Spanish"][1],
    ),
    "Brightspace": EXPORTS["Brightspace with student numbers"],
    "Brightspace with a late screenshot": (
        [*BRIGHTSPACE, "111111-60789 - S0000001 - Ada Lima- 20 September 2026 0900 - shot.png"],
        EXPORTS["Brightspace with student numbers"][1],
    ),
    "Gradescope": (gradescope("2026-09-15 03:59:59.900000000 Z", "2026-09-14 21:00:01.000000000 -07:00"), NAMES),
}


@pytest.mark.parametrize("case", TIMED)
def test_the_deadline_is_applied_to_each_platforms_times(tmp_path, case):
    files, export = TIMED[case]
    due = "2026-09-14 23:59" + " America/New_York" * (case == "Gradescope")
    run = Run(tmp_path, files, export.format("", ""), late=LatePolicy.of(due, "10%/day"))
    assert [result.final_score for result in run.results] == [8, 5]


@pytest.mark.parametrize(
    ("files", "export", "why"),
    [
        ([CANVAS[0], "novakbo_LATE_102_9002_b.py"], CANVAS_EXPORT, "says who was late, but not when"),
        (MOODLE, NAMES, "does not tell when"),
        (["Ada Lima/a.py", "Bo Novak/b.py"], NAMES, "does not tell when"),
    ],
    ids=["Canvas", "Moodle with no worksheet", "a folder"],
)
def test_with_no_times_nothing_is_deducted_and_that_is_said(tmp_path, files, export, why):
    run = Run(tmp_path, files, export.format("", ""), late=LatePolicy.of("2020-01-01", "10%/day"))
    assert ([result.final_score for result in run.results], why in run.said) == ([8, 6], True)
