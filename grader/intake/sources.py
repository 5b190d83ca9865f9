"""Reads the source files among a student's files, under the names that their language needs."""

import codecs
import io
from dataclasses import dataclass

from grader.decoding import GUESSED, SAVE_AS_UTF8, UNREADABLE, decode, encoding_of
from grader.intake import kinds, limits, names
from grader.intake.collect import Collection, Found
from grader.intake.limits import NotPassedOn, Refusal
from grader.languages import registry

_TEXT_SUFFIXES = ("", ".txt", ".text", *(suffix for traits in registry.TRAITS.values() for suffix in traits.mistyped))


@dataclass(frozen=True)
class Source:
    found: Found
    name: str
    text: str
    guessed: bool = False
    """Whether its encoding is a guess."""
    distance: tuple[int, int] = (0, 0)

    @property
    def path(self) -> str:
        return self.found.place.folder + self.name


def read_sources(collection: Collection, *, choice: str = "") -> list[Source]:
    """Adds what can't be read to the collection's `refused` or `withheld`."""
    named = [(found, name) for found in collection.files if (name := names.source_name(found.file.name))]
    for aside in (False, True):
        group = [pair for pair in named if pair[0].place.aside <= (aside or is_chosen(pair[0], choice))]
        if len(group) > limits.SOURCE_FILES:
            raise Refusal(f"holds more than {limits.SOURCE_FILES:,} source files")
        if sum(found.file.size for found, _ in group if found.file.size <= limits.FILE_BYTES) > limits.KEPT_BYTES:
            raise Refusal(f"holds more than {limits.KEPT_BYTES // limits.MB} MB of source code")
        if group:
            break
    sources = []
    for found, name in group:
        try:
            sources.append(Source(found, name.name, *_text(found), name.distance))
        except Refusal as refusal:
            if isinstance(refusal, NotPassedOn):
                collection.withhold(found, refusal)
            else:
                collection.refused.append(f"{found.shown} {refusal}")
    if any(source.text.strip() for source in sources):
        return sources + _classes_saved_as_text(collection, sources)
    collection.refused += [f"{source.found.shown} is an empty file" for source in sources]
    return _saved_as_text(collection.files)


def is_chosen(found: Found, choice: str) -> bool:
    """Whether `choice`, a path or its end, names this file as it was handed in."""
    paths = (found.shown, found.place.folder + (found.file.renamed_from or found.file.name))
    return bool(choice) and any(ends_with(path, choice) for path in paths)


def ends_with(path: str, end: str) -> bool:
    return f"/{path}".casefold().endswith("/" + end.replace("\\", "/").removeprefix("./").casefold())


def _text(found: Found) -> tuple[str, bool]:
    """The text, and whether its encoding is a guess."""
    content = found.file.read(limits.FILE_BYTES)
    if kind := kinds.disguised_as_source(content):
        raise Refusal(f"is really {kind}, and not plain text")
    declared = _declared_encoding(content)
    encoding = encoding_of(content, declared or GUESSED)
    # DOS editors end a file with Ctrl-Z, and an interrupted save pads it with zeros.
    text = decode(content, encoding).rstrip("\0\x1a")
    if not encoding or text.count("\0") > len(text) / 100:
        raise NotPassedOn(f"is not a text file, or {UNREADABLE}. {SAVE_AS_UTF8.rstrip('.')}")
    return text, encoding == GUESSED and not declared


def _declared_encoding(content: bytes) -> str:
    """A file may name its own encoding, in an editor's `coding:` line."""
    if b"coding" in content[:200]:
        import tokenize

        try:
            encoding = codecs.lookup(tokenize.detect_encoding(io.BytesIO(content).readline)[0]).name
            if not encoding.startswith("utf") and content.decode(encoding):
                return encoding
        except (SyntaxError, LookupError, ValueError):
            pass
    return ""


def _classes_saved_as_text(collection: Collection, sources: list[Source]) -> list[Source]:
    """Beside other labs, `Game.txt` counts if it alone holds the class `Game`. Notes and copies do not."""
    files = [found for found in collection.files if not found.place.aside and not names.source_name(found.file.name)]
    return [source for source in _saved_as_text(files) if _alone_declares_its_name(source, sources)]


def _alone_declares_its_name(source: Source, others: list[Source]) -> bool:
    stem, language = names.stem_of(source.found.file.name), str(registry.language_of(source.name))
    declares = registry.files(language).declares
    rivals = [other for other in others if registry.language_of(other.name) == language]
    return (
        names.stem_of(source.name) == stem
        and declares(source.text, stem)
        and not any(
            other.name == source.name or (stem in other.text and declares(other.text, stem)) for other in rivals
        )
    )


def _saved_as_text(files: list[Found]) -> list[Source]:
    """Programs in `.txt` files or with no extension, for when there is nothing better."""
    candidates = [found for found in files if names.suffix_of(found.file.name) in _TEXT_SUFFIXES]
    sources = []
    for found in candidates[:10]:
        try:
            text, guessed = _text(found)
        except Refusal:
            continue
        for language, suffix in registry.SUFFIXES.items():
            if stem := registry.files(language).stem_for(text, names.stem_of(found.file.name)):
                sources.append(Source(found, names.portable(stem + suffix), text, guessed))
                break
    return sources
