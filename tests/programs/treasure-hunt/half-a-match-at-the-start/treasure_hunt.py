import random

gx, gy = random.randint(-4, 4), random.randint(-4, 4)
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
x = y = 0
found = x == gx or y == gy
while not found and abs(x) <= 5 and abs(y) <= 5:
    print("Manhattan distance to chest:", abs(gx - x) + abs(gy - y))
    m = input("Enter direction (U, D, L, R): ")
    x += {"R": 1, "L": -1}.get(m, 0)
    y += {"U": 1, "D": -1}.get(m, 0)
    found = x == gx and y == gy
print("Treasure found!" if found else "You reached the end of the cave... you lost!")
