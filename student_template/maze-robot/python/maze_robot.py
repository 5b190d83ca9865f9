# Maze Robot. README.md has the rules; run check-mine to see your score.

import random
import time

WALL = "+"
ESCAPE = "E"

# TODO 1: Design a maze of your own.
LAYOUT = [
    "++++++++++",
    "+        +",
    "+        +",
    "+++++++  +",
    "+        +",
    "+        +",
    "+  +++++++",
    "+        +",
    "+        E",
    "++++++++++",
]


def create_maze():
    return [list(row) for row in LAYOUT]


def show_maze(maze):
    for row in range(len(maze)):
        line = ""
        for column in range(len(maze[row])):
            line += maze[row][column]
        print(line)


def random_move(maze, robot_position):
    # TODO 3: Change robot_position by one random step.
    pass


def main():
    maze = create_maze()
    show_maze(maze)

    # TODO 2: Keep the robot's row and column in a list, and show the robot in the maze.

    # TODO 4: Until the robot escapes: move it, clear the screen, show the maze and the count, and pause.


if __name__ == "__main__":
    main()
