"""Puts instructions into the middle of a method, and moves every offset that they displace."""

import struct
from bisect import bisect_left
from collections.abc import Callable, Mapping
from itertools import accumulate

from grader.languages.java.classfile import Code, Pool, Reader, u2

_SAME_EXTENDED, _ONE_ITEM_EXTENDED, _FULL_FRAME = 251, 247, 255
_OBJECT, _UNINITIALIZED = 7, 8


def splice(pool: Pool, code: Code, inserts: Mapping[int, bytes]) -> None:
    """Each insert has no jumps, and runs before the instruction at its position, however that is reached.

    Raises struct.error, and changes nothing, if the method grows too long for its jumps.
    """
    places = sorted(inserts)
    # Whole words keep the padding of every switch right. A zero is a `nop`.
    padded = [inserts[place] + bytes(-len(inserts[place]) % 4) for place in places]
    shifts = [0, *accumulate(map(len, padded))]

    def moved(position: int) -> int:
        return position + shifts[bisect_left(places, position)]

    ops = bytearray(code.ops)
    for position, where, layout in code.jumps():
        target = position + struct.unpack_from(layout, code.ops, where)[0]
        struct.pack_into(layout, ops, where, moved(target) - _instruction(position, moved))
    for place, insert in zip(reversed(places), reversed(padded), strict=True):
        ops[place:place] = insert
    u2(len(ops))  # a method's length has to fit in two bytes as well
    code.ops = ops
    handlers = struct.iter_unpack(">4H", code.handlers)
    code.handlers = b"".join(u2(*map(moved, handler[:3]), handler[3]) for handler in handlers)
    movers = {
        "StackMapTable": _moved_frames,
        "LineNumberTable": _moved_lines,
        "LocalVariableTable": _moved_variables,
    }
    code.attributes = [
        (name, movers[pool.text(name)](table, moved)) for name, table in code.attributes if pool.text(name) in movers
    ]


def _instruction(position: int, moved: Callable[[int], int]) -> int:
    """Where the instruction itself now lies, after whatever was put before it."""
    return moved(position + 1) - 1


def _moved_lines(table: bytes, moved: Callable[[int], int]) -> bytes:
    return table[:2] + b"".join(u2(moved(start), line) for start, line in struct.iter_unpack(">HH", table[2:]))


def _moved_variables(table: bytes, moved: Callable[[int], int]) -> bytes:
    """A NullPointerException takes its variable's name from here."""
    rows = struct.iter_unpack(">5H", table[2:])
    return table[:2] + b"".join(
        u2(moved(start), moved(start + length) - moved(start), *rest) for start, length, *rest in rows
    )


def _moved_frames(table: bytes, moved: Callable[[int], int]) -> bytes:
    reader = Reader(table)

    def types(count: int) -> bytes:
        copied = b""
        for _ in range(count):
            copied += (tag := reader.take(1))
            if tag[0] == _OBJECT:
                copied += reader.take(2)
            elif tag[0] == _UNINITIALIZED:
                copied += u2(_instruction(reader.number(), moved))
        return copied

    def counted_types() -> bytes:
        count = reader.number()
        return u2(count) + types(count)

    frames, position, previous = [], -1, -1
    for _ in range(reader.number()):
        kind = reader.number(1)
        position += 1 + (kind % 64 if kind < 128 else reader.number())
        if kind < 128:  # the short forms have no room for a longer distance
            kind = _SAME_EXTENDED if kind < 64 else _ONE_ITEM_EXTENDED
        if kind == _FULL_FRAME:
            rest = counted_types() + counted_types()
        else:
            rest = types(1 if kind == _ONE_ITEM_EXTENDED else max(kind - _SAME_EXTENDED, 0))
        frames.append(bytes([kind]) + u2(moved(position) - previous - 1) + rest)
        previous = moved(position)
    return table[:2] + b"".join(frames)
