"""Runs a command, and reports its time and its whole process tree's memory."""

import os
import statistics
import subprocess
import sysconfig
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    """In seconds. Other work on the machine stretches the clock's, and hardly changes the CPU's."""

    clock: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.clock:.2f} s, {self.cpu:.2f} s of CPU"

    def times(self, other: "Cost") -> str:
        return f"{self.clock / other.clock:.1f}x on the clock, {self.cpu / other.cpu:.1f}x in CPU"


def for_a_class(costs: Collection[Cost], size: int) -> Cost:
    return Cost(*(statistics.mean(column) * size for column in zip(*costs, strict=True)))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def installed(command: str) -> str:
    return str(Path(sysconfig.get_path("scripts"), command))


def grade(submissions: Path, out: Path, *options: object) -> tuple[Cost, float]:
    """Also the most megabytes that were resident in all of its processes together."""
    started, cpu_before, peak = time.perf_counter(), _cpu_of_ended_children(), 0
    compilers: dict[int, float] = {}  # nobody waits for them, so their time is in no parent's account
    command = [installed("grade"), str(submissions), "--out", str(out), *map(str, options)]
    grader = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while (status := grader.poll()) is None:
        resident = 0
        root = psutil.Process(grader.pid)
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                resident += process.memory_info().rss
                if "playgrade.host.Compiler" in process.cmdline():
                    compilers[process.pid] = sum(process.cpu_times()[:2])
        peak = max(peak, resident)
        with suppress(subprocess.TimeoutExpired):
            grader.wait(timeout=0.5)
    if status:
        raise SystemExit(f"grade {submissions} ended with status {status}")
    cpu = _cpu_of_ended_children() - cpu_before + sum(compilers.values())
    return Cost(time.perf_counter() - started, cpu), peak / 2**20


def _cpu_of_ended_children() -> float:
    return sum(os.times()[2:4])


def run(command: Sequence[object], cwd: Path | None = None, env: dict[str, str] | None = None) -> tuple[int, Cost]:
    """Its exit status and cost, even while other threads run commands too."""
    started = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([str(word) for word in command], cwd=cwd, env=env, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime)


def cost_of(command: Sequence[object]) -> Cost:
    status, cost = run(command)
    if status:
        raise SystemExit(f"{' '.join(map(str, command))} ended with status {status}")
    return cost


def medians(commands: Sequence[Sequence[object]], rounds: int) -> list[float]:
    """On the clock. The commands take turns, so that a change in the machine's speed falls on all alike."""
    times = [[cost_of(command).clock for command in commands] for _ in range(rounds)]
    return [statistics.median(taken) for taken in zip(*times, strict=True)]
