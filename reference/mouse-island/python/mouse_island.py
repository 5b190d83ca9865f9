"""A mouse walks at random until it finds a bridge, falls into the water or runs out of steps."""

import random

EDGE = 7  # the island runs from -EDGE to EDGE


def is_bridge(x, y):
    """There is a bridge at each corner, and in the middle of each side."""
    left_or_right = abs(x) == EDGE
    top_or_bottom = abs(y) == EDGE
    return (left_or_right and top_or_bottom) or (left_or_right and y == 0) or (top_or_bottom and x == 0)


def is_water(x, y):
    """The shore itself is still land."""
    return abs(x) > EDGE or abs(y) > EDGE


def ask_max_steps():
    """Ask until the player types a whole number, 0 or more. Return None at the end of the input."""
    while True:
        try:
            answer = input("Maximum number of steps: ").strip()
        except EOFError:
            return None
        if answer.isdecimal():
            return int(answer)


def main():
    print("Welcome to Mouse Island!")
    max_steps = ask_max_steps()
    if max_steps is None:
        return

    x = 0
    y = 0
    steps = 0

    while steps < max_steps and not is_bridge(x, y) and not is_water(x, y):
        direction = random.randint(0, 3)
        if direction == 0:
            letter = "R"
            x += 1
        elif direction == 1:
            letter = "L"
            x -= 1
        elif direction == 2:
            letter = "U"
            y += 1
        else:
            letter = "D"
            y -= 1
        steps += 1
        print(f"Step {steps}: {letter} [{x},{y}]")

    # Where the mouse is comes first: the last step allowed may be an escape or a fall.
    if is_bridge(x, y):
        print(f"The mouse escaped over a bridge after {steps} steps.")
    elif is_water(x, y):
        print(f"The mouse fell into the water after {steps} steps.")
    else:
        print(f"The mouse is stuck on the island after {steps} steps.")


if __name__ == "__main__":
    main()
