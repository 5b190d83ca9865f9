"""Makes every backward jump pass through `Hooks.tick`, so that an endless loop can be counted and ended.

Each jump is sent to a stub after the method's last instruction, so no existing offset changes. The stubs lie
outside every `try`, so the method cannot catch what ends it.
"""

import struct
from collections.abc import Iterator

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Member, Reader, u2
from grader.languages.java.redirects import HOST
from grader.languages.java.splicing import splice

_STUB_SIZE = 6
_FARTHEST_JUMP = 32767
_FULL_FRAME = 255
_PRIMITIVES = {"F": 2, "D": 3, "J": 4}
_INTEGER, _UNINITIALIZED_THIS, _OBJECT, _UNINITIALIZED = 1, 6, 7, 8


def count_loops(file: ClassFile) -> None:
    for method in file.methods:
        if method.code and len(method.code.ops) < _FARTHEST_JUMP - 4 and _calls_itself(file, method, method.code):
            splice(file.pool, method.code, {0: jvm.op(jvm.INVOKESTATIC, _tick(file))})  # recursion is a loop too
        if method.code and (jumps := list(_backward_jumps(method.code))):
            _add_stubs(file, method, method.code, jumps)


def _tick(file: ClassFile) -> int:
    return file.pool.method(f"{HOST}Hooks", "tick", "()V")


def _calls_itself(file: ClassFile, method: Member, code: Code) -> bool:
    itself = (file.name, file.pool.text(method.name), file.pool.text(method.descriptor))
    return any(
        jvm.INVOKEVIRTUAL <= code.ops[position] <= jvm.INVOKEINTERFACE
        and file.pool.member(int.from_bytes(code.ops[position + 1 : position + 3], "big")) == itself
        for position in code.instructions()
    )


def _backward_jumps(code: Code) -> Iterator[tuple[int, int, str, int]]:
    """The instruction's position, where and how its offset is stored, and its target."""
    for position, where, layout in code.jumps():
        (offset,) = struct.unpack_from(layout, code.ops, where)
        if offset <= 0:
            yield position, where, layout, position + offset


def _add_stubs(file: ClassFile, method: Member, code: Code, jumps: list[tuple[int, int, str, int]]) -> None:
    targets = sorted({target for *_, target in jumps})
    if len(code.ops) + _STUB_SIZE * len(targets) > _FARTHEST_JUMP:
        return  # out of a short jump's reach; the CPU limit ends a loop in so long a method
    tables = {file.pool.text(name): index for index, (name, _) in enumerate(code.attributes)}
    frames = dict(_frames(file, method, code.attributes[tables["StackMapTable"]][1]))
    lines = code.lines(file.pool)
    tick = _tick(file)
    stubs, new_frames, new_lines, previous = {}, [], [], max(frames)
    for target in targets:
        stub = stubs[target] = len(code.ops)
        code.ops += struct.pack(">BHBh", jvm.INVOKESTATIC, tick, jvm.GOTO, target - stub - 3)
        new_frames.append(bytes([_FULL_FRAME]) + u2(stub - previous - 1) + frames[target])
        new_lines.append(u2(stub, max((entry for entry in lines if entry[0] <= target), default=(0, 0))[1]))
        previous = stub
    for position, where, layout, target in jumps:
        struct.pack_into(layout, code.ops, where, stubs[target] - position)
    for table, entries in (("StackMapTable", new_frames), ("LineNumberTable", new_lines)):
        name, data = code.attributes[tables[table]]
        count = int.from_bytes(data[:2], "big") + len(entries)
        code.attributes[tables[table]] = (name, u2(count) + data[2:] + b"".join(entries))


def _frames(file: ClassFile, method: Member, table: bytes) -> Iterator[tuple[int, bytes]]:
    """Each frame's position, and its locals and stack as a full frame stores them."""
    reader = Reader(table)

    def types(count: int) -> list[bytes]:
        tags = (reader.take(1) for _ in range(count))
        return [tag + (reader.take(2) if tag[0] in (_OBJECT, _UNINITIALIZED) else b"") for tag in tags]

    local_types, position = _parameter_types(file, method), -1
    for _ in range(reader.number()):
        kind = reader.number(1)
        position += 1 + (kind % 64 if kind < 128 else reader.number())
        if 248 <= kind <= 250:
            local_types = local_types[: kind - 251]
        elif 252 <= kind <= 254:
            local_types = local_types + types(kind - 251)
        elif kind == _FULL_FRAME:
            local_types = types(reader.number())
        stack = types(reader.number() if kind == _FULL_FRAME else int(64 <= kind < 128 or kind == 247))
        yield position, u2(len(local_types)) + b"".join(local_types) + u2(len(stack)) + b"".join(stack)


def _parameter_types(file: ClassFile, method: Member) -> list[bytes]:
    def verification_type(descriptor: str) -> bytes:
        if len(descriptor) == 1:
            return bytes([_PRIMITIVES.get(descriptor, _INTEGER)])
        return bytes([_OBJECT]) + u2(file.pool.type(descriptor[1:-1] if descriptor[0] == "L" else descriptor))

    parameters = [verification_type(type_) for type_ in jvm.signature(file.pool.text(method.descriptor))[0]]
    if method.access & jvm.ACC_STATIC:
        return parameters
    is_constructor = file.pool.text(method.name) == "<init>"
    return [bytes([_UNINITIALIZED_THIS]) if is_constructor else bytes([_OBJECT]) + u2(file.this), *parameters]
