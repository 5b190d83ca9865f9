"""A program's bytes as a terminal would show them, less what differs from one run to the next."""

import codecs
import os
import re
from collections.abc import Callable, Sequence
from functools import lru_cache

_TERMINAL_CODES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1bc|[\r\f\a]"
_STAND_INS = {None: "", "scratch": "/scratch", "address": " at 0x7f0000000000>"}


def is_plain(body: bytes, scratch: str) -> bool:
    """Whether `as_shown` has nothing to do, which is usual and much quicker to see."""
    return body.isascii() and not any(map(body.__contains__, _suspects(scratch)))


@lru_cache(maxsize=1)
def _suspects(scratch: str) -> tuple[bytes, ...]:
    return b"\x1b", b"\r", b"\f", b"\a", b" at 0x", os.fsencode(os.path.basename(scratch))


def steadied(text: str, scratch: str) -> str:
    """Without the scratch folder's name, and the addresses of Python's objects."""
    return re.sub(_unsteady(scratch), lambda found: _STAND_INS[found.lastgroup], text)


def as_shown(body: bytes, offsets: Sequence[int], scratch: str) -> tuple[str, Callable[[int], int]]:
    """The text, and where each byte offset falls in it. An offset may lie inside a colour code or a character."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    pieces, places, start, length = [], [], 0, 0
    for offset in sorted({*offsets, len(body)}):
        pieces.append(decoder.decode(body[start:offset], final=offset >= len(body)))
        start, length = offset, length + len(pieces[-1])
        places.append((length, offset))
    places.reverse()
    moved, shift = {}, 0

    def replace(found: re.Match[str]) -> str:
        nonlocal shift
        begin, end = found.span()
        while places and places[-1][0] < end:
            place, offset = places.pop()
            moved[offset] = min(place, begin) + shift
        shift += len(_STAND_INS[found.lastgroup]) - (end - begin)
        return _STAND_INS[found.lastgroup]

    text = "".join(pieces)
    varies = " at 0x" in text or os.path.basename(scratch) in text
    text = re.sub(f"{_TERMINAL_CODES}|{_unsteady(scratch)}" if varies else _TERMINAL_CODES, replace, text)
    moved.update((offset, place + shift) for place, offset in places)
    return text, moved.__getitem__


def _unsteady(scratch: str) -> str:
    spellings = (scratch, scratch.replace("\\", "\\\\"), scratch.replace("\\", "/"))
    return f"(?P<scratch>{'|'.join(map(re.escape, spellings))})|(?P<address> at 0x[0-9a-fA-F]{{6,16}}>)"
