"""Files by relative path, as a zip or in a folder."""

import io
import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path

from grader.errors import UserError
from grader.files import write_whole

_UNIX = 3
_MOST_NAMED = 5


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Entries have no date, and scripts are executable, on whichever system the zip is made."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | (0o755 if data.startswith(b"#!") else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def write_files(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """Nothing is written if that would replace a file with other content."""
    wanted = {folder / name: content for name, content in sorted(files.items())}
    if blocking := {place for path in wanted for place in path.parents if place.is_file()}:
        raise UserError(f"{min(blocking)} is a file, not a folder. Export to another folder.")
    if taken := [str(path) for path, content in wanted.items() if path.exists() and not _holds(path, content)]:
        more = f" and {len(taken) - _MOST_NAMED} more" if len(taken) > _MOST_NAMED else ""
        raise UserError(
            f"Exporting would overwrite {', '.join(taken[:_MOST_NAMED])}{more}, so nothing was written. "
            "Export to an empty folder, or delete what is out of date."
        )
    for path, content in wanted.items():
        if not path.exists():
            write_whole(path, content)
    return list(wanted)


def _holds(path: Path, content: bytes) -> bool:
    # Git on Windows changes line ends.
    return path.is_file() and path.read_bytes().splitlines() == content.splitlines()
