import os
import random
import time

maze = [["+" if r % 9 == 0 or c % 9 == 0 else " " for c in range(10)] for r in range(10)]
maze[4][4] = "E"


def random_move(maze, pos):
    r, c = pos
    pos[:] = random.choice([[a, b] for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if maze[a][b] != "+"])


pos = [1, 1]
for n in range(1, 1001):
    random_move(maze, pos)
    os.system("clear")
    for r in range(10):
        print(["X" if [r, c] == pos else maze[r][c] for c in range(10)])
    print("Move number", n)
    time.sleep(1)
    if maze[pos[0]][pos[1]] == "E":
        break
