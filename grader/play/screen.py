"""A program's bytes as a terminal would show them, less what differs from one run to the next."""

import codecs
import os
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

_TERMINAL_CODES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1bc|[\r\f\a\b]"
_GOES_BACK = r"\r[^\r\n]|\x08|\x1b\[\d*[DG]|\x1b\[[12]K"
_STAND_INS = {None: "", "scratch": "/scratch", "address": " at 0x7f0000000000>"}
_WIDEST_MOVE = 80


def is_plain(body: bytes, scratch: str) -> bool:
    """Whether `as_shown` has nothing to do, which is usual and much quicker to see."""
    return body.isascii() and not any(map(body.__contains__, _suspects(scratch)))


@lru_cache(maxsize=1)
def _suspects(scratch: str) -> tuple[int | bytes, ...]:
    return *b"\x1b\r\f\a\b", b" at 0x", os.fsencode(os.path.basename(scratch))


def steadied(text: str, scratch: str) -> str:
    """Without the scratch folder's name, and the addresses of Python's objects."""
    return re.sub(_unsteady(scratch), lambda found: _STAND_INS[found.lastgroup], text)


def as_shown(
    body: bytes, reads: Sequence[int], offsets: Sequence[int], scratch: str
) -> tuple[str, Callable[[int], int]]:
    """The text, and where each byte offset falls in it. An offset may lie inside a colour code or a character.

    Enter takes the cursor to a new line, so nothing that was printed before one of the `reads` is overwritten.
    """
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    pieces, decoded_at, start, length = [], {}, 0, 0
    for offset in sorted({*reads, *offsets, len(body)}):
        pieces.append(decoder.decode(body[start:offset], final=offset >= len(body)))
        start, length = offset, length + len(pieces[-1])
        decoded_at[offset] = length
    places = [(place, offset) for offset, place in reversed(decoded_at.items())]
    moved, shift, turn_start = {}, 0, 0

    def replace(found: re.Match[str]) -> str:
        nonlocal shift
        begin, end = turn_start + found.start(), turn_start + found.end()
        while places and places[-1][0] < end:
            place, offset = places.pop()
            moved[offset] = min(place, begin) + shift
        shown = steadied(_overwritten(found[0]), scratch) if found.lastgroup == "line" else _STAND_INS[found.lastgroup]
        shift += len(shown) - (end - begin)
        return shown

    text = "".join(pieces)
    patterns = [f"(?P<line>^.*(?:{_GOES_BACK}).*)"] if re.search(_GOES_BACK, text) else []
    patterns += [_unsteady(scratch)] if " at 0x" in text or os.path.basename(scratch) in text else []
    pattern, turns = re.compile("|".join([*patterns, _TERMINAL_CODES]), re.MULTILINE), []
    for turn_start, turn_end in pairwise([0, *sorted(map(decoded_at.__getitem__, reads)), len(text)]):
        turns.append(pattern.sub(replace, text[turn_start:turn_end]))
    moved.update((offset, place + shift) for place, offset in places)
    return "".join(turns), moved.__getitem__


def _overwritten(line: str) -> str:
    """What is left of a line in which the cursor goes back."""
    cells: list[str] = []
    column = 0
    for index, piece in enumerate(re.split(f"({_TERMINAL_CODES})", line)):
        if index % 2 == 0:
            cells += " " * (column - len(cells) if piece else 0)
            cells[column : column + len(piece)] = piece
            column += len(piece)
        elif piece in "\r\b":
            column = max(column - 1, 0) if piece == "\b" else 0
        elif code := re.fullmatch(r"\x1b\[(\d{0,4})([DGK])", piece):
            count = int(code[1] or 0)
            if code[2] == "D":
                column = max(column - (count or 1), 0)
            elif code[2] == "G":
                column = min(max(count - 1, 0), _WIDEST_MOVE)
            elif count == 1:
                cells[: column + 1] = " " * min(column + 1, len(cells))
            else:
                del cells[0 if count else column :]
    return "".join(cells)


def _unsteady(scratch: str) -> str:
    spellings = (scratch, scratch.replace("\\", "\\\\"), scratch.replace("\\", "/"))
    return f"(?P<scratch>{'|'.join(map(re.escape, spellings))})|(?P<address> at 0x[0-9a-fA-F]{{6,16}}>)"
