import random


def walk(n):
    x = y = 0
    for i in range(1, n + 1):
        way, dx, dy = random.choice([("R", 1, 0), ("L", -1, 0), ("U", 0, 1), ("D", 0, -1)])
        x, y = x + dx, y + dy
        print(f"Step {i}: {way} [{x},{y}]")
        if (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
            return "escaped over a bridge", i
        if abs(x) > 7 or abs(y) > 7:
            return "fell into the water", i
    return "is stuck on the island", n


print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
if n <= 0:
    print("That must be a positive number.")
else:
    print("The mouse %s after %d steps." % walk(n))
