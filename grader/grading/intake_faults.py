"""Takes back a score that may be low only because the files were not passed on as they were handed in."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from grader.decoding import GUESSED, SAVE_AS_UTF8
from grader.result import Result
from grader.submission import Submission


def excused_for_intake(result: Result, submission: Submission) -> Result:
    if result.has_full_marks:
        return result
    if result.status == "not-graded":
        cause = _needed_file(result, submission)
        return replace(result, message=f"{cause} {result.message}") if cause else result
    cause = _needed_file(result, submission) or _misread_code(result, submission)
    if cause := cause or _misread_words(result, submission):
        return replace(
            result, status="not-graded", score=None, message=cause, checks=(), findings=(), review=(), questions=()
        )
    if doubt := _misread_output(result, submission):
        return replace(result, notes=(*result.notes, doubt), review=(*result.review, doubt))
    return result


def _needed_file(result: Result, submission: Submission) -> str:
    """With no points at all, the file that was left out may be the answer itself."""
    program = "\n".join(result.sources.values()).lower()
    for path, why in submission.withheld.items():
        start_of_name = re.split(r"[\d.]", PurePosixPath(path).name.lower())[0]
        if not result.score or start_of_name in program:
            return why
    return ""


def _misread_code(result: Result, submission: Submission) -> str:
    errors = (error for finding in result.findings for error in finding.errors if error.phase == "compile")
    for place in (frame for error in errors for frame in error.frames if frame.file in submission.guessed):
        if not "".join(submission.sources[place.file].split("\n")[place.line - 1 : place.line]).isascii():
            return (
                f"{place.file} does not compile at line {place.line}, and its encoding is the likely cause: it is not "
                f"UTF-8, so it was read as Windows-1252. {SAVE_AS_UTF8}"
            )
    return ""


def _misread_words(result: Result, submission: Submission) -> str:
    """The assignment has letters that Windows-1252 lacks, and the program printed strange ones instead."""
    suspects = sorted(submission.guessed & result.sources.keys())
    for difference in (finding.difference for finding in result.findings if finding.difference and suspects):
        printed, expected = difference.actual or "", difference.expected or ""
        lacking = any(letter.isalpha() and not letter.encode(GUESSED, "ignore") for letter in expected)
        if lacking and any(not letter.isascii() and letter not in expected for letter in printed):
            return (
                f"What {suspects[0]} prints differs from the assignment's words, and its encoding is the likely "
                f"cause: it is not UTF-8, so it was read as Windows-1252. {SAVE_AS_UTF8}"
            )
    return ""


def _misread_output(result: Result, submission: Submission) -> str:
    lines = [finding.difference.actual or "" for finding in result.findings if finding.difference]
    letters = {letter for line in lines for letter in line if not letter.isascii()}
    for path in sorted(submission.guessed & result.sources.keys()):
        if not letters.isdisjoint(result.sources[path]):
            return (
                f"{path} is not UTF-8, so it was read as Windows-1252. If what it prints looks garbled here, that "
                f"cost points. {SAVE_AS_UTF8}"
            )
    return ""
