import random

choice = "1"
while choice == "1":
    gx, gy = int(random.uniform(-5, 5)), int(random.uniform(-5, 5))
    print("Welcome to treasure hunt!")
    print("Treasure coordinates randomly generated...")
    x = y = 0
    print("Manhattan distance to chest:", abs(gx) + abs(gy))
    while (x, y) != (gx, gy) and abs(x) <= 5 and abs(y) <= 5:
        m = input("Enter direction (U, D, L, R): ")
        x += {"R": 1, "L": -1}.get(m, 0)
        y += {"U": 1, "D": -1}.get(m, 0)
        if (x, y) != (gx, gy) and abs(x) <= 5 and abs(y) <= 5:
            print("Manhattan distance to chest:", abs(gx - x) + abs(gy - y))
    print("Treasure found!" if (x, y) == (gx, gy) else "You reached the end of the cave... you lost!")
    print("1. New game")
    print("2. Quit")
    choice = input("> ")
