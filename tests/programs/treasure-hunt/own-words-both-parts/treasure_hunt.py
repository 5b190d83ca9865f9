import random

cx, cy = random.randint(-4, 4), random.randint(-4, 4)
x = y = 0
print("Treasure game")
while True:
    print("x distance:", abs(cx - x), "y distance:", abs(cy - y))
    print("Total:", abs(cx - x) + abs(cy - y))
    key = input("Next: ")
    x += {"R": 1, "L": -1}.get(key, 0)
    y += {"U": 1, "D": -1}.get(key, 0)
    if x == cx and y == cy:
        print("Nice, that is the chest")
        break
    if abs(x) > 5 or abs(y) > 5:
        print("Too far! Bye")
        break
