"""Gives each of the program's objects a hash of its own, which is the same in every game.

The JVM's identity hashes depend on the games before, so the host makes them all equal. Left at that, a large set of
objects would be slow, and a class with `equals` but no `hashCode` would seem to work.
"""

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Member, op
from grader.languages.java.redirects import HOST

_ACC_PUBLIC, _ACC_TRANSIENT = 0x0001, 0x0080
_ALOAD_0, _DUP_X1, _GETFIELD, _PUTFIELD = 0x2A, 0x5A, 0xB4, 0xB5
_FIELD_NAME = "hash$playgrade"


def give_hashes(file: ClassFile) -> None:
    pool = file.pool
    if file.access & jvm.ACC_INTERFACE or pool.text(file.parent) != "java/lang/Object":
        return
    if file.declares("hashCode", "()I"):
        return
    access = jvm.ACC_PRIVATE | jvm.ACC_SYNTHETIC | _ACC_TRANSIENT
    file.fields.append(Member(access, pool.utf8(_FIELD_NAME), pool.utf8("I"), []))
    field = pool.method(file.name, _FIELD_NAME, "I", jvm.FIELD)
    ops = bytes([_ALOAD_0, _ALOAD_0]) + op(_GETFIELD, field)
    ops += op(jvm.INVOKESTATIC, pool.method(f"{HOST}Hooks", "identity", "(I)I"))
    ops += bytes([_DUP_X1]) + op(_PUTFIELD, field) + jvm.return_op("I")
    code = Code(max_stack=3, max_locals=1, ops=bytearray(ops), handlers=b"", attributes=[])
    file.methods.append(Member(_ACC_PUBLIC | jvm.ACC_SYNTHETIC, pool.utf8("hashCode"), pool.utf8("()I"), [], code))
