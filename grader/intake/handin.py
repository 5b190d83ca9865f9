"""Who handed in what, before any of it is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.intake import names
from grader.intake.assemble import assemble
from grader.intake.tree import File, Folder, Node, on_disk
from grader.result import Identity
from grader.submission import Submission

_MOST_ATTEMPTS = 10


@dataclass(frozen=True)
class Attempt:
    files: Folder
    submitted: str = ""


@dataclass(frozen=True)
class Handin:
    """Small and picklable, so that a worker process can load it."""

    student: str
    attempts: tuple[Attempt, ...] = ()
    """The latest comes first."""
    identity: Identity = field(default_factory=Identity)
    notes: tuple[str, ...] = ()
    feedback_name: str = ""
    """The name, in a zip, under which the platform hands a page to this student."""
    choice: str = ""
    """The file that the instructor wants graded."""
    other_ids: tuple[tuple[str, str], ...] = ()
    """By kind, what else the student's id may be, where the files' names can be read in several ways."""
    group: str = ""
    """The same for all who handed this work in together, where the download gives each of them a copy."""
    absence: str = "Nothing was handed in."
    """What to say when there is no attempt."""

    def load(self) -> Submission:
        """A bad submission sets `problem`."""
        if not self.attempts:
            return Submission(self.student, problem=self.absence, notes=self.notes)
        submission = self._latest_with_a_program()
        return replace(submission, notes=(*self.notes, *submission.notes))

    def graded_identity(self) -> Identity:
        """With the time of the attempt that is graded, since a later one that holds no program makes nobody late."""
        if len(self.attempts) < 2 or not self.identity.submitted:
            return self.identity
        return replace(self.identity, submitted=self.load().submitted or self.identity.submitted)

    def _latest_with_a_program(self) -> Submission:
        if len(self.attempts) == 1:
            only = self.attempts[0]
            return replace(assemble(self.student, only.files, self.choice), submitted=only.submitted)
        attempts = self.attempts[:_MOST_ATTEMPTS]
        failures: list[Submission] = []
        for attempt in attempts:
            borrowed = _parts_sent_apart(attempt, attempts)
            files = Folder("", (*attempt.files.children(), *(file for file, _ in borrowed)))
            submission = assemble(self.student, files, self.choice)
            # An earlier attempt is no stand-in for a program that we could not read.
            if not submission.sources and (self.choice or not submission.withheld):
                failures.append(submission)
                continue
            note = f"Of {len(self.attempts)} attempts, the latest ({attempt.submitted}) was graded."
            if failures:
                note = (
                    f"The attempt of {attempt.submitted} was graded, and not the latest "
                    f"({attempts[0].submitted}): {failures[0].problem}"
                )
            used = {*submission.sources, *submission.data}
            if parts := {file.name: when for file, when in borrowed if file.name in used}:
                note += f" It needs {', '.join(parts)}, which came with another attempt."
            submitted = max([attempt.submitted, *parts.values()])
            return replace(submission, notes=(note, *submission.notes), submitted=submitted)
        return failures[0]


@dataclass(frozen=True)
class Download:
    platform: str
    """A platform's name in lower case, `repositories`, `folder`, or `single` for one student's work."""
    handins: Sequence[Handin]
    notes: Sequence[str] = ()
    """For the instructor: what belongs to nobody, and the like."""
    assignment: str = ""
    """Its title on the platform, where the download tells it."""


def as_folder(node: Node) -> Folder:
    return node if isinstance(node, Folder) else Folder(node.name, (node,))


def own_work(path: Path) -> Handin:
    """One student's folder, archive or source file."""
    path = path.resolve()
    node = on_disk(path)
    files = as_folder(node)
    if isinstance(node, File) and names.source_name(node.name):
        from grader.intake.references import with_companions

        files = with_companions(node, path.parent)
    return Handin(node.name if isinstance(node, Folder) else names.stem_of(node.name), (Attempt(files),))


def _parts_sent_apart(attempt: Attempt, attempts: Sequence[Attempt]) -> list[tuple[File, str]]:
    """Some students upload a program one file at a time, and each upload counts as an attempt."""
    from grader.intake.references import loose_sources, uses

    own = loose_sources(attempt.files.children())
    taken = {node.name for node in attempt.files.children()}
    borrowed = []
    for other in attempts if own else ():
        for node in other.files.children():
            if not isinstance(node, File) or node.name in taken or names.is_archive(node.name):
                continue
            texts = loose_sources([node])
            if all(
                name not in own and any(uses(name, text, mine) or uses(mine, own[mine], name) for mine in own)
                for name, text in texts.items()
            ):
                own |= texts
                taken.add(node.name)
                borrowed.append((node, other.submitted))
    return borrowed
