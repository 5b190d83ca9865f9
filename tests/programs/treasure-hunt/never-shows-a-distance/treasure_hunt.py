import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")
while True:
    # the voice
    key = input("Enter direction (U, D, L, R): ")
    x += {"R": 1, "L": -1}.get(key, 0)
    y += {"U": 1, "D": -1}.get(key, 0)
    if x == cx and y == cy:
        print("Treasure found!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You reached the end of the cave... you lost!")
        break
