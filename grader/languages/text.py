"""Source text as tokens: how every file is read that no compiler has accepted yet.

    >>> from grader.languages import registry
    >>> [(token.kind, token.text) for token in registry.text("java").tokens('if (s == "a") // b')][2:5]
    [('name', 's'), ('operator', '=='), ('string', '"a"')]

Such a file may hold anything, and is read in the grader's own process, where no limit applies. A parser's recovery
from errors can take time in proportion to the square of the text, and guesses where a string ends. A lexer reads each
character once, and a slip on one line does not change how the next is read.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol


class Token(NamedTuple):
    kind: str
    """`comment`, `string`, `number`, `name`, `keyword` or `operator`."""
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Text(Protocol):
    """A language's folder has a `text` module with these. None may fail, whatever the text."""

    COMPARING_CALLS: Collection[str]
    """Functions that compare their arguments with something, or make a collection of them."""

    LIBRARY_NAMES: Collection[str]
    """The commonest names that a program uses without defining them, and so cannot change."""

    def tokens(self, source: str) -> list[Token]: ...

    def routines(self, source: str, code: Sequence[Token]) -> Iterable[Sequence[Token]]:
        """The code in parts whose order is free, such as functions, without the tokens that are a matter of taste."""

    def string_of(self, token: Token) -> str:
        """What a string literal stands for, with `{}` for any code inside it."""

    def code_in(self, token: Token) -> list[Token]:
        """The code inside a string literal, in a language that allows some."""

    def number_of(self, token: Token) -> float | None: ...


def scan(pattern: re.Pattern[str], keywords: Collection[str], source: str, offset: int = 0) -> Iterator[Token]:
    """`pattern` has a named group for each kind. One that has begun to match must not fail, or time is not linear."""
    for found in pattern.finditer(source):
        text = found[0]
        yield Token("keyword" if text in keywords else str(found.lastgroup), text, found.start() + offset)


def code(language: Text, source: str) -> list[Token]:
    """Without comments, and with the code inside each string after that string."""
    found = []
    for token in language.tokens(source):
        if token.kind != "comment":
            found.append(token)
        if token.kind == "string":
            found += language.code_in(token)
    return found


_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|([0-7]{1,3})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "\n": "", "\\": "\\", '"': '"', "'": "'"}


def unescaped(body: str) -> str:
    """By the escapes that the languages descended from C share."""

    def character(escape: re.Match[str]) -> str:
        if escape[4]:
            return _ESCAPED.get(escape[4], escape[0])
        return chr(int(escape[3], 8) if escape[3] else int(escape[1] or escape[2], 16))

    # An escape may give half of a surrogate pair, which no encoding can write.
    return _ESCAPE.sub(character, body).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def number(digits: str) -> float | None:
    """None for what is no number, or too long to mean anything in a game."""
    if len(digits) > 40:
        return None
    try:
        return int(digits, 0)
    except ValueError:
        try:
            value = float(digits)
        except ValueError:
            return None
    return value if abs(value) < 1e300 else None
