"""The starter and the reference that `grade-kit new` writes."""

from collections.abc import Sequence


def stem_of(words: Sequence[str]) -> str:
    stem = "".join(word.capitalize() for word in words)
    return f"{stem}Game" if stem in ("Random", "Scanner", "String", "System") else stem
