"""Results as JUnit XML: a suite for each result, and a test case for each check."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.errors import UserError
from grader.files import write_whole
from grader.report import feedback
from grader.report.characters import visible
from grader.report.check_text import check_headline, check_text
from grader.result import Result

_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


def to_junit(results: Sequence[Result]) -> str:
    """A lost check fails, an unearned bonus or a check by hand is skipped, and work with no score is an error."""
    return _document([_suite(result) for result in results])


def problem_as_junit(message: str) -> str:
    """For when there is no result at all."""
    suite = Element("testsuite", name="check-mine")
    case = SubElement(suite, "testcase", classname="check-mine", time="0", name="not-graded")
    SubElement(case, "error", message="Not graded").text = message
    return _document([suite])


def write_junit(path: Path, document: str) -> None:
    """Over an earlier one only: `--junit game.py` is an easy slip."""
    if os.path.lexists(path) and not _is_replaceable(path):
        raise UserError(f"Cannot write {path}: it is not a JUnit file of playgrade's. Give --junit a name of its own.")
    write_whole(path, document)


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        start = stream.read(100)
    return not start or (start.startswith(b"<?xml") and b'<testsuites name="playgrade"' in start)


def _document(suites: list[Element]) -> str:
    root = Element("testsuites", name="playgrade")
    root.extend(suites)
    for element in (*root, root):
        tags = Counter(each.tag for each in element.iter())
        element.set("tests", str(tags["testcase"]))
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(tags[tag]))
    indent(root)
    text = _NOT_IN_XML.sub("\ufffd", visible(tostring(root, encoding="unicode")))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _suite(result: Result) -> Element:
    suite = Element("testsuite", name=result.exercise)
    properties = SubElement(suite, "properties")
    facts = {"student": result.student, "status": result.status, "max_score": feedback.points(result.max_score)}
    if result.score is not None:
        facts["score"] = feedback.points(result.score)
    for name, value in facts.items():
        SubElement(properties, "property", name=name, value=value)
    suite.extend(list(_cases(result)))
    return suite


def _cases(result: Result) -> Iterator[Element]:
    # The student's name stays out: GitLab compares a branch with its base by these names.
    shared = {"classname": result.exercise, "time": "0"} | ({"file": result.entry} if result.entry else {})
    if result.score is None:
        case = Element("testcase", shared, name=result.status)
        SubElement(case, "error", message=feedback.standing(result)).text = result.message
        yield case
        return
    for check in result.checks:
        case = Element("testcase", shared, name=check.id)
        if not check.passed:
            tag = "skipped" if check.bonus or check.by_hand else "failure"
            outcome = SubElement(case, tag, message=check_headline(result, check))
            outcome.text = check_text(result, check)
        yield case
