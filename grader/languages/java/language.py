"""Java: the shared compiler makes class files, which are patched here and played in a JVM of their own."""

import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from grader.errors import NotGraded
from grader.languages.base import Order
from grader.languages.java.classfile import ClassFile
from grader.languages.java.compiler import Compiled, compile_sources
from grader.languages.java.guarding import guard_calls
from grader.languages.java.habits import habits_of
from grader.languages.java.hashes import give_hashes
from grader.languages.java.jdk import Jdk, find_jdk
from grader.languages.java.jvm import jvm_command
from grader.languages.java.loops import count_loops
from grader.languages.java.needs import lacking_to_compile, lacking_to_run, newer_java
from grader.languages.java.outline import find_entries, outline, visible_types
from grader.languages.java.redirects import redirect
from grader.languages.java.scanner import use_quick_scanner
from grader.languages.java.statics import make_reusable
from grader.languages.java.tracing import trace_lines
from grader.languages.java.warm_up import start_compiler
from grader.languages.java.watching import watch_methods
from grader.play.budget import lean
from grader.play.channel import Channel, encode
from grader.play.program import Build, DoesNotCompile, Tracing
from grader.result import Location

__all__ = ["build", "find_entries", "runtime"]

_LOOP_SPEED = 40
_CPU_GRACE_SECONDS = 1.5  # for the JIT compiler and the collector
_SIMPLE_MAIN_SINCE = 25
_NO_STATEMENT = re.compile(r"[\s{}]*(?:(?:else|finally)[\s{]*)?(?://.*)?")
_HOST_FLAGS = [
    "-XX:hashCode=2",  # or a HashSet of enums would change its order from game to game; see hashes.py
    "-XX:-OmitStackTraceInFastThrow",
    "-Djdk.reflect.useNativeAccessorOnly=true",
    "-Xms12m",  # a small heap is used over again, where a large one faults in page after page
]


def runtime(jdk: str) -> str:
    return f"Java {find_jdk(jdk).version}"


def build(order: Order) -> Build:
    jdk = find_jdk(order.jdk)
    start_compiler(jdk, order.sandbox)
    folder = _project_folder(order.entry.path)
    cwd = order.furnish(folder)
    flags = [*_HOST_FLAGS, f"-Dplaygrade.guard={order.sandbox}", f"-Dplaygrade.threads={order.limits.threads}"]
    command, lean_command = (
        jvm_command(jdk, "Host", flags, order.scratch, cwd, limits, order.sandbox)
        for limits in (order.limits, lean(order.limits))
    )
    host = Channel(command)  # it starts while the submission compiles
    try:
        main_class = _main_class(order)
        compiled = _compile(order, jdk, main_class)
        files = _parsed(compiled)
        habits = habits_of(files.values())
        setup = _setup(files, main_class, habits, order.watch)
    except BaseException:
        host.close()
        raise
    return Build(
        language="java",
        runtime=runtime(order.jdk),
        command=command,
        setup=setup,
        files=compiled.files,
        lacks=lambda error: lacking_to_run(error, jdk),
        furnish=lambda: order.furnish(folder),
        lean_command=lean_command,
        cpu_grace=_CPU_GRACE_SECONDS,
        loop_speed=_LOOP_SPEED,
        sees_line_ends="bytes" in habits,
        facts=compiled.facts,
        notes=_misnamed(set(compiled.files.values()), order.sources),
        tracing=lambda: _tracing(compiled, main_class, habits, order),
        started=host,
    )


def _project_folder(entry: str) -> str:
    """An IDE runs a program from the folder that holds `src`."""
    folders = PurePosixPath(entry).parent.parts
    return "/".join(folders[: folders.index("src")] if "src" in folders else folders)


def _main_class(order: Order) -> str:
    declared = outline(order.sources[order.entry.path])
    if declared.mains and not declared.mains[0].type:
        return "Program" + re.sub(r"\W", "", PurePosixPath(order.entry.path).stem, flags=re.ASCII)
    name = declared.mains[0].type if declared.mains else declared.public_type or next(iter(declared.types), "Main")
    return declared.qualified(name)


def _compile(order: Order, jdk: Jdk, main_class: str) -> Compiled:
    entry, sources = order.entry.path, order.sources
    mains = outline(sources[entry]).mains
    if mains and not mains[0].type and jdk.major < _SIMPLE_MAIN_SINCE:
        raise NotGraded(newer_java(_SIMPLE_MAIN_SINCE, jdk))
    types = {entry: [main_class.partition("$")[0]]}
    for name, path in visible_types(entry, sources).items():
        if path != entry:
            types.setdefault(path, []).append(name)
    try:
        return compile_sources(jdk, types, sources, order.sandbox)
    except DoesNotCompile as failure:
        if need := lacking_to_compile(failure.errors, sources, jdk):
            raise NotGraded(need) from failure
        raise


def _parsed(compiled: Compiled) -> dict[str, ClassFile]:
    return {name: ClassFile(code) for name, code in compiled.classes.items()}


def _tracing(compiled: Compiled, main_class: str, habits: Collection[str], order: Order) -> Tracing:
    files = _parsed(compiled)
    traced = {Location(compiled.files[name], line) for name, file in files.items() for line in trace_lines(file, name)}
    texts = {path: re.split(r"\r\n?|\n", order.sources[path]) for path in compiled.files.values()}
    statements = (place for place in traced if not _NO_STATEMENT.fullmatch(texts[place.file][place.line - 1]))
    return Tracing(_setup(files, main_class, habits, order.watch), frozenset(statements))


def _setup(
    files: Mapping[str, ClassFile], main_class: str, habits: Collection[str], watch: Collection[str]
) -> list[str]:
    """Patches the classes, and gives the host's first request."""
    by_internal_name = {file.name: file for file in files.values()}
    for file in files.values():
        redirect(file, by_internal_name)
        guard_calls(file, by_internal_name)
        count_loops(file)
        give_hashes(file)
        watch_methods(file, watch)
    use_quick_scanner(files.values())
    if main_class in files:
        make_reusable(files[main_class], files.values())
    classes = (encode(part) for name, file in files.items() for part in (name, file.to_bytes()))
    return [encode(main_class), " ".join(sorted(habits)), *classes]


def _misnamed(paths: Collection[str], sources: Mapping[str, str]) -> list[str]:
    return [
        f"{path} holds the public class {public}, so javac wants it to be named {public}.java. It was graded anyway."
        for path in sorted(paths)
        if (public := outline(sources[path]).public_type) and public != PurePosixPath(path).stem
    ]
