"""The questions for the instructor: what a solution decides, and its assignment may have left free."""

from collections.abc import Iterator, Sequence

from grader.judge.faults import Fault
from grader.judge.proof import proof_of
from grader.judge.solution.comparing import LIMIT_ON_TRIES, Comparer, Mismatch
from grader.judge.solution.rubric import quoted
from grader.judge.solution.searching import Pair, Proven
from grader.judge.solution.telling import difference_of
from grader.result import Answer, Question
from grader.spec.model import Spec

UNSETTLED = "unsettled-games"
OTHER_TEXT = "other-text"

_ABOUT_DRAWS = {
    "range-short": "draw from a smaller range than the solution does",
    "out-of-range": "draw from a wider range than the solution does",
    "uneven": "draw with other chances than the solution does",
    "shows-secret": "show early a value that the solution keeps hidden",
    "redrawn": "draw again where the solution keeps its value",
    "not-redrawn": "keep a value where the solution draws again",
    "not-random": "draw nothing at random",
}
_MIGHT_BE_ALLOWED = ("range-short", "uneven", "accepts-bad-input", "refuses-good-input", "missing-message")


def question_about(
    proven: Proven, fault: Fault, comparer: Comparer, all_proven: Sequence[Proven], spec: Spec
) -> Question:
    if tries := _limit_on_tries(proven, comparer, all_proven):
        text = f"May a program end the game after a number of tries? The solution sets no such limit. This one allows {tries}."
        answers = (
            Answer(f"Yes, a limit of {tries} or more", f"allow: {{{LIMIT_ON_TRIES}: {tries}}}"),
            Answer("No, it is a mistake", f"allow: {{{LIMIT_ON_TRIES}: false}}"),
        )
        return _question(LIMIT_ON_TRIES, text, fault, spec, True, answers)
    if proven.is_about_draws:
        return question_about_draws(proven.kind, fault, spec)
    mismatch = proven.mismatch
    is_on_bad_input = mismatch.topic.sort == "refusal"
    always = mismatch.kind in _MIGHT_BE_ALLOWED or is_on_bad_input
    return _question(mismatch.behaviour, f"May a program {_doing(mismatch, comparer)}?", fault, spec, always)


def question_about_draws(kind: str, fault: Fault, spec: Spec) -> Question:
    return _question(kind, f"May a program {_ABOUT_DRAWS[kind]}?", fault, spec, kind in _MIGHT_BE_ALLOWED)


def question_about_text(fault: Fault, spec: Spec) -> Question:
    text = "May a program have its own prompts, and text of its own around the solution's messages, with no loss for wording?"
    return _question(OTHER_TEXT, text, fault, spec, always=False)


def unsettled_question(pair: Pair, spec: Spec) -> Question:
    assert pair.mismatch
    return Question(
        id=UNSETTLED,
        text="A game of this program differs from the solution's, and the grader could not tell whether other draws "
        "would bring the two together. It may only draw in another way. Should such a game cost points?",
        answers=(
            Answer("No, leave it free", f"allow: {{{UNSETTLED}: true}}"),
            Answer("Yes, score it as the solution has it", f"allow: {{{UNSETTLED}: false}}"),
        ),
        scored=False,
        always_ask=True,
        proof=proof_of(pair.said.game, upto=pair.said.start(pair.mismatch.turn + 1)),
        difference=difference_of(pair.mismatch),
        spec_file=str(spec.path),
    )


def _question(name: str, text: str, fault: Fault, spec: Spec, always: bool, answers: Sequence[Answer] = ()) -> Question:
    plain = (
        Answer("Yes, allow it", f"allow: {{{name}: true}}"),
        Answer("No, it is a mistake", f"allow: {{{name}: false}}"),
    )
    proof = proof_of(fault.game, fault.since, fault.upto, fault.setting) if fault.game else None
    return Question(name, text, tuple(answers) or plain, True, always, proof, fault.difference, str(spec.path))


def _doing(mismatch: Mismatch, comparer: Comparer) -> str:
    about = quoted(comparer.rules.examples.get(mismatch.topic.frame))
    place = {
        "refusal": f"on an answer to {about} that the solution refuses",
        "flow": f"after an answer to {about}" if mismatch.topic.frame in comparer.rules.examples else "at the start",
        "file": "in a file that it writes",
    }.get(mismatch.topic.sort, f"where the solution says {about}")
    if mismatch.kind == "refuses-good-input":
        return f"refuse an answer to {about} that the solution takes"
    if mismatch.kind == "accepts-bad-input":
        return f"take an answer to {about} that the solution refuses"
    verb = {
        "quits-early": "end",
        "keeps-playing": "go on",
        "other-question": "ask something else",
        "wrong-message": "say something else",
        "missing-message": "say nothing",
        "wrong-number": "show another value",
        "crash": "crash",
        "endless-loop": "hang",
    }[mismatch.kind]
    return f"{verb} {place}"


def _limit_on_tries(proven: Proven, comparer: Comparer, all_proven: Sequence[Proven]) -> int:
    """The number of tries after which the program ends where the solution asks on, if it is always the same."""

    def limits(each: Proven) -> Iterator[int]:
        due = comparer.rules.dues(each.pair.due)[each.mismatch.turn]
        if each.kind == "quits-early" and due.question == due.asked:
            yield comparer.tries_before(each.pair.due, each.mismatch.turn)

    found = [tries for each in all_proven for tries in limits(each)]
    return max(found) if list(limits(proven)) and min(found) > 1 and max(found) - min(found) < 3 else 0
