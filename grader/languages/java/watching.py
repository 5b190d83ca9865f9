"""Wraps a watched method, so that the host sees its arguments before and after each call, and its result."""

from collections.abc import Collection

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Member, Pool, u2
from grader.languages.java.redirects import HOST

_ACC_PRIVATE, _ACC_INTERFACE, _ACC_SYNTHETIC = 0x0002, 0x0200, 0x1000
_ACONST_NULL, _ICONST_0, _SIPUSH, _LDC_W, _ILOAD, _ALOAD, _ASTORE = 0x01, 0x03, 0x11, 0x13, 0x15, 0x19, 0x3A
_AASTORE, _DUP, _DUP2, _IRETURN, _RETURN, _ANEWARRAY = 0x53, 0x59, 0x5C, 0xAC, 0xB1, 0xBD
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
_OBJECT = "Ljava/lang/Object;"


def watch_methods(file: ClassFile, names: Collection[str]) -> None:
    pool = file.pool
    for method in list(file.methods):
        name = pool.text(method.name)
        if name in names and method.code and not method.access & _ACC_SYNTHETIC:
            access = method.access & jvm.ACC_STATIC | _ACC_PRIVATE | _ACC_SYNTHETIC
            file.methods.append(Member(access, pool.utf8(f"{name}$watched"), method.descriptor, [], method.code))
            method.code = _wrapper(file, name, pool.text(method.descriptor), bool(access & jvm.ACC_STATIC))


def _wrapper(file: ClassFile, name: str, descriptor: str, is_static: bool) -> Code:
    """It has no jumps, and so needs no stack map."""
    pool = file.pool
    parameters, result = jvm.signature(descriptor)
    loads, slot = [], 0 if is_static else 1
    for type_ in parameters:
        loads.append(bytes([_ILOAD + _family(type_), slot]))
        slot += _width(type_)

    ops = bytearray(_op(_LDC_W, pool.add(jvm.STRING, u2(pool.utf8(name)))) + bytes([_ICONST_0 + is_static]))
    ops += _op(_SIPUSH, len(parameters)) + _op(_ANEWARRAY, pool.type("java/lang/Object"))
    for index, (type_, load) in enumerate(zip(parameters, loads, strict=True)):
        ops += bytes([_DUP]) + _op(_SIPUSH, index) + load + _box(pool, type_) + bytes([_AASTORE])
    enter = pool.method(f"{HOST}Watch", "enter", f"(Ljava/lang/String;Z[{_OBJECT}){_OBJECT}")
    ops += _op(jvm.INVOKESTATIC, enter) + bytes([_ASTORE, slot])

    tag = jvm.INTERFACE_METHOD if file.access & _ACC_INTERFACE else jvm.METHOD
    original = pool.method(file.name, f"{name}$watched", descriptor, tag)
    ops += (b"" if is_static else bytes([_ALOAD, 0])) + b"".join(loads)
    ops += _op(jvm.INVOKESTATIC if is_static else jvm.INVOKESPECIAL, original)

    ops += bytes([_ACONST_NULL if result == "V" else _DUP2 if _width(result) == 2 else _DUP]) + _box(pool, result)
    leave = pool.method(f"{HOST}Watch", "leave", f"({_OBJECT}{_OBJECT})V")
    ops += bytes([_ALOAD, slot]) + _op(jvm.INVOKESTATIC, leave)
    ops.append(_RETURN if result == "V" else _IRETURN + _family(result))
    return Code(max_stack=slot + 7, max_locals=slot + 1, ops=ops, handlers=b"", attributes=[])


def _op(opcode: int, operand: int) -> bytes:
    return bytes([opcode]) + u2(operand)


def _family(type_: str) -> int:
    """How far its load and return opcodes lie from int's."""
    return {"J": 1, "F": 2, "D": 3}.get(type_, 0) if len(type_) == 1 else 4


def _width(type_: str) -> int:
    return 2 if type_ in ("J", "D") else 1


def _box(pool: Pool, type_: str) -> bytes:
    if type_ not in _BOXES:
        return b""
    box = f"java/lang/{_BOXES[type_]}"
    return _op(jvm.INVOKESTATIC, pool.method(box, "valueOf", f"({type_})L{box};"))
