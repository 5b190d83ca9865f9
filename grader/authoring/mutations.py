"""Small faulty changes to a program: a comparison, a constant, a sign, a dropped statement."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String, is_token_subtype

_SWAPS = {
    "comparison": {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="},
    "condition": {"&&": "||", "||": "&&", "and": "or", "or": "and"},
    "constant": {"true": "false", "false": "true", "True": "False", "False": "True"},
    "sign": {"+": "-", "-": "+", "++": "--", "--": "++", "+=": "-=", "-=": "+="},
}
_TOKEN = re.compile(r"->|<<|>>+|[<>=!+-]=|\+\+|--|&&|\|\||[<>+-]|\d*\.\d\w*|\w+")
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Raise)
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
        code = _code_only(text, language)
        statements = _python_statements(text) if language == "python" else _java_statements(code)
        edits = sorted([*_token_edits(code), *statements], key=lambda edit: edit[1])
        found += [_apply(file, text, edit) for edit in edits]
    return found


def _apply(file: str, text: str, edit: _Edit) -> Mutation:
    kind, start, end, new = edit
    first, last = text.rfind("\n", 0, start) + 1, (text + "\n").index("\n", end)
    before, after = text[first:last], text[first:start] + new + text[end:last]
    earlier = [line.strip() for line in text[:first].split("\n")].count(before.strip())
    label = " ".join(f"{before} => {after if after.strip() not in (';', 'pass') else 'dropped'}".split())
    return Mutation(
        file=file,
        kind=kind,
        line=text.count("\n", 0, start) + 1,
        before=before,
        after=after,
        label=f"{label} @{earlier + 1}" if earlier else label,
        source=text[:start] + new + text[end:],
    )


def _code_only(text: str, language: str) -> str:
    """The text with comments blanked and strings filled with quotes, at the same offsets."""
    lexer = get_lexer_by_name(language, stripnl=False)
    parts = []
    for kind, token in lexer.get_tokens(text):
        filler = " " if is_token_subtype(kind, Comment) else '"' if is_token_subtype(kind, String) else ""
        parts.append(re.sub(".", filler, token) if filler else token)
    return "".join(parts)


def _token_edits(code: str) -> Iterator[_Edit]:
    for token in _TOKEN.finditer(code):
        text, (start, end) = token[0], token.span()
        joins_text = text == "+" and '"' in (code[:start].rstrip()[-1:], code[end:].lstrip()[:1])
        for kind, swaps in _SWAPS.items():
            if text in swaps and not joins_text:
                yield kind, start, end, swaps[text]
        if re.fullmatch(r"0|[1-9]\d*", text):
            yield "constant", start, end, str(int(text) + 1)
            yield "constant", start, end, str(int(text) - 1) if text != "0" else "(-1)"
        elif re.fullmatch(r"\d*\.\d+", text):
            yield "constant", start, end, str(float(text) * 2 or 1.0)


def _python_statements(text: str) -> Iterator[_Edit]:
    lines = text.split("\n")

    def offset(line: int, byte: int) -> int:
        return sum(len(each) + 1 for each in lines[: line - 1]) + len(lines[line - 1].encode()[:byte].decode())

    for node in ast.walk(ast.parse(text)):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, _SIMPLE) and not is_docstring and node.end_lineno and node.end_col_offset:
            start, end = offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
            yield "dropped statement", start, end, "pass"


def _java_statements(code: str) -> Iterator[_Edit]:
    """Each statement inside a method. Dropping one that is needed to compile does no harm."""
    braces = parentheses = start = 0
    for mark in re.finditer(r"[{}();:]|->|\belse\b", code):
        parentheses += {"(": 1, ")": -1}.get(mark[0], 0)
        braces += {"{": 1, "}": -1}.get(mark[0], 0)
        statement = code[start : mark.start()]
        if parentheses or (mark[0] == ":" and "?" in statement):
            continue
        if mark[0] == ")" and not re.match(r"\s*(if|for|while)\b", statement):
            continue
        is_declaration = re.match(r"\s*(?!return\b|throw\b)[\w.<>\[\], ]*[\w>\]] +\w+\s*(=|$)", statement)
        if mark[0] == ";" and braces > 1 and statement.strip() and not is_declaration:
            yield "dropped statement", mark.start() - len(statement.lstrip()), mark.start(), ""
        start = mark.end()
