import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = i = 0
escaped = fell = False
while i < n or not escaped or not fell:
    way = random.choice("RLUD")
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    i += 1
    print(f"Step {i}: {way} [{x},{y}]")
    fell = abs(x) > 7 or abs(y) > 7
    escaped = (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]
print("The mouse", "escaped over a bridge" if escaped else "fell into the water", "after", i, "steps.")
