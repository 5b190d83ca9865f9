import random
import time

maze = [["+" if r % 9 == 0 or c % 9 == 0 or (r == 5 and c > 3) else " " for c in range(10)] for r in range(10)]
maze[9][6] = "E"


def random_move(maze, pos):
    dr, dc = [(1, 0), (0, 1), (0, -1), (-1, 0)][random.randrange(3)]
    if maze[pos[0] + dr][pos[1] + dc] != "+":
        pos[0] += dr
        pos[1] += dc


pos = [2, 5]
n = 0
while maze[pos[0]][pos[1]] != "E":
    maze[pos[0]][pos[1]] = "R"
    print("\n" * 50)
    for row in maze:
        print("".join(row))
    print("Move number", n)
    time.sleep(1)
    random_move(maze, pos)
    n += 1
