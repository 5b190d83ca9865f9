"""Holds a diagnosis against the faulty change that brought it about, which is known.

A line of `blame.txt` names some diagnoses, and then the code in which their mistake can lie:

    edge-early edge-late: EDGE | is_water

To give one of them for a change to a line with none of those texts is to blame something else.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from grader.authoring.mutations import Mutation
from grader.errors import UserError
from grader.result import Result
from grader.spec.document import read_text
from grader.spec.model import Spec

BLAME_FILE = "blame.txt"
Blame = Mapping[str, Sequence[str]]
"""For each diagnosis, the texts of the lines that it may be about."""


def read_blame(folder: Path, spec: Spec) -> Blame:
    path = folder / BLAME_FILE
    blame: dict[str, list[str]] = {}
    for number, line in enumerate(read_text(path).split("\n") if path.is_file() else (), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        diagnoses, colon, texts = line.partition(":")
        if not colon:
            raise UserError(f"{path}, line {number}: write the diagnoses, a colon, and then texts with ` | ` between.")
        for diagnosis in diagnoses.split():
            if diagnosis not in spec.findings:
                raise UserError(f"{path}, line {number}: `{diagnosis}` is not under `findings` in {spec.path.name}.")
            blame.setdefault(diagnosis, []).extend(filter(None, map(_plain, texts.split(" | "))))
    return blame


def misplaced_blame(blame: Blame, tried: Iterable[tuple[Mutation, Result]]) -> Iterator[str]:
    for change, result in tried:
        for diagnosis in result.diagnoses:
            if diagnosis.id in blame and not any(text in _plain(change.before) for text in blame[diagnosis.id]):
                yield f"`{change.label}` is diagnosed as `{diagnosis.id}`: {diagnosis.message}"


def _plain(code: str) -> str:
    """`is_water(x, y)` and `isWater(x,y)` are alike, so that one file serves every language."""
    return "".join(code.split()).replace("_", "").lower()
