"""The spec's settings."""

import re
from collections.abc import Iterable

from grader.api import Spec, setting_error, shapes

FLOOR = " "
SMALLEST_SIDE = 4
LARGEST_SIDE = 30
LONGEST_WALK = 20_000
_COUNT_PLACE = re.compile(r"\bN\b")
_SYMBOLS = ("wall", "exit", "robot")
_WORD_LISTS = ("dumb_words", "smart_words", "escape_words")

SETTINGS = {
    **dict.fromkeys(("rows", "columns"), shapes.Number(SMALLEST_SIDE, LARGEST_SIDE, whole=True)),
    **dict.fromkeys((*_SYMBOLS, "counter"), shapes.Text()),
    **dict.fromkeys(("blank_lines", "fewer_blank_lines", "more_blank_lines"), shapes.Number(0, 200, whole=True)),
    **dict.fromkeys((*_WORD_LISTS, "method_may_return"), shapes.ListOf(shapes.Text())),
    "pause_ms": shapes.Number(0, 60_000, whole=True),
    "smart_percent": shapes.Number(1, 90, whole=True),
    "long_walk": shapes.Number(0, LONGEST_WALK, whole=True),
}


def check_spec(spec: Spec) -> None:
    symbols = [str(spec.settings[name]) for name in _SYMBOLS]
    for name, symbol in zip(_SYMBOLS, symbols, strict=True):
        if len(symbol) != 1 or symbol.isspace() or symbols.count(symbol) > 1:
            problem = "`wall`, `exit` and `robot` must be three different visible characters."
            raise setting_error(spec, name, problem)
    counter = str(spec.settings["counter"]).strip()
    if len(_COUNT_PLACE.findall(counter)) != 1 or re.search(r"[\d\n]", counter):
        problem = "`counter` must be one line without digits, with an N where the count goes."
        raise setting_error(spec, "counter", problem)
    for name in _WORD_LISTS:
        if not spec.settings[name]:
            raise setting_error(spec, name, f"`{name}` must list at least one word.")


class Rules:
    def __init__(self, spec: Spec) -> None:
        given = spec.settings
        self.rows: int = given["rows"]
        self.columns: int = given["columns"]
        self.wall, self.exit, self.robot = (str(given[name]) for name in _SYMBOLS)
        self.counter = str(given["counter"]).strip()
        self.pause_ms: int = given["pause_ms"]
        blank = given["blank_lines"]
        self.blank_lines = range(blank - given["fewer_blank_lines"], blank + given["more_blank_lines"] + 1)
        self.smart_share: float = given["smart_percent"] / 100
        self.long_walk: int = given["long_walk"]
        self.dumb_words, self.smart_words, self.escape_words = (_any_of(given[name]) for name in _WORD_LISTS)
        self.frame_bytes = self.rows * (2 * self.columns + 1) + self.blank_lines.stop + len(self.counter)
        """About how long a frame is, with a space between its cells."""

    def count_line(self, count: str) -> str:
        return _COUNT_PLACE.sub(count, self.counter)


def _any_of(words: Iterable[object]) -> re.Pattern[str]:
    """`SmartBot` has the word `smart` too."""
    either = "|".join(re.escape(str(word)) for word in words)
    return re.compile(rf"(?<![a-z])(?:{either})(?:(?:ro)?bot)?(?![a-z])", re.IGNORECASE)
