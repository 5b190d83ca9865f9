"""Tells an error that is the grader's want (a package, a window, a newer Python) from a student's mistake."""

import re
import sys
from collections.abc import Mapping
from pathlib import PurePosixPath

from grader.result import ProgramError

_MISSING_MODULE = re.compile(r"No module named '(\w+)'")
_ONLY_ON_ANOTHER_SYSTEM = re.compile(
    r"(?:module '(?:ctypes|os|sys|signal|subprocess)' has no attribute|cannot import name) '("
    r"windll|WinDLL|oledll|startfile|getwindowsversion|SIGBREAK|CTRL_C_EVENT|CREATE_\w+|STARTUPINFO"
    r"|uname|getuid|SIGALRM|setitimer)'"
)
_PYTHON_2_ONLY = {"Tkinter", "Queue", "StringIO"}
_NEWER_SYNTAX = {
    (3, 11): re.compile(r"^\s*except\s*\*"),
    (3, 12): re.compile(r"^\s*(?:type \w+(?:\[.*\])? *=|(?:def|class) \w+\[)"),
    (3, 14): re.compile(r"^\s*except [\w.]+(?:, *[A-Z][\w.]+)+:"),
}
# Before 3.12, an f-string's fields could hold neither its own kind of quote nor a backslash.
_NEWER_F_STRING = re.compile(
    r"""[fF](["'])(?:(?!\1)[^{]|\{[^{}]*\})*?\{(?:(?!\1)[^{}])*(?:\1(?:(?!\1).)*\1|\\)[^{}]*\}.*\1"""
)
_NEWER_NAMES = {(3, 11): ("StrEnum", "Self", "UTC", "tomllib"), (3, 12): ("batched", "override", "sumprod")}


def lacking(error: ProgramError, sources: Mapping[str, str]) -> str | None:
    if elsewhere := _ONLY_ON_ANOTHER_SYSTEM.match(error.message):
        return f"The program uses `{elsewhere[1]}`, which Python does not have on the grader's system."
    if error.kind == "UnicodeDecodeError" and error.message.startswith("'utf-8'"):
        return "The program reads a file that is not UTF-8, as on Windows it may. Save its data files as UTF-8."
    if version := _newer_python(error, sources):
        return (
            f"The program needs Python {version[0]}.{version[1]} or later, and the grader runs on "
            f"{sys.version_info[0]}.{sys.version_info[1]}. Install playgrade with a newer Python."
        )
    missing = _MISSING_MODULE.match(error.message) if error.kind == "ModuleNotFoundError" else None
    if missing and not _is_misspelt(missing[1], sources):
        return (
            f"The program needs the module `{missing[1]}`, which is neither among its files nor part of "
            "Python's standard library on this machine. Hand in that file too, or do without the package."
        )
    return None


def _newer_python(error: ProgramError, sources: Mapping[str, str]) -> tuple[int, int] | None:
    wanted: list[tuple[int, int]] = []
    if error.phase == "compile":
        place = error.frames[0]
        line = "".join(sources[place.file].split("\n")[place.line - 1 : place.line])[:500]
        wanted += [version for version, syntax in _NEWER_SYNTAX.items() if syntax.search(line)]
        wanted += [(3, 12)] if _NEWER_F_STRING.search(line) else []
    elif error.kind == "ImportError" or error.message.startswith(("module '", "No module")):
        wanted += [v for v, names in _NEWER_NAMES.items() if any(f"'{name}'" in error.message for name in names)]
    return next((version for version in wanted if version > sys.version_info[:2]), None)


def _is_misspelt(name: str, sources: Mapping[str, str]) -> bool:
    from difflib import get_close_matches

    if name in sys.stdlib_module_names:
        return False  # such as msvcrt, which only another platform has
    known = [
        "random",
        "time",
        "math",
        "sys",
        "os",
        "enum",
        "secrets",
        *(PurePosixPath(p).stem for p in sources),
    ]
    is_function = name in ("randint", "randrange", "choice", "sleep", "rand")
    close = get_close_matches(name.lower(), [known_name.lower() for known_name in known], cutoff=0.8)
    return is_function or name in _PYTHON_2_ONLY or bool(close)
