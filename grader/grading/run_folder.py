"""One temporary folder for all that a run builds and plays. What a killed run leaves, a later one sweeps up."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRATCH_VARIABLE = "PLAYGRADE_SCRATCH"
_PREFIX = "playgrade-run-"
_IN_USE = "in-use"
"""A file that the run holds: locked on POSIX, and open on Windows. The system lets go of it however the run ends."""


def scratch_place() -> str | None:
    """Where to make a scratch folder; None for the system's own place."""
    return os.environ.get(SCRATCH_VARIABLE)


@contextmanager
def run_folder() -> Iterator[str]:
    """While it lasts, scratch folders are made inside it."""
    outer = scratch_place()
    for other in Path(outer or tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        if _is_abandoned(other):
            shutil.rmtree(other, ignore_errors=True)
    folder = tempfile.mkdtemp(prefix=_PREFIX, dir=outer)
    try:
        with _held(Path(folder)):
            os.environ[SCRATCH_VARIABLE] = folder
            yield folder
    finally:
        os.environ.pop(SCRATCH_VARIABLE, None)
        os.environ.update({SCRATCH_VARIABLE: outer} if outer else {})
        shutil.rmtree(folder, ignore_errors=True)


if sys.platform == "win32":

    @contextmanager
    def _held(folder: Path) -> Iterator[None]:
        with (folder / _IN_USE).open("wb"):
            yield

    def _is_abandoned(folder: Path) -> bool:
        with suppress(OSError):
            (folder / _IN_USE).unlink()
            return True
        return False

else:
    import fcntl

    @contextmanager
    def _held(folder: Path) -> Iterator[None]:
        # It gets its name only once it is locked, so no other run sees it free.
        with (folder / "new").open("wb") as file:
            with suppress(OSError):  # a file system without locks: the folder is then never swept
                fcntl.flock(file, fcntl.LOCK_EX)
                (folder / "new").rename(folder / _IN_USE)
            yield

    def _is_abandoned(folder: Path) -> bool:
        with suppress(OSError):
            if folder.lstat().st_uid == os.getuid():
                with (folder / _IN_USE).open("r+b") as file:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    return True
        return False
