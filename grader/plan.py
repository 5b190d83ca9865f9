"""Everything that decides one game, and so all that is needed to play it again."""

import json
from dataclasses import dataclass
from typing import Any

LOWEST_DRAW = 1e-6
HIGHEST_DRAW = 1 - 1e-6


@dataclass(frozen=True, eq=False)
class Invocation:
    """A call of one of the program's functions, such as `Invocation("is_leap", (1900,))`."""

    name: str
    """Spelt `like_this` or `likeThis`: either finds both."""
    args: tuple[Any, ...] = ()
    """What JSON can hold. A tuple among them becomes a list."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "args", tuple(json.loads(json.dumps(list(self.args)))))

    def __eq__(self, other: object) -> bool:
        """By their text, since 1, 1.0 and True are different arguments."""
        return isinstance(other, Invocation) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))


@dataclass(frozen=True)
class Plan:
    inputs: tuple[str, ...] = ()
    """The lines to type, one for each read."""
    draws: tuple[float, ...] = ()
    """The first random draws, each in [0, 1). `nextInt(9)` gives `floor(draw * 9)`."""
    seed: int = 0
    """With the run's `--seed`, picks the later draws and the time on the clock."""
    keep_seeds: bool = False
    """Leave a generator with a constant seed, such as `new Random(42)`, to its own numbers."""
    cut_after: int | None = None
    """End the game, as no fault, once it has printed this many bytes."""
    watch: int = 0
    """How many calls of the spec's watched functions to record."""
    end_input: bool = False
    """After the last line, give end-of-input instead of ending the game."""
    scored: bool = True
    """False for input that the assignment does not allow, where a crash or hang costs nothing."""
    args: tuple[str, ...] = ()
    """The command-line arguments."""
    files: tuple[tuple[str, str], ...] = ()
    """(name, text) to lay in the working folder, over any file of that name that the student handed in."""
    call: Invocation | None = None
    """Call this function, in place of running the program."""
    trace: bool = False
    """Record the source lines that run, in `Game.lines`."""
    crlf: bool = False
    """Enter sends CR LF, as on Windows. The grader tries that by itself on a program that could tell."""

    def then_typing(self, line: str) -> "Plan":
        """As `replace` would make it, which takes longer than the program takes to answer."""
        longer = object.__new__(Plan)
        vars(longer).update(vars(self), inputs=(*self.inputs, line))
        return longer
