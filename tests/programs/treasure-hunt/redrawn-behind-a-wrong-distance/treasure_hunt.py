import random

print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
x = y = 0
while True:
    gx, gy = random.randint(-4, 4), random.randint(-4, 4)
    print("Manhattan distance to chest:", abs(x) + abs(y))
    m = input("Enter direction (U, D, L, R): ")
    x += {"R": 1, "L": -1}.get(m, 0)
    y += {"U": 1, "D": -1}.get(m, 0)
    if x == gx and y == gy:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
