"""How one program sets its maze out on the screen, so that even a wrongly drawn one can be read."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from grader.exercises.maze_robot.blocks import Block
from grader.exercises.maze_robot.rules import FLOOR, Rules

_WIDEST_CELL = 6


@dataclass(frozen=True)
class Layout:
    wall: str
    usual: tuple[str, ...]
    """The commonest text of each row, from the first one with a wall in it to the last."""
    above: int = 0
    below: int = 0
    """Rows without a wall, which look like blank lines while the robot is elsewhere."""
    double_spaced: bool = False
    misprinted: str = ""
    excess: int = 0
    """The symbol `misprinted` comes out this many characters too wide."""
    excess_leads: bool = False
    pitch: int = 1
    margin: int = 0
    fat_cells: bool = False
    """Each cell's symbol is repeated to fill the pitch."""
    width: int = 0

    @property
    def height(self) -> int:
        return self.above + len(self.usual) + self.below

    def framed(self, block: Block) -> Block:
        """Only the rows of the maze, without any banner that touches it, and with its blank rows."""
        lines = block.lines[::2] if self.double_spaced else block.lines
        first, last = _walled_span(lines, self.wall)
        if last - first > len(self.usual) and not self.double_spaced:
            first = max(range(first, last - len(self.usual) + 1), key=lambda top: self._likeness(lines[top:]))
            last = first + len(self.usual)
        top, bottom = max(first - self.above, 0), min(last + self.below, len(lines))
        return Block(
            block.start + sum(len(line) + 1 for line in lines[:top]),
            block.end - sum(len(line) + 1 for line in lines[bottom:]),
            ("",) * (self.above - first + top) + lines[top:bottom] + ("",) * (self.below - bottom + last),
        )

    def mended(self, line: str) -> str:
        """The line as it would be if every symbol took the same room."""
        if not self.excess:
            return line
        if self.excess < 0:
            return line.replace(self.misprinted, self.misprinted + FLOOR)
        return re.sub(self.misprint, lambda _: self.misprinted, line)

    @property
    def misprint(self) -> str:
        """A pattern for the symbol, with its excess as the group."""
        symbol, excess = re.escape(self.misprinted), f"(.{{1,{self.excess}}})"
        return excess + symbol if self.excess_leads else symbol + excess

    def cells(self, line: str) -> str:
        line = self.mended(line)[self.margin :]
        if self.fat_cells:
            chunks = (line[at : at + self.pitch] for at in range(0, len(line), self.pitch))
            return "".join(chunk.strip()[:1] or FLOOR for chunk in chunks)
        return line[:: self.pitch].replace("\t", FLOOR)

    def between_cells(self, line: str) -> str:
        """All that is neither a cell nor a space."""
        line = self.mended(line)
        inner = (symbol for at, symbol in enumerate(line[self.margin :].rstrip()) if at % self.pitch)
        return line[: self.margin].strip() + "".join(inner).replace(FLOOR, "")

    def _likeness(self, lines: Sequence[str]) -> int:
        return sum(line == usual for line, usual in zip(lines, self.usual, strict=False))


def learn_layout(sample: Sequence[tuple[str, Block]], wall: str, rules: Rules, *, is_complete: bool) -> Layout:
    """`sample` pairs each block with the output in which it stands. A complete one has the robot everywhere."""
    layout = _learn_rows(sample, wall, rules)
    framed = (layout.framed(block).lines for block in {block.lines: block for _, block in sample}.values())
    lines = {line for rows in framed if len(rows) == layout.height for line in rows if line}
    layout = _learn_columns(_learn_misprint(layout, lines, rules), lines, rules)
    return _with_unseen_edges(layout, *sample[len(sample) // 2], rules) if is_complete else layout


def _with_unseen_edges(layout: Layout, text: str, block: Block, rules: Rules) -> Layout:
    """With no outer wall and no trailing spaces, nothing shows an empty edge that the robot can't get to."""
    short = sum(len(layout.cells(line)) < layout.width and line == line.rstrip() for line in layout.usual)
    if layout.double_spaced or 3 * short < len(layout.usual):
        return layout
    missing = max(rules.rows - layout.height, 0)
    after = text[text.rfind(layout.wall, 0, block.end) :].split("\n", rules.rows)[1:-1]
    wall_less = takewhile(lambda line: not line.strip(FLOOR + rules.robot + rules.exit), after)
    below = min(missing, max(len(list(wall_less)) - layout.below, 0))
    return replace(
        layout, above=layout.above + missing - below, below=layout.below + below, width=max(layout.width, rules.columns)
    )


def _walled_span(lines: Sequence[str], wall: str) -> tuple[int, int]:
    walled = [index for index, line in enumerate(lines) if wall in line]
    return (walled[0], walled[-1] + 1) if walled else (0, len(lines))


def _learn_rows(sample: Sequence[tuple[str, Block]], wall: str, rules: Rules) -> Layout:
    blocks = Counter(block.lines for _, block in sample)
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
    usual = tuple(Counter(row).most_common(1)[0][0] for row in rows)

    text, block = sample[len(sample) // 2]
    spaces = f"(?: {{{rules.columns},}}\n)*"
    before = text[max(block.start - 400, 0) : block.start]
    above = max(above, _lines_matched(spaces, before[-2::-1] + "\n"))
    below = max(below, _lines_matched(spaces, text[block.end + 1 : block.end + 400]))
    missing = max(rules.rows - height, 0)
    above = min(above, missing)
    return Layout(wall, usual, above, min(below, missing - above), double_spaced)


def _lines_matched(pattern: str, text: str) -> int:
    found = re.match(pattern, text)
    return found[0].count("\n") if found else 0


def _learn_misprint(layout: Layout, lines: set[str], rules: Rules) -> Layout:
    """Look for one symbol that explains why the rows differ in length, as after a missing `break`."""
    widest = max(len(line.rstrip()) for line in lines)
    if widest <= rules.columns or len(set(map(len, lines))) == 1:
        return layout
    spaced = widest > 1.5 * rules.columns
    for excess in (1, 2, 3, 4, *([-1] if spaced else [])):
        for symbol in sorted(set("".join(lines))):
            if len({len(line) - excess * line.count(symbol) for line in lines}) > 1:
                continue
            for leads in (False, True):
                mending = replace(layout, misprinted=symbol, excess=excess, excess_leads=leads)
                if excess < 0:
                    return mending
                # What is added to a symbol is the same every time, or it is the open cell under the robot.
                added = {extra for line in lines for extra in re.findall(mending.misprint, line)}
                if len(added) == 1 or not any(layout.wall in extra for extra in added):
                    return mending
    return layout


def _learn_columns(layout: Layout, lines: set[str], rules: Rules) -> Layout:
    usual = [layout.mended(line) for line in layout.usual]
    walls = [at for line in usual for at, symbol in enumerate(line) if symbol == layout.wall]
    span = max(walls, default=0) - min(walls, default=0) + 1
    # A few walls tell nothing of the pitch, but the robot's steps do.
    used = {at for line in lines for at, symbol in enumerate(line) if symbol != FLOOR}
    if len(used) > 2 and len({at % 2 for at in used}) == 1 and span <= rules.columns < max(map(len, lines)):
        span = rules.columns + 1
    for pitch in range(_WIDEST_CELL, 1, -1):
        if span <= pitch * rules.columns / 2:
            continue
        offset, aligned = Counter(at % pitch for at in walls).most_common(1)[0]
        runs = (run for line in usual for run in re.findall(f"(?:{re.escape(layout.wall)})+", line))
        if aligned >= 0.9 * len(walls):
            layout = replace(layout, pitch=pitch, margin=offset)
            break
        if span > 1.5 * rules.columns and all(len(run) % pitch == 0 for run in runs):
            layout = replace(layout, pitch=pitch, margin=min(walls) % pitch, fat_cells=True)
            break

    rows = [layout.cells(line) for line in lines]
    indent = min(len(row) - len(row.lstrip()) for row in rows if row.strip())
    indent = min(indent, max(max(len(row.rstrip()) for row in rows) - rules.columns, 0))
    layout = replace(layout, margin=layout.margin + indent * layout.pitch)

    common = Counter(len(layout.cells(line).rstrip()) for line in layout.usual).most_common(1)[0][0]
    widest = max(len(row) for row in rows) - indent
    return replace(layout, width=common if common > rules.columns else min(widest, rules.columns))
