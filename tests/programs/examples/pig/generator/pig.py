import itertools
import random


def rolls():
    while True:
        yield from random.choices(range(1, 7), k=10)


def turn(dice):
    kept = []
    for roll in dice:
        print(f"You rolled {roll}.")
        if roll == 1:
            print("Bust!")
            return []
        kept.append(roll)
        print(f"Pot: {sum(kept)}")
        if input("Roll or hold (r/h)? ") != "r":
            return kept


if __name__ == "__main__":
    print("Pig: bank 30 points to win.")
    dice, banked = rolls(), []
    for number in itertools.count(1):
        banked += turn(dice)
        print(f"Score: {sum(banked)}")
        if sum(banked) > 29:
            print(f"You won! Turns taken: {number}")
            break
