"""Gives a program the host's quick Scanner, if it uses only what that one has."""

from collections.abc import Collection

from grader.languages.java.classfile import ClassFile

_SCANNER = "java/util/Scanner"
_QUICK = b"playgrade/host/QuickScanner"
_MEMBERS = {
    "<init>(Ljava/io/InputStream;)V",
    "close()V",
    "hasNext()Z",
    "hasNextDouble()Z",
    "hasNextInt()Z",
    "hasNextLong()Z",
    "hasNextLine()Z",
    "next()Ljava/lang/String;",
    "nextBoolean()Z",
    "nextDouble()D",
    "nextFloat()F",
    "nextInt()I",
    "nextLong()J",
    "nextLine()Ljava/lang/String;",
}


def use_quick_scanner(files: Collection[ClassFile]) -> None:
    used = {
        name + descriptor for file in files for _, owner, name, descriptor in file.pool.calls() if owner == _SCANNER
    }
    if used <= _MEMBERS:
        for file in files:
            file.pool.rename({_SCANNER.encode(): _QUICK})
