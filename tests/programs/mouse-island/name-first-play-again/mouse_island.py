import random

BRIDGES = [(a, b) for a in (-7, 0, 7) for b in (-7, 0, 7) if a or b]


def play():
    n = int(input("Maximum number of steps: "))
    x, y = 0, 0
    for i in range(1, n + 1):
        letter, dx, dy = random.sample([("R", 1, 0), ("L", -1, 0), ("U", 0, 1), ("D", 0, -1)], 4)[0]
        x, y = x + dx, y + dy
        print(f"Step {i}: {letter} [{x},{y}]")
        if (x, y) in BRIDGES:
            return f"escaped over a bridge after {i}"
        if abs(x) > 7 or abs(y) > 7:
            return f"fell into the water after {i}"
    return f"is stuck on the island after {n}"


print("Welcome to Mouse Island!")
name = input("What is the mouse's name? ")
again = "y"
while again == "y":
    print("The mouse", play(), "steps.")
    again = input("Play again? (y/n) ").lower()
print("Thanks for helping the mouse escape!")
