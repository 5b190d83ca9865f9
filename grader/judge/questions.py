"""The parts of a question for the instructor that are the same whichever referee asks it."""

from grader.result import Answer, Difference, Proof, Question
from grader.spec.model import UNSETTLED, Spec


def ruling(label: str, name: str, value: bool | int) -> Answer:
    """An answer, with the line that it adds to the spec.

    >>> ruling("Yes", "uneven", True).line, ruling("Yes", "limit-on-tries", 5).line
    ('allow: {uneven: true}', 'allow: {limit-on-tries: 5}')
    """
    return Answer(label, f"allow: {{{name}: {str(value).lower()}}}")


def about_unsettled(what: str, if_scored: str, proof: Proof, difference: Difference | None, spec: Spec) -> Question:
    """For a game on which the search for draws gave up. It costs nothing until the instructor rules."""
    return Question(
        id=UNSETTLED,
        text=f"{what} It may only draw in another way. Should such a game cost points?",
        answers=(ruling("No, leave it free", UNSETTLED, True), ruling(f"Yes, score it {if_scored}", UNSETTLED, False)),
        scored=False,
        always_ask=True,
        proof=proof,
        difference=difference,
        spec_file=str(spec.path),
    )
