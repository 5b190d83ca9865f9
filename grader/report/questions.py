"""What the judge asks of the instructor: one question for each behaviour, however many students show it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from grader.report.feedback import counted
from grader.result import Question, Result

_WIDESPREAD_SHARE = 0.25
_WIDESPREAD_STUDENTS = 3


class Asked(NamedTuple):
    question: Question
    example: Result
    results: list[Result]

    @property
    def cost(self) -> str:
        who = counted(len(self.results), "student")
        if any(each.scored for result in self.results for each in result.questions if each.id == self.question.id):
            return f"Until you rule, {who} {'loses' if len(self.results) == 1 else 'lose'} points for it."
        return f"It concerns {who}, and costs nothing until you rule."

    @property
    def where(self) -> str:
        """The file that takes an answer's line."""
        return self.question.spec_file or f"a spec of your own with `extends: {self.example.exercise}`"


def asked_of(results: Sequence[Result]) -> list[Asked]:
    """For one exercise, the most widespread first. A plain mistake is asked about only if much of the class made it."""
    cases: dict[str, list[tuple[Question, Result]]] = defaultdict(list)
    for result in results:
        for question in {each.id: each for each in result.questions}.values():
            cases[question.id].append((question, result))
    enough = max(_WIDESPREAD_STUDENTS, _WIDESPREAD_SHARE * sum(result.status == "graded" for result in results))
    return [
        Asked(*min(shared, key=_clutter), [result for _, result in shared])
        for shared in sorted(cases.values(), key=lambda shared: (-len(shared), shared[0][0].id))
        if len(shared) >= enough or any(question.always_ask for question, _ in shared)
    ]


def _clutter(case: tuple[Question, Result]) -> tuple[bool, int, int]:
    """The best example is a short game, by a program with little else wrong."""
    proof, findings = case[0].proof, case[1].findings
    return proof is None, len(findings), sum(len(piece.text) for piece in proof.pieces) if proof else 0
