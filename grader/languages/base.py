"""What the engine asks of a language."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Protocol

from grader.play.program import Build
from grader.spec.model import Limits


@dataclass(frozen=True)
class Entry:
    """A file from which a program might start."""

    language: str
    path: str
    reach: tuple[str, ...]
    """It, and the other files that it seems to use."""
    runnable: bool
    """False for a file that only serves others, or has no way to start."""


@dataclass(frozen=True)
class Order:
    """One submission to build."""

    entry: Entry
    sources: Mapping[str, str]
    data: Mapping[str, bytes]
    scratch: Path
    limits: Limits
    watch: Sequence[str]
    sandbox: bool
    jdk: str

    def furnish(self, working_folder: str, besides: Mapping[str, bytes] | None = None) -> Path:
        """Lay out the data files, and give the working folder. A copy of each lies there too, as if flattened."""
        cwd = self._in_scratch(working_folder)
        cwd.mkdir(parents=True, exist_ok=True)
        files = {**(besides or {}), **self.data}
        places = {cwd / PurePosixPath(path).name: path for path in sorted(self.data, reverse=True)}
        for place, path in (places | {self._in_scratch(path): path for path in files}).items():
            with suppress(OSError):  # a name that this system refuses is one that the program cannot open either
                if place.resolve().is_relative_to(self.scratch):
                    place.parent.mkdir(parents=True, exist_ok=True)
                    place.write_bytes(files[path])
        return cwd

    def _in_scratch(self, path: str) -> Path:
        parts = (re.sub(r'[<>:"|?*\\]|^\.+$', "_", part) for part in path.split("/"))
        return self.scratch.joinpath(*parts)


class Language(Protocol):
    """A language's folder has a `language` module with these."""

    def find_entries(self, sources: Mapping[str, str]) -> list[Entry]: ...

    def runtime(self, jdk: str) -> str:
        """Its name and version. Raises NotGraded, with the way to install it, if there is none."""

    def build(self, order: Order) -> Build:
        """Raises DoesNotCompile or NotGraded."""
