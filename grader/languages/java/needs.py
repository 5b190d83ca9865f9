"""Tells an error that is the grader's want (a library, a window, a newer Java) from a student's mistake."""

import re
from collections.abc import Mapping, Sequence

from grader.languages.java.jdk import Jdk, way_to_newest
from grader.languages.java.outline import outline
from grader.result import ProgramError

_IMPORT = re.compile(r"\s*import\s+(?:static\s+)?(\w+)\.")
_LIBRARY_ROOTS = {
    "org",
    "com",
    "edu",
    "net",
    "io",
    "javafx",
    "lombok",
    "acm",
    "processing",
    "junit",
    "becker",
    "stanford",
}
# What a line that fails to compile may hold, and the Java that it came with.
_NEWER_JAVA = (
    (14, r"\b(?:case\b[^:]*|default\s*)->|\byield\b|[=(]\s*switch\s*\(|\breturn\s+switch\b|\bcase\s+[^,:]+,"),
    (15, r'"""|\.formatted\('),
    (16, r"\brecord\s+\w+\s*\(|\binstanceof\s+\w+\s+\w+|\)\s*\.toList\(\)"),
    (17, r"\bRandomGenerator\b|\.next(?:Int|Long|Double)\([^(),]+,|\.nextDouble\([^)]|\bsealed\b"),
    (19, r"\bsleep\(\s*Duration\b"),
    (
        21,
        r"\.(?:get|remove)(?:First|Last)\(\)|\.add(?:First|Last)\(|\bMath\.clamp\(|\.reversed\(\)|\bcase\s+null\b",
    ),
    (22, r"\b(?:var|\w+Exception|int)\s+_\b|\b_\s*->"),
    (25, r"\bIO\s*\.\s*(?:print|println|readln)\b|\bimport\s+module\b"),
)
_NEW_FEATURE_ERRORS = ("compiler.err.preview.feature.disabled", "compiler.err.feature.not.supported")


def newer_java(version: int | None, jdk: Jdk) -> str:
    wanted = f"Java {version} or later" if version else "a newer Java"
    return f"The program needs {wanted}, and the JDK in use is {jdk.version}. {way_to_newest()}"


def lacking_to_compile(errors: Sequence[ProgramError], sources: Mapping[str, str], jdk: Jdk) -> str | None:
    """A syntax error hides all that follow it, so the first error decides."""
    first = errors[0]
    place = first.frames[0]
    line = "".join(sources[place.file].split("\n")[place.line - 1 : place.line])[:500]
    if version := next((v for v, sign in _NEWER_JAVA if v > jdk.major and re.search(sign, line)), None):
        return newer_java(version, jdk)
    if first.kind.startswith(_NEW_FEATURE_ERRORS) and not re.search("unnamed class|implicitly declared", first.message):
        return newer_java(None, jdk)
    imported = _IMPORT.match(line)
    if first.kind == "compiler.err.doesnt.exist" and imported:
        own_roots = {outline(text).package.partition(".")[0] for text in sources.values()}
        if imported[1] in _LIBRARY_ROOTS - own_roots:
            return f"The program needs a library that the grader does not have: {line.strip()}"
    return None


def lacking_to_run(error: ProgramError, jdk: Jdk) -> str | None:
    if error.kind == "playgrade.Lacking":
        version = re.fullmatch(r"Java (\d+)", error.message)
        return newer_java(int(version[1]), jdk) if version else f"The program {error.message}."
    if error.kind == "java.awt.HeadlessException" or re.search(r"libawt|java\.awt\.|javax\.swing\.", error.message):
        return "The program opens a window (such as a JOptionPane), and the grader can only play in a console."
    return None
