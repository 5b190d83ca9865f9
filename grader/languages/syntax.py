"""What a language tells from the syntax tree of a program that compiles."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, Protocol

from grader.result import Location

UNKNOWN = "?"
"""Stands for an object whose type the source does not show, as in `?.split()`."""
_LONGEST_NAME = 6


class Use(NamedTuple):
    what: str
    """A construct of `grader.spec.source_rules`, or a name with `()` after it, such as `Math.abs()`."""
    location: Location
    sure: bool = True
    """False where one could argue. It then satisfies `uses` and does not break `avoids`: doubt goes to the student."""


class Syntax(Protocol):
    """A language's folder has a `syntax` module with these."""

    def uses(self, sources: Mapping[str, str]) -> Iterable[Use]: ...

    def statements(self, source: str) -> Iterable[tuple[int, int, str]]:
        """Where each simple statement starts and ends, and what may stand there to do nothing."""


class Call(NamedTuple):
    caller: Hashable
    callee: Hashable
    location: Location
    sure: bool = True


def recursion(calls: Sequence[Call]) -> Iterator[Use]:
    """A call by which a function comes back to itself, if there is one."""
    for sure in (True, False):
        places = {(call.caller, call.callee): call.location for call in reversed(calls) if call.sure >= sure}
        graph: TopologicalSorter[Hashable] = TopologicalSorter()
        for caller, callee in reversed(places):
            graph.add(callee, caller)
        try:
            graph.prepare()
        except CycleError as cycle:
            yield Use("recursion", places[cycle.args[1][-2], cycle.args[1][-1]], sure)
            return


def spellings(parts: Sequence[str], location: Location, sure: bool = True) -> Iterator[Use]:
    """A rule may give any stretch of a full name: `java.util`, `Arrays`, `Arrays.sort` or `sort`."""
    parts = parts[-_LONGEST_NAME:]
    for start in range(len(parts)):
        for end in range(start, len(parts)):
            yield Use(".".join(parts[start : end + 1]) + "()", location, sure)
