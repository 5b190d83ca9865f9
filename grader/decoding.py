"""Bytes to text, for files as editors and spreadsheets save them."""

import codecs

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


def encoding_of(content: bytes, otherwise: str = "cp1252") -> str:
    """The codec that reads `content`. A byte order mark stays in the text, as U+FEFF."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:200]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if start.count(0) * 0.9 < high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return otherwise
    return "utf-8"


def decode(content: bytes, otherwise: str = "cp1252") -> str:
    """The text, with `\\n` line ends and no byte order mark."""
    text = content.decode(encoding_of(content, otherwise), "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
