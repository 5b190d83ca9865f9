"""The files that `check-mine` writes when asked to. What only a flag needs is imported by that flag."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from grader.cli.common import say
from grader.errors import NotGraded, UserError
from grader.result import Result

_ELSEWHERE = "give --out a folder of its own."


class OwnFiles:
    def __init__(self, out: Path | None, junit: Path | None, opening: bool) -> None:
        self._out, self._junit, self._opening = out, junit, opening
        self._has_pages = bool(out or opening)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Around the grading. However that ends, no file is left to tell of an earlier check's success."""
        if self._out:
            _refuse_what_is_not_ours(self._out)
        self._write_problem("The check was stopped before it had finished.")
        try:
            yield
        except (UserError, NotGraded) as error:
            self._write_problem(str(error))
            if self._has_pages:
                from grader.report.folder import remove_reports

                remove_reports(self._folder())
            raise

    def write(self, results: Sequence[Result]) -> None:
        if self._junit:
            from grader.report.junit import to_junit, write_junit

            write_junit(self._junit, to_junit(results))
        if self._has_pages:
            self._write_pages(results)

    def _write_problem(self, message: str) -> None:
        if self._junit:
            from grader.report.junit import problem_as_junit, write_junit

            write_junit(self._junit, problem_as_junit(message))

    def _write_pages(self, results: Sequence[Result]) -> None:
        from grader.report.folder import page_name, write_class_files, write_student_page
        from grader.written import refuse_if_in_the_way

        out = self._folder()
        if self._out:
            refuse_if_in_the_way(out, map(page_name, results), _ELSEWHERE)
        for result in results:
            write_student_page(out, result)
        write_class_files(out, results)
        for page in (out / page_name(result) for result in results):
            say(f"Feedback page: {page}")
            if self._opening:
                _open(page)
        self._opening = False  # when watching, the page is rewritten but not opened again

    def _folder(self) -> Path:
        from grader.languages.cache import cache_folder

        return self._out or cache_folder() / "feedback"


def _refuse_what_is_not_ours(out: Path) -> None:
    from grader.grading.assignment import holds_a_class
    from grader.report.folder import CLASS_FILES, adopt_reports
    from grader.written import refuse_if_in_the_way

    if holds_a_class(out):
        raise UserError(f"{out} holds the grades of a class, which this would replace. Give --out another folder.")
    adopt_reports(out)
    refuse_if_in_the_way(out, CLASS_FILES, _ELSEWHERE)


def _open(page: Path) -> None:
    import webbrowser

    if not webbrowser.open(page.resolve().as_uri()):
        say("No browser could be started. Open the page yourself.")
