"""Compares a game with a sample transcript."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from grader.judge.lines import Likeness, letters, likeness, same_words
from grader.judge.talk import last_line, numbers_in
from grader.play.game import Game
from grader.result import Difference
from grader.spec.wording import TYPED

_MOST_LINES_IN_A_TURN = 400


@dataclass(frozen=True)
class Slip:
    kind: Literal["wording", "extra-output", "logic"]
    near: bool
    difference: Difference
    upto: int


class _Line(NamedTuple):
    text: str
    end: int


def compare(
    transcript: str, game: Game, opening: int, spellings: Mapping[str, str], known_lines: Sequence[str]
) -> list[Slip]:
    """Every way in which the game departs from the transcript, in order.

    `opening` counts the answers to the program's own questions. `known_lines` are the exercise's other lines:
    to print one of those in the wrong place is a slip of logic, not of wording.
    """
    expected_turns = [_texts(part) for part in TYPED.split(transcript)[::2]]
    actual_turns = _actual_turns(game, opening, spellings)
    pairs = list(zip(expected_turns, actual_turns, strict=False))
    alignments = [_align(expected, actual) for expected, actual in pairs]
    chatter = {
        letters(line.text)
        for alignment in alignments[1:]
        if all(line for _, line in alignment)
        for wanted, line in alignment
        if line and wanted is None
    }
    slips: list[Slip] = []
    own_words: set[str] = set()
    turn_ends = [*(read.at for read in game.reads[opening:]), len(game.output)]
    for number, alignment in enumerate(alignments):
        is_last = number == len(expected_turns) - 1
        while is_last and alignment and alignment[-1][0] is None and _ended_well(alignment):
            alignment.pop()  # a goodbye costs nothing
        stopped_early = number == len(actual_turns) - 1 and (not is_last or game.broke)
        found = _slips_of_turn(alignment, turn_ends[number], known_lines, chatter, number == 0, stopped_early)
        # Its own version of a line is no extra line, even where the sample has none.
        for slip in found:
            words = letters(slip.difference.actual or "")
            if slip.kind == "wording" and not slip.near and words:
                own_words.add(words)
            if slip.kind != "extra-output" or words not in own_words:
                slips.append(slip)
    if len(actual_turns) < len(expected_turns) and not any(slip.kind == "logic" for slip in slips):
        following = next((line for turn in expected_turns[len(actual_turns) :] for line in turn), None)
        slips.append(Slip("logic", False, Difference(following, None), len(game.output)))
    return slips


def without_wrong_ending(slips: Sequence[Slip], game: Game) -> list[Slip]:
    """The lines of an ending that went wrong are no extra output. Debug lines come earlier, or again and again."""
    last_turn = game.reads[-1].at if game.reads else 0
    extras = [letters(slip.difference.actual or "") for slip in slips if slip.kind == "extra-output"]
    return [
        slip
        for slip in slips
        if slip.kind != "extra-output"
        or slip.upto <= last_turn
        or extras.count(letters(slip.difference.actual or "")) > 1
    ]


def _texts(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def _actual_turns(game: Game, opening: int, spellings: Mapping[str, str]) -> list[list[_Line]]:
    cuts = [0, *(read.at for read in game.reads), len(game.output)]
    turns: list[list[_Line]] = []
    for number, text in enumerate(game.turns):
        lines = []
        for found in re.finditer(r"[^\n]*\S[^\n]*\n?", text):
            line = found[0].rstrip("\n")
            for other, usual in spellings.items():
                line = line.replace(other, usual)
            lines.append(_Line(line, cuts[number] + found.end()))
            if len(lines) == _MOST_LINES_IN_A_TURN:
                break
        turns.append(lines)
    # The program's own questions, and its lines that repeat our answers, cost nothing.
    answers = [read.text for read in game.reads[:opening] if len(read.text) > 3]
    questions = {last_line(text).strip() for text in game.turns[:opening]}
    first = [
        line
        for turn in turns[: opening + 1]
        for line in turn
        if line.text.strip() not in questions and not any(answer in line.text for answer in answers)
    ]
    return [first, *turns[opening + 1 :]]


def _align(expected: list[str], actual: list[_Line]) -> list[tuple[str | None, _Line | None]]:
    """Pairs lines in order, so that the pairs are as alike as can be."""
    if len(expected) == len(actual) and all(e == a.text for e, a in zip(expected, actual, strict=True)):
        return list(zip(expected, actual, strict=True))
    best = [[0] * (len(actual) + 1) for _ in range(len(expected) + 1)]
    for i in reversed(range(len(expected))):
        for j in reversed(range(len(actual))):
            best[i][j] = max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + likeness(expected[i], actual[j].text))
    pairs: list[tuple[str | None, _Line | None]] = []
    i = j = 0
    while i < len(expected) and j < len(actual):
        alike = likeness(expected[i], actual[j].text)
        if alike and best[i][j] == best[i + 1][j + 1] + alike:
            pairs.append((expected[i], actual[j]))
            i, j = i + 1, j + 1
        elif best[i][j] == best[i + 1][j]:
            pairs.append((expected[i], None))
            i += 1
        else:
            pairs.append((None, actual[j]))
            j += 1
    return [*pairs, *((line, None) for line in expected[i:]), *((None, line) for line in actual[j:])]


def _ended_well(alignment: list[tuple[str | None, _Line | None]]) -> bool:
    return all(line is not None for wanted, line in alignment if wanted is not None)


def _slips_of_turn(
    alignment: list[tuple[str | None, _Line | None]],
    turn_end: int,
    known_lines: Sequence[str],
    chatter: set[str],
    is_first: bool,
    stopped_early: bool,
) -> list[Slip]:
    extras = [line for wanted, line in alignment if wanted is None and line]
    misplaced = [line for line in extras if any(_is_version_of(known, line.text) for known in known_lines)]
    reworded = [line for line in extras if line not in misplaced and letters(line.text) not in chatter]
    missing = [wanted for wanted, line in alignment if wanted is not None and line is None]
    stand_ins = [_closest(wanted, missing, reworded) for wanted in missing] if reworded else []
    slips = []
    for wanted, line in alignment:
        if wanted is not None and line is not None:
            alike = likeness(wanted, line.text)
            if alike is Likeness.OTHER_VALUES:
                slips.append(Slip("logic", False, Difference(wanted, line.text), line.end))
            if alike is Likeness.NEAR or (alike is Likeness.OTHER_VALUES and not same_words(wanted, line.text)):
                slips.append(Slip("wording", True, Difference(wanted, line.text), line.end))
        elif wanted is not None and reworded and not misplaced:
            closest = stand_ins[missing.index(wanted)]
            slips.append(
                Slip(
                    "wording",
                    False,
                    Difference(wanted, closest and closest.text),
                    (closest or reworded[-1]).end,
                )
            )
        elif wanted is not None:
            is_greeting = is_first and not stopped_early and not misplaced and not re.search(r"\d", wanted)
            instead = misplaced[0].text if misplaced else None
            if instead and likeness(wanted, instead) >= Likeness.NEAR:  # it is there, but out of order
                following = alignment[alignment.index((wanted, None)) :]
                instead = next((line.text for _, line in following if line), None)
            slips.append(Slip("wording" if is_greeting else "logic", False, Difference(wanted, instead), turn_end))
        elif line is not None and (not missing or (all(stand_ins) and line in reworded and line not in stand_ins)):
            slips.append(Slip("extra-output", True, Difference(None, line.text), line.end))
    return slips


def _is_version_of(known: str, line: str) -> bool:
    return bool(likeness(known, line)) and len(numbers_in(known)) == len(numbers_in(line))


def _closest(wanted: str, missing: list[str], reworded: list[_Line]) -> _Line | None:
    """The program's own version of a line, if it has one."""
    from difflib import SequenceMatcher

    if len(missing) == len(reworded):
        return reworded[missing.index(wanted)]

    def ratio(first: str, second: str) -> float:
        return SequenceMatcher(None, first.lower(), second.lower()[:200]).ratio()

    closest = max(reworded, key=lambda line: ratio(wanted, line.text))
    return closest if max(missing, key=lambda other: ratio(other, closest.text)) == wanted else None
