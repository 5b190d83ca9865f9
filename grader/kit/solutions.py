"""Keeps an exercise's solution out of what is handed out."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from grader import resources
from grader.decoding import decode
from grader.errors import UserError
from grader.kit.rewording import reworded
from grader.languages import registry
from grader.spec.load import is_builtin
from grader.spec.model import Spec


def refuse_copies(spec: Spec, files: Mapping[str, bytes]) -> None:
    """A reference may share a helper file with its starter, but not all of its code.

    A copy counts whatever its name, spacing and comments, and also within a larger file or commented out.
    """
    texts = {name: decode(content) for name, content in files.items()}
    for suffix in registry.SUFFIXES.values():
        for sources in _solutions(spec, suffix):
            copies = {path: _holder(texts, text, suffix) for path, text in sources.items() if _code(text, suffix)}
            if copies and all(copies.values()):
                largest = max(copies, key=lambda path: len(sources[path]))
                raise UserError(
                    f"{copies[largest]} in {spec.template or spec.path} holds a copy of the solution {largest}, so "
                    "nothing was written. Put a starter in its place."
                )


def _solutions(spec: Spec, suffix: str) -> Iterator[dict[str, str]]:
    if spec.solution:
        yield {name: text for name, text in spec.solution.sources.items() if name.endswith(suffix)}
    for folder in _reference_folders(spec):
        paths = sorted(folder.rglob(f"*{suffix}"))
        yield {str(path): reworded(spec, path.name, decode(path.read_bytes())) for path in paths}


def refuse_folder(spec: Spec, folder: Path) -> None:
    """For a folder that is to be handed out whole."""
    solution = [spec.exploring.path] if spec.exploring and spec.exploring.path else []
    for reference in (*solution, *_reference_folders(spec)):
        here, there = folder.resolve(), reference.resolve()
        if there.is_relative_to(here) or here.is_relative_to(there):
            raise UserError(
                f"{folder} would hand out the solution in {reference}, so nothing was written. Name a new folder."
            )


def _reference_folders(spec: Spec) -> list[Path]:
    """A variant's solution is not far from that of any spec that it extends."""
    folders = [
        resources.REFERENCES and resources.REFERENCES / path.stem if is_builtin(path) else path.parent / "reference"
        for path in spec.lineage
    ]
    return [folder for folder in folders if folder and folder.is_dir()]


def _holder(texts: Mapping[str, str], source: str, suffix: str) -> str:
    """The name of a file that holds `source`, if any does."""
    code, quoted = _code(source, suffix), _without_comment_marks(source)
    for name, text in texts.items():
        if quoted in _without_comment_marks(text) or (name.endswith(suffix) and code in _code(text, suffix)):
            return name
    return ""


def _code(text: str, suffix: str) -> str:
    tokens = registry.text(str(registry.language_of(suffix))).tokens(text)
    return "".join("".join(token.text.split()) for token in tokens if token.kind != "comment")


def _without_comment_marks(text: str) -> str:
    return "".join(re.sub(r"(?m)^[ \t#/*>]+", "", text).split())
