"""Results for a terminal or a pipe. `check-mine` waits for this module, so it imports nothing heavy."""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import TextIO

from grader.report import feedback
from grader.report.characters import columns
from grader.report.console import Console
from grader.report.questions import Asked, asked_of
from grader.report.text import write_details, write_difference, write_proof
from grader.result import Finding, Proof, Result

_MOST_ROWS = 60
_MOST_MISTAKES = 5
_WIDEST_NAME = 36
_MOST_AFFECTED = 12
_EXAMPLE_LINES = 14
_MOST_EXAMPLES = 3
"""The class page has one for every question."""


def print_result(result: Result, stream: TextIO | None = None) -> None:
    stream, result = stream or sys.stdout, result.for_student()
    console = Console.of(stream)
    console.say(result.entry, "faint", lead=[(f"{result.title or result.exercise}   ", "bold")])
    for index, finding in enumerate(result.findings):
        console.blank()
        if heading := feedback.heading(result, index):
            console.say(heading, "bold")
        _write_finding(console, result, finding)
    console.blank()
    _write_checks(console, result)
    console.blank()
    for note in result.notes:
        console.say(note, lead=[("Note: ", "hint")])
    console.blank()
    _write_score(console, result)
    stream.write(console.text())


def print_proof(proof: Proof, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    console = Console.of(stream)
    write_proof(console, proof, 0)
    stream.write(console.text())


def print_class_table(results: Sequence[Result], stream: TextIO | None = None) -> None:
    """A row for each student. In a large class, only for those who have no score."""
    stream = stream or sys.stdout
    console = Console.of(stream)
    for exercise in dict.fromkeys(result.exercise for result in results):
        group = [result for result in results if result.exercise == exercise]
        console.blank()
        console.say(group[0].title or exercise, "bold")
        questions = asked_of(group)
        for index, asked in enumerate(questions):
            _write_question(console, asked, with_example=index < _MOST_EXAMPLES)
        if questions:
            console.blank()
            where = questions[0].where
            console.say(f"Answer in `grade-kit review`, or add a line for each answer to {where}.", indent=2)
            console.blank()
        rows = group if len(group) <= _MOST_ROWS else [each for each in group if each.score is None]
        _write_rows(console, rows[:_MOST_ROWS])
        if len(rows[:_MOST_ROWS]) < len(group):
            console.say(f"Every student is in grades.csv; {len(rows[:_MOST_ROWS])} are shown here.", "faint", indent=2)
        console.blank()
        _write_totals(console, group)
    stream.write(console.text())


def _write_question(console: Console, asked: Asked, with_example: bool) -> None:
    question = asked.question
    console.blank()
    console.say(question.text, "bold", indent=2, lead=[("Question: ", "partly")])
    names = [result.student for result in asked.results]
    more = f", and {len(names) - _MOST_AFFECTED:,} more" if len(names) > _MOST_AFFECTED else ""
    console.say(f"{asked.cost} Who: {', '.join(names[:_MOST_AFFECTED])}{more}.", indent=4)
    if with_example and (question.proof or question.difference):
        console.say(f"For example, {asked.example.student}:", indent=4)
    if with_example and question.proof:
        write_proof(console, question.proof, 4, _EXAMPLE_LINES)
    if with_example and question.difference:
        write_difference(console, question.difference, 4)
    for answer in question.answers:
        console.say(answer.label, "faint", indent=4, lead=[("# ", "faint")])
        console.verbatim(answer.line, "hint", indent=4)


def _write_finding(console: Console, result: Result, finding: Finding) -> None:
    cost = "   ".join(filter(None, (feedback.check_names(result, finding), feedback.earned(result, finding))))
    console.say(finding.title, "bold", lead=[(f"{console.sign('failed')} {cost}   ", "failed")])
    write_details(console, result, finding, 4 if console.roomy else 1)


def _write_checks(console: Console, result: Result) -> None:
    scores = [feedback.check_score(result, check) for check in result.checks]
    id_width = max((len(check.id) for check in result.checks), default=0)
    score_width = max(map(len, scores), default=0)
    for check, score in zip(result.checks, scores, strict=True):
        outcome, remark = feedback.outcome(check, result), feedback.remark(result, check)
        lead = [
            (f"{console.sign(outcome)} {check.id:{id_width}}  ", outcome),
            (f"{score:{score_width}}  ", ""),
        ]
        console.say(f"{check.title} ({remark})" if remark else check.title, lead=lead)


def _write_score(console: Console, result: Result) -> None:
    if result.status != "graded":
        console.say(result.message, lead=[(f"{feedback.STATUS_WORDS[result.status]}: ", "partly")])
    if result.score is not None or result.override:
        progress = feedback.progress(result) if result.status == "graded" else ""
        console.say(progress, lead=[(f"Score: {feedback.standing(result)}   ", "bold")])
    for notice in feedback.notices(result):
        console.say(notice)
    if result.findings and not (result.has_full_marks or feedback.has_full_marks(result)):
        console.say(result.findings[0].title, lead=[("Start with: ", "bold")])
    if notice := feedback.override_notice(result):
        console.say(notice)
    if result.override and result.override.comment:
        console.say(result.override.comment, lead=[("Instructor: ", "hint")])


def _write_rows(console: Console, results: Sequence[Result]) -> None:
    names = [console.fit(result.student) for result in results]
    name_width = min(_WIDEST_NAME, max(map(columns, names), default=0))
    score_width = max((len(feedback.standing(result)) for result in results), default=0)
    for result, name in zip(results, names, strict=True):
        outcome = "untried" if result.score is None else "passed" if feedback.has_full_marks(result) else "failed"
        if result.unmarked and result.has_full_marks:
            outcome = "unmarked"
        lead = [
            (f"{console.sign(outcome)} ", outcome),
            (name + " " * (name_width - columns(name)), ""),
            (f"  {feedback.standing(result):>{score_width}}  ", "bold"),
        ]
        console.say(feedback.finding_ids(result) or result.message, "faint", indent=2, lead=lead)


def _write_totals(console: Console, results: Sequence[Result]) -> None:
    scores = [result.final_score for result in results if result.final_score is not None]
    statuses = Counter(result.status for result in results)
    totals = ", ".join(f"{count:,} {status.replace('-', ' ')}" for status, count in sorted(statuses.items()))
    if scores:
        mean = feedback.out_of(round(sum(scores) / len(scores), 1), results[0].max_score)
        totals += f". Mean {mean}; {sum(map(feedback.has_full_marks, results)):,} with full marks"
    console.say(totals + ".", indent=2)
    if left := sum(bool(result.unmarked) for result in results):
        waiting = f"{feedback.counted(left, 'student')}. Unmarked work has no final score; use `grade-kit review`."
        console.say(waiting, indent=2, lead=[("Left to mark by hand: ", "partly")])
    mistakes = Counter(named.id for result in results for named in result.diagnoses).most_common(_MOST_MISTAKES)
    if shared := [f"{name} ({count:,})" for name, count in mistakes if count > 1]:
        console.say(", ".join(shared), indent=2, lead=[("Commonest: ", "")])
