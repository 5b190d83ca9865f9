"""Lets a program's classes be loaded once for all of its games, where nothing could tell.

Loading them afresh is most of a short game's cost. It can be spared when only the main class has static state:
that class is initialised first in any case, so the host can do it again before each game.
"""

from collections.abc import Collection

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Member, u2

_RESET = "$reset"
_ACC_FINAL, _ACC_ENUM = 0x0010, 0x4000
_FIELD, _ACONST_NULL, _ICONST_0, _PUTSTATIC = 9, 0x01, 0x03, 0xB3
_ZEROS = {"J": 0x09, "F": 0x0B, "D": 0x0E}
_STATELESS = {"java/lang/Enum", "java/lang/Object", "java/lang/String", "java/lang/StringBuilder"}


def make_reusable(main: ClassFile, files: Collection[ClassFile]) -> None:
    """Where that is safe, the main class gets a `$reset` method in place of its static initialiser."""
    if main.access & (jvm.ACC_INTERFACE | _ACC_ENUM) or not all(
        _is_stateless(file) for file in files if file is not main
    ):
        return
    pool, ops = main.pool, bytearray()
    for field in _variables(main):
        field.access &= ~_ACC_FINAL
        name, type_ = pool.text(field.name), pool.text(field.descriptor)
        zero = _ZEROS.get(type_, _ICONST_0) if len(type_) == 1 else _ACONST_NULL
        ops += bytes([zero, _PUTSTATIC]) + u2(pool.method(main.name, name, type_, _FIELD))
    for method in _initialisers(main):
        method.name = pool.utf8("$initialise")
        ops += bytes([jvm.INVOKESTATIC]) + u2(pool.method(main.name, "$initialise", "()V"))
    code = Code(max_stack=2, max_locals=0, ops=ops + bytes([jvm.RETURN]), handlers=b"", attributes=[])
    main.methods.append(Member(jvm.ACC_SYNTHETIC | jvm.ACC_STATIC, pool.utf8(_RESET), pool.utf8("()V"), [], code))


def _variables(file: ClassFile) -> list[Member]:
    """The static fields that are not compile-time constants."""
    return [
        field
        for field in file.fields
        if field.access & jvm.ACC_STATIC
        and all(file.pool.text(name) != "ConstantValue" for name, _ in field.attributes)
    ]


def _initialisers(file: ClassFile) -> list[Member]:
    return [method for method in file.methods if file.pool.text(method.name) == "<clinit>"]


def _is_stateless(file: ClassFile) -> bool:
    if file.access & jvm.ACC_SYNTHETIC:
        return True  # javac's own table for a switch on an enum
    if file.access & _ACC_ENUM:
        return _is_plain_enum(file)
    return not _variables(file) and not _initialisers(file)


def _is_plain_enum(file: ClassFile) -> bool:
    """Its constants never change, and making them touches nothing else."""
    pool = file.pool

    def is_fixed(field: Member) -> bool:
        type_ = pool.text(field.descriptor)
        is_value = len(type_) == 1 or type_ == "Ljava/lang/String;"
        return bool(field.access & (_ACC_ENUM | jvm.ACC_SYNTHETIC) or (field.access & _ACC_FINAL and is_value))

    references = (
        index for index, (tag, _) in enumerate(pool.constants) if tag in (_FIELD, jvm.METHOD, jvm.INTERFACE_METHOD)
    )
    owners = {pool.member(index)[0] for index in references}
    return all(map(is_fixed, file.fields)) and owners <= {*_STATELESS, file.name, f"[L{file.name};"}
