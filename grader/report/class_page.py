"""The instructor's view of a class."""

from collections.abc import Callable, Sequence

from grader.report.pages import render
from grader.result import Result


def class_page(results: Sequence[Result], page_name: Callable[[Result], str]) -> str:
    return render("class.html", results=results, page_name=page_name)
