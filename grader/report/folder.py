"""The files of the `--out` folder."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from grader.report.alike import clusters_in
from grader.report.record import write_results
from grader.report.spreadsheet import write_grades
from grader.result import Result
from grader.written import LEDGER, digest_of, own_names, record, remove_own, write_own

RESULTS_FILE = "results.json"
CLASS_FILES = (RESULTS_FILE, "grades.csv", "index.html")

_PAGE = re.compile(r"[\w-]+\.[\w-]+(\.[0-9a-f]{12})?\.html")
_START_OF_RESULTS = re.compile(rb'\{"format": \d+, "submissions": \[')
_START_OF_PAGE = re.compile(rb'<!doctype html>\s*<html lang="en">.*"Content-Security-Policy"', re.DOTALL)
_LONGEST_WRITING_SECONDS = 10
_SIMPLE = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_LONGEST_PART = 48


def page_name(result: Result) -> str:
    return page_name_of(result.student, result.exercise)


def page_name_of(student: str, exercise: str) -> str:
    """`student.exercise.html`, with a hash before `.html` if that name could be unsafe or another's."""
    parts = (student, exercise)
    if all(_SIMPLE.fullmatch(part) for part in parts) and not _WINDOWS_DEVICE.fullmatch(student):
        return f"{student}.{exercise}.html"
    digest = hashlib.sha256(ascii(parts).encode("ascii")).hexdigest()[:12]
    return f"{_slug(student)}.{_slug(exercise)}.{digest}.html"


def write_student_page(out: Path, result: Result, stamp: str = "") -> None:
    from grader.report.student_page import student_page

    write_own(out / page_name(result), student_page(result), stamp)


def write_class_files(out: Path, results: Sequence[Result]) -> None:
    """The results come last: the next run's changes are counted from them, so only a finished run may leave them."""
    from grader.report.class_page import class_page

    write_grades(out / "grades.csv", results)
    write_own(out / "index.html", class_page(results, page_name, clusters_in(out)))
    _remove_pages(out, but=set(map(page_name, results)))
    write_results(out / RESULTS_FILE, results)


def remove_reports(out: Path) -> None:
    _remove_pages(out, but=set())
    for name in own_names(out).intersection(CLASS_FILES):
        remove_own(out / name)


def holds_reports(folder: Path) -> bool:
    return (folder / LEDGER).is_file() or _starts_as(folder / RESULTS_FILE, _START_OF_RESULTS)


def adopt_reports(out: Path, also: Sequence[Path] = ()) -> None:
    """Make the ledger for reports that have none, such as version 0.1's. `also` has further files of their run."""
    if RESULTS_FILE in own_names(out) or not _starts_as(out / RESULTS_FILE, _START_OF_RESULTS):
        return
    finished = (out / RESULTS_FILE).stat().st_mtime
    pages = [path for path in out.glob("*.html") if _PAGE.fullmatch(path.name) and _starts_as(path, _START_OF_PAGE)]
    for path in (*pages, *also, *(out / name for name in reversed(CLASS_FILES))):
        if path.is_file():
            # A page is rewritten only when it changes. Any other file from another time may have been edited.
            later = path.stat().st_mtime - finished
            as_written = (later if path.suffix == ".html" else abs(later)) < _LONGEST_WRITING_SECONDS
            record(path, digest_of(path) if as_written else "")


def _remove_pages(out: Path, but: set[str]) -> None:
    for name in own_names(out) - but:
        if _PAGE.fullmatch(name):
            remove_own(out / name)


def _starts_as(path: Path, start: re.Pattern[bytes]) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return bool(start.match(stream.read(200)))


def _slug(name: str) -> str:
    """ASCII, which is all that a file name can hold in some locales."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode("ascii")
    slug = re.sub(r"\W+", "-", letters)[:_LONGEST_PART].strip("-")
    return f"_{slug}" if not slug or _WINDOWS_DEVICE.fullmatch(slug) else slug
