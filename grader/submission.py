"""What a student handed in, cleaned of archives, encodings and clutter."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Submission:
    student: str
    """Unique in the class. In a plain class folder it is the student's folder name."""
    sources: Mapping[str, str] = field(default_factory=dict)
    """Program text with `\\n` line ends, by relative POSIX path that ends in a lower-case extension."""
    data: Mapping[str, bytes] = field(default_factory=dict)
    """Other small files that the program may open, by relative POSIX path."""
    problem: str = ""
    """Why there is nothing to grade, when `sources` is empty."""
    notes: tuple[str, ...] = ()
    """What intake decided or left out, for the student and the instructor to read."""
    entry: str = ""
    """The file that the instructor chose to grade, as a path in `sources`."""
    withheld: Mapping[str, str] = field(default_factory=dict)
    """Files that the program may need and intake could not pass on, by path, each with a sentence that says why."""
    guessed: frozenset[str] = frozenset()
    """The sources that are not Unicode, and so were read as Windows-1252."""
    submitted: str = ""
    """When these files were handed in, if the download tells."""
    named: str = ""
    """The one file that was asked for, when the others were taken from beside it."""

    def digest(self) -> str:
        whole = hashlib.sha256()
        texts = {path: text.encode("utf-8", "replace") for path, text in self.sources.items()}
        for path, content in sorted({**self.data, **texts}.items()):
            whole.update(f"{path}\0{len(content)}\0".encode("utf-8", "replace") + content)
        for path in sorted(self.withheld):
            whole.update(f"{path}\0withheld\0".encode("utf-8", "replace"))
        return whole.hexdigest()
