"""Python's errors and exceptions in plain words."""

import re
from itertools import pairwise

from grader.languages import registry
from grader.languages.explain.names import assigned, in_other_capitals
from grader.languages.explain.pasted import pasted_character
from grader.languages.explain.rules import first_match
from grader.languages.python.explain.errors import RULES
from grader.languages.text import code
from grader.result import ProgramError

_REFUSED = re.compile(r"invalid .*character .*?U\+(?P<code>[0-9A-F]{4,5})")
_UNCLOSED = re.compile("unterminated string")
_UNKNOWN = re.compile(r"name '(\w+)' is not defined")
_MODULES = ("random", "math", "time", "sys", "os")
_BUILT_IN = ("True", "False", "None", "print", "input", "int", "str", "abs", "range", "len")


def label(error: ProgramError) -> str:
    return error.kind


def meaning(error: ProgramError, line: str, source: str) -> str:
    return (
        pasted_character(error, line, _REFUSED, _UNCLOSED)
        or _suggestion(error, source)
        or first_match(RULES, error.kind.rpartition(".")[2], error.message, line)
    )


def derails_compiler(error: ProgramError) -> bool:
    """It stops at the first error."""
    return False


def _suggestion(error: ProgramError, source: str) -> str:
    if error.kind != "NameError" or not (unknown := _UNKNOWN.match(error.message)):
        return ""
    name, tokens = unknown[1], code(registry.text("python"), source)
    if name in _MODULES and any((one.text, other.text) == (name, ".") for one, other in pairwise(tokens)):
        return f"Python does not know `{name}` until it is imported. Add `import {name}` at the top of the file."
    if _is_defined_further_down(name, error, source):
        return f"`{name}` is defined further down, and Python has not got that far. A `def` must run before its call."
    functions = {token.text for before, token in pairwise(tokens) if before.text == "def"}
    return in_other_capitals(name, assigned(tokens) | functions, _BUILT_IN)


def _is_defined_further_down(name: str, error: ProgramError, source: str) -> bool:
    defined = re.search(rf"^def +{name}\b", source, re.MULTILINE)
    if not defined or len({frame.file for frame in error.frames}) != 1:
        return False
    return error.frames[-1].line <= source.count("\n", 0, defined.start())
