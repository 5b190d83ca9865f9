import random

cx = random.randint(1, 4) * random.choice([-1, 1])
cy = random.randint(1, 4) * random.choice([-1, 1])
x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    print("Manhattan distance to chest:", abs(cx - x) + abs(cy - y))
    key = input("Enter direction (U, D, L, R): ")
    x += (key == "R") - (key == "L")
    y += (key == "U") - (key == "D")
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
    elif x == cx and y == cy:
        print("Treasure found!")
        break
