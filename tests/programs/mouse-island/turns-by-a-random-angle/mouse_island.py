import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
heading = x = y = count = 0
ending = "is stuck on the island"
for count in range(1, n + 1):
    heading = (heading + random.getrandbits(2)) % 4
    x += [1, 0, -1, 0][heading]
    y += [0, 1, 0, -1][heading]
    print(f"Step {count}: {'RULD'[heading]} [{x},{y}]")
    if not (-7 <= x <= 7 and -7 <= y <= 7):
        ending = "fell into the water"
        break
    if {abs(x), abs(y)} in ({7}, {0, 7}):
        ending = "escaped over a bridge"
        break
print(f"The mouse {ending} after {count} steps.")
