"""Values as they travel between the grader and this host."""

from __future__ import annotations

import binascii
from _json import encode_basestring_ascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_WIDEST_INTEGER = 14_000
"""In bits. Python refuses to write out, or to read, one that is much wider."""


def value_of(tokens: Iterator[str]) -> Any:
    """`grader.play.wire` describes the tokens."""
    token = next(tokens)
    kind, rest = token[0], token[1:]
    if kind == "l":
        return [value_of(tokens) for _ in range(int(rest))]
    if kind == "m":
        return {value_of(tokens): value_of(tokens) for _ in range(int(rest))}
    if kind == "s":
        return binascii.a2b_base64(rest).decode("utf-8")
    if kind in "id":
        return int(rest) if kind == "i" else float(rest)
    return {"n": None, "t": True, "f": False}[kind]


def json_of(value: Any) -> str:
    """The json package would import `re`, which takes longer than a hundred games."""
    if isinstance(value, str):
        return encode_basestring_ascii(value)
    if type(value) is int and value.bit_length() < _WIDEST_INTEGER:  # a traced game has dozens
        return repr(value)
    if isinstance(value, dict):
        return "{" + ",".join(f"{json_of(str(key))}:{json_of(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple | set):
        return "[" + ",".join(map(json_of, list(value))) + "]"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float):
        return repr(value).replace("nan", "NaN").replace("inf", "Infinity")
    if isinstance(value, int) and value.bit_length() < _WIDEST_INTEGER:
        return repr(value)
    return '"too large"'
