import random

print("Welcome to Mouse Island!")
most = int(input("Maximum number of steps: "))

x = 0
y = 0
steps = 0
ending = "is stuck on the island"

while steps < most:
    way = random.choice(["R", "L", "U", "D"])
    if way == "R":
        x = x + 1
    elif way == "L":
        x = x - 1
    elif way == "U":
        y = y + 1
    else:
        y = y - 1
    steps = steps + 1
    print(f"Step {steps}: {way} [{x},{y}]")

    if x in [-7, 0, 7] and y in [-7, 0, 7] and not (x == 0 and y == 0):
        ending = "escaped over a bridge"
        break
    if x < -7 or x > 7 or y < -7 or y > 7:
        ending = "fell into the water"
        break

print(f"The mouse {ending} after {steps} steps.")
