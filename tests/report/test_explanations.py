"""Errors from the real compilers and runtimes are explained in plain words."""

from dataclasses import replace

import pytest

from grader.languages.explain import explained
from grader.plan import Plan
from grader.play.program import DoesNotCompile
from grader.report.excerpts import errors_left_out, explained_errors
from grader.report.text import finding_text
from tests.report.broken_programs import JAVA_COMPILE, JAVA_RUN, PYTHON, java
from tests.report.samples import CRASH, FAILING
from tests.support import grade_text, need_jdk, program_of, submission_of

EXERCISE = "treasure-hunt"


def errors_of(source, language, **options):
    """One game is enough, and much quicker than grading."""
    try:
        with program_of(source, language, **options) as program:
            errors = [program.play(Plan()).error]
    except DoesNotCompile as failure:
        errors = failure.errors
    result = replace(FAILING, sources=submission_of(source, language).sources)
    return explained_errors(result, replace(CRASH, errors=explained(language, errors, result.sources)))


@pytest.mark.parametrize("name", JAVA_COMPILE)
@pytest.mark.parametrize("jdk", [17, 25])
def test_javac_errors(jdk, name):
    need_jdk(jdk, exactly=True)
    source, words = JAVA_COMPILE[name]
    error = errors_of(source, "java", jdk=str(jdk))[0]
    assert words in error.meaning
    assert error.original.startswith("error: ")
    assert error.excerpt.code


@pytest.mark.parametrize("name", JAVA_RUN)
def test_java_exceptions(name):
    source, words = JAVA_RUN[name]
    error = errors_of(source, "java")[0]
    assert words in error.meaning
    assert error.original.startswith("java.")
    assert "".join(error.excerpt.code) == source.split("\n")[4]


@pytest.mark.parametrize("name", PYTHON)
def test_python_errors(name):
    source, words = PYTHON[name]
    error = errors_of(source + "\n", "python")[0]
    assert words in error.meaning
    assert error.excerpt.code


def test_the_mark_stands_on_the_pasted_character_after_tabs():
    code = errors_of(java("\t\tint x =\t5 \u2013 1;"), "java")[0].excerpt.code
    assert code == ("int x = 5 ", "\u2013", " 1;")


def test_a_curly_quote_inside_a_string_is_not_blamed():
    error = errors_of(java('System.out.println("It\u2019s \u201chere\u201d")'), "java")[0]
    assert "semicolon" in error.meaning


def test_errors_that_echo_a_slip_of_grammar_are_only_counted():
    result = grade_text(JAVA_COMPILE["method-in-method"][0], "java", EXERCISE)
    assert len(explained_errors(result, result.findings[0])) == 1
    assert "1 more error" in errors_left_out(result.findings[0])


def test_errors_that_stand_alone_are_each_explained():
    assert len(errors_of(java('int x = "1";\nint y = z;'), "java")) == 2


def test_a_crash_shows_the_students_frames_and_none_of_ours():
    result = grade_text("def move():\n    return 1 / 0\n\nmove()\n", "python", EXERCISE)
    text = finding_text(result, result.findings[0])
    assert "2 │ return 1 / 0\nZeroDivisionError: division by zero\n  called from Main.py, line 4\nA number" in text


def test_an_unknown_exception_gets_no_guess():
    error = errors_of("import json\njson.loads('')\n", "python")[0]
    assert "JSONDecodeError" in error.original
    assert error.meaning == ""
