"""What a file's name says about it."""

import re
import unicodedata
from typing import NamedTuple

from grader.languages.registry import TRAITS

_ARCHIVE = re.compile(r"(\.tar(-\d+| ?\(\d+\))?)?\.(zip|jar|tar|tgz|tbz2?|txz|gz|bz2|xz)\Z", re.IGNORECASE)
_COPY = r"(?: ?\(\d{1,4}\)|(?: -)? (?:copy|copia|cópia|copie|kopie|kopia|копия|副本)(?: \d{1,4})?)"
_MISNAMED_ZIP = re.compile(rf"[^.]+|.+\.(rar|7z|zip\.txt|zip{_COPY})", re.IGNORECASE)
_COPY_AT_END = re.compile(rf"{_COPY}\Z", re.IGNORECASE)
_READ_AS = {suffix: traits.suffixes[0] for traits in TRAITS.values() for suffix in traits.suffixes}
_SOURCE_SUFFIX = "|".join(map(re.escape, _READ_AS))
_EXTENSION_AT_END = re.compile(rf"(?:{_SOURCE_SUFFIX}|\.txt)\Z", re.IGNORECASE | re.ASCII)
_CLUTTER = {
    "__macosx",
    "node_modules",
    "thumbs.db",
    "desktop.ini",
    *(name for traits in TRAITS.values() for name in traits.clutter),
}
_INSTRUCTORS_FILE = re.compile(
    r"(readme|licen[sc]e|makefile|requirements|roster|notes)(\.(txt|pdf))?|index\.html"
    r"|.*\.(csv|tsv|xlsx?|ods|ya?ml|json|toml|md|log|sh|bat|iml)",
    re.IGNORECASE | re.DOTALL,
)
GENERATED_FOLDERS = {"bin", "build", "dist", "out", "target"}


class SourceName(NamedTuple):
    name: str
    """As the language needs it: `Main.java` for `Main (1).JAVA.txt`."""
    distance: tuple[int, int]
    """From that name. Of two files with the same `name`, the nearer is the one that the student ran."""


def portable(name: str) -> str:
    """A name that every system takes for one file's or folder's, since the work may be written out to run."""
    name = re.sub(r'[\0-\x1f<>:"/\\|?*]', "_", unicodedata.normalize("NFC", name).strip())
    return name.encode("utf-8", "replace")[-200:].decode("utf-8", "ignore").rstrip(". ") or "_"


def source_name(name: str) -> SourceName | None:
    stem, language, changes, copy_number = portable(name), "", 0, 0
    for _ in range(8):
        if (extension := _EXTENSION_AT_END.search(stem)) and (extension[0].lower() != ".txt" or not language):
            language = _READ_AS.get(extension[0].lower(), language)
            stem = stem[: extension.start()].rstrip()
        elif (copy := _COPY_AT_END.search(stem)) and copy.start():
            copy_number = int(re.sub(r"\D", "", copy[0]) or 0)
            stem = stem[: copy.start()].rstrip()
        else:
            break
        changes += 1
    return SourceName(stem + language, (changes, -copy_number)) if language and stem else None


def without_copy_mark(name: str) -> str:
    """`maze.txt` for `maze (1).txt`, and for `maze-1.txt` as Canvas renames it."""
    return re.sub(rf"(?:{_COPY}|-\d)(?=\.\w+\Z)", "", name, flags=re.IGNORECASE)


def is_archive(name: str) -> bool:
    return bool(_ARCHIVE.search(name))


def may_be_a_zip(name: str) -> bool:
    """Renaming a zip can cost it its extension."""
    return bool(_MISNAMED_ZIP.fullmatch(name))


def archive_stem(name: str) -> str:
    return _ARCHIVE.sub("", name) or name


def suffix_of(name: str) -> str:
    stem, _, suffix = name.rpartition(".")
    return f".{suffix.lower()}" if stem else ""


def stem_of(name: str) -> str:
    """The student whom a lone file is named after."""
    if is_archive(name):
        return archive_stem(name)
    return re.sub(rf"(?<=.)({_SOURCE_SUFFIX})?\.\w+\Z", "", name, count=1, flags=re.IGNORECASE)


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER


def is_instructors(name: str) -> bool:
    """Whether a file that lies among the students' is more likely a roster or the like."""
    return bool(_INSTRUCTORS_FILE.fullmatch(name))
