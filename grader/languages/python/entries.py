"""Finds the files from which a Python program might start. It reads text, so broken files count too."""

import re
from collections.abc import Iterator, Mapping

from grader.languages.base import Entry, reach_of

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+\(?([\w., \t*]+)", re.MULTILINE)
_NOT_A_PROGRAM = re.compile(r"(?:^|/)(?:test_[^/]*|[^/]*_test|conftest|setup|__init__)\.py$")


def find_entries(sources: Mapping[str, str]) -> list[Entry]:
    by_name: dict[str, list[str]] = {}
    for path in sources:
        name = path.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
        by_name.setdefault(name, []).append(path)
    uses = {
        path: sorted({_nearest(path, by_name[name]) for name in _imported_names(text) if name in by_name} - {path})
        for path, text in sources.items()
    }
    programs = [path for path in sources if not _NOT_A_PROGRAM.search(path)]
    imported = {used for path in programs for used in uses[path]}
    return [
        Entry(
            "python",
            path,
            reach_of(path, uses.__getitem__),
            runnable=path in programs and (path not in imported or "__main__" in sources[path]),
        )
        for path in sources
    ]


def _imported_names(text: str) -> Iterator[str]:
    for package, names in _IMPORT.findall(text):
        yield from re.findall(r"\w+", f"{package} {names}")


def _nearest(importer: str, paths: list[str]) -> str:
    folder = importer.rpartition("/")[0]
    return min(paths, key=lambda path: (path.rpartition("/")[0] != folder, path.count("/")))
