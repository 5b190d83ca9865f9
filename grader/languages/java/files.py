"""How a Java file bears on those around it."""

from grader.languages.java.outline import outline
from grader.languages.java.text import tokens


def needs(source: str) -> frozenset[str]:
    return outline(source).foreign_names


def declares_start(source: str) -> bool:
    return bool(outline(source).mains)


def declares(source: str, stem: str) -> bool:
    return stem in outline(source).types


def packages(source: str) -> frozenset[str]:
    """A file names its own package, so its folder does not matter."""
    return frozenset()


def stem_for(text: str, stem: str) -> str | None:
    """Notes that quote a program go on after it. A sample run pasted below the code is in a comment."""
    declared, read = outline(text), tokens(text)
    last = max((at for at, token in enumerate(read) if token.text == "}"), default=None)
    ends = last is not None and all(token.kind == "comment" for token in read[last + 1 : last + 2])
    return (declared.public_type or declared.types[0]) if declared.mains and declared.types and ends else None
