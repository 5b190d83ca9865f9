"""Tells a student who checked one file which others were checked with it."""

from dataclasses import replace

from grader.result import Result
from grader.spec.model import Spec
from grader.submission import Submission


def with_files_to_hand_in(result: Result, submission: Submission, spec: Spec) -> Result:
    """The files that the instructor supplies need not come back."""
    others = sorted({*result.sources, *submission.data} - {submission.named, *spec.data})
    if not submission.named or not others:
        return result
    note = (
        f"This result is for {submission.named} together with {', '.join(others)}, from the same folder. "
        f"Hand in {'both files' if len(others) == 1 else 'all of these files'}: alone, it may not work."
    )
    return replace(result, notes=(note, *result.notes))
