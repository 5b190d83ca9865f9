import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = 0
for i in range(n):
    way = random.choice("RLUD")
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    print(f"Step {i + 1}: {way} [{x},{y}]")
if (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
    print(f"The mouse escaped over a bridge after {n} steps.")
elif abs(x) > 7 or abs(y) > 7:
    print(f"The mouse fell into the water after {n} steps.")
else:
    print(f"The mouse is stuck on the island after {n} steps.")
