import random

cx, cy = int(random.random() * 8) - 4, int(random.random() * 5)
x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
    key = input("Enter direction (U, D, L, R): ")
    x += {"R": 1, "L": -1}.get(key, 0)
    y += {"U": 1, "D": -1}.get(key, 0)
    if x == cx and y == cy:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
