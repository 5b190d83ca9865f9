"""Tells a regrade from another assignment, before anything is graded or written.

A regrade is of the same exercise, and of mostly the same work by the same students. So a corrected spec, a renamed zip
and a download with late work in it are regrades. Next week's programs are not, even under the same spec and file name,
and neither is another section's download or another lab in the same repositories.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import islice
from pathlib import Path

from grader.errors import UserError
from grader.gradebook.out_folder import OVERRIDES_FILE
from grader.grading.recognise import recognise
from grader.grading.request import Request
from grader.grading.store import FOLDER
from grader.intake import Download, Handin, read_one
from grader.report.folder import RESULTS_FILE
from grader.report.record import read_results
from grader.result import Result
from grader.spec.load import builtin_names, is_builtin, load_spec
from grader.submission import Submission
from grader.written import is_unchanged, write_own

ASSIGNMENT_FILE = ".playgrade-assignment"
_SAMPLE = 25
"""How many students stand for the class. Their work is read before grading, one after another."""


@dataclass(frozen=True)
class Assignment:
    exercises: Sequence[str]
    """Their names, and those of the built-in ones that they are variants of."""
    work: Mapping[str, str]
    """The digest of what each student in the sample handed in."""
    source: str = ""
    title: str = ""
    """On the platform."""
    spec_files: Sequence[str] = ()
    solution: Sequence[str] = ()
    """A digest of each of its lines."""

    @classmethod
    def asked_for(cls, request: Request, download: Download) -> "Assignment":
        loaded = (handin.load() for handin in sorted(download.handins, key=lambda each: _digest(each.student)))
        builtins = [] if request.exercise or request.solution else [load_spec(name) for name in builtin_names()]
        work, recognised = {}, []
        for submission in islice((each for each in loaded if each.sources), _SAMPLE):
            work[submission.student] = submission.digest()
            recognised += [spec.name for spec in recognise(submission, builtins)] if builtins else []
        asked = cls(_commonest(recognised), work, str(request.submissions.resolve()), download.assignment)
        if request.solution:
            return replace(asked, solution=_lines_of(read_one(request.solution)))
        if request.exercise:
            spec = load_spec(request.exercise)
            names = [spec.name, *(path.stem for path in spec.lineage if is_builtin(path))]
            return replace(asked, exercises=names, spec_files=[str(path) for path in spec.lineage])
        return asked

    @classmethod
    def held_in(cls, out: Path) -> "Assignment | None":
        """With no record, as in version 0.1's folders, the results tell. Raises UserError if they are damaged."""
        if is_unchanged(out / ASSIGNMENT_FILE):
            with suppress(ValueError, TypeError):
                return cls(**json.loads((out / ASSIGNMENT_FILE).read_bytes()))
        if not (out / RESULTS_FILE).is_file():
            return None
        results = [result for result in read_results(out / RESULTS_FILE) if result.entry]
        sample = sorted(results, key=lambda result: _digest(result.student))[:_SAMPLE]
        work = {result.student: result.provenance.submission_hash for result in sample}
        return cls(_commonest(result.exercise for result in results), work)

    def save(self, out: Path, results: Sequence[Result]) -> None:
        graded = _commonest(result.exercise for result in results)
        whole = replace(self, exercises=list(dict.fromkeys((*self.exercises, *graded))))
        write_own(out / ASSIGNMENT_FILE, json.dumps(asdict(whole)))

    def difference_from(self, earlier: "Assignment", handins: Sequence[Handin], has_decisions: bool) -> str:
        """Why this may be another assignment than `earlier`; empty for a regrade."""
        if not earlier.work and not has_decisions:
            return ""
        now = {
            each.student: self.work.get(each.student) or each.load().digest()
            for each in handins
            if each.student in earlier.work
        }
        kept = sum(now[student] == earlier.work[student] for student in now)
        changed, gone = len(now) - kept, len(earlier.work) - len(now)
        if not (self._has_the_exercise_of(earlier) or (not changed and set(self.spec_files) & set(earlier.spec_files))):
            return "it was graded by another " + ("solution" if self.solution and earlier.solution else "exercise")
        if self.title and earlier.title and self.title != earlier.title and (changed or gone):
            return f'its download was of "{earlier.title}", and this one is of "{self.title}"'
        if self._has_the_work_of(earlier, kept, changed, has_decisions):
            return ""
        if gone >= changed:
            return "its students are not in this download" if not now else "too many of its students are missing here"
        return "its students handed in other files than these"

    def _has_the_exercise_of(self, earlier: "Assignment") -> bool:
        lines, before = set(self.solution), set(earlier.solution)
        if lines and before:
            return 2 * len(lines & before) >= len(lines | before)
        return bool(set(self.exercises) & set(earlier.exercises))

    def _has_the_work_of(self, earlier: "Assignment", kept: int, changed: int, has_decisions: bool) -> bool:
        if 2 * kept > len(earlier.work) or not earlier.work:
            return True
        if earlier.source != self.source and (earlier.source or kept + changed < len(earlier.work) / 2):
            return False
        # In the same place, students may have been taken out; and a lone program is being tried and corrected.
        return kept >= max(changed, 1) or (changed == len(earlier.work) == 1 and not has_decisions)


def holds_a_class(out: Path) -> bool:
    """Whether `grade` wrote there, and not just `check-mine`."""
    if any((out / name).is_file() for name in (ASSIGNMENT_FILE, OVERRIDES_FILE)):
        return True
    with suppress(UserError):
        students = {result.student for result in read_results(out / RESULTS_FILE)}
        return len(students) > 1 or (out / FOLDER).is_dir()
    return False


def holds_other_work(out: Path, submissions: Path, download: Download) -> bool:
    """For a command that adds to a class's folder without grading, and so need not know the exercise."""
    earlier = Assignment.held_in(out) if holds_a_class(out) else None
    if not earlier:
        return False
    now = replace(earlier, work={}, source=str(submissions.resolve()), title=download.assignment)
    return bool(now.difference_from(earlier, download.handins, has_decisions=False))


def _commonest(names: Iterable[str]) -> list[str]:
    """Not the exercise of the odd student who sent the wrong lab."""
    counts = Counter(names)
    return [name for name, count in counts.most_common() if 2 * count > max(counts.values())]


def _lines_of(solution: Submission) -> list[str]:
    if not solution.sources:
        raise UserError(f"--solution has no program to go by. {solution.problem}")
    lines = {"".join(line.split()) for text in solution.sources.values() for line in text.split("\n")}
    return sorted(_digest(line) for line in lines if line)


def _digest(text: str) -> str:
    return hashlib.sha256(ascii(text).encode("ascii")).hexdigest()[:8]
