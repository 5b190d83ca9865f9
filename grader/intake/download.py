"""Finds the students in a folder or a download."""

from collections import Counter
from pathlib import Path

from grader.errors import UserError
from grader.intake import names
from grader.intake.handin import Attempt, Download, Handin, as_folder
from grader.intake.limits import Refusal
from grader.intake.tree import Folder, on_disk


def read_class(path: Path) -> Download:
    if not path.exists():
        raise UserError(f"{path} does not exist. Give the folder of submissions, or the platform's zip.")
    try:
        nodes = as_folder(on_disk(path.resolve())).children()
    except Refusal as refusal:
        raise UserError(f"{path} {refusal}.") from refusal
    nodes = [
        node
        for node in nodes
        if not names.is_clutter(node.name)
        and not (isinstance(node, Folder) and node.path and (node.path / "results.json").exists())
    ]
    stems = [node.name if isinstance(node, Folder) else names.stem_of(node.name) for node in nodes]
    uses = Counter(stems)
    handins = [
        Handin(stem if uses[stem] == 1 else node.name, (Attempt(as_folder(node)),))
        for stem, node in zip(stems, nodes, strict=True)
    ]
    return Download("folder", handins)
