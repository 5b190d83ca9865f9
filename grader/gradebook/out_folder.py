"""The gradebook's files in the `--out` folder."""

from pathlib import Path

from grader.errors import UserError
from grader.intake import Download

OVERRIDES_FILE = "overrides.csv"
IMPORT_STEM = "gradebook-import"
FEEDBACK_FILE = "feedback.zip"


def check_apart(out: Path, submissions: Path, *own_files: Path | None) -> None:
    """Refuse an `--out` whose files would replace the instructor's own, or be taken for students' work."""
    if out.exists() and not out.is_dir():
        raise UserError(f"--out {out} is a file. Name a folder for the reports.")
    if out.resolve() == submissions.resolve():
        raise UserError(f"--out {out} is the folder of submissions. Give the reports a folder of their own.")
    for path in filter(None, (submissions, *own_files)):
        if path.resolve().parent == out.resolve() and path.name.lower() in ("grades.csv", FEEDBACK_FILE):
            raise UserError(f"The run would write over {path}. Rename that file, or choose another --out.")


def standing_overrides(out: Path, download: Download) -> Path | None:
    """The file that applies with no flag, so that a forgotten flag can't undo a decision."""
    path = out / OVERRIDES_FILE
    # Inside one student's project, `reports/` may be the student's own.
    return path if path.is_file() and download.platform != "single" else None
