import random
import time

maze = ["++++++ +++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
        "E    +   +", "++++ +++++", "+        +", "+ ++++ + +", "++++++ +++"]


def random_move(maze, pos):
    dr, dc = random.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
    if pos[0] + dr < 10 and maze[pos[0] + dr][pos[1] + dc] != "+":
        pos[0] += dr
        pos[1] += dc


pos = [3, 3]
n = 0
while maze[pos[0]][pos[1]] != "E":
    random_move(maze, pos)
    n += 1
    print("\n" * 50)
    for r in range(10):
        print("".join("X" if [r, c] == pos else maze[r][c] for c in range(10)))
    print("Move number", n)
    time.sleep(1)
