import random
import sys

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = 0
for i in range(1, n + 1):
    way = random.choice("RLUD")
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    print(f"Step {i}: {way} [{x},{y}]")
    if (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        sys.exit(f"The mouse escaped over a bridge after {i} steps.")
    if abs(x) > 7 or abs(y) > 7:
        sys.exit(f"The mouse fell into the water after {i} steps.")
print(f"The mouse is stuck on the island after {i} steps.")
