"""How one program sets its maze out on the screen, so that even a wrongly drawn one can be read."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from grader.exercises.maze_robot.blocks import Block
from grader.exercises.maze_robot.rules import FLOOR, Rules

_WIDEST_CELL = 6


class Mending(NamedTuple):
    """What gives every cell of a row the same room."""

    pattern: str
    replacement: str
    misprinted: str = ""
    """The symbol that comes out too wide or too narrow, as after a missing `break`."""

    def apply(self, line: str) -> str:
        return re.sub(self.pattern, self.replacement, line) if self.pattern else line


_AS_PRINTED = Mending("", "")
_EMOJI = Mending(r"([^\x00-\x7f])\ufe0f?", r"\1 ")
"""Each takes two columns of the screen."""


@dataclass(frozen=True)
class Layout:
    wall: str
    usual: tuple[str, ...]
    """The commonest text of each row, from the first one with a wall in it to the last."""
    above: int = 0
    below: int = 0
    """Rows without a wall, which look like blank lines while the robot is elsewhere."""
    double_spaced: bool = False
    mending: Mending = _AS_PRINTED
    pitch: int = 1
    """The characters from one cell to the next."""
    margin: int = 0
    width: int = 0

    @property
    def height(self) -> int:
        return self.above + len(self.usual) + self.below

    def framed(self, block: Block) -> Block:
        """Only the rows of the maze, without any banner that touches it, and with its blank rows."""
        lines = block.lines[::2] if self.double_spaced else block.lines
        first, last = _walled_span(lines, self.wall)
        if last - first > len(self.usual) and not self.double_spaced:
            tops = range(first, last - len(self.usual) + 1)
            first = max(tops, key=lambda top: sum(map(str.__eq__, lines[top:], self.usual)))
            last = first + len(self.usual)
        top, bottom = max(first - self.above, 0), min(last + self.below, len(lines))
        return Block(
            block.start + sum(len(line) + 1 for line in lines[:top]),
            block.end - sum(len(line) + 1 for line in lines[bottom:]),
            ("",) * (self.above - first + top) + lines[top:bottom] + ("",) * (self.below - bottom + last),
        )

    def cells(self, line: str) -> str:
        return self.mending.apply(line)[self.margin :: self.pitch].replace("\t", FLOOR)

    def is_uneven(self, line: str) -> bool:
        """A short row may just have lost its trailing spaces, unless it still has one."""
        cells = self.cells(line)
        is_misprinted = bool(self.mending.misprinted) and self.mending.apply(line).rstrip() != line.rstrip()
        is_short = len(cells) < self.width and line.endswith(FLOOR) and not line.isspace()
        return is_misprinted or is_short or len(cells.rstrip()) > self.width


def learn_layout(sample: Sequence[tuple[str, Block]], wall: str, rules: Rules, *, is_complete: bool) -> Layout:
    """`sample` pairs each block with the output in which it stands. A complete one has the robot everywhere."""
    blocks = Counter(block.lines for _, block in sample)
    text, block = sample[len(sample) // 2]
    layout = _with_blank_rows(_learn_rows(blocks, wall, rules), text, block, rules)
    framed = (layout.framed(Block(0, 0, lines)).lines for lines in blocks)
    lines = {line for rows in framed if len(rows) == layout.height for line in rows if line.strip()}
    layout = _learn_columns(replace(layout, mending=_best_mending(lines, wall, rules)), lines, rules)
    return _with_unseen_edges(layout, text, block, rules) if is_complete else layout


def _walled_span(lines: Sequence[str], wall: str) -> tuple[int, int]:
    walled = [index for index, line in enumerate(lines) if wall in line]
    return (walled[0], walled[-1] + 1) if walled else (0, len(lines))


def _learn_rows(blocks: Counter[tuple[str, ...]], wall: str, rules: Rules) -> Layout:
    commonest = blocks.most_common(1)[0][0]
    double_spaced = len(commonest) > rules.rows and not any(line.strip() for line in commonest[1::2])
    cores: Counter[tuple[str, ...]] = Counter()
    above = below = 0
    for lines, count in blocks.items():
        lines = lines[::2] if double_spaced else lines
        first, last = _walled_span(lines, wall)
        cores[lines[first:last]] += count
        above, below = max(above, first), max(below, len(lines) - last)
    heights = Counter(len(core) for core in cores.elements())
    height = max(heights, key=lambda height: (heights[height], height == rules.rows))
    rows = zip(*(core for core in cores.elements() if len(core) == height), strict=True)
    return Layout(wall, tuple(Counter(row).most_common(1)[0][0] for row in rows), above, below, double_spaced)


def _with_blank_rows(layout: Layout, text: str, block: Block, rules: Rules) -> Layout:
    """Lines of spaces beside a block are its rows, as far as it lacks any."""

    def rows_in(lines: Sequence[str]) -> int:
        return len(list(takewhile(lambda line: line.isspace() and len(line) >= rules.columns, lines)))

    missing = max(rules.rows - len(layout.usual), 0)
    above = min(max(layout.above, rows_in(text[: block.start].split("\n")[-2::-1])), missing)
    below = min(max(layout.below, rows_in(text[block.end :].split("\n", rules.rows)[1:])), missing - above)
    return replace(layout, above=above, below=below)


def _with_unseen_edges(layout: Layout, text: str, block: Block, rules: Rules) -> Layout:
    """With no outer wall and no trailing spaces, nothing shows an empty edge that the robot can't get to."""
    short = sum(len(layout.cells(line)) < layout.width and line == line.rstrip() for line in layout.usual)
    if layout.double_spaced or 3 * short < len(layout.usual):
        return layout
    missing = max(rules.rows - layout.height, 0)
    after = text[text.rfind(layout.wall, 0, block.end) :].split("\n", rules.rows)[1:-1]
    wall_less = takewhile(lambda line: not line.strip(FLOOR + rules.robot + rules.exit), after)
    below = min(missing, max(len(list(wall_less)) - layout.below, 0))
    width = max(layout.width, rules.columns)
    return replace(layout, above=layout.above + missing - below, below=layout.below + below, width=width)


def _best_mending(lines: Collection[str], wall: str, rules: Rules) -> Mending:
    """The one that makes most rows equally long, with least change, and keeps the walls stillest."""
    used = {at for line in lines for at, symbol in enumerate(line) if symbol != FLOOR}
    is_spaced = len({at % 2 for at in used}) == 1
    # Rows that fit need none, even if they have lost their trailing spaces.
    if all(map(str.isascii, lines)) and (is_spaced or max(used) - min(used) < rules.columns):
        return _AS_PRINTED

    robots = "".join(lines).count(rules.robot)

    def merit(mending: Mending) -> tuple[float, ...]:
        mended = [mending.apply(line) for line in lines]
        longest = max(map(len, mended))
        evenness = sum(len(line) == longest for line in mended) / len(mended)
        walls = {tuple(at for at, symbol in enumerate(line) if symbol == wall) for line in mended}
        change = abs(sum(map(len, mended)) - sum(map(len, lines))) if mending.misprinted else 0
        loses_nothing = longest >= rules.columns and "".join(mended).count(rules.robot) == robots
        return (evenness, -change, -len(walls)) if evenness > 0.6 and loses_nothing else (0,)

    if merit(_AS_PRINTED)[0] == 1:
        return _AS_PRINTED
    if not wall.isascii() and merit(_EMOJI) > merit(_AS_PRINTED):
        return _EMOJI
    return max([_AS_PRINTED, *_misprints(set("".join(lines)))], key=merit)


def _misprints(symbols: set[str]) -> Iterator[Mending]:
    for excess in range(1, 5):
        for symbol in sorted(symbols):
            yield Mending(rf"({re.escape(symbol)}).{{1,{excess}}}", r"\1", symbol)
            yield Mending(rf".{{1,{excess}}}({re.escape(symbol)})", r"\1", symbol)
    yield from (Mending(f"({re.escape(symbol)})", r"\1 ", symbol) for symbol in sorted(symbols))


def _learn_columns(layout: Layout, lines: Collection[str], rules: Rules) -> Layout:
    """The pitch is the one on which the walls stand, and which gives most nearly the right number of cells."""
    used = {at for line in lines for at, symbol in enumerate(layout.mending.apply(line)) if symbol != FLOOR}
    span = max(used) - min(used) + 1
    usual = "\n".join(layout.mending.apply(line) for line in layout.usual)
    runs = [run.span() for line in usual.split("\n") for run in re.finditer(f"{re.escape(layout.wall)}+", line)]
    is_wide = span > rules.columns or (len({at % 2 for at in used}) == 1 and max(map(len, lines)) > rules.columns)
    for pitch in sorted(range(2, _WIDEST_CELL + 1), key=lambda pitch: abs(span / pitch - rules.columns)) * is_wide:
        # A cell's symbol stands alone, or is repeated to fill the pitch.
        offsets = Counter(start % pitch for start, end in runs if end - start == 1 or (end - start) % pitch == 0)
        if offsets and max(offsets.values()) >= 0.9 * len(runs) and (pitch == 2 or 2 * span > pitch * rules.columns):
            layout = replace(layout, pitch=pitch, margin=offsets.most_common(1)[0][0])
            break

    rows = [layout.cells(line) for line in lines]
    indent = min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)
    indent = min(indent, max(max(len(row.rstrip()) for row in rows) - rules.columns, 0))
    layout = replace(layout, margin=layout.margin + indent * layout.pitch)
    common = Counter(len(layout.cells(line).rstrip()) for line in layout.usual).most_common(1)[0][0]
    widest = max(map(len, rows)) - indent
    return replace(layout, width=common if common > rules.columns else min(widest, rules.columns))
