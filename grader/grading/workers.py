"""A process pool whose workers never outlive the grader, and whose loss costs one task at most."""

import math
import multiprocessing
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, TypeVar

from grader.grading.run_folder import SCRATCH_VARIABLE, run_folder
from grader.memory import collect_garbage_rarely

Key = TypeVar("Key")
Value = TypeVar("Value")

_MOST_ON_WINDOWS = 61


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup"), membership: Path = Path("/proc/self/cgroup")) -> int:
    """The cores that this process may use, within any container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    own = Path()
    with suppress(OSError):
        own = Path(membership.read_text(encoding="utf-8").partition("0::/")[2].partition("\n")[0])
    version_2 = [[cgroup / group / "cpu.max"] for group in (own, *own.parents)]
    version_1 = [cgroup / "cpu" / f"cpu.cfs_{name}_us" for name in ("quota", "period")]
    for files in (*version_2, version_1):
        with suppress(OSError, ValueError):  # no such file, or "max"
            quota, period = (int(word) for file in files for word in file.read_text(encoding="utf-8").split())
            cores = min(cores, math.ceil(quota / period)) if quota > 0 else cores
    return max(cores, 1)


class Workers:
    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._cleanup = ExitStack()
        self._scratch = self._cleanup.enter_context(run_folder())
        # A spawned worker would otherwise import from the working folder, which may hold students' files.
        os.environ["PYTHONSAFEPATH"] = "1"
        self._start()

    def run(
        self, tasks: Mapping[Key, Callable[[], Value]], if_lost: Callable[[Key], Value]
    ) -> Iterator[tuple[Key, Value]]:
        """Yield each task's value as it is ready. A task that kills its worker twice gets `if_lost`."""
        waiting = dict(tasks)
        while waiting:
            try:
                futures = {self._pool.submit(task): key for key, task in waiting.items()}
                for future in as_completed(futures):
                    key, value = futures.pop(future), future.result()
                    del waiting[key]
                    yield key, value
            except BrokenProcessPool:
                self._restart()
                # Any of the first few may have been running, so each gets its second try alone.
                for key in list(waiting)[: self._jobs]:
                    try:
                        value = self._pool.submit(waiting.pop(key)).result()
                    except BrokenProcessPool:
                        self._restart()
                        value = if_lost(key)
                    yield key, value

    def close(self) -> None:
        with self._cleanup:
            self._stop()

    def _start(self) -> None:
        listener, self._stopper = multiprocessing.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._jobs, initializer=_start_worker, initargs=(listener, self._scratch))

    def _stop(self) -> None:
        with suppress(OSError):
            self._stopper.send_bytes(b"stop")
        self._pool.shutdown(cancel_futures=True)

    def _restart(self) -> None:
        self._stop()
        self._start()


def _start_worker(stop: Any, scratch: str) -> None:
    collect_garbage_rarely()
    # These reach the whole process group, and it is the grader that ends its workers and clears up after them.
    for name in ("SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, args=(stop, scratch), daemon=True).start()
    os.environ[SCRATCH_VARIABLE] = scratch


def _end_with_parent(stop: Any, scratch: str) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([stop, parent.sentinel])
    import psutil

    children = psutil.Process().children(recursive=True)
    for child in children:
        with suppress(psutil.Error):
            child.kill()
    if not parent.is_alive():
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)
