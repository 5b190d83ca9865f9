import random
import time

MAZE = [
    "          ",
    " ++++ +++ ",
    " +      + ",
    " + ++++ + ",
    " + +E + + ",
    " + ++ + + ",
    "          ",
    " ++++++++ ",
    " +  ++  + ",
    "          ",
]


def random_move(maze, pos):
    r, c = pos
    ways = [[a, b] for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if a in range(10) and b in range(10) and maze[a][b] != "+"]
    pos[:] = random.choice(ways)


pos = [2, 2]
n = 0
while MAZE[pos[0]][pos[1]] != "E":
    random_move(MAZE, pos)
    n += 1
    print("\n" * 50)
    for r, row in enumerate(MAZE):
        print("".join("X" if [r, c] == pos else row[c] for c in range(10)).rstrip())
    print("Move number", n)
    time.sleep(1)
print("Found it")
