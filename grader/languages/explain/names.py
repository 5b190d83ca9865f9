"""For an unknown name, the one that was probably meant."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from grader.languages.text import Token


def assigned(code: Sequence[Token]) -> set[str]:
    return {name.text for name, after in pairwise(code) if name.kind == "name" and after.text == "="}


def in_other_capitals(name: str, declared: Collection[str], built_in: Iterable[str]) -> str:
    """A name that is declared somewhere is out of scope, and not misspelt."""
    if name in declared:
        return ""
    known = (*sorted(declared), *built_in)
    meant = next((word for word in known if word != name and word.lower() == name.lower()), None)
    return f"`{name}` is unknown here, and capital letters count. Did you mean `{meant}`?" if meant else ""
