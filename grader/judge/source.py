"""Judges a check's rule about the source, such as `source: {uses: [recursion], avoids: [loop, sorted]}`.

>>> from grader.spec.model import SourceRule
>>> check = Check("style", "No break", 1, source=SourceRule(avoids=("break",)))
>>> [breach.advice.message for breach in breaches([check], {"game.py": "while True:\\n    break  # done\\n"})]
['Line 2 of game.py uses `break`, which this assignment rules out.']
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.languages import registry
from grader.languages.syntax import UNKNOWN, Use
from grader.result import Location
from grader.spec.model import Advice, Check
from grader.spec.source_rules import CONSTRUCTS, meanings

_KIND = "code-rule"


class Breach(NamedTuple):
    check: str
    finding: str
    advice: Advice
    location: Location | None
    """None where something is lacking."""


def breaches(checks: Sequence[Check], sources: Mapping[str, str]) -> Iterator[Breach]:
    """`sources` are the files of one program that compiles, the one that it starts from first."""
    rules = [(check, check.source) for check in checks if check.source]
    found = _uses(sources) if rules else {}
    for check, rule in rules:
        for entry in rule.uses:
            wanted = meanings(entry)
            if not any(meaning in found or _on_any_object(meaning) in found for meaning in wanted):
                yield _lacking(check, wanted)
        for meaning in (meaning for entry in rule.avoids for meaning in meanings(entry)):
            if places := list(dict.fromkeys(use.location for use in found.get(meaning, ()) if use.sure)):
                yield _ruled_out(check, meaning, places)


def source_uses(sources: Mapping[str, str], what: str) -> bool:
    """Whether a program's code may use something that a `source` rule can name.

    >>> source_uses({"game.py": "def turn():\\n    turn()\\n"}, "recursion")
    True
    """
    found = _uses(sources)
    return any(meaning in found for meaning in meanings(what))


def _uses(sources: Mapping[str, str]) -> dict[str, list[Use]]:
    found: dict[str, list[Use]] = {}
    for name in registry.NAMES:
        if own := {path: source for path, source in sources.items() if registry.language_of(path) == name}:
            for use in registry.syntax(name).uses(own):
                found.setdefault(use.what, []).append(use)
    return found


def _on_any_object(meaning: str) -> str:
    """The source seldom shows an object's type, so `line.split()` may well be `String.split()`."""
    return f"{UNKNOWN}.{meaning.rpartition('.')[2]}"


def _lacking(check: Check, wanted: Sequence[str]) -> Breach:
    what = " or ".join(map(_in_words, wanted))
    advice = Advice(
        f"The program does not use {what}",
        f"This assignment asks for {what}, and the program's code has none. Comments and strings do not count.",
        check.hint or check.rule,
        kind=_KIND,
    )
    return Breach(check.id, f"lacks-{wanted[0].removesuffix('()')}", advice, None)


def _ruled_out(check: Check, meaning: str, places: Sequence[Location]) -> Breach:
    what, first, more = _in_words(meaning), places[0], len(places) - 1
    others = "" if not more else " So does one more line." if more == 1 else f" So do {more} more lines."
    advice = Advice(
        f"The program uses {what}",
        f"Line {first.line} of {first.file} uses {what}, which this assignment rules out.{others}",
        check.hint or check.rule,
        kind=_KIND,
    )
    return Breach(check.id, f"uses-{meaning.removesuffix('()')}", advice, first)


def _in_words(meaning: str) -> str:
    return CONSTRUCTS.get(meaning) or f"`{meaning.removesuffix('()')}`"
