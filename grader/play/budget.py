"""The limits in force, which shrink once a program has hung so that its other games stay quick."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from grader.plan import Plan
from grader.play.game import Game
from grader.result import Location
from grader.spec.model import Limits

_SHRINKS_BY = {"loops": 100, "cpu": 16, "output": 256, "draws": 50}
_HITS_BEFORE_TIGHTEST = 12
_TIGHTEST_BY = {"loops": 1000, "cpu": 16, "output": 1024, "draws": 1000}
_SLOW_LOOP_SIGNS = ("cpu", "memory", "file")
_SLOW_LOOPS_SHRINK_BY = 8
_FEWEST_LOOPS = 250
_SECOND_CHANCES = 2
_HEADROOM = 4
"""A shrunken limit stays this many times above anything that a finished game has used."""


def lean(limits: Limits) -> Limits:
    """For a program that has filled its memory once, and would be slow to fill it in every game."""
    return replace(limits, memory_mb=min(limits.memory_mb, max(limits.memory_mb // 8, 32)))


class Budget:
    def __init__(self, limits: Limits, loop_speed: int) -> None:
        self._full = {
            "loops": limits.loops * loop_speed,
            "cpu": int(limits.cpu_seconds * 1000),
            "output": limits.output_kb * 1024,
            "draws": limits.draws,
        }
        self._most_used = dict.fromkeys(self._full, 0)
        self._hits: Counter[tuple[str, bool]] = Counter()
        self._hung_at: set[Location | None] = set()
        self._second_chances = _SECOND_CHANCES
        self._restored_for: Plan | None = None

    def allowed(self, what: str, plan: Plan) -> int:
        """CPU time is in milliseconds, and output in bytes."""
        full = self._full[what]
        if what == "output" and plan.cut_after is not None:
            return max(full, plan.cut_after + 1)
        if plan.scored and not self._hits:
            return full
        hits = self._hits_of(what, plan)
        # Each game that passes one of these was most likely in a loop with a slow body, which needs fewer turns.
        slow = sum(self._hits_of(sign, plan) for sign in _SLOW_LOOP_SIGNS) if what == "loops" else 0
        if (plan.scored and not hits + slow) or (plan is self._restored_for and what != "cpu"):
            return full
        if what == "cpu" and not hits:
            return self._at_least_used(what, full // 2)
        shrunken = full // (_TIGHTEST_BY if slow or hits >= _HITS_BEFORE_TIGHTEST else _SHRINKS_BY)[what]
        if slow:
            shrunken = max(shrunken // _SLOW_LOOPS_SHRINK_BY ** (slow - 1), _FEWEST_LOOPS)
        return self._at_least_used(what, shrunken)

    def all_allowed(self, plan: Plan) -> Iterable[int]:
        """Loops, CPU time, output and draws."""
        if plan.scored and not self._hits and plan.cut_after is None:
            return self._full.values()
        return [self.allowed(what, plan) for what in self._full]

    def gives_second_chance(self, game: Game) -> bool:
        """A game that passed a shrunken limit in a new place may be honest, so its plan gets the full ones again."""
        if game.limit not in ("loops", "output", "draws") or not game.plan.scored:
            return False
        is_new = game.stopped_at not in self._hung_at
        self._hung_at.add(game.stopped_at)
        if not (is_new and self._second_chances and self.allowed(game.limit, game.plan) < self._full[game.limit]):
            return False
        self._second_chances -= 1
        self._restored_for = game.plan
        return True

    def record_use(self, **used: int) -> None:
        for what, amount in used.items():
            if amount > self._most_used[what]:
                self._most_used[what] = amount

    def record_hit(self, what: str, plan: Plan) -> None:
        self._hits[what, plan.scored] += 1

    def _at_least_used(self, what: str, shrunken: int) -> int:
        return min(self._full[what], max(shrunken, _HEADROOM * self._most_used[what]))

    def _hits_of(self, what: str, plan: Plan) -> int:
        """A hang on input that the assignment does not allow must not tighten the scored games."""
        return self._hits[what, True] + (0 if plan.scored else self._hits[what, False])
