"""Grades a class in parallel, and writes its reports."""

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
from grader.report.folder import page_name, write_class_files, write_student_page
from grader.result import Result
from grader.submission import Submission

_Graded = tuple[str, list[Result], bool]
"""The key in the store, the results, and whether there was any program."""


def grade_class(
    handins: Sequence[Handin],
    choice: Choice,
    options: Options,
    out: Path,
    jobs: int,
    amend: Callable[[Result], Result] = lambda result: result,
    on_graded: Callable[[], None] = lambda: None,
) -> list[Result]:
    """`amend` sees each result before it is reported. `on_graded` is called once for each student."""
    store = Store.beside(out)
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
        results = [
            amend(replace(result, identity=handin.identity))
            for index, handin in enumerate(handins)
            for result in graded.pop(index)
        ]
        page_stamps = _write_pages(results, out, store, workers)
    write_class_files(out, results)
    store.finish(keys, page_stamps)
    return results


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
        raise UserError(f"None of the programs looks like a built-in exercise ({names}). Name yours with --exercise.")
    spec = max(choice.builtins, key=lambda spec: (counts[spec.name], spec.name))
    return replace(choice, named=exercise_of(spec))


def _write_pages(results: Sequence[Result], out: Path, store: Store, workers: Workers) -> dict[str, str]:
    before = store.load_page_stamps()
    stamps, tasks = {}, {}
    for result in results:
        name = page_name(result)
        stamps[name] = store.page_stamp(result)
        if stamps[name] != before.get(name) or not (out / name).is_file():
            tasks[name] = partial(write_student_page, out, result)
    for _ in workers.run(tasks, lambda name: tasks[name]()):
        pass
    return stamps
