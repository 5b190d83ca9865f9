# Treasure Hunt. README.md has the rules; run check-mine to see your score.

import random

EDGE = 5  # the cave runs from -EDGE to EDGE
CHEST_EDGE = 4  # the chest lies in -CHEST_EDGE to CHEST_EDGE


def main():
    print("Welcome to treasure hunt!")

    # TODO 1: Place the chest at random, and put the player at (0, 0).

    # TODO 2: Until the game ends, show the distance, ask for a direction and move.

    # TODO 3: Say how the game ended.


if __name__ == "__main__":
    main()
