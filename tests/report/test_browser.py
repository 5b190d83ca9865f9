"""The pages, driven in a real Chromium."""

import os
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from grader.report.folder import page_name, write_class_files, write_student_page
from grader.result import Identity
from grader.similar.files import write_files
from grader.similar.pairs import Comparison
from grader.similar.work import Work
from tests.browser import PATIENCE_MS, SCRIPT, chromium
from tests.report.samples import CLASS, EDGE, FAILING, NOT_GRADED, OVERRIDDEN, PERFECT, SOURCE, saying
from tests.support import run_command


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, tmp_path):
    """Opens one student's page, or the page of a list of them. Any error or second request fails the test."""
    faults, contexts = [], []

    def open_page(subject, **options):
        if isinstance(subject, list):
            write_class_files(tmp_path, subject)
        else:
            write_student_page(tmp_path, subject)
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))
        page.goto((tmp_path / ("index.html" if isinstance(subject, list) else page_name(subject))).as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def students(page):
    return page.locator(".roster tbody tr:not([hidden]) th a").all_text_contents()


def test_the_student_page_holds_the_feedback_the_source_and_the_provenance(visit):
    page = visit(FAILING)
    expect(page.locator(".finding h3").first).to_have_text(EDGE.title)
    assert page.locator("#finding1 pre kbd").all_text_contents() == ["L", "L"]
    assert page.locator(".difference mark").all_text_contents() == ["f", "F"]
    assert page.locator(".listing li").all_text_contents() == SOURCE.splitlines()
    expect(page.locator(".listing .k").first).to_have_text("public")
    expect(page.get_by_role("img", name="chest at (2, 3)")).to_be_visible()
    page.get_by_role("link", name="Cave.java, line 6").first.press("Enter")
    expect(page.locator(":target")).to_contain_text("steps[4]++")
    for fact in ("Java 17.0.9", "2024", "a" * 64, "b" * 64, "check-mine --seed 2024", "late"):
        expect(page.locator("footer")).to_contain_text(fact)
    assert page.locator("a:not([href^='#'])").count() == 0


def test_the_student_sees_both_scores_but_not_the_reasons_for_review(visit):
    page = visit(OVERRIDDEN)
    expect(page.locator(".score")).to_have_text("8.5 / 10")
    expect(page.locator(".notice")).to_contain_text("gave 7.5 / 10")
    assert OVERRIDDEN.review[0] not in page.content()


def test_the_replay_steps_by_keyboard(visit):
    page = visit(FAILING)
    frame = page.locator(".replay pre:visible")
    expect(frame).to_contain_text("Move 2")
    at_the_end = page.locator(".walker").bounding_box()["y"] - page.locator(".board").last.bounding_box()["y"]
    page.get_by_role("slider").press("ArrowLeft")
    expect(frame).to_contain_text("Move 1")
    assert page.locator(".walker").bounding_box()["y"] - page.locator(".board").last.bounding_box()["y"] > at_the_end
    page.keyboard.press("Home")
    expect(frame).to_contain_text("Move 0")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(frame).to_contain_text("Move 1")


def test_without_scripts_the_replay_shows_the_wrong_step(visit):
    page = visit(FAILING, java_script_enabled=False)
    expect(page.locator(".replay pre:visible")).to_contain_text("Move 2")
    expect(page.locator(".controls")).to_be_hidden()


def test_a_name_and_output_of_html_and_script_stay_text(visit):
    """The content policy is off, so that the escaping alone is tested."""
    result = saying(SCRIPT + "\u202e\ud800")
    for page in (visit(result, bypass_csp=True), visit([result], bypass_csp=True)):
        assert page.evaluate("window.ran") is None
        assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)
        expect(page.locator("bdi").last).to_have_text(SCRIPT + "\\u202e\\ud800")
    page.locator(".roster a").press("Enter")
    expect(page.locator(".game")).to_contain_text(SCRIPT)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such folder names")
def test_a_graded_submission_of_html_and_script_stays_text(browser, tmp_path):
    name = "<img src=x onerror=window.ran=1>"
    for student, source in ((name, f"print({SCRIPT!r})\nraise Exception({SCRIPT!r})"), ("classmate", "print(")):
        (tmp_path / "class" / student).mkdir(parents=True)
        (tmp_path / "class" / student / "treasure_hunt.py").write_text(source, encoding="utf-8")
    assert run_command("grade", "class", "--exercise", "treasure-hunt", cwd=tmp_path).returncode == 0
    with browser.new_page(bypass_csp=True) as page:
        page.set_default_timeout(PATIENCE_MS)
        page.goto((tmp_path / "reports" / "index.html").as_uri())
        assert page.evaluate("window.ran") is None
        page.locator(".roster").get_by_role("link", name=name).click()
        expect(page.locator("h1")).to_have_text(name)
        for part in (".game", ".original"):
            expect(page.locator(part)).to_contain_text(SCRIPT)
        assert page.evaluate("window.ran") is None
        assert "classmate" not in page.content()


def test_the_class_page_counts_groups_and_flags(visit):
    unexplained = replace(
        FAILING, student="fay", identity=Identity(), findings=(replace(EDGE, diagnosis=False, cause=None),)
    )
    maze = replace(PERFECT, exercise="maze-robot", title="Maze Robot")
    page = visit([*CLASS, unexplained, replace(NOT_GRADED, student="gus"), maze])
    assert page.locator("h1").all_text_contents() == ["Treasure Hunt", "Maze Robot"]
    cave = page.locator(".exercise").first
    assert cave.locator(".totals dd").all_text_contents() == ["4 / 7", "8.4 / 10", "8", "1", "5"]
    assert cave.locator(".histogram b").all_text_contents() == [""] * 7 + ["2", "1", "", "1"]
    assert cave.locator(".rates .number").all_text_contents() == ["25%", "25%", "100%", "25%", "0%"]
    group = cave.locator(".mistakes > details", has_text="edge-early")
    group.locator("summary").press("Enter")
    expect(group.locator("q")).to_be_visible()
    assert group.locator(".names a").all_text_contents() == ["Ada Example", "ed"]
    assert cave.locator(".review .names").all_text_contents() == ["di, gus", "cy", "fay", "ed"]
    expect(cave.locator(".roster tr", has_text="machine: 7.5")).to_contain_text("8.5")


def test_a_class_of_a_thousand_sorts_and_filters_by_keyboard(visit):
    crowd = [replace(FAILING, student=f"s{n}", identity=Identity(), score=1 + n % 17 / 2) for n in range(998)]
    page = visit([*crowd, replace(PERFECT, student="Zoë"), NOT_GRADED])
    assert page.locator(".mistakes a:visible").count() == 0
    page.get_by_role("button", name="Score").press("Enter")
    assert students(page)[:3] == ["di", "s0", "s17"]
    page.keyboard.press("Enter")
    assert students(page)[0] == "Zoë"
    page.get_by_role("searchbox").press_sequentially("zoe")
    assert students(page) == ["Zoë"]
    page.get_by_role("searchbox").clear()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    assert students(page) == ["di"]
    page.get_by_role("combobox").select_option("mistake:edge-early")
    expect(page.locator(".roster output")).to_have_text("998 of 1000")


WORST_CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? ground(element.parentElement) : colour;
  };
  const texts = [...document.querySelectorAll("main :not(svg *)")].filter((each) => each.textContent.trim());
  const ratios = texts.map((each) => light(getComputedStyle(each).color) / light(ground(each)));
  return [Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio))), light(ground(document.body))];
}"""


@pytest.mark.parametrize("subject", [FAILING, CLASS], ids=["student", "class"])
def test_light_dark_and_print_are_legible(visit, subject):
    page = visit(subject)
    for media, scheme, dark in (
        ("screen", "light", False),
        ("screen", "dark", True),
        ("print", "dark", False),
    ):
        page.emulate_media(media=media, color_scheme=scheme)
        contrast, brightness = page.evaluate(WORST_CONTRAST)
        assert contrast >= 4.5
        assert (brightness < 0.5) == dark
    expect(page.locator(".controls")).to_be_hidden()
    page.evaluate("addEventListener('beforeprint', () => window.shut = document.querySelector('details:not([open])'))")
    page.pdf()
    assert page.evaluate("window.shut === null")


@pytest.mark.parametrize(
    "subject", [FAILING, saying("W" * 200), [*CLASS, saying("W" * 200)]], ids=["student", "long", "class"]
)
def test_a_phone_never_scrolls_sideways(visit, subject):
    page = visit(subject, viewport={"width": 340, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach((details) => details.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_outcomes_differ_by_sign_as_well_as_colour(visit):
    assert visit(FAILING).locator(".checks .sign").all_text_contents() == ["✗", "~", "✓", "✗", "-"]


def test_the_class_page_leads_to_similar_programs_and_a_click_finds_the_match(browser, tmp_path):
    one, other = (
        "def f(a):\n    return [a ** k % 7 for k in {a, 3}]\n",
        "def g(b):\n    while b >> 2: b -= max(b, 9) // 4\n",
    )
    sources = {"ada": one + other, "bo": other + "\n" * 200 + one}
    works = [Work(name, {"a.py": text}) for name, text in sources.items()]
    write_files(tmp_path, [Comparison(works)], has_class_page=True)
    write_class_files(tmp_path, CLASS)
    page = browser.new_page()
    page.goto((tmp_path / "index.html").as_uri())
    page.locator('a[href^="similar.html"]').first.click()
    page.locator(".pair summary").click()
    left, right = page.locator(".source").all()
    left.locator("[data-passage]").first.click()
    expect(right.locator(".chosen").first).to_have_text("def f(a):")
    expect(right.locator(".chosen").first).to_be_in_viewport()
    page.close()
