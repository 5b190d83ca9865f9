"""Who handed in what, before any of it is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.intake.assemble import assemble
from grader.intake.tree import Folder, Node
from grader.result import Identity
from grader.submission import Submission


@dataclass(frozen=True)
class Attempt:
    files: Folder
    submitted: str = ""


@dataclass(frozen=True)
class Handin:
    """Small and picklable, so that a worker process can load it."""

    student: str
    attempts: tuple[Attempt, ...]
    """The latest comes first."""
    identity: Identity = field(default_factory=Identity)
    notes: tuple[str, ...] = ()
    choice: str = ""
    """The file that the instructor wants graded."""

    def load(self) -> Submission:
        """A bad submission sets `problem`."""
        submission = assemble(self.student, self.attempts[0].files, self.choice)
        return replace(submission, notes=(*self.notes, *submission.notes))


@dataclass(frozen=True)
class Download:
    platform: str
    """`canvas`, `moodle`, `blackboard`, `brightspace`, `gradescope`, `repositories` or `folder`."""
    handins: Sequence[Handin]
    notes: Sequence[str] = ()
    """For the instructor: what belongs to nobody, and the like."""


def as_folder(node: Node) -> Folder:
    return node if isinstance(node, Folder) else Folder(node.name, (node,))
