"""Lays text out for what a stream can show: its width, its encoding, and colour or none."""

import os
import sys
from collections.abc import Iterable
from typing import TextIO

from grader.report.characters import columns, one_line, plain

Span = tuple[str, str]
"""Text, and a key of `_STYLES` or nothing. Text in the style `mark` gets carets beneath it."""

_STYLES = {
    "bold": "1", "faint": "2", "passed": "32", "failed": "31", "partly": "33", "untried": "2",
    "typed": "1;36", "mark": "1;31", "hint": "36", "unmarked": "36",
}  # fmt: skip
_SIGNS = {
    "passed": ("✓", "+"), "failed": ("✗", "x"), "partly": ("~", "~"), "untried": ("-", "-"), "unmarked": ("?", "?"),
    "bar": ("│", "|"), "open": ("«", "<<"), "close": ("»", ">>"), "gap": ("…", "..."),
}  # fmt: skip
_WIDEST = 100
_NARROWEST = 24
_ROOMY = 60


class Console:
    """Collects lines. With no width, as for a pipe or a log, nothing is wrapped."""

    def __init__(self, width: int | None = None, colour: bool = False, encoding: str = "utf-8") -> None:
        self.width = width or sys.maxsize
        self.roomy = self.width >= _ROOMY
        self._colour = colour
        self._encoding = encoding
        self._lines: list[str] = []

    @classmethod
    def of(cls, stream: TextIO) -> "Console":
        return cls(_width(stream), _has_colour(stream), getattr(stream, "encoding", None) or "utf-8")

    def text(self) -> str:
        return "".join(line + "\n" for line in self._lines)

    def sign(self, name: str) -> str:
        fancy, simple = _SIGNS[name]
        return fancy if self.fit(fancy) == fancy else simple

    def fit(self, text: str) -> str:
        text = one_line(text)
        return text if text.isascii() else text.encode(self._encoding, "backslashreplace").decode(self._encoding)

    def blank(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines.append("")

    def say(self, text: str, style: str = "", *, indent: int = 0, lead: Iterable[Span] = ()) -> None:
        """A paragraph, wrapped between words. It hangs from `lead` where there is room."""
        start = [(" " * indent, ""), *((self.fit(part), how) for part, how in lead)]
        used = sum(columns(part) for part, _ in start)
        if used > self.width // 2 and used + columns(text) > self.width:
            for row in _broken(start, self.width):
                self._add(row)
            start, used = [(" " * (indent + 2), "")], indent + 2
        for paragraph in text.split("\n"):
            for line in _wrapped(self.fit(paragraph), self.width - used):
                self._add([*start, (line, style)])
                start = [(" " * used, "")]

    def verbatim(self, text: str, style: str = "", *, indent: int = 0) -> None:
        """A line to be copied, which is therefore never wrapped."""
        self._add([(" " * indent, ""), (self.fit(text), style)])

    def quote(self, spans: Iterable[Span], *, indent: int = 0, label: str = "") -> None:
        """A line of a program or of its output, behind a bar, with every space kept."""
        margin = " " * indent
        fitted = [(self.fit(text) or " " * (style == "mark"), style) for text, style in spans]
        for row in _broken(fitted, self.width - indent - len(label) - 2):
            self._add([(f"{margin}{label}{self.sign('bar')} ", "faint"), *row])
            label = " " * len(label)
            if any(style == "mark" for _, style in row):
                carets = "".join(("^" if style == "mark" else " ") * columns(text) for text, style in row)
                self._add([(f"{margin}{label}{self.sign('bar')} ", "faint"), (carets.rstrip(), "mark")])

    def _add(self, spans: list[Span]) -> None:
        self._lines.append("".join(self._painted(text, style) for text, style in spans).rstrip(" "))
        whole = "".join(text for text, _ in spans)
        if plain(whole) != whole:
            self._lines[-1] = plain(whole).rstrip(" ")

    def _painted(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._colour and style and text.strip() else text


def _wrapped(text: str, width: int) -> list[str]:
    if columns(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split(" "):
        if lines and columns(lines[-1]) + 1 + columns(word) <= width:
            lines[-1] += " " + word
        elif word:
            lines += [row[0][0] for row in _broken([(word, "")], width)]
    return lines


def _broken(spans: list[Span], width: int) -> list[list[Span]]:
    """Cut wherever a row is full."""
    if sum(columns(text) for text, _ in spans) <= width:
        return [spans]
    rows: list[list[Span]] = [[]]
    used = 0
    for text, style in spans:
        for character in text:
            if used and used + columns(character) > width:
                rows.append([])
                used = 0
            used += columns(character)
            start = rows[-1].pop()[0] if rows[-1] and rows[-1][-1][1] == style else ""
            rows[-1].append((start + character, style))
    return rows


def _width(stream: TextIO) -> int | None:
    asked = os.environ.get("COLUMNS", "")
    try:
        width = int(asked) if asked.isdecimal() else os.get_terminal_size(stream.fileno()).columns
    except (OSError, ValueError, AttributeError):
        return None
    return max(_NARROWEST, min(width or _WIDEST, _WIDEST))


def _has_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR", "0") not in ("", "0"):
        return True
    return stream.isatty() and os.environ.get("TERM") != "dumb" and _understands_escapes(stream)


def _understands_escapes(stream: TextIO) -> bool:
    """A Windows console does once it is asked to, if it is new enough."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        virtual_terminal_processing = 4
        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        kernel = ctypes.windll.kernel32
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | virtual_terminal_processing)
        )
    return True
