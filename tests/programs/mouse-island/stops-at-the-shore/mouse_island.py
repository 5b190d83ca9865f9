import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = i = 0
while i < n and abs(x) < 7 and abs(y) < 7:
    way = random.choice("RLUD")
    x += (way == "R") - (way == "L")
    y += (way == "U") - (way == "D")
    i += 1
    print(f"Step {i}: {way} [{x},{y}]")
if (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
    print(f"The mouse escaped over a bridge after {i} steps.")
else:
    print(f"The mouse fell into the water after {i} steps.")
