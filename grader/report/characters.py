"""Students' text, made safe to show: nothing in it moves the cursor, reorders a line or hides."""

import re
import unicodedata

from grader.characters import is_invisible

# Controls, line separators, direction overrides, zero-width spaces and halves of surrogate pairs.
# The joiners stay, because emoji and Persian names need them.
_HARMFUL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufeff]"
)
# GitHub obeys `::` at the start of a line, and `##[` anywhere in it.
_LOG_COMMAND = re.compile(r"^([^\S\n]*:)(?=:)|(##)(?=(?:vso)?\[|teamcity\[)", re.MULTILINE)


def escaped(text: str) -> str:
    return text.encode("unicode_escape").decode("ascii")


def visible(text: str) -> str:
    """Spell harmful characters as escapes such as `\\x1b`. Line breaks and tabs stay."""
    return text if text.isprintable() else _HARMFUL.sub(lambda found: escaped(found[0]), text)


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n").replace("\t", "\\t")


def plain(text: str) -> str:
    """Text for a terminal or a CI log, in which no character or line acts as a command."""
    text = visible(text)
    return _LOG_COMMAND.sub(r"\1\2 ", text) if "::" in text or "##" in text else text


def revealed(text: str) -> str:
    """Spell out all that the eye would miss or take for an ordinary space."""
    return "".join(escaped(character) if is_invisible(character) else character for character in text)


def columns(text: str) -> int:
    """How many terminal cells the text takes."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.category(each) in ("Mn", "Me", "Cf") else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text) - limit:,} more characters)"
