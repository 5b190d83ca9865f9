"""Starts and stops the compiler's process. It imports little, so that it can run before the rest is loaded."""

import os
from collections import defaultdict
from dataclasses import replace

from grader.languages.java.helper_jar import helper_folder
from grader.languages.java.jdk import Jdk, find_jdk
from grader.languages.java.jvm import jvm_command
from grader.play.channel import Channel
from grader.spec.model import Limits

COMPILER_LIMITS = Limits(cpu_seconds=30, memory_mb=384, wall_seconds=300)

# By process id: a forked worker inherits its parent's, and must neither talk to it nor end it.
_running: defaultdict[int, dict[tuple[Jdk, bool], Channel]] = defaultdict(dict)


def start(jdk: str) -> None:
    start_compiler(find_jdk(jdk), sandbox=True)


def start_compiler(jdk: Jdk, sandbox: bool) -> Channel:
    own = _running[os.getpid()]
    if (jdk, sandbox) not in own:
        folder = helper_folder(jdk) / "empty"
        folder.mkdir(exist_ok=True)
        command = jvm_command(jdk, "Compiler", ["-Xss16m"], folder, folder, COMPILER_LIMITS, sandbox)
        own[jdk, sandbox] = Channel(replace(command, read_only=True))
    return own[jdk, sandbox]


def stop_compilers() -> None:
    for compiler in _running.pop(os.getpid(), {}).values():
        compiler.close()
