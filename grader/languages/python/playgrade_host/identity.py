"""Hashes the student's objects by when they were first hashed, so that a set of them has one order in every run."""

from __future__ import annotations

from .game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_NUMBERED = 100_000


def steady_hash(cls: Any) -> Any:
    """The outermost decorator of each class, so that it sees what `dataclass` and the like have made of it."""
    if not isinstance(cls, type) or cls.__hash__ is not object.__hash__ or "__eq__" in vars(cls):  # type: ignore[comparison-overlap]
        return cls
    numbered = Game.current.numbered

    def __hash__(self: Any) -> int:
        if type(self) is not cls:  # as a mixin, it must not hide the hash of a later base such as tuple
            for base in type(self).__mro__[:-1]:
                own = vars(base).get("__hash__", __hash__)
                if getattr(own, "__code__", None) is not __hash__.__code__:
                    return int(own(self))
        if (entry := numbered.get(id(self))) is None:
            if len(numbered) >= _MOST_NUMBERED:
                return object.__hash__(self)
            entry = numbered[id(self)] = (len(numbered), self)  # kept, so that its id is not used again
        return entry[0]

    try:  # noqa: SIM105
        type.__setattr__(cls, "__hash__", __hash__)
    except TypeError:
        pass  # a decorator gave back a built-in type
    return cls
