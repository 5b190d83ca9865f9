"""Grades one submission: a plain function of its files, the spec and the options."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from grader import __version__
from grader.errors import NotGraded, UserError
from grader.grading.building import built
from grader.grading.exercise import Exercise, describe_fault
from grader.grading.options import Options
from grader.grading.recognise import candidates
from grader.judge.judgement import judge_uncompiled
from grader.languages.base import Entry
from grader.languages.explain import explained
from grader.languages.registry import ANY_TITLE, language
from grader.play.confinement import sandbox_level
from grader.play.deadline import OutOfTime, deadline
from grader.play.program import DoesNotCompile, HostFault, Program
from grader.result import Provenance, Result, score_of
from grader.spec.load import is_builtin
from grader.spec.model import Spec
from grader.submission import Submission

__all__ = ["Options", "grade_submission", "open_program"]

_TRIES = 2
_MOST_SOURCE_SHOWN = 200_000


def grade_submission(
    submission: Submission, exercise: Exercise, options: Options | None = None, others: Sequence[Spec] = ()
) -> Result:
    """`others` are further exercises whose answers may lie in the same submission."""
    options = options or Options()
    spec = exercise.spec
    blank = Result(
        student=submission.student,
        exercise=spec.name,
        language=None,
        status="missing",
        score=None,
        max_score=spec.max_score,
        title=spec.title,
        unchecked_points=spec.unchecked_points,
        notes=submission.notes,
        provenance=Provenance(
            grader=__version__,
            seed=options.seed,
            spec_hash=spec.digest,
            submission_hash=submission.digest(),
            command=_command(spec, options),
        ),
    )
    seconds = max(spec.limits.total_seconds, spec.limits.wall_seconds)
    try:
        with deadline(seconds):
            return _graded(blank, submission, exercise, options, others)
    except OutOfTime:
        message = (
            f"Grading this submission took more than {seconds:g} seconds, and was stopped. The program may be very "
            "slow, or the machine overloaded. Grade again, or raise `total_seconds` under `limits` in the spec."
        )
        return replace(blank, status="not-graded", message=message)


def _graded(
    blank: Result, submission: Submission, exercise: Exercise, options: Options, others: Sequence[Spec]
) -> Result:
    spec = exercise.spec
    entries = candidates(submission, spec, others)
    if not entries:
        return replace(blank, message=submission.problem or f"No {ANY_TITLE} program for {spec.title} was found.")
    results = []
    for entry in entries:
        results.append(_grade_entry(blank, submission, entry, exercise, options))
        if results[-1].has_full_marks:
            break
    return _best_of(results, entries)


def open_program(
    submission: Submission, exercise: Exercise, options: Options | None = None, entry: Entry | None = None
) -> AbstractContextManager[Program]:
    """Build a submission, ready to play. Raises DoesNotCompile or NotGraded."""
    return built(submission, exercise.spec, options or Options(), entry)


def _grade_entry(blank: Result, submission: Submission, entry: Entry, exercise: Exercise, options: Options) -> Result:
    shown = {path: submission.sources[path][:_MOST_SOURCE_SHOWN] for path in entry.reach}
    result = replace(blank, language=entry.language, entry=entry.path, sources=shown)
    for _ in range(_TRIES):
        try:
            return _judged(result, submission, entry, exercise, options)
        except NotGraded as need:
            return replace(result, status="not-graded", message=str(need))
        except UserError:
            raise
        except (HostFault, OSError) as fault:
            message = str(fault)
        except Exception as fault:  # our own mistake must not stop the class, nor become a zero
            message = f"The grader failed on this program: {describe_fault(fault, exercise.spec)}"
    return replace(result, status="not-graded", message=message)


def _judged(
    result: Result, submission: Submission, entry: Entry, exercise: Exercise, options: Options, crlf: bool = False
) -> Result:
    """A program that can tell what Enter sends is right if it works with either."""
    runtime = language(entry.language).runtime(options.jdk)
    build_notes: Sequence[str] = ()
    sees_line_ends = False
    try:
        with open_program(submission, exercise, options, entry) as program:
            build_notes, sees_line_ends = program.build.notes, program.build.sees_line_ends
            program.types_crlf = crlf
            judgement = exercise.judge(program)
    except DoesNotCompile as failure:
        judgement = judge_uncompiled(failure.errors, exercise.spec)
    named = [frame.file for finding in judgement.findings for error in finding.errors for frame in error.frames]
    judged = replace(
        result,
        status="graded",
        score=score_of(judgement.checks),
        checks=judgement.checks,
        findings=tuple(
            replace(finding, errors=explained(entry.language, finding.errors, submission.sources))
            for finding in judgement.findings
        ),
        notes=(*result.notes, *build_notes, *judgement.notes),
        review=judgement.review,
        questions=judgement.questions,
        sources={**{path: submission.sources[path][:_MOST_SOURCE_SHOWN] for path in named}, **result.sources},
        provenance=replace(result.provenance, runtime=runtime, sandbox=sandbox_level(options.sandbox)),
    )
    if crlf or not sees_line_ends or judged.has_full_marks:
        return judged
    on_windows = _judged(result, submission, entry, exercise, options, crlf=True)
    return max(judged, on_windows, key=lambda each: each.score or 0)


def _best_of(results: list[Result], entries: list[Entry]) -> Result:
    """Doubt goes to the student. A likelier file that could not be graded might have done better than the rest."""
    best = max(results, key=lambda result: result.score or 0)
    if results[0].score is None and not best.has_full_marks:
        best = results[0]
    rivals = [entry.path for entry in entries if entry.path != best.entry]
    if not rivals:
        return best
    why = "it looks most like the answer" if best.score is None else "no other scores higher"
    note = f"More than one file could be the answer. {best.entry} was taken, because {why}; not {', '.join(rivals)}."
    doubtful = len(results) < len(entries) or sum(result.score != 0 for result in results) > 1
    return replace(best, notes=(*best.notes, note), review=(*best.review, note) if doubtful else best.review)


def _command(spec: Spec, options: Options) -> str:
    """What a student can run to get the same grade, if there is such a thing."""
    if spec.exploring and spec.exploring.is_bare:
        return ""
    name = spec.name if is_builtin(spec.path) else spec.path.name
    return f"check-mine --exercise {name} --seed {options.seed}"
