"""The terminal, plain text and Markdown."""

import io
import re
import subprocess
import sys
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from grader.plan import Plan
from grader.report.characters import columns
from grader.report.difference import compare
from grader.report.markdown import to_markdown
from grader.report.terminal import print_class_table, print_proof, print_result
from grader.report.text import finding_text, plain
from grader.result import Difference, Piece, Proof
from tests.report.samples import (
    CLASS,
    CRASH,
    EDGE,
    FAILING,
    MISSING,
    NOT_GRADED,
    OVERRIDDEN,
    PERFECT,
    WORDING,
    saying,
)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def ordinary_environment(monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "TERM"):
        monkeypatch.delenv(name, raising=False)


def printed(value, show=print_result, stream=None):
    stream = stream or io.StringIO()
    show(value, stream)
    return stream.getvalue()


def test_feedback_leads_with_one_thing_and_says_what_works():
    text = printed(FAILING)
    parts = [
        "Fix this first",
        EDGE.title,
        "Direction: «L»",
        "Hint:",
        "--replay lose",
        "After that",
        WORDING.title,
    ]
    parts += ["✓ distance", "Note: Lower-case", "Score: 7.5 / 10"]
    assert re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


@pytest.mark.parametrize("render", [printed, to_markdown])
def test_results_without_findings_and_with_an_override(render):
    assert "Every regular check passes" in render(PERFECT)
    for result in (MISSING, NOT_GRADED):
        assert result.message in render(result)
        assert "/ 10" not in render(result)
    for words in ("8.5 / 10", "gave 7.5 / 10", "The handout was unclear"):
        assert words in render(OVERRIDDEN)
    assert OVERRIDDEN.review[0] not in render(OVERRIDDEN)


def test_a_missed_bonus_is_not_something_to_fix():
    text = printed(replace(PERFECT, findings=(replace(EDGE, checks=("smart",)),)))
    assert "For the bonus" in text
    assert "Fix this first" not in text


def test_pictures_as_grids():
    cave = finding_text(FAILING, EDGE)
    assert " 3 │      .  .  .  .  .  .  .  C  .  .  .\n" in cave
    assert " 0 │     [!] <  <  <  <  S  .  .  .  .  .\n" in cave
    assert cave.index(" 5 │") < cave.index("-5 │")
    assert " 0 │         1  1  1  1  1  1  1  1  1 !1\n" in finding_text(FAILING, WORDING)
    assert "0 │   + [+] +  +\n1 │   >  ^  .  E\n" in finding_text(FAILING, CRASH)


def test_a_step_off_the_grid_is_drawn():
    picture = replace(CRASH.picture, path=((0, 1), (-1, 1)), wrong_step=1)
    assert "1 │  [!] <  .  .  E\n" in finding_text(FAILING, replace(CRASH, picture=picture))


def test_a_wide_grid_keeps_its_ruler_legible_and_its_legend_true():
    picture = replace(EDGE.picture, x_range=(-12, 12), path=((1, 1),), wrong_step=None)
    text = finding_text(FAILING, replace(EDGE, picture=picture))
    assert "│ -12   -10    -8    -6    -4    -2     0     2" in text
    assert "@ the last position" in text


def test_a_long_game_of_screens_shows_only_whole_ones():
    screens = "".join("\n" * 50 + "".join(f"screen {n}, row {row}\n" for row in range(11)) for n in range(6))
    text = finding_text(FAILING, replace(EDGE, proof=Proof((Piece("output", screens),), Plan())))
    assert [text.count(f"screen {n},") for n in range(6)] == [0, 0, 0, 11, 11, 11]


def test_a_long_game_keeps_its_start_and_end_unless_it_is_replayed():
    proof = Proof((Piece("output", "\n" * 50 + "".join(f"line {n}\n" for n in range(500))),), Plan())
    text = finding_text(FAILING, replace(EDGE, proof=proof))
    assert [words in text for words in ("50 blank lines", "line 0", "line 250", "line 499")] == [
        True,
        True,
        False,
        True,
    ]
    assert "line 250" in printed(proof, print_proof)


def test_replay_is_offered_only_for_the_game_that_it_shows():
    second = replace(WORDING, checks=("lose",))
    result = replace(FAILING, findings=(EDGE, second))
    assert "--replay lose" in finding_text(result, EDGE)
    assert "--replay" not in finding_text(result, second)


@pytest.mark.parametrize(
    ("expected", "actual", "marks", "words"),
    [
        ("Treasure found!", "Treasure Found!", ("f", "F"), "Capital letters count"),
        ("Treasure found!", "Treasure found", ("!", ""), '"!" is missing'),
        ("Treasure found!", "Treasure foundd!", ("", "d"), '"foundd" should be "found"'),
        ("to treasure hunt!", "to the Treasure hunt", ("", "the"), '"the" is extra'),
        ("Treasure coordinates", "The treasure", ("", "The"), '"The" is extra'),
        ("to chest: 5", "to gold: 5", ("chest", "gold"), '"gold" should be "chest"'),
        ("chest: 10", "chest: 11", ("0", "1"), '"11" should be "10"'),
        ("chest: 3", "chest: -3", ("", "-"), '"-3" should be "3"'),
        ("Welcome to treasure hunt!", "*** CAVE ***", ("Welcome to treasure hunt!", "*** CAVE ***"), "lines differ"),
        ("chest: 5", "chest: 5.0", ("", ".0"), '"5.0" should be "5"'),
        ("you lost!", "you\u00a0lost!", (" ", "\\xa0"), "no-break space (U+00A0)"),
        ("you lost!", "you \u200blost!", ("", "\\u200b"), "zero width space"),
        ("cave... you", "cave… you", ("...", "…"), "horizontal ellipsis"),
        ("(U, D, L, R):", "(U,D,L,R)?", (":", "?"), '"?" should be ":"'),
        ("to chest", "tochest", (" ", ""), "the space is missing"),
        ("+ X+", "+ X+ ", ("", " "), "the space is extra"),
    ],
)
def test_the_first_difference_that_counts_is_marked(expected, actual, marks, words):
    comparison = compare(Difference(expected, actual))
    assert (comparison.expected.mark, comparison.actual.mark) == marks
    assert words in comparison.summary


@settings(derandomize=True, deadline=None)
@given(*[st.text("aAb 1-.!", max_size=12)] * 2)
def test_marking_loses_no_character_and_misses_no_difference(expected, actual):
    comparison = compare(Difference(expected, actual))
    assert ("".join(comparison.expected), "".join(comparison.actual)) == (expected, actual)
    assert (comparison.expected.mark != comparison.actual.mark) == (expected != actual)


def test_a_missing_word_adds_no_space_to_the_printed_line():
    text = finding_text(FAILING, replace(WORDING, difference=Difference("to the chest", "to chest")))
    assert "│ to the chest\n         │    ^^^\n printed │ to chest\nFirst" in text


def test_carets_line_up_under_wide_characters():
    text = finding_text(FAILING, replace(WORDING, difference=Difference("宝箱 a", "宝箱 b")))
    assert " printed │ 宝箱 b\n         │      ^\n" in text


@pytest.mark.skipif(sys.platform == "win32", reason="colour needs a real console there")
@pytest.mark.parametrize(
    ("stream", "variables", "coloured"),
    [
        (Terminal, {}, True),
        (Terminal, {"NO_COLOR": "1"}, False),
        (Terminal, {"TERM": "dumb"}, False),
        (io.StringIO, {}, False),
        (io.StringIO, {"FORCE_COLOR": "1"}, True),
    ],
)
def test_colour_only_where_it_is_wanted_and_never_with_other_words(monkeypatch, stream, variables, coloured):
    colourless = printed(FAILING)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    text = printed(FAILING, stream=stream())
    assert ("\x1b[" in text) == coloured
    assert re.sub(r"\x1b\[[\d;]+m", "", text).split() == colourless.split()


@pytest.mark.parametrize("width", [24, 40, 59, 80])
def test_nothing_overflows_a_narrow_terminal(monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    wide = saying("宝" * 70 + " word" * 30)
    text = printed(FAILING) + printed(wide) + printed([*CLASS, wide], print_class_table)
    assert max(map(columns, text.splitlines())) <= width
    assert EDGE.message in " ".join(text.split())


@pytest.mark.parametrize(("encoding", "typed"), [("ascii", "<<L>>"), ("cp1252", "«L»"), ("cp437", "«L»")])
def test_consoles_without_unicode(encoding, typed):
    stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    print_result(FAILING, stream)
    print_class_table([saying("宝")], stream)
    stream.seek(0)
    text = stream.read()
    assert f"Direction: {typed}" in text
    assert "x lose" in text
    assert "\\u5b9d" in text


HOSTILE = st.lists(
    st.sampled_from(
        [
            *(
                "\x1b[2J",
                "\x9b",
                "\r",
                "\n",
                "\t",
                " ",
                "\x00",
                "\u202e",
                "\u2028",
                "\ud800",
                "::error::",
                "##[error]",
            ),
            *(
                "<script>",
                "</pre>",
                "`",
                "```",
                "~~~",
                "|",
                "\\",
                "# ",
                "- ",
                "1. ",
                "*a*",
                "![a](b)",
                "&lt;",
                ":",
                "#",
            ),
            *("http://a.example", "@someone", "<a@b.example>", "$", "{0}", "a"),
        ]
    ),
    min_size=1,
    max_size=8,
).map("".join)


@settings(derandomize=True, deadline=None)
@given(HOSTILE)
def test_students_text_never_commands_a_terminal_or_a_log(text):
    result = saying(text)
    shown = [printed(result), printed([result], print_class_table), finding_text(result, result.findings[0])]
    for line in "\n".join([*shown, plain(text)]).split("\n"):
        assert not [each for each in line.expandtabs() if unicodedata.category(each) in ("Cc", "Cf", "Cs", "Zl")]
        assert not line.lstrip().startswith("::")
        assert "##[" not in line


def structure(result):
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(to_markdown(result))
    inline = [token for block in blocks for token in block.children or ()]
    assert not [token for token in inline if token.type == "text" and re.search(r"://|@\w", token.content)]
    return [token.type for token in (*blocks, *inline) if token.type not in ("text", "code_inline")]


@settings(derandomize=True, deadline=None)
@given(HOSTILE)
@example("`http://a.example`<script>")
def test_students_text_adds_no_markup_to_markdown(text):
    def wrapped(text):
        result = saying(text + "a")
        finding = result.findings[0]
        return replace(result, findings=(replace(finding, errors=finding.errors[:1]),))

    assert structure(wrapped(text)) == structure(wrapped("x"))


def test_markdown_fits_a_job_summary():
    result = saying("😀" * 5000 + "\n😀" * 500)
    markdown = to_markdown(replace(result, findings=result.findings * 100, notes=result.notes * 500))
    assert len(markdown.encode()) < 1024 * 1024
    assert "more findings" in markdown


def test_the_closing_table_of_a_large_class_lists_only_those_without_a_score():
    text = printed([*(replace(FAILING, student=f"s{n}") for n in range(99)), NOT_GRADED], print_class_table)
    assert "99 graded, 1 not graded. Mean 7.5 / 10" in text
    assert "edge-early (99)" in text
    assert "No JDK" in text
    assert "s50" not in text


def test_the_terminal_imports_nothing_heavy():
    code = "import sys, grader.report.terminal; print(*{'jinja2', 'pygments', 'rich'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""
