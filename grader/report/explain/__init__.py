"""Compile errors and crashes in plain words. Code within an explanation stands between backticks."""

from grader.report.explain import java_crashes, java_meaning, java_syntax, python
from grader.report.explain.names import suggestion
from grader.report.explain.pasted import pasted_character
from grader.report.explain.rules import first_match
from grader.result import ProgramError

_LONGEST_TEXT = 1000


def explain(error: ProgramError, line: str, source: str) -> str:
    """Empty for an error that we don't know: the original message is better than a guess."""
    error = ProgramError(error.phase, error.kind, error.message[:_LONGEST_TEXT], error.frames)
    line = line[:_LONGEST_TEXT]
    if error.kind.startswith("compiler."):
        rules = java_syntax.RULES + java_meaning.RULES
    else:
        rules = java_crashes.RULES if error.kind.startswith("java.") else python.RULES
    return pasted_character(error, line) or suggestion(error, source) or first_match(rules, error, line)


def derails_compiler(error: ProgramError) -> bool:
    """After a slip of grammar, the errors that follow may be about code that is fine."""
    return bool(first_match(java_syntax.RULES, error, ""))
