"""Builds a submission in a scratch folder of its own, ready to play."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from grader.errors import NotGraded
from grader.grading.options import Options
from grader.grading.recognise import candidates
from grader.languages.base import Entry, Order
from grader.languages.registry import ANY_TITLE, language, sources_in
from grader.play.program import Program
from grader.spec.model import Spec
from grader.submission import Submission


@contextmanager
def built(submission: Submission, spec: Spec, options: Options, entry: Entry | None = None) -> Iterator[Program]:
    """Raises DoesNotCompile or NotGraded."""
    entry = entry or next(iter(candidates(submission, spec)), None)
    if entry is None:
        raise NotGraded(submission.problem or f"No {ANY_TITLE} program was found.")
    scratch = Path(tempfile.mkdtemp(prefix="playgrade-", dir=os.environ.get("PLAYGRADE_SCRATCH"))).resolve()
    try:
        sources = sources_in(entry.language, submission.sources)
        order = Order(entry, sources, submission.data, scratch, spec.limits, spec.watch, options.sandbox, options.jdk)
        reached = {path: sources[path] for path in entry.reach}
        with closing(Program(language(entry.language).build(order), options.seed, reached, spec.data)) as program:
            yield program
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
