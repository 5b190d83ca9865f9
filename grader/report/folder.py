"""The files of the `--out` folder."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from grader.files import write_whole
from grader.report.record import write_results
from grader.report.spreadsheet import write_grades
from grader.result import Result

_SIMPLE = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_LONGEST_PART = 48


def page_name(result: Result) -> str:
    """`student.exercise.html`, with a hash before `.html` if that name could be unsafe or another's."""
    parts = (result.student, result.exercise)
    if all(_SIMPLE.fullmatch(part) for part in parts) and not _WINDOWS_DEVICE.fullmatch(result.student):
        return f"{result.student}.{result.exercise}.html"
    digest = hashlib.sha256(ascii(parts).encode("ascii")).hexdigest()[:12]
    return f"{_slug(result.student)}.{_slug(result.exercise)}.{digest}.html"


def write_student_page(out: Path, result: Result) -> None:
    from grader.report.student_page import student_page

    write_whole(out / page_name(result), student_page(result))


def write_class_files(out: Path, results: Sequence[Result]) -> None:
    from grader.report.class_page import class_page

    write_results(out / "results.json", results)
    write_grades(out / "grades.csv", results)
    write_whole(out / "index.html", class_page(results, page_name))


def _slug(name: str) -> str:
    """ASCII, which is all that a file name can hold in some locales."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode("ascii")
    slug = re.sub(r"\W+", "-", letters)[:_LONGEST_PART].strip("-")
    return f"_{slug}" if not slug or _WINDOWS_DEVICE.fullmatch(slug) else slug
