"""Lets a program's classes be loaded once for all of its games, where nothing could tell.

Loading them afresh is most of a short game's cost. The main class is initialised first in any case, so the host can do
that again before each game. Any other class with static state is initialised on first use, so it can be treated alike
only if that does nothing which depends on the moment.
"""

import re
from collections.abc import Collection

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Member, u2

_RESET = "$reset"
_ACC_FINAL, _ACC_ENUM = 0x0010, 0x4000
_ACONST_NULL, _ICONST_0, _GETSTATIC, _PUTSTATIC, _INVOKEDYNAMIC = 0x01, 0x03, 0xB2, 0xB3, 0xBA
_ZEROS = {"J": 0x09, "F": 0x0B, "D": 0x0E}
_STATELESS = {"java/lang/Enum", "java/lang/Object", "java/lang/String", "java/lang/StringBuilder"}
# What an initialiser may use, as owner.name(parameters), and yet be run at any moment.
_TIMELESS = (
    r"java/util/(?:ArrayList|LinkedList|ArrayDeque|Stack|(?:LinkedHash|Hash|Tree)(?:Map|Set))\.<init>\(\)"
    r"|java/util/(?:List\.of|Arrays\.asList)|java/lang/\w+\.valueOf\([IJDCZ]\)|java/lang/StringBuilder\.<init>\(\)"
    r"|playgrade/host/Dice\.<init>\(\)|java/lang/Class\.desiredAssertionStatus"
    r"|java/lang/System\.inL|(?:java/util/|playgrade/host/Quick)Scanner\.<init>\(Ljava/io/InputStream;\)"
)
_UNSETTLING = ("setIn", "setDefault")


def make_reusable(main: ClassFile, files: Collection[ClassFile]) -> None:
    """Where that is safe, each class with static state gets a `$reset` method in place of its initialiser."""
    stateful = [file for file in files if file is not main and not _is_stateless(file)]
    if any(file.access & (jvm.ACC_INTERFACE | _ACC_ENUM) for file in (main, *stateful)):
        return
    if stateful and any(name in _UNSETTLING for file in files for _, _, name, _ in file.pool.calls()):
        return
    if all(map(_starts_alike_at_any_moment, stateful)):
        for file in (main, *stateful):
            _add_reset(file)


def _add_reset(file: ClassFile) -> None:
    pool, ops = file.pool, bytearray()
    for field in _variables(file):
        field.access &= ~_ACC_FINAL
        name, type_ = pool.text(field.name), pool.text(field.descriptor)
        zero = _ZEROS.get(type_, _ICONST_0) if len(type_) == 1 else _ACONST_NULL
        ops += bytes([zero, _PUTSTATIC]) + u2(pool.method(file.name, name, type_, jvm.FIELD))
    for method in _initialisers(file):
        method.name = pool.utf8("$initialise")
        ops += bytes([jvm.INVOKESTATIC]) + u2(pool.method(file.name, "$initialise", "()V"))
    code = Code(max_stack=2, max_locals=0, ops=ops + bytes([jvm.RETURN]), handlers=b"", attributes=[])
    file.methods.append(Member(jvm.ACC_SYNTHETIC | jvm.ACC_STATIC, pool.utf8(_RESET), pool.utf8("()V"), [], code))


def _starts_alike_at_any_moment(file: ClassFile) -> bool:
    pool = file.pool
    own = {(file.name, pool.text(field.name), pool.text(field.descriptor)) for field in file.fields}
    for code in (method.code for method in _initialisers(file) if method.code):
        for position in code.instructions():
            if code.ops[position] == _INVOKEDYNAMIC:
                return False
            if _GETSTATIC <= code.ops[position] <= jvm.INVOKEINTERFACE:
                used = pool.member(int.from_bytes(code.ops[position + 1 : position + 3], "big"))
                if used not in own and not re.match(_TIMELESS, "{}.{}{}".format(*used)):
                    return False
    return True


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
        index for index, (tag, _) in enumerate(pool.constants) if tag in (jvm.FIELD, jvm.METHOD, jvm.INTERFACE_METHOD)
    )
    owners = {pool.member(index)[0] for index in references}
    return all(map(is_fixed, file.fields)) and owners <= {*_STATELESS, file.name, f"[L{file.name};"}
