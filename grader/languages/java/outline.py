"""What a Java file declares, read from its text so that broken files count too."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from grader.languages.base import Entry, reach_of

_NOT_CODE = re.compile(r'//.*|/\*[\s\S]*?(?:\*/|\Z)|"""[\s\S]*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n])+\'')
_PACKAGE = re.compile(r"\bpackage\s+([\w.$]+)\s*;")
_STRUCTURE = re.compile(
    r"[{}]"
    r"|(?P<public>\bpublic\s+(?:\w+\s+){0,2})?(?<![.\w])(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<modifiers>(?:\b(?:public|static|final)\s+){0,3})\bvoid\s+main\s*\((?P<parameters>[^()]{0,200})\)"
)
_NAME = re.compile(r"[\w$]+")
_JDK_NAMES = {"Scanner", "Random", "Math", "String", "System", "Thread", "List", "Map", "Arrays", "Console"}


@dataclass(frozen=True)
class Main:
    type: str
    """Its class's binary name without the package; empty in a file with no class around it."""
    classic: bool
    """`public static void main(String[] args)`, which needs no new Java."""


@dataclass(frozen=True)
class Outline:
    package: str
    types: tuple[str, ...]
    """The top-level ones."""
    public_type: str
    mains: tuple[Main, ...]
    names: frozenset[str]

    def qualified(self, name: str) -> str:
        return f"{self.package}.{name}" if self.package else name


@lru_cache(maxsize=256)
def outline(text: str) -> Outline:
    code = _NOT_CODE.sub(" ", text)
    types, mains, public_type, pending = [], [], "", ""
    enclosing: list[str] = []
    for found in _STRUCTURE.finditer(code):
        if found[0] == "{":
            enclosing.append(pending)
            pending = ""
        elif found[0] == "}":
            del enclosing[-1:]
        elif found["type"]:
            pending = found["type"]
            if not enclosing:
                types.append(pending)
                public_type = public_type or (pending if found["public"] else "")
        else:
            classic = {"public", "static"} <= set(found["modifiers"].split()) and "String" in found["parameters"]
            mains.append(Main("$".join(filter(None, enclosing)), classic and bool(types)))
    package = _PACKAGE.search(code)
    mains.sort(key=lambda main: (not main.classic, main.type != public_type))
    return Outline(
        package[1] if package else "", tuple(types), public_type, tuple(mains), frozenset(_NAME.findall(code))
    )


def visible_types(entry: str, sources: Mapping[str, str]) -> dict[str, str]:
    """The file for each qualified name. Where two declare one name, the file nearest the entry has it."""
    folder = PurePosixPath(entry).parent.parts

    def distance(path: str) -> tuple[bool, int, bool]:
        other = PurePosixPath(path)
        shared = next((i for i, (a, b) in enumerate(zip(folder, other.parts, strict=False)) if a != b), len(folder))
        steps = len(folder) + len(other.parts) - 1 - 2 * shared
        return path != entry, steps, other.stem not in outline(sources[path]).types

    files: dict[str, str] = {}
    for path in sorted(sources, key=distance):
        declared = outline(sources[path])
        for name in declared.types:
            # Another lab's Random.java must not hide java.util's.
            if declared.package or distance(path)[1] == 0 or name not in _JDK_NAMES:
                files.setdefault(declared.qualified(name), path)
    return files


def find_entries(sources: Mapping[str, str]) -> list[Entry]:
    with_main = [path for path, text in sources.items() if outline(text).mains]
    return [
        Entry("java", path, _reach(path, sources) if path in with_main else (path,), path in with_main)
        for path in sources
        if not path.endswith("-info.java")
    ]


def _reach(entry: str, sources: Mapping[str, str]) -> tuple[str, ...]:
    types = [(*name.rpartition(".")[::2], path) for name, path in visible_types(entry, sources).items()]

    def used_by(user: Outline) -> list[str]:
        return [
            path
            for package, name, path in types
            if name in user.names and (package == user.package or user.names.issuperset(package.split(".")))
        ]

    return reach_of(entry, lambda path: used_by(outline(sources[path])))
