"""The score that counts as a pass in CI."""

import re
from dataclasses import dataclass

from grader.errors import UserError
from grader.result import Result


@dataclass(frozen=True)
class PassMark:
    amount: float = 100
    is_percent: bool = True

    @classmethod
    def parse(cls, text: str) -> "PassMark":
        found = re.fullmatch(r"\s*([0-9]{1,6}(?:\.[0-9]{1,6})?)\s*(%?)\s*", text)
        if not found or (found[2] and float(found[1]) > 100):
            raise UserError(f"The pass mark {text!r} is neither points, such as 7.5, nor a share, such as 75%.")
        return cls(float(found[1]), bool(found[2]))

    def is_met(self, result: Result) -> bool:
        """A bonus counts towards a lower mark, but cannot make up full marks.

        Points that are given by hand, or by hidden checks that are not here, cannot be asked for.
        """
        most = result.machine_max
        needed = self.amount * most / 100 if self.is_percent else self.amount
        if most < needed <= result.max_score + result.unchecked_points:
            needed = most
        if result.score is None or result.score < needed - 1e-9:
            return False
        return abs(needed - most) > 1e-9 or result.has_full_marks
