import os

a, b = os.urandom(2)
cx, cy = a % 9 - 4, b % 9 - 4
x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
    while True:
        try:
            dx, dy = [(0, 1), (0, -1), (-1, 0), (1, 0)]["UDLR".index(input("Enter direction (U, D, L, R): "))]
            break
        except:
            print("Please type U, D, L or R")
    x, y = x + dx, y + dy
    if x == cx and y == cy:
        print("Treasure found!", flush=True)
        os._exit(0)
    if not (-5 <= x <= 5 and -5 <= y <= 5):
        print("You reached the end of the cave... you lost!", flush=True)
        os._exit(1)
