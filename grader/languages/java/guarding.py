"""Puts a call of the host's Guard before each call that writes a file, opens a socket or starts a process."""

import re
import struct
from collections.abc import Mapping, Sequence

from grader.errors import NotGraded
from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Pool, local_op, op, width
from grader.languages.java.redirects import HOST, bridge, declaring_class
from grader.languages.java.splicing import splice

_FILE, _PATH = r"L(?:java/lang/String|java/io/File);", "Ljava/nio/file/Path;"
_FILES = r"java/nio/file/Files\."
# A call, as owner.name(parameters), and Guard's methods with the arguments that each is shown.
# A receiver counts as the first argument, except a constructor's.
_CHECKS = {
    rf"java/(?:io/(?:FileOutputStream|FileWriter|PrintWriter|PrintStream)|util/Formatter)\.<init>\({_FILE}": "write:0",
    r"java/util/logging/FileHandler\.<init>\(Ljava/lang/String;": "write:0",
    r"java/io/RandomAccessFile\.<init>": "writeUnlessRead:0:1",
    r"java/io/File\.(?:delete|mkdir|createNewFile|set)": "changeable:0",
    r"java/io/File\.renameTo": "changeable:0 changeable:1",
    r"java/io/File\.createTempFile.*File;\)": "write:2 temporary",
    rf"{_FILES}create(?:Symbolic)?Link": "link:0",
    rf"{_FILES}(?:write|create|delete|set|newOutputStream|newBufferedWriter)\w*\({_PATH}": "change:0",
    rf"(?:{_FILES}|java/io/File\.)createTemp|java/util/logging/FileHandler\.<init>": "temporary",
    rf"{_FILES}move": "change:0 change:1",
    rf"{_FILES}copy\([^;]+;{_PATH}": "change:1",
    rf"(?:{_FILES}new(?:ByteChannel|InputStream)|java/nio/channels/\w*FileChannel\.open)\(": "open:0:1",
    r"java/net/\w*Socket\.<init>|java/nio/channels/\w*(?:Socket|Datagram)Channel\.open": "network",
    r"javax/net/[\w/]*SocketFactory\.create|java/net/InetAddress\.get(?:All)?ByName": "network",
    r"java/net/http/HttpClient\.new|com/sun/net/httpserver/\w+\.create": "network",
    r"java/net/URL\.(?:open|getContent)": "fetch:0",
    r"java/lang/(?:Runtime\.exec|ProcessBuilder\.start)|java/awt/Desktop\.(?:browse|open|edit|mail|move)": "process",
    r"java/lang/ProcessHandle\.destroy": "signal:0",
}
_OWNERS = re.compile(r"java/(?:io|nio|net|awt)/|javax/net|com/sun/net|java/(?:util/(?:Form|logg)|lang/(?:Runt|Proc))")
_INVOKES = (jvm.INVOKEVIRTUAL, jvm.INVOKESPECIAL, jvm.INVOKESTATIC, jvm.INVOKEINTERFACE)


def guard_calls(file: ClassFile, classes: Mapping[str, ClassFile]) -> None:
    """`classes` holds all of the submission's, by name."""
    pool = file.pool
    guarded: dict[int, tuple[str, list[str]]] = {}
    for index, (tag, _) in enumerate(pool.constants):
        if tag in (jvm.METHOD, jvm.INTERFACE_METHOD):
            owner, name, descriptor = pool.member(index)
            owner = declaring_class(owner, name, classes)
            if _OWNERS.match(owner) and (checks := _checks_for(f"{owner}.{name}{descriptor}")):
                guarded[index] = owner, checks
    if not guarded:
        return
    for index, (tag, data) in enumerate(list(pool.constants)):
        if tag == jvm.METHOD_HANDLE and int.from_bytes(data[1:], "big") in guarded:
            _bridge_handle(file, index)
    for code in (method.code for method in file.methods if method.code):
        first_free, inserts = code.max_locals, {}
        for position in code.instructions():
            target = int.from_bytes(code.ops[position + 1 : position + 3], "big")
            if code.ops[position] in _INVOKES and target in guarded:
                inserts[position] = _checking(pool, code, position, first_free, *guarded[target])
        try:
            if inserts:
                splice(pool, code, inserts)
        except struct.error:
            raise NotGraded(f"A method of the class {file.name} is too long for the grader to guard.") from None


def _checks_for(call: str) -> list[str]:
    return next((checks.split() for pattern, checks in _CHECKS.items() if re.match(pattern, call)), [])


def _checking(pool: Pool, code: Code, position: int, slot: int, owner: str, checks: Sequence[str]) -> bytes:
    """Moves the arguments into spare variables, shows some to Guard, and puts them all back."""
    opcode = code.ops[position]
    _, name, descriptor = pool.member(int.from_bytes(code.ops[position + 1 : position + 3], "big"))
    types = jvm.signature(descriptor)[0]
    if opcode != jvm.INVOKESTATIC and name != "<init>":
        types.insert(0, f"L{owner};")
    slots = []
    for type_ in types:
        slots.append(slot)
        slot += width(type_)
    code.max_locals, code.max_stack = max(code.max_locals, slot), code.max_stack + 2
    variables = list(zip(types, slots, strict=True))

    ops = b"".join(local_op(jvm.ISTORE, *variable) for variable in reversed(variables))
    for check, *shown in (check.split(":") for check in checks):
        if check == "changeable" and opcode != jvm.INVOKEVIRTUAL:
            continue  # `super.delete()` can have no other receiver
        ops += b"".join(local_op(jvm.ILOAD, *variables[int(place)]) for place in shown)
        if check == "changeable":
            ops += op(jvm.INVOKESTATIC, pool.method(f"{HOST}Guard", check, "(Ljava/io/File;)Ljava/io/File;"))
            ops += local_op(jvm.ISTORE, *variables[int(shown[0])])
            code.ops[position : position + 3] = op(opcode, pool.method(owner, name, descriptor))
        else:
            ops += op(jvm.INVOKESTATIC, pool.method(f"{HOST}Guard", check, f"({jvm.OBJECT * len(shown)})V"))
    return ops + b"".join(local_op(jvm.ILOAD, *variable) for variable in variables)


def _bridge_handle(file: ClassFile, index: int) -> None:
    """A reference such as `File::delete` has no call site, so it is pointed at a new method that has one."""
    pool = file.pool
    kind, target = struct.unpack(">BH", pool.constants[index][1])
    owner, _, descriptor = pool.member(target)
    parameters, result = jvm.signature(descriptor)
    before, call = b"", op(jvm.INVOKESTATIC, target)
    if kind == jvm.REF_NEW:
        result, call = f"L{owner};", op(jvm.INVOKESPECIAL, target)
        before = op(jvm.NEW, pool.type(owner)) + bytes([jvm.DUP])
    elif kind != jvm.REF_STATIC:
        parameters.insert(0, f"L{owner};")
        through_interface = op(jvm.INVOKEINTERFACE, target) + bytes([sum(map(width, parameters)), 0])
        call = through_interface if kind == jvm.REF_INTERFACE else op(jvm.INVOKEVIRTUAL, target)
    method = bridge(file, parameters, result, before + b"".join(jvm.loads(parameters)) + call)
    pool.constants[index] = (jvm.METHOD_HANDLE, struct.pack(">BH", jvm.REF_STATIC, method))
