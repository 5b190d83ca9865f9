"""Cuts a game down to the part that a student needs to see."""

import re
from itertools import groupby

from grader.judge.folding import unfold
from grader.play.game import End, Game
from grader.result import Piece, Proof

_HEAD_LINES = 8
_MOST_LINES = 42
_LONGEST_LINE = 300
_LINES = re.compile(r"((?:[ \t]*\n){5,})|[^\n]*\n|[^\n]+")


def proof_of(
    game: Game, since: int = 0, upto: int | None = None, setting: str = "", most_lines: int = _MOST_LINES
) -> Proof:
    """`game.output[since:upto]` with the typed lines, shortened. Side questions that were folded away are back.

    >>> [(piece.kind, piece.text) for piece in proof_of(fold(game_of("Name? «Al»\\nPot: 1\\nBye"), [0]), upto=6).pieces]
    [('output', 'Name? '), ('typed', 'Al'), ('output', 'Pot: 1')]
    """
    game, since, upto = unfold(game, since, upto)
    end = len(game.output) if upto is None else upto
    if end == len(game.output) and (game.limit == "output" or game.end is End.CUT):
        end = game.output.rfind("\n", since) + 1 or end  # we cut its last line short
    pieces = [Piece("gap", "the start of the game")] if since else []
    start = since
    for read in game.reads:
        if since <= read.at and (upto is None or read.at < end):
            pieces += [*_lines(game.output[start : read.at]), Piece("typed", read.text)]
            start = read.at
    pieces += _lines(game.output[start:end])
    return Proof(_joined(_shortened(pieces, most_lines - _HEAD_LINES)), game.plan, setting, upto)


def _lines(text: str) -> list[Piece]:
    pieces = []
    for found in _LINES.finditer(text):
        if found[1]:
            pieces.append(Piece("gap", f"{found[1].count(chr(10))} blank lines"))
        elif len(found[0]) > _LONGEST_LINE:
            rest = len(found[0]) - _LONGEST_LINE
            pieces += [
                Piece("output", found[0][:_LONGEST_LINE] + "\n"),
                Piece("gap", f"{rest} more characters"),
            ]
        else:
            pieces.append(Piece("output", found[0]))
    return pieces


def _shortened(pieces: list[Piece], tail_lines: int) -> list[Piece]:
    lines: list[list[Piece]] = []
    for piece in pieces:
        if piece.kind == "typed" and lines and lines[-1][-1].kind == "output" and lines[-1][-1].text[-1] != "\n":
            lines[-1].append(piece)
        else:
            lines.append([piece])
    lines = _without_repeats(lines)
    left_out = len(lines) - _HEAD_LINES - tail_lines
    if left_out > 2:
        lines[_HEAD_LINES:-tail_lines] = [[Piece("gap", f"{left_out} lines")]]
    return [piece for line in lines for piece in line]


def _without_repeats(lines: list[list[Piece]]) -> list[list[Piece]]:
    kept = []
    for line, run in groupby(lines):
        count = len(list(run))
        is_flood = count > 12 and len(line) == 1
        kept += [line] * 3 + [[Piece("gap", f"the same line, {count - 3} more times")]] if is_flood else [line] * count
    return kept


def _joined(pieces: list[Piece]) -> tuple[Piece, ...]:
    joined: list[Piece] = []
    for piece in pieces:
        if joined and piece.kind == joined[-1].kind == "output":
            joined[-1] = Piece("output", joined[-1].text + piece.text)
        else:
            joined.append(piece)
    return tuple(joined)
