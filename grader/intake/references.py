"""Whether source files are parts of one program, as far as their text shows."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from grader.decoding import decode
from grader.intake import limits, names
from grader.intake.limits import Refusal
from grader.intake.tree import File, Folder, Node
from grader.languages import registry

_MOST_NEIGHBOURS = 1000


def loose_sources(nodes: Iterable[Node]) -> dict[str, str]:
    texts = {}
    for node in nodes:
        if isinstance(node, File) and (source := names.source_name(node.name)):
            try:
                texts[source.name] = decode(node.read(limits.FILE_BYTES))
            except Refusal:
                continue
    return texts


def uses(user: str, text: str, used: str) -> bool:
    """Whether the file named `user`, which holds `text`, needs the file named `used`."""
    return user != used and names.suffix_of(user) == names.suffix_of(used) and names.stem_of(used) in _needs(user, text)


@lru_cache(maxsize=32)
def _needs(user: str, text: str) -> frozenset[str]:
    language = registry.language_of(user)
    return registry.files(language).needs(text) if language else frozenset()


def with_companions(file: File, folder: Path) -> Folder:
    """A source file with what it needs from its folder: other classes or modules, and maybe data."""
    texts = loose_sources([file])
    try:
        beside = Folder("", path=folder).children(_MOST_NEIGHBOURS, within=folder)
    except Refusal:
        beside = ()
    rest = [node for node in beside if isinstance(node, File) and node.name != file.name]
    if not any(text.strip() for text in texts.values()):
        rest = []
    kept = [file, *(node for node in rest if not names.source_name(node.name) and not names.is_archive(node.name))]
    unread = list(texts.items())
    while unread:
        user, text = unread.pop()
        for node in rest:
            if node.name not in texts and uses(user, text, node.name):
                texts[node.name] = ""
                unread += loose_sources([node]).items()
                kept.append(node)
    return Folder(file.name, kept)


def are_one_program(texts: Mapping[str, str]) -> bool:
    """Whether all the files but one are needed by another, and there is one place to start."""
    needed = {used for user, text in texts.items() for used in texts if uses(user, text, used)}
    starts = [
        name
        for name, text in texts.items()
        if (language := registry.language_of(name)) and registry.files(language).declares_start(text)
    ]
    return len(texts) - len(needed) <= 1 and len(starts) <= 1
