"""Measures and empties a scratch folder, whatever a program has left in it. No link is followed."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

SMALLEST_ENTRY = 4096
"""What an empty file or folder counts as, so that their number is bounded too."""


def size_of(folder: Path, enough: float = float("inf")) -> float:
    """In bytes. Counting stops once it is past `enough`. What cannot be measured counts as too much."""
    total, waiting = 0, [str(folder)]
    while waiting and total <= enough:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        # On Windows, a listing's own sizes lag behind a file that is still open.
                        status = os.lstat(entry.path)
                        total += max(status.st_size, SMALLEST_ENTRY)
                        if _is_folder(status):
                            waiting.append(entry.path)
                    if total > enough:
                        break
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return float("inf")
    return total


def files_in(folder: Path) -> Iterator[tuple[Path, os.stat_result]]:
    """The regular files at any depth."""
    waiting = [folder]
    while waiting:
        with suppress(OSError):
            for path in sorted(waiting.pop().iterdir()):
                status = path.lstat()
                if _is_folder(status):
                    waiting.append(path)
                elif stat.S_ISREG(status.st_mode):
                    yield path, status


def empty(folder: Path, keep: Path) -> bool:
    """Whether all has gone but the folders on the way to `keep`."""
    kept = {str(path) for path in (keep, *keep.parents)}
    waiting, emptied = [str(folder)], True
    while waiting:
        current = waiting.pop()
        try:
            for path in [os.path.join(current, name) for name in os.listdir(current)]:
                if not _is_folder(os.lstat(path)):
                    _unlink(path)
                    continue
                os.chmod(path, 0o700)
                if path not in kept and current not in kept:
                    # Moved to the top, since folders can be nested deeper than a path can be long.
                    os.rename(path, path := os.path.join(folder, os.urandom(8).hex()))
                waiting.append(path)
            if current not in kept:
                os.rmdir(current)
        except OSError:
            emptied = False
    return emptied


def _is_folder(status: os.stat_result) -> bool:
    is_junction = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_REPARSE_POINT
    return stat.S_ISDIR(status.st_mode) and not is_junction


def _unlink(path: str) -> None:
    try:
        os.unlink(path)
    except PermissionError:
        if os.path.islink(path):
            raise
        os.chmod(path, 0o600)  # Windows keeps a read-only file
        os.unlink(path)
