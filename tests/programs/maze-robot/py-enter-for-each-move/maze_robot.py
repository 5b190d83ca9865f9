import random
import time

MAZE = ["++++++++++", "+    +   +", "+ ++ + + +", "+ +    + +", "+ ++++++ +",
        "+        +", "++++ +++++", "+        +", "+ ++++++ E", "++++++++++"]


def random_move(maze, pos):
    r, c = pos
    pos[:] = random.choice([[a, b] for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if maze[a][b] != "+"])


pos = [5, 4]
n = 0
while MAZE[pos[0]][pos[1]] != "E":
    random_move(MAZE, pos)
    n += 1
    print("\n" * 50)
    for r in range(10):
        print("".join("X" if [r, c] == pos else MAZE[r][c] for c in range(10)))
    print("Move number", n)
    time.sleep(1)
    input("Press Enter for the next move")
print("Done")
