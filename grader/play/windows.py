"""Ties a process's life to the grader's, through a job object that Windows closes when the grader ends."""

import ctypes
import struct
import sys
from functools import cache

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = ctypes.c_void_p
_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000
_SET_QUOTA_AND_TERMINATE = 0x0101


def end_with_grader(pid: int) -> None:
    """If Windows refuses, the process still ends when it next finds its pipes closed."""
    if process := _kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid):
        _kernel.AssignProcessToJobObject(_job(), ctypes.c_void_p(process))
        _kernel.CloseHandle(ctypes.c_void_p(process))


@cache
def _job() -> ctypes.c_void_p:
    job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
    # JOBOBJECT_EXTENDED_LIMIT_INFORMATION: two times, the flags, and fields that stay zero.
    limits = struct.pack("qqI", 0, 0, _KILL_ON_JOB_CLOSE).ljust(144 if sys.maxsize > 2**32 else 112, b"\0")
    _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
    return job
