import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while x in range(-5, 5) and y in range(-5, 5):
    if x == cx and y == cy:
        print("Treasure found!")
        break
    print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
    key = input("Enter direction (U, D, L, R): ")
    x += (key == "R") - (key == "L")
    y += (key == "U") - (key == "D")
else:
    print("You reached the end of the cave... you lost!")
