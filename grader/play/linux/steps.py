"""What a new process does to itself before it executes its command. All that can be is worked out beforehand."""

import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from grader.play.command import Command
from grader.play.linux import landlock, libc, seccomp

assert sys.platform == "linux"


def binder() -> Callable[[], None]:
    grader = os.getpid()
    # The signal comes when the starting thread ends, and only the main one lasts as long as the grader.
    lasting = threading.current_thread() is threading.main_thread()

    def bind() -> None:
        libc.fix_addresses()
        if lasting:
            libc.die_with_parent()
        if os.getppid() != grader:
            os._exit(1)

    return bind


def confiner(command: Command, hidden: Path, has_landlock: bool, has_seccomp: bool) -> Callable[[], None]:
    rules = landlock.rules_for(command.readable, [hidden], None if command.read_only else command.scratch)
    program = seccomp.build(seccomp.machine(), landlock.version() >= landlock.TRUNCATE_SINCE) if has_seccomp else b""

    def confine() -> None:
        libc.give_up_privileges(keep_reading=has_landlock and has_seccomp)
        if has_landlock:
            landlock.restrict(rules)
        if has_seccomp:
            seccomp.restrict(program)

    return confine
