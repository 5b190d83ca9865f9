"""What is known about a language and its files before any program is built."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Traits:
    """A language's folder has a `traits` module with one of these, as `TRAITS`. Every command imports it."""

    title: str
    suffixes: tuple[str, ...]
    """Those of a source file, in small letters. A file with a later one is read as if it had the first."""
    compiled: tuple[str, ...]
    """The suffixes of what its compiler writes."""
    probe: Mapping[str, str]
    """A program that prints the word that is typed, a space, and a random number from 0 to 9."""
    opposites: tuple[tuple[str, str, str], ...]
    """Words that a faulty change may swap, after the kind of change: `("condition", "and", "or")`."""
    bundled: tuple[str, ...] = ()
    """The suffixes of archives of compiled code."""
    clutter: tuple[str, ...] = ()
    """Files and folders that its tools add unasked, in small letters."""
    project_marks: tuple[str, ...] = ()
    """Files that lie at the top of one project, and never of a class."""
    mistyped: tuple[str, ...] = ()
    """Suffixes that a source file gets by a slip, and that count if the text looks like a program."""
    parsers: tuple[str, ...] = ()
    """The installed packages that its `syntax` module imports."""
    warms_up: bool = False
    """Whether its compiler is slow to start, and so its folder has a `warm_up` module."""
    apt_setup: str = ""
    """Shell lines that install it on Ubuntu, for an exported autograder."""
    workflow_setup: str = ""
    """Steps that install it in an exported GitHub workflow."""


class Scaffold(Protocol):
    """A language's folder has a `scaffold` package with this, and a `starter.txt` and `game.txt` that use `$stem`."""

    def stem_of(self, words: Sequence[str]) -> str:
        """What to call the program for these words in small letters, so that it hides nothing of the library."""


class WarmUp(Protocol):
    def start(self, jdk: str) -> None:
        """Starts the compiler, confined, and does not wait for it. Raises NotGraded if there is none."""


class Files(Protocol):
    """A language's folder has a `files` module with these. None may fail or be slow, whatever the text."""

    def needs(self, source: str) -> frozenset[str]:
        """The name, without a suffix, of any file or folder beside this file that it would use."""

    def declares_start(self, source: str) -> bool:
        """Whether it has what no program has twice, such as a `main`."""

    def declares(self, source: str, stem: str) -> bool:
        """Whether it holds what a file of this name would be there for."""

    def packages(self, source: str) -> frozenset[str]:
        """The folders that it can import from only if they keep their names."""

    def stem_for(self, text: str, stem: str) -> str | None:
        """What to call a text that was saved as `stem.txt`, if it is a program in this language."""
