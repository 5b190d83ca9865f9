"""`grade-kit review` in a real Chromium, from the keyboard."""

import re
import zipfile
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import PATIENCE_MS, SCRIPT, chromium
from tests.review import course
from tests.review.course import A_DAY_LATE, ON_TIME
from tests.support import results_in

STUDENTS = {
    "Ada Lima": ({"doubler.py": f"# Ada Lima\n# {SCRIPT}\n{course.RIGHT}"}, ON_TIME),
    "Bo Novak": ({"doubler.py": course.CHATTY}, ON_TIME),
    "Cy Okafor": ({"doubler.py": course.CHATTY.replace("Goodbye", SCRIPT[1:])}, A_DAY_LATE),
    "Di Byrne": ({"doubler.py": course.SMALL_ONLY}, A_DAY_LATE),
    "Ed Strand": ({"doubler.py": course.TRIPLES}, ON_TIME),
    "Flo Haddad": ({}, "-"),
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@contextmanager
def opened(browser, folder):
    """Grades the class and opens its page. An error in a script, or a request to anywhere else, fails the test."""
    course.write_exercise(folder / "doubler")
    course.write_class(folder, STUDENTS)
    course.grade(folder)
    faults = []
    with course.reviewing(folder) as (address, _), browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: sent.url.startswith(address.partition("?")[0]) or faults.append(sent.url))
        page = context.new_page()
        page.goto(address)
        yield page
        assert page.evaluate("window.ran") is None
    assert not faults


@pytest.fixture(scope="module")
def shared(browser, tmp_path_factory):
    with opened(browser, tmp_path_factory.mktemp("page")) as page:
        yield page


@pytest.fixture
def page(shared):
    """On the class's screen. Whatever a test decides is undone after it."""
    yield shared
    press(shared, "<Escape><Escape>g")
    while shared.locator(".undo").is_enabled():
        press(shared, "u")
    press(shared, "g")


def press(page, keys):
    """As fast as can be, with no wait for the page until the end. `<Enter>` is one key."""
    for key in re.findall(r"<[\w+]+>|.", keys):
        page.keyboard.press(key[1:-1]) if len(key) > 1 else page.keyboard.type(key)
    page.wait_for_selector("body:not([aria-busy=true])")


def standing(page):
    return page.inner_text("h1"), page.inner_text("#standing")


def test_a_class_goes_from_the_download_through_questions_marks_and_late_work_to_the_file_to_import(browser, tmp_path):
    with opened(browser, tmp_path) as page:
        assert set(course.imported(tmp_path).values()) == {""}
        expect(page.locator(".question h3")).to_have_text("May a program say goodbye?")
        press(page, "1n")  # a key that comes during the regrade is dropped
        assert page.locator(".moved li").all_inner_texts() == [
            "Bo Novak 7 / 8 so far → 8 / 8 so far",
            "Cy Okafor 6 / 8 so far → 7 / 8 so far",
        ]
        assert "settings: {chat: allowed}" in (tmp_path / "doubler/playgrade.yaml").read_text(encoding="utf-8")
        assert not page.locator(".question").count()

        press(page, "nm1.5<Enter>l<ArrowDown><ArrowDown>cSay what it returns.<Tab>-0.25<Enter>")
        assert standing(page) == ("Ada Lima", "9.25 / 10")
        press(page, "nf1nf")
        assert standing(page) == ("Cy Okafor", "9 / 10")
        press(page, "nfe+1<Enter>v")
        assert standing(page) == ("Di Byrne", "9 / 10")
        press(page, "nm2<Enter>")
        assert standing(page) == ("Ed Strand", "0 / 10")
        press(page, "s1<Enter>nt0<Enter>vn")
        expect(page.locator("#done")).to_have_text("6 of 6 done")

        with page.expect_download() as download:
            page.get_by_role("link", name="gradebook-import.csv").click()
        received = download.value.path().read_bytes()
    grades = {"Ada Lima": 92.5, "Bo Novak": 97.5, "Cy Okafor": 90, "Di Byrne": 90, "Ed Strand": 70, "Flo Haddad": 0}
    assert course.imported(tmp_path) == {name: f"{grade:g}" for name, grade in grades.items()}
    with zipfile.ZipFile(tmp_path / "reports/feedback.zip") as feedback:
        pages = {name.split()[0]: feedback.read(name).decode() for name in feedback.namelist()}
    assert "doubler.py, line 3</a>: Say what it returns." in pages["Ada"]
    assert "1 day late, at 10% for each day begun" in pages["Cy"]
    assert "271828" not in pages["Di"]

    before = results_in(tmp_path / "reports")
    assert "No score changed" in course.grade(tmp_path)
    assert results_in(tmp_path / "reports") == before
    assert (tmp_path / "reports/gradebook-import.csv").read_bytes() == received


def test_a_wrong_mark_is_refused_and_keeps_the_next_keys_from_moving_on(page):
    press(page, "nm7n")
    assert standing(page) == ("Ada Lima", "8 / 8 so far")
    expect(page.locator("#said")).to_have_text("`7` is not a number from 0 to 2.")
    press(page, "0,5<Enter>")
    assert standing(page) == ("Ada Lima", "8.5 / 10")


def test_undo_goes_back_to_the_student_and_takes_one_decision_at_a_time(page):
    press(page, "nfnxj")
    press(page, "u")
    assert standing(page) == ("Bo Novak", "7 / 8 so far")
    press(page, "u")
    assert standing(page) == ("Ada Lima", "8 / 8 so far")


def test_one_decision_gives_everybody_with_a_mistake_their_points_back(page):
    press(page, "/novak<Enter>d")
    page.get_by_label("Give back the points").check()
    page.get_by_label("Comment", exact=True).last.fill("A goodbye is fine.")
    press(page, "<Enter>")
    assert standing(page) == ("Bo Novak", "8 / 8 so far")
    press(page, "j")
    assert standing(page) == ("Cy Okafor", "7 / 8 so far")
    expect(page.locator(".snippets [aria-pressed=true]")).to_contain_text("A goodbye is fine.")


def test_a_deduction_is_changed_for_all_who_have_it(page):
    press(page, "ncUnclear<Tab>-1<Enter>jbuncl<Enter>g")
    page.get_by_role("button", name="Change for all").click()
    press(page, "-2<Enter>n")
    assert standing(page) == ("Ada Lima", "6 / 8 so far")
    press(page, "j")
    assert standing(page) == ("Bo Novak", "5 / 8 so far")


def test_a_program_is_played_from_the_start_or_from_a_finding(page):
    press(page, "/strand<Enter>p7<Enter>")
    expect(page.locator("#play pre")).to_have_text(re.compile(r"Number: 7\s+21"))
    expect(page.locator("#play .ending")).to_have_text("The program has ended.")
    press(page, "<Escape>P")
    expect(page.locator("#play pre")).to_have_text(re.compile(r"Number: 21\s+63"))
    press(page, "<ArrowUp>seven<Enter>")
    expect(page.locator("#play .ending")).to_contain_text("It crashed at doubler.py, line 5: ValueError")


def test_students_text_stays_text(page):
    expect(page.locator(".question pre")).to_be_visible()
    press(page, "nc")
    page.keyboard.insert_text(SCRIPT)
    press(page, "<Enter>")
    expect(page.locator("#source li").nth(1)).to_have_text(f"# {SCRIPT}")
    expect(page.locator(".snippets [aria-pressed=true]")).to_contain_text(SCRIPT)
    press(page, "jjP")
    expect(page.locator("#play pre")).to_contain_text(SCRIPT[1:])
    assert not page.locator("main img, main script").count()


def test_hidden_names_are_on_no_screen_and_not_in_the_source(page):
    press(page, "h")
    seen = page.inner_text("body")
    for keys in ("n", *"j" * 5, "/"):
        press(page, keys)
        seen += page.title() + page.url + page.inner_text("body")
    press(page, "<Escape>h")
    assert "# •••" in seen
    assert not [word for name in STUDENTS for word in name.split() if len(word) > 2 and re.search(rf"\b{word}\b", seen)]


def test_a_half_typed_comment_waits_for_the_way_back(page):
    press(page, "ncNot yet<Escape>j")
    expect(page.locator("#note textarea")).to_have_value("")
    press(page, "k")
    expect(page.locator("#note textarea")).to_have_value("Not yet")
    press(page, "c<Enter>")


def test_a_line_typed_while_the_last_is_being_taken_back_is_kept(page):
    press(page, "/strand<Enter>p7<Enter>")
    expect(page.locator("#play .ending")).to_have_text("The program has ended.")
    page.evaluate("inTurn(() => new Promise((resolve) => (window.letGo = resolve)))")  # as a slow server would
    for key in ("ArrowUp", "1", "2", "Enter"):
        page.keyboard.press(key)
    page.evaluate("letGo()")
    page.wait_for_selector("body:not([aria-busy=true])")
    assert re.search(r"Number: 12\s+36", page.inner_text("#play pre"))
