import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
taken = -1
x = y = 0
print("Treasure hunt v2.0")
while True:
    taken += 1
    print("Steps taken:", taken)
    print("Treasure -", abs(cx - x) + abs(cy - y))
    key = input("Move: ")
    x += {"R": 1, "L": -1}.get(key, 0)
    y += {"U": 1, "D": -1}.get(key, 0)
    if x == cx and y == cy:
        print("Treasure acquired")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("Out of range")
        break
