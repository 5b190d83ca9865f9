"""Records as JSON values, for a process that is not trusted to send them.

The reader says which type it expects, and gets that type or a ValueError. The sender never names a class.
"""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints


def to_plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str | int | float | NoneType):
        return value
    if is_dataclass(value):
        return [to_plain(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        return [to_plain(item) for item in value]
    raise TypeError(f"a {type(value).__name__} is not plain data")


def from_plain(kind: Any, value: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any or (origin is Literal and value in parts) or _is_scalar(kind, value):
        return value
    if kind is bool and isinstance(value, int):
        return bool(value)
    if origin in (UnionType, Union):
        for part in parts:
            with suppress(ValueError):
                return from_plain(part, value)
    elif origin is None and issubclass(kind, Enum):
        return kind(value)
    elif origin is None and isinstance(value, list) and (types := _field_types(kind)):
        return kind(*map(from_plain, *_as_long(types, value)))
    elif origin in (Mapping, dict) and isinstance(value, dict):
        return {key: from_plain(parts[1], item) for key, item in value.items()}
    elif origin is tuple and parts[-1] is not ... and isinstance(value, list):
        return tuple(map(from_plain, *_as_long(parts, value)))
    elif origin not in (None, Literal, Mapping, dict) and isinstance(value, list):
        container = origin if origin in (list, set, frozenset) else tuple
        return container(from_plain(parts[0], item) for item in value)
    raise ValueError(f"a {type(value).__name__} where {getattr(kind, '__name__', kind)} is due")


def _is_scalar(kind: Any, value: Any) -> bool:
    if kind is float:
        return type(value) in (int, float) and math.isfinite(value)
    return kind in (str, int, bool, NoneType) and isinstance(value, kind)


def _as_long(types: tuple[Any, ...], values: list[Any]) -> tuple[tuple[Any, ...], list[Any]]:
    if len(types) != len(values):
        raise ValueError(f"{len(values)} values where {len(types)} are due")
    return types, values


@cache
def _field_types(kind: type) -> tuple[Any, ...]:
    """Of a dataclass or a named tuple."""
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", ())
    hints = get_type_hints(kind) if names else {}
    return tuple(hints[name] for name in names)
