"""Files that playgrade makes in a folder which it shares with the user, such as the reports.

The folder keeps a ledger of what was written there. Only a file that is still as playgrade wrote it is replaced or
deleted. Any other is first renamed, so `grades.csv` with an instructor's own column lives on as `edited.grades.csv`.

A file that the user goes on to edit, such as the overrides, is theirs: write it with `files.write_whole`.
"""

import hashlib
import itertools
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from grader.errors import UserError
from grader.files import cannot_write, replacing

LEDGER = ".playgrade-written"
KEPT_PREFIX = "edited"
_MOST_NAMED = 5


@contextmanager
def replacing_own(path: Path, stamp: str = "") -> Iterator[BinaryIO]:
    """As `files.replacing`. `stamp` stands for all that the file is made from, for `is_unchanged` to compare."""

    def make_way(draft: Path) -> None:
        record(path, digest_of(draft), stamp)
        _keep_if_edited(path)

    with replacing(path, make_way) as stream:
        yield stream


def write_own(path: Path, content: str | bytes, stamp: str = "") -> None:
    with replacing_own(path, stamp) as stream:
        stream.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


def remove_own(path: Path) -> None:
    try:
        _keep_if_edited(path)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def own_names(folder: Path) -> set[str]:
    """The files now in the folder that playgrade wrote, even if they have been edited since."""
    entered = {line.partition(b"\t")[0] for line in _ledger(folder).split(b"\n")[1:]}
    return {name for name in os.listdir(folder) if _quoted(name) in entered} if entered else set()


def is_unchanged(path: Path, stamp: str | None = None) -> bool:
    """Whether the file is as playgrade wrote it; with a `stamp`, as it wrote it under that stamp."""
    digest = digest_of(path)
    line = _line(path, digest, stamp or "")
    return bool(digest) and (line.removesuffix(b"\t") if stamp is None else line) in _ledger(path.parent)


def refuse_if_in_the_way(folder: Path, names: Iterable[str], way_out: str) -> None:
    """To be called before the work starts, with the names of all that it may write."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder for the reports.")
    own = own_names(folder)
    paths = (folder / name for name in names)
    if taken := [path for path in paths if os.path.lexists(path) and not (path.name in own and path.is_file())]:
        listing = ", ".join(map(str, taken[:_MOST_NAMED])) + (" and more" if len(taken) > _MOST_NAMED else "")
        it = "it" if len(taken) == 1 else "them"
        raise UserError(f"This would replace {listing}, which playgrade did not write. Move {it}, or {way_out}")


def record(path: Path, digest: str, stamp: str = "") -> None:
    """Lines are only ever added, each before its file takes its place. So no crash or parallel run disowns a file."""
    if (line := _line(path, digest, stamp)) not in _ledger(path.parent):
        flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0)
        with open(os.open(path.parent / LEDGER, flags, 0o666), "ab", buffering=0) as ledger:
            ledger.write(line)


def digest_of(path: Path) -> str:
    """Empty for what is no readable file."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()[:32]
    return ""


def _keep_if_edited(path: Path) -> None:
    if path.is_file() and not is_unchanged(path):
        prefixes = (KEPT_PREFIX if number == 1 else f"{KEPT_PREFIX}-{number}" for number in itertools.count(1))
        places = (path.with_name(f"{prefix}.{path.name}") for prefix in prefixes)
        path.rename(next(place for place in places if not os.path.lexists(place)))


def _ledger(folder: Path) -> bytes:
    return (folder / LEDGER).read_bytes() if (folder / LEDGER).is_file() else b""


def _line(path: Path, digest: str, stamp: str) -> bytes:
    """The line break comes first, to part this line from one that was cut short."""
    return b"\n%b\t%b\t%b\t" % (_quoted(path.name), digest.encode("ascii"), stamp.encode("ascii"))


def _quoted(name: str) -> bytes:
    return ascii(name).encode("ascii")
