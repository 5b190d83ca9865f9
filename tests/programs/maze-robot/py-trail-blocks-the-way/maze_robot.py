import random
import time

maze = [list(row) for row in ["++++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
                              "+    +   E", "++++ +++++", "+        +", "+ ++++++ +", "++++++++++"]]


def random_move(maze, pos):
    while True:
        dr, dc = random.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
        if maze[pos[0] + dr][pos[1] + dc] in " E":
            pos[0] += dr
            pos[1] += dc
            return


pos = [1, 1]
n = 0
while maze[pos[0]][pos[1]] != "E":
    maze[pos[0]][pos[1]] = "X"
    print("\n" * 50)
    for row in maze:
        print("".join(row))
    print("Move number", n)
    time.sleep(1)
    random_move(maze, pos)
    n += 1
