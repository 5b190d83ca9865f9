import random
import time

maze = [["+" if r % 9 == 0 or c % 9 == 0 else " " for c in range(10)] for r in range(10)]
maze[9][5] = "E"


def random_move(maze, pos):
    r, c = pos[0] + random.choice([-1, 1]), pos[1] + random.choice([-1, 1])
    if maze[r][c] != "+":
        pos[:] = r, c


pos = [1, 1]
n = 0
while maze[pos[0]][pos[1]] != "E":
    print("\n" * 50)
    for r in range(10):
        print("".join("X" if [r, c] == pos else maze[r][c] for c in range(10)))
    print("Move number", n)
    time.sleep(1)
    random_move(maze, pos)
    n += 1
