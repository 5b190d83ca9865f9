"""Which files a program seems to be made of."""

from collections.abc import Callable, Iterable

# Every file may be a start, so without a bound the work grows with the cube of their number.
_MOST_FILES = 100


def reach_of(start: str, uses: Callable[[str], Iterable[str]]) -> tuple[str, ...]:
    """`start` and the files that it leads to, the nearest first."""
    reached, seen = [start], {start}
    for path in reached:
        for used in uses(path):
            if len(reached) == _MOST_FILES:
                return tuple(reached)
            if used not in seen:
                seen.add(used)
                reached.append(used)
    return tuple(reached)
