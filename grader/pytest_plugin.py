"""Each check of an exercise as a pytest test, in a project whose settings say `playgrade = NAME|PATH`."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import pytest

from grader.errors import NotGraded, UserError
from grader.grading.choice import Choice
from grader.grading.found import load_found
from grader.grading.options import Options
from grader.grading.run_folder import run_folder
from grader.intake import read_one
from grader.report import feedback
from grader.report.check_text import check_headline, check_text
from grader.report.text import plain
from grader.result import Result
from grader.spec.load import builtin_names
from grader.spec.model import Check


class Checks:
    """The tests belong to the settings file, because a test panel needs a file to list and run them by."""

    def __init__(self, config: pytest.Config, exercise: str) -> None:
        if config.inipath is None:
            raise pytest.UsageError(f"Put `playgrade = {exercise}` under `[pytest]` in a file pytest.ini.")
        self._settings = config.inipath
        self._exercise = exercise if exercise in builtin_names() else self._settings.parent / exercise
        self._graded: list[_Exercise] = []
        places = [(config.invocation_params.dir / argument).resolve() for argument in config.args]
        reached = any(self._settings.resolve().is_relative_to(place) for place in places)
        if config.args_source != pytest.Config.ArgsSource.ARGS and not reached:  # `testpaths`, or a run from src
            config.args.append(str(self._settings))

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path != self._settings:
            return None
        collector = _Exercise.from_parent(parent, path=file_path)
        collector.name_or_path = self._exercise
        self._graded.append(collector)
        return collector

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        for result in (vars(each)["result"] for each in self._graded if "result" in vars(each)):
            terminalreporter.write_line(plain(f"{result.title}: {feedback.standing(result)}"))


class _Exercise(pytest.File):
    name_or_path: str | Path

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self._choice = _choice_of(self.name_or_path, self.path.parent)
        except (UserError, NotGraded) as error:
            raise self.CollectError(plain(f"{self.path}: {error}")) from None
        assert self._choice.named
        for check in self._choice.named.spec.checks:
            item = _Check.from_parent(self, name=check.id)
            item.check, item.exercise = check, self
            yield item

    @cached_property
    def result(self) -> Result:
        """The program is graded once, and only when a check is run."""
        with run_folder():
            return self._choice.grade(read_one(self.path.parent), Options())[0].for_student()


def _choice_of(name_or_path: str | Path, project: Path) -> Choice:
    """The settings came with the project, so a spec that they name counts as found there."""
    if isinstance(name_or_path, str):
        return Choice.of(name_or_path)
    place = Path(os.path.abspath(name_or_path))
    folder = project if place.is_relative_to(project) else place if place.is_dir() else place.parent
    return replace(Choice.of(None), named=load_found(place, folder)[0])


class _Check(pytest.Item):
    check: Check
    exercise: _Exercise

    def setup(self) -> None:
        """With no score, the tests are errors and not failures."""
        try:
            result = self.exercise.result
            problem = f"{feedback.standing(result)}. {result.message}" if result.score is None else ""
        except UserError as error:
            problem = str(error)
        if problem:
            pytest.fail(plain(problem), pytrace=False)

    def runtest(self) -> None:
        result = self.exercise.result
        outcome = next(check for check in result.checks if check.id == self.check.id)
        if outcome.passed:
            return
        if outcome.bonus or outcome.by_hand:
            pytest.skip(check_headline(result, outcome))
        pytest.fail(check_text(result, outcome), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.check.id}: {self.check.title}"
