"""A file that intake could not pass on, or may have misread, costs no points: the work gets no score."""

import pytest

from grader.grading.choice import Choice
from grader.grading.options import Options
from grader.intake import limits, read_one
from tests.intake.packing import written
from tests.support import need_jdk

SPEC = "name: greet\nchecks: [{id: hello, points: 2, steps: [{says: hello}]}]\n"
HELLO = "print('hello')\n"
JAVA = """public class Greet {{
    public static void main(String[] a) {{
        {}
        System.out.println("hello");
    }}
}}
"""
TOO_BIG = "#" * (limits.FILE_BYTES + 1)


@pytest.fixture
def grade(tmp_path):
    def grade(files, named="", spec=SPEC):
        choice = Choice.of(written(tmp_path, {"greet.yaml": spec}) / "greet.yaml")
        return choice.grade(read_one(written(tmp_path / "ada", files) / named), Options())[0]

    return grade


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"greet.py": f"open('words.txt').close()\n{HELLO}", "words.txt": TOO_BIG}, "words.txt is larger than 1 MB"),
        ({"greet.py": f"import words\n{HELLO}", "words.py": TOO_BIG}, "words.py is larger than 1 MB"),
        ({"greet.py": HELLO + TOO_BIG}, "greet.py is larger than 1 MB"),
        ({"greet.py": f"{HELLO}# 、".encode("shift_jis")}, "encoding that cannot be read"),
        ({"greet.py": f"{HELLO}# 、".encode("shift_jis"), "starter.py": "print()"}, "encoding that cannot be read"),
    ],
)
def test_a_file_that_was_left_out_is_named_and_is_no_zero(grade, files, cause):
    result = grade(files)
    assert (result.status, result.score, cause in result.message) == ("not-graded", None, True), result.message


def test_a_file_that_was_left_out_and_not_missed_changes_nothing(grade):
    assert grade({"greet.py": f"{HELLO}# open('words.txt')", "words.txt": TOO_BIG}).score == 2


@pytest.mark.parametrize("encoding", ["shift_jis", "gbk", "big5", "cp949"])
def test_java_in_another_code_page_gets_no_score_and_the_encoding_is_named(grade, encoding):
    need_jdk()
    result = grade({"Greet.java": JAVA.format("char west = '西';").encode(encoding)})
    assert (result.status, "UTF-8" in result.message) == ("not-graded", True), result.message


def test_a_mistake_in_a_windows_1252_file_is_still_the_students(grade):
    need_jdk()
    assert grade({"Greet.java": JAVA.format("// Zoë\nint x = ;").encode("cp1252")}).score == 0


def saying(words):
    return f"name: greet\nchecks:\n- id: hello\n  points: 2\n  scenarios:\n  - transcript: |\n      {words}\n"


@pytest.mark.parametrize(("words", "encoding"), [("Dobrý večer", "cp1250"), ("Добрый вечер", "cp1251")])
def test_the_right_words_in_another_code_page_get_no_score(grade, words, encoding):
    result = grade({"greet.py": f"print('{words}')".encode(encoding)}, spec=saying(words))
    assert (result.status, "encoding is the likely cause" in result.message) == ("not-graded", True), result.findings


def test_other_words_in_windows_1252_still_lose_points(grade):
    assert grade({"greet.py": "print('Adiós')".encode("cp1252")}, spec=saying("¡Hola!")).score == 0


def test_who_checks_one_file_is_told_what_else_to_hand_in(grade):
    result = grade({"greet.py": "import words\nwords.say()\n", "words.py": f"def say():\n    {HELLO}"}, "greet.py")
    assert (result.score, "together with words.py" in result.notes[0]) == (2, True)
