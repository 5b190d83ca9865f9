import random
import time

MAZE = ["++++++++++", "+   +    +", "+ + + ++ +", "+ +   +  +", "+ +++++ ++",
        "+     +  +", "+++++ ++ +", "+     +  +", "+ +++++ ++", "+++++++E++"]
seen = []


def ways(maze, pos):
    r, c = pos
    return [[a, b] for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if maze[a][b] != "+"]


def random_move(maze, pos):
    pos[:] = random.choice(ways(maze, pos))


def smart_move(maze, pos):
    seen.append(pos[:])
    pos[:] = random.choice([way for way in ways(maze, pos) if way not in seen])


smart = input("Dumb or smart robot? ") == "S"
pos = [1, 1]
n = 0
while MAZE[pos[0]][pos[1]] != "E":
    (smart_move if smart else random_move)(MAZE, pos)
    n += 1
    print("\n" * 50)
    for r in range(10):
        print("".join("X" if [r, c] == pos else MAZE[r][c] for c in range(10)))
    print("Move number", n)
    time.sleep(1)
