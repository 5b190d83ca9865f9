# Maze Robot, with the bonus: the smart robot unrolls a thread and follows it back out of dead ends.
import random
import time

MAZE = [
    "++++++++++",
    "+ +      +",
    "+ + ++++ +",
    "+   +  + +",
    "+ +++ ++ +",
    "+ +      +",
    "+ + ++++++",
    "+ +    + +",
    "+ ++++   E",
    "++++++++++",
]


def ways_from(maze, position):
    row, column = position
    around = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]]
    return [cell for cell in around if maze[cell[0]][cell[1]] != "+"]


def random_move(maze, position):
    return random.choice(ways_from(maze, position))


def smart_move(maze, position, seen, thread):
    seen.append(position)
    new_ways = [cell for cell in ways_from(maze, position) if cell not in seen]
    if new_ways:
        thread.append(position)
        return random.choice(new_ways)
    return thread.pop()


print("1. Dumb robot")
print("2. Smart robot")
choice = input("Which one? ")

position = [1, 1]
seen = []
thread = []
moves = 0
while MAZE[position[0]][position[1]] != "E":
    if choice == "2":
        position = smart_move(MAZE, position, seen, thread)
    else:
        position = random_move(MAZE, position)
    moves += 1
    print("\n" * 49)
    for row in range(10):
        for column in range(10):
            print("X" if [row, column] == position else MAZE[row][column], end="")
        print()
    print("Move number", moves)
    time.sleep(1)
print("Daylight at last!")
