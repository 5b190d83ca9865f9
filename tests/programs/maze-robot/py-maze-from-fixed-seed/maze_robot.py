import random
import time

builder = random.Random(12)
maze = [["+" if r in (0, 9) or c in (0, 9) or builder.random() < 0.35 else " " for c in range(10)] for r in range(10)]
maze[1][1] = " "
maze[8][8] = "E"


def random_move(maze, pos):
    dr, dc = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
    if maze[pos[0] + dr][pos[1] + dc] != "+":
        pos[0] += dr
        pos[1] += dc


pos = [1, 1]
n = 0
while maze[pos[0]][pos[1]] != "E":
    random_move(maze, pos)
    n += 1
    print("\n" * 50)
    for r in range(10):
        print("".join("X" if [r, c] == pos else maze[r][c] for c in range(10)))
    print("Move number", n)
    time.sleep(1)
