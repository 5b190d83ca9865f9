"""For an unknown name, the import that is missing or the name that was probably meant."""

import re
from collections.abc import Sequence
from itertools import pairwise

from grader.languages.explain.names import assigned, in_other_capitals
from grader.languages.java.outline import outline
from grader.languages.java.text import tokens
from grader.languages.text import Token
from grader.result import ProgramError

_UNKNOWN = re.compile(r"symbol: +\w+ (\w+)|^package (\w+) does not exist")
_IMPORTS = {
    **dict.fromkeys(("Scanner", "Random", "List", "ArrayList", "Arrays", "Collections"), "java.util"),
    **dict.fromkeys(("Map", "HashMap", "Set", "HashSet", "InputMismatchException"), "java.util"),
    **dict.fromkeys(("BufferedReader", "InputStreamReader", "IOException", "File"), "java.io"),
    **dict.fromkeys(("ThreadLocalRandom", "TimeUnit"), "java.util.concurrent"),
}
_BUILT_IN = (
    *("String", "System", "Math", "Thread", "Scanner", "Random", "true", "false", "int", "abs", "next", "sleep"),
    *("println", "nextInt", "nextLine", "charAt", "equals", "equalsIgnoreCase", "toUpperCase", "toLowerCase"),
)
_ENDS_A_TYPE = {"int", "double", "long", "char", "boolean", "void", "]"}


def suggestion(error: ProgramError, source: str) -> str:
    if not (unknown := _UNKNOWN.search(error.message)):
        return ""
    name, declared = unknown[1] or unknown[2], outline(source)
    is_a_class = name in _IMPORTS or name in declared.names - declared.foreign_names
    if is_a_class and re.search(r"symbol: +method [A-Z]", error.message):
        return f"`{name}` is a class, not a method. Making an object of it takes the word `new`."
    if name in _IMPORTS:
        return (
            f"Java does not know `{name}` until it is imported. Add `import {_IMPORTS[name]}.{name};` "
            "at the top of the file."
        )
    # `scanner.next()` with no such variable wants a declaration, not the class `Scanner`.
    if name in ("scanner", "random") and "symbol:   class" not in error.message:
        return ""
    return in_other_capitals(name, _declared([each for each in tokens(source) if each.kind != "comment"]), _BUILT_IN)


def _declared(code: Sequence[Token]) -> set[str]:
    return assigned(code) | {
        name.text
        for before, name in pairwise(code)
        if name.kind == "name" and (before.text in _ENDS_A_TYPE or before.text[0].isupper())
    }
