import random
import time

maze = [list(row) for row in ["++++++++++", "+   +    +", "+ + + ++ +", "  +    +  ", "+ ++++ +++",
                              "+    +   +", "++++ +++ +", "+        +", "+ ++++++ E", "++++++++++"]]


def random_move(maze, pos):
    dr, dc = random.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
    r, c = pos[0] + dr, pos[1] + dc
    if c > 9 or maze[r][c] == "+":
        return False
    out = maze[r][c] == "E"
    maze[pos[0]][pos[1]] = " "
    maze[r][c] = "X"
    pos[0], pos[1] = r, c % 10
    return out


pos = [7, 4]
maze[7][4] = "X"
n = 0
out = False
while not out:
    out = random_move(maze, pos)
    n += 1
    print("\n" * 50)
    for row in maze:
        print("".join(row))
    print("Move number", n)
    time.sleep(1)
