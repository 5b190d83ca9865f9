"""The questions for the instructor: what a solution decides, and its assignment may have left free."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.judge.faults import Fault
from grader.judge.proof import proof_of
from grader.judge.questions import about_unsettled, ruling
from grader.judge.solution.comparing import LIMIT_ON_TRIES, Comparer
from grader.judge.solution.fitting import Fit
from grader.judge.solution.mismatch import Mismatch
from grader.judge.solution.rubric import Rubric, quoted
from grader.judge.solution.searching import Pair
from grader.judge.solution.sentences import Played
from grader.judge.solution.settling import Proven
from grader.judge.solution.telling import difference_of, fault_of
from grader.result import Answer, Question
from grader.spec.model import Spec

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


def questions_about(proven: Sequence[Proven], fit: Fit, rubric: Rubric, spec: Spec) -> Iterator[Question]:
    """One for each behaviour, with its shortest game."""
    shortest = sorted(proven, key=lambda each: each.pair.said.start(each.mismatch.turn + 1), reverse=True)
    for each in {(each.kind, each.mismatch.behaviour): each for each in shortest}.values():
        fault, mismatch = fault_of(each, rubric, spec), each.mismatch
        if tries := _limit_on_tries(each, fit):
            text = f"May a program end the game after {tries} tries? The solution sets no such limit."
            yes = ruling(f"Yes, after {tries} or more", LIMIT_ON_TRIES, tries)
            yield _question(LIMIT_ON_TRIES, text, fault, spec, True, yes)
        elif each.kind in _ABOUT_DRAWS:
            is_shifted = {"range-short", "out-of-range"} <= {other.kind for other in proven}
            question = question_about_draws(fault, spec)
            yield replace(question, always_ask=question.always_ask and not is_shifted)
        else:
            always = mismatch.kind in _MIGHT_BE_ALLOWED or mismatch.topic.sort == "refusal"
            yield _question(mismatch.behaviour, f"May a program {_doing(mismatch, fit.comparer)}?", fault, spec, always)


def question_about_draws(fault: Fault, spec: Spec) -> Question:
    kind = fault.finding
    return _question(kind, f"May a program {_ABOUT_DRAWS[kind]}?", fault, spec, kind in _MIGHT_BE_ALLOWED)


def question_about_text(fault: Fault, spec: Spec) -> Question:
    text = "May a program have its own prompts, and its own text around the solution's messages, at no cost?"
    return _question(OTHER_TEXT, text, fault, spec, always=False)


def unsettled_question(pair: Pair, spec: Spec) -> Question:
    assert pair.mismatch
    what = (
        "A game of this program differs from the solution's, and the grader could not tell whether other draws "
        "would bring the two together."
    )
    proof = proof_of(pair.said.game, upto=pair.said.start(pair.mismatch.turn + 1))
    return about_unsettled(what, "as the solution has it", proof, difference_of(pair.mismatch), spec)


def _question(name: str, text: str, fault: Fault, spec: Spec, always: bool, yes: Answer | None = None) -> Question:
    answers = (yes or ruling("Yes, allow it", name, True), ruling("No, it is a mistake", name, False))
    proof = proof_of(fault.game, fault.since, fault.upto, fault.setting) if fault.game else None
    return Question(name, text, answers, True, always, proof, fault.difference, str(spec.path))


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


def _limit_on_tries(proven: Proven, fit: Fit) -> int:
    """The number of tries after which the program ends where the solution asks on, if no game of it is longer."""
    rules = fit.comparer.rules
    due = rules.dues(proven.pair.due)[proven.mismatch.turn]
    if proven.kind != "quits-early" or due.question != due.asked:
        return 0

    def tries_in(played: Played, turns: int) -> int:
        return sum(each.asked == due.asked and not each.is_refusal for each in rules.dues(played)[:turns])

    tries = tries_in(proven.pair.due, proven.mismatch.turn + 1)
    most = max(tries_in(ours, len(theirs.turns)) for ours, theirs in fit.pairs.items())
    return most if 1 < tries <= most <= tries + 2 else 0
