"""Zip and tar files as trees. Nothing is ever unpacked to disk."""

import bz2
import gzip
import io
import lzma
import re
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from grader.intake import limits
from grader.intake.limits import Allowance, Refusal
from grader.intake.names import archive_stem
from grader.intake.tree import File, Folder, InMemory, Node, Unread, grow

_ZIP_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800
_LOCAL_HEADER = struct.Struct("<26xHH")
_LINK = "is a link, and links in archives are never followed"
_LONGEST_NAME = 500
_DAMAGED = "is damaged or incomplete"
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda stream: gzip.GzipFile(fileobj=stream),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}

Member = tuple[list[str], Node]


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except NotImplementedError as error:
        raise Refusal("is packed with an unusual method, where an ordinary zip would do") from error
    except (
        *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error),
        *(OSError, EOFError, ValueError, OverflowError, LookupError, RecursionError, MemoryError),
    ) as error:
        raise Refusal(_DAMAGED) from error


@dataclass(frozen=True)
class _ZipMember:
    """Read by its offset: opening a whole class's zip again for each student would take quadratic time."""

    archive: Path | bytes
    info: zipfile.ZipInfo

    def read(self, size: int) -> bytes:
        if self.info.flag_bits & _ENCRYPTED:
            raise Refusal("is locked with a password")
        with _damage_refused(), _open(self.archive) as stream:
            stream.seek(self.info.header_offset)
            stream.seek(sum(_LOCAL_HEADER.unpack(stream.read(_LOCAL_HEADER.size))), io.SEEK_CUR)
            if self.info.compress_type == zipfile.ZIP_BZIP2:
                return bz2.BZ2File(stream).read(size)  # zipfile would inflate it without bound.
            member = zipfile.ZipExtFile(stream, "r", self.info)
            content = bytearray()
            # Small reads, for the same reason, with LZMA.
            while len(content) < size and (piece := member.read(4096)):
                content += piece
            return bytes(content[:size])


def _open(archive: Path | bytes) -> IO[bytes]:
    return io.BytesIO(archive) if isinstance(archive, bytes) else archive.open("rb")


def open_download(path: Path) -> Folder:
    """A whole class. The limits apply later, to each student alone."""
    if zipfile.is_zipfile(path) and not tarfile.is_tarfile(path):
        return grow(archive_stem(path.name), _zip_members(path))
    # A compressed tar can only be read from its start, so it is held in memory.
    with _damage_refused(), path.open("rb") as stream:
        content = stream.read(limits.UNPACKED_BYTES + 1)
    allowance = Allowance(entries=1_000_000)
    allowance.spend_unpacked(len(content))
    return grow(archive_stem(path.name), _members(path.name, content, allowance))


def open_archive(file: File, allowance: Allowance) -> Folder:
    """A student's own archive, which is refused as a whole if any of it is out of bounds."""
    allowance.spend_packed(file.size)
    members = list(_members(file.name, file.read(limits.ARCHIVE_BYTES), allowance))
    for _, node in members:
        if isinstance(node, Unread) and node.escapes:
            raise Refusal(f"holds a path that leads out of its folder ({node.name[:80]})")
    if all(isinstance(node, Folder) for _, node in members):
        raise Refusal("is an empty archive")
    return grow(archive_stem(file.name), members)


def _members(name: str, content: bytes, allowance: Allowance) -> Iterator[Member]:
    """By what the file is, since students rename archives."""
    if not content:
        raise Refusal("is an empty file")
    if content.startswith((b"Rar!", b"7z\xbc\xaf")):
        raise Refusal(f"is a {'RAR' if content.startswith(b'Rar!') else '7-Zip'} archive, not a zip")
    if content.startswith(b"PK"):
        # Counted before zipfile builds an object for each.
        allowance.spend_entries(content.count(_ZIP_ENTRY))
        members = list(_zip_members(content))
        allowance.spend_unpacked(sum(node.size for _, node in members if isinstance(node, File)))
        yield from members
        return
    for magic, decompressor in _DECOMPRESSORS.items():
        if content.startswith(magic):
            content = _inflate(decompressor(io.BytesIO(content)), allowance)
            if content[257:262] != b"ustar" and "." in archive_stem(name):
                yield [], File(archive_stem(name), len(content), InMemory(content))
                return
            break
    else:
        allowance.spend_unpacked(len(content))
    yield from _tar_members(content, allowance)


def _inflate(stream: io.BufferedIOBase, allowance: Allowance) -> bytes:
    whole = io.BytesIO()
    with _damage_refused():
        while piece := stream.read(limits.MB):
            allowance.spend_unpacked(len(piece))
            whole.write(piece)
    return whole.getvalue()


def _zip_members(archive: Path | bytes) -> Iterator[Member]:
    with _damage_refused(), _open(archive) as stream, zipfile.ZipFile(stream) as listing:
        infos = listing.infolist()
        # Members that share their bytes could take for ever to read.
        if sum(info.compress_size for info in infos) > stream.seek(0, io.SEEK_END):
            raise Refusal(_DAMAGED)
    for info in infos:
        path = info.filename if info.flag_bits & _UTF8_NAMES else _unflagged_name(info.filename)
        parts, name, fault = _place(path)
        if fault:
            yield parts, fault
        elif name and path.endswith(("/", "\\")):
            yield parts, Folder(name)
        elif name and stat.S_ISLNK(info.external_attr >> 16):
            yield parts, Unread(name, _LINK)
        elif name:
            yield parts, File(name, info.file_size, _ZipMember(archive, info))


def _unflagged_name(name: str) -> str:
    """macOS and Linux write UTF-8 without saying so, and zipfile then reads it as code page 437."""
    try:
        return name.encode("cp437").decode("utf-8")
    except UnicodeError:
        return name


def _tar_members(content: bytes, allowance: Allowance) -> Iterator[Member]:
    stream = io.BytesIO(content)
    with (
        _damage_refused(),
        tarfile.open(fileobj=stream, mode="r:", encoding="utf-8", errors="replace") as tar,
    ):
        for info in tar:
            allowance.spend_entries(1)
            parts, name, fault = _place(info.name)
            if fault:
                yield parts, fault
            elif name and info.isdir():
                yield parts, Folder(name)
            elif name and info.isfile() and not info.issparse():
                data = content[info.offset_data : info.offset_data + info.size]
                yield parts, File(name, len(data), InMemory(data))
            elif name:
                yield (
                    parts,
                    Unread(name, _LINK if info.issym() or info.islnk() else "is not an ordinary file"),
                )


def _place(path: str) -> tuple[list[str], str, Unread | None]:
    """A member's folders and name. A fault is placed in the last folder that the path honestly names."""
    parts = [part[-_LONGEST_NAME:] for part in re.split(r"[/\\]", path) if part not in ("", ".")]
    if not parts:
        return [], "", None
    absolute = bool(re.match(r"[/\\]|[A-Za-z]:[/\\]", path))
    if absolute or ".." in parts:
        inside = [] if absolute else parts[: min(parts.index(".."), limits.FOLDER_DEPTH)]
        return inside, "", Unread(path, "leads out of its folder", escapes=True)
    # One folder past the limit is enough to have it refused, and keeps the tree shallow enough to pickle.
    return parts[:-1][: limits.FOLDER_DEPTH + 4], parts[-1], None
