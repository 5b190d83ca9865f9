"""Mouse Island: a random walk that ends on a bridge, in the water, or after N steps."""

from grader.exercises.mouse_island.judging import arrange, referee
from grader.exercises.mouse_island.transcripts import retell

__all__ = ["arrange", "referee", "retell"]
