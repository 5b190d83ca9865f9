import random
import time

maze = ["++++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
        "E    +   +", "++++ +++++", "+        +", "+ ++++++  ", "++++++++++"]


def random_move(maze, pos):
    dr, dc = random.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
    if maze[pos[0] + dr][pos[1] + dc] != "+":
        pos[0] += dr
        pos[1] += dc


pos = [3, 1]
n = 0
try:
    while maze[pos[0]][pos[1]] != "E":
        random_move(maze, pos)
        n += 1
        print("\n" * 50)
        for r in range(10):
            print("".join("X" if [r, c] == pos else maze[r][c] for c in range(10)))
        print("Move number", n)
        time.sleep(1)
except IndexError:
    pass
print("Escaped")
