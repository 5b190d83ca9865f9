import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
    key = input("Enter direction (U, D, L, R): ")
    if key == "U" or "u":
        y += 1
    elif key == "D" or "d":
        y -= 1
    elif key == "L" or "l":
        x -= 1
    elif key == "R" or "r":
        x += 1
    if x == cx and y == cy:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
