import random

n = int(input("steps? "))
print("step\tx\ty")
x = y = 0
print(0, x, y, sep="\t")
outcome = "STUCK"
for i in range(n):
    dx, dy = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
    x, y = x + dx, y + dy
    print(i + 1, x, y, sep="\t")
    if abs(x) > 7 or abs(y) > 7:
        outcome = "WATER"
        break
    if (x or y) and x % 7 == 0 and y % 7 == 0:
        outcome = "BRIDGE"
        break
print("Result:", outcome)
