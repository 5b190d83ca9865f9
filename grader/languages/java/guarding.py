"""Puts a call of the host before each call that touches a file, a socket, a process or the real time."""

import re
import struct
from collections.abc import Mapping, Sequence

from grader.errors import NotGraded
from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Pool, local_op, op, width
from grader.languages.java.redirects import HOST, bridge, declaring_class
from grader.languages.java.splicing import splice

_FILE, _PATH = r"L(?:java/lang/String|java/io/File);", "Ljava/nio/file/Path;"
_FILES, _TIMEOUT = r"java/nio/file/Files\.", r"\(JLjava/util/concurrent/TimeUnit;\)"
# A call, as owner.name(parameters), and the host's methods (Guard's, unless another class is named) with the arguments
# that each is shown. A receiver counts as the first argument, except a constructor's.
_CHECKS = {
    rf"java/(?:io/(?:FileOutputStream|FileWriter|PrintWriter|PrintStream)|util/Formatter)\.<init>\({_FILE}": "write:0",
    r"java/util/logging/FileHandler\.<init>\(Ljava/lang/String;": "write:0",
    rf"java/(?:io/File(?:InputStream|Reader)|util/zip/ZipFile|util/jar/JarFile)\.<init>\({_FILE}": "read:0",
    rf"java/util/Scanner\.<init>\((?:Ljava/io/File;|{_PATH})": "read:0",
    r"java/io/RandomAccessFile\.<init>": "open:0:1",
    r"java/io/File\.(?:delete|mkdir|createNewFile|set)": "changeable:0",
    r"java/io/File\.renameTo": "changeable:0 changeable:1",
    r"java/io/File\.list(?:Files)?\(": "listable:0",
    r"java/io/File\.(?:exists|isFile|isDirectory|canRead|canWrite|length|lastModified)\(": "find:0",
    r"java/io/File\.createTempFile.*File;\)": "write:2 temporary",
    rf"{_FILES}create(?:Symbolic)?Link": "link:0",
    rf"{_FILES}(?:write|create|delete|set|newOutputStream|newBufferedWriter)\w*\({_PATH}": "write:0",
    rf"(?:{_FILES}|java/io/File\.)createTemp|java/util/logging/FileHandler\.<init>": "temporary",
    rf"{_FILES}move": "write:0 write:1",
    rf"{_FILES}copy\({_PATH}{_PATH}": "read:0 write:1",
    rf"{_FILES}copy\([^;]+;{_PATH}": "write:1",
    rf"{_FILES}mismatch": "read:0 read:1",
    rf"{_FILES}(?:copy|read(?:All|String)|lines|list|walk|find|newBufferedReader|newDirectoryStream)": "read:0",
    rf"{_FILES}(?:exists|notExists|is(?:RegularFile|Directory|Readable|Writable)|size)": "find:0",
    rf"(?:{_FILES}new(?:ByteChannel|InputStream)|java/nio/channels/\w*FileChannel\.open)\(": "open:0:1",
    r"java/net/\w*Socket\.<init>|java/nio/channels/\w*(?:Socket|Datagram)Channel\.open": "network",
    r"javax/net/[\w/]*SocketFactory\.create|java/net/InetAddress\.get(?:All)?ByName": "network",
    r"java/net/http/HttpClient\.new|com/sun/net/httpserver/\w+\.create": "network",
    r"java/net/URL\.(?:open|getContent)": "fetch:0",
    r"java/lang/(?:Runtime\.exec|ProcessBuilder\.start)|java/awt/Desktop\.(?:browse|open|edit|mail|move)": "process",
    r"java/lang/ProcessHandle\.destroy": "signal:0",
    rf"java/util/concurrent/[\w/]+\.(?:await\w*|get|poll|tryAcquire|tryLock){_TIMEOUT}": "Waits.sitOut:1:2:0",
    r"javax/swing/Timer\.(?:re)?start|java/util/concurrent/CompletableFuture\.(?:delayedExecutor|\w+Timeout)": (
        "Lacking.realTimer"
    ),
    r"java/lang/Thread\.<init>\(Ljava/lang/String;": "Settings.named:0",
    r"java/lang/Thread\.(?:setName|<init>\([^;]+;Ljava/lang/String;)": "Settings.named:1",
    r"java/lang/Thread\.<init>\([^;]+;[^;]+;Ljava/lang/String;": "Settings.named:2",
    r"java/lang/System\.setSecurityManager|java/security/Security\.(?:set|add|insert|remove)": "Settings.lasting",
    r"java/util/prefs/|java/net/\w+\.set(?:Default|\w+Factory)|java/lang/ThreadGroup\.set": "Settings.lasting",
}
# What these give is used in place of the first argument that they are shown.
_REPLACING = {"find", "read", "write", "open", "listable", "changeable", "Waits.sitOut"}
_OWNERS = re.compile(
    r"java/(?:io/(?!Buffered|InputStreamR)|nio|net|awt|security)|javax/|com/sun/net"
    r"|java/util/(?:Form|logg|Scan|zip|jar|conc|prefs)|java/lang/(?:Runt|Proc|Thread|System)"
)
_HARMLESS = ("java/io/PrintStream.print", "java/util/Scanner.<init>(Ljava/io/InputStream;", "java/util/Scanner.next")
_INVOKES = (jvm.INVOKEVIRTUAL, jvm.INVOKESPECIAL, jvm.INVOKESTATIC, jvm.INVOKEINTERFACE)


def guard_calls(file: ClassFile, classes: Mapping[str, ClassFile]) -> None:
    """`classes` holds all of the submission's, by name."""
    pool = file.pool
    guarded: dict[int, tuple[str, list[str]]] = {}
    for index, named, name, descriptor in pool.calls():
        owner = declaring_class(named, name, descriptor, classes)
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
    """Most programs make only harmless calls, and so are spared compiling the patterns."""
    if call.startswith(_HARMLESS):
        return []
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
    code.max_locals, code.max_stack = max(code.max_locals, slot), code.max_stack + 4
    variables = list(zip(types, slots, strict=True))

    ops = b"".join(local_op(jvm.ISTORE, *variable) for variable in reversed(variables))
    for check, *shown in (check.split(":") for check in checks):
        given = [variables[int(place)] for place in shown]
        replaces = check in _REPLACING
        if replaces and shown[0] == "0" and opcode == jvm.INVOKESPECIAL and name != "<init>":
            continue  # `super.delete()` can have no other receiver
        seen_as = [type_ if len(type_) == 1 else jvm.OBJECT for type_, _ in given]
        host_class, _, host_name = check.rpartition(".")
        host_descriptor = f"({''.join(seen_as)}){seen_as[0] if replaces else 'V'}"
        ops += b"".join(local_op(jvm.ILOAD, *variable) for variable in given)
        ops += op(jvm.INVOKESTATIC, pool.method(HOST + (host_class or "Guard"), host_name, host_descriptor))
        if replaces:
            ops += op(jvm.CHECKCAST, pool.type(given[0][0][1:-1])) if seen_as[0] == jvm.OBJECT else b""
            ops += local_op(jvm.ISTORE, *given[0])
        if replaces and shown[0] == "0" and opcode == jvm.INVOKEVIRTUAL:
            code.ops[position : position + 3] = op(opcode, pool.method(owner, name, descriptor))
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
