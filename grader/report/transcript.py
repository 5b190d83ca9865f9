"""A proof's pieces as the lines that a player would have seen."""

import shlex
from itertools import groupby

from grader.report.characters import clipped
from grader.report.feedback import counted
from grader.result import Piece, Proof

Line = tuple[Piece, ...]

_LONGEST_PIECE = 400
_MOST_BLANK_LINES = 3
_OPENING_LINES = 6


def transcript_lines(proof: Proof, most: int | None = None) -> list[Line]:
    """A gap has a line to itself. Past `most` lines the middle goes, since the mistake is at the end."""
    lines: list[Line] = []
    for blank, group in groupby(_split(proof), lambda line: not line):
        run = list(group)
        lines += [_gap(counted(len(run), "blank line"))] if blank and len(run) > _MOST_BLANK_LINES else run
    if most is not None and len(lines) > most + 1:
        lines[_cut(lines, most)] = [_gap("more of the game")]
    if proof.plan.args:
        command_line = clipped(shlex.join(proof.plan.args), _LONGEST_PIECE)
        lines = [
            (Piece("gap", "started with the arguments"), Piece("output", " "), Piece("typed", command_line)),
            *lines,
        ]
    return lines


def _cut(lines: list[Line], most: int) -> slice:
    """Where gaps part the game into screens, no screen is cut in two."""
    gaps = [index for index, line in enumerate(lines) if line and line[0].kind == "gap"]
    ends = [index for index in gaps if len(lines) - most - 1 <= index < len(lines) - most // 2]
    return slice(0, ends[0] + 1) if ends and len(gaps) > 2 else slice(_OPENING_LINES, _OPENING_LINES - most)


def has_typing(proof: Proof) -> bool:
    return bool(proof.plan.args) or any(piece.kind == "typed" for piece in proof.pieces)


def _gap(text: str) -> Line:
    return (Piece("gap", text),)


def _split(proof: Proof) -> list[Line]:
    lines: list[Line] = []
    current: Line = ()
    for piece in proof.pieces:
        if piece.kind == "output":
            for index, text in enumerate(piece.text.split("\n")):
                if index:
                    lines.append(current)
                    current = ()
                if text:
                    current += (Piece("output", clipped(text, _LONGEST_PIECE)),)
            continue
        if piece.kind == "typed":
            lines.append((*current, piece))
        else:
            lines += [current, (piece,)] if current else [(piece,)]
        current = ()
    return [*lines, current] if current else lines
