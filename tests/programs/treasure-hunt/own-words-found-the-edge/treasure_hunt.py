import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
print("Treasure hunt")
while True:
    print("The treasure is", abs(cx - x) + abs(cy - y), "moves away")
    key = input("U, D, L or R? ")
    x += {"R": 1, "L": -1}.get(key, 0)
    y += {"U": 1, "D": -1}.get(key, 0)
    if x == cx and y == cy:
        print("You are rich!")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("You found only the edge of the cave")
        break
