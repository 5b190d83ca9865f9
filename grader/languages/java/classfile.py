"""Reads and writes a class file, as far as patching needs (JVM specification, chapter 4)."""

import re
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

UTF8, CLASS, STRING, FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, METHOD_HANDLE = 1, 7, 8, 9, 10, 11, 12, 15
REF_STATIC, REF_NEW, REF_INTERFACE = 6, 8, 9
ACC_PRIVATE, ACC_STATIC, ACC_INTERFACE, ACC_SYNTHETIC = 0x0002, 0x0008, 0x0200, 0x1000
OBJECT = "Ljava/lang/Object;"
SIPUSH, ILOAD, ISTORE, AASTORE, DUP, GOTO, IRETURN, RETURN = 0x11, 0x15, 0x36, 0x53, 0x59, 0xA7, 0xAC, 0xB1
TABLESWITCH, LOOKUPSWITCH, INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC = 0xAA, 0xAB, 0xB6, 0xB7, 0xB8
LDC_W, INVOKEINTERFACE, NEW, ANEWARRAY, CHECKCAST = 0x13, 0xB9, 0xBB, 0xBD, 0xC0
_WIDE, _IINC = 0xC4, 0x84
_JUMP_LAYOUTS = {**dict.fromkeys([*range(0x99, GOTO + 1), 0xC6, 0xC7], ">h"), 0xC8: ">i"}
_CONSTANT_SIZES = {
    3: 4,
    4: 4,
    5: 8,
    6: 8,
    7: 2,
    8: 2,
    9: 4,
    10: 4,
    11: 4,
    12: 4,
    15: 3,
    16: 2,
    17: 4,
    18: 4,
    19: 2,
    20: 2,
}
_OPCODES_BY_LENGTH = {
    2: [0x10, 0x12, *range(0x15, 0x1A), *range(0x36, 0x3B), 0xA9, 0xBC],
    3: [0x11, 0x13, 0x14, _IINC, *range(0x99, 0xA9), *range(0xB2, 0xB9), NEW, 0xBD, 0xC0, 0xC1, 0xC6, 0xC7],
    4: [0xC5],
    5: [0xB9, 0xBA, 0xC8, 0xC9],
}
_LENGTHS = {opcode: length for length, opcodes in _OPCODES_BY_LENGTH.items() for opcode in opcodes}
_TYPE = re.compile(r"\[*(?:L[^;]+;|[^()\[L])")

Attributes = list[tuple[int, bytes]]


def u2(*values: int) -> bytes:
    return struct.pack(f">{len(values)}H", *values)


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def take(self, size: int) -> bytes:
        self.position += size
        return self.data[self.position - size : self.position]

    def number(self, size: int = 2) -> int:
        return int.from_bytes(self.take(size), "big")

    def attributes(self) -> Attributes:
        return [(self.number(), self.take(self.number(4))) for _ in range(self.number())]


def _attribute_bytes(attributes: Attributes) -> bytes:
    return u2(len(attributes)) + b"".join(struct.pack(">HI", name, len(data)) + data for name, data in attributes)


class Pool:
    """The constant pool. Each constant is its tag and the bytes after it."""

    def __init__(self, reader: Reader) -> None:
        self.constants: list[tuple[int, bytes]] = [(0, b"")]
        count = reader.number()
        while len(self.constants) < count:
            tag = reader.number(1)
            self.constants.append((tag, reader.take(reader.number() if tag == UTF8 else _CONSTANT_SIZES[tag])))
            if tag in (5, 6):  # a long or a double takes two places
                self.constants.append((0, b""))
        self._added: dict[tuple[int, bytes], int] = {}

    def text(self, index: int) -> str:
        """Of a UTF8 or a CLASS. Latin-1 keeps Java's modified UTF-8 intact."""
        tag, data = self.constants[index]
        return data.decode("latin-1") if tag == UTF8 else self.text(int.from_bytes(data, "big"))

    def member(self, index: int) -> tuple[str, str, str]:
        """The owner, name and descriptor of a method reference."""
        owner, name_and_type = struct.unpack(">HH", self.constants[index][1])
        name, descriptor = struct.unpack(">HH", self.constants[name_and_type][1])
        return self.text(owner), self.text(name), self.text(descriptor)

    def calls(self) -> list[tuple[int, str, str, str]]:
        """Each method reference's index, owner, name and descriptor."""
        indexes = [index for index, (tag, _) in enumerate(self.constants) if tag in (METHOD, INTERFACE_METHOD)]
        return [(index, *self.member(index)) for index in indexes]

    def add(self, tag: int, data: bytes) -> int:
        if (tag, data) not in self._added:
            self._added[tag, data] = len(self.constants)
            self.constants.append((tag, data))
        return self._added[tag, data]

    def utf8(self, text: str) -> int:
        return self.add(UTF8, text.encode("latin-1"))

    def type(self, name: str) -> int:
        return self.add(CLASS, u2(self.utf8(name)))

    def string(self, text: str) -> int:
        return self.add(STRING, u2(self.utf8(text)))

    def method(self, owner: str, name: str, descriptor: str, tag: int = METHOD) -> int:
        return self.add(tag, u2(self.type(owner), self.add(NAME_AND_TYPE, u2(self.utf8(name), self.utf8(descriptor)))))

    def rename(self, names: Mapping[bytes, bytes]) -> None:
        """Replace types wherever they are named."""
        for index, (tag, data) in enumerate(self.constants):
            if tag == UTF8 and b"/" in data:
                for old, new in names.items():
                    data = data.replace(old, new)
                self.constants[index] = (tag, data)

    def to_bytes(self) -> bytes:
        parts = (bytes([tag]) + (u2(len(data)) if tag == UTF8 else b"") + data for tag, data in self.constants if tag)
        return u2(len(self.constants)) + b"".join(parts)


@dataclass
class Code:
    max_stack: int
    max_locals: int
    ops: bytearray
    handlers: bytes
    attributes: Attributes

    @classmethod
    def read(cls, data: bytes) -> "Code":
        reader = Reader(data)
        stack, local_count, ops = reader.number(), reader.number(), reader.take(reader.number(4))
        return cls(stack, local_count, bytearray(ops), reader.take(8 * reader.number()), reader.attributes())

    def to_bytes(self) -> bytes:
        head = struct.pack(">HHI", self.max_stack, self.max_locals, len(self.ops))
        return head + self.ops + u2(len(self.handlers) // 8) + self.handlers + _attribute_bytes(self.attributes)

    def lines(self, pool: Pool) -> list[tuple[int, int]]:
        """Where each stretch of a source line starts, and that line."""
        tables = (table for name, table in self.attributes if pool.text(name) == "LineNumberTable")
        return [row for table in tables for row in struct.iter_unpack(">HH", table[2:])]

    def instructions(self) -> Iterator[int]:
        """Where each one starts."""
        ops, position, end = self.ops, 0, len(self.ops)
        while position < end:
            yield position
            opcode = ops[position]
            if opcode in (TABLESWITCH, LOOKUPSWITCH):
                offsets = self._switch_offsets(position)
                position = offsets[-1] + (4 if len(offsets) > 1 else 8)  # an empty switch ends with its count
            elif opcode == _WIDE:
                position += 6 if ops[position + 1] == _IINC else 4
            else:
                position += _LENGTHS.get(opcode, 1)

    def jumps(self) -> Iterator[tuple[int, int, str]]:
        """The instruction's position, and where and how its offset is stored."""
        for position in self.instructions():
            opcode = self.ops[position]
            if opcode in _JUMP_LAYOUTS:
                yield position, position + 1, _JUMP_LAYOUTS[opcode]
            elif opcode in (TABLESWITCH, LOOKUPSWITCH):
                yield from ((position, where, ">i") for where in self._switch_offsets(position))

    def _switch_offsets(self, position: int) -> list[int]:
        """Where each of a switch's four-byte jumps is stored."""
        start = (position + 4) & ~3
        if self.ops[position] == TABLESWITCH:
            low, high = struct.unpack_from(">ii", self.ops, start + 4)
            return [start, *range(start + 12, start + 12 + 4 * (high - low + 1), 4)]
        (pairs,) = struct.unpack_from(">i", self.ops, start + 4)
        return [start, *range(start + 12, start + 8 + 8 * pairs, 8)]


@dataclass
class Member:
    access: int
    name: int
    descriptor: int
    attributes: Attributes
    code: Code | None = None


class ClassFile:
    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        self._version = reader.take(8)
        self.pool = Pool(reader)
        self.access, self.this, self.parent = reader.number(), reader.number(), reader.number()
        self._interfaces = reader.take(2 * reader.number())
        self.fields = self._members(reader)
        self.methods = self._members(reader)
        self._attributes = data[reader.position :]

    @property
    def name(self) -> str:
        return self.pool.text(self.this)

    def declares(self, name: str, descriptor: str) -> bool:
        text = self.pool.text
        return any(text(method.name) == name and text(method.descriptor) == descriptor for method in self.methods)

    def _members(self, reader: Reader) -> list[Member]:
        members = []
        for _ in range(reader.number()):
            member = Member(reader.number(), reader.number(), reader.number(), reader.attributes())
            for attribute in list(member.attributes):
                if self.pool.text(attribute[0]) == "Code":
                    member.attributes.remove(attribute)
                    member.code = Code.read(attribute[1])
            members.append(member)
        return members

    def _member_bytes(self, members: list[Member]) -> bytes:
        parts = [u2(len(members))]
        for member in members:
            code = [(self.pool.utf8("Code"), member.code.to_bytes())] if member.code else []
            parts += [u2(member.access, member.name, member.descriptor), _attribute_bytes(member.attributes + code)]
        return b"".join(parts)

    def to_bytes(self) -> bytes:
        members = self._member_bytes(self.fields) + self._member_bytes(self.methods)  # these may add constants
        names = u2(self.access, self.this, self.parent, len(self._interfaces) // 2) + self._interfaces
        return self._version + self.pool.to_bytes() + names + members + self._attributes


def signature(descriptor: str) -> tuple[list[str], str]:
    """The parameters' types, and the result's."""
    *parameters, result = _TYPE.findall(descriptor)
    return parameters, result


def op(opcode: int, operand: int) -> bytes:
    return bytes([opcode]) + u2(operand)


def local_op(for_int: int, type_: str, slot: int) -> bytes:
    """A load or a store, given ILOAD or ISTORE."""
    opcode = for_int + _family(type_)
    return bytes([opcode, slot]) if slot < 256 else bytes([_WIDE]) + op(opcode, slot)


def loads(types: list[str], slot: int = 0) -> list[bytes]:
    """Of variables that lie side by side."""
    return [local_op(ILOAD, type_, slot + sum(map(width, types[:index]))) for index, type_ in enumerate(types)]


def array_of(pool: Pool, values: list[bytes]) -> bytes:
    """Makes an Object[] of what each of the instructions loads."""
    stores = (bytes([DUP]) + op(SIPUSH, index) + value + bytes([AASTORE]) for index, value in enumerate(values))
    return op(SIPUSH, len(values)) + op(ANEWARRAY, pool.type("java/lang/Object")) + b"".join(stores)


def return_op(type_: str) -> bytes:
    return bytes([RETURN if type_ == "V" else IRETURN + _family(type_)])


def width(type_: str) -> int:
    return 2 if type_ in ("J", "D") else 1


def _family(type_: str) -> int:
    """How far its load, store and return opcodes lie from int's."""
    return {"J": 1, "F": 2, "D": 3}.get(type_, 0) if len(type_) == 1 else 4
