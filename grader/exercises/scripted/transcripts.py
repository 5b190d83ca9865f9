"""Following a game along a transcript, turn by turn."""

import re
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from grader.api import Game, Scenario, last_line
from grader.exercises.scripted.words import (
    Miss,
    Token,
    asks_again,
    outline,
    placed_tokens,
    same,
    tokens,
    turn_start,
    when,
)

Outlines = Collection[tuple[str, ...]]
_Slip = tuple[int, int, str | None, str | None]
"""Within one turn: how much was right, where it went wrong, the line that was due and the one printed."""


def turns_of(transcript: str) -> list[str]:
    return re.split(r"«.*»[ \t]*\n?", transcript)


def game_lines(scenarios: Iterable[Scenario]) -> Outlines:
    """The lines that mean something in this game, and so can never pass for a harmless extra one."""
    lines = (line for each in scenarios for turn in turns_of(each.transcript) for line in turn.split("\n"))
    return {outline(line) for line in lines if tokens(line)}


def follow(scenario: Scenario, game: Game, known: Outlines) -> Miss | None:
    """Compare as the scenario's `match` says. For a sample, this only tells whether the draws fit it."""
    expected, progress = turns_of(scenario.transcript), 0
    *prompts, closing = (outline(last_line(turn)) for turn in expected)
    overruns = (
        bool(prompts) and closing not in prompts and asks_again(game) and outline(last_line(game.output)) != closing
    )
    for turn, due in enumerate(expected):
        if turn >= len(game.turns):
            problem = f'{when(game, turn - 1)}, the program ends. It should ask "{last_line(expected[turn - 1])}".'
            return Miss(progress, len(game.output), turn - 1, "The game ends too early", problem)
        printed, is_last = game.turns[turn], turn == len(expected) - 1
        if scenario.match == "numbers":
            slip = _by_numbers(due, printed, scenario.tolerance)
        elif scenario.match == "exact":
            slip = _exactly(due, printed, known, is_last)
        else:
            slip = _loosely(due, printed, known, scenario.tolerance, is_last or scenario.match == "loose")
        if slip and is_last and slip[2] is None and overruns:
            return goes_on_too_long(game, progress + slip[0])
        if slip:
            return _miss(slip, progress, game, turn)._replace(is_overrun=is_last and slip[2] is None)
        progress += len(due) + 1
    return goes_on_too_long(game, progress) if overruns else None


def goes_on_too_long(game: Game, progress: int) -> Miss:
    turn = len(game.reads)
    problem = f"{when(game, turn)}, the game should be over, but the program asks for more."
    return Miss(progress, len(game.output), turn, "The game goes on after its end", problem, is_overrun=True)


def _miss(slip: _Slip, progress: int, game: Game, turn: int) -> Miss:
    right, offset, expected, actual = slip
    if expected is None:
        fault, problem = "A line should not be there", "prints a line that does not belong at this point"
    elif actual is None:
        fault, problem = "A line is missing", "leaves out a line"
    else:
        fault, problem = "A line is not what it should be", "prints something other than what is due"
    at = turn_start(game, turn) + offset
    return Miss(progress + right, at, turn, fault, f"{when(game, turn)}, the program {problem}.", expected, actual)


def _placed_lines(text: str) -> list[tuple[str, int]]:
    return [(found[0], found.start()) for found in re.finditer(r".+", text)]


def _exactly(due: str, printed: str, known: Outlines, is_last: bool) -> _Slip | None:
    expected, actual = ([line.rstrip() for line in text.rstrip().splitlines()] for text in (due, printed))
    offset = 0
    for index in range(max(len(expected), len(actual))):
        want, got = (lines[index] if index < len(lines) else None for lines in (expected, actual))
        is_goodbye = is_last and want is None and not (got and tokens(got) and outline(got) in known)
        if want != got and not is_goodbye:
            return index, offset, want, got
        offset += len(got or "") + 1
    return None


def _loosely(due: str, printed: str, known: Outlines, tolerance: float, extras: bool) -> _Slip | None:
    lines = [line for line in due.split("\n") if tokens(line)]
    done, stray = 0, None
    for line, offset in _placed_lines(printed):
        if not tokens(line):
            continue
        if taken := _lines_in(tokens(line), lines[done:], tolerance):
            done, stray = done + taken, None
        elif outline(line) in known or not extras:
            # A stray line just before is likelier to be the one that was meant.
            line, offset = stray if stray and done < len(lines) else (line, offset)
            return done, offset, lines[done].strip() if done < len(lines) else None, line.strip()
        else:
            stray = line, offset
    if done == len(lines):
        return None
    return done, stray[1] if stray else len(printed), lines[done].strip(), stray[0].strip() if stray else None


def _lines_in(printed: tuple[Token, ...], lines: list[str], tolerance: float) -> int:
    """How many of the lines due make up this one printed line: a missing line break is no mistake."""
    due: list[Token] = []
    for count, line in enumerate(lines, 1):
        due += tokens(line)
        if len(due) >= len(printed):
            fits = len(due) == len(printed) and all(map(same, due, printed, [tolerance] * len(due)))
            return count if fits else 0
    return 0


def _by_numbers(due: str, printed: str, tolerance: float) -> _Slip | None:
    shown = [(token, at) for token, at in placed_tokens(printed) if not isinstance(token, str)]
    wanted = [(token, line) for line in due.split("\n") for token in tokens(line) if not isinstance(token, str)]
    index = 0
    for right, (number, line) in enumerate(wanted):
        found = next((at for at in range(index, len(shown)) if same(number, shown[at][0], tolerance)), None)
        if found is None:
            if index == len(shown):
                return right, len(printed), line.strip(), None
            offset = shown[index][1]
            return right, offset, line.strip(), printed.split("\n")[printed.count("\n", 0, offset)].strip()
        index = found + 1
    return None


def likeness(scenario: Scenario, game: Game) -> tuple[int, int | None]:
    """How many of the transcript's words and numbers come in order, typos and all, and where that stops."""
    count = 0
    for turn, (due, printed) in enumerate(zip(turns_of(scenario.transcript), game.turns, strict=False)):
        shown, index = list(placed_tokens(printed)), 0
        for token in tokens(due):
            nearby = range(index, min(len(shown), index + 50))
            found = next((at for at in nearby if _alike(token, shown[at][0], scenario.tolerance)), None)
            if found is None:
                return count, turn_start(game, turn) + (shown[index][1] if nearby else len(printed))
            count, index = count + 1, found + 1
    return count, None


@lru_cache(maxsize=8192)
def _alike(expected: Token, actual: Token, tolerance: float) -> bool:
    if isinstance(expected, str) and isinstance(actual, str):
        return SequenceMatcher(None, expected, actual[:100]).ratio() >= 0.75
    return same(expected, actual, tolerance)
