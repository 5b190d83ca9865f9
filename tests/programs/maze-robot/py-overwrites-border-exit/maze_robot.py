import random
import time

maze = [list(row) for row in ["+E++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
                              "+    +   +", "++++ +++++", "+        +", "+ ++++++ +", "++++++++++"]]


def random_move(maze, pos):
    r, c = pos
    a, b = random.choice([(a, b) for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if maze[a][b] != "+"])
    maze[r][c], maze[a][b] = " ", "X"
    pos[:] = a, b


pos = [1, 1]
n = 0
while maze[pos[0]][pos[1]] != "E":
    random_move(maze, pos)
    n += 1
    print("\n" * 50)
    for row in maze:
        print("".join(row))
    print("Move number", n)
    time.sleep(1)
