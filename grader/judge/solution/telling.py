"""Puts what was proven into words. Each sentence is true of the game shown beside it, and none tells of a draw."""

from grader.judge import breakage
from grader.judge.faults import Fault
from grader.judge.judgement import RUNS
from grader.judge.solution.mismatch import BROKEN_KINDS, Mismatch
from grader.judge.solution.rubric import DRAWS, Rubric
from grader.judge.solution.searching import Pair
from grader.judge.solution.sentences import ROW, Sentence, Turn
from grader.judge.solution.settling import Proven
from grader.result import Difference
from grader.spec.model import Advice, Spec

_LONGEST_QUOTE = 100
_WORDS = {
    "quits-early": ("The program ends too early", "Which condition ends your loop, and is it really time to end here?"),
    "keeps-playing": (
        "The program goes on when it should end",
        "Which condition ends your loop, and is it true at this point?",
    ),
    "other-question": (
        "The program asks for something else than is due",
        "Follow your loops from this point: where does the program go next?",
    ),
    "accepts-bad-input": ("A bad answer is taken", "Which answers does your test let through? Try it on this one."),
    "refuses-good-input": (
        "A good answer is refused",
        "Which answers does your test refuse? Look at the ends of the range.",
    ),
    "wrong-message": (
        "The program says the wrong thing",
        "Work out by hand which of your conditions are true in this game.",
    ),
    "missing-message": (
        "Something that is due is not said",
        "Which of your branches runs in this game, and what does it print?",
    ),
    "wrong-number": (
        "A value is wrong",
        "Work this game out by hand, and compare each step with what your variables hold.",
    ),
    "out-of-range": (
        "The program draws a value that the rules do not allow",
        "What are the lowest and the highest value that your draw can give?",
    ),
    "range-short": (
        "Some values are never drawn",
        "What are the lowest and the highest value that your draw can give?",
    ),
    "uneven": ("The chances are not as the rules have them", "How many of your draw's outcomes lead to each result?"),
    "not-random": (
        "The program plays the same game every time",
        "Where does your program draw at random, and does it use what it draws?",
    ),
    "redrawn": ("A value that must stay is drawn again", "Is your draw inside the loop or before it?"),
    "not-redrawn": ("A value that must be drawn again is kept", "Is your draw inside the loop or before it?"),
    "shows-secret": ("The program gives the secret away", "Did you leave in a line that you added while testing?"),
}


def _advice_of(kind: str, check: str, spec: Spec) -> Advice:
    """The spec may give a kind another title and hint, and a check a hint of its own."""
    title, hint = _WORDS[kind]
    if own := spec.findings.get(kind):
        title, hint = own.title, own.hint or hint
    hint = next((each.hint for each in spec.checks if each.id == check and each.hint), hint)
    return Advice(title, "{message}", hint, kind=kind)


def fault_in(kind: str, message: str, check: str, spec: Spec, **details: object) -> Fault:
    """The student's own text goes in as a value, so that braces in it stay text."""
    return Fault(kind, (check,), advice=_advice_of(kind, check, spec), values={"message": message}, **details)  # type: ignore[arg-type]


def fault_of(proven: Proven, rubric: Rubric, spec: Spec) -> Fault:
    said, mismatch = proven.pair.said, proven.mismatch
    check = DRAWS if proven.is_about_draws else rubric.check_of(mismatch.topic)
    if proven.kind in BROKEN_KINDS:
        return Fault(
            breakage.finding_for(said.game),
            (RUNS, check),
            said.game,
            setting=setting_of(proven.pair),
            played_for=(check,),
        )
    upto = said.start(mismatch.turn + 1)
    if mismatch.in_stream and mismatch.said and mismatch.said_value and mismatch.turn < len(said.turns):
        upto = min(said.start(mismatch.turn) + mismatch.said.end + 1, upto)
    return fault_in(
        proven.kind,
        _about_draws(proven) if proven.kind != mismatch.kind else sentence_for(proven.pair, mismatch),
        check,
        spec,
        game=said.game,
        upto=upto,
        setting=setting_of(proven.pair),
        difference=None if proven.kind in ("out-of-range", "redrawn") else difference_of(mismatch),
        causes=("string-identity", "switch-fallthrough") if not proven.is_about_draws else (),
        rank=(mismatch.turn,),
    )


def setting_of(pair: Pair) -> str:
    args = pair.due.game.plan.args
    return f"It was run with the argument{'s' * (len(args) > 1)} {' '.join(args)}." if args else ""


def difference_of(mismatch: Mismatch) -> Difference | None:
    is_surplus = mismatch.in_stream and mismatch.said_value and not mismatch.due_value
    is_short = mismatch.in_stream and not mismatch.said_value
    expected = None if is_surplus or not mismatch.due else mismatch.due.line.rstrip()
    actual = None if is_short or not mismatch.said else mismatch.said.line.rstrip()
    return Difference(expected, actual) if expected != actual else None


def sentence_for(pair: Pair, mismatch: Mismatch) -> str:
    when = _when(pair, mismatch.turn)
    if mismatch.topic.sort == "file":
        name = pair.due.files[mismatch.turn - len(pair.due.turns)].file
        if not any(file.file.casefold() == name.casefold() for file in pair.said.files):
            return f"In this game your program has to write the file {name}, and it does not."
        when = f"In the file {name}"
    is_about_values = mismatch.topic.sort in ("value", "file") and (mismatch.due_value or mismatch.said_value)
    return f"{when}, {_about_values(mismatch) if is_about_values else _about_play(mismatch)}."


def _about_values(mismatch: Mismatch) -> str:
    due, said = _quoted(mismatch.due), _quoted(mismatch.said)
    if not mismatch.due_value:
        return f"the last value due is in {due}, but your program goes on with {mismatch.said_value}"
    if not mismatch.said_value and mismatch.in_stream:
        return f"{due} is due{f' after {said}' if said else ''}, and your program does not show it"
    if not mismatch.said_value:
        return f"{due} is due, and your program does not show {mismatch.due_value}"
    if mismatch.topic.frame == ROW:
        return "a row of your picture is not as it should be. Spaces count as well as marks"
    return f"your program shows {mismatch.said_value} where {mismatch.due_value} is due"


def _about_play(mismatch: Mismatch) -> str:
    due, said = _quoted(mismatch.due), _quoted(mismatch.said)
    if mismatch.kind == "wrong-message" and mismatch.due_value:
        return f"{due} is due {mismatch.due_value} times, and your program says it more or less often"
    if mismatch.topic.sort == "refusal" and mismatch.said_value:
        return f"the game has to wait for another answer, but your program goes on with {said}"
    asks = f"asks {said}" if said else "waits for a line to be typed"
    instead = f"but {due} is due" if due else "which is not due here"
    return {
        "quits-early": "the game is not over, but your program ends" + (f". {due} is due next" if due else ""),
        "keeps-playing": "the game is over, but your program waits for another line",
        "other-question": f"{due or 'no question'} is due, but your program {asks}",
        "accepts-bad-input": "that answer has to be refused, but your program takes it",
        "refuses-good-input": "your program refuses that answer, though it is allowed",
        "wrong-message": f"your program says {said}, {instead}",
        "missing-message": f"{due or 'a message'} is due, and your program does not say so, in any words",
    }[mismatch.kind]


def _about_draws(proven: Proven) -> str:
    mismatch = proven.mismatch
    when = _when(proven.pair, mismatch.turn)
    due_turn, said_turn = (played.turns[min(mismatch.turn, len(played.turns) - 1)] for played in proven.pair[:2])
    due = _reply(mismatch.due_value, mismatch.due, due_turn) or "another reply"
    said = _reply(mismatch.said_value, mismatch.said, said_turn) or "this reply"
    if proven.kind == "out-of-range":
        return f"{when}, your program gives {said}. No draw that the rules allow leads to the game below."
    if proven.kind == "redrawn":
        return f"{when}, your program gives {said}. It has drawn anew: no one draw fits all of the game below."
    if proven.kind == "not-random":
        return f"{when}, the rules sometimes give {due}. Your program never does: nothing in it is left to chance."
    return f"{when}, the rules sometimes give {due}. Whatever your program draws, it never does so in the game below."


def _reply(value: str, sentence: Sentence | None, turn: Turn) -> str:
    """A prompt is no reply to a line, unless it holds the value."""
    if not value and (sentence is None or sentence is turn.asking):
        sentence = next(iter(turn.statements), sentence)
    return _quoted(sentence)


def _when(pair: Pair, turn: int) -> str:
    typed = pair.said.typed[turn - 1 : turn] if turn else ()
    if not typed:
        return "At the start" if pair.due.typed and not turn else "In the run below"
    return f'After you typed "{typed[0]}"' if typed[0] else "After you pressed Enter"


def _quoted(sentence: Sentence | None) -> str:
    text = " ".join(sentence.line.split()) if sentence else ""
    return text and (f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."')
