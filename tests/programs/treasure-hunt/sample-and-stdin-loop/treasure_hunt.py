import random
import sys

cx, cy = random.sample(range(-4, 5), 2)
x = y = 0


def ask():
    print(f"Manhattan distance to chest: {abs(cx - x) + abs(cy - y)}")
    print("Enter direction (U, D, L, R): ", end="", flush=True)


print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
ask()
for line in sys.stdin:
    key = line.strip()
    x += (key == "R") - (key == "L")
    y += (key == "U") - (key == "D")
    if (x, y) == (cx, cy):
        print("Treasure found!")
        break
    if max(abs(x), abs(y)) > 5:
        print("You reached the end of the cave... you lost!")
        break
    ask()
