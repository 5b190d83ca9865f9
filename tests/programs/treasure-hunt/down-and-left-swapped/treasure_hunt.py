import random

STEP = {"U": (0, 1), "D": (-1, 0), "L": (0, -1), "R": (1, 0)}
print("Welcome to treasure hunt!")
gx = random.randint(-4, 4)
gy = random.randint(-4, 4)
print("Treasure coordinates randomly generated...")
x = 0
y = 0
while True:
    print("Manhattan distance to chest:", abs(gx - x) + abs(gy - y))
    dx, dy = STEP[input("Enter direction (U, D, L, R): ")]
    x += dx
    y += dy
    if x == gx and y == gy:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
