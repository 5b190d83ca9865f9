"""Finds the files from which a Python program might start."""

import re
from collections.abc import Mapping

from grader.languages.base import Entry
from grader.languages.python.files import imports
from grader.languages.reach import reach_of

_NOT_A_PROGRAM = re.compile(r"(?:^|/)(?:test_[^/]*|[^/]*_test|conftest|setup|__init__)\.py$")


def find_entries(sources: Mapping[str, str]) -> list[Entry]:
    by_name: dict[str, list[str]] = {}
    for path in sources:
        name = path.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
        by_name.setdefault(name, []).append(path)
    uses = {}
    for path, source in sources.items():
        names = {name for parts in imports(source) for name in parts} & by_name.keys()
        uses[path] = sorted({_nearest(path, by_name[name]) for name in names} - {path})
    programs = {path for path in sources if not _NOT_A_PROGRAM.search(path)}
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


def _nearest(importer: str, paths: list[str]) -> str:
    folder = importer.rpartition("/")[0]
    return min(paths, key=lambda path: (path.rpartition("/")[0] != folder, path.count("/")))
