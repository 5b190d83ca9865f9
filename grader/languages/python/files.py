"""How a Python file bears on those around it. It reads tokens, so broken files count too."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise

from grader.languages.python.text import tokens
from grader.languages.text import Token

_START = re.compile(r"^(?:import \w|from \w+ import )", re.MULTILINE)


def needs(source: str) -> frozenset[str]:
    return frozenset(name for names in imports(source) if names[0] not in sys.stdlib_module_names for name in names)


def declares_start(source: str) -> bool:
    """Any module may test `__name__`, so that tells nothing."""
    return False


def declares(source: str, stem: str) -> bool:
    """A module takes its name from its file."""
    return False


def packages(source: str) -> frozenset[str]:
    return frozenset(names[0] for names in imports(source))


def stem_for(text: str, stem: str) -> str | None:
    return stem if _START.search(text) and "print(" in text and ";\n" not in text else None


def imports(source: str) -> Iterator[list[str]]:
    """The names in each: `from a.b import c, d` gives [a, b, c, d], and `import a.b, c as d` gives [a, b] and [c]."""
    statement: list[Token] = []
    for token in tokens(source) if "import" in source else ():
        starts = token.text == "from" or (token.text == "import" and not _awaits_import(statement))
        if starts or token.text in ("\n", ";"):
            yield from filter(None, _names_in(statement))
            statement = [token] if starts else []
        elif statement:
            statement.append(token)
    yield from filter(None, _names_in(statement))


def _awaits_import(statement: Sequence[Token]) -> bool:
    return bool(statement) and all(token.text != "import" for token in statement)


def _names_in(statement: Sequence[Token]) -> list[list[str]]:
    found: list[list[str]] = [[]]
    for before, token in pairwise([] if _awaits_import(statement) else statement):
        if token.text == "," and statement[0].text == "import":
            found.append([])
        elif token.kind == "name" and before.text != "as":
            found[-1].append(token.text)
    return found
