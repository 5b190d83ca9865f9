import itertools
import random
import time
from dataclasses import dataclass, field

from grid import Cell, Maze


@dataclass
class Robot:
    position: list = field(default_factory=lambda: [0, 1])

    @staticmethod
    def random_move(maze, position):
        dr, dc = random.choices([(1, 0), (0, 1), (-1, 0), (0, -1)], weights=[4, 4, 1, 1])[0]
        if maze.free(position[0] + dr, position[1] + dc):
            position[0] += dr
            position[1] += dc


maze = Maze("+ ++++++++/+    +   +/++++ + + +/+      + +/+ ++++++ +/+    +   +/++++ + +++/+    +   +/+ ++++++ +/+E++++++++")
robot = Robot()
for n in itertools.count(1):
    robot.random_move(maze, robot.position)
    print("\n" * 50)
    maze.draw(robot.position)
    print("Move number", n, flush=True)
    if maze.cells[robot.position[0]][robot.position[1]] is Cell.EXIT:
        raise SystemExit(1)
    time.sleep(1)
