"""Changes to the text of a spec's file, for a copy of it."""

from collections.abc import Collection, Mapping
from typing import Any

import yaml

from grader.spec.document import compose

_NO_FOLDING = 10**6


def with_value(text: str, key: str, value: str) -> str:
    """Change one top-level value, and keep the author's comments and layout."""
    node = child(compose(text), key)
    ending = "\n" if node.style in ("|", ">") else ""
    return f"{text[: node.start_mark.index]}{value}{ending}{text[node.end_mark.index :]}"


def with_keys(text: str, keys: Mapping[str, Any]) -> str:
    """Set top-level keys, or drop those that are None. The comments go, since they are the author's own notes."""
    top = compose(text)
    drop(top, keys)
    top.value[:0] = node_of({key: value for key, value in keys.items() if value is not None}).value
    return text_of(top)


def child(mapping: Any, key: str) -> Any:
    return next((value for name, value in mapping.value if name.value == key), None)


def drop(mapping: Any, keys: Collection[str]) -> None:
    if mapping:
        mapping.value = [(name, value) for name, value in mapping.value if name.value not in keys]


def node_of(value: object) -> Any:
    return compose(yaml.safe_dump(value, sort_keys=False, allow_unicode=True))


def text_of(top: Any) -> str:
    text: str = yaml.serialize(top, Dumper=yaml.BaseDumper, allow_unicode=True, width=_NO_FOLDING)
    return text
