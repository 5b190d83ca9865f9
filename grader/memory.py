"""Tunes the garbage collector for a process that only grades."""

import gc


def collect_garbage_rarely() -> None:
    """Games are many small objects with few cycles, and the default would scan them hundreds of times."""
    gc.freeze()
    gc.set_threshold(100_000, 5, 5)
