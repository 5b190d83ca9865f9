"""A folder for what is built once and kept, which exists even when the home folder is read-only."""

import os
import sys
import tempfile
from functools import cache
from pathlib import Path


@cache
def cache_folder() -> Path:
    from platformdirs import user_cache_path

    user = ""
    if sys.platform != "win32":
        user = f"-{os.getuid()}"
    for folder in (
        user_cache_path("playgrade", appauthor=False),
        Path(tempfile.gettempdir(), f"playgrade{user}"),
    ):
        if _is_usable(folder):
            return folder
    return Path(tempfile.mkdtemp(prefix="playgrade-cache-"))


def _is_usable(folder: Path) -> bool:
    """Code is loaded from it, so another user's folder of that name will not do."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return (sys.platform == "win32" or folder.lstat().st_uid == os.getuid()) and os.access(folder, os.W_OK)
    except OSError:
        return False
