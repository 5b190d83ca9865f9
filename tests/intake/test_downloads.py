"""Finding the students in a folder or a platform's download."""

import pickle
import zipfile
from dataclasses import replace

import pytest

from grader.errors import UserError
from grader.intake import read_class, read_one
from grader.intake.times import sortable_time
from tests.intake.packing import JAVA, PYTHON, downloaded, tarred, written, zipped

OLD = JAVA.replace("Zoë", "old")


@pytest.fixture(params=[True, False], ids=["zip", "folder"])
def read(request, tmp_path):
    return lambda files: read_class(downloaded(tmp_path, files, request.param))


def programs(download):
    return {each.student: dict(pickle.loads(pickle.dumps(each)).load().sources) for each in download.handins}


def test_a_plain_class(read):
    download = read(
        {
            "ann/src/Game.java": JAVA,
            "bea.okafor.py": PYTHON,
            "bea.okafor.pdf": b"%PDF",
            "cy.tar.gz": tarred({"game.py": PYTHON}),
            "dee.docx": b"PK",
            "eli.py": PYTHON,
            "eli.zip": zipped({"Game.java": JAVA}),
            "roster.csv": "name",
            ".DS_Store": "",
            "__MACOSX/ann/._Game.java": "",
            "marked/results.json": "{}",
            "marked/grades.csv": "",
            "marked/feedback.zip": zipped({}),
        }
    )
    assert download.platform == "folder"
    assert programs(download) == {
        "ann": {"src/Game.java": JAVA},
        "bea.okafor": {"bea.okafor.py": PYTHON},
        "cy": {"game.py": PYTHON},
        "dee": {},
        "eli.py": {"eli.py": PYTHON},
        "eli.zip": {"Game.java": JAVA},
    }
    assert "2 files or folders are named eli" in download.notes[0]
    assert "bea.okafor.pdf, roster.csv" in download.notes[1]


def test_check_mine_and_grade_see_the_same_work(tmp_path):
    work = {"robot.py": "open('maze.txt')", "maze.txt": "+E+"}
    mine = written(tmp_path / "mine", {**work, "README.md": "handout", "reports/index.html": "<p>"})
    files = {"okaforbea_4021_88_hw.zip": zipped({f"hw/{name}": text for name, text in work.items()})}
    theirs = read_class(downloaded(tmp_path, files, True)).handins[0].load()
    assert theirs.data == {"maze.txt": b"+E+"}
    assert theirs.digest() == read_one(mine).digest()


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_a_class_packed_with_its_folder(tmp_path, pack):
    written(tmp_path, {"class.zip": pack({"submissions/ann/a.py": PYTHON, "submissions/bea.py": PYTHON})})
    assert list(programs(read_class(tmp_path / "class.zip"))) == ["ann", "bea"]


def test_a_class_of_one_keeps_its_student(tmp_path):
    assert list(programs(read_class(written(tmp_path, {"bea/src/Game.java": JAVA})))) == ["bea"]


@pytest.mark.parametrize(
    "files",
    [
        {"src/Game.java": JAVA, "bin/Game.class": "", ".classpath": ""},
        {"Game.java": "class Game { Cave cave; }", "Cave.java": "class Cave {}"},
        {"main.py": "import random, cave", "cave.py": PYTHON},
        {"robot.py": "open('maze.txt')", "maze.txt": "+E+"},
        {"src/Game.java": JAVA, "mazes/1.txt": "+E+"},
    ],
)
def test_one_students_project_is_not_a_class(read, files):
    download = read(files)
    assert (download.platform, list(programs(download))) == ("single", ["download"])
    assert "one student's work" in download.notes[0]


def test_students_who_name_each_other_are_not_merged(read):
    files = {"Ann.java": JAVA + "// with help from Bea", "Bea.java": JAVA.replace("é", "Ann")}
    assert list(programs(read(files))) == ["Ann", "Bea"]


def test_a_student_named_like_a_module_is_not_merged(read):
    assert list(programs(read({"bea.py": PYTHON, "random.py": PYTHON}))) == ["bea", "random"]


def test_one_source_file(tmp_path):
    path = written(tmp_path, {"Game.java": JAVA}) / "Game.java"
    assert programs(read_class(path)) == {"Game": {"Game.java": JAVA}}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("nowhere", None, "does not exist"),
        ("class.zip", zipped({}), "holds no submissions"),
        ("class.zip", zipped({"ann/a.py": PYTHON})[:-20], "damaged"),
        ("class.rar", b"Rar!\x1a", "RAR"),
        ("roster.csv", "name", "not a folder, an archive or a program"),
    ],
)
def test_a_wrong_download_is_an_error(tmp_path, name, content, cause):
    written(tmp_path, {name: content} if content else {})
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        read_class(tmp_path / name)


def test_an_escape_costs_that_student_alone(tmp_path):
    files = {"ann/a.py": PYTHON, "bea/b.py": PYTHON, "bea/../ann/a.py": "evil", "../x.py": "evil"}
    download = read_class(downloaded(tmp_path, files, True))
    assert programs(download) == {"ann": {"a.py": PYTHON}, "bea": {}}
    assert "../x.py leads out" in download.notes[0]


def test_cloned_repositories(read):
    files = {f"lab1-{user}/{name}": PYTHON for user in ("ann", "bea") for name in (".git/HEAD", "game.py")}
    download = read(files)
    assert (download.platform, list(programs(download))) == ("repositories", ["lab1-ann", "lab1-bea"])


def test_canvas(read):
    download = read(
        {
            "okaforbea_LATE_4021_880113_Game-2.java": JAVA,
            "okaforbea_LATE_4021_880007_Game.java": OLD,
            "okaforbea_4022_880114_my_2_game-0c6e1f0a-1111-4222-8333-123456789abc.py": PYTHON,
            "李明_4023_880115_hw.tar-1.gz": tarred({"Game.java": JAVA}),
            "lucy_4024_text.html": "<p>",
            "LATE_anon_a1B2c_880116_Game.java": JAVA,
            "by-email.py": PYTHON,
        }
    )
    assert download.platform == "canvas"
    assert programs(download) == {
        "okaforbea_4021": {"Game.java": JAVA},
        "okaforbea_4022": {"my_2_game.py": PYTHON},
        "李明_4023": {"Game.java": JAVA},
        "lucy_4024": {},
        "anon_a1B2c": {"Game.java": JAVA},
        "by-email": {"by-email.py": PYTHON},
    }
    bea = next(each for each in download.handins if each.student == "okaforbea_4021")
    assert (bea.identity.ids, bea.identity.late) == ({"canvas": "4021"}, True)
    assert "Game-2.java was taken and Game.java left out, because it was uploaded last." in bea.load().notes
    assert "by-email" in download.notes[0]


def test_dated_file_names_are_not_canvas(read):
    download = read({"ann_2026_09_lab.py": PYTHON, "bea_2026_09_lab.py": PYTHON})
    assert list(programs(download)) == ["ann_2026_09_lab", "bea_2026_09_lab"]


def test_a_folder_that_holds_only_the_download(tmp_path):
    downloaded(tmp_path, {"ann_1_10_a.py": PYTHON, "bea_2_11_b.py": PYTHON}, True)
    assert list(programs(read_class(tmp_path))) == ["ann_1", "bea_2"]


def test_moodle(read):
    download = read(
        {
            "Bea Okafor_7312_assignsubmission_file/src/Game.java": JAVA,
            "Bea Okafor_7312_assignsubmission_onlinetext/onlinetext.html": "<p>",
            "Bea Okafor_7313_assignsubmission_file_/game.py": PYTHON,
            "Participant_7314_assignsubmission_file_my_game.py": PYTHON,
            ". Sukarno_7315_assignsubmission_file/game.py": PYTHON,
            "Default group_assignsubmission_file/game.py": PYTHON,
        }
    )
    assert programs(download) == {
        "Bea Okafor (7312)": {"src/Game.java": JAVA},
        "Bea Okafor (7313)": {"game.py": PYTHON},
        "Participant (7314)": {"my_game.py": PYTHON},
        ". Sukarno (7315)": {"game.py": PYTHON},
        "Default group": {"game.py": PYTHON},
    }


def test_blackboard(read):
    stored = "Lab_1_b_okafor_attempt_2026-09-14-21-05-33_ZoX.py"
    receipt = f"Name: Bea Okafor (b_okafor)\n\nFiles:\n\tOriginal filename: Zoë.py\n\tFilename: {stored}\n"
    download = read(
        {
            "Lab_1_b_okafor_attempt_2026-09-14-21-05-33.txt": receipt.replace("\n", "\r\n"),
            stored: PYTHON,
            "Lab_1_b_okafor_attempt_2026-09-13-23-00-00_Game.java": OLD,
            "Lab_1_a_lee_attempt_2026-09-14-09-00-00_Game.java": JAVA,
            "Lab_1_a_lee_attempt_2026-09-15-09-00-00_shot.png": "",
            "Lab_1_cy_attempt_2026-09-14-09-00-00.txt": "Name: Cy (cy)",
        }
    )
    assert programs(download) == {"b_okafor": {"Zoë.py": PYTHON}, "a_lee": {"Game.java": JAVA}, "cy": {}}
    ann, bea, _ = download.handins
    assert (download.assignment, bea.identity.name) == ("Lab_1", "Bea Okafor")
    assert bea.load().notes == ("Of 2 attempts, the latest (2026-09-14 21:05:33) was graded.",)
    assert "and not the latest (2026-09-15 09:00:00): shot.png is a screenshot" in ann.load().notes[0]
    assert replace(bea, choice="Game.java").load().sources == {"Game.java": OLD}


def test_brightspace(read):
    download = read(
        {
            "index.html": "<p>",
            "51234-60789 - Bea Okafor - Sep 14, 2026 115 PM/Game.java": JAVA,
            "51234-60789 - Bea Okafor - Sep 14, 2026 1105 AM/Game.java": OLD,
            "51235-60789 - Bea Okafor - Oct 2, 2026 1201 AM - my - game.py": PYTHON,
            "51235-60789 - Bea Okafor - Sep 30, 2026 1159 PM - draft.py": "old",
            "51236-60789 - Ann Lee - Sep 14, 2026 115 PM - main.py": "import cave",
            "51236-60789 - Ann Lee - Sep 14, 2026 116 PM - cave.py": PYTHON,
        }
    )
    assert not download.notes
    assert programs(download) == {
        "Bea Okafor (51234)": {"Game.java": JAVA},
        "Bea Okafor (51235)": {"my - game.py": PYTHON},
        "Ann Lee (51236)": {"main.py": "import cave", "cave.py": PYTHON},
    }


@pytest.mark.parametrize(
    "when",
    [
        *("Sep 14, 2026 115 PM", "Sep 14, 2026 1_15 PM", "14 September, 2026 1315", "14 sept. 2026 13 h 15"),
        "Monday, 14 September 2026, 1:15\u202fPM",
        "mar. 14 sept. 2026, 13:15",
        "martes, 14 de septiembre de 2026, 13:15",
        "понедельник, 14 сентября 2026, 13:15",
        "2026年 09月 14日(月曜日) 13:15",
        "2026년 9월 14일 오후 1:15",
    ],
)
def test_times_as_platforms_write_them(when):
    assert sortable_time(when) == "2026-09-14 13:15"


@pytest.mark.parametrize(
    "when",
    [
        "maanantai, 14. syyskuuta 2026, 13:15",
        "14. marraskuuta 2026, 13:15",
        "marți, 14 iunie 2026, 13:15",
        "3/4/2026 13:15",
    ],
)
def test_a_month_is_never_guessed(when):
    assert sortable_time(when) == ""


def test_gradescope(read):
    metadata = """---
submission_9001:
  :submitters:
  - :name: Bea Okafor
    :sid: 020417
    :email: bea@example.edu
  - :name: 'No'
    :sid:
    :email: no@example.edu
  :created_at: &1 2026-09-14 21:05:33.000000000 Z
  :results: !ruby/hash:Results
    tests: [{name: a}]
submission_9002:
  :submitters:
  - {":name": Ann Lee, ":sid": '7'}
  :created_at: *1
"""
    files = {
        "submission_metadata.yml": metadata,
        "submission_9001/Game.java": JAVA,
        "submission_9/a.py": PYTHON,
    }
    download = read({f"assignment_5_export/{name}": text for name, text in files.items()})
    assert programs(download) == {
        "Ann Lee (7)": {},
        "Bea Okafor (020417)": {"Game.java": JAVA},
        "No (no@example.edu)": {"Game.java": JAVA},
        "submission_9": {"a.py": PYTHON},
    }
    assert download.handins[0].identity.submitted == "2026-09-14 21:05:33 Z"
    assert download.handins[1].load().notes == ("Handed in as a group: Bea Okafor, No.",)


def test_a_large_zip_is_listed_once_and_its_handins_stay_small(tmp_path, monkeypatch):
    path = downloaded(tmp_path, {f"s{n}_{n}_{n + 1}_game.py": PYTHON * 500 for n in range(500)}, True)
    handins = read_class(path).handins
    monkeypatch.delattr(zipfile, "ZipFile")
    assert max(len(pickle.dumps(each)) for each in handins) < 2000
    assert all(each.load().sources == {"game.py": PYTHON * 500} for each in handins)


FRIDAY = {"okaforbea_4021_880113_Game.java": JAVA, "leeann_4022_880114_Game.java": JAVA}


def test_several_sections_downloads_are_one_class(tmp_path):
    monday = {f"monday/submissions/{name}_9{name[-4:]}_Game.java": OLD for name in ("ngcy_4025", "roydee_4026")}
    download = read_class(written(tmp_path, {"friday.zip": zipped(FRIDAY), **monday, "by mail/Game.java": JAVA}))
    assert (download.platform, download.notes) == ("canvas", ["Read as one class: friday.zip, monday."])
    assert {student: sources["Game.java"] for student, sources in programs(download).items()} == {
        **dict.fromkeys(("okaforbea_4021", "leeann_4022", "by mail"), JAVA),
        **dict.fromkeys(("ngcy_4025", "roydee_4026"), OLD),
    }


@pytest.mark.parametrize(
    "other",
    [FRIDAY, {f"{name}_assignsubmission_file/Game.java": JAVA for name in ("Cy_1", "Dee_2")}],
    ids=["the same students", "another platform"],
)
def test_downloads_that_are_no_sections_of_one_class_are_refused(tmp_path, other):
    with pytest.raises(UserError, match=r"lab1\.zip, lab2\.zip\. Grade each by itself"):
        read_class(written(tmp_path, {"lab1.zip": zipped(FRIDAY), "lab2.zip": zipped(other)}))


def test_a_student_whose_files_are_named_like_a_download_stays_one_student(tmp_path):
    files = {"ada/part_1_2_game.py": PYTHON, "ada/part_2_3_test.py": PYTHON, "bo/game.py": PYTHON}
    download = read_class(written(tmp_path, files))
    assert list(programs(download)) == ["ada", "bo"]
    assert download.notes[0].startswith("ada counts as one student")


@pytest.mark.parametrize(
    "own",
    [
        "output_2026-09-15-09-00-00.txt",
        "Screenshot_2026-09-15-09-00-00_chrome.jpg",
        "Cy Ng_7312_assignsubmission_file_notes.txt",
        "1-2 - Cy Ng - Sep 14, 2026 115 PM - notes.txt",
    ],
)
@pytest.mark.parametrize(
    ("platform", "name"),
    [
        ("canvas", "s_402{0}_88011{0}_{1}"),
        ("moodle", "S_50{0}_assignsubmission_file_{1}"),
        ("blackboard", "Lab_s{0}_attempt_2026-09-14-21-05-33_{1}"),
        ("brightspace", "1{0}-607 - S{0} - Sep 14, 2026 115 PM - {1}"),
    ],
)
def test_one_students_file_name_does_not_change_the_platform(tmp_path, platform, name, own):
    files = {name.format(number, "game.py"): PYTHON for number in (1, 2, 3)} | {name.format(3, own): "notes"}
    download = read_class(written(tmp_path, files))
    assert (download.platform, list(programs(download).values())) == (platform, [{"game.py": PYTHON}] * 3)
