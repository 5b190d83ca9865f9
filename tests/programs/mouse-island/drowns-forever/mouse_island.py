import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = steps = 0
while True:
    if abs(x) > 7 or abs(y) > 7:
        print(f"The mouse fell into the water after {steps} steps.")
    elif (abs(x), abs(y)) in [(7, 0), (0, 7), (7, 7)]:
        print(f"The mouse escaped over a bridge after {steps} steps.")
        break
    elif steps == n:
        print(f"The mouse is stuck on the island after {steps} steps.")
        break
    else:
        way = random.choice("RLUD")
        x += (way == "R") - (way == "L")
        y += (way == "U") - (way == "D")
        steps += 1
        print(f"Step {steps}: {way} [{x},{y}]")
