"""The `--out` folder of a class: where it may lie, and which of the decisions in it count."""

import os
from collections.abc import Sequence
from pathlib import Path

from grader.errors import UserError
from grader.intake import Download, read_one
from grader.report.folder import CLASS_FILES, holds_reports
from grader.spec.load import SPEC_FILE

OVERRIDES_FILE = "overrides.csv"
IMPORT_STEM = "gradebook-import"
FEEDBACK_FILE = "feedback.zip"


def check_apart(out: Path, submissions: Path, *inputs: Path | None) -> None:
    """Refuse an `--out` whose files would replace those that the run reads."""
    if out.exists() and not out.is_dir():
        raise UserError(f"--out {out} is a file. Name a folder for the reports.")
    if out.resolve() == submissions.resolve():
        raise UserError(f"--out {out} is the folder of submissions. Give the reports a folder of their own.")
    for path in filter(None, (submissions, *inputs)):
        file = path.resolve()
        is_output = file.name.lower() in (*CLASS_FILES, FEEDBACK_FILE) or file.stem.lower() == IMPORT_STEM
        if is_output and file.parent == out.resolve():
            raise UserError(f"The run would write over {path}. Rename that file, or choose another --out.")


def place_among(out: Path, submissions: Path) -> Path | None:
    """The folder, beside the students' own, that is `out` or holds it."""
    inner, outer = out.resolve(), submissions.resolve()
    return outer / inner.relative_to(outer).parts[0] if outer in inner.parents else None


def holds_work(folder: Path) -> bool:
    """Whether it has more in it than reports and an instructor's decisions."""
    for place, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        others = [name for name in files if not (name.startswith(".") or name == SPEC_FILE or _is_like_overrides(name))]
        if others and not holds_reports(Path(place)):
            return True
    return bool(read_one(folder).sources)


def may_be_a_students(out: Path, submissions: Path, download: Download) -> bool:
    """Whether `out` lies where it could have come with the work. One student's project can look like a class."""
    root = submissions.resolve()
    if download.platform == "single" and not root.is_dir():
        root = root.parent
    if root.name == "src":
        root = root.parent
    # A link inside the work may lead anywhere, so where it stands counts too.
    return any(root in place.parents for place in (out.resolve(), out.absolute().parent.resolve() / out.name))


def decisions_in(out: Path) -> list[Path]:
    """The files there that can change a grade."""
    named = [path for path in (out / OVERRIDES_FILE, out / SPEC_FILE) if os.path.lexists(path)]
    return [*named, *out.glob(f".{OVERRIDES_FILE}*")]


def passed_over(out: Path, used: Sequence[Path]) -> list[str]:
    """A remark on each file that looks like overrides, and is not in use."""
    beside = [] if used else [path for path in _listed(out.parent) if path.name.lower() == OVERRIDES_FILE]
    return [
        f"{path} was not used. Overrides are read from {out / OVERRIDES_FILE}, saved as CSV under just that name, "
        "or from the file that --overrides names."
        for path in (*_listed(out), *beside)
        if _is_like_overrides(path.name) and path.is_file() and not any(map(path.samefile, used))
    ]


def _listed(folder: Path) -> list[Path]:
    return sorted(folder.glob("*"))


def _is_like_overrides(name: str) -> bool:
    """Not an editor's lock or backup, nor a student's page."""
    is_spare = name.startswith((".", "~")) or name.endswith(("~", ".html"))
    return not is_spare and any(stem in name.lower() for stem in ("overrid", "overid"))
