"""Files and folders, alike on disk and in archives. All are picklable, and read nothing until asked."""

import os
import stat
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Protocol

from grader.intake.limits import MB, NotPassedOn, Refusal

_WINDOWS_JUNCTION = 0xA0000003
_OUTSIDE = "is a link, and links that lead out of a submission are never followed"


class Content(Protocol):
    def read(self, size: int) -> bytes:
        """At most `size` bytes from the start. Raises Refusal."""


@dataclass(frozen=True)
class File:
    name: str
    size: int
    content: Content
    renamed_from: str = ""
    """The name that a platform gave it, if `name` is the recovered one."""

    def read(self, limit: int) -> bytes:
        if self.size > limit:
            raise NotPassedOn(f"is larger than {limit // MB} MB")
        return self.content.read(self.size)


@dataclass(frozen=True)
class Folder:
    name: str
    listed: Sequence["Node"] = ()
    path: Path | None = None
    """Set for a folder on disk, which is listed only when asked."""

    def children(self, limit: int | None = None, *, within: Path | None = None) -> Sequence["Node"]:
        """A link is followed only to a file that lies `within` the given folder."""
        if self.path is None:
            return self.listed
        try:
            with os.scandir(self.path) as entries:
                paths = sorted(entry.path for entry in islice(entries, limit))
        except OSError as error:
            raise Refusal(f"cannot be read ({error.strerror})") from error
        return [on_disk(Path(path), within) for path in paths]


@dataclass(frozen=True)
class Unread:
    """A link, a device or the like."""

    name: str
    reason: str
    escapes: bool = False
    """True for an archive's member whose path leads out of its folder."""


Node = File | Folder | Unread


@dataclass(frozen=True)
class InMemory:
    content: bytes

    def read(self, size: int) -> bytes:
        return self.content[:size]


@dataclass(frozen=True)
class OnDisk:
    path: Path

    def read(self, size: int) -> bytes:
        try:
            with open(self.path, "rb", opener=_open_plain_file) as stream:
                return stream.read(size) or b""
        except OSError as error:
            raise Refusal(f"cannot be read ({error.strerror})") from error


def _open_plain_file(path: str, flags: int) -> int:
    # The file may have been swapped for a link or a pipe since it was listed.
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0))


def on_disk(path: Path, within: Path | None = None) -> Node:
    name = os.fsencode(path.name).decode("utf-8", "replace")
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _WINDOWS_JUNCTION:
            path = Path(os.path.realpath(path))
            if within is None or not path.is_relative_to(within):
                return Unread(name, _OUTSIDE)
            status = path.lstat()
            if stat.S_ISDIR(status.st_mode):
                return Folder(name)  # Its files are reached by their own path.
    except OSError as error:
        return Unread(name, f"cannot be read ({error.strerror})")
    if stat.S_ISDIR(status.st_mode):
        return Folder(name, path=path)
    if stat.S_ISREG(status.st_mode):
        return File(name, status.st_size, OnDisk(path))
    return Unread(name, "is not an ordinary file")


def grow(name: str, members: Iterable[tuple[Sequence[str], Node]]) -> Folder:
    """The tree that has each node in the folder that its parts name."""
    root: list[Node] = []
    folders: dict[tuple[int, str], list[Node]] = {}
    for parts, node in members:
        siblings = root
        for part in [*parts, node.name] if isinstance(node, Folder) else parts:
            key = (id(siblings), part)
            if key not in folders:
                folders[key] = []
                siblings.append(Folder(part, folders[key]))
            siblings = folders[key]
        if not isinstance(node, Folder):
            siblings.append(node)
    for siblings in (root, *folders.values()):
        siblings.sort(key=lambda sibling: sibling.name)
    return Folder(name, root)
