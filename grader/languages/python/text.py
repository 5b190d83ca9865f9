"""Python's tokens. The standard `tokenize` gives up at the first slip, and differs from one version to the next."""

import keyword
import re
from collections.abc import Iterator, Sequence

from grader.languages.text import Token, number, scan, unescaped

COMPARING_CALLS = frozenset({"startswith", "endswith", "match", "fullmatch", "search", "index", "find", "append"})
LIBRARY_NAMES = frozenset(
    {"print", "input", "int", "float", "str", "range", "len", "abs", "round", "open", "enumerate", "zip", "sorted"}
    | {"random", "time", "math", "sys", "os", "ValueError", "EOFError"}
)
_KEYWORDS = frozenset(keyword.kwlist)
_TOKEN = re.compile(
    r"""(?P<comment> \#.* )
      | (?P<string> (?i:[rbuft]{0,2})
          (?: "{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+(?:"{3})? | "(?:[^"\\\n]|\\[\s\S])*+"?
            | '{3}(?:[^'\\]|\\[\s\S]|'(?!''))*+(?:'{3})? | '(?:[^'\\\n]|\\[\s\S])*+'? ) )
      | (?P<number> \.?\d(?:[eE][+-]\d|[\w.])*+ )
      | (?P<name> \w+ )
      | (?P<operator> -> | := | (?:\*\*|//|<<|>>|[-+*/%&|^<>=!@])=? | \\?\n | \S )""",
    re.VERBOSE,
)
_OPENING = re.compile(r"""(\w*)("{3}|'{3}|.)""")
_FIELD = re.compile(r"\{\{|\}\}|\{(?P<code>(?:[^{}:!]|!=)*+)(?:[^{}]|\{[^{}]*+\})*+\}?")


def tokens(source: str) -> list[Token]:
    """The end of a statement's line is the operator `\\n`. A string that stands alone is a comment."""
    found: list[Token] = []
    depth = in_statement = last = 0
    for token in scan(_TOKEN, _KEYWORDS, source + "\n"):
        if token.text == "\n":
            if in_statement == 1 and found[last].kind == "string" and not code_in(found[last]):
                found[last] = found[last]._replace(kind="comment")
                in_statement = 0
            elif in_statement and not depth:
                found.append(token)
                in_statement = 0
        elif token.kind == "comment":
            found.append(token)
        elif token.text != "\\\n":
            depth = max(0, depth + (token.text in ("(", "[", "{")) - (token.text in (")", "]", "}")))
            in_statement, last = in_statement + 1, len(found)
            found.append(token)
    return found


def routines(source: str, code: Sequence[Token]) -> Iterator[list[Token]]:
    """Without the ends of statements, since `if a: b; c` may be written on one line or on three."""
    routine: list[Token] = []
    statement: list[Token] = []
    for token in code:
        if token.text != "\n":
            statement += [token] if token.text != ";" else []
        elif statement:
            first = statement[0]
            leaves_a_function = routine and routine[0].text == "def" and source[first.start - 1] == "\n"
            if first.text in ("def", "class") or leaves_a_function:
                yield routine
                routine = []
            if first.text not in ("import", "from"):
                routine += statement
            statement = []
    yield routine + statement


def string_of(token: Token) -> str:
    prefix, _, body = _parts(token)
    if "f" in prefix:
        body = _FIELD.sub(lambda field: field[0][0] if field["code"] is None else "{}", body)
    return body if "r" in prefix else unescaped(body)


def code_in(token: Token) -> list[Token]:
    return list(_fields(token)) if "f" in token.text[:2].lower() else []


def _fields(token: Token) -> Iterator[Token]:
    prefix, start, body = _parts(token)
    for field in _FIELD.finditer(body) if "f" in prefix else ():
        yield from scan(_TOKEN, _KEYWORDS, field["code"] or "", token.start + start + field.start("code"))


def _parts(token: Token) -> tuple[str, int, str]:
    """The letters before the quotes, where the text between them starts, and that text."""
    prefix, quotes = _OPENING.findall(token.text[:5])[0]
    start = len(prefix + quotes)
    return prefix.lower(), start, token.text[start:].removesuffix(quotes)


def number_of(token: Token) -> float | None:
    return number(token.text)
