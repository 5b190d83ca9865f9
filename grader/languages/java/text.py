"""Java's tokens."""

import re
from collections.abc import Iterator, Sequence
from textwrap import dedent

from grader.languages.text import Token, number, scan, unescaped

COMPARING_CALLS = frozenset(
    {"equals", "equalsIgnoreCase", "contentEquals", "compareTo", "compareToIgnoreCase", "matches"}
    | {"startsWith", "endsWith", "contains", "containsKey", "indexOf", "of", "asList", "add", "put"}
)
LIBRARY_NAMES = frozenset(
    {"System", "Math", "String", "Integer", "Double", "Character", "Thread", "Scanner", "Random", "Arrays", "List"}
    | {"ArrayList", "Map", "HashMap", "Collections", "StringBuilder", "Exception", "InterruptedException"}
)
_OPTIONAL = frozenset({"{", "}", "public", "private", "protected", "static", "final"})
_KEYWORDS = frozenset(
    re.findall(
        r"\w+",
        """abstract assert boolean break byte case catch char class continue default do double else enum extends
        false final finally float for if implements import instanceof int interface long native new null package
        private protected public return short static super switch synchronized this throw throws transient true
        try void volatile while""",
    )
)
_TOKEN = re.compile(
    r"""(?P<comment> //.* | /\*[\s\S]*?(?:\*/|\Z) )
      | (?P<string> "{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+(?:"{3})? | "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? )
      | (?P<number> \.?\d(?:[eE][+-]\d|[\w.])*+ )
      | (?P<name> [\w$]+ )
      | (?P<operator> -> | :: | \+\+ | -- | && | \|\| | (?:<<|>>>?|[-+*/%&|^<>=!])=? | \S )""",
    re.VERBOSE,
)


def tokens(source: str) -> list[Token]:
    return list(scan(_TOKEN, _KEYWORDS, source))


def routines(source: str, code: Sequence[Token]) -> Iterator[list[Token]]:
    routine: list[Token] = []
    depth = outside = 0
    for token in code:
        text = token.text
        if text not in _OPTIONAL:
            routine.append(token)
        opens_a_type = text == "{" and depth == outside and _is_a_heading(routine)
        depth += (text == "{") - (text == "}")
        outside = depth if opens_a_type else min(outside, depth)
        if depth == outside and text in ("{", "}", ";") and routine:
            if routine[0].text not in ("import", "package"):
                yield routine
            routine = []
    yield routine


def _is_a_heading(routine: Sequence[Token]) -> bool:
    return any(token.text in ("class", "interface", "enum", "record") for token in routine[:2])


def string_of(token: Token) -> str:
    if token.text.startswith('"""'):
        return unescaped(dedent(token.text.partition("\n")[2].removesuffix('"""')))
    return unescaped(token.text[1:].removesuffix(token.text[0]))


def code_in(token: Token) -> list[Token]:
    return []


def number_of(token: Token) -> float | None:
    digits = token.text.lower().replace("_", "").removesuffix("l")
    if re.fullmatch("0[0-7]+", digits):
        return number(f"0o{digits}")
    return number(digits if digits.startswith("0x") else digits.rstrip("fd"))
