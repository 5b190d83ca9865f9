"""The class under review: the machine's results, the decisions on them, and the way back.

The files are the truth. A session holds only what it can read from them again, so that a kill loses nothing.
"""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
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
from grader.report.alike import clusters_in
from grader.report.feedback import counted, standing
from grader.report.folder import RESULTS_FILE
from grader.result import Answer, Result
from grader.review.publisher import Publisher
from grader.review.snippets import Snippets
from grader.review.work import Work, key_of
from grader.spec.rulings import add_lines


@dataclass(frozen=True)
class Done:
    """Something that can be undone."""

    label: str
    undo: Callable[[], None]
    key: str = ""
    """Of the work that it was about, if it was about one."""
    number: int = field(default_factory=count(1).__next__)
    """By which a page names what it means to undo."""


@dataclass(frozen=True)
class Regrade:
    cause: str
    moved: list[tuple[str, str]] = field(default_factory=list)
    """The key of each work whose score moved, and how it stood before."""


class Session:
    """Hold `lock` around every use."""

    def __init__(self, run: ClassRun, jobs: int, on_graded: Callable[[], None] = lambda: None) -> None:
        self.lock = threading.RLock()
        self.run, self._jobs = run, jobs
        self.file = OverridesFile(_overrides_path(run.request), run.book.specs)
        self.publisher = Publisher()
        self.snippets = Snippets()
        self.works: dict[str, Work] = {}
        self.history: list[Done] = []
        self.last_regrade: Regrade | None = None
        self.problem = ""
        """What is wrong with the instructor's files. While there is something, the last good state is shown."""
        self.graded_so_far = 0
        self._rows: dict[str, object] = {}
        self._grade(run, on_graded)
        self.refresh()
        self.publisher.flush()

    @property
    def book(self) -> Gradebook:
        return self.run.book

    @property
    def out(self) -> Path:
        return self.run.request.out

    def refresh(self) -> None:
        """Take in whatever others have done to the files: a spreadsheet's save, or a run of `grade`."""
        try:
            if self._reports_are_anothers():
                self.regrade("`grade` was run meanwhile")
            self.problem = ""
            self._follow_the_file()
        except (UserError, NotGraded) as error:
            self.problem = str(error)

    def decide(self, change: Change, key: str = "") -> None:
        if change.removed or change.added:
            self._record(change)
            self.history.append(Done(change.label, partial(self._record, change.undone()), key))

    def answer(self, spec_file: Path, answers: Sequence[Answer]) -> None:
        """Several at once take one regrade."""
        label = answers[0].label if len(answers) == 1 else counted(len(answers), "question")
        before = spec_file.read_bytes() if spec_file.exists() else None
        add_lines(spec_file, [answer.line for answer in answers])
        put_back = partial(_put_back, spec_file, spec_file.read_bytes(), before)
        try:
            self.regrade(f"You answered: {label}")
        except BaseException:
            put_back()
            raise

        def undo() -> None:
            put_back()
            self.regrade(f"You took back: {label}")

        self.history.append(Done(f"Answer: {label}", undo))

    def undo(self) -> Done:
        """It leaves the history even if it can't be undone, so that it does not bar the way to the ones before."""
        done = self.history.pop()
        done.undo()
        return done

    def regrade(self, cause: str, run: ClassRun | None = None) -> None:
        """By default as the last `grade` command would now, with the spec and the download read again."""
        before = {key: standing(work.result) for key, work in self.works.items()}
        run = run or ClassRun(Request.of(self.out))
        if (path := _overrides_path(run.request)) != self.file.path:
            self.file, self.history = OverridesFile(path, run.book.specs), []
        self._grade(run)
        now = {key: standing(work.result) for key, work in self.works.items()}
        self.last_regrade = Regrade(cause, [(key, was) for key, was in before.items() if now.get(key, was) != was])

    def close(self) -> None:
        self.refresh()
        self.publisher.flush()

    def _record(self, change: Change) -> None:
        self.file.record(change, self._accept)
        self._follow_the_file()

    def _accept(self, overrides: Overrides) -> None:
        self._accepted = overrides, self.book.with_overrides(overrides)

    def _follow_the_file(self) -> None:
        overrides = self.file.read(self._accept)
        try:
            self.file.write()
        except UserError as error:  # on Windows, while a spreadsheet has it open
            self.problem = f"{error} Your decisions are kept beside it, count, and go into it once that is possible."
        if overrides is not self._accepted[0]:
            self._accept(overrides)
        if (book := self._accepted[1]).layout != self.book.layout:
            self.regrade("Another file or student was chosen", self.run)
        elif book is not self.book:
            self.run = self.run.with_book(book)
            self._finish()

    def _grade(self, run: ClassRun, on_graded: Callable[[], None] = lambda: None) -> None:
        def tally() -> None:
            self.graded_so_far += 1
            on_graded()

        self.graded_so_far = 0
        self.file.reopen(run.book.specs)
        overrides = self.file.read(run.book.with_overrides)
        run = run.with_book(run.book.with_overrides(overrides))
        with self.publisher.writing:
            self._machine = {key_of(result): result for result in run.grade(self._jobs, tally)}
            self.run, self._accepted, self._rows = run, (overrides, run.book), {}
            self._written = self._results_stamp()
            self.alike = clusters_in(self.out) or []
            self._finish()

    def _finish(self) -> None:
        """Only the works whose rows have changed are worked out again."""
        counts = Counter(result.student for result in self._machine.values())
        columns, works = self._accepted[0].columns, {}
        for key, machine in self._machine.items():
            decisions = self.book.decisions_on(machine)
            rows = (columns, [decision.row.raw for decision in decisions]) if decisions else ()
            if self._rows.get(key) == rows:
                works[key] = self.works[key]
                continue
            entries = tuple(entry for decision in decisions for entry in entries_of(decision))
            result, penalty_applies = self.book.finished(machine), self.book.late.rate is not None
            works[key] = Work(key, result, entries, counts[machine.student] > 1, penalty_applies)
            self._rows[key] = rows
        self.works = works
        self.snippets.count(works.values())
        self.publisher.soon(partial(self._report, self.run, [work.result for work in works.values()]))

    def _report(self, run: ClassRun, results: list[Result]) -> list[str]:
        if self._results_stamp() != self._written:
            return self.publisher.notes  # `grade` has been there, and the next refresh reports on its results
        try:
            return [line for paragraph in run.write(results) for line in paragraph]
        finally:
            self._written = self._results_stamp()

    def _reports_are_anothers(self) -> bool:
        if not self.publisher.writing.acquire(blocking=False):
            return False
        try:
            return self._results_stamp() != self._written
        finally:
            self.publisher.writing.release()

    def _results_stamp(self) -> int:
        path = self.out / RESULTS_FILE
        return path.stat().st_mtime_ns if path.exists() else 0


def _overrides_path(request: Request) -> Path:
    return (request.overrides or request.out / OVERRIDES_FILE).absolute()


def _put_back(spec_file: Path, written: bytes, before: bytes | None) -> None:
    if not spec_file.is_file() or spec_file.read_bytes() != written:
        raise UserError(f"{spec_file} has been edited since, so it is left as it is. Take the line out there.")
    if before is None:
        spec_file.unlink()
    else:
        write_whole(spec_file.resolve(), before)
