"""What a program's calls show that it might do. The host spares the others the cost of allowing for it."""

import re
from collections.abc import Collection

from grader.languages.java.classfile import ClassFile

# By reflection a program can do anything.
_ANYTHING = r"|^java/lang/reflect/|^java/lang/invoke/MethodHandles|^java/lang/Class\.(?:forName|newInstance)"
# Each pattern is looked for in the calls, as owner.name(parameters), one on each line.
_SIGNS = {
    "threads": r"^java/lang/Thread(?!\.sleep)|^java/util/concurrent/(?!ThreadLocalRandom|TimeUnit|atomic)"
    r"|^java/util/Timer|^(?:javax|jdk|sun|com/sun)/|^java/(?:awt|net|lang/ref)/|\.(?:\w*P|p)arallel" + _ANYTHING,
    "defaults": r"^java/lang/System\.(?:[sg]etProperties|setProperty|clearProperty)|\.setDefault\(" + _ANYTHING,
    "logging": r"^java/util/logging/",
    "names": r"^java/lang/Thread\.(?:<init>|currentThread)",
    "bytes": r"^java/io/(?!File)\w*(?:InputStream|Reader)\.(?:read(?:Byte|Char|NBytes|AllBytes|UnsignedByte)?|skip)\("
    r"|^java/util/Scanner\.(?:useDelimiter|skip|findWithinHorizon)",
}


def habits_of(files: Collection[ClassFile]) -> frozenset[str]:
    """`bytes` is reading in a way that can tell an Enter of CR LF from one of LF."""
    calls = "\n".join(f"{owner}.{name}{types}" for file in files for _, owner, name, types in file.pool.calls())
    return frozenset(habit for habit, sign in _SIGNS.items() if re.search(sign, calls, re.MULTILINE))
