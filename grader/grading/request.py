"""A call of `grade`, kept in its output folder so that the same run can be made again."""

import json
import os
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from grader.errors import UserError
from grader.gradebook.ownership import is_claimed
from grader.grading.options import Options
from grader.spec.load import builtin_names
from grader.written import write_own

REQUEST_FILE = ".playgrade-request"
_PATHS = ("submissions", "out", "solution", "roster", "overrides")


@dataclass(frozen=True)
class Request:
    submissions: Path
    out: Path
    exercise: str | None = None
    solution: Path | None = None
    options: Options = field(default_factory=Options)
    roster: Path | None = None
    column: str | None = None
    out_of: float | None = None
    overrides: Path | None = None
    due: str = ""
    late: str = ""

    @classmethod
    def of(cls, out: Path) -> "Request":
        """The last that finished there. It names code to run, so another person's folder will not do."""
        problem = UserError(f"You have not graded a class into {out}. Run `grade` with `--out {out}` first.")
        if not is_claimed(out):
            raise problem
        try:
            stored = json.loads((out / REQUEST_FILE).read_bytes())
            paths = {name: Path(stored[name]) for name in _PATHS if stored[name]}
            return cls(**{**stored, **paths, "out": out, "options": Options(**stored["options"])})
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise problem from error

    def save(self) -> None:
        is_path = self.exercise and self.exercise not in builtin_names()
        portable = replace(self, exercise=os.path.abspath(self.exercise or "")) if is_path else self
        write_own(self.out / REQUEST_FILE, json.dumps(asdict(portable), default=os.path.abspath))
