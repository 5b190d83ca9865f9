import random

print("Welcome to treasure hunt!")
gx = random.randint(-4, 4)
gy = random.randint(-4, 4)
print("Treasure coordinates randomly generated...")
x = 0
y = 0
for turn in range(20):
    print("Manhattan distance to chest:", abs(gx - x) + abs(gy - y))
    m = input("Enter direction (U, D, L, R): ")
    x += {"R": 1, "L": -1}.get(m, 0)
    y += {"U": 1, "D": -1}.get(m, 0)
    if (x, y) == (gx, gy) or abs(x) > 5 or abs(y) > 5:
        break
print("Treasure found!" if (x, y) == (gx, gy) else "You reached the end of the cave... you lost!")
