"""One student's feedback, as a page that needs no other file."""

from grader.report.pages import render
from grader.report.text import finding_text
from grader.result import Result


def student_page(result: Result) -> str:
    return render("student.html", result=result, finding_text=finding_text)
