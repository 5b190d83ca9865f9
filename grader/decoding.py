"""Bytes to text, for files as editors and spreadsheets save them."""

import math

GUESSED = "cp1252"
"""What a file that is not Unicode is taken for. Most files in other code pages can be misread as it."""
UNREADABLE = "is in an encoding that cannot be read here (not UTF-8, UTF-16 with its mark, or Windows-1252)"
SAVE_AS_UTF8 = "Save it with the encoding UTF-8."

_UNICODE = ("utf_8", "utf_16", "utf_32")


def encoding_of(content: bytes, otherwise: str = GUESSED) -> str:
    """The codec that reads `content`: Unicode, or else `otherwise`. Empty if neither does."""
    from charset_normalizer import from_bytes

    # How much a reading looks like prose decides nothing: a maze of box-drawing characters is still UTF-8.
    readings = from_bytes(content, steps=1, chunk_size=64, threshold=math.inf, cp_isolation=[*_UNICODE, otherwise])
    return min((reading.encoding for reading in readings), key=lambda name: name not in _UNICODE, default="")


def decode(content: bytes, otherwise: str = GUESSED) -> str:
    """The text, with `\\n` line ends and no byte order mark. Empty if it cannot be read."""
    encoding = encoding_of(content, otherwise)
    text = content.decode(encoding) if encoding else ""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
