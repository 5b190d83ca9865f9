"""The files that a game finds in its working folder, and those that it leaves there."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path, PureWindowsPath

from grader.errors import NotGraded, UserError
from grader.play.command import Command
from grader.play.scratch import SMALLEST_ENTRY, empty, files_in

_LAID_AT = 1_600_000_000
"""The time of every file that a game finds, so that a write shows however coarse the system's clock."""
_REFUSALS = re.compile("File too large|No space left|quota exceeded|not enough space", re.IGNORECASE)
_NEARLY_FULL = 64 * 1024

Files = tuple[tuple[str, str], ...]


class WorkingFolder:
    def __init__(self, command: Command, furnish: Callable[[], object], supplied: Mapping[str, bytes]) -> None:
        self._scratch, self._cwd, self._file_mb = command.scratch, command.cwd, command.limits.file_mb
        self._furnish = furnish
        self._supplied = supplied
        self._laid: Files | None = None
        self._sizes: dict[Path, int] = {}
        self._texts: dict[str, str] = {}

    @property
    def is_as_built(self) -> bool:
        """Whether it holds only what was handed in."""
        return self._laid is None

    def holds(self, files: Files) -> bool:
        return self._laid == files

    def empty(self) -> bool:
        """Whether all has gone."""
        return empty(self._scratch, keep=self._cwd) and self._cwd.is_dir()

    def furnish(self) -> None:
        self._furnish()
        self._laid = None

    def lay(self, files: Files) -> None:
        """Lay the instructor's files, and a plan's, over the student's."""
        if sum(max(len(text), SMALLEST_ENTRY) for _, text in files) > self._file_mb * 2**20:
            raise UserError(f"A game's files hold more than {self._file_mb} MB. Raise `file_mb` under `limits`.")
        wanted = {**self._supplied, **{name: text.encode("utf-8", "replace") for name, text in files}}
        places = {self._place(name): content for name, content in wanted.items()}
        # The program may open its own copy, wherever that lies and however it is spelt.
        by_name = {place.name.casefold(): content for place, content in places.items()}
        copies = {
            path: by_name[name] for path, _ in files_in(self._scratch) if (name := path.name.casefold()) in by_name
        }
        for place, content in (copies | places).items():
            place.parent.mkdir(parents=True, exist_ok=True)
            place.write_bytes(content)
        self._sizes = {path: status.st_size for path, status in files_in(self._scratch)}
        for path in self._sizes:
            os.utime(path, (_LAID_AT, _LAID_AT))
        self._laid = files

    def check_room(self, error: str) -> None:
        """After a game that wrote within its limit. A program may swallow the error of a write that was refused."""
        largest = max((status.st_size for _, status in files_in(self._scratch)), default=0)
        if _REFUSALS.search(error) or largest >= _largest_allowed() or shutil.disk_usage(self._cwd).free < _NEARLY_FULL:
            raise NotGraded(
                "This machine refused a write that the program is allowed to make. "
                "Make room in the temporary folder, or lift `ulimit -f`, and grade again."
            )

    def written(self, count_size: Callable[[int], None]) -> dict[str, str]:
        """Games that write the same text share it, so `count_size` hears only of what is new."""
        written = {}
        for path, status in files_in(self._scratch):
            if (status.st_size, status.st_mtime) != (self._sizes.get(path), _LAID_AT):
                with path.open(encoding="utf-8", errors="replace") as file:
                    text = file.read(status.st_size)
                if text not in self._texts:
                    count_size(len(text))
                written[Path(os.path.relpath(path, self._cwd)).as_posix()] = self._texts.setdefault(text, text)
        return written

    def _place(self, name: str) -> Path:
        path = PureWindowsPath(name)  # which knows both kinds of slash, and drives
        if path.anchor or not path.parts or any(not part.strip(". ") or ":" in part for part in path.parts):
            raise UserError(f"The data file {name!r} must lie inside the working folder. Name it like data/words.txt.")
        return self._cwd.joinpath(*path.parts)


def _largest_allowed() -> float:
    if sys.platform == "win32":
        return float("inf")
    import resource

    ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    return float("inf") if ceiling == resource.RLIM_INFINITY else ceiling
