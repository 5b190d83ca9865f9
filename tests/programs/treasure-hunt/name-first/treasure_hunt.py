import random

name = input("What is your name? ")
print("Welcome to treasure hunt!")
cx, cy = divmod(random.randrange(81), 9)
print("Treasure coordinates randomly generated...")
x = y = 4
while True:
    print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
    key = input("Enter direction (U, D, L, R): ")
    x += (key == "R") - (key == "L")
    y += (key == "U") - (key == "D")
    if x == cx and y == cy:
        print("Treasure found!")
        break
    if x < -1 or x > 9 or y < -1 or y > 9:
        print("You reached the end of the cave... you lost!")
        break
