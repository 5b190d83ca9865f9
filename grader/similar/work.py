"""One program to compare, and what everybody was given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from grader.languages import registry


@dataclass(frozen=True, eq=False)
class Work:
    student: str
    sources: Mapping[str, str]
    data: Mapping[str, str] = field(default_factory=dict)
    """Its other text files, which may hold a maze."""
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """The title of each diagnosis, by id."""
    origin: Literal["class", "earlier", "solution"] = "class"
    owners: frozenset[str] = frozenset()
    """Marks of its student and group. Two works with a mark in common may be alike."""
    name: str = ""
    page: str = ""
    """The file with its feedback."""

    @property
    def language(self) -> str | None:
        return registry.language_of(max(self.sources, key=lambda path: len(self.sources[path]), default=""))

    @property
    def label(self) -> str:
        return self.name or self.student


@dataclass(frozen=True)
class Given:
    starters: Sequence[Mapping[str, str]] = ()
    texts: Sequence[str] = ()
    """The handout, the sample runs and the exercise's data files."""
