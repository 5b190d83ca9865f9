import os
import random
import sys
import time

GRID = ["++++++++++", "+ +      +", "+ + ++++ +", "+      + +", "+ ++++ + +",
        "+ +  + +  ", "+ + ++ +++", "+ +      +", "+   ++++ E", "++++++++++"]
came_from = None


def random_move(grid, pos, rng=random):
    global came_from
    r, c = pos
    ways = [(a, b) for a, b in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if b < 10 and grid[a][b] != "+"]
    exits = [(a, b) for a, b in ways if grid[a][b] == "E"]
    onward = [way for way in ways if way != came_from]
    came_from = (r, c)
    pos[0], pos[1] = rng.choice(exits or onward or ways)


pos = [1, 1]
n = 0
while True:
    os.system("cls" if os.name == "nt" else "clear")
    print("\n" * 50)
    for r in range(10):
        print(" ".join("\033[92mX\033[0m" if [r, c] == pos else GRID[r][c] for c in range(10)).rstrip())
    print("Move number", n)
    time.sleep(1)
    random_move(GRID, pos)
    n += 1
    if GRID[pos[0]][pos[1]] == "E":
        sys.exit("The robot is out after %d moves" % n)
