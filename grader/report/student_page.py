"""One student's feedback, as a page that needs no other file."""

from grader.report.listing import Listings
from grader.report.pages import render
from grader.result import Result


def student_page(result: Result) -> str:
    result = result.for_student()
    return render("student", result=result, listings=Listings(result))
