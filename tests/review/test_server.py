"""`grade-kit review` as a server: whom it answers, and what it keeps when others touch its files."""

import json
import re
import shutil
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import psutil
import pytest

from tests.review import course
from tests.review.course import ON_TIME
from tests.support import folder_with, results_in, run_command

STUDENTS = {
    "Ada Lima": ({"doubler.py": course.RIGHT}, ON_TIME),
    "Bo Novak": ({"doubler.py": course.CHATTY}, ON_TIME),
    "Cy Okafor": ({"doubler.py": course.RIGHT, "old.py": course.EVALS}, ON_TIME),
    "Di Byrne": ({}, "-"),
}


class Tab:
    """Asks as the page's script does."""

    def __init__(self, address):
        self.place = urlsplit(address)

    def ask(self, path, form=None, query=None, **headers):
        connection = HTTPConnection(self.place.netloc)
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        address = f"{path}?{self.place.query if query is None else query}"
        connection.request("GET" if form is None else "POST", address, form and urlencode(form), headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def open(self, name):
        """The fields that say which work a form is about, and the page."""
        key = re.search(rf"/work/(\w+)[^>]*><span><bdi>{name}", self.ask("/dialog/find")[1])[1]
        page = self.ask(f"/work/{key}")[1]
        return {"work": key, "stamp": re.search(r'name="stamp" value="([^"]*)', page)[1]}, page

    def decide(self, name, action, **fields):
        status, body = self.ask(f"/decide/{action}", self.open(name)[0] | fields)
        return json.loads(body)["problem"] if status != 200 else ""

    def standing(self, name):
        return re.search('id="standing">([^<]*)', self.open(name)[1])[1]

    def undo(self):
        last = re.search(r'name="last" value="(\d+)', self.ask("/")[1])[1]
        return self.ask("/undo", {"last": last})


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    course.write_exercise(folder / "doubler")
    course.write_class(folder, STUDENTS)
    course.grade(folder)
    return folder


@pytest.fixture
def folder(graded):
    """The graded class, put back as it was after the test."""
    kept = shutil.copytree(graded, graded.with_name("kept"))
    yield graded
    shutil.rmtree(graded)
    kept.rename(graded)


@pytest.fixture
def tab(folder):
    with course.reviewing(folder) as (address, _):
        yield Tab(address)


def test_it_answers_only_its_own_page_with_the_token_on_loopback(folder):
    with course.reviewing(folder) as (address, server):
        tab = Tab(address)
        assert {each.laddr.ip for each in psutil.Process(server.pid).net_connections()} == {"127.0.0.1"}
        mark = tab.open("Ada")[0] | {"check": "style", "score": "2"}
        token = tab.place.query.removeprefix("token=")
        for path, form in (("/", None), ("/decide/score", mark), ("/progress", None), ("/play", mark)):
            assert tab.ask(path, form, query="")[0] == tab.ask(path, form, query="token=%C3%A9")[0] == 403
            assert tab.ask(path, form, query=f"token={token[:-1]}")[0] == 403
            assert tab.ask(path, form, Host=f"example.com:{tab.place.port}")[0] == 403
            assert tab.ask(path, form, Origin="http://127.0.0.1:1")[0] == tab.ask(path, form, Origin="null")[0] == 403
        assert not (folder / "reports/overrides.csv").exists()
        assert tab.ask(f"/files/{token}/grades.csv", query="")[0] == 200
        assert tab.ask("/files/wrong/grades.csv", query="")[0] == 403
        for name in (".playgrade-key", ".playgrade-request", "..%2Fworksheet.csv"):
            assert tab.ask(f"/files/{token}/{name}")[0] in (403, 404)
        second = run_command("grade-kit", "review", "--no-browser", cwd=folder)
        assert (second.returncode, "already open" in second.stderr) == (2, True)


def test_a_kill_loses_no_decision_and_the_next_start_brings_the_reports_up_to_date(folder):
    with course.reviewing(folder) as (address, server):
        assert not Tab(address).decide("Ada", "score", check="style", score="1.5")
        server.kill()
    with course.reviewing(folder):
        assert course.imported(folder)["Ada Lima"] == "95"


def test_a_second_tab_and_a_spreadsheet_lose_nothing(tab, folder):
    path = folder / "reports/overrides.csv"
    path.write_text("student,check,score,#office\nBo Novak,style,1,room 4\n", encoding="utf-8")
    assert tab.standing("Bo") == "8 / 10"
    assert not tab.decide("Ada", "score", check="style", score="2", was="")
    assert "changed elsewhere meanwhile, to 2" in tab.decide("Ada", "score", check="style", score="1", was="")
    in_the_spreadsheet = path.read_text(encoding="utf-8")
    assert not tab.decide("Cy", "score", check="style", score="0.5")
    path.write_text(in_the_spreadsheet.replace("style,1,", "style,0,"), encoding="utf-8")
    assert [tab.standing(name) for name in ("Ada", "Bo", "Cy")] == ["10 / 10", "7 / 10", "8.5 / 10"]
    whole = path.read_text(encoding="utf-8")
    assert "room 4" in whole and "0.5" in whole

    path.write_text(whole + "Nobody,style,1\n", encoding="utf-8")
    assert "`Nobody` is not in this class" in tab.ask("/")[1]
    assert "`Nobody` is not in this class" in tab.decide("Ada", "excuse", excused="yes")
    path.write_text(whole, encoding="utf-8")
    assert not tab.decide("Ada", "excuse", excused="yes")


def test_a_decision_on_work_that_has_changed_since_is_flagged_until_it_is_confirmed(tab, folder):
    assert not tab.decide("Ada", "score", check="style", score="2")
    course.write_class(folder, STUDENTS | {"Ada Lima": ({"doubler.py": course.EVALS}, ON_TIME)})
    assert "Changed since you decided on it, and the decision still counts (1): Ada" in course.grade(folder)
    assert tab.standing("Ada") == "9 / 10"
    assert "You decided on an earlier version" in tab.open("Ada")[1]
    assert not tab.decide("Ada", "seen")
    assert "You decided on an earlier version" not in tab.open("Ada")[1]


def test_another_file_and_a_match_to_the_roster_regrade_and_can_be_undone(tab, folder):
    assert "old.py" in tab.ask("/dialog/file", query=f"{tab.place.query}&work={tab.open('Cy')[0]['work']}")[1]
    assert "is not" in tab.decide("Cy", "choose_file", file="absent.py")
    assert not tab.decide("Cy", "choose_file", file="old.py")
    assert tab.standing("Cy") == "7 / 8 so far"
    tab.undo()
    assert tab.standing("Cy") == "8 / 8 so far"

    assert "nobody in the roster" in tab.decide("Ada", "match", person="Zed")
    assert not tab.decide("Ada", "full_marks")
    assert not tab.decide("Ada", "match", person="di byrne", also="yes")
    grades = tab.ask(f"/files/{tab.place.query.removeprefix('token=')}/gradebook-import.csv")[1]
    assert grades.count(",100,") == 2
    assert course.imported(folder) == {"Ada Lima": "100", "Bo Novak": "", "Cy Okafor": "", "Di Byrne": "100"}


def test_an_answer_is_only_one_that_was_offered_and_undo_restores_the_spec(tab, folder):
    spec = folder / "doubler/playgrade.yaml"
    assert tab.ask("/answer", {"line": "limits: {threads: 1}"})[0] == 409
    assert tab.ask("/answer", {"line": "settings: {chat: allowed}"})[0] == 200
    assert tab.standing("Bo") == "8 / 8 so far"
    tab.undo()
    assert (tab.standing("Bo"), spec.read_text(encoding="utf-8")) == ("7 / 8 so far", course.SPEC)


@pytest.mark.skipif(sys.platform == "win32", reason="there, a process cannot be asked to end")
def test_the_reports_are_written_on_the_way_out(folder):
    with course.reviewing(folder) as (address, server):
        assert not Tab(address).decide("Ada", "full_marks")
    assert server.returncode == 0
    assert [record["final_score"] for record in results_in(folder / "reports").values()] == [10, None, None, None]


def test_a_folder_that_this_user_did_not_grade_into_is_refused(graded, tmp_path):
    run = run_command("grade-kit", "review", shutil.copytree(graded / "reports", tmp_path / "theirs"))
    assert (run.returncode, "You have not graded a class into" in run.stderr) == (2, True)


def test_the_commands_start_without_the_web_framework():
    code = "import sys, grader.cli.check_mine, grader.cli.kit; print({'flask', 'waitress'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_answers_on_a_bare_solution_are_kept_in_the_output_folder_for_the_same_command(tmp_path):
    solution = 'while (number := int(input("Number: "))) < 0:\n    pass\nprint("Twice that is", 2 * number)\n'
    programs = {"right": solution, "lax": solution.replace("< 0", "< -10**9")}
    programs |= dict.fromkeys(("chatty", "wordy", "windy"), f'print("Welcome!")\n{solution}')
    for student, source in programs.items():
        folder_with(tmp_path / "class" / student, source, "twice.py")
    command = ("grade", "class", "--solution", folder_with(tmp_path / "mine", solution, "twice.py"), "--jobs", 1)
    printed = run_command(*command, cwd=tmp_path).stdout
    lines = re.findall(r"allow: \{(?:other-text: true|(?!other-text).*: false)\}", printed)
    assert len(lines) > 1, printed
    with course.reviewing(tmp_path) as (address, _):
        tab = Tab(address)
        assert tab.ask("/answer", [("line", line) for line in lines])[0] == 200
        assert "3 scores moved" in tab.ask("/")[1]
    again = run_command(*command, cwd=tmp_path).stdout
    assert "No score changed" in again and "Question" not in again
    assert [name for name, record in results_in(tmp_path / "reports").items() if record["score"] < 10] == ["lax"]
    assert "allow:" in (tmp_path / "reports/playgrade.yaml").read_text(encoding="utf-8")
