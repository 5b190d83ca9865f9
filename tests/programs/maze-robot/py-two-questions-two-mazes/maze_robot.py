import random
import time

MAZES = {
    "easy": ["++++++++++", "+        +", "+ ++++++ +", "+        +", "++++ +++++",
             "+        +", "+ ++++++ +", "+        +", "++++ +++++", "++++E+++++"],
    "hard": ["++++++++++", "+   +    +", "+ + + ++ +", "+ +   +  +", "+ +++++ ++",
             "+     +  +", "+++++ ++ +", "+     +  +", "+ +++++ ++", "+++++++E++"],
}


def ask(question, answers):
    while (answer := input(question).strip().lower()) not in answers:
        print("Sorry, I don't know that one.")
    return answer


def ways(maze, pos):
    r, c = pos
    return [(a, b) for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if maze[a][b] != "+"]


def random_move(maze, pos):
    return list(random.choice(ways(maze, pos)))


maze = MAZES[ask("Which maze (easy/hard)? ", MAZES)]
kind = ask("Which robot, 'wanderer' or 'explorer'? ", ["wanderer", "explorer"])
pos, visits, n = [1, 1], {}, 0
while maze[pos[0]][pos[1]] != "E":
    visits[tuple(pos)] = visits.get(tuple(pos), 0) + 1
    if kind == "explorer" and random.random() < 0.6:
        pos = list(min(ways(maze, pos), key=lambda way: visits.get(way, 0)))
    else:
        pos = random_move(maze, pos)
    n += 1
    print("\n" * 50)
    for r in range(10):
        print("".join("X" if [r, c] == pos else maze[r][c] for c in range(10)))
    print("Move number", n)
    time.sleep(1)
