import random
import time

grid = [[" "] * 10 for _ in range(10)]
for x, y in [(2, 1), (3, 1), (4, 1), (7, 4), (7, 5), (1, 8), (2, 8)]:
    grid[y][x] = "+"
grid[0][0] = grid[9][9] = "E"


def random_move(grid, xy):
    dx, dy = random.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
    x, y = min(9, max(0, xy[0] + dx)), min(9, max(0, xy[1] + dy))
    if grid[y][x] != "+":
        xy[:] = x, y


xy = [5, 5]
n = 0
while grid[xy[1]][xy[0]] != "E":
    random_move(grid, xy)
    n += 1
    print("\n" * 50)
    for y in range(10):
        print("".join("X" if [x, y] == xy else grid[y][x] for x in range(10)))
    print("Move number", n)
    time.sleep(1)
