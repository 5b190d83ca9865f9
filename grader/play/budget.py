"""The limits in force, which shrink once a program has hung so that its other games stay quick."""

from grader.plan import Plan
from grader.spec.model import Limits

_SHRINKS_BY = {"loops": 100, "cpu": 16, "output": 256, "draws": 50}
_HEADROOM = 4
"""A shrunken limit stays this many times above anything that a finished game has used."""


class Budget:
    def __init__(self, limits: Limits, loop_speed: int) -> None:
        self._full = {
            "loops": limits.loops * loop_speed,
            "cpu": int(limits.cpu_seconds * 1000),
            "output": limits.output_kb * 1024,
            "draws": limits.draws,
        }
        self._most_used = dict.fromkeys(self._full, 0)
        self._hit: set[str] = set()

    def allowed(self, what: str, plan: Plan) -> int:
        """CPU time is in milliseconds, and output in bytes."""
        full = self._full[what]
        if what == "output" and plan.cut_after is not None:
            return max(full, plan.cut_after + 1)
        # A hang on input that the assignment does not allow must not tighten the scored games.
        if what not in self._hit and (plan.scored or what == "cpu"):
            return full
        return min(full, max(full // _SHRINKS_BY[what], _HEADROOM * self._most_used[what]))

    def record_use(self, **used: int) -> None:
        for what, amount in used.items():
            self._most_used[what] = max(self._most_used[what], amount)

    def record_hit(self, what: str, plan: Plan) -> None:
        if plan.scored:
            self._hit.add(what)
