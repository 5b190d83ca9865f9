"""Grades a class in parallel, and writes its students' pages."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.errors import UserError
from grader.grading.choice import Choice
from grader.grading.exercise import exercise_of
from grader.grading.options import Options
from grader.grading.single import grade_submission
from grader.grading.store import Store
from grader.grading.workers import Workers
from grader.intake import Handin
from grader.report.folder import page_name, write_student_page
from grader.result import Result
from grader.submission import Submission
from grader.written import is_unchanged

_PAGES_WORTH_A_WORKER = 15
_Graded = tuple[str, list[Result], bool]
"""The key in the store, the results, and whether there was any program."""


def grade_class(
    handins: Sequence[Handin],
    choice: Choice,
    options: Options,
    store: Store,
    jobs: int,
    on_graded: Callable[[], None] = lambda: None,
) -> list[Result]:
    """The machine's results. `on_graded` is called once for each student."""
    keys: set[str] = set()
    graded: dict[int, list[Result]] = {}

    with closing(Workers(max(1, min(jobs, len(handins))))) as workers:

        def grade_the_rest(choice: Choice) -> bool:
            """Whether any of those that were not recognised has a program."""
            tasks = {
                index: partial(_grade_handin, handin, choice, options, store)
                for index, handin in enumerate(handins)
                if index not in graded
            }
            unknown_program = False
            for index, (key, results, has_program) in workers.run(tasks, lambda i: _lost(handins[i], choice, options)):
                keys.add(key)
                unknown_program |= has_program and not results
                if results:
                    graded[index] = results
                    on_graded()
            return unknown_program

        unknown_program = grade_the_rest(choice)
        if len(graded) < len(handins):
            grade_the_rest(_commonest(choice, graded, unknown_program))
    store.keep_only(keys)
    return [
        replace(result, identity=handin.identity) for index, handin in enumerate(handins) for result in graded[index]
    ]


def write_pages(results: Sequence[Result], out: Path, store: Store, jobs: int) -> None:
    """Only those that have changed."""
    tasks = {}
    for result in results:
        name, stamp = page_name(result), store.page_stamp(result)
        if not is_unchanged(out / name, stamp):
            tasks[name] = partial(write_student_page, out, result, stamp)
    if (jobs := min(jobs, len(tasks) // _PAGES_WORTH_A_WORKER)) < 2:
        for task in tasks.values():
            task()
        return
    with closing(Workers(jobs)) as workers:
        list(workers.run(tasks, lambda name: tasks[name]()))


def _grade_handin(handin: Handin, choice: Choice, options: Options, store: Store) -> _Graded:
    submission = handin.load()
    key = store.key(submission, choice, options)
    results = store.load(key, handin.student)
    if results is None:
        results = choice.grade(submission, options)
        store.save(key, results)
    return key, results, bool(submission.sources)


def _lost(handin: Handin, choice: Choice, options: Options) -> _Graded:
    """With no exercise named, the student is tried once more, on the class's commonest."""
    if not choice.named:
        return "", [], False
    blank = grade_submission(Submission(handin.student), choice.named, options)
    message = "The grader's own process died on this submission, twice. Run `grade` again."
    return "", [replace(blank, status="not-graded", message=message)], True


def _commonest(choice: Choice, graded: dict[int, list[Result]], unknown_program: bool) -> Choice:
    counts = Counter(result.exercise for results in graded.values() for result in results)
    if not counts and unknown_program:
        names = ", ".join(spec.name for spec in choice.builtins)
        raise UserError(
            f"None of the programs looks like a built-in exercise ({names}). "
            "Give your own program with --solution, or name an exercise with --exercise."
        )
    spec = max(choice.builtins, key=lambda spec: (counts[spec.name], spec.name))
    return replace(choice, named=exercise_of(spec))
