"""The figures and groups of the class page, for one exercise."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from grader.report import feedback
from grader.report.questions import asked_of
from grader.result import Cause, CheckResult, Finding, Result

CHANGED = "Changed since"
_MOST_BARS = 12


class Bar(NamedTuple):
    label: str
    students: int


class PassRate(NamedTuple):
    check: CheckResult
    passed: int
    partly: int
    total: int


class Mistake(NamedTuple):
    named: Finding | Cause
    example: Result
    finding: Finding
    results: list[Result]


class Summary:
    def __init__(self, results: Sequence[Result]) -> None:
        self.results = results
        self.title = results[0].title or results[0].exercise
        self.max_score = max(result.max_score for result in results)
        self.graded = [result for result in results if result.status == "graded"]
        self.scores = [result.final_score for result in results if result.final_score is not None]
        self.mean = round(fmean(self.scores), 1) if self.scores else None
        self.median = median(self.scores) if self.scores else None
        self.full_marks = sum(map(feedback.has_full_marks, results))
        self.unmarked = [result for result in results if result.unmarked]
        self.questions = asked_of(results)

    def distribution(self) -> list[Bar]:
        """A bar counts the scores from its label up to the next. The last starts at the maximum."""
        step = max(1, math.ceil(self.max_score / _MOST_BARS))
        floors = [*range(0, math.ceil(self.max_score), step), self.max_score]
        counts = Counter(
            self.max_score if score >= self.max_score else max(0, score) // step * step for score in self.scores
        )
        above = "+" if any(score > self.max_score for score in self.scores) else ""
        return [Bar(feedback.points(floor) + above * (floor == self.max_score), counts[floor]) for floor in floors]

    def pass_rates(self) -> list[PassRate]:
        by_id = defaultdict(list)
        for result in self.graded:
            for check in result.checks:
                if not check.by_hand:
                    by_id[check.id].append(check)
        rates = []
        for checks in by_id.values():
            outcomes = Counter(map(feedback.outcome, checks))
            rates.append(PassRate(checks[0], outcomes["passed"], outcomes["partly"], len(checks)))
        return rates

    def mistakes(self) -> list[Mistake]:
        """The commonest first. Each example is a student with as little else wrong as possible."""
        by_id = defaultdict(list)
        for result in self.graded:
            for named in result.diagnoses:
                by_id[named.id, named.kind].append((named, result))
        mistakes = []
        for cases in sorted(by_id.values(), key=lambda cases: (-len(cases), cases[0][0].id)):
            named, example = min(cases, key=lambda case: len(case[1].findings))
            finding = next(each for each in example.findings if named is each or named is each.cause)
            mistakes.append(Mistake(named, example, finding, [result for _, result in cases]))
        return mistakes

    def count_to_review(self) -> int:
        return sum(any(reasons_to_look(result)) for result in self.results)

    def to_review(self) -> list[tuple[tuple[str, str], list[Result]]]:
        """Students by reason, so that a missing JDK is said once."""
        by_reason = defaultdict(list)
        for result in self.results:
            for reason in dict.fromkeys(reasons_to_look(result)):
                by_reason[reason].append(result)
        urgency = (CHANGED, "Not graded", "Nothing to grade", "No diagnosis", "Take a look")
        return sorted(by_reason.items(), key=lambda group: urgency.index(group[0][0]))


def reasons_to_look(result: Result) -> Iterator[tuple[str, str]]:
    """Each is a label and a sentence."""
    if result.override and result.override.outdated:
        yield CHANGED, "You decided on an earlier version of this work. The decision still counts."
    if result.override and (result.override.excused or result.override.seen):
        return
    if result.status != "graded":
        yield feedback.STATUS_WORDS[result.status], result.message
    elif not (result.has_full_marks or feedback.has_full_marks(result)):
        unnamed = [each.title for each in result.findings if each.checks and not (each.diagnosis or each.cause)]
        for title in unnamed if result.findings else ["Points were lost, and no finding says why"]:
            yield "No diagnosis", title
    for reason in result.review:
        yield "Take a look", reason
