import random
import time

maze = [list(row) for row in ["+E++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++E+ + +",
                              "+    +   +", "++++ +++ +", "+        +", "+ ++++++ +", "++++++++++"]]


def random_move(maze, pos):
    dr, dc = random.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
    ahead = maze[pos[0] + dr][pos[1] + dc]
    if ahead != "+":
        maze[pos[0]][pos[1]] = " "
        pos[0] += dr
        pos[1] += dc
        maze[pos[0]][pos[1]] = "X"
    return ahead == "E"


pos = random.choice([[r, c] for r in range(10) for c in range(10) if maze[r][c] == " "])
maze[pos[0]][pos[1]] = "X"
n = 0
while not random_move(maze, pos):
    n += 1
    time.sleep(1)
    print("\n" * 50)
    print("\n".join("".join(row) for row in maze))
    print("Move number", n)
input("It got out. Press Enter to quit.")
