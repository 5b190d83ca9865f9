"""Rewrites the reports after a decision, in the background, so that saving never waits for them."""

import threading
from collections.abc import Callable

from grader.errors import UserError

_QUIET_SECONDS = 1.5

Report = Callable[[], list[str]]
"""Writes every file, and returns what to tell the instructor."""


class Publisher:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self.problem = ""
        self.writing = threading.RLock()
        """Held while the folder is written to."""
        self._guard = threading.Lock()
        self._waiting: Report | None = None
        self._timer: threading.Timer | None = None

    @property
    def is_behind(self) -> bool:
        return self._waiting is not None

    def soon(self, report: Report) -> None:
        """Only the last of a quick run of decisions is reported."""
        with self._guard:
            self._waiting = report
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(_QUIET_SECONDS, self.flush)
            self._timer.daemon = True
            self._timer.start()

    def flush(self) -> None:
        """A report that fails stays waiting, to be tried again."""
        with self.writing:
            if not (report := self._waiting):
                return
            try:
                self.notes, self.problem = report(), ""
            except (UserError, OSError) as error:
                self.problem = f"Your decisions are saved, but the reports are behind. {error}"
                return
            with self._guard:
                if self._waiting is report:
                    self._waiting = None
