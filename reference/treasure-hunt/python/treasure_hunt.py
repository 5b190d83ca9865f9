"""Find the chest in a dark cave, guided only by its Manhattan distance."""

import random

EDGE = 5  # the cave runs from -EDGE to EDGE
CHEST_EDGE = 4  # the chest is never on the border


def ask_direction():
    """Ask until the player types U, D, L or R. Return "" at the end of the input."""
    while True:
        try:
            answer = input("Enter direction (U, D, L, R): ").strip().upper()
        except EOFError:
            return ""
        if answer in ["U", "D", "L", "R"]:
            return answer


def main():
    print("Welcome to treasure hunt!")
    chest_x = random.randint(-CHEST_EDGE, CHEST_EDGE)
    chest_y = random.randint(-CHEST_EDGE, CHEST_EDGE)
    print("Treasure coordinates randomly generated...")

    x = 0
    y = 0
    found = x == chest_x and y == chest_y
    inside = True

    while not found and inside:
        distance = abs(chest_x - x) + abs(chest_y - y)
        print("Manhattan distance to chest:", distance)

        direction = ask_direction()
        if direction == "U":
            y += 1
        elif direction == "D":
            y -= 1
        elif direction == "L":
            x -= 1
        elif direction == "R":
            x += 1
        else:
            return  # the input has ended

        found = x == chest_x and y == chest_y
        inside = abs(x) <= EDGE and abs(y) <= EDGE

    if found:
        print("Treasure found!")
    else:
        print("You reached the end of the cave... you lost!")


if __name__ == "__main__":
    main()
