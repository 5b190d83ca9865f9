"""Everything that decides one game, and so all that is needed to play it again."""

from dataclasses import dataclass

LOWEST_DRAW = 1e-6
HIGHEST_DRAW = 1 - 1e-6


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
