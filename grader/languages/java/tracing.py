"""Makes each source line tell the host that it ran. Only a program that is asked for a traced game gets this."""

import json
import struct
from contextlib import suppress

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Member, op
from grader.languages.java.redirects import HOST
from grader.languages.java.splicing import splice

_EMPTY_CONSTRUCTOR_SIZE = 5


def trace_lines(file: ClassFile, name: str) -> set[int]:
    """Gives the lines that can now be reported. `name` is the class's, as a stack frame has it."""
    pool, traced = file.pool, set[int]()
    reached = op(jvm.INVOKESTATIC, pool.method(f"{HOST}Hooks", "reached", "(Ljava/lang/String;)V"))
    for method in file.methods:
        if not (method.code and _is_written_out(file, method, method.code)):
            continue
        lines = dict(method.code.lines(pool))
        probes = {at: op(jvm.LDC_W, pool.string(json.dumps([name, line]))) + reached for at, line in lines.items()}
        with suppress(struct.error):  # a method with no room for probes has no lines to cover
            splice(pool, method.code, probes)
            method.code.max_stack += 1
            traced.update(lines.values())
    return traced


def _is_written_out(file: ClassFile, method: Member, code: Code) -> bool:
    """What javac adds has a line too, which no game need ever reach."""
    name = file.pool.text(method.name)
    if file.access & jvm.ACC_SYNTHETIC or (name == "<init>" and len(code.ops) == _EMPTY_CONSTRUCTOR_SIZE):
        return False
    return not method.access & jvm.ACC_SYNTHETIC or name.startswith("lambda$")
