"""What a Java file declares, read from its tokens so that broken files count too."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice, takewhile
from pathlib import PurePosixPath

from grader.languages.base import Entry
from grader.languages.java.text import tokens
from grader.languages.reach import reach_of

_TYPE_WORDS = {"class", "interface", "enum", "record"}
_LONGEST_HEADING = 40
_MOST_NAMESAKES = 20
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
    foreign_names: frozenset[str]
    """Those that are not of a type in this file."""

    def qualified(self, name: str) -> str:
        return _qualified(self.package, name)


@lru_cache(maxsize=256)
def outline(source: str) -> Outline:
    code = [token for token in tokens(source) if token.kind != "comment"]
    words = [*(token.text for token in code), "", ""]
    types, mains, declared = [], [], set()
    package = public_type = pending = ""
    enclosing: list[str] = []
    for at, word in enumerate(words):
        if word == "{":
            enclosing.append(pending)
            pending = ""
        elif word == "}":
            del enclosing[-1:]
        elif word == "package" and not package:
            package = "".join(_up_to(";", words, at + 1))
        elif word in _TYPE_WORDS and at + 1 < len(code) and code[at + 1].kind == "name" and words[at - 1] != ".":
            pending = words[at + 1]
            declared.add(pending)
            if not enclosing:
                types.append(pending)
                public_type = public_type or (pending if "public" in _modifiers(words, at) else "")
        elif word == "void" and words[at + 1 : at + 3] == ["main", "("] and len(enclosing) < _LONGEST_HEADING:
            classic = {"public", "static"} <= _modifiers(words, at) and "String" in _up_to(")", words, at)
            mains.append(Main("$".join(filter(None, enclosing)), classic and bool(types)))
    mains.sort(key=lambda main: (not main.classic, main.type != public_type))
    names = frozenset(token.text for token in code if token.kind == "name")
    return Outline(package, tuple(types), public_type, tuple(mains), names, names - declared)


def _modifiers(words: Sequence[str], at: int) -> set[str]:
    before = words[max(0, at - _LONGEST_HEADING) : at]
    return set(takewhile(lambda word: word not in (";", "{", "}"), reversed(before)))


def _up_to(end: str, words: Sequence[str], at: int) -> list[str]:
    """Empty if `end` does not come soon."""
    soon = list(words[at : at + _LONGEST_HEADING])
    return soon[: soon.index(end)] if end in soon else []


class _Types:
    """Where each type is declared. Of two files that declare one name, the nearer to its user has it."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.outlines = {path: outline(source) for path, source in sources.items()}
        self.packages: dict[str, dict[str, None]] = {}
        self._under: dict[tuple[str, str], str] = {}
        for path in sorted(sources, key=self._rank):
            declared, folders = self.outlines[path], _folders(path)
            for name in declared.types:
                self.packages.setdefault(name, {})[declared.package] = None
                for folder in folders:
                    self._under.setdefault((folder, declared.qualified(name)), path)

    def _rank(self, path: str) -> tuple[int, bool]:
        return path.count("/"), PurePosixPath(path).stem not in self.outlines[path].types

    def seen_from(self, user: str, name: str) -> str | None:
        folders = _folders(user)
        path = next(self._under[folder, name] for folder in reversed(folders) if (folder, name) in self._under)
        # Another lab's Random.java must not hide java.util's.
        return None if name in _JDK_NAMES and _folders(path) != folders else path

    def used_by(self, path: str) -> Iterator[tuple[str, str]]:
        """Qualified names, each with its file."""
        user = self.outlines[path]
        for name in sorted(user.foreign_names & self.packages.keys()):
            packages = self.packages[name]
            own = [user.package] if user.package in packages else []
            for package in (*own, *islice(packages, _MOST_NAMESAKES)):
                if package == user.package or user.names.issuperset(package.split(".")):
                    qualified = _qualified(package, name)
                    if used := self.seen_from(path, qualified):
                        yield qualified, used


@lru_cache(maxsize=1024)
def _folders(path: str) -> tuple[str, ...]:
    """From the top down: `""`, `"src/"`, `"src/game/"`."""
    return tuple(accumulate((f"{part}/" for part in path.split("/")[:-1]), initial=""))


def _qualified(package: str, name: str) -> str:
    return f"{package}.{name}" if package else name


def visible_types(entry: str, sources: Mapping[str, str]) -> dict[str, str]:
    """The file for each qualified name, when the program starts from `entry`."""
    types = _Types(sources)
    own = types.outlines[entry]
    names = (_qualified(package, name) for name, packages in types.packages.items() for package in packages)
    files = {name: path for name in names if (path := types.seen_from(entry, name))}
    return files | {own.qualified(name): entry for name in own.types}


def find_entries(sources: Mapping[str, str]) -> list[Entry]:
    types = _Types(sources)
    uses: dict[str, dict[str, str]] = {path: {} for path in sources}
    for path in sources:
        for name, used in types.used_by(path):
            uses[path].setdefault(used, name)

    def entry(path: str, declared: Outline) -> Entry:
        own = {declared.qualified(name) for name in declared.types}
        if not declared.mains:
            return Entry("java", path, (path,), False)
        reach = reach_of(path, lambda user: (used for used, name in uses[user].items() if name not in own))
        return Entry("java", path, reach, True)

    return [entry(path, declared) for path, declared in types.outlines.items() if not path.endswith("-info.java")]
