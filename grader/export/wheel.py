"""Packs the running playgrade as a wheel, so that an export needs no checkout, index or build tool."""

import base64
import csv
import hashlib
import io
import re
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import grader
from grader import resources
from grader.errors import UserError
from grader.export.packing import zipped
from grader.languages.registry import COMPILED_SUFFIXES

WHEEL_NAME = f"playgrade-{grader.__version__}-py3-none-any.whl"
_INFO = f"playgrade-{grader.__version__}.dist-info"
_WHEEL_FILE = b"Wheel-Version: 1.0\nGenerator: playgrade\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_PYTEST_MODULE = "pytest_playgrade"
_LEFTOVERS = (*COMPILED_SUFFIXES, ".orig", ".rej", "~")


def build_wheel() -> bytes:
    """The same files always give the same bytes."""
    files = {
        **_files_under(Path(grader.__file__).parent, "grader"),
        **_files_under(resources.SPECS, "grader/data/specs"),
        **_files_under(resources.TEMPLATES, "grader/data/student_template"),
    }
    files = dict(sorted(files.items())) | _pytest_module() | _metadata()
    return zipped(files | {f"{_INFO}/RECORD": _record(files)})


def _files_under(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        f"{prefix}/{name}": path.read_bytes()
        for name, path in paths.items()
        if not name.endswith(_LEFTOVERS) and not re.search(r"(^|/)(\.|__pycache__/)", name)
    }


def _pytest_module() -> dict[str, bytes]:
    found = find_spec(_PYTEST_MODULE)
    if not found or not found.origin:
        raise _not_installed()
    return {f"{_PYTEST_MODULE}.py": Path(found.origin).read_bytes()}


def _metadata() -> dict[str, bytes]:
    try:
        installed = metadata.distribution("playgrade")
    except metadata.PackageNotFoundError:
        raise _not_installed() from None
    # Only what an installer needs: a description or an address could lead students to the answers.
    fields = [("Metadata-Version", "2.1"), ("Name", "playgrade"), ("Version", grader.__version__)]
    for name in ("Summary", "Requires-Python", "Requires-Dist", "Provides-Extra"):
        fields += [(name, value) for value in installed.metadata.get_all(name) or ()]
    return {
        f"{_INFO}/METADATA": "".join(f"{name}: {value}\n" for name, value in fields).encode("utf-8"),
        f"{_INFO}/WHEEL": _WHEEL_FILE,
        f"{_INFO}/entry_points.txt": (installed.read_text("entry_points.txt") or "").encode("utf-8"),
    }


def _not_installed() -> UserError:
    folder = Path(grader.__file__).parent.parent
    return UserError(
        f"The playgrade in {folder} is not fully installed, so it cannot be exported. Install it with pip."
    )


def _record(files: dict[str, bytes]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode("ascii")
        rows.writerow((name, f"sha256={digest}", len(content)))
    rows.writerow((f"{_INFO}/RECORD", "", ""))
    return text.getvalue().encode("utf-8")
