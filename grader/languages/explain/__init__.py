"""Compile errors and crashes in plain words. Code within an explanation stands between backticks.

>>> error = ProgramError("run", "NameError", "name 'Print' is not defined", (Location("a.py", 1),))
>>> explained("python", [error], {"a.py": "Print(1)"})[0].explanation.meaning
'`Print` is unknown here, and capital letters count. Did you mean `print`?'
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from grader.languages import registry
from grader.result import Explanation, Location, ProgramError

_LONGEST_TEXT = 1000
_MOST_EXPLAINED = 3


class Explainer(Protocol):
    """A language's folder has an `explain` module with these."""

    def label(self, error: ProgramError) -> str:
        """What the language prints before the message."""

    def meaning(self, error: ProgramError, line: str, source: str) -> str:
        """Empty for an error that we don't know: the original message is better than a guess."""

    def derails_compiler(self, error: ProgramError) -> bool:
        """After a slip of grammar, the errors that follow may be about code that is fine."""


def explained(language: str, errors: Sequence[ProgramError], sources: Mapping[str, str]) -> tuple[ProgramError, ...]:
    """The same errors, with an explanation on those that are worth showing."""
    if not errors:
        return ()
    explainer, all_of_them = registry.explainer(language), list(errors)
    for at in _worth_showing(explainer, errors):
        error, where = errors[at], _place(errors[at])
        source = sources.get(where.file, "")
        line = "".join(source.split("\n")[where.line - 1 : where.line])
        meaning = explainer.meaning(replace(error, message=error.message[:_LONGEST_TEXT]), line[:_LONGEST_TEXT], source)
        all_of_them[at] = replace(error, explanation=Explanation(explainer.label(error), meaning))
    return tuple(all_of_them)


def _worth_showing(explainer: Explainer, errors: Sequence[ProgramError]) -> list[int]:
    """One to a line, and none that could be a mere echo of the first."""
    derailed = len(errors) > 1 and explainer.derails_compiler(errors[0])
    by_line: dict[object, int] = {}
    for at, error in enumerate(errors):
        if derailed and error.message != errors[0].message:
            break
        by_line.setdefault(replace(_place(error), column=0) if error.frames else error.message, at)
    return list(by_line.values())[:_MOST_EXPLAINED]


def _place(error: ProgramError) -> Location:
    return error.frames[0] if error.frames else Location("", 0)
