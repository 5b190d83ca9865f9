"""Whether an output folder is this user's own.

A student can hand in a `reports/` that holds anything, so nothing inside a folder proves it. The proof is a mark in the
user's cache for the folder's path together with a random key that lies in it.
"""

import hashlib
import os
from pathlib import Path

from grader.files import write_whole
from grader.languages.cache import cache_folder
from grader.written import digest_of

_KEY_FILE = ".playgrade-key"


def is_claimed(out: Path) -> bool:
    return _mark(out).is_file()


def claim(out: Path) -> None:
    if not is_claimed(out):
        write_whole(out / _KEY_FILE, os.urandom(16).hex())
        write_whole(_mark(out), "")


def secret_of(out: Path) -> str:
    """What whoever else wrote to the folder cannot know."""
    return _mark(out).name if is_claimed(out) else os.urandom(16).hex()


def _mark(out: Path) -> Path:
    named = ascii((str(out.resolve()), digest_of(out / _KEY_FILE)))
    return cache_folder() / "folders" / hashlib.sha256(named.encode("ascii")).hexdigest()[:32]
