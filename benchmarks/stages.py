"""Where one submission's time goes, in a process whose compiler is already warm."""

import resource
import statistics
import time
from pathlib import Path

import psutil

from grader.grading.exercise import load_exercise
from grader.grading.single import grade_submission
from grader.intake import read_one


def _clocks() -> tuple[float, ...]:
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    compiler = sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())
    return time.perf_counter(), time.process_time(), ended.ru_utime + ended.ru_stime, compiler


def profile(folder: Path, exercise: str, rounds: int) -> list[float]:
    """The median seconds: on the clock, then of CPU in the referee, the host and the compiler."""
    loaded, submission, spent = load_exercise(exercise), read_one(folder), []
    grade_submission(submission, loaded)
    for _ in range(rounds):
        before = _clocks()
        grade_submission(submission, loaded)
        spent.append([end - start for start, end in zip(before, _clocks(), strict=True)])
    return [statistics.median(column) for column in zip(*spent, strict=True)]
