"""A folder or a platform's download -> submissions."""

from collections.abc import Collection
from pathlib import Path

from grader.intake.assemble import assemble
from grader.intake.handin import Download, Handin, as_folder
from grader.intake.names import stem_of
from grader.intake.tree import Folder, on_disk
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
    node = on_disk(path.resolve())
    return assemble(node.name if isinstance(node, Folder) else stem_of(node.name), as_folder(node))
