"""Points, or a share of the maximum, as an instructor writes them."""

import re
import unicodedata
from dataclasses import dataclass

from grader.gradebook.table import number
from grader.report.feedback import points

_AMOUNT = re.compile(r"'?\s*(?P<sign>[-+−–]?)\s*(?P<size>[\d.,]+)\s*(?:(?P<share>%)|points?|pts?)?", re.IGNORECASE)


@dataclass(frozen=True)
class Amount:
    value: float
    is_share: bool = False

    @classmethod
    def parse(cls, text: str) -> "Amount | None":
        found = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).strip())
        if not found or (size := number(found["size"])) is None:
            return None
        return cls(size if found["sign"] in ("", "+") else -size, bool(found["share"]))

    def of(self, most: float) -> float:
        return self.value * most / 100 if self.is_share else self.value

    def __str__(self) -> str:
        return points(self.value) + "%" * self.is_share
