from enum import Enum


class Cell(Enum):
    WALL = "+"
    SPACE = " "
    EXIT = "E"


class Maze:
    def __init__(self, text):
        self.cells = [[Cell(ch) for ch in line] for line in text.split("/")]

    def free(self, r, c):
        return 0 <= r < 10 and 0 <= c < 10 and self.cells[r][c] is not Cell.WALL

    def draw(self, pos):
        for r, row in enumerate(self.cells):
            print(*("X" if [r, c] == pos else cell.value for c, cell in enumerate(row)), end=" \n")
