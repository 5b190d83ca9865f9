import random
import sys
import time

GREEN, RED, BOLD, OFF = "\033[92m", "\033[91m", "\033[1m", "\033[0m"


def say(text, colour=""):
    sys.stdout.write(colour)
    for letter in text:
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.02)
    print(OFF)


def pick():
    numbers = list(range(-4, 5))
    random.shuffle(numbers)
    return numbers[0]


cx, cy, x, y = pick(), pick(), 0, 0
print("\033[2J\033[H", end="")
say("Welcome to treasure hunt!", BOLD)
say("Treasure coordinates randomly generated...")
while True:
    say(f"Manhattan distance to chest: {BOLD}{abs(cx - x) + abs(cy - y)}")
    key = input(BOLD + "Enter direction (U, D, L, R): " + OFF)
    y += {"U": 1, "D": -1}.get(key, 0)
    x += {"R": 1, "L": -1}.get(key, 0)
    if x == cx and y == cy:
        say("Treasure found!", GREEN)
        quit()
    if abs(x) > 5 or abs(y) > 5:
        say("You reached the end of the cave... you lost!", RED)
        quit()
