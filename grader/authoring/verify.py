"""`grade-kit verify`: the evidence that a spec can be trusted."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.authoring import handouts
from grader.authoring.blame import BLAME_FILE, Blame, misplaced_blame, read_blame
from grader.authoring.mutations import Mutation, mutations
from grader.authoring.references import Reference, no_reference, reference_folder, references_of
from grader.decoding import decode
from grader.errors import UserError
from grader.files import write_whole
from grader.grading.exercise import Exercise, load_exercise
from grader.grading.options import DEFAULT_SEED, Options
from grader.grading.single import grade_submission
from grader.grading.workers import Workers
from grader.kit.spec_copy import spec_files
from grader.kit.template import starter_files, starter_languages
from grader.languages.registry import language_of
from grader.result import Result
from grader.spec.document import read_text
from grader.spec.model import Spec
from grader.spec.recorded import REFRESH
from grader.submission import Submission

HARMLESS_FILE = "harmless.txt"
SHARE_TO_CATCH = 0.95
_Job = tuple[Submission, int]
_Grader = Callable[[Iterable[_Job]], list[Result]]


@dataclass(frozen=True)
class Evidence:
    claim: str
    holds: bool = True
    details: Sequence[str] = ()
    survivors: Sequence[Mutation] = ()


class Effort(NamedTuple):
    seeds: int
    changes: int | None
    """The most faulty changes to try in each language; None for all."""
    jobs: int


def verify(exercise: Exercise, reference: Path | None, effort: Effort) -> Iterator[Evidence]:
    spec = exercise.spec
    folder = reference_folder(spec, reference) or spec.path.parent
    references = references_of(spec, reference)
    handout = handouts.handout_text(spec)
    problems = list(handouts.points_problems(spec, handout))
    yield Evidence(f"The points add up to {spec.max_score:g}, in the spec and the handout", not problems, problems)
    runs = handouts.sample_runs(spec, handout)
    problems = list(handouts.sample_problems(spec, runs))
    yield Evidence(f"The handout's sample runs ({len(runs)}) match the spec", not problems, problems)

    if stale := [check.id for check in spec.checks if check.agree and not spec.scenarios_of(check.id)]:
        yield Evidence(f"The games of `{'`, `'.join(stale)}` are recorded, and up to date", False, [REFRESH])
        return

    with _grader(exercise, effort.jobs) as grade:
        for language in starter_languages(spec):
            yield _starter(exercise, language, grade)
        if not references:
            yield Evidence("A reference gets full marks", False, [no_reference(spec)])
            return
        blame = read_blame(folder, spec)
        for each in references:
            results = grade((each.submission, DEFAULT_SEED + index) for index in range(effort.seeds))
            yield (marks := _full_marks(each, results, spec))
            if marks.holds and spec.solution:
                yield _in_students_copy(each, exercise)
            if marks.holds and effort.changes != 0:
                yield from _faulty_changes(each, results[0], folder, blame, effort.changes, grade)


@contextmanager
def _grader(exercise: Exercise, jobs: int) -> Iterator[_Grader]:
    def grade(wanted: Iterable[_Job]) -> list[Result]:
        tasks = [partial(grade_submission, submission, exercise, Options(seed)) for submission, seed in wanted]
        results = dict(workers.run(dict(enumerate(tasks)), lambda _: lost))
        return [results[index] for index in range(len(tasks))]

    spec = exercise.spec
    lost = Result("", spec.name, None, "not-graded", None, spec.max_score, message="Its worker process died.")
    with closing(Workers(jobs)) as workers:
        yield grade


def _starter(exercise: Exercise, language: str, grade: _Grader) -> Evidence:
    files = starter_files(exercise.spec, language)
    sources = {name: decode(content) for name, content in files.items() if language_of(name)}
    data = {name: content for name, content in files.items() if name not in sources}
    (result,) = grade([(Submission("starter", sources, data), DEFAULT_SEED)])
    earned = [f"It earns {check.score:g} for `{check.id}`." for check in result.checks if check.score]
    if result.status == "not-graded":
        earned = [result.message]
    remarks = ["It does not compile as handed out."] if _does_not_compile(result) else []
    return Evidence(f"The {language.title()} starter gets no points", not earned, [*earned, *remarks])


def _full_marks(reference: Reference, results: list[Result], spec: Spec) -> Evidence:
    claim = f"The {reference.title} gets full marks under {len(results)} seeds"
    remarks = ["Its constants and wording were fitted to this variant first."] if reference.adapted else []
    for result in results:
        if result.score is None:
            return Evidence(claim, False, [result.message])
        if lost := _lost(result):
            found = [f"{finding.title}. {finding.message}" for finding in result.findings]
            seed = result.provenance.seed
            again = f"To see the games: check-mine {reference.path} --exercise {spec.path} --seed {seed}"
            if any(check.agree and check.id in lost for check in spec.checks):
                remarks.append(f"Has it changed since the games of `agree` were recorded? {REFRESH}")
            if len(spec.lineage) > 1:
                remarks.append(
                    "Only `replace`, and constants named after a setting that is a number, follow a variant. "
                    "Make other changes in a copy, in reference/ beside the variant."
                )
            return Evidence(
                claim, False, [f"With seed {seed} it loses `{'`, `'.join(lost)}`.", *found, again, *remarks]
            )
    if unearned := [check.id for check in results[0].checks if check.bonus and not (check.passed or check.by_hand)]:
        remarks.append(f"It does not earn the bonus `{'`, `'.join(unearned)}`, so nothing here tests that.")
    return Evidence(claim, True, remarks)


def _in_students_copy(reference: Reference, exercise: Exercise) -> Evidence:
    claim = f"The {reference.title} gets full marks from the students' recorded games"
    try:
        with tempfile.TemporaryDirectory() as folder:
            for name, content in spec_files(exercise.spec).items():
                write_whole(Path(folder, name), content)
            result = grade_submission(reference.submission, load_exercise(folder))
    except UserError as error:
        return Evidence(claim, False, [str(error)])
    problems = [result.message] if result.score is None else [f"It loses `{check}`." for check in _lost(result)]
    return Evidence(claim, not problems, problems)


def _lost(result: Result) -> list[str]:
    judged = (check for check in result.checks if not (check.bonus or check.by_hand))
    return [check.id for check in judged if check.score < check.max_score or (check.required and not check.passed)]


def _harmless(folder: Path) -> set[str]:
    path = folder / HARMLESS_FILE
    return {" ".join(line.split()) for line in read_text(path).split("\n")} if path.is_file() else set()


def _faulty_changes(
    reference: Reference, unchanged: Result, folder: Path, blame: Blame, most: int | None, grade: _Grader
) -> Iterator[Evidence]:
    submission = reference.submission
    possible = mutations(submission.sources, reference.language)
    harmless = _harmless(folder)
    changes = [change for change in possible if change.label not in harmless]
    excused = len(possible) - len(changes)
    if most and most < len(changes):
        changes = [changes[index * len(changes) // most] for index in range(most)]
    mutants = (replace(submission, sources={**submission.sources, each.file: each.source}) for each in changes)
    results = grade((mutant, DEFAULT_SEED) for mutant in mutants)
    tried = [pair for pair in zip(changes, results, strict=True) if not _does_not_compile(pair[1])]
    survivors = [change for change, result in tried if (result.score or 0) >= (unchanged.score or 0)]
    ungraded = [(change, result) for change, result in tried if result.score is None]
    caught = len(tried) - len(survivors) - len(ungraded)
    holds = caught >= SHARE_TO_CATCH * len(tried)
    details = [f"Not graded: `{change.label}`. {result.message}" for change, result in ungraded]
    if excused:
        details.append(f"{excused} more are listed in {HARMLESS_FILE}, and were not tried.")
    if survivors:
        details.append(
            f"These still get full marks ({SHARE_TO_CATCH:.0%} must not). Add a check that catches each "
            f"one or, if it breaks no rule, add its label to {folder / HARMLESS_FILE}."
        )
    claim = f"{caught} of {len(tried)} faulty changes to the {reference.title} lose points"
    yield Evidence(claim, holds, details, survivors)
    if blame:
        untrue = list(misplaced_blame(blame, tried))
        way_out = [f"Mend the referee or, if that is a true diagnosis, add the line's text to {folder / BLAME_FILE}."]
        yield Evidence("No diagnosis of those changes blames something else", not untrue, untrue and untrue + way_out)


def _does_not_compile(result: Result) -> bool:
    return any(finding.id == "compile-error" for finding in result.findings)
