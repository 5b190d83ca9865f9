"""Times the review page in Chromium, from a key's press to the frame that shows its outcome."""

import csv
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.course import make_course
from benchmarks.measure import installed

_TIMED = 60
_PAUSE_EVERY = 10
_PAUSE_MS = 1800
"""Long enough for the reports to start being rewritten, so that some keys come in the middle of that."""
_PRESS = """async (key) => {
  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  await turns;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


class Timing(NamedTuple):
    clock_ms: float
    cpu_ms: float
    """Of the server and all the browser's processes together."""


@contextmanager
def reviewing(folder: Path) -> Iterator[str]:
    """The address of the review page for `folder`/reports."""
    command = [installed("grade-kit"), "review", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def timings(folder: Path, size: int) -> dict[str, list[Timing]]:
    """They are taken near the end of the marking, when the overrides file is at its longest."""
    subprocess.run([installed("grade"), *make_course(folder, size)], cwd=folder, check=True, capture_output=True)
    timed = min(_TIMED, size // 2)
    _mark_all_but(timed, folder)
    times: dict[str, list[Timing]] = {"saving a decision": [], "the next student": []}
    with reviewing(folder) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address)
        page.locator("li", has_text="To mark by hand").first.get_by_text("Step through").click()
        page.wait_for_selector(".desk")
        for number in range(1, timed):
            times["saving a decision"].append(_press(page, "f"))
            assert "so far" not in page.inner_text("#standing")
            if number % _PAUSE_EVERY == 0:
                page.wait_for_timeout(_PAUSE_MS)
            times["the next student"].append(_press(page, "n"))
            assert "so far" in page.inner_text("#standing")
    return times


def _press(page: Page, key: str) -> Timing:
    processes = psutil.Process().children(recursive=True)
    before = _cpu_seconds(processes)
    clock_ms = page.evaluate(_PRESS, key)
    return Timing(clock_ms, 1000 * sum(now - before[pid] for pid, now in _cpu_seconds(processes).items()))


def _cpu_seconds(processes: list[psutil.Process]) -> dict[int, float]:
    seconds = {}
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            seconds[process.pid] = sum(process.cpu_times()[:2])
    return seconds


def _mark_all_but(left: int, folder: Path) -> None:
    with (folder / "gradebook.csv").open(encoding="utf-8") as roster:
        students = [row["Username"] for row in csv.DictReader(roster)][left:-1]
    rows = [f"{each},style,1.5,\n{each},comments,1,\n{each},,,Remark {n % 20}\n" for n, each in enumerate(students)]
    (folder / "reports" / "overrides.csv").write_text("student,check,score,comment\n" + "".join(rows), encoding="utf-8")
