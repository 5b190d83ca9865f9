"""Finds and grades one student's own work, as `check-mine` does."""

from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import NotGraded, UserError
from grader.grading.choice import Choice
from grader.grading.found import load_found
from grader.grading.options import Options
from grader.intake import read_one
from grader.result import Result
from grader.spec.load import SPEC_FILE
from grader.submission import Submission


@dataclass(frozen=True)
class OwnWork:
    path: Path
    submission: Submission
    choice: Choice
    remark: str = ""
    """On the spec that was found in the student's folder, if one is in use."""

    @classmethod
    def find(cls, path: Path | None, exercise: str | None, solution: Path | None, options: Options) -> "OwnWork":
        path = own_folder(path)
        submission = read_one(path)
        if submission.withheld and not submission.sources:
            raise NotGraded(" ".join(submission.withheld.values()))
        if not submission.sources:
            raise UserError(
                f"There is nothing to check in {path}. {submission.problem} "
                "Run check-mine in the folder that holds your program, or give it that folder's path."
            )
        handed_out = None if exercise or solution else _handed_out_spec(path)
        choice, remark = Choice.of(exercise, solution, options), ""
        if handed_out:
            found, changes = load_found(handed_out, handed_out.parent, options.sandbox)
            choice, remark = replace(choice, named=found), f"Using the spec in {handed_out.name}. {changes}".strip()
        if not choice.exercises_for(submission):
            names = ", ".join(spec.name for spec in choice.builtins)
            raise UserError(
                f"Which exercise is {path} for? Put your program in the folder that was handed out, "
                f"or give --exercise that folder or one of: {names}."
            )
        return cls(path, submission, choice, remark)

    def grade(self, options: Options) -> list[Result]:
        return [result.for_student() for result in self.choice.grade(self.submission, options)]


def own_folder(path: Path | None) -> Path:
    """With no path it is the working folder, or the project's root when that is its `src`."""
    return path or (Path.cwd().parent if Path.cwd().name == "src" else Path.cwd())


def _handed_out_spec(path: Path) -> Path | None:
    folder = path.absolute() if path.is_dir() else path.absolute().parent
    project = next((place.parent for place in (folder, *folder.parents) if place.name == "src"), folder)
    return next((place / SPEC_FILE for place in (folder, project) if (place / SPEC_FILE).is_file()), None)
