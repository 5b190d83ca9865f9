"""The class under review: the machine's results, the decisions on them, and the way back.

The files are the truth. A session holds only what it can read from them again, so that a kill loses nothing.
"""

import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from grader.errors import NotGraded, UserError
from grader.files import write_whole
from grader.gradebook.book import Gradebook
from grader.gradebook.out_folder import OVERRIDES_FILE
from grader.gradebook.overrides import Overrides
from grader.gradebook.overrides_file import OverridesFile
from grader.gradebook.sheet import Change, entries_of
from grader.grading.class_run import ClassRun
from grader.grading.request import Request
from grader.report.feedback import standing
from grader.result import Answer, Result
from grader.review.publisher import Publisher
from grader.review.snippets import Snippets
from grader.review.work import Work, key_of
from grader.spec.rulings import add_line


@dataclass(frozen=True)
class Done:
    """Something that can be undone."""

    label: str
    undo: Callable[[], None]
    key: str = ""
    """Of the work that it was about, if it was about one."""


@dataclass(frozen=True)
class Regrade:
    cause: str
    moved: list[tuple[str, str]] = field(default_factory=list)
    """The key of each work whose score moved, and how it stood before."""


class Session:
    """Hold `lock` around every use."""

    def __init__(self, request: Request, jobs: int, on_graded: Callable[[], None] = lambda: None) -> None:
        self.lock = threading.RLock()
        self.request, self._jobs = request, jobs
        self.publisher = Publisher()
        self.snippets = Snippets()
        self.works: dict[str, Work] = {}
        self.history: list[Done] = []
        self.last_regrade: Regrade | None = None
        self.problem = ""
        """What is wrong with the instructor's files. While there is something, the last good state is shown."""
        self.graded_so_far = 0
        self._rows: dict[str, object] = {}
        self._overrides: Overrides | None = None
        self._grade(on_graded)
        self.file = OverridesFile(request.overrides or request.out / OVERRIDES_FILE, self.book.specs)
        self.refresh()
        self.publisher.flush()

    @property
    def book(self) -> Gradebook:
        return self.run.book

    def refresh(self) -> None:
        """Take in whatever others have done to the files: a spreadsheet's save, or a run of `grade`."""
        try:
            if self._reports_are_anothers():
                self._adopt_the_latest_run()
            self.file.read(self.book.use)
            self.problem = ""
            self._follow_the_file()
        except (UserError, NotGraded) as error:
            self.problem = str(error)

    def decide(self, change: Change, key: str = "") -> None:
        if change.removed or change.added:
            self._record(change)
            self.history.append(Done(change.label, partial(self._record, change.undone()), key))

    def answer(self, spec_file: Path, answer: Answer) -> None:
        before = spec_file.read_bytes() if spec_file.exists() else None
        add_line(spec_file, answer.line)
        put_back = partial(_put_back, spec_file, spec_file.read_bytes(), before)
        try:
            self.regrade(f"You answered: {answer.label}")
        except BaseException:
            put_back()
            raise

        def undo() -> None:
            put_back()
            self.regrade(f"You took back: {answer.label}")

        self.history.append(Done(f"Answer: {answer.label}", undo))

    def undo(self) -> Done:
        """It leaves the history even if it can't be undone, so that it does not bar the way to the ones before."""
        done = self.history.pop()
        done.undo()
        return done

    def regrade(self, cause: str) -> None:
        before = {key: standing(work.result) for key, work in self.works.items()}
        self._grade()
        self.file.reopen(self.book.specs)
        self._finish(self.file.read(self.book.use))
        moved = [
            (key, before[key])
            for key, work in self.works.items()
            if before.get(key) not in (None, standing(work.result))
        ]
        self.last_regrade = Regrade(cause, moved)

    def close(self) -> None:
        self.refresh()
        self.publisher.flush()

    def _record(self, change: Change) -> None:
        self.file.record(change, self.book.use)
        self._follow_the_file()

    def _follow_the_file(self) -> None:
        try:
            self.file.write()
        except UserError as error:  # on Windows, while a spreadsheet has it open
            self.problem = f"{error} Your decisions are kept beside it, count, and go into it once that is possible."
        overrides = self.file.read(self.book.use)
        if self.book.needs_regrading(overrides):
            self.regrade("Another file or student was chosen")
        elif overrides is not self._overrides:
            self._finish(overrides)

    def _grade(self, on_graded: Callable[[], None] = lambda: None) -> None:
        def count() -> None:
            self.graded_so_far += 1
            on_graded()

        self.graded_so_far = 0
        with self.publisher.writing:
            run = ClassRun(self.request)
            machine = run.grade(self._jobs, count)
            self.run, self._machine = run, {key_of(result): result for result in machine}
            self._written = self._results_stamp()
        self._rows, self._overrides = {}, None

    def _finish(self, overrides: Overrides) -> None:
        """Only the works whose rows have changed are worked out again."""
        counts = Counter(result.student for result in self._machine.values())
        works = {}
        for key, machine in self._machine.items():
            decisions = self.book.decisions_on(machine)
            rows = (overrides.columns, [decision.row.raw for decision in decisions])
            if self._rows.get(key) == rows:
                works[key] = self.works[key]
                continue
            entries = tuple(entry for decision in decisions for entry in entries_of(decision))
            result, penalty_applies = self.book.finished(machine), self.book.late.rate is not None
            works[key] = Work(key, machine, result, entries, counts[machine.student] > 1, penalty_applies)
            self._rows[key] = rows
        self.works, self._overrides = works, overrides
        self.snippets.count(works.values())
        self.publisher.soon(partial(self._report, self.run, [work.result for work in works.values()]))

    def _report(self, run: ClassRun, results: list[Result]) -> list[str]:
        if run is not self.run or self._results_stamp() != self._written:
            return self.publisher.notes  # newer results are there, and the next refresh reports on those
        try:
            return run.write(results)
        finally:
            self._written = self._results_stamp()

    def _reports_are_anothers(self) -> bool:
        if not self.publisher.writing.acquire(blocking=False):
            return False
        try:
            return self._results_stamp() != self._written
        finally:
            self.publisher.writing.release()

    def _adopt_the_latest_run(self) -> None:
        self.request = Request.of(self.request.out)
        path = self.request.overrides or self.request.out / OVERRIDES_FILE
        if path != self.file.path:
            self.file, self.history = OverridesFile(path, self.book.specs), []
        self.regrade("`grade` was run meanwhile")

    def _results_stamp(self) -> int:
        path = self.request.out / "results.json"
        return path.stat().st_mtime_ns if path.exists() else 0


def _put_back(spec_file: Path, written: bytes, before: bytes | None) -> None:
    if not spec_file.is_file() or spec_file.read_bytes() != written:
        raise UserError(f"{spec_file} has been edited since, so it is left as it is. Take the line out there.")
    if before is None:
        spec_file.unlink()
    else:
        write_whole(spec_file.resolve(), before)
