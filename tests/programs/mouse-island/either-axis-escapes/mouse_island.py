import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = 0
for i in range(1, n + 1):
    way = random.choice("RLUD")
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    print(f"Step {i}: {way} [{x},{y}]")
    if x == 0 or y == 7 or x == 7 or y == 0:
        print(f"The mouse escaped over a bridge after {i} steps.")
        break
    if abs(x) > 7 or abs(y) > 7:
        print(f"The mouse fell into the water after {i} steps.")
        break
else:
    print(f"The mouse is stuck on the island after {n} steps.")
