"""The job object, as Windows reports it. `scripts/check_on_wine.py` runs this under Wine."""

import ctypes
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from grader.play.command import Command
from grader.spec.model import Limits

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="job objects are Windows' own")


@pytest.mark.parametrize("sandbox", [True, False])
def test_a_job_limits_its_process_and_ends_it(sandbox):
    from grader.play.windows import job_for

    command = Command([], Path(), Path(), limits=Limits(memory_mb=100), sandbox=sandbox)
    argv = [sys._base_executable, "-S", "-c", "import time; time.sleep(20); raise SystemExit(7)"]
    with subprocess.Popen(argv) as process, job_for(process.pid, command) as job:
        limits, inside = ctypes.create_string_buffer(144), ctypes.c_int()
        assert ctypes.windll.kernel32.QueryInformationJobObject(job, 9, limits, 144, None)
        assert ctypes.windll.kernel32.IsProcessInJob(ctypes.c_void_p(int(process._handle)), job, ctypes.byref(inside))
    assert inside.value
    assert process.returncode != 7
    if hasattr(ctypes.windll.ntdll, "wine_get_version"):
        return  # Wine takes the limits, but neither reports nor enforces them
    flags, processes, memory = (struct.unpack_from("I", limits, offset)[0] for offset in (16, 40, 112))
    assert (flags, processes, memory >> 20) == (0x2108 if sandbox else 0x2100, 1, 584)
