"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from grader.errors import UserError

UNFINISHED_SUFFIX = ".unfinished"
_DRAFT = re.compile(rf"\.[0-9a-f]{{12}}\{UNFINISHED_SUFFIX}")
_ABANDONED_AFTER_SECONDS = 600


@contextmanager
def replacing(path: Path, before: Callable[[Path], None] = lambda draft: None) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of `path` only once it is whole, and `before` has seen it."""
    draft = path.parent / f".{os.urandom(6).hex()}{UNFINISHED_SUFFIX}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as stream:
                yield stream
            before(draft)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def write_whole(path: Path, content: str | bytes) -> None:
    with replacing(path) as stream:
        stream.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


def cannot_write(path: Path, error: OSError) -> UserError:
    return UserError(
        f"Cannot write {path}: {error.strerror or error}. "
        "Free some space, close the file if it is open elsewhere, or choose another folder."
    )


def sweep_drafts(folder: Path) -> None:
    """Delete what a killed run left half written. A recent draft may be that of a run which is still going."""
    for path in folder.glob(f".*{UNFINISHED_SUFFIX}"):
        with suppress(OSError):
            if _DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()
