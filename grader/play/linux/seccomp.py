"""A seccomp filter that lets through only the system calls which a console program needs. See seccomp(2)."""

import errno
import os
import struct
import sys
from collections.abc import Sequence
from functools import cache

from grader.play.linux import syscalls
from grader.play.linux.libc import address_of, call

assert sys.platform == "linux"

_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
_SECCOMP = {"x86_64": 317, "aarch64": 277}
_SET_MODE_FILTER, _SPEC_ALLOW = 1, 4
_LOAD, _AND, _JUMP_IF_EQUAL, _JUMP_IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16
_ALLOW, _FAIL = 0x7FFF0000, 0x00050000
_FIRST_RECENT_CALL = 424
_OWN_PID = 0x7EEDFACE
"""Stands for the process's id, which is known only after the fork."""

_AF_UNIX = 1
_CLONE_THREAD = 0x10000
_PR_SET_NAME, _PR_GET_NAME = 15, 16
# Duplicating, flags and locks; not F_SETOWN or leases, which send signals.
_FCNTLS = (0, 1, 2, 3, 4, 5, 6, 7, 1030)
# TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX and FIOCLEX; not TIOCSTI, which types into a terminal.
_IOCTLS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)


@cache
def machine() -> str:
    """Nothing, if the filter cannot be used here."""
    name = os.uname().machine
    if name not in syscalls.MACHINES or sys.maxsize < 2**32:
        return ""
    try:
        call("syscall", _SECCOMP[name], _SET_MODE_FILTER, _SPEC_ALLOW, 0)
    except OSError as error:
        if error.errno == errno.EFAULT:  # it got as far as looking for the filter
            return name
    return ""


def restrict(program: bytes) -> None:
    """Binds the calling process, and whatever it goes on to execute."""
    program = program.replace(struct.pack("=I", _OWN_PID), struct.pack("=I", os.getpid()))
    header = struct.pack("HP", len(program) // 8, address_of(program))
    call("syscall", _SECCOMP[machine()], _SET_MODE_FILTER, _SPEC_ALLOW, header)


@cache
def build(name: str, may_truncate: bool) -> bytes:
    """`may_truncate` is for a kernel whose Landlock decides that by path."""

    def among(table: str) -> list[int]:
        return list(syscalls.numbers(table, name).values())

    number = syscalls.numbers(syscalls.BY_ARGUMENT, name)
    # O_TRUNC empties a file even when it is not opened for writing, which an early Landlock overlooks.
    open_modes = (0, 1, 2, os.O_TRUNC | os.O_WRONLY, os.O_TRUNC | os.O_RDWR)
    allowed = among(syscalls.HARMLESS) + among(syscalls.BY_PATH) + [number["truncate"]] * may_truncate
    steps = [
        _step(_LOAD, _ARCHITECTURE),
        _step(_JUMP_IF_EQUAL, _ARCHITECTURES[name], if_true=1),
        _step(_RETURN, _FAIL | errno.ENOSYS),
        _step(_LOAD, _NUMBER),
        *_answer(allowed, _ALLOW),
        *_by_argument(number["openat"], 2, open_modes, mask=os.O_TRUNC | 3),
        *(_by_argument(number["open"], 1, open_modes, mask=os.O_TRUNC | 3) if "open" in number else ()),
        *_by_argument(number["clone"], 0, [_CLONE_THREAD], mask=_CLONE_THREAD),
        # Java 17 makes such a pair before it reads a file. With no `connect` or `sendto`, it leads nowhere.
        *_by_argument(number["socketpair"], 0, [_AF_UNIX]),
        *_by_argument(number["kill"], 0, [_OWN_PID]),
        *_by_argument(number["tgkill"], 0, [_OWN_PID]),
        *_by_argument(number["prlimit64"], 0, [0]),
        *_by_argument(number["prctl"], 0, [_PR_SET_NAME, _PR_GET_NAME]),
        *_by_argument(number["fcntl"], 1, _FCNTLS),
        *_by_argument(number["ioctl"], 1, _IOCTLS, otherwise=errno.ENOTTY),
        # These succeed and do nothing: a filter cannot see paths, and copying a file within the folder uses them.
        *_answer(among(syscalls.MODES_AND_TIMES), _FAIL | 0),
        *_answer(among(syscalls.OPTIONAL), _FAIL | errno.ENOTSUP),
        # Told that a recent call does not exist, libc falls back on an older one. This covers x32's calls too.
        _step(_JUMP_IF_AT_LEAST, _FIRST_RECENT_CALL, if_false=1),
        _step(_RETURN, _FAIL | errno.ENOSYS),
        _step(_RETURN, _FAIL | errno.EPERM),
    ]
    return b"".join(steps)


def _step(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    """A jump skips so many steps."""
    return struct.pack("=HBBI", code, if_true, if_false, value)


def _answer(values: Sequence[int], answer: int) -> list[bytes]:
    """Gives the answer if the loaded word is one of the values, and otherwise goes on."""
    runs: list[list[int]] = []
    for value in sorted(values):
        if runs and runs[-1][1] == value:
            runs[-1][1] += 1
        else:
            runs.append([value, value + 1])
    steps = []
    for first, beyond in runs:
        steps += [_step(_JUMP_IF_AT_LEAST, beyond, if_true=2), _step(_JUMP_IF_AT_LEAST, first, if_false=1)]
        steps.append(_step(_RETURN, answer))
    return steps


def _by_argument(
    number: int, index: int, allowed: Sequence[int], mask: int = 0xFFFFFFFF, otherwise: int = errno.EPERM
) -> list[bytes]:
    """The kernel reads only the low half of each of these arguments."""
    steps = [
        _step(_LOAD, _ARGUMENTS + 8 * index),
        _step(_AND, mask),
        *(_step(_JUMP_IF_EQUAL, value, if_true=len(allowed) - place) for place, value in enumerate(allowed)),
        _step(_RETURN, _FAIL | otherwise),
        _step(_RETURN, _ALLOW),
    ]
    return [_step(_JUMP_IF_EQUAL, number, if_false=len(steps)), *steps]
