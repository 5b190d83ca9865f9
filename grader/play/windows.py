"""A job object for each process, which bounds its memory and its children, and ends it when the grader ends."""

import ctypes
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from grader.play.command import Command
from grader.play.meter import most_megabytes

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = ctypes.c_void_p
_EXTENDED_LIMITS = 9
_ACTIVE_PROCESS, _PROCESS_MEMORY, _KILL_ON_JOB_CLOSE = 0x8, 0x100, 0x2000
_SET_QUOTA_AND_TERMINATE = 0x0101
_UNTOUCHED_MB = 256
"""A job counts what a runtime has set aside, where the meter counts what it uses."""


@contextmanager
def job_for(pid: int, command: Command) -> Iterator[ctypes.c_void_p]:
    """If Windows refuses, the meter and the host's guards still apply, and the host ends when its pipes close."""
    job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
    try:
        limits = _limits(command)
        _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        if process := _kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid):
            _kernel.AssignProcessToJobObject(job, ctypes.c_void_p(process))
            _kernel.CloseHandle(ctypes.c_void_p(process))
        yield job
    finally:
        _kernel.CloseHandle(job)


def _limits(command: Command) -> bytes:
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION: the basic limits, six counters, and four sizes of memory."""
    flags = _KILL_ON_JOB_CLOSE | _PROCESS_MEMORY | (_ACTIVE_PROCESS if command.sandbox else 0)
    memory = min((most_megabytes(command.limits) + _UNTOUCHED_MB) * 2**20, sys.maxsize)
    return struct.pack("qqINNINII6Q4N", 0, 0, flags, 0, 0, 1, 0, 0, 0, *[0] * 6, memory, 0, 0, 0)
