import random
import time

MAZE = ["++++++++++", "+        +", "+ ++ +++ +", "+ +    + +", "+ + ++ + +",
        "+   +    +", "+++ + ++ +", "+   +  + +", "+ ++++ + +", "++++++E+++"]


def ways(maze, pos):
    r, c = pos
    return [[a, b] for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if maze[a][b] != "+"]


def random_move(maze, pos):
    pos[:] = random.choice(ways(maze, pos))


def draw(pos):
    for r in range(10):
        print("".join("X" if [r, c] == pos else MAZE[r][c] for c in range(10)))


pos = [1, 1]
draw(pos)
kind = {"a": "Dumb", "b": "Smart"}[input("Pick a robot: (a) the dumb one, (b) the smart one: ")]
last = None
n = 0
while MAZE[pos[0]][pos[1]] != "E":
    here = pos[:]
    if kind == "Dumb":
        random_move(MAZE, pos)
    else:
        pos = random.choice([way for way in ways(MAZE, pos) if way != last] or [last])
    last = here
    n += 1
    print("\n" * 50)
    draw(pos)
    print(f"Move number {n} ({kind} robot)")
    time.sleep(1)
