import math
import random

angles = [math.floor(random.uniform(0, 360) / 90) * 90 for _ in range(10000)]
print("Welcome to Mouse Island!")
n = int(input("Maximum number of steps: "))
x = y = taken = 0
words = "is stuck on the island"
for angle in angles[:n]:
    x += round(math.cos(math.radians(angle)))
    y += round(math.sin(math.radians(angle)))
    taken += 1
    print(f"Step {taken}: {'RULD'[angle // 90]} [{x},{y}]")
    if abs(x) > 7 or abs(y) > 7:
        words = "fell into the water"
        break
    if (x, y) != (0, 0) and x % 7 == 0 and y % 7 == 0:
        words = "escaped over a bridge"
        break
print(f"The mouse {words} after {taken} steps.")
