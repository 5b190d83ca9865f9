"""Talks to the warm compiler. Each grading process keeps one, for all of its submissions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from grader.errors import NotGraded
from grader.languages.java.jdk import Jdk
from grader.languages.java.warm_up import COMPILER_LIMITS, start_compiler, stop_compilers
from grader.play.channel import Channel, ProcessLost, encode
from grader.play.meter import Overrun
from grader.play.program import DoesNotCompile, Fact, HostFault
from grader.result import Location, ProgramError

_BEYOND_JAVA_BASE = re.compile(
    r"\b(?:javax|jdk|sun|com|org)\s*\.|\bjava\s*\.\s*(?!util|io|lang|time|text|math|nio|security)|logging|prefs|\bmodule\b"
)


@dataclass(frozen=True)
class Compiled:
    classes: Mapping[str, bytes]
    files: Mapping[str, str]
    """The source file of each class."""
    facts: Sequence[Fact]


def compile_sources(
    jdk: Jdk, types: Mapping[str, Sequence[str]], sources: Mapping[str, str], sandbox: bool
) -> Compiled:
    """`types` lists the qualified names that each file provides, the entry file first."""
    paths = list(types)
    # Most of a small program's compile time goes on modules that it doesn't use.
    modules = "" if any(_BEYOND_JAVA_BASE.search(sources[path]) for path in paths) else "java.base"
    fields = [encode(text) for path in paths for text in (" ".join(types[path]), sources[path])]
    reply, code = _exchange(start_compiler(jdk, sandbox), modules, *fields)

    def place(index: int, position: int) -> Location:
        return _location(paths[index], sources[paths[index]], position)

    if reply["errors"]:
        raise DoesNotCompile(
            [ProgramError("compile", kind, message, (place(*at),)) for kind, message, *at in reply["errors"]]
        )
    if not reply["compiled"]:
        raise NotGraded("The Java compiler failed on this program without naming an error.")
    classes, files, start = {}, {}, 0
    for name, index, size in reply["classes"]:
        classes[name], files[name] = code[start : start + size], paths[index]
        start += size
    return Compiled(classes, files, [Fact(fact, place(*at)) for fact, *at in reply["facts"]])


def _exchange(compiler: Channel, *request: str) -> tuple[Any, bytes]:
    try:
        try:
            compiler.request(*request)
            return compiler.reply(COMPILER_LIMITS.cpu_seconds)
        except BaseException:
            stop_compilers()  # its next reply would belong to this student
            raise
    except Overrun as overrun:
        raise NotGraded(f"Compiling this program passed the compiler's {overrun.limit} limit.") from overrun
    except ProcessLost as lost:
        raise HostFault(f"The program could not be compiled: {lost}") from lost


def _location(path: str, text: str, position: int) -> Location:
    """javac counts in UTF-16 units."""
    before = text.encode("utf-16-le", "replace")[: 2 * max(position, 0)].decode("utf-16-le", "ignore")
    return Location(path, before.count("\n") + 1, len(before) - before.rfind("\n") if position >= 0 else 0)
