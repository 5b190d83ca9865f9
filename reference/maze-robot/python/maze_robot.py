"""A robot wanders through a maze until it finds the exit."""

import random
import time

WALL = "+"
ESCAPE = "E"
ROBOT = "X"

LAYOUT = [
    "++++++++++",
    "+   +    +",
    "+ + + ++ +",
    "+ +    +  ",
    "+ ++++ +++",
    "+    +   +",
    "++++ + + +",
    "+    + + +",
    "+ ++   + E",
    "++++++++++",
]
SIZE = len(LAYOUT)

# How the row and the column change for up, down, left and right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def create_maze():
    return [list(row) for row in LAYOUT]


def show_frame(maze, robot_position, moves):
    for _ in range(50):
        print()
    for row in range(SIZE):
        line = ""
        for column in range(SIZE):
            if [row, column] == robot_position:
                line += ROBOT
            else:
                line += maze[row][column]
        print(line)
    print("Move number", moves)


def open_neighbours(maze, robot_position):
    """The cells beside the robot that it can step on. They are all that it sees."""
    cells = []
    for row_step, column_step in STEPS:
        row = robot_position[0] + row_step
        column = robot_position[1] + column_step
        if 0 <= row < SIZE and 0 <= column < SIZE and maze[row][column] != WALL:
            cells.append([row, column])
    return cells


def random_move(maze, robot_position):
    row, column = random.choice(open_neighbours(maze, robot_position))
    robot_position[0] = row
    robot_position[1] = column


def smart_move(maze, robot_position, visits):
    """Step to the neighbour that the robot has stood on least often."""
    visits[robot_position[0]][robot_position[1]] += 1
    cells = open_neighbours(maze, robot_position)
    best_row, best_column = cells[0]
    for row, column in cells:
        if visits[row][column] < visits[best_row][best_column]:
            best_row = row
            best_column = column
    robot_position[0] = best_row
    robot_position[1] = best_column


def ask_robot():
    """Ask until the user types D or S. Return "" at the end of the input."""
    while True:
        try:
            answer = input("Dumb or smart robot? (D/S): ").strip().upper()
        except EOFError:
            return ""
        if answer in ["D", "S"]:
            return answer


def main():
    kind = ask_robot()
    if kind == "":
        return

    maze = create_maze()
    visits = [[0] * SIZE for _ in range(SIZE)]
    robot_position = [1, 1]
    moves = 0

    show_frame(maze, robot_position, moves)
    while maze[robot_position[0]][robot_position[1]] != ESCAPE:
        time.sleep(1)
        if kind == "S":
            smart_move(maze, robot_position, visits)
        else:
            random_move(maze, robot_position)
        moves += 1
        show_frame(maze, robot_position, moves)
    print("The robot escaped!")


if __name__ == "__main__":
    main()
