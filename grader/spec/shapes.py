"""The kinds of value in a spec. Each one reads itself from YAML and describes itself as JSON Schema."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from grader.spec.document import Node, Place

_COMMA = "Between brackets, a comma ends the text before it. Put that text in quotes."
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,17}|-?[1-9][0-9]{0,2}(_[0-9]{3}){1,5}")
_FRACTION = re.compile(r"-?(0|[1-9][0-9]{0,17})?\.[0-9]+")
_FLAGS = {"true": True, "false": False}


class Fields(dict[str, Any]):
    """A mapping that remembers where it and each of its keys were written."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)

    def take(self, other: "Fields", keys: Iterable[str] | None = None) -> "Fields":
        for key in other if keys is None else (key for key in keys if key in other):
            self[key], self.places[key] = other[key], other.at(key)
        return self


def suggest(word: str, choices: Iterable[str]) -> str:
    import difflib

    known = list(choices)
    if close := difflib.get_close_matches(word.lower()[:100], known, 1):
        return f"Did you mean `{close[0]}`?"
    return f"The choices are: {', '.join(known)}." if known else "There are none to choose from."


class Shape:
    def __init__(self, about: str = "") -> None:
        self.about = about

    def read(self, node: Node, name: str) -> Any:
        raise NotImplementedError

    def constraints(self) -> dict[str, Any]:
        raise NotImplementedError

    def schema(self) -> dict[str, Any]:
        return {**({"description": self.about} if self.about else {}), **self.constraints()}


def _scalar(node: Node, name: str, wanted: str) -> str:
    if not isinstance(node.value, str):
        found = "list" if isinstance(node.value, list) else "map"
        raise node.place.error(
            f"`{name}` must be {wanted}, but YAML reads a {found} "
            "here. Put text in quotes if it starts with a bracket or holds ': '."
        )
    if not node.value and not node.style:
        raise node.place.error(
            f"`{name}` has no value. Give it {wanted}, or remove it. Text that starts with # needs quotes."
        )
    return node.value


def _number(text: str) -> float | None:
    return int(text) if _WHOLE.fullmatch(text) else float(text) if _FRACTION.fullmatch(text) else None


class Text(Shape):
    """Exactly what was written, be it `no`, `010` or `1:30`."""

    def read(self, node: Node, name: str) -> str:
        return _scalar(node, name, "text")

    def constraints(self) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"]}


class Name(Shape):
    PATTERN = "^[a-z0-9][a-z0-9_-]{0,59}$"

    def read(self, node: Node, name: str) -> str:
        if not re.fullmatch(self.PATTERN, text := _scalar(node, name, "a name")):
            raise node.place.error(
                f"`{name}` takes up to 60 small letters, digits and hyphens, as in `guess-the-number`."
            )
        return text

    def constraints(self) -> dict[str, Any]:
        return {"type": ["string", "integer"], "pattern": self.PATTERN}


class Lines(Shape):
    def read(self, node: Node, name: str) -> str:
        if not isinstance(node.value, str) or node.style not in ("|", '"'):
            raise node.place.error(f"Write `{name}: |` and indent its lines below, or YAML joins them into one.")
        return node.value

    def constraints(self) -> dict[str, Any]:
        return {"type": "string"}


class Choice(Shape):
    def __init__(self, choices: tuple[str, ...], about: str = "") -> None:
        super().__init__(about)
        self.choices = choices

    def read(self, node: Node, name: str) -> str:
        if (text := _scalar(node, name, "a word")) not in self.choices:
            raise node.place.error(f"`{name}` cannot be `{text}`. {suggest(text, self.choices)}")
        return text

    def constraints(self) -> dict[str, Any]:
        return {"enum": list(self.choices)}


class Flag(Shape):
    def read(self, node: Node, name: str) -> bool:
        if (text := _scalar(node, name, "true or false")).lower() not in _FLAGS:
            raise node.place.error(f"`{name}` is `{text}`. Write `true` or `false`.")
        return _FLAGS[text.lower()]

    def constraints(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Number(Shape):
    def __init__(self, low: float, high: float, about: str = "", *, whole: bool = False) -> None:
        super().__init__(about)
        self.low, self.high, self.whole = low, high, whole

    def read(self, node: Node, name: str) -> float:
        wanted = f"a {'whole ' * self.whole}number from {self.low} to {self.high}"
        value = _number(text := _scalar(node, name, wanted))
        if value is None or (self.whole and not isinstance(value, int)) or not self.low <= value <= self.high:
            example = "10" if self.whole else "10 or 1.5"
            raise node.place.error(
                f"`{name}` is `{text}`, and must be {wanted}, written like {example} with no leading zero."
            )
        return value

    def constraints(self) -> dict[str, Any]:
        return {"type": "integer" if self.whole else "number", "minimum": self.low, "maximum": self.high}


class Anything(Shape):
    """A plain decimal is a number, `true` and `false` are flags, and all else is the text as written."""

    def read(self, node: Node, name: str) -> Any:
        if isinstance(node.value, list):
            return [self.read(item, name) for item in node.value]
        if isinstance(node.value, dict):
            return {key: self.read(item, key) for key, item in node.value.items()}
        text = _scalar(node, name, "a value")
        if node.style:
            return text
        return _FLAGS.get(text.lower(), text) if (number := _number(text)) is None else number

    def constraints(self) -> dict[str, Any]:
        return {"not": {"type": "null"}}


class ListOf(Shape):
    def __init__(self, item: Shape, about: str = "") -> None:
        super().__init__(about)
        self.item = item

    def read(self, node: Node, name: str) -> tuple[Any, ...]:
        if not isinstance(node.value, list):
            raise node.place.error(f"`{name}` must be a list. Write [a, b], or start each item with `- `.")
        return tuple(self.item.read(item, name) for item in node.value)

    def constraints(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.schema()}


def _entries(node: Node, name: str) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise node.place.error(f"`{name}` must hold `key: value` lines, with a space after each colon.")
    return node.value


def _is_blank(node: Node) -> bool:
    return node.value == "" and not node.style


class MapOf(Shape):
    """Keys of the author's choice."""

    def __init__(self, item: Shape, about: str = "") -> None:
        super().__init__(about)
        self.item = item

    def read(self, node: Node, name: str) -> Fields:
        fields = Fields(node.place)
        for key, item in _entries(node, name).items():
            if not key.strip():
                raise item.place.error(f"A key under `{name}` is blank. Fill it in, or remove the line.")
            fields[key], fields.places[key] = self.item.read(item, key), item.place
        return fields

    def constraints(self) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": self.item.schema()}


class Record(Shape):
    """Keys of ours."""

    def __init__(self, keys: Mapping[str, Shape], about: str = "", *, required: tuple[str, ...] = ()) -> None:
        super().__init__(about)
        self.keys, self.required = keys, required

    def read(self, node: Node, name: str) -> Fields:
        fields = Fields(node.place)
        for key, item in _entries(node, name).items():
            if key not in self.keys:
                advice = _COMMA if _is_blank(item) and item.place in fields.places.values() else self._advice(key)
                raise item.place.error(f"`{key}` is not a key of `{name}`. {advice}")
            fields[key], fields.places[key] = self.keys[key].read(item, key), item.place
        for key in self.required:
            if key not in fields:
                raise node.place.error(f"`{name}` lacks `{key}`. Add it.")
        return fields

    def _advice(self, key: str) -> str:
        if "\xa0" in key:
            return "It holds no-break spaces, as text pasted from a web page does. Type ordinary spaces."
        for outer, shape in self.keys.items():
            inner = shape.item if isinstance(shape, ListOf | MapOf) else shape
            if isinstance(inner, Record) and key in inner.keys:
                return f"It belongs under `{outer}`: check its indentation."
        return suggest(key, self.keys)

    def constraints(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {key: shape.schema() for key, shape in self.keys.items()},
            **({"required": list(self.required)} if self.required else {}),
            "additionalProperties": False,
        }
