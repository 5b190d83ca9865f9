"""Which exercises a submission is graded on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.grading.companions import with_files_to_hand_in
from grader.grading.exercise import Exercise, exercise_of
from grader.grading.intake_faults import excused_for_intake
from grader.grading.options import Options
from grader.grading.recognise import recognise
from grader.grading.single import grade_submission
from grader.play.deadline import OutOfTime, deadline
from grader.result import Result
from grader.spec.load import SPEC_FILE, builtin_names, load_spec, spec_of_solution
from grader.spec.model import Limits, Spec
from grader.submission import Submission


@dataclass(frozen=True)
class Choice:
    builtins: Sequence[Spec]
    named: Exercise | None = None
    """The exercise for everybody. With none, each submission's files decide."""

    @classmethod
    def of(
        cls,
        name_or_path: str | Path | None,
        solution: Path | None = None,
        options: Options | None = None,
        out: Path | None = None,
    ) -> "Choice":
        """A bare `solution` keeps the instructor's rulings in the output folder, `out`."""
        named = None
        if name_or_path:
            named = exercise_of(load_spec(name_or_path, solution=solution), options)
        elif solution:
            named = exercise_of(spec_of_solution(solution, out / SPEC_FILE if out else None), options)
        return cls([load_spec(name) for name in builtin_names()], named)

    def exercises_for(self, submission: Submission) -> list[Exercise]:
        if self.named:
            return [self.named]
        try:
            with deadline(Limits().total_seconds):
                specs = recognise(submission, self.builtins)
        except OutOfTime:
            return []
        return [exercise_of(spec) for spec in specs]

    def others_than(self, spec: Spec) -> list[Spec]:
        """The exercises whose answers must not be taken for this one's."""
        if not spec.recognise.words:
            return []
        return [other for other in self.builtins if other.path not in spec.lineage and other.name != spec.name]

    def grade(self, submission: Submission, options: Options) -> list[Result]:
        """One result for each exercise; none if the files are not recognised."""
        results = []
        for exercise in self.exercises_for(submission):
            result = grade_submission(submission, exercise, options, self.others_than(exercise.spec))
            results.append(with_files_to_hand_in(excused_for_intake(result, submission), submission, exercise.spec))
        return results
