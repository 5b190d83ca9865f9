"""The student's source files, highlighted line by line."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from html import escape
from pathlib import PurePosixPath
from typing import NamedTuple

from markupsafe import Markup
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, Operator, String, _TokenType
from pygments.util import ClassNotFound

from grader.report.characters import revealed
from grader.result import Result

_MOST_SHOWN = 300_000
# Pygments takes quadratic time on some text, so past this many characters the rest is left plain.
_MOST_HIGHLIGHTED = 24_000
_CLASSES = {
    Comment: "c", String: "s", Number: "n", Keyword: "k", Operator.Word: "k",
    Name.Function: "f", Name.Class: "f",
}  # fmt: skip


class Listing(NamedTuple):
    name: str
    lines: Markup
    is_whole: bool
    is_open: bool


class Listings:
    def __init__(self, result: Result, below: Callable[[str, int], Markup] | None = None) -> None:
        """`below` gives what stands under a file's line: by default, the instructor's comments on it."""
        self._result = result
        self._comments = result.override.line_comments if result.override else ()
        self._below = below or self._comments_on
        self._names = sorted(result.sources, key=lambda name: (name != result.entry, name))
        places = [finding.location for finding in result.findings]
        places += [finding.cause.location for finding in result.findings if finding.cause]
        places += [error.frames[0] for finding in result.findings for error in finding.errors[:1] if error.frames]
        self._flagged = {(place.file, place.line) for place in places if place}

    def anchor(self, file: str, line: int) -> str:
        return f"file{self._names.index(file)}-line{line}" if file in self._names else ""

    def __iter__(self) -> Iterator[Listing]:
        used = 0
        for name in self._names:
            text = self._result.sources[name]
            shown = text[: max(0, _MOST_SHOWN - used)]
            used += len(shown)
            lines = _lines(
                shown.removesuffix("\n"),
                _lexer(PurePosixPath(name).suffix) if used <= _MOST_HIGHLIGHTED else None,
            )
            markup = "".join(self._item(name, number, line) for number, line in enumerate(lines, 1))
            is_open = name == self._names[0] or any(file == name for file, _ in self._flagged)
            is_open |= any(comment.location.file == name for comment in self._comments)
            yield Listing(name, Markup(markup), len(shown) == len(text), is_open)

    def _item(self, file: str, number: int, html: str) -> str:
        flag = " class=flagged" if (file, number) in self._flagged else ""
        return f'<li id="{self.anchor(file, number)}"{flag}>{html}{self._below(file, number)}</li>'

    def _comments_on(self, file: str, number: int) -> Markup:
        texts = [each.text for each in self._comments if (each.location.file, each.location.line) == (file, number)]
        return Markup().join(Markup('<p class="remark">{}</p>').format(text) for text in texts)


@lru_cache(maxsize=16)
def _lines(text: str, lexer: Lexer | None) -> list[str]:
    if lexer is None:
        return _html(text).split("\n")
    parts = []
    for _, token, value in lexer.get_tokens_unprocessed(text + "\n"):
        if style := _class_of(token):
            opening = f"<i class={style}>"
            parts.append(opening + _html(value).replace("\n", f"</i>\n{opening}") + "</i>")
        else:
            parts.append(_html(value))
    return "".join(parts).split("\n")[:-1]


def _html(text: str) -> str:
    if not text.isascii():
        text = "".join(each if each in "\n\t" else revealed(each) for each in text)
    return escape(text, quote=False)


@cache
def _class_of(token: _TokenType) -> str:
    return next((_CLASSES[family] for family in token.split() if family in _CLASSES), "")


@cache
def _lexer(suffix: str) -> Lexer | None:
    try:
        return get_lexer_by_name(suffix[1:]) if suffix else None
    except ClassNotFound:
        return None
