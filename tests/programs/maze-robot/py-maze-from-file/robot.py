import random
from time import sleep


def show(maze):
    for row in maze:
        print("".join(row))


def randomMove(maze, robotPosition):
    while True:
        r, c = robotPosition
        if random.random() < 0.5:
            r += random.choice([-1, 1])
        else:
            c += random.choice([-1, 1])
        if maze[r][c] != "+":
            break
    out = maze[r][c] == "E"
    maze[robotPosition[0]][robotPosition[1]] = " "
    maze[r][c] = "X"
    robotPosition[0], robotPosition[1] = r, c
    return out


with open("maze.txt") as f:
    maze = [list(line.rstrip("\n")) for line in f]
print("Here is the maze:")
show(maze)
robot = [1, 8]
maze[1][8] = "X"
moves = 0
out = False
while not out:
    out = randomMove(maze, robot)
    moves += 1
    print("\n" * 50)
    show(maze)
    print("Move number", moves)
    for tick in range(10):
        sleep(0.1)
print("The robot escaped.")
