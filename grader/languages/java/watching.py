"""Wraps a watched method, so that the host sees its arguments before and after each call, and its result."""

from collections.abc import Collection

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import OBJECT, ClassFile, Code, Member, Pool, local_op, op, width
from grader.languages.java.redirects import HOST

_ACONST_NULL, _ICONST_0, _DUP2 = 0x01, 0x03, 0x5C
_BOXES = {
    "Z": "Boolean",
    "B": "Byte",
    "C": "Character",
    "S": "Short",
    "I": "Integer",
    "J": "Long",
    "F": "Float",
    "D": "Double",
}


def watch_methods(file: ClassFile, names: Collection[str]) -> None:
    pool = file.pool
    for method in list(file.methods):
        name = pool.text(method.name)
        if name in names and method.code and not method.access & jvm.ACC_SYNTHETIC:
            access = method.access & jvm.ACC_STATIC | jvm.ACC_PRIVATE | jvm.ACC_SYNTHETIC
            file.methods.append(Member(access, pool.utf8(f"{name}$watched"), method.descriptor, [], method.code))
            method.code = _wrapper(file, name, pool.text(method.descriptor), bool(access & jvm.ACC_STATIC))


def _wrapper(file: ClassFile, name: str, descriptor: str, is_static: bool) -> Code:
    """It has no jumps, and so needs no stack map."""
    pool = file.pool
    parameters, result = jvm.signature(descriptor)
    loads = jvm.loads(parameters, 0 if is_static else 1)
    slot = sum(map(width, parameters)) + (not is_static)

    ops = bytearray(op(jvm.LDC_W, pool.string(name)) + bytes([_ICONST_0 + is_static]))
    ops += jvm.array_of(pool, [load + _box(pool, type_) for type_, load in zip(parameters, loads, strict=True)])
    enter = pool.method(f"{HOST}Watch", "enter", f"(Ljava/lang/String;Z[{OBJECT}){OBJECT}")
    ops += op(jvm.INVOKESTATIC, enter) + local_op(jvm.ISTORE, OBJECT, slot)

    tag = jvm.INTERFACE_METHOD if file.access & jvm.ACC_INTERFACE else jvm.METHOD
    original = pool.method(file.name, f"{name}$watched", descriptor, tag)
    ops += (b"" if is_static else local_op(jvm.ILOAD, OBJECT, 0)) + b"".join(loads)
    ops += op(jvm.INVOKESTATIC if is_static else jvm.INVOKESPECIAL, original)

    ops += bytes([_ACONST_NULL if result == "V" else _DUP2 if width(result) == 2 else jvm.DUP]) + _box(pool, result)
    leave = pool.method(f"{HOST}Watch", "leave", f"({OBJECT}{OBJECT})V")
    ops += local_op(jvm.ILOAD, OBJECT, slot) + op(jvm.INVOKESTATIC, leave)
    ops += jvm.return_op(result)
    return Code(max_stack=slot + 7, max_locals=slot + 1, ops=ops, handlers=b"", attributes=[])


def _box(pool: Pool, type_: str) -> bytes:
    if type_ not in _BOXES:
        return b""
    box = f"java/lang/{_BOXES[type_]}"
    return op(jvm.INVOKESTATIC, pool.method(box, "valueOf", f"({type_})L{box};"))
