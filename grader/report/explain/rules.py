"""How an explanation is matched to an error."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from grader.report.characters import clipped
from grader.result import ProgramError

_LONGEST_QUOTE = 60


class Rule(NamedTuple):
    """All but `words` are regular expressions. In `words`, `$name` is a group of `message` or `line`."""

    kind: str
    """All of javac's key after `compiler.err.`, or of the exception's class without its package."""
    words: str
    message: str = ""
    line: str = ""


def first_match(rules: Iterable[Rule], error: ProgramError, line: str) -> str:
    compiler = error.kind.startswith("compiler.err.")
    kind = error.kind.removeprefix("compiler.err.") if compiler else error.kind.rpartition(".")[2]
    message = re.sub(r"\bjava\.(?:lang|util|io)\.(?=[A-Z])", "", error.message)
    for rule in rules:
        if not re.fullmatch(rule.kind, kind):
            continue
        in_message, in_line = re.search(rule.message, message, re.DOTALL), re.search(rule.line, line)
        if in_message and in_line:
            return _filled(rule.words, {**in_message.groupdict(), **in_line.groupdict()})
    return ""


def _filled(words: str, values: dict[str, str]) -> str:
    return re.sub(r"\$(\w+)", lambda name: clipped(values[name[1]], _LONGEST_QUOTE).replace("`", "'"), words)
