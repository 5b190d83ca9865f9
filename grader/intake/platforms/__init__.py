"""One module for each learning platform.

Each has `read(nodes) -> Reading`, which claims the top-level files and folders that are named its way.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.intake.handin import Handin
from grader.intake.limits import Refusal
from grader.intake.tree import Folder, Node, Unread


@dataclass
class Reading:
    handins: list[Handin] = field(default_factory=list)
    unclaimed: list[Node] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    assignment: str = ""


def contents(node: Node, name: str) -> Sequence[Node]:
    """What the student uploaded: the node under its real `name`, or with no name, a folder's files."""
    if name:
        return [replace(node, name=name)]
    if not isinstance(node, Folder):
        return [node]
    try:
        return node.children(within=node.path)
    except Refusal as refusal:
        return [Unread(node.name, str(refusal))]


def folder_of(nodes: Sequence[Node]) -> Folder:
    return Folder("", tuple(nodes))
