"""Turning games into walks."""

import re
from collections.abc import Sequence

from grader.api import End, Game
from grader.exercises.maze_robot.blocks import Block, BlockFinder
from grader.exercises.maze_robot.grid import Grid, Legend, learn_legend, read_grid
from grader.exercises.maze_robot.layout import Layout, learn_layout
from grader.exercises.maze_robot.maze import Maze
from grader.exercises.maze_robot.rules import FLOOR, Rules
from grader.exercises.maze_robot.walk import Frame, Walk, follow

_SAMPLED_CHARACTERS = 60_000
_NO_GRID = Grid()
_CELL_NAME = "wall|escape|exit|robot|space|empty|open"
_NAMED_CELLS = re.compile(rf"^\[?(?:(?:values\.)?(?:{_CELL_NAME})[, \t]*){{6,}}\]?$", re.IGNORECASE | re.MULTILINE)


class Reader:
    """Learns from a few games how a program draws, and then reads any of its games."""

    def __init__(self, sample: Sequence[Game], rules: Rules, *, is_complete: bool = False) -> None:
        self._rules = rules
        self._grids: dict[tuple[str, ...], tuple[int, int, Grid]] = {}
        self._mazes: dict[Maze, Maze] = {}
        texts = [_screen(game)[:_SAMPLED_CHARACTERS] for game in sample]
        self.spells_out = any(_NAMED_CELLS.search(text[:20_000]) for text in texts)
        """Whether the program prints `wall` and `space` in place of the symbols."""
        texts = [self._with_symbols(text) for text in texts]
        self._finder = BlockFinder(texts, rules)
        found = [self._finder.find(text) for text in texts]
        for game, blocks in zip(sample, found, strict=True):
            if len(blocks) > 1 and (_was_cut(game) or len(game.output) > _SAMPLED_CHARACTERS):
                blocks.pop()
        self.layout: Layout | None = None
        self.legend = Legend(rules.robot, rules.exit, frozenset(rules.wall), frozenset())
        self.shows_robot = False
        if any(found):
            pairs = [(text, block) for text, blocks in zip(texts, found, strict=True) for block in blocks]
            self.layout = learn_layout(pairs, self._finder.wall, rules, is_complete=is_complete)
            games = [_cells(blocks, self.layout) for blocks in found]
            self.legend = learn_legend(games, self._finder.wall, rules)
            self.shows_robot = any(self._frame(block).grid.robots for _, block in pairs)

    def read(self, game: Game, stopped: bool) -> Walk:
        text = self._with_symbols(_screen(game))
        frames = self._frames(text)
        if frames and self._is_unfinished(frames, game):
            text = text[: frames.pop().start]
        shown = len(frames)
        if self.shows_robot:
            frames = self._without_pictures(frames)
        walk = Walk(game, text, frames, stopped, has_prelude=len(frames) < shown)
        if frames:
            walk.maze = self._maze(frames)
        follow(walk)
        return walk

    def _with_symbols(self, text: str) -> str:
        """Rows of names become rows of symbols, padded so that offsets are kept."""
        if not self.spells_out:
            return text
        rules = self._rules
        symbols = {"wall": rules.wall, "escape": rules.exit, "exit": rules.exit, "robot": rules.robot}

        def row(names: re.Match[str]) -> str:
            cells = (symbols.get(name.lower(), FLOOR) for name in re.findall(_CELL_NAME, names[0], re.IGNORECASE))
            return "".join(cells).ljust(len(names[0]))

        return _NAMED_CELLS.sub(row, text)

    def _frames(self, text: str) -> list[Frame]:
        if self.layout:
            return [self._frame(block) for block in self._finder.find(text)]
        # With no maze to go by, the counts mark the frames, so that their pace can still be judged.
        first_word = re.escape(self._rules.count_line("").split(" ")[0])
        counts = re.finditer(rf"(?i)(?:^|(?<=\W)){first_word}\b[^\n\d]{{0,20}}\d", text)
        return [Frame(count.start(), count.start(), _NO_GRID) for count in counts]

    def _frame(self, block: Block) -> Frame:
        assert self.layout
        if (known := self._grids.get(block.lines)) is None:
            start, end, lines = self.layout.framed(block)
            grid = read_grid(lines, self.layout, self.legend)
            known = self._grids[block.lines] = (start - block.start, end - block.end, grid)
        return Frame(block.start + known[0], block.end + known[1], known[2])

    def _is_unfinished(self, frames: Sequence[Frame], game: Game) -> bool:
        """Whether the game may have stopped in the middle of its last frame."""
        rest = len(game.output) - frames[-1].end
        if _was_cut(game):
            return rest < 4 * frames[-1].end / len(frames)
        return game.broke and (len(frames[-1].grid.lines) < self._height or rest == 0)

    @property
    def _height(self) -> int:
        return self.layout.height if self.layout else 0

    def _without_pictures(self, frames: list[Frame]) -> list[Frame]:
        """A greeting may show the empty maze, and a greeting or a closing may hold any drawing."""
        real = [index for index, frame in enumerate(frames) if len(frame.grid.lines) == self._height]
        first = next((index for index in real if frames[index].grid.robots), None)
        return [] if first is None else frames[first : real[-1] + 1]

    def _maze(self, frames: Sequence[Frame]) -> Maze:
        """The first frame's maze, with what its robot was covering."""
        first = frames[0].grid
        later = next((frame.grid for frame in frames if frame.grid.robots - first.robots), first)
        walls = first.walls | (later.walls & first.robots)
        exits = first.exits | (later.exits & first.robots)
        if self.layout and first.uneven_row is not None and not self.layout.excess:
            # A row that could not be mended is best read from the frames in which it is in order.
            usual = self._frame(Block(0, 0, self.layout.usual)).grid
            walls, exits = usual.walls, usual.exits or exits
        usual_width = self.layout.width if self.layout else 0
        width = max([usual_width, *(len(row.rstrip()) for frame in frames[:1] for row in frame.grid.cells)])
        width = max([width, *(column + 1 for frame in frames for _, column in frame.grid.robots)])
        height = max(len(frame.grid.cells) for frame in frames)
        # Beside a row that sticks out there is nothing to stand on.
        beyond = {
            (row, column)
            for row, cells in enumerate(first.cells)
            for column in range(max(len(cells), usual_width, self._rules.columns), width)
        }
        maze = Maze(height, width, walls | beyond, exits)
        return self._mazes.setdefault(maze, maze)


def _was_cut(game: Game) -> bool:
    return game.end is End.CUT or game.limit == "output"


def _screen(game: Game) -> str:
    """The output, with the line end that the player's Enter puts after a prompt. Offsets are kept."""
    pieces = []
    start = 0
    for read in game.reads:
        if read.at > start:
            pieces.append(game.output[start : read.at - 1] + "\n")
            start = read.at
    return "".join(pieces) + game.output[start:]


def _cells(blocks: Sequence[Block], layout: Layout) -> list[tuple[str, ...]]:
    framed = (layout.framed(block).lines for block in {block.lines: block for block in blocks}.values())
    return [tuple(map(layout.cells, lines)) for lines in framed if len(lines) == layout.height]
