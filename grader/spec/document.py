"""A YAML file as a tree of text with line numbers. No value gets a type here, so YAML guesses none."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.decoding import decode, encoding_of
from grader.errors import UserError

MAX_BYTES = 1024 * 1024
MAX_VALUES = 100_000
MAX_DEPTH = 20
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE_IT = "If this is text, put it in 'single quotes'."
_SYNTAX_FIXES = (
    (
        "mapping values are not allowed",
        "Put text that holds ': ' in quotes, and check the line's indentation.",
    ),
    ("escape", "Write text that holds a backslash in 'single quotes'."),
    ("hexdecimal", "Write text that holds a backslash in 'single quotes'."),
    ("quoted scalar", "Close the quotes."),
    ("flow", "Close the bracket, and put items that hold punctuation in quotes."),
    ("simple key", "Write `key: value` with a space after the colon, or indent the line under its key."),
    ("block", "Line it up with its neighbours. Text that starts with a bracket or a quote needs quotes."),
)


class Place(NamedTuple):
    file: Path
    line: int

    def error(self, problem: str) -> UserError:
        return UserError(f"{self.file}, line {self.line}: {problem}")


class Node(NamedTuple):
    place: Place
    value: "str | list[Node] | dict[str, Node]"
    style: str = ""
    """The quote or block sign of a piece of text; empty when it is bare."""
    size: int = 1
    """How many values it holds once every alias is spelled out."""
    depth: int = 0


def read_bytes(path: Path, most_mb: int = 1) -> bytes:
    try:
        with path.open("rb") as stream:
            raw = stream.read(most_mb * MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or error}. Check the path.") from error
    if len(raw) > most_mb * MAX_BYTES:
        raise UserError(f"{path} is over {most_mb} MB, which is too large for a spec. Is it the right file?")
    return raw


def read_text(path: Path) -> str:
    """The file's text with `\\n` line ends, in any of the encodings that YAML allows."""
    raw = read_bytes(path)
    # A guess at an older encoding could change a transcript's letters, and so a grade.
    if encoding_of(raw, otherwise="") == "":
        before = raw.decode("utf-8", "replace").partition("\ufffd")[0]
        raise Place(path, before.count("\n") + 1).error(
            "This line is not in UTF-8. Save the file with the encoding UTF-8."
        )
    return decode(raw)


def parse(text: str, path: Path) -> Node:
    if odd := re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]", text):
        raise Place(path, text.count("\n", 0, odd.start()) + 1).error(
            f"There is a control character (U+{ord(odd[0]):04X}). Delete it, and save the file as UTF-8 text."
        )
    lines = text.split("\n")
    try:
        return _Builder(path, lines, yaml.parse(text, _PARSER)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, path, lines) from error


def compose(text: str) -> Any:
    """PyYAML's own tree, for editing a file. It comes from the same parser, since PyYAML's two differ on a bare `?`."""
    return yaml.compose(text, _PARSER)


def plain(text: str) -> Any:
    """The file as lists, dicts and text."""
    return yaml.load(text, _PARSER)


def _syntax_error(error: yaml.MarkedYAMLError, path: Path, lines: list[str]) -> UserError:
    said = f"{error.context or ''} {error.problem}".strip()
    left_open = any(word in said for word in ("quoted scalar", "flow", "simple key"))
    mark = error.context_mark if left_open and error.context_mark else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    place = Place(path, index + 1)
    if re.match(r"[ -]*\t", lines[index]):
        return place.error("This line is indented with a tab. YAML takes spaces only.")
    if lines[index].startswith("```"):
        return place.error("This is a Markdown fence, not YAML. Delete it, and the one at the end.")
    for number in (index, index - 1):
        if number >= 0 and re.search("^ *\xa0|[:-]\xa0", lines[number]):
            return Place(path, number + 1).error("This line holds a no-break space. Type an ordinary one.")
    fix = next((fix for sign, fix in _SYNTAX_FIXES if sign in said), _QUOTE_IT)
    return place.error(f"This is not valid YAML ({said}). {fix}")


class _Builder:
    """Works from the parser's events, since PyYAML's own tree has no limits and keeps a repeated key."""

    def __init__(self, path: Path, lines: list[str], events: Iterator[Any]) -> None:
        self._path, self._lines, self._events = path, lines, events
        self._anchors: dict[str, Node] = {}
        self._unused: dict[str, Place] = {}
        self._values = 0

    def document(self) -> Node:
        next(self._events)
        if isinstance(next(self._events), yaml.StreamEndEvent):
            raise UserError(f"{self._path} is empty. `grade-kit new NAME` writes a spec to start from.")
        root = self._node(next(self._events), 0)
        next(self._events)
        if not isinstance(following := next(self._events), yaml.StreamEndEvent):
            raise self._place(following).error("A second document starts here. Remove the `---`.")
        for name, place in self._unused.items():
            raise place.error(f"YAML reads `&{name}` as an anchor, and nothing uses it. {_QUOTE_IT}")
        return root

    def _place(self, event: Any) -> Place:
        return Place(self._path, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise place.error(f"YAML reads `*{event.anchor}` as an alias, and it has no anchor. {_QUOTE_IT}")
            self._unused.pop(event.anchor, None)
            node = self._anchors[event.anchor]
            self._count(node.size, depth + node.depth, place)
            return node
        if event.tag is not None:
            raise place.error(f"YAML reads a leading `!` as a tag, and a spec has none. {_QUOTE_IT}")
        self._count(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self._text(event, place)
        else:
            node = self._collection(event, place, depth)
        if event.anchor:
            self._anchors[event.anchor], self._unused[event.anchor] = node, place
        return node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        if self._values > MAX_VALUES or depth > MAX_DEPTH:
            raise place.error(
                f"A spec holds at most {MAX_VALUES:,} values, {MAX_DEPTH} levels deep, "
                "counting each use of an alias. Make this one smaller."
            )

    def _text(self, event: Any, place: Place) -> Node:
        if not event.style and event.end_mark.line < len(self._lines):
            rest = self._lines[event.end_mark.line][event.end_mark.column :]
            if re.match(r" #\S", rest):
                raise place.error(
                    f"YAML drops `{rest.strip()}` as a comment. Put the text in quotes, "
                    "or if it is a comment, put a space after the #."
                )
        # Long text counts for more, so that aliases of it cannot fill the memory.
        return Node(place, unicodedata.normalize("NFC", event.value), event.style or "", 1 + len(event.value) // 100)

    def _collection(self, start: Any, place: Place, depth: int) -> Node:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        size = 1 + sum(child.size for child in children)
        height = 1 + max((child.depth for child in children), default=0)
        if isinstance(start, yaml.SequenceStartEvent):
            return Node(place, children, "", size, height)
        entries: dict[str, Node] = {}
        for index in range(0, len(children), 2):
            key, value = children[index : index + 2]
            if not isinstance(key.value, str):
                raise key.place.error(f"A key must be text, and this one starts with a bracket. {_QUOTE_IT}")
            if key.value == "<<":
                raise key.place.error("A spec has no `<<` merges. Write the keys out, or use `extends`.")
            earlier = entries.get(key.value) if key.value == "allow" and depth == 0 else None
            if earlier and isinstance(earlier.value, dict) and isinstance(value.value, dict):
                # Each answer to a question is offered as a line of its own, to be pasted in.
                value = value._replace(value=earlier.value | value.value)
            elif key.value in entries:
                raise key.place.error(
                    f"`{key.value}` is already set on line {entries[key.value].place.line}. "
                    "Keep one, or start a new list item with `- `."
                )
            entries[key.value] = value._replace(place=key.place)
        return Node(place, entries, "", size, height)
