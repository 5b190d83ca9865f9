import random
import time

grid = [["+" if c % 2 == 1 and r != (c * 3) % 10 else " " for c in range(10)] for r in range(10)]
grid[7][9] = "E"


def random_move(grid, pos):
    dr, dc = random.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
    r, c = pos[0] + dr, pos[1] + dc
    if 0 <= r < 10 and 0 <= c < 10 and grid[r][c] != "+":
        pos[:] = r, c


pos = [0, 0]
n = 0
while grid[pos[0]][pos[1]] != "E":
    random_move(grid, pos)
    n += 1
    print("\n" * 50)
    for r in range(10):
        print(*("X" if [r, c] == pos else grid[r][c] for c in range(10)))
    print("Move number", n)
    time.sleep(1)
