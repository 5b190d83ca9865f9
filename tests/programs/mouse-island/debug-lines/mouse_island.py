import random

print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = steps = 0
escaped = drowned = False
while steps < n and not escaped and not drowned:
    roll = random.randrange(4)
    print("DEBUG roll", roll, "from", (x, y))
    x += (1, -1, 0, 0)[roll]
    y += (0, 0, 1, -1)[roll]
    steps += 1
    print(f"Step {steps}: {'RLUD'[roll]} [{x},{y}]")
    escaped = (abs(x), abs(y)) in ((7, 7), (7, 0), (0, 7))
    drowned = max(abs(x), abs(y)) > 7
    print("DEBUG escaped =", escaped, "drowned =", drowned)
if escaped:
    print(f"The mouse escaped over a bridge after {steps} steps.")
elif drowned:
    print(f"The mouse fell into the water after {steps} steps.")
else:
    print(f"The mouse is stuck on the island after {steps} steps.")
