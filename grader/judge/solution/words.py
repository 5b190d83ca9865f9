"""Judges the wording, in turns that are known to be played rightly."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.judge.faults import Fault
from grader.judge.reading import read_line
from grader.judge.solution.comparing import Comparer
from grader.judge.solution.rubric import WORDING
from grader.judge.solution.rules import Rules
from grader.judge.solution.searching import Pair
from grader.judge.solution.sentences import Played
from grader.judge.solution.telling import setting_of
from grader.judge.wording import compare
from grader.result import Difference

_MOST_COMPARED = 12


def transcript_of(played: Played, turns: int | None = None) -> str:
    """The game as a spec writes one, with typed lines between « and »."""
    shown = played.turns[:turns]
    return "".join(
        turn.text + (f"«{line}»\n" if index < len(shown) - 1 else "")
        for index, (turn, line) in enumerate(zip(shown, [*played.typed, ""], strict=False))
    )


def wording_faults(pairs: Sequence[Pair], comparer: Comparer, may_add_text: bool) -> Iterator[Fault]:
    """With `may_add_text`, only the solution's messages count, wherever in the turn they stand."""
    seen: set[object] = set()
    compared = 0
    for pair in pairs:
        due, said, _ = pair
        right = _turns_played_alike(pair, comparer)
        differing = [at for at in range(right) if due.turns[at].text.split() != said.turns[at].text.split()]
        if may_add_text:
            yield from (fault for at in differing for fault in _missing_messages(pair, at, comparer.rules))
        elif news := {(due.turns[at].frames, said.turns[at].frames, due.turns[at].question) for at in differing} - seen:
            seen |= news
            compared += 1
            yield from _slips(pair, right)
        if compared >= _MOST_COMPARED:
            return


def _turns_played_alike(pair: Pair, comparer: Comparer) -> int:
    """A turn that differs in a way that the instructor allows has no wording that is due."""
    last = len(pair.due.turns) - (pair.due in comparer.rules.in_doubt)
    last = min(last, len(pair.said.turns) - pair.said.game.broke)
    differing = (index for index, due, said in comparer.turns(pair.due, pair.said) if comparer.in_turn(due, said))
    return min(next(differing, last), last)


def _slips(pair: Pair, turns: int) -> Iterator[Fault]:
    said = pair.said
    game = replace(
        said.game,
        output=said.game.output[: said.start(turns)],
        reads=said.game.reads[: turns - 1],
        end=pair.due.game.end if turns == len(pair.due.turns) else said.game.end.WAITING,
    )
    for slip in compare(transcript_of(pair.due, turns), game):
        # The meaning is settled, so a line that looks wrong is only written in another way.
        if slip.difference.expected != slip.difference.actual and not _is_reordered(pair, slip.difference):
            kind = "extra-output" if slip.kind == "extra-output" else "wording"
            yield Fault(
                kind,
                (WORDING,),
                said.game,
                half=slip.near,
                upto=slip.upto,
                difference=slip.difference,
                setting=setting_of(pair),
            )


def _is_reordered(pair: Pair, difference: Difference) -> bool:
    """Whether only random values differ. They have changed places, as two dice may."""
    expected, actual = difference.expected or "", difference.actual or ""
    is_due_elsewhere = bool(expected and actual) and actual.strip() in map(str.strip, pair.due.game.output.split("\n"))
    return bool(pair.due.game.draws) and (
        is_due_elsewhere or sorted(expected) == sorted(actual) or read_line(expected).shape == read_line(actual).shape
    )


def _missing_messages(pair: Pair, turn: int, rules: Rules) -> Iterator[Fault]:
    text = " ".join(pair.said.turns[turn].text.split())
    for sentence in pair.due.turns[turn].statements:
        words = " ".join(sentence.text.split())
        if sentence.frame in rules.case_of and not sentence.runs and words not in text:
            actual = next((each.line.strip() for each in pair.said.turns[turn].statements), None)
            is_near = words.casefold().strip(".!") in text.casefold()
            yield Fault(
                "wording",
                (WORDING,),
                pair.said.game,
                half=is_near,
                upto=pair.said.start(turn + 1),
                difference=Difference(words, actual),
            )
