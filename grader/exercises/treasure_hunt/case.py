"""One walk, with what the model makes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from grader.api import Cell, Fault
from grader.exercises.treasure_hunt import pictures
from grader.exercises.treasure_hunt.rules import LOSE, ORIGIN, WIN, Rules, reach, shown
from grader.exercises.treasure_hunt.table import Walk


@dataclass(frozen=True, eq=False)
class Case:
    rules: Rules
    walk: Walk
    path: Sequence[Cell]
    """Where the program's own moves took the player."""
    chests: Sequence[Cell]
    """Where the chest may be. Usually that is one cell."""

    @cached_property
    def chest(self) -> Cell | None:
        return self.chests[0] if len(self.chests) == 1 else None

    @cached_property
    def due(self) -> tuple[int, str] | None:
        """The step at which the game has to end, and how. With the chest on the start, playing on is right too."""
        for step, cell in enumerate(self.path):
            if reach(cell) > self.rules.edge:
                return step, LOSE
            if cell == self.chest and (step or self.walk.stop == 0):
                return step, WIN
        return None

    def fault(
        self, check: str, finding: str, step: int, values: Mapping[str, Any], until: int = 0, **details: Any
    ) -> Fault:
        """It shows after the move `step`, and the game is needed as proof `until` a later one."""
        last = until or step
        walk, position = self.rules.spelled(self.walk.moves[:last]), shown(self.path[step])
        walked = f"You walked {walk}, to {position}" if last else "You had not moved from (0, 0) yet"
        return Fault(
            finding,
            (check,),
            self.walk.game,
            values={"walk": walk, "position": position, "walked": walked, "moves": step, **values},
            upto=self.walk.upto(last),
            picture=lambda: pictures.cave(self.rules, self.chest, self.path[: last + 1], step),
            rank=(self.chest == ORIGIN, self.chest is None, step == 0, last),
            **details,
        )

    def breakage(self, check: str) -> Fault:
        return Fault("crash", (check,), self.walk.game, rank=(self.chest == ORIGIN, self.chest is None))
