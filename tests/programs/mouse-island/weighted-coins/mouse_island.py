from random import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = steps = 0
state = "is stuck on the island"
while steps != n and state[0] == "i":
    if random() < 0.6:
        way, x = ("R", x + 1) if random() < 0.5 else ("L", x - 1)
    else:
        way, y = ("U", y + 1) if random() < 0.5 else ("D", y - 1)
    steps += 1
    print(f"Step {steps}: {way} [{x},{y}]")
    if 8 in (abs(x), abs(y)):
        state = "fell into the water"
    elif (x * y) % 49 == 0 and 7 in (abs(x), abs(y)):
        state = "escaped over a bridge"
print(f"The mouse {state} after {steps} steps.")
