"""The overrides file under the review page's changes, a spreadsheet's saves and a kill."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.gradebook.overrides_file import OverridesFile
from grader.gradebook.sheet import Change, Entry, entries_of
from grader.spec.load import load_spec

SPECS = {"treasure-hunt": load_spec("treasure-hunt")}
LOSE = Entry("bo", "score", "0.5", check="lose")
OWN = 'Student;Check;Score;Comment;# who\r\n\r\nzoë;lose;0,75;"Near; good";Dr. Ünal\r\n'


def save(file, added=(), removed=()):
    file.record(Change("", tuple(removed), tuple(added)), lambda overrides: None)
    file.write()


def entries(path):
    return [entry for decision in OverridesFile(path, SPECS).read().decisions for entry in entries_of(decision)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "overrides.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_instructors_rows_columns_and_way_of_saving_are_kept(path, encoding):
    path.write_bytes(OWN.encode(encoding))
    save(OverridesFile(path, SPECS), [LOSE])
    assert path.read_bytes().decode(encoding) == OWN.replace("# who", "# who;#review 1") + "bo;lose;0,5;;;\r\n"


def test_a_score_changes_in_its_own_row_and_the_rest_of_the_row_stays(path):
    path.write_bytes(OWN.encode())
    old, new = (Entry("zoë", "score", value, check="lose") for value in ("0.75", "1"))
    file = OverridesFile(path, SPECS)
    save(file, [new], [old])
    assert 'zoë;lose;1;"Near; good";Dr. Ünal' in path.read_text(encoding="utf-8")
    save(file, removed=[new, Entry("zoë", "note", comment="Near; good")])
    assert "zoë;;;;Dr. Ünal" in path.read_text(encoding="utf-8")


@settings(derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.text(st.sampled_from('aé李 ,;|\t"\n=+-@#'), min_size=1, max_size=8).map(str.strip).filter(bool))
def test_any_comment_comes_back_as_it_was_and_is_no_formula(tmp_path_factory, comment):
    path = tmp_path_factory.mktemp("sheet") / "overrides.csv"
    note = Entry("bo", "note", "-1", comment=comment)
    file = OverridesFile(path, SPECS)
    save(file, [note])
    assert entries(path) == [note]
    overrides = file.read()
    assert overrides.decisions[0].row[overrides.columns["comment"]][0] not in "=+-@"


@pytest.mark.parametrize("opened_after", [0, 1])
def test_a_spreadsheet_that_saves_an_older_copy_loses_nothing(path, opened_after):
    path.write_text("student,check,score\n")
    file, first = OverridesFile(path, SPECS), Entry("ada", "excused", "yes")
    copies = [path.read_text()]
    save(file, [first])
    copies.append(path.read_text())
    save(file, [LOSE])
    path.write_text(copies[opened_after] + "cy,lose,1\n")
    file.read()
    file.write()
    assert set(entries(path)) == {first, LOSE, Entry("cy", "score", "1", check="lose")}
    assert "Both your edits and the page's count" in file.notes[0]


def test_where_both_decided_the_same_thing_the_files_word_stands_and_that_is_said(path):
    file = OverridesFile(path, SPECS)
    save(file, [Entry("ada", "excused", "yes")])
    older = path.read_text()
    save(file, [LOSE])
    path.write_text(older + "bo,lose,1\n")
    later = OverridesFile(path, SPECS)
    assert [each.score for each in later.read().decisions] == [None, 1]
    assert "bo: lose 0.5" in later.notes[1]
    with pytest.raises(UserError, match="decided otherwise"):
        save(later, [LOSE])


def test_a_row_deleted_from_the_latest_copy_stays_deleted(path):
    save(OverridesFile(path, SPECS), [LOSE])
    path.write_text(path.read_text().splitlines()[0])
    assert entries(path) == []


def test_a_kill_before_the_file_is_written_or_in_mid_line_loses_nothing_that_was_recorded(path):
    file, excused = OverridesFile(path, SPECS), Entry("ada", "excused", "yes")
    save(file, [excused])
    file.record(Change("", added=(LOSE,)), lambda overrides: None)
    with path.with_name(".overrides.csv.journal").open("a") as journal:
        journal.write('\n{"number": 3, "lab')
    assert entries(path) == [excused, LOSE]
