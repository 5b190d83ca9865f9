"""Gives a program the host's quick Scanner, if it uses only what that one has."""

from collections.abc import Collection

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile

_SCANNER = "java/util/Scanner"
_QUICK = b"playgrade/host/QuickScanner"
_MEMBERS = {
    "<init>(Ljava/io/InputStream;)V",
    "close()V",
    "hasNext()Z",
    "hasNextInt()Z",
    "hasNextLine()Z",
    "next()Ljava/lang/String;",
    "nextInt()I",
    "nextLine()Ljava/lang/String;",
}


def use_quick_scanner(files: Collection[ClassFile]) -> None:
    used = {
        name + descriptor
        for file in files
        for index, (tag, _) in enumerate(file.pool.constants)
        if tag == jvm.METHOD
        for owner, name, descriptor in [file.pool.member(index)]
        if owner == _SCANNER
    }
    if used <= _MEMBERS:
        for file in files:
            file.pool.rename({_SCANNER.encode(): _QUICK})
