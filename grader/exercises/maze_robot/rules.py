"""The spec's settings, checked and typed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from grader.api import Spec, UserError

FLOOR = " "
SMALLEST_SIDE = 4
LARGEST_SIDE = 30
COUNT_PLACE = re.compile(r"\bN\b")


@dataclass(frozen=True)
class Rules:
    rows: int
    columns: int
    wall: str
    exit: str
    robot: str
    counter: str
    pause_ms: int
    blank_lines: range
    smart_share: float
    long_walk: int
    dumb_words: re.Pattern[str]
    smart_words: re.Pattern[str]
    escape_words: re.Pattern[str]

    @property
    def frame_bytes(self) -> int:
        """About how long a frame is, with a space between its cells."""
        return self.rows * (2 * self.columns + 1) + self.blank_lines.stop + len(self.counter)

    def count_line(self, count: str) -> str:
        return COUNT_PLACE.sub(count, self.counter)


def read_rules(spec: Spec) -> Rules:
    def refuse(name: str, wanted: str) -> UserError:
        return UserError(f"{spec.path}: the setting `{name}` is {spec.settings.get(name)!r}. Make it {wanted}.")

    def whole(name: str, lowest: int, highest: int) -> int:
        value = spec.settings.get(name)
        if type(value) is not int or not lowest <= value <= highest:
            raise refuse(name, f"a whole number from {lowest} to {highest}")
        return value

    def words(name: str) -> re.Pattern[str]:
        value = spec.settings.get(name)
        if not isinstance(value, list | tuple) or not value:
            raise refuse(name, "a list of words")
        return _any_of(map(str, value))

    symbols: list[str] = []
    for name in ("wall", "exit", "robot"):
        symbol = str(spec.settings.get(name))
        if len(symbol) != 1 or symbol.isspace() or symbol in symbols:
            raise refuse(name, "one visible character that stands for nothing else")
        symbols.append(symbol)

    counter = str(spec.settings.get("counter")).strip()
    if len(COUNT_PLACE.findall(counter)) != 1 or re.search(r"[\d\n]", counter):
        raise refuse("counter", "one line without digits, with an N where the count goes")

    blank = whole("blank_lines", 0, 200)
    return Rules(
        rows=whole("rows", SMALLEST_SIDE, LARGEST_SIDE),
        columns=whole("columns", SMALLEST_SIDE, LARGEST_SIDE),
        wall=symbols[0],
        exit=symbols[1],
        robot=symbols[2],
        counter=counter,
        pause_ms=whole("pause_ms", 0, 60_000),
        blank_lines=range(blank - whole("fewer_blank_lines", 0, 200), blank + whole("more_blank_lines", 0, 200) + 1),
        smart_share=whole("smart_percent", 1, 90) / 100,
        long_walk=whole("long_walk", 0, 15_000),
        dumb_words=words("dumb_words"),
        smart_words=words("smart_words"),
        escape_words=words("escape_words"),
    )


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, words))})(?:(?:ro)?bot)?(?![a-z])", re.IGNORECASE)
