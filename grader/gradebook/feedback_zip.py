"""The students' pages, named so that the platform hands each to its student."""

import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from grader.written import replacing_own


def write_feedback_zip(path: Path, pages: Mapping[str, Path]) -> None:
    with replacing_own(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        for name, page in pages.items():
            # A student's name is part of it, and must not lead anywhere when the zip is unpacked.
            entry = zipfile.ZipInfo(re.sub(r"\A[./]+|[\\\0]", "-", name))
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, page.read_bytes(), zipfile.ZIP_DEFLATED)
