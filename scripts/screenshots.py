"""Grade the demo class and photograph each view into docs/images/. Needs `chromium` on the PATH."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from rich.console import Console
from rich.terminal_theme import SVG_EXPORT_THEME
from rich.text import Text

from benchmarks.course import make_course
from benchmarks.review import reviewing
from grader.report.folder import page_name
from grader.report.record import read_results
from grader.report.terminal import print_result
from grader.result import Result

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
DIAGNOSIS = "edge-early"
COLUMNS = 92
TERMINAL_PAGE = """<!doctype html><meta charset="utf-8">
<pre style="width:max-content;margin:0;padding:20px 24px;font:13px/1.2 'DejaVu Sans Mono',monospace;
color:{foreground};background:{background}">{code}</pre>"""


def terminal_html(result: Result) -> str:
    os.environ.update(FORCE_COLOR="1", NO_COLOR="", COLUMNS=str(COLUMNS))
    printed = io.StringIO()
    print_result(result, printed)
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.from_ansi(printed.getvalue().rstrip()))
    return console.export_html(theme=SVG_EXPORT_THEME, code_format=TERMINAL_PAGE, inline_styles=True)


def photograph(browser: Browser, source: Path, last_part: str, name: str) -> None:
    """From the top of the page to just below `last_part`."""
    page = browser.new_page(viewport={"width": 1000, "height": 600})
    page.goto(source.as_uri())
    box = page.locator(last_part).first.bounding_box()
    assert box is not None
    clip = {"x": 0, "y": 0, "width": 1000, "height": box["y"] + box["height"] + 24}
    page.screenshot(path=IMAGES / name, full_page=True, clip=clip)


def photograph_marking(browser: Browser, folder: Path) -> None:
    """A class that is partly marked."""
    subprocess.run([sys.executable, "-m", "grader", "grade", *make_course(folder, 30)], cwd=folder, check=True)
    with reviewing(folder) as address:
        page = browser.new_page(viewport={"width": 1400, "height": 820})
        page.goto(address)

        def press(*lines: str) -> None:
            page.keyboard.type("\n".join(lines))
            page.wait_for_selector("body[aria-busy=false]")
            page.wait_for_selector("#said:empty", state="attached")

        press("nfcSay in a comment what the loop does.", "nfcName a variable after what it holds.")
        page.keyboard.press("Tab")
        press("-0.5", "nfnf1nf2")
        press("/farah byrne", "m1.5", "")
        page.locator("#source li").nth(11).click()
        press("This compares x twice, and never y.", "1")
        page.screenshot(path=IMAGES / "review-work.png")
        page.keyboard.press("g")
        page.wait_for_selector(".overview")
        page.screenshot(path=IMAGES / "review-class.png")


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Install Chromium first: `chromium` is not on the PATH.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        out = Path(folder)
        grade = [
            sys.executable,
            "-m",
            "grader",
            "grade",
            str(ROOT / "examples" / "submissions"),
            "--out",
            folder,
        ]
        subprocess.run(grade, check=True)
        result = next(
            result
            for result in read_results(out / "results.json")
            if result.exercise == "treasure-hunt" and [each.id for each in result.findings] == [DIAGNOSIS]
        )
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-lcd-text"])
        photograph(browser, out / page_name(result), ".finding", "student.png")
        photograph(browser, out / "index.html", ".mistakes", "class.png")
        page = browser.new_page()
        page.set_content(terminal_html(result))
        page.locator("pre").screenshot(path=IMAGES / "terminal.png")
        photograph_marking(browser, out / "course")


if __name__ == "__main__":
    main()
