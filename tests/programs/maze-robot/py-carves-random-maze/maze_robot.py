import random
import time


def carve(maze, r, c):
    maze[r][c] = " "
    for dr, dc in random.sample([(0, 2), (2, 0), (0, -2), (-2, 0)], 4):
        if 0 < r + dr < 9 and 0 < c + dc < 9 and maze[r + dr][c + dc] == "+":
            maze[r + dr // 2][c + dc // 2] = " "
            carve(maze, r + dr, c + dc)


def random_move(maze, position):
    r, c = position
    return random.choice([p for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if maze[p[0]][p[1]] != "+"])


maze = [["+"] * 10 for _ in range(10)]
carve(maze, 1, 1)
door = random.choice([1, 3, 5, 7])
maze[door][8] = " "
maze[door][9] = "E"
position = (1, 1)
count = 0
while maze[position[0]][position[1]] != "E":
    position = random_move(maze, position)
    count += 1
    print("\n" * 49)
    for r in range(10):
        print("".join("X" if (r, c) == position else maze[r][c] for c in range(10)))
    print(f"Move number {count}")
    time.sleep(1)
print("Out!")
