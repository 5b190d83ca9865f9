"""Writes the instructor's answer to a question into a spec, with its comments and layout left as they are."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from grader.errors import UserError
from grader.files import write_whole
from grader.spec.document import compose, parse, plain, read_text
from grader.spec.load import is_builtin
from grader.spec.schema import SPEC

_HEADING = "# Rulings on this exercise. `grade` reads them on every run.\n"


def add_lines(path: Path, lines: Sequence[str]) -> None:
    """Each is an answer's, such as `allow: {limit-on-tries: true}`. An earlier ruling on the same is replaced."""
    if is_builtin(path):
        raise UserError(f"{path.stem} is built in. Make a variant of it with `grade-kit new NAME --from {path.stem}`.")
    text = read_text(path).rstrip("\n") + "\n" if os.path.isfile(path) else _HEADING
    for line in lines:
        for key, rulings in plain(line).items():
            for name, ruling in rulings.items():
                text = _with_ruling(text, key, name, ruling, path)
    SPEC.read(parse(text, path), "the spec")
    write_whole(path, text)


def _with_ruling(text: str, key: str, name: str, ruling: str, path: Path) -> str:
    top = compose(text) if re.search(r"(?m)^[^#\n]", text) and parse(text, path) else None
    entries = next((value for each, value in reversed(top.value) if each.value == key), None) if top else None
    if entries is None:
        return f"{text}{key}:\n  {name}: {ruling}\n"
    SPEC.read(parse(text, path), "the spec")
    if old := next((value for each, value in entries.value if each.value == name), None):
        return text[: old.start_mark.index] + ruling + text[old.end_mark.index :]
    if entries.flow_style:
        at = text.index("{", entries.start_mark.index) + 1
        return f"{text[:at]}{name}: {ruling}{', ' * bool(entries.value)}{text[at:]}"
    at = text.index("\n", entries.value[-1][1].end_mark.index) + 1
    return f"{text[:at]}{' ' * entries.start_mark.column}{name}: {ruling}\n{text[at:]}"
