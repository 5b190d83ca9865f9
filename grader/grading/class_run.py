"""One run of `grade`: the checks that come before any grading, the grading, and the reports."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from itertools import count
from pathlib import Path

from grader.errors import UserError
from grader.files import sweep_drafts
from grader.gradebook import out_folder, ownership
from grader.gradebook.book import Gradebook
from grader.gradebook.changes import LastRun
from grader.gradebook.late import LatePolicy
from grader.gradebook.out_folder import FEEDBACK_FILE, IMPORT_STEM, OVERRIDES_FILE
from grader.grading.assignment import Assignment, holds_a_class
from grader.grading.choice import Choice
from grader.grading.recognise import recognise
from grader.grading.request import Request
from grader.grading.store import Store
from grader.grading.whole_class import grade_class, write_pages
from grader.intake import Download, read_class
from grader.report.alike import SIMILAR_FILES
from grader.report.folder import CLASS_FILES, adopt_reports, page_name_of, write_class_files
from grader.result import Result
from grader.written import KEPT_PREFIX, refuse_if_in_the_way

_ELSEWHERE = "choose another --out."


class AnotherAssignment(UserError):
    """The output folder holds what may be another assignment's grades."""

    def __init__(self, message: str, free_folder: Path) -> None:
        super().__init__(message)
        self.free_folder = free_folder


class ClassRun:
    """Making one raises UserError for whatever is wrong in the call, the instructor's files or the output folder."""

    def __init__(self, request: Request, regrade: bool = False) -> None:
        """`regrade` is the instructor's word that the output folder is this assignment's."""
        self.request, out = request, request.out
        late = LatePolicy.of(request.due, request.late)
        out_folder.check_apart(out, request.submissions, request.roster, request.overrides)
        download = _read_around_the_reports(request)
        self._exposed = out_folder.may_be_a_students(out, request.submissions, download)
        self._foreign = self._foreign_decisions(download)
        self._assignment = Assignment.asked_for(request, download)
        if not regrade and holds_a_class(out):
            self._refuse_another_assignment(download)
        adopt_reports(out, also=[out / FEEDBACK_FILE, *out.glob(f"{IMPORT_STEM}.*")])
        refuse_if_in_the_way(out, _names_for_the_class(request, download), _ELSEWHERE)

        if request.solution:
            self._claim()  # before its rulings are written there
        self.choice = Choice.of(request.exercise, request.solution, request.options, out)
        standing = out / OVERRIDES_FILE
        overrides = request.overrides or (standing if standing.is_file() and standing not in self._foreign else None)
        specs = [self.choice.named.spec] if self.choice.named else self.choice.builtins
        self.book = Gradebook(
            download,
            specs,
            roster=request.roster,
            overrides=overrides,
            column=request.column,
            out_of=request.out_of,
            late=late,
            recognise=partial(recognise, specs=specs),
        )
        pages = (page_name_of(handin.student, spec.name) for handin in self.book.handins for spec in specs)
        refuse_if_in_the_way(out, pages, _ELSEWHERE)
        self._claim()
        self._store = Store.beside(out, ownership.secret_of(out) if self._exposed else "")
        self.remarks = [*self.book.introduction(), *self._unused_overrides(overrides)]
        """To be said before the grading starts."""

    def with_book(self, book: Gradebook) -> "ClassRun":
        """The same run under other decisions."""
        run = copy(self)
        run.book = book
        return run

    def grade(self, jobs: int, on_graded: Callable[[], None] = lambda: None) -> list[Result]:
        """The machine's results, which `book.finished` completes."""
        return grade_class(self.book.handins, self.choice, self.request.options, self._store, jobs, on_graded)

    def report(self, results: Sequence[Result], jobs: int = 1) -> list[list[str]]:
        """Write every file for these finished results. Returns what to tell the instructor, in paragraphs."""
        last_run = LastRun(self.request.out)
        paragraphs = self.write(results, jobs)
        return [lines for lines in (last_run.compared_with(results), *paragraphs) if lines]

    def write(self, results: Sequence[Result], jobs: int = 1) -> list[list[str]]:
        """As `report`, with no word on what has changed since the last run."""
        out = self.request.out
        kept_before = set(out.glob(f"{KEPT_PREFIX}*"))
        write_pages(results, out, self._store, jobs)
        handed_back = self.book.hand_back(out, results)
        self._assignment.save(out, results)
        self.request.save()
        write_class_files(out, results)
        sweep_drafts(out)
        kept = [
            f"{path.name.partition('.')[2]} had been changed since playgrade wrote it. That version is now {path}."
            for path in sorted(set(out.glob(f"{KEPT_PREFIX}*")) - kept_before)
            if re.match(rf"{KEPT_PREFIX}(-\d+)?\.", path.name)
        ]
        return [kept, handed_back]

    def _foreign_decisions(self, download: Download) -> list[Path]:
        """The files in the output folder that would change a grade, and that a student may have put there."""
        request, out = self.request, self.request.out
        if not self._exposed or ownership.is_claimed(out):
            return []
        if request.solution and any(out.glob("*")):
            raise UserError(f"{out} lies among the work to be graded, and may have come with it. Choose another --out.")
        named = request.overrides and request.overrides.resolve()
        foreign = [path for path in out_folder.decisions_in(out) if path.resolve() != named]
        if out / OVERRIDES_FILE in foreign and not named and len(download.handins) > 1:
            raise UserError(
                f"{out / OVERRIDES_FILE} lies among the work to be graded, so a student may have written it. "
                f"If it is yours, add `--overrides {out / OVERRIDES_FILE}` this once. If not, {_ELSEWHERE}"
            )
        return foreign

    def _claim(self) -> None:
        if not self._foreign:
            ownership.claim(self.request.out)

    def _unused_overrides(self, used: Path | None) -> list[str]:
        standing = self.request.out / OVERRIDES_FILE
        if standing in self._foreign and not used:
            return [
                f"{standing} was not used: it may have come with the work. If it is yours, name it with --overrides."
            ]
        return out_folder.passed_over(self.request.out, [used] if used else [])

    def _refuse_another_assignment(self, download: Download) -> None:
        out = self.request.out
        has_decisions = (out / OVERRIDES_FILE).is_file() and out / OVERRIDES_FILE not in self._foreign
        try:
            earlier = Assignment.held_in(out)
        except UserError:
            if not has_decisions:
                return
            raise self._another("holds overrides, and results that cannot be read", "") from None
        if earlier and (why := self._assignment.difference_from(earlier, download.handins, has_decisions)):
            held = f" ({earlier.exercises[0]})" if earlier.exercises else ""
            new = next((name for name in self._assignment.exercises if name not in earlier.exercises), "")
            raise self._another(f"holds the grades of what looks like another assignment{held}: {why}", new)

    def _another(self, problem: str, exercise: str) -> AnotherAssignment:
        out = self.request.out
        base = out if out.name not in ("", "..") else out / "reports"
        names = (f"{base.name}-{exercise if exercise and number == 1 else max(number, 2)}" for number in count(1))
        free = next(base.with_name(name) for name in names if not base.with_name(name).exists())
        return AnotherAssignment(f"{out} {problem}. Nothing was graded or changed.", free)


def _read_around_the_reports(request: Request) -> Download:
    place = out_folder.place_among(request.out, request.submissions)
    is_work = place is not None and out_folder.holds_work(place)
    own = (None if is_work else place, request.roster, request.overrides, request.solution)
    download = read_class(request.submissions, ignore=[*filter(None, own)])
    if place and is_work and download.platform != "single":
        raise UserError(
            f"--out {request.out} is in {place.name}, which holds a student's work. "
            "Give the reports a folder of their own."
        )
    return download


def _names_for_the_class(request: Request, download: Download) -> list[str]:
    names = [*CLASS_FILES, *SIMILAR_FILES]
    if request.roster:
        names.append(f"{IMPORT_STEM}{request.roster.suffix.lower() or '.csv'}")
    if any(handin.feedback_name for handin in download.handins):
        names.append(FEEDBACK_FILE)
    return names
