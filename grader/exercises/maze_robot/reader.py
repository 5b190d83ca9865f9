"""Turns games into walks."""

import re
from collections.abc import Sequence
from functools import cache

from grader.api import End, Game
from grader.exercises.maze_robot.blocks import Block, BlockFinder
from grader.exercises.maze_robot.layout import Layout, learn_layout
from grader.exercises.maze_robot.legend import Legend, Symbols, learn_legend, symbols_of
from grader.exercises.maze_robot.maze import Maze
from grader.exercises.maze_robot.rules import FLOOR, Rules
from grader.exercises.maze_robot.walk import Frame, Grid, Walk

_SAMPLED_CHARACTERS = 200_000
_FRAMES_FOR_THE_LEGEND = 30
_CELL_NAME = "wall|escape|exit|robot|space|empty|open"
_NAMED_CELLS = re.compile(rf"^\[?(?:(?:values\.)?(?:{_CELL_NAME})[, \t]*){{6,}}\]?$", re.IGNORECASE | re.MULTILINE)


class Reader:
    """Learns from a few games how a program draws, and then reads any of its games."""

    def __init__(self, sample: Sequence[Game], rules: Rules, *, is_complete: bool = False) -> None:
        self._rules = rules
        self._framed = cache(self._frame_of)
        self._same_maze = cache(Maze)
        self.spells_out = any(_NAMED_CELLS.search(game.output, 0, 20_000) for game in sample[:2])
        """Whether the program prints `wall` and `space` in place of the symbols."""
        wall, cell = re.escape(rules.wall), f"[{re.escape(rules.wall + rules.exit + rules.robot + FLOOR)}]"
        inner = rf"(?!{wall}{{{rules.columns - 1}}})(?:{cell}{{{rules.columns - 1}}})?{cell}{{{rules.columns - 2}}}"
        self._side_note = re.compile(rf"(?m)^({wall}{inner}{wall})[ \t]{{2,}}(?=.*[a-z]{{2}}).*")
        self._has_side_notes = any(self._side_note.search(game.output, 0, 5000) for game in sample[:1])
        texts = [self._with_symbols(game.output[:_SAMPLED_CHARACTERS]) for game in sample]
        self._finder = BlockFinder(texts, rules)
        found = [self._finder.find(text) for text in texts]
        for game, blocks in zip(sample, found, strict=True):
            if len(blocks) > 1 and (_was_cut(game) or len(game.output) > _SAMPLED_CHARACTERS):
                blocks.pop()
        pairs = [(text, block) for text, blocks in zip(texts, found, strict=True) for block in blocks]
        self.layout = Layout(rules.wall, ())
        self.legend = Legend(rules.robot, rules.exit, frozenset(rules.wall))
        if pairs:
            self.layout = learn_layout(pairs, self._finder.wall, rules, is_complete=is_complete)
            self.legend = learn_legend(list(map(self._different_frames, found)), self._finder.wall, rules)
        self.is_ragged = False
        """Whether the walls slide about as the robot moves, so that nothing can be said of where it is."""
        if any(_slides([self._framed(block.lines).grid for block in blocks]) for blocks in found):
            self.is_ragged = True
            self._framed.cache_clear()
        self.shows_maze = bool(pairs)
        self.shows_robot = any(self._framed(block.lines).grid.robots for _, block in pairs)

    def read(self, game: Game, stopped: bool) -> Walk:
        text = self._with_symbols(game.output)
        frames = self._frames(text)
        if frames and self._is_unfinished(frames, game):
            text = text[: frames.pop().start]
        shown = len(frames)
        if self.shows_robot:
            frames = self._without_pictures(frames)
        return Walk(game, text, frames, self._maze(frames), stopped, has_prelude=len(frames) < shown)

    def _with_symbols(self, text: str) -> str:
        """Rows of names become rows of symbols, and a legend beside a row goes. Spaces keep the offsets."""
        rules = self._rules
        symbols = {"wall": rules.wall, "escape": rules.exit, "exit": rules.exit, "robot": rules.robot}

        def row(names: re.Match[str]) -> str:
            cells = (symbols.get(name.lower(), FLOOR) for name in re.findall(_CELL_NAME, names[0], re.IGNORECASE))
            return "".join(cells).ljust(len(names[0]))

        if self._has_side_notes:
            text = self._side_note.sub(lambda line: line[1].ljust(len(line[0])), text)
        return _NAMED_CELLS.sub(row, text) if self.spells_out else text

    def _different_frames(self, blocks: Sequence[Block]) -> list[Symbols]:
        different = list({block.lines: block for block in blocks}.values())[:_FRAMES_FOR_THE_LEGEND]
        framed = (self.layout.framed(block).lines for block in different)
        return [symbols_of(tuple(map(self.layout.cells, rows))) for rows in framed if len(rows) == self.layout.height]

    def _frames(self, text: str) -> list[Frame]:
        if not self.shows_maze:
            # The counts mark the frames then, so that their pace can still be judged.
            first_word = re.escape(self._rules.count_line("").split(" ")[0])
            counts = re.finditer(rf"(?i)(?:^|(?<=\W)){first_word}\b[^\n\d]{{0,20}}\d", text)
            return [Frame(count.start(), count.start(), Grid()) for count in counts]
        framed = ((block, self._framed(block.lines)) for block in self._finder.find(text))
        return [Frame(block.start + inner.start, block.end + inner.end, inner.grid) for block, inner in framed]

    def _frame_of(self, block_lines: tuple[str, ...]) -> Frame:
        """Its `start` and `end` count from those of the block."""
        start, end, lines = self.layout.framed(Block(0, 0, block_lines))
        cells = tuple(map(self.layout.cells, lines))
        symbols = symbols_of(cells)
        robot = "" if self.is_ragged else self.legend.robot_in(symbols)
        is_short = [self.is_ragged and len(row) < self.layout.width for row in cells]
        grid = Grid(
            lines,
            cells,
            robot,
            robots=symbols.get(robot, frozenset()),
            walls=frozenset().union(*(symbols.get(wall, ()) for wall in self.legend.walls)),
            exits=symbols.get(self.legend.exit, frozenset()),
            uneven_row=next(
                (row for row, line in enumerate(lines) if is_short[row] or self.layout.is_uneven(line)), None
            ),
        )
        return Frame(start, end, grid)

    def _is_unfinished(self, frames: Sequence[Frame], game: Game) -> bool:
        """Whether the game may have stopped in the middle of its last frame."""
        rest = len(game.output) - frames[-1].end
        if _was_cut(game):
            return rest < 4 * frames[-1].end / len(frames)
        return game.broke and (len(frames[-1].grid.lines) < self.layout.height or rest == 0)

    def _without_pictures(self, frames: list[Frame]) -> list[Frame]:
        """A greeting may show the empty maze, and a greeting or a closing may hold any drawing."""
        height = self.layout.height
        real = [index for index, frame in enumerate(frames) if len(frame.grid.lines) == height]
        first = next((index for index in real if frames[index].grid.robots), None)
        return [] if first is None else frames[first : real[-1] + 1]

    def _maze(self, frames: Sequence[Frame]) -> Maze:
        """The first frame's maze, with what its robot was covering."""
        grids = list(dict.fromkeys(frame.grid for frame in frames)) or [Grid()]
        first = grids[0]
        later = next((grid for grid in grids if grid.robots - first.robots), first)
        walls = first.walls | (later.walls & first.robots)
        exits = first.exits | (later.exits & first.robots)
        if first.uneven_row is not None and not self.layout.mending.misprinted:
            # A row that could not be mended is best read from the frames in which it is in order.
            usual = self._framed(self.layout.usual).grid
            walls, exits = usual.walls, usual.exits or exits
        reached = (column + 1 for grid in grids for _, column in grid.robots)
        width = max([self.layout.width, *(len(row.rstrip()) for row in first.cells), *reached])
        # Beside a row that sticks out there is nothing to stand on.
        usual_width = max(self.layout.width, self._rules.columns)
        beyond = {
            (row, column)
            for row, cells in enumerate(first.cells)
            for column in range(max(len(cells), usual_width), width)
        }
        return self._same_maze(max(len(grid.cells) for grid in grids), width, walls | beyond, exits)


def _slides(grids: Sequence[Grid]) -> bool:
    """Whether most frames have the first one's number of walls, in other places and in rows of other lengths."""
    different = list(dict.fromkeys(grids))
    slid = [
        grid
        for first in different[:1]
        for grid in different
        if len(grid.walls) == len(first.walls) and (grid.walls ^ first.walls) - grid.robots - first.robots
        if list(map(len, grid.lines)) != list(map(len, first.lines))
    ]
    return len(slid) > max(1, len(different) / 3)


def _was_cut(game: Game) -> bool:
    return game.end is End.CUT or game.limit == "output"
