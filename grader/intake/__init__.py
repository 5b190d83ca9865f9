"""A folder or a platform's download -> submissions."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from grader.intake import names
from grader.intake.handin import Download, Handin, own_work
from grader.submission import Submission

__all__ = ["Download", "Handin", "read_class", "read_one"]


def read_class(path: Path, *, ignore: Collection[Path] = ()) -> Download:
    """One folder, archive or source file per student, or a learning platform's download.

    `ignore` has the run's own files and folders, in case they lie among the students'.
    """
    from grader.intake import download

    return download.read_class(path, ignore)


def read_one(path: Path) -> Submission:
    """One student's folder, archive or source file. A bad one sets `problem`."""
    if not path.exists():
        return Submission(path.name, problem=f"{path} does not exist.")
    source = names.source_name(path.resolve().name) if path.is_file() else None
    return replace(own_work(path).load(), named=source.name if source else "")
