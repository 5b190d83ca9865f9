"""How a Java file bears on those around it."""

import re

from grader.languages.java.outline import outline

_CLASS = re.compile(r"^[ \t]*+(?:public +)?(?:final +)?class (\w++)[^;]{0,200}?\{", re.MULTILINE)
# Notes that quote a program go on after it. A sample run pasted below the code is in a comment.
_END = re.compile(r"\}\s*+(?:\Z|/[/*])")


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
    found = _CLASS.search(text)
    return found[1] if found and declares_start(text) and _END.search(text) else None
