"""javac's errors and Java's exceptions in plain words."""

import re

from grader.languages.explain.pasted import pasted_character
from grader.languages.explain.rules import Rule, first_match
from grader.languages.java.explain import crashes, grammar, types
from grader.languages.java.explain.names import suggestion
from grader.result import ProgramError

_REFUSED = re.compile(r"illegal character: '(?:\\u(?P<code>[0-9a-f]{4})|(?P<character>[^\x00-\x7f]))")
_UNCLOSED = re.compile(r"unclosed (?:string|character) literal")
_JAVAC = "compiler."


def label(error: ProgramError) -> str:
    return "error" if error.kind.startswith(_JAVAC) else error.kind


def meaning(error: ProgramError, line: str, source: str) -> str:
    if not error.kind.startswith(_JAVAC):
        return _first_match(crashes.RULES, error, line) if error.kind.startswith("java.") else ""
    return (
        pasted_character(error, line, _REFUSED, _UNCLOSED)
        or suggestion(error, source)
        or _first_match(grammar.RULES + types.RULES, error, line)
    )


def derails_compiler(error: ProgramError) -> bool:
    return bool(_first_match(grammar.RULES, error, ""))


def _first_match(rules: tuple[Rule, ...], error: ProgramError, line: str) -> str:
    """A rule's kind is javac's key after `compiler.err.`, or the exception's class without its package."""
    kind = error.kind.removeprefix("compiler.err.") if error.kind.startswith(_JAVAC) else error.kind.rpartition(".")[2]
    return first_match(rules, kind, re.sub(r"\bjava\.(?:lang|util|io)\.(?=[A-Z])", "", error.message), line)
