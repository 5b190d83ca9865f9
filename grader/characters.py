"""Speaking of a student's text in a message."""

import unicodedata

_NAMES = {" ": "space", "\t": "tab", "\r": "carriage return", "\n": "line break", "\x1b": "escape"}


def is_invisible(character: str) -> bool:
    return not character.isprintable() or "\ufe00" <= character <= "\ufe0f"


def name_of(character: str) -> str:
    name = _NAMES.get(character) or unicodedata.name(character, "control character").lower()
    return name if character.isascii() and character in _NAMES else f"{name} (U+{ord(character):04X})"
