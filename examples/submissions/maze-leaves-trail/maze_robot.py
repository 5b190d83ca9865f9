import random
import time

maze = [list(line) for line in [
    "++++++++++",
    "+    +   +",
    "+ ++ + + +",
    "+ +    + +",
    "+ + ++++ +",
    "+   +    +",
    "+++ + ++++",
    "+   +    +",
    "+ ++++++ +",
    "++++++++E+",
]]


def random_move(maze, robot_position):
    row_step, column_step = random.choice([(-1, 0), (1, 0), (0, -1), (0, 1)])
    if maze[robot_position[0] + row_step][robot_position[1] + column_step] != "+":
        robot_position[0] += row_step
        robot_position[1] += column_step


robot_position = [1, 1]
moves = 0
while maze[robot_position[0]][robot_position[1]] != "E":
    maze[robot_position[0]][robot_position[1]] = "X"
    print("\n" * 50)
    for row in maze:
        print("".join(row))
    print("Move number", moves)
    time.sleep(0.2)  # faster, for testing
    random_move(maze, robot_position)
    moves += 1
print("The robot is out!")
