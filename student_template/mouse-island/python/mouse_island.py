# Mouse Island. README.md has the rules; run check-mine to see your score.

import random

EDGE = 7  # the island runs from -EDGE to EDGE


def main():
    print("Welcome to Mouse Island!")

    # TODO 1: Ask for the maximum number of steps.

    x = 0
    y = 0

    # TODO 2: Until the walk ends, draw a direction, move the mouse and show the step.

    # TODO 3: Say how the walk ended, and after how many steps.


if __name__ == "__main__":
    main()
