"""Small faulty changes to a program: a comparison, a constant, a sign, a dropped statement."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from grader.languages import registry
from grader.languages.text import code

_OPPOSITES = (
    ("comparison", "<", "<="),
    ("comparison", ">", ">="),
    ("comparison", "==", "!="),
    ("sign", "+", "-"),
    ("sign", "+=", "-="),
)
_Edit = tuple[str, int, int, str]


@dataclass(frozen=True)
class Mutation:
    file: str
    kind: str
    line: int
    before: str
    after: str
    """The changed line, or lines for a long statement."""
    label: str
    """Names the change on one line, and stays the same when other lines move."""
    source: str


def mutations(sources: Mapping[str, str], language: str) -> list[Mutation]:
    found = []
    for file, text in sorted(sources.items()):
        statements = (("dropped statement", *statement) for statement in registry.syntax(language).statements(text))
        edits = sorted([*_token_edits(text, language), *statements], key=lambda edit: edit[1])
        found += [_apply(file, text, edit) for edit in edits]
    return found


def _apply(file: str, text: str, edit: _Edit) -> Mutation:
    kind, start, end, new = edit
    first, last = text.rfind("\n", 0, start) + 1, (text + "\n").index("\n", end)
    before, after = text[first:last], text[first:start] + new + text[end:last]
    earlier = [line.strip() for line in text[:first].split("\n")].count(before.strip())
    is_gone = kind == "dropped statement" and after.strip().removesuffix(";") == new
    label = " ".join(f"{before} => {'dropped' if is_gone else after}".split())
    return Mutation(
        file=file,
        kind=kind,
        line=text.count("\n", 0, start) + 1,
        before=before,
        after=after,
        label=f"{label} @{earlier + 1}" if earlier else label,
        source=text[:start] + new + text[end:],
    )


def _token_edits(source: str, language: str) -> Iterator[_Edit]:
    swaps: dict[str, tuple[str, str]] = {}
    for kind, one, other in (*_OPPOSITES, *registry.TRAITS[language].opposites):
        swaps |= {one: (kind, other), other: (kind, one)}
    tokens = code(registry.text(language), source)
    edges = {edge for token in tokens if token.kind == "string" for edge in (token.start, token.end)}
    for token in tokens:
        text, start, end = token.text, token.start, token.end
        joins_text = text == "+" and not edges.isdisjoint(
            (len(source[:start].rstrip()), len(source) - len(source[end:].lstrip()))
        )
        if text in swaps and not joins_text:
            yield swaps[text][0], start, end, swaps[text][1]
        elif re.fullmatch(r"0|[1-9]\d*", text):
            yield "constant", start, end, str(int(text) + 1)
            yield "constant", start, end, str(int(text) - 1) if text != "0" else "(-1)"
        elif re.fullmatch(r"\d*\.\d+", text):
            yield "constant", start, end, str(float(text) * 2 or 1.0)
