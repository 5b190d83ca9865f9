"""Seeded property tests of the parsers of names and archives."""

import io
from datetime import datetime

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.decoding import decode
from grader.intake.assemble import assemble
from grader.intake.names import source_name
from grader.intake.platforms import blackboard, brightspace, canvas, moodle
from grader.intake.times import sortable_time
from grader.intake.tree import File, Folder, InMemory
from tests.intake.packing import JAVA, PYTHON, tarred, zipped

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
word = st.text(st.characters(categories=["Ll", "Lo"]), min_size=1, max_size=8).filter(lambda w: w != "anon")
person = st.lists(word, min_size=1, max_size=3).map(" ".join)
file_name = st.from_regex(r"[A-Za-z0-9][A-Za-z0-9_ -]{0,12}\.(java|py|zip)", fullmatch=True)
numeral = st.integers(1, 10**9)
moment = st.datetimes(datetime(2015, 1, 1), datetime(2090, 1, 1))


def from_archive(content):
    return assemble("bea", Folder("", (File("hw.zip", len(content), InMemory(content)),)))


@seeded
@given(word, st.booleans(), numeral, numeral, file_name)
def test_canvas_names(name, late, user, attachment, file):
    parsed = canvas.parse(f"{name}{'_LATE' * late}_{user}_{attachment}_{file}")
    assert parsed[:5] == (name, str(user), late, attachment, file)


@seeded
@given(person, numeral, st.just("") | file_name)
def test_moodle_names(name, participant, file):
    assert moodle.parse(f"{name}_{participant}_assignsubmission_file_{file}") == (
        name,
        str(participant),
        file,
    )


@seeded
@given(st.lists(word, min_size=2, max_size=4).map("_".join), moment, file_name)
def test_blackboard_names(head, when, file):
    parsed = blackboard.parse(f"{head}_attempt_{when:%Y-%m-%d-%H-%M-%S}_{file}")
    assert parsed == (head, f"{when:%Y-%m-%d %H:%M:%S}", file)


@seeded
@given(person, moment, file_name)
def test_brightspace_names(name, when, file):
    written = f"{when:%b} {when.day}, {when.year} {int(f'{when:%I}')}{when:%M %p}"
    assert brightspace.parse(f"5-6 - {name} - {written} - {file}")[1:] == ("5-6", "", name, written, file)
    assert sortable_time(written) == f"{when:%Y-%m-%d %H:%M}"


@seeded
@given(st.lists(st.sampled_from([" (1)", "(12)", ".java", ".JAVA", " - Copy"]), max_size=3), st.booleans())
def test_decorated_names_are_recovered(decorations, as_text):
    assert source_name(f"Game{''.join(decorations)}.java{'.txt' * as_text}").name == "Game.java"


@seeded
@given(
    st.text(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_text_survives_any_way_of_saving(text, encoding, line_end):
    text = "class " + text.replace("\r", "").replace("\0", "")
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


@seeded
@given(
    st.lists(st.sampled_from(["..", ".", "", "a", "b c", "C:", "\\", "src"]), max_size=5),
    st.sampled_from([zipped, tarred]),
)
def test_no_path_leads_out(parts, pack):
    submission = from_archive(pack({"/".join([*parts, "game.py"]): PYTHON}))
    assert bool(submission.problem) != bool(submission.sources)
    assert not (".." in parts and submission.sources)
    for path in submission.sources:
        assert not {"", ".", ".."} & set(path.split("/")) and "\\" not in path and ":" not in path


ARCHIVES = [
    zipped({"a/Game.java": JAVA, "b.zip": zipped({"game.py": PYTHON})}),
    *(zipped({"Game.java": JAVA}, method) for method in (0, 12, 14)),
    *(tarred({"Game.java": JAVA}, kind) for kind in ("gz", "xz")),
]


@settings(seeded, max_examples=600)
@given(
    st.sampled_from(ARCHIVES),
    st.lists(st.tuples(st.integers(0, 999), st.binary(min_size=1, max_size=4)), max_size=3),
)
def test_a_damaged_archive_gives_the_true_text_or_a_reason(archive, damage):
    stream = io.BytesIO(archive)
    for position, noise in damage:
        stream.seek(position % len(archive))
        stream.write(noise)
    submission = from_archive(stream.getvalue())
    assert bool(submission.problem) != bool(submission.sources)
    assert set(submission.sources.values()) <= {JAVA, PYTHON}
