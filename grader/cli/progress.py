"""A progress bar, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

_WIDTH = 20


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function that counts one step."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    steps = count()

    def line(done: int) -> str:
        return f"{label} [{'#' * (_WIDTH * done // max(total, 1)):{_WIDTH}}] {done}/{total}"

    def step() -> None:
        print(f"\r{line(next(steps))}", end="", file=sys.stderr, flush=True)

    step()
    try:
        yield step
    finally:
        print(f"\r{' ' * len(line(total))}\r", end="", file=sys.stderr, flush=True)
