"""How an explanation is matched to an error."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_LONGEST_QUOTE = 60


class Rule(NamedTuple):
    """All but `words` are regular expressions. In `words`, `$name` is a group of `message` or `line`."""

    kind: str
    """All of the error's kind, in the short form that the language gives it."""
    words: str
    message: str = ""
    line: str = ""


def first_match(rules: Iterable[Rule], kind: str, message: str, line: str) -> str:
    for rule in rules:
        if not re.fullmatch(rule.kind, kind):
            continue
        in_message, in_line = re.search(rule.message, message, re.DOTALL), re.search(rule.line, line)
        if in_message and in_line:
            return _filled(rule.words, {**in_message.groupdict(), **in_line.groupdict()})
    return ""


def _filled(words: str, values: dict[str, str]) -> str:
    return re.sub(r"\$(\w+)", lambda name: _quotable(values[name[1]]), words)


def _quotable(text: str) -> str:
    return text[:_LONGEST_QUOTE].replace("`", "'") + ("..." if text[_LONGEST_QUOTE:] else "")
