"""Runs a command, and reports its time and its whole process tree's memory."""

import statistics
import subprocess
import sysconfig
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def installed(command: str) -> str:
    return str(Path(sysconfig.get_path("scripts"), command))


def grade(submissions: Path, out: Path, *options: object) -> tuple[float, float]:
    """Seconds, and the most megabytes that were resident in all of its processes together."""
    started, peak = time.perf_counter(), 0
    command = [installed("grade"), str(submissions), "--out", str(out), *map(str, options)]
    grader = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while (status := grader.poll()) is None:
        with suppress(psutil.Error):
            root = psutil.Process(grader.pid)
            peak = max(peak, sum(each.memory_info().rss for each in (root, *root.children(recursive=True))))
        with suppress(subprocess.TimeoutExpired):
            grader.wait(timeout=0.5)
    if status:
        raise SystemExit(f"grade {submissions} ended with status {status}")
    return time.perf_counter() - started, peak / 2**20


def seconds_for(command: Sequence[object]) -> float:
    started = time.perf_counter()
    subprocess.run([str(word) for word in command], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def medians(commands: Sequence[Sequence[object]], rounds: int) -> list[float]:
    """The commands take turns, so that a change in the machine's speed falls on all alike."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, taken in zip(commands, times, strict=True):
            taken.append(seconds_for(command))
    return [statistics.median(taken) for taken in times]
